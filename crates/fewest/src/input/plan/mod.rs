//! Reads a plan, as JSON or as text, a step at a time: plans can be larger than memory.

mod json;
mod lines;

use std::io::Read;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use crate::model::{Lock, Move, Step};
use crate::text::{Scanner, folded};
use crate::verify::{Verdict, Written, judge};
use crate::words::Result;
use crate::words::{counted, quoted};

/// Replays a plan from a stream of JSON or text, as the `fewest` command writes them.
///
/// # Errors
/// If the stream is not a plan; the error carries `name`.
pub fn verify_text(lock: &Lock, name: &str, mut plan: impl Read) -> Result<Verdict> {
    judge(lock, |visit| read(lock, name, &mut plan, visit))
}

/// Calls `visit` with each step until it breaks.
fn read(
    lock: &Lock,
    name: &str,
    reader: &mut dyn Read,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<()> {
    let mut scanner = Scanner::new(name, reader);
    let names = Names::of(lock);
    match scanner.skip_gaps()? {
        None => Err(scanner.error(1, "it is empty: expected a plan")),
        Some('{' | '[') => json::read(&names, scanner, visit),
        Some(_) => lines::read(lock, &names, scanner, visit),
    }
}

/// A lock's own moves, by name.
struct Names(FxHashMap<String, usize>);

impl Names {
    fn of(lock: &Lock) -> Self {
        let names = lock.rules.own.iter().map(|own| folded(&own.name).trim().to_owned());
        Self(names.zip(0..).collect())
    }

    fn own(&self, name: &str) -> Option<Move> {
        self.0.get(folded(name).trim()).map(|&index| Move::Own(index))
    }

    /// `cells` count from 1.
    fn step(&self, name: &str, cells: &[usize], times: i64) -> Written {
        let given = || counted(cells.len(), "cell");
        let action = match (name, cells) {
            _ if cells.contains(&0) => return Err("there is no cell 0: cells count from 1".into()),
            ("turn", &[cell]) => Move::Turn(cell - 1),
            ("press", &[cell]) => Move::Press(cell - 1),
            ("swap", &[a, b]) => Move::Swap(a.min(b) - 1, a.max(b) - 1),
            ("turn" | "press", _) => return Err(format!("{name} takes 1 cell, not {}", given())),
            ("swap", _) => return Err(format!("swap takes 2 cells, not {}", given())),
            _ => match self.own(name) {
                Some(action) if cells.is_empty() => action,
                Some(_) => return Err(format!("the move {} takes no cells", quoted(name))),
                None => return Err(format!("the lock has no move called {}", quoted(name))),
            },
        };
        Ok(Step { action, times })
    }
}
