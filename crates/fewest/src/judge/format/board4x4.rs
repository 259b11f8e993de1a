//! 再破难关, Luogu P4289 and Luogu P1225: two 4x4 boards of 0 and 1.

use std::io::Write;

use super::{
    Chosen, Input, Judge, Output, Plans, Rng, Strict, Symbols, locks, write_cost, write_failed,
};
use crate::model::Solution;
use crate::model::{Lock, Move, Rules, Step, Symbol};
use crate::words::Result;

pub(super) const EIGHT_ONES: Judge = Judge {
    names: &["board4x4", "再破难关"],
    about: "a 4x4 board of eight 0 and eight 1: the fewest swaps of neighbours",
    answer: |input, output| write_cost(output, Some(solve(input)?.cost())),
    output: Output::Numbers,
    validate: |strict| validate(strict, Some(8), true),
    samples: &["1111\n0000\n1110\n0010\n\n1010\n0101\n1010\n0101\n"],
    chosen: |tests, rng| chosen(tests, rng, "\n"),
    random: |rng| random(rng, 8, "\n"),
};

pub(super) const ANY_ONES: Judge = Judge {
    names: &["luogu4289"],
    about: "the same board with any number of ones",
    validate: |strict| validate(strict, None, true),
    chosen: |tests, rng| {
        tests.add("no-ones", text([0, 0], "\n"));
        tests.add("all-ones", text([0xffff, 0xffff], "\n"));
        tests.add("one-one", text([0x8000, 0x0001], "\n"));
        tests.add("one-zero", text([0xefff, 0xfff7], "\n"));
        chosen(tests, rng, "\n")
    },
    random: |rng| {
        let ones = 1 + rng.below(15);
        random(rng, ones, "\n")
    },
    ..EIGHT_ONES
};

pub(super) const SWAPS: Judge = Judge {
    names: &["luogu1225"],
    about: "the same board with eight ones: the count, and then the swaps",
    answer: |input, output| write_swaps(&solve(input)?, output).map_err(write_failed),
    output: Output::Plan(Plans {
        lock: read,
        is_counted: true,
        word: "a swap of four digits from 1 to 4",
        steps: read_swap,
        tie_break: None,
    }),
    validate: |strict| validate(strict, Some(8), false),
    samples: &["1111\n0000\n1110\n0010\n1010\n0101\n1010\n0101\n"],
    chosen: |tests, rng| chosen(tests, rng, ""),
    random: |rng| random(rng, 8, ""),
};

const BITS: &Symbols = &Symbols::new("01");

fn read(input: &mut Input<'_>) -> Result<Lock> {
    let (start, goal) =
        (input.square::<4>("the start", BITS)?, input.square::<4>("the goal", BITS)?);
    input.finish("the goal's four rows")?;
    Ok(locks::square(0..2, Rules { swap: Some(1), ..Rules::default() }, start, goal))
}

fn solve(input: &mut Input<'_>) -> Result<Solution> {
    read(input).and_then(|lock| input.solve(&lock))
}

fn write_swaps(solution: &Solution, output: &mut dyn Write) -> std::io::Result<()> {
    writeln!(output, "{}", solution.cost())?;
    for step in solution.plan() {
        for cell in step.action.cells() {
            write!(output, "{}{}", cell / 4 + 1, cell % 4 + 1)?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn read_swap(word: &str) -> Option<Vec<Step>> {
    let digits = <[u8; 4]>::try_from(word.as_bytes()).ok()?;
    let [a, b, c, d] = digits.map(|digit| usize::from(digit.wrapping_sub(b'1')));
    let is_on_board = a.max(b).max(c).max(d) < 4;
    is_on_board.then(|| vec![Step { action: Move::Swap(4 * a + b, 4 * c + d), times: 1 }])
}

fn validate(strict: &mut Strict<'_>, mut ones: Option<Symbol>, has_blank_line: bool) -> Result<()> {
    for name in ["the start", "the goal"] {
        let mut found = 0;
        for row in 1..=4 {
            found +=
                strict.word(&format!("row {row} of {name}"), BITS, 4..=4)?.iter().sum::<Symbol>();
            if row == 4 {
                let wanted = *ones.get_or_insert(found);
                strict.require(
                    found == wanted,
                    &format!("{name} has {found} of '1', not {wanted}"),
                )?;
            }
            strict.end_line()?;
        }
        if has_blank_line && name == "the start" {
            strict.blank_line()?;
        }
    }
    Ok(())
}

/// Each board has a hexadecimal digit a row.
fn text(boards: [u16; 2], between: &str) -> String {
    let cells =
        |board: u16| -> Vec<_> { (0..16).rev().map(|bit| (board >> bit & 1).into()).collect() };
    boards.map(|board| BITS.rows(&cells(board), 4, "")).join(between)
}

fn board_of(cells: &[usize]) -> u16 {
    cells.iter().map(|cell| 1 << cell).sum()
}

fn chosen(tests: &mut Chosen, rng: &mut Rng, between: &str) -> Result<()> {
    for (kind, boards) in [
        ("start-is-goal", [0xa5a5, 0xa5a5]),
        ("one-swap", [0xff00, 0xfe10]),
        // A one must go from a row's end to the start of the next row, and then the other way.
        ("row-ends-are-apart", [0xf10e, 0xf08e]),
        ("row-ends-are-apart", [0xf08e, 0xf10e]),
        ("edges-are-apart", [0x8ee8, 0x1ee1]),
        ("edges-are-apart", [0xf660, 0x066f]),
        // Whether tokens choose in reading order, in reverse, or nearest first.
        ("nearest-is-wrong", [0x1a6e, 0x34b6]),
        ("nearest-is-wrong", [0x86d3, 0xd8f0]),
        ("all-move", [0xa5a5, 0x5a5a]),
        ("all-move", [0xcccc, 0x3333]),
    ] {
        tests.add(kind, text(boards, between));
    }
    // From around one corner to around the opposite one. No two boards are farther apart.
    for mirror in [0, 3, 12, 15] {
        let mut cells = rng.shuffled(0..16_usize);
        cells.sort_by_key(|cell| (cell ^ mirror) / 4 + (cell ^ mirror) % 4);
        tests.add("hardest", text([board_of(&cells[..8]), board_of(&cells[8..])], between));
    }
    Ok(())
}

fn random(rng: &mut Rng, ones: usize, between: &str) -> String {
    text([(); 2].map(|()| board_of(&rng.shuffled(0..16)[..ones])), between)
}
