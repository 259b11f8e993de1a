//! USACO The Clocks (IOI 1994): nine moves, each of which turns some of nine dials forward.
//!
//! The moves commute and each position has just one count of each, so the plan is unique.

use std::io::Write;

use super::{Chosen, Input, Judge, Output, Plans, Rng, Strict, farthest, locks, write_failed};
use crate::model::{Alphabet, Lock, Move, OwnMove, Puzzle, Rules, Step, Symbol};
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["usaco-clocks"],
    about: "nine clocks and nine moves that turn them: the shortest plan to all twelve",
    answer,
    output: Output::Plan(Plans {
        lock: read,
        is_counted: false,
        word: "a move from 1 to 9",
        steps: |word| match *word.as_bytes() {
            [digit @ b'1'..=b'9'] => {
                Some(vec![Step { action: Move::Own(usize::from(digit - b'1')), times: 1 }])
            }
            _ => None,
        },
        tie_break: Some("in rising order"),
    }),
    validate,
    samples: &["9 9 12\n6 6 6\n6 3 6\n"],
    chosen,
    random: |rng| text(&rng.symbols(9, 4)),
};

const HOURS: [&str; 4] = ["12", "3", "6", "9"];
const MOVES: [&str; 9] = ["ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"];

fn lock(start: Vec<Symbol>) -> Lock {
    let own = (1..).zip(MOVES).map(|(number, clocks): (u8, _)| {
        let cells = clocks.bytes().map(|clock| usize::from(clock - b'A'));
        OwnMove { one_way: true, ..locks::turning(&number.to_string(), cells) }
    });
    let rules = Rules { own: own.collect(), ..Rules::default() };
    locks::ask(Puzzle::new(3, 3, Alphabet::named(HOURS), rules), start, vec![0; 9])
}

fn read(input: &mut Input<'_>) -> Result<Lock> {
    let clocks = (0..9).map(|_| input.one_of("a clock at 3, 6, 9 or 12", &HOURS));
    let start = clocks.collect::<Result<_>>()?;
    input.finish("the nine clocks")?;
    Ok(lock(start))
}

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let lock = read(input)?;
    let solution = input.solve(&lock)?;
    let mut moves = locks::move_names(&lock, solution.plan());
    moves.sort_unstable();
    writeln!(output, "{}", moves.join(" ")).map_err(write_failed)
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    let clock = |strict: &mut Strict<'_>| {
        let hour = strict.number("a clock", 3..=12)?;
        strict.require(hour % 3 == 0, &format!("a clock is at {hour}, not at 3, 6, 9 or 12"))
    };
    (0..3).try_for_each(|_| strict.spaced_line(3, clock))
}

fn text(clocks: &[Symbol]) -> String {
    let hours: Vec<_> = clocks.iter().map(|&clock| HOURS[clock as usize]).collect();
    hours.chunks(3).map(|row| row.join(" ") + "\n").collect()
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("start-is-goal", text(&[0; 9]));
    tests.add("one-move", "12 12 12\n12 9 9\n12 9 9\n");
    tests.add("no-turning-back", "3 3 3\n12 12 12\n12 12 12\n");
    tests.add("one-clock", "12 12 12\n12 3 12\n12 12 12\n");
    (1..4).for_each(|hour| tests.add("all-alike", text(&[hour; 9])));
    for clocks in farthest(&lock(vec![0; 9]), 4, rng)? {
        tests.add("hardest", text(&clocks));
    }
    Ok(())
}
