//! Checks a certificate: heights that prove that no plan for a board is cheaper.
//!
//! Call the cells that show one chosen symbol tokens, or else each unit of an amount. If neighbours
//! differ in height by at most what a move between them costs, a move lowers the sum of the tokens'
//! heights by at most its cost. At the goal that sum is at most the heights of the tokens that it
//! names, plus the positive heights of all that fit in the `?` cells. So a plan costs at least the
//! sum at the start less that. The check is one pass over the cells.
//!
//! Version 1 is for swaps of one cost, and counts heights in swaps.

use std::io::Read;

use crate::model::{ANY, Feature, Lock, Move, Pattern, Symbol};
use crate::text::Scanner;
use crate::words::quoted;
use crate::words::{Error, Result};

/// What a certificate shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Proof {
    /// No plan costs less than this.
    LowerBound(u128),
    /// The certificate does not prove what it claims, for this reason.
    Refused(String),
}

/// Checks a file that [`Solution::write_certificate`](crate::Solution::write_certificate) wrote,
/// with no solver.
///
/// # Errors
/// If the stream is no certificate, or the lock is not of a kind that has them.
pub fn verify_certificate(lock: &Lock, name: &str, mut certificate: impl Read) -> Result<Proof> {
    use Feature::{EdgeCosts, Forbidden, Pass, Swap};
    let passes = lock.features.has(Pass);
    let ([Pattern::Cells(goal)], true) = (
        &lock.query.goals[..],
        lock.features.within(&[if passes { Pass } else { Swap }, EdgeCosts, Forbidden]),
    ) else {
        return Err(Error::new(
            "certificates are for locks with one goal, whose only rule is swap or pass",
        ));
    };
    let mut words = Words { scanner: Scanner::new(name, &mut certificate), word: String::new() };
    words.keywords(&["fewest", "certificate"])?;
    let format: u64 = words.number("the format's version")?;
    if !(1..=2).contains(&format) {
        let cause =
            format!("this certificate has format {format}; this release reads formats 1 and 2");
        return Err(words.error(cause));
    }
    words.keywords(&[if passes { "amounts" } else { "token" }])?;
    let token = if passes { None } else { words.token(lock)? };
    words.keywords(&["cost"])?;
    let claimed: u128 = words.number("the cost")?;
    words.keywords(&["heights"])?;
    let Some(heights) = words.heights(lock.cells())? else {
        let cells = lock.cells();
        return Ok(Proof::Refused(format!(
            "it does not have one height for each of the {cells} cells"
        )));
    };
    if token.is_none() && !passes {
        return Ok(Proof::Refused("its token is not a symbol of this lock".into()));
    }

    let unit = lock.rules.swap.filter(|_| format == 1).unwrap_or(1);
    let capacity = |cell| if passes { lock.size(cell) - 1 } else { 1 };
    let held = |symbol| i128::from(if passes { symbol } else { u32::from(Some(symbol) == token) });
    let mut sum = Some(0_i128);
    for cell in lock.open_cells().filter(|&cell| capacity(cell) > 0) {
        for other in lock.neighbours(cell).filter(|&other| capacity(other) > 0) {
            let most =
                lock.cost(if passes { Move::Pass(cell, other) } else { Move::Swap(cell, other) })
                    / unit;
            if heights[other].abs_diff(heights[cell]) > most.into() {
                let (a, b) = (lock.cell_name(cell), lock.cell_name(other));
                return Ok(Proof::Refused(format!(
                    "the neighbours {a} and {b} differ in height by more than {most}"
                )));
            }
        }
        let at_goal = match goal[cell] {
            ANY => i128::from(capacity(cell)) * i128::from(heights[cell] > 0),
            symbol => held(symbol),
        };
        let lost = heights[cell].checked_mul(held(lock.query.start[cell]) - at_goal);
        sum = sum.and_then(|sum| sum.checked_add(lost?));
    }
    Ok(match sum.and_then(|sum| u128::try_from(sum).unwrap_or(0).checked_mul(unit.into())) {
        Some(bound) if bound == claimed => Proof::LowerBound(bound),
        Some(bound) => {
            Proof::Refused(format!("it claims a cost of {claimed}, but its heights prove {bound}"))
        }
        None => Proof::Refused("its heights are too large to add up".into()),
    })
}

struct Words<'a> {
    scanner: Scanner<'a>,
    word: String,
}

impl Words<'_> {
    fn error(&self, cause: String) -> Error {
        self.scanner.error(self.scanner.line(), cause)
    }

    fn expected(&self, what: &str) -> Error {
        let found = if self.word.is_empty() { "the end".into() } else { quoted(&self.word) };
        self.error(format!("expected {what}, found {found}"))
    }

    fn keywords(&mut self, keywords: &[&str]) -> Result<()> {
        for keyword in keywords {
            self.scanner.word(&mut self.word)?;
            if self.word != *keyword {
                return Err(self.expected(&quoted(keyword)));
            }
        }
        Ok(())
    }

    fn number<T: std::str::FromStr>(&mut self, what: &str) -> Result<T> {
        self.scanner.word(&mut self.word)?;
        self.word.parse().map_err(|_| self.expected(what))
    }

    /// The name is a JSON string, since a symbol may be a semicolon.
    fn token(&mut self, lock: &Lock) -> Result<Option<Symbol>> {
        self.scanner.rest_of_line(&mut self.word)?;
        let name: String =
            serde_json::from_str(&self.word).map_err(|_| self.expected("a symbol in quotes"))?;
        Ok(lock.alphabet.find(&name))
    }

    /// `None` if there are not just `count` of them.
    fn heights(&mut self, count: usize) -> Result<Option<Vec<i128>>> {
        let mut heights = Vec::with_capacity(count);
        while heights.len() < count && self.scanner.skip_gaps()?.is_some() {
            heights.push(self.number("a height")?);
        }
        Ok((heights.len() == count && self.scanner.skip_gaps()?.is_none()).then_some(heights))
    }
}
