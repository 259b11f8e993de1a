//! A lock's parts, for programs that draw it.
//!
//! Cells count from 0. A state is a list of positions in the alphabet, with -1 for a wall and -2 for
//! `?`. Numbers that can pass 2^53 are strings, since JavaScript would round them.

use serde::Serialize;
use serde_json::{Value, json};

use crate::math::Sort;
use crate::model::{
    ANY, Alphabet, Argument, Features, Floors, Heading, Illegal, Lock, Move, Objective, Obstacle,
    Pattern, Reason, Report, Rule, Solution, Status, Step, Symbol, WALL,
};
use crate::verify::Replay;
use crate::words::Language::{Chinese, English};

/// Past so many cells, symbols or edges, a lock has no picture.
const DRAWN_CELLS: usize = 512 * 512;
const DRAWN_GOALS: usize = 4;
/// A plan is cut short at so many steps, or once they have changed so many cells.
const DRAWN_STEPS: usize = 50_000;
const DRAWN_CHANGES: usize = 500_000;

// The form of this data follows the step player, and may change with it.
#[doc(hidden)]
impl Lock {
    /// The lock as data to draw: its words, and up to 512x512 cells its `picture`.
    pub fn view(&self) -> impl Serialize + use<> {
        json!({
            "name": self.name,
            "summary": self.shape_in_words(English),
            "summaryZh": self.shape_in_words(Chinese),
            "rules": self.rules_in(English),
            "rulesZh": self.rules_in(Chinese),
            "objective": match self.objective() {
                Objective::Cost => "cost",
                Objective::CostThenSteps => "cost,steps",
                Objective::StepsThenCost => "steps,cost",
            },
            "picture": self.is_drawn().then(|| self.picture()),
        })
    }

    /// A report on this lock as data to draw, with what each of the first 50,000 steps changes.
    pub fn view_report(&self, report: &Report) -> impl Serialize + use<> {
        let mut view = report.best.as_ref().map_or(json!({}), |best| self.view_plan(best));
        view["status"] = json!(match report.status() {
            Status::Solved => "solved",
            Status::Impossible => "impossible",
            Status::GaveUp => "gave_up",
            Status::Near => "near",
        });
        match &report.reason {
            Some(Reason::Impossible(Obstacle::FixedCell { cell, .. })) => {
                view["tied"] = json!([[cell, 0]])
            }
            Some(Reason::Impossible(Obstacle::InvariantSum { terms, modulus, .. })) => {
                // Whether cells keep pace shows in their weights, if the sum is kept to the last turn.
                let is_kept = |cell| *modulus == 0 || *modulus == i64::from(self.size(cell));
                let pace = |&(cell, weight): &(usize, i128)| {
                    let pace = [1, -1]
                        .into_iter()
                        .find(|pace| [*pace, pace + i128::from(*modulus)].contains(&weight));
                    (cell, pace.filter(|_| is_kept(cell)))
                };
                view["tied"] = json!(terms.iter().map(pace).collect::<Vec<_>>());
            }
            _ => {}
        }
        view["bound"] = json!(report.lower_bound.to_string());
        for (key, language) in [("reason", English), ("reasonZh", Chinese)] {
            view[key] = json!(
                report
                    .reason
                    .as_ref()
                    .filter(|_| report.status() != Status::Near)
                    .map(|reason| self.explain(reason, language))
            );
        }
        view
    }

    /// A plan by itself, with no word on whether it is best.
    pub fn view_plan(&self, solution: &Solution) -> Value {
        let (mut replay, mut changes, totals) = (Replay::new(self), 0, solution.totals());
        let mut runs = solution.plan().peekable();
        let frames = std::iter::from_fn(|| {
            let first = runs.next()?;
            let mut frame = self.frame(&mut replay, first);
            while let Some(run) = runs.next_if(|run| self.bends(first.action, run.action)) {
                frame.bend(self.frame(&mut replay, run));
            }
            Some(frame)
        });
        let frames = frames.take(DRAWN_STEPS).take_while(|frame| {
            changes += frame.changes.len();
            self.is_drawn() && changes <= DRAWN_CHANGES && frame.illegal.is_none()
        });
        json!({
            "cost": totals.cost.to_string(),
            "moves": totals.moves.to_string(),
            "steps": totals.steps.to_string(),
            "frames": frames.collect::<Vec<_>>(),
            "notation": self.notation(solution),
        })
    }

