//! A step and what it does, for programs that draw it.

use serde::Serialize;

use crate::math::Sort;
use crate::model::{Argument, Arrangement, Heading, Illegal, Lock, Move, Rule, Step, Symbol};
use crate::verify::{Meaning, Replay};
use crate::words::Language::{Chinese, English};
use crate::words::Told;

/// The rounds of automatic pictures that are shown. Nobody would wait for more.
const MOST_STAGES: usize = 40;

impl Lock {
    pub(super) fn frame(&self, replay: &mut Replay<'_>, step: Step) -> Frame {
        let is_slide = matches!(step.action, Move::Slide(..));
        let cells = self.touched(step, is_slide.then(|| replay.clone()).as_mut());
        let before: Vec<_> = cells.into_iter().map(|cell| (cell, replay.state[cell])).collect();
        let motion = replay.teller.motion_of(step.action, &replay.state);
        let carried = motion.as_ref().map(|it| it.heading);
        let told = replay.teller.phrase(step.action, &replay.state).map(|it| match it.1 {
            Told::Piece => "piece",
            Told::Name => "name",
            Told::Cell => "cell",
        });
        let rows = step.action.label().ok().filter(|it| it.0 == Rule::STACK).map(|it| it.1);
        let top = rows.and_then(|rows| self.top(rows[0], &replay.state));
        let stages = self.stages(step, &replay.state);
        let [text, text_zh] =
            [English, Chinese].map(|it| self.step_in_words(step, (&replay.state, carried), it));
        let illegal = replay.try_step(step).err();
        let changes = before.into_iter().map(|(cell, was)| (cell, was, replay.state[cell]));
        let argument = |kind| step.action.arguments().find(|it| it.1 == kind).map(|it| it.2);
        Frame {
            name: self.move_name(step.action).into(),
            cells: match step.action {
                Move::Picture(..) | Move::Stretched(..) => self.cells_of(step.action).collect(),
                _ => step.action.cells().collect(),
            },
            piece: argument(Argument::Piece).map(|piece| piece as Symbol),
            heading: match step.action {
                Move::Picture(..) | Move::Stretched(..) => carried.map(Heading::name),
                Move::Everywhere(own, to) => self.rules.own[own].rotates.then_some(to.name()),
                _ => argument(Argument::Heading).map(|it| Heading::numbered(it).name()),
            },
            from: motion.as_ref().map(|it| it.from).or_else(|| self.cell_hit(step.action)),
            carried: motion.and_then(|it| it.piece).or(top),
            told,
            rows,
            stages,
            text,
            text_zh,
            times: step.times.to_string(),
            bends: Vec::new(),
            changes: changes.filter(|change| illegal.is_none() && change.1 != change.2).collect(),
            illegal: illegal.map(|why| self.illegal_in_words(why, English)),
            illegal_zh: illegal.map(|why| self.illegal_in_words(why, Chinese)),
            stopped: if let Some(Illegal::EndStop(cell, _)) = illegal { Some(cell) } else { None },
        }
    }

    /// On a net, a move is made on the face that it turns. Among arrows, one such as `hit 2` is
    /// made on the cell that its name ends with.
    fn cell_hit(&self, action: Move) -> Option<usize> {
        let Move::Own(own) = action else { return None };
        let (own, columns) = (&self.rules.own[own], self.columns());
        match self.arrangement() {
            Arrangement::Net => {
                let carried = |row| own.takes.iter().filter(|it| it.0 / columns == row).count();
                let is_turned = |&row: &usize| carried(row) >= columns - 1;
                (0..self.layout.rows).find(is_turned).map(|row| row * columns + columns / 2)
            }
            Arrangement::Arrows => {
                let number: usize = own.name.rsplit(' ').next()?.parse().ok()?;
                number.checked_sub(1).filter(|&cell| cell < self.cells())
            }
            Arrangement::Board | Arrangement::Stacks => None,
        }
    }

    /// What changes before each round of a single move's automatic pictures.
    fn stages(&self, Step { action, times }: Step, state: &[Symbol]) -> Vec<Vec<(usize, Symbol)>> {
        let has_then = action.label().is_err_and(|own| !self.rules.own[own].then.is_empty());
        let mut stages = Vec::new();
        if times.unsigned_abs() == 1
            && (has_then || !self.rules.settle.is_empty())
            && let Ok(meaning) = Meaning::of(self, action)
        {
            let mut last = state.to_vec();
            let mut watch = |now: &[Symbol]| {
                if stages.len() < MOST_STAGES && now != last {
                    let changed = self.open_cells().filter(|&cell| now[cell] != last[cell]);
                    stages.push(changed.map(|cell| (cell, now[cell])).collect());
                    last.copy_from_slice(now);
                }
            };
            // The replay says why a move is illegal.
            let _ = meaning.make_watched(self, times > 0, &mut state.to_vec(), &mut watch);
        }
        stages
    }
}

#[derive(Serialize)]
pub(super) struct Frame {
    name: String,
    cells: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<Symbol>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<&'static str>,
    /// The cell that a picture carries a piece from, or that a move is made on.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    carried: Option<Symbol>,
    /// The least that tells it from the other legal moves, with its heading.
    #[serde(skip_serializing_if = "Option::is_none")]
    told: Option<&'static str>,
    /// The stack that it takes from, and the one that it puts on.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stages: Vec<Vec<(usize, Symbol)>>,
    /// Where the name and the cells do not say it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(rename = "textZh", skip_serializing_if = "Option::is_none")]
    text_zh: Option<String>,
    times: String,
    /// The slides with which the piece goes on, in the same step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bends: Vec<Bend>,
    /// A cell, its symbol before, and its symbol after.
    changes: Vec<(usize, Symbol, Symbol)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) illegal: Option<String>,
    #[serde(rename = "illegalZh", skip_serializing_if = "Option::is_none")]
    illegal_zh: Option<String>,
    /// The cell whose end stop makes it illegal.
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<usize>,
}

#[derive(Serialize)]
struct Bend {
    heading: Option<&'static str>,
    times: String,
}

impl Frame {
    /// The cells that it has to record.
    pub(super) fn size(&self) -> usize {
        self.changes.len() + self.stages.iter().map(Vec::len).sum::<usize>()
    }

    /// Takes in the same piece's next slide.
    pub(super) fn bend(&mut self, next: Self) {
        self.bends.push(Bend { heading: next.heading, times: next.times });
        self.changes.extend(next.changes);
        self.changes.order_stably_by_key(|change| change.0);
        let joined =
            |both: &[(usize, Symbol, Symbol)]| (both[0].0, both[0].1, both[both.len() - 1].2);
        self.changes = self.changes.chunk_by(|a, b| a.0 == b.0).map(joined).collect();
        self.changes.retain(|change| change.1 != change.2);
    }
}
