//! A lock's parts, for programs that draw it.
//!
//! Cells count from 0. A state is a list of positions in the alphabet, with -1 for a wall and -2 for
//! `?`. Numbers that can pass 2^53 are strings, since JavaScript would round them.

use serde::Serialize;
use serde_json::{Value, json};

use crate::model::{
    ANY, Alphabet, Arrangement, Features, Floors, Lock, Move, Objective, Obstacle, Pattern, Reason,
    Report, Rule, Solution, Status, Step, Symbol, WALL,
};
use crate::verify::Replay;
use crate::words::Language::{Chinese, English};

/// Past so many cells, symbols or edges, a lock has no picture.
const DRAWN_CELLS: usize = 512 * 512;
const DRAWN_GOALS: usize = 4;
const DRAWN_MOVES: usize = 1 << 14;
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
                Objective::Rounds => "rounds",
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
            changes += frame.size();
            self.is_drawn() && changes <= DRAWN_CHANGES && frame.illegal.is_none()
        });
        json!({
            "cost": totals.cost.to_string(),
            "moves": totals.moves.to_string(),
            "steps": totals.steps.to_string(),
            "rounds": totals.rounds,
            "frames": frames.collect::<Vec<_>>(),
            "notation": self.notation(solution),
        })
    }

    /// What each legal move would change at the start, and why each barred turn is `illegal` there.
    pub fn view_moves(&self) -> impl Serialize + use<> {
        let replay = Replay::new(self);
        let may_be_barred =
            |step: &Step| matches!(step.action, Move::Turn(_) | Move::Press(_) | Move::Own(_));
        let is_told = |step: &Step| may_be_barred(step) || replay.clone().try_step(*step).is_ok();
        let steps = match self.has_pictures() {
            true => replay.legal_steps(),
            false => self.moves().take(DRAWN_MOVES).filter(is_told).collect(),
        };
        let frame = |step| self.frame(&mut replay.clone(), step);
        Vec::from_iter(steps.into_iter().take(DRAWN_MOVES).map(frame))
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
        let arrangement = Arrangement::NAMED.iter().find(|it| it.1 == self.arrangement());
        picture["as"] = json!(arrangement.map(|it| it.0));
        picture["paints"] = self.symbol_paints();
        picture["hasPictures"] = json!(self.has_pictures());
        picture["sortsRows"] = json!(matches!(self.query.goals[..], [Pattern::Rows(_)]));
        picture["paid"] = json!(self.only_paid_move());
        if rules.cost(Rule::STACK).is_some() {
            let onto = rules.setting("onto").unwrap_or("any");
            picture["stack"] = json!({ "onto": onto, "together": self.pours_rows() });
        }
        if !self.layout.fences.is_empty() {
            picture["fences"] = json!(self.layout.fences);
        }
        if let Some(floors) = &self.floors {
            let name = |&floor: &Symbol| floors.name(floor).filter(|&name| name != Floors::PLAIN);
            picture["floors"] = json!(floors.of_cell.iter().map(name).collect::<Vec<_>>());
            picture["floorPaints"] = self.floor_paints();
            let meaning = |(mark, [symbol, floor]): &(String, [Symbol; 2])| {
                json!([mark, self.alphabet.name(*symbol), name(floor)])
            };
            picture["legend"] = floors.legend.iter().map(meaning).collect();
        }
        for rule in Rule::all() {
            let Some(flag) = rule.family().drawn_as else { continue };
            picture[flag] = json!(picture[flag] == true || rules.cost(rule).is_some());
        }
        picture
    }

    /// Where some moves are free and the others all cost 1 and share a name: that name.
    fn only_paid_move(&self) -> Option<&str> {
        let mut paid = self.rules.own.iter().filter(|own| own.cost > 0);
        let name = &paid.clone().next()?.name;
        let is_only = paid.all(|own| own.cost == 1 && own.name == *name)
            && self.rules.chosen().all(|rule| self.rules.cost(rule) == Some(0));
        (is_only && self.costs().any(|cost| cost == 0)).then_some(name)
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
