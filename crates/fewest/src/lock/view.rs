//! A lock's parts, for programs that draw it.
//!
//! Cells count from 0. A state is a list of positions in the alphabet, with -1 for a wall and -2 for
//! `?`. Numbers that can pass 2^53 are strings, since JavaScript would round them.

use serde::Serialize;
use serde_json::{Value, json};

use super::{ANY, Alphabet, Lock, Move, Objective, Pattern, Step, Symbol, WALL};
use crate::{Outcome, Replay};

/// Past so many cells, symbols or edges, a lock has no picture.
const DRAWN_CELLS: usize = 512 * 512;
const DRAWN_GOALS: usize = 4;
/// A plan is cut short at so many steps, or once they have changed so many cells.
const DRAWN_STEPS: usize = 50_000;
const DRAWN_CHANGES: usize = 500_000;

impl Lock {
    /// Each move made once: forward, and then backward where the lock allows that.
    ///
    /// An end stop or a forbidden state may still bar one; [`Replay::step`] tells.
    pub fn moves(&self) -> impl Iterator<Item = Step> + '_ {
        self.effects().flat_map(|effect| {
            let ways = [1, -1].into_iter().take(1 + usize::from(effect.reversible));
            ways.map(move |times| Step { action: effect.action, times })
        })
    }

    /// The lock as data to draw: its words, and up to 512x512 cells its `picture`.
    ///
    /// The form of the `view` methods' data follows the step player, and may change with it.
    ///
    /// ```
    /// let lock = fewest::Lock::built_in("dial", "1234", "21??")?;
    /// let view = serde_json::to_value(lock.view()).unwrap();
    /// assert_eq!(view["picture"]["goals"][0], serde_json::json!([1, 0, -2, -2]));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn view(&self) -> impl Serialize + use<> {
        let title = self.name.as_ref().map_or(String::new(), |name| format!("{name}: "));
        json!({
            "name": self.name,
            "summary": self.summary().strip_prefix(&title),
            "rules": self.rules_in_words(),
            "objective": match self.objective {
                Objective::Cost => "cost",
                Objective::CostThenSteps => "cost,steps",
                Objective::StepsThenCost => "steps,cost",
            },
            "picture": self.is_drawn().then(|| self.picture()),
        })
    }

    /// An outcome of this lock as data to draw, with what each of the first 50,000 steps changes.
    pub fn view_outcome(&self, outcome: &Outcome) -> impl Serialize + use<> {
        match outcome {
            Outcome::Solved(solution) => {
                let (mut replay, mut changes) = (Replay::new(self), 0);
                let frames = solution.plan().take(DRAWN_STEPS).map_while(|step| {
                    let frame = self.frame(&mut replay, step).ok()?;
                    changes += frame.changes.len();
                    (changes <= DRAWN_CHANGES).then_some(frame)
                });
                let totals = solution.totals();
                json!({
                    "status": "solved",
                    "cost": totals.cost.to_string(),
                    "moves": totals.moves.to_string(),
                    "steps": totals.steps.to_string(),
                    "frames": frames.take_while(|_| self.is_drawn()).collect::<Vec<_>>(),
                })
            }
            Outcome::Impossible { reason } => json!({ "status": "impossible", "reason": reason }),
            Outcome::GaveUp { reason, lower_bound } => {
                json!({ "status": "gave_up", "reason": reason, "bound": lower_bound.to_string() })
            }
        }
    }

    /// What a step would change at the start, as data to draw, or else why it is `illegal` there.
    ///
    /// # Panics
    /// If the step is not one of this lock's [moves](Lock::moves).
    pub fn view_step(&self, step: Step) -> impl Serialize + use<> {
        self.frame(&mut Replay::new(self), step)
            .unwrap_or_else(|reason| Frame { illegal: Some(reason), ..self.empty_frame(step) })
    }

    fn is_drawn(&self) -> bool {
        let names = match &self.alphabet {
            Alphabet::Named(names) => names.len(),
            Alphabet::Range { .. } => 0,
        };
        let edges = self.layout.edges.as_ref().map_or(0, |edges| edges.heads.len() / 2);
        self.cells().max(names).max(edges) <= DRAWN_CELLS
    }

    fn picture(&self) -> Value {
        let rules = &self.rules;
        let goals = self.goals.iter().take(DRAWN_GOALS).map(|goal| match goal {
            Pattern::Cells(cells) => json!(positions(cells)),
            Pattern::Same => json!("same"),
        });
        let edges = self.layout.edges.is_some().then(|| {
            let later = |a| self.neighbours(a).filter(move |&b| a < b).map(move |b| [a, b]);
            self.open_cells().flat_map(later).collect::<Vec<_>>()
        });
        let links = rules.links.iter().map(|link| (link.driver, link.driven, link.by));
        json!({
            "columns": self.columns(),
            "symbolCount": self.alphabet.len(),
            "symbols": match &self.alphabet {
                Alphabet::Named(names) => json!(names.iter().collect::<Vec<_>>()),
                Alphabet::Range { from, .. } => json!({ "from": from.to_string() }),
            },
            "sizes": self.sizes,
            "wrap": self.wrap,
            "edges": edges,
            "links": links.collect::<Vec<_>>(),
            "turn": rules.turn.is_some(),
            "swap": rules.swap.is_some(),
            "press": rules.press.is_some(),
            "anyTurns": rules.any_turns(),
            "onlyTurns": rules.only_turn(),
            "priced": rules.costs().any(|cost| cost != 1),
            "start": positions(&self.start),
            "goals": goals.collect::<Vec<_>>(),
            "goalCount": self.goals.len(),
        })
    }

    fn empty_frame(&self, Step { action, times }: Step) -> Frame {
        Frame {
            name: self.move_name(action).into(),
            cells: action.cells().collect(),
            times: times.to_string(),
            changes: Vec::new(),
            illegal: None,
        }
    }

    fn frame(&self, replay: &mut Replay<'_>, step: Step) -> Result<Frame, String> {
        let before = self.within_reach(step.action).into_iter().map(|at| (at, replay.symbol(at)));
        let before: Vec<_> = before.collect();
        replay.step(step)?;
        let changes = before.into_iter().filter_map(|(cell, was)| {
            let now = Some(replay.symbol(cell)).filter(|now| *now != was)?;
            Some((cell, self.alphabet.find(&was)?, self.alphabet.find(&now)?))
        });
        Ok(Frame { changes: changes.collect(), ..self.empty_frame(step) })
    }

    /// The cells to watch while a move is made, so that a step need not scan a whole board.
    pub(crate) fn within_reach(&self, action: Move) -> Vec<usize> {
        let mut cells: Vec<_> = action.cells().collect();
        match action {
            Move::Turn(_) => cells.extend(self.rules.links.iter().map(|link| link.driven)),
            Move::Swap(..) => {}
            Move::Press(cell) => cells.extend(self.neighbours(cell)),
            Move::Own(index) => {
                let own = &self.rules.own[index];
                cells.extend(own.takes.iter().map(|take| take.0));
                cells.extend(own.turns.iter().map(|turn| turn.0));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// A step and what it does.
#[derive(Serialize)]
struct Frame {
    name: String,
    cells: Vec<usize>,
    times: String,
    /// A cell, its symbol before, and its symbol after.
    changes: Vec<(usize, Symbol, Symbol)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<String>,
}

fn positions(state: &[Symbol]) -> Vec<i64> {
    let position = |&symbol: &Symbol| match symbol {
        WALL => -1,
        ANY => -2,
        _ => symbol.into(),
    };
    state.iter().map(position).collect()
}
