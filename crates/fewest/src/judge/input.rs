//! The lenient reader that the formats share. It also runs the engines, so that running out of
//! budget is told with the line of the case.

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::symbols::Symbols;
use super::write_failed;
use crate::engine::{
    dense_astar,
    sweep::{Distances, Until},
};
use crate::model::{Lock, Symbol};
use crate::model::{Reason, Report, Solution, Stop};
use crate::run::Budget;
use crate::run::Meter;
use crate::solver::{Solver, strategy};
use crate::text::Scanner;
use crate::words::Language;
use crate::words::Message;
use crate::words::{Error, Result};
use crate::words::{counted, quoted};

pub(crate) struct Input<'a> {
    pub(super) scanner: Scanner<'a>,
    budget: Budget,
    word: String,
    /// The line of the last word.
    line: Option<u64>,
}

impl<'a> Input<'a> {
    pub(super) fn new(scanner: Scanner<'a>, solver: &Solver) -> Self {
        // A case is over sooner than the cores can be counted.
        let budget = solver.budget();
        let budget = Budget { threads: budget.threads.or(Some(NonZeroUsize::MIN)), ..budget };
        Self { scanner, budget, word: String::new(), line: None }
    }

    /// An error on the line of the last word.
    pub(super) fn error(&self, cause: impl Into<Message>) -> Error {
        self.scanner.error(self.line.unwrap_or(1), cause)
    }

    fn gave_up(&self, stop: Stop) -> Error {
        let reason = stop.in_words(Language::English);
        self.error(format!("gave up on this case: {reason}")).giving_up()
    }

    /// A best plan, or why there is none.
    pub(super) fn try_to_solve(&self, lock: &Lock) -> Result<Result<Solution, String>> {
        self.budget.check_time().map_err(|stop| self.gave_up(stop))?;
        self.proved(lock, strategy::prove(lock, &self.budget))
    }

    /// The cost of a best plan that shows none of `dead_ends`, if there is one.
    pub(super) fn cost_avoiding(
        &self,
        lock: &Lock,
        dead_ends: &[[Symbol; 4]],
    ) -> Result<Option<u128>> {
        let dead_ends = dead_ends.iter().map(|code| &code[..]);
        let report = strategy::run(lock, &self.budget, |lock, meter| {
            dense_astar::avoiding(lock, dead_ends, meter)
        });
        Ok(self.proved(lock, report)?.ok().map(|solution| solution.cost()))
    }

    fn proved(&self, lock: &Lock, report: Report) -> Result<Result<Solution, String>> {
        match (report.reason, report.best) {
            (Some(Reason::Stopped(stop)), _) => Err(self.gave_up(stop)),
            (Some(reason), _) => Ok(Err(lock.explain(&reason, Language::English))),
            (None, best) => Ok(best.ok_or_else(String::new)),
        }
    }

    /// For a statement that promises a plan.
    pub(super) fn solve(&self, lock: &Lock) -> Result<Solution> {
        self.try_to_solve(lock)?.map_err(|reason| self.error(reason))
    }

    pub(super) fn distances(&self, lock: &Lock) -> Result<Distances> {
        Distances::new(lock, &lock.query.goals, Until::End, &mut Meter::new(&self.budget, 0))
            .map_err(|stop| self.gave_up(stop))
    }

    pub(super) fn at_end(&mut self) -> Result<bool> {
        Ok(self.scanner.skip_gaps()?.is_none())
    }

    pub(super) fn line_goes_on(&mut self) -> Result<bool> {
        // Looking past a line's end would wait for the next line to be typed.
        let next = self.scanner.buffered().iter().find(|&&byte| byte != b' ');
        let has_ended = matches!(next, Some(b'\n' | b'\r'));
        Ok(!has_ended && !self.at_end()? && Some(self.scanner.line()) == self.line)
    }

    /// Passes on the answers so far before waiting for more input, since someone may be waiting too.
    #[inline]
    pub(super) fn flush_if_idle(&self, output: &mut dyn Write) -> Result<()> {
        if self.scanner.buffered().len() < 8 {
            output.flush().map_err(write_failed)
        } else {
            Ok(())
        }
    }

    fn next_word(&mut self, what: &str) -> Result<()> {
        match (self.scanner.word(&mut self.word)?, self.line) {
            (None, None) => Err(self.error(format!("the input is empty: expected {what}"))),
            (None, Some(_)) => Err(self.error(format!("the input ends here: expected {what}"))),
            (line, _) => {
                self.line = line;
                Ok(())
            }
        }
    }

    fn unexpected(&self, what: &str) -> Error {
        self.error(format!("expected {what}, found {}", quoted(&self.word)))
    }

    pub(super) fn count(&mut self, what: &str) -> Result<u64> {
        self.next_word(what)?;
        self.word.parse().map_err(|_| self.unexpected(what))
    }

