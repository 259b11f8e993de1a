//! Checks a certificate: heights that prove that no plan for a board is cheaper.
//!
//! Call the cells that show one chosen symbol tokens. If neighbours differ in height by at most 1,
//! a swap lowers the sum of the tokens' heights by at most 1. At the goal that sum is at most the
//! heights of the cells that must hold a token plus the positive heights of the `?` cells. So the
//! swaps number at least the sum at the start less that. The check is one pass over the cells.

use std::io::Read;

use crate::model::{ANY, Features, Lock, Pattern, Symbol};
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
    let rules = &lock.rules;
    let (Some(swap_cost), [Pattern::Cells(goal)], true) =
        (rules.swap, &lock.query.goals[..], lock.features.within(Features::SWAPPING))
    else {
        return Err(Error::new(
            "certificates are for locks with one goal, whose only rule is swap",
        ));
    };
    let mut words = Words { scanner: Scanner::new(name, &mut certificate), word: String::new() };
    words.keywords(&["fewest", "certificate"])?;
    let format: u64 = words.number("the format's version")?;
    if format != 1 {
        let cause = format!("this certificate has format {format}; this release reads format 1");
        return Err(words.error(cause));
    }
    words.keywords(&["token"])?;
    let token = words.token(lock)?;
    words.keywords(&["cost"])?;
    let claimed: u128 = words.number("the cost")?;
    words.keywords(&["heights"])?;
    let Some(heights) = words.heights(lock.cells())? else {
        return Ok(Proof::Refused(format!(
            "it does not have one height for each of the {} cells",
            lock.cells()
        )));
    };
    let Some(token) = token else {
        return Ok(Proof::Refused("its token is not a symbol of this lock".into()));
    };

    let mut swaps = 0;
    for cell in lock.open_cells() {
        let height = i64::from(heights[cell]);
        if let Some(other) =
            lock.neighbours(cell).find(|&other| heights[other].abs_diff(heights[cell]) > 1)
        {
            let (a, b) = (lock.cell_name(cell), lock.cell_name(other));
            return Ok(Proof::Refused(format!(
                "the neighbours {a} and {b} differ in height by more than 1"
            )));
        }
        if lock.query.start[cell] == token {
            swaps += height;
        }
        if goal[cell] == token || (goal[cell] == ANY && height > 0) {
            swaps -= height;
        }
    }
    let bound = u128::try_from(swaps).unwrap_or(0) * u128::from(swap_cost);
    Ok(if bound == claimed {
        Proof::LowerBound(bound)
    } else {
        Proof::Refused(format!("it claims a cost of {claimed}, but its heights prove {bound}"))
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
    fn heights(&mut self, count: usize) -> Result<Option<Vec<i32>>> {
        let mut heights = Vec::with_capacity(count);
        while heights.len() < count && self.scanner.skip_gaps()?.is_some() {
            heights.push(self.number("a height")?);
        }
        Ok((heights.len() == count && self.scanner.skip_gaps()?.is_none()).then_some(heights))
    }
}
