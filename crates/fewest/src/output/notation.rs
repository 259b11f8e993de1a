//! A plan as its players write it.

use crate::model::{Lock, Move, Solution};
use crate::verify::Replay;

/// Nobody would follow a longer plan by hand, and a step may have billions of moves.
const MOST_MOVES: u128 = 1 << 20;

impl Lock {
    /// A plan in `letters`, as `dRR`, if every move has them; or by its moves' names, as `U R U' R'`, if all
    /// are the lock's own and none is drawn. `None` for any other lock, or a plan of over a million moves.
    pub fn notation(&self, solution: &Solution) -> Option<String> {
        let has_notation = self.has_lettered_moves() || self.has_only_named_moves();
        (has_notation && solution.totals().moves <= MOST_MOVES).then_some(())?;
        let has_spaces = self.rules.own.iter().any(|own| own.name.contains(' '));
        let (mut replay, mut text) = (Replay::new(self), String::new());
        for step in solution.plan() {
            for _ in 0..step.times.unsigned_abs() {
                let Move::Own(own) = step.action else {
                    text.push(replay.teller.letter_of(step.action, &replay.state)?);
                    replay.try_step(crate::model::Step { times: 1, ..step }).ok()?;
                    continue;
                };
                let (own, gap) = (&self.rules.own[own], if has_spaces { ", " } else { " " });
                text.push_str(if text.is_empty() { "" } else { gap });
                match (step.times < 0, &own.backward) {
                    (false, _) => text.push_str(&own.name),
                    (true, Some(name)) => text.push_str(name),
                    (true, None) => text.extend([&own.name, "'"]),
                }
            }
        }
        Some(text)
    }
}