    pub(super) fn number(&mut self, what: &str, allowed: RangeInclusive<i64>) -> Result<i64> {
        self.next_word(what)?;
        self.word.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            self.unexpected(&format!("{what}, from {} to {}", allowed.start(), allowed.end()))
        })
    }

    /// The place of the next word among `words`.
    pub(super) fn one_of(&mut self, what: &str, words: &[&str]) -> Result<Symbol> {
        self.next_word(what)?;
        let place = words.iter().position(|&word| word == self.word);
        place.map(|place| place as Symbol).ok_or_else(|| self.unexpected(what))
    }

    /// `N` symbols on one line, either side by side or all apart.
    #[inline]
    pub(super) fn symbols<const N: usize>(
        &mut self,
        what: &str,
        allowed: &Symbols,
    ) -> Result<[Symbol; N]> {
        match self.plain_symbols(allowed) {
            Some(symbols) => Ok(symbols),
            None => self.untidy_symbols(what, allowed),
        }
    }

    /// After one space or line feed, or none.
    #[inline(always)]
    fn plain_symbols<const N: usize>(&mut self, allowed: &Symbols) -> Option<[Symbol; N]> {
        let first = *self.scanner.buffered().first()?;
        let gap = usize::from(matches!(first, b' ' | b'\n'));
        let bytes = &self.scanner.buffered()[gap..];
        let (symbols, len) = match plain(bytes, 1, allowed) {
            None => plain(bytes, 2, allowed)?,
            Some(found) => found,
        };
        self.scanner.skip(gap + len, (first == b'\n').into());
        self.line = Some(self.scanner.line());
        Some(symbols)
    }

    #[inline(never)]
    fn untidy_symbols<const N: usize>(
        &mut self,
        what: &str,
        allowed: &Symbols,
    ) -> Result<[Symbol; N]> {
        self.scanner.skip_gaps()?;
        if let Some(symbols) = self.plain_symbols(allowed) {
            return Ok(symbols);
        }
        let symbols = self.so_many_symbols(N, what, allowed)?;
        Ok(std::array::from_fn(|at| symbols[at]))
    }

    /// As [`Input::symbols`], for a length that the input gave.
    pub(super) fn so_many_symbols(
        &mut self,
        wanted: usize,
        what: &str,
        allowed: &Symbols,
    ) -> Result<Vec<Symbol>> {
        let mut symbols = self.word_of_symbols(what, allowed)?;
        let is_apart = symbols.len() == 1;
        while is_apart && symbols.len() < wanted && self.line_goes_on()? {
            let [symbol] = self.word_of_symbols(what, allowed)?[..] else {
                let word = quoted(&self.word);
                return Err(self.error(format!("{what} has a stray space before {word}")));
            };
            symbols.push(symbol);
        }
        if symbols.len() == wanted {
            return Ok(symbols);
        }
        let found = counted(symbols.len(), allowed.noun());
        Err(self.error(format!("{what} has {found}, but needs {wanted}")))
    }

    /// Any number of symbols side by side.
    pub(super) fn word_of_symbols(&mut self, what: &str, allowed: &Symbols) -> Result<Vec<Symbol>> {
        self.next_word(what)?;
        let mut symbols = Vec::with_capacity(self.word.len());
        symbols.extend(self.word.bytes().map_while(|byte| allowed.find(byte)));
        match self.word[symbols.len()..].chars().next() {
            None => Ok(symbols),
            Some(c) => {
                Err(self
                    .error(format!("{what} has '{c}', but only {} can occur", allowed.in_words())))
            }
        }
    }

    /// `N` rows of `N` symbols.
    pub(super) fn square<const N: usize>(
        &mut self,
        name: &str,
        allowed: &Symbols,
    ) -> Result<Vec<Symbol>> {
        let mut cells = Vec::new();
        for row in 1..=N {
            cells.extend(self.symbols::<N>(&format!("row {row} of {name}"), allowed)?);
        }
        Ok(cells)
    }

    #[inline]
    pub(super) fn begin_case(&mut self, done: u64, cases: u64) -> Result<()> {
        if matches!(self.scanner.buffered(), [b'\n', b'0'..=b'9', ..]) || !self.at_end()? {
            return Ok(());
        }
        let cases = counted(cases, "case");
        Err(self.error(format!("the input ends after {done} of the {cases} announced")))
    }

    pub(super) fn finish_cases(&mut self, cases: u64) -> Result<()> {
        self.finish(&format!("the {} announced", counted(cases, "case")))
    }

    /// Refuses anything more, since it means that what came before was not what the writer meant.
    pub(super) fn finish(&mut self, after: &str) -> Result<()> {
        match self.scanner.word(&mut self.word)? {
            None => Ok(()),
            Some(line) => Err(self
                .scanner
                .error(line, format!("unexpected {} after {after}", quoted(&self.word)))),
        }
    }
}

/// Symbols as programs write them, `stride` bytes apart; and the bytes that they take.
#[inline(always)]
fn plain<const N: usize>(
    bytes: &[u8],
    stride: usize,
    allowed: &Symbols,
) -> Option<([Symbol; N], usize)> {
    let len = (N - 1) * stride + 1;
    let (bytes, mut symbols) = (bytes.get(..=len)?, [0; N]);
    for (at, symbol) in symbols.iter_mut().enumerate() {
        if stride > 1 && at > 0 && bytes[at * stride - 1] != b' ' {
            return None;
        }
        *symbol = allowed.find(bytes[at * stride])?;
    }
    matches!(bytes[len], b' ' | b'\n' | b'\r').then_some((symbols, len))
}
