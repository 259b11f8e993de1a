//! The validator and the tests.

use super::WHEEL;
use crate::engine::dial::four::{self, LANES};
use crate::judge::format::counted_cases;
use crate::judge::{Chosen, Rng, Strict};
use crate::model::Symbol;
use crate::words::Result;

/// The statement sets no limit. A search for each of so many cases takes well under a second.
const MANY_CASES: usize = 1000;
/// No wheel needs over four turns.
const MOST_MOVES: u8 = 16;

pub(super) fn validate(strict: &mut Strict<'_>) -> Result<()> {
    for left in (0..strict.number_line("the number of cases", 1..=u64::MAX)?).rev() {
        strict.word_line("the start", WHEEL, 4)?;
        strict.word_line("the goal", WHEEL, 4)?;
        // The statement puts one after every case, but its sample has none after the last.
        if left > 0 || !strict.at_end() {
            strict.blank_line()?;
        }
    }
    Ok(())
}

pub(super) fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    let typed = |cases: &str| {
        counted_cases(cases.split(", ").map(|case| case.replace(' ', "\n") + "\n"), "\n")
    };
    tests.add("start-is-goal", typed("1111 1111, 1234 1234, 9999 9999"));
    tests.add("one-case", typed("1111 1112"));
    tests.add("wrap", typed("9111 1111, 1111 1911, 1181 1121, 5552 5558, 9191 1919"));
    tests.add("ends-are-apart", typed("1115 5111, 5111 1115, 1375 5371"));
    tests.add("swap-that-does-not-help-yet", typed("1115 1311, 5111 1131, 1115 1511"));
    tests.add("swaps-alone", typed("1537 5137, 1537 1357, 1537 1573, 1155 5511, 1357 7531"));
    tests.add("largest", random(rng, MANY_CASES));
    tests.add("hardest", counted_cases(hardest(rng).take(MANY_CASES), "\n"));
    Ok(())
}

pub(super) fn random(rng: &mut Rng, cases: usize) -> String {
    counted_cases((0..cases).map(|_| WHEEL.rows(&rng.symbols(8, 9), 4, "")), "\n")
}

/// Every case of the most moves. In such a case each wheel is four turns from its own slot.
fn hardest(rng: &mut Rng) -> impl Iterator<Item = String> {
    let case = |number: Symbol| -> [Symbol; 8] {
        let start = |wheel: usize| number / 16 / 9_u32.pow(wheel as u32) % 9;
        let goal = |wheel: usize| (start(wheel) + 4 + (number >> wheel & 1)) % 9;
        std::array::from_fn(|at| if at < 4 { start(at) } else { goal(at - 4) })
    };
    let (candidates, mut hardest) =
        ((0..16 * 9_u32.pow(4)).map(case).collect::<Vec<_>>(), Vec::new());
    for batch in candidates.chunks(LANES) {
        let lanes = |at| std::array::from_fn(|lane| batch[lane % batch.len()][at] as u8);
        let moves = four::fewest_moves(&std::array::from_fn(lanes));
        hardest.extend(batch.iter().zip(moves).filter(|found| found.1 == MOST_MOVES));
    }
    let cases = hardest.into_iter().map(|(case, _)| WHEEL.rows(case, 4, ""));
    rng.shuffled(cases).into_iter()
}
