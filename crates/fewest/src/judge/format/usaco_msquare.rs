//! USACO Magic Squares (IOI 1996): three one-way moves on eight tiles.

use std::io::Write;

use super::{
    Chosen, Input, Judge, Output, Plans, Rng, Symbols, farthest, locks, repeated, write_failed,
};
use crate::model::{Lock, Move, OwnMove, Rules, Step, Symbol};
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["usaco-msquare"],
    about: "eight tiles and three moves A, B and C: the alphabetically first shortest plan",
    answer,
    output: Output::Plan(Plans {
        lock: read,
        is_counted: true,
        word: "a string of A, B and C",
        steps: |word| {
            let step = |own| Step { action: Move::Own(own), times: 1 };
            word.chars().map(|letter| "ABC".find(letter).map(step)).collect()
        },
        tie_break: Some("the alphabetically first"),
    }),
    validate: |strict| strict.permutation(1, 8),
    samples: &["2 6 8 4 5 7 3 1\n"],
    chosen,
    random: |rng| text(&rng.shuffled(0..8)),
};

const TILES: &Symbols = &Symbols::new("12345678");
/// What each move makes of 12345678.
const MOVES: [(&str, &str); 3] = [("A", "87654321"), ("B", "41236785"), ("C", "17245368")];

fn lock(goal: Vec<Symbol>) -> Lock {
    let own = MOVES.map(|(name, order)| {
        let takes = order.bytes().map(|tile| usize::from(tile - b'1')).enumerate();
        let takes = takes.filter(|(cell, from)| cell != from).collect();
        OwnMove {
            name: name.into(),
            takes,
            turns: Vec::new(),
            cost: 1,
            one_way: true,
            ..OwnMove::default()
        }
    });
    locks::row(1..9, Rules { own: own.into(), ..Rules::default() }, (0..8).collect(), goal)
}

fn read(input: &mut Input<'_>) -> Result<Lock> {
    let goal = input.symbols::<8>("the target", TILES)?;
    if let Some(tile) = repeated(&goal) {
        return Err(input.error(format!("{} occurs twice", tile + 1)));
    }
    input.finish("the target")?;
    Ok(lock(goal.into()))
}

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let lock = read(input)?;
    let distances = input.distances(&lock)?;
    let plan = distances.first_moves(&lock.query.start).expect("the moves make every order");
    let moves = locks::move_names(&lock, plan);
    writeln!(output, "{}\n{}", moves.len(), moves.concat()).map_err(write_failed)
}

fn text(goal: &[Symbol]) -> String {
    TILES.rows(goal, 8, " ")
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("start-is-goal", "1 2 3 4 5 6 7 8\n");
    for (_, order) in MOVES {
        let goal: Vec<_> = order.bytes().filter_map(|tile| TILES.find(tile)).collect();
        tests.add("one-move", text(&goal));
    }
    tests.add("no-turning-back", "2 3 4 1 8 5 6 7\n");
    tests.add("no-turning-back", "1 3 6 4 5 7 2 8\n");
    // A and B commute.
    tests.add("tie", "5 8 7 6 3 2 1 4\n");
    for start in farthest(&lock((0..8).collect()), 4, rng)? {
        // Renaming the tiles so that the start is in order makes the goal its inverse.
        let mut goal: Vec<_> = (0..8).collect();
        goal.sort_by_key(|&cell| start[cell as usize]);
        tests.add("hardest", text(&goal));
    }
    Ok(())
}
