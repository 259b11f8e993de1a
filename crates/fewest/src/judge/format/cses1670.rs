//! CSES 1670, Swap Game: sort a 3x3 grid by swaps of neighbours.

use std::io::Write;

use super::{Chosen, Input, Judge, Output, Rng, Symbols, farthest, locks, repeated, write_cost};
use crate::model::{Lock, Rules, Symbol};
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["cses1670"],
    about: "a 3x3 grid of 1-9: the fewest swaps of neighbours that sort it",
    answer,
    output: Output::Numbers,
    validate: |strict| strict.permutation(3, 3),
    samples: &["2 1 3\n7 5 9\n8 4 6\n"],
    chosen,
    random: |rng| text(&rng.shuffled(0..9)),
};

const TILES: &Symbols = &Symbols::new("123456789");

fn lock(start: Vec<Symbol>) -> Lock {
    let rules = Rules { swap: Some(1), ..Rules::default() };
    locks::square(1..10, rules, start, (0..9).collect())
}

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let mut grid = Vec::new();
    for row in 1..=3 {
        grid.extend(input.symbols::<3>(&format!("row {row}"), TILES)?);
        if let Some(tile) = repeated(&grid) {
            return Err(input.error(format!("{} occurs twice", tile + 1)));
        }
    }
    input.finish("the three rows")?;
    write_cost(output, Some(input.solve(&lock(grid))?.cost()))
}

fn text(grid: &[Symbol]) -> String {
    TILES.rows(grid, 3, " ")
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("start-is-goal", "1 2 3\n4 5 6\n7 8 9\n");
    tests.add("one-swap", "1 2 3\n4 5 9\n7 8 6\n");
    tests.add("row-ends-are-apart", "1 2 4\n3 5 6\n7 8 9\n");
    tests.add("edges-are-apart", "3 2 1\n4 5 6\n7 8 9\n");
    tests.add("edges-are-apart", "7 2 3\n4 5 6\n1 8 9\n");
    tests.add("transposed", "1 4 7\n2 5 8\n3 6 9\n");
    for grid in farthest(&lock((0..9).collect()), 4, rng)? {
        tests.add("hardest", text(&grid));
    }
    Ok(())
}