    /// What one of this lock's moves would change at the start, or else why it is `illegal` there.
    pub fn view_step(&self, step: Step) -> impl Serialize + use<> {
        self.frame(&mut Replay::new(self), step)
    }

    fn is_drawn(&self) -> bool {
        let names = match &self.alphabet {
            Alphabet::Named(names) => names.len(),
            Alphabet::Range { .. } => 0,
        };
        let edges = if self.layout.is_grid() { 0 } else { self.layout.arcs() / 2 };
        self.cells().max(names).max(edges) <= DRAWN_CELLS
    }

    fn picture(&self) -> Value {
        let rules = &self.rules;
        let goals = self.query.goals.iter().take(DRAWN_GOALS).filter_map(|goal| match goal {
            Pattern::Cells(cells) => Some(json!(positions(cells))),
            Pattern::Same => Some(json!("same")),
            // The rules say these in words.
            Pattern::Rows(_) | Pattern::Pictures(_) => None,
        });
        let edges = (!self.layout.is_grid() && self.layout.fences.is_empty()).then(|| {
            let later = |a| self.neighbours(a).filter(move |&b| a < b).map(move |b| [a, b]);
            self.open_cells().flat_map(later).collect::<Vec<_>>()
        });
        let links = rules.links.iter().map(|link| (link.driver, link.driven, link.by));
        let mut picture = json!({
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
            "blank": rules.blank,
            "bends": rules.bends,
            "anyTurns": self.features.has_turns(),
            "onlyTurns": self.features.within(Features::TURNING),
            "priced": self.costs().any(|cost| cost != 1),
            "start": positions(&self.query.start),
            "goals": goals.collect::<Vec<_>>(),
            "goalCount": self.query.goals.iter().filter(|goal| !goal.is_sight()).count(),
        });
        if !self.layout.fences.is_empty() {
            picture["fences"] = json!(self.layout.fences);
        }
        if let Some(floors) = &self.floors {
            let name = |&floor: &Symbol| floors.name(floor).filter(|&name| name != Floors::PLAIN);
            picture["floors"] = json!(floors.of_cell.iter().map(name).collect::<Vec<_>>());
        }
        for rule in Rule::all() {
            let Some(flag) = rule.family().drawn_as else { continue };
            picture[flag] = json!(picture[flag] == true || rules.cost(rule).is_some());
        }
        picture
    }

    fn frame(&self, replay: &mut Replay<'_>, step: Step) -> Frame {
        let is_slide = matches!(step.action, Move::Slide(..));
        let cells = self.touched(step, is_slide.then(|| replay.clone()).as_mut());
        let before: Vec<_> = cells.into_iter().map(|cell| (cell, replay.state[cell])).collect();
        let carried = replay.teller.heading_of(step.action, &replay.state);
        let [text, text_zh] =
            [English, Chinese].map(|it| self.step_in_words(step, (&replay.state, carried), it));
        let illegal = replay.try_step(step).err();
        let changes = before.into_iter().map(|(cell, was)| (cell, was, replay.state[cell]));
        let argument = |kind| step.action.arguments().find(|it| it.1 == kind).map(|it| it.2);
        Frame {
            name: self.move_name(step.action).into(),
            cells: step.action.cells().collect(),
            piece: argument(Argument::Piece).map(|piece| piece as Symbol),
            heading: match step.action {
                Move::Picture(..) | Move::Stretched(..) => carried.map(Heading::name),
                _ => argument(Argument::Heading).map(|it| Heading::numbered(it).name()),
            },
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
}

/// A step and what it does.
#[derive(Serialize)]
struct Frame {
    name: String,
    cells: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<Symbol>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<&'static str>,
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
    illegal: Option<String>,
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
    /// Takes in the same piece's next slide.
    fn bend(&mut self, next: Self) {
        self.bends.push(Bend { heading: next.heading, times: next.times });
        self.changes.extend(next.changes);
        self.changes.order_stably_by_key(|change| change.0);
        let joined =
            |both: &[(usize, Symbol, Symbol)]| (both[0].0, both[0].1, both[both.len() - 1].2);
        self.changes = self.changes.chunk_by(|a, b| a.0 == b.0).map(joined).collect();
        self.changes.retain(|change| change.1 != change.2);
    }
}

fn positions(state: &[Symbol]) -> Vec<i64> {
    let position = |&symbol: &Symbol| match symbol {
        WALL => -1,
        ANY => -2,
        _ => symbol.into(),
    };
    state.iter().map(position).collect()
}
