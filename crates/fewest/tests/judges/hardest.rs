//! The tests called hardest are so: no input of the problem has a larger answer.

use std::collections::BTreeSet;

use crate::plain::{self, CLOCKS, FLIPS, GRIDS, LUGGAGE, SQUARES, board_moves, edges, turns};
use crate::support::tests;

#[track_caller]
fn all_cost(format: &str, most: impl TryInto<u128>) {
    let most = most.try_into().ok().unwrap().to_string();
    let hardest: Vec<_> = tests(format).iter().filter(|test| test.kind == "hardest").collect();
    assert!(!hardest.is_empty(), "{format}");
    for test in hardest {
        let mut words = test.answer.split_whitespace();
        match format {
            "usaco-clocks" => assert_eq!(words.count().to_string(), most),
            "usaco-msquare" | "luogu1225" => assert_eq!(words.next(), Some(&*most)),
            _ => assert_eq!(BTreeSet::from_iter(words), [&*most].into(), "{format}"),
        }
    }
}

#[test]
fn by_a_search_of_every_state() {
    all_cost("cses1670", *GRIDS.values().max().unwrap());
    all_cost("poj1753", *FLIPS.values().max().unwrap());
    all_cost("luggage-lock", *LUGGAGE.values().max().unwrap());
    all_cost("usaco-clocks", CLOCKS.values().map(Vec::len).max().unwrap());
    all_cost("usaco-msquare", SQUARES.values().map(Vec::len).max().unwrap());
    assert_eq!(CLOCKS.len(), 1 << 18, "each count of the moves must give another position");
}

#[test]
fn short_lockers_by_a_search_of_every_state() {
    fn depth<const N: usize>() -> (usize, String) {
        let all = plain::distances(&[[0; N]], |state| turns(state, 3), None);
        (N, all.values().max().unwrap().to_string())
    }
    let test = tests("hdu4433").iter().find(|test| test.kind == "hardest-short").unwrap();
    let lengths = test.input.lines().map(|line| line.len() / 2);
    let mut found: Vec<_> = lengths.zip(test.answer.lines().map(String::from)).collect();
    found.dedup();
    assert_eq!(
        found,
        [depth::<1>(), depth::<2>(), depth::<3>(), depth::<4>(), depth::<5>(), depth::<6>()]
    );
}

/// Turning each wheel by itself is always a plan.
#[test]
fn by_the_cost_of_turns_alone() {
    all_cost("hdu1195", 4 * 4);
    all_cost("cf540a", 1000 * 5);
    all_cost("abc232f", 18 * (10_u128.pow(8) - 1) * 10_u128.pow(8));
}

/// From every board at once, 64 starts to a word. Mirrored and inverted boards are as far apart.
#[test]
fn boards_by_a_search_of_every_pair() {
    let mirrored = |board: u16, mirror: usize| {
        (0..16).map(|cell| (board >> cell & 1) << (cell ^ mirror)).sum()
    };
    let mut most = 0;
    for ones in 0..=8 {
        let boards: Vec<_> = (0..=u16::MAX).filter(|board| board.count_ones() == ones).collect();
        let moves: Vec<_> = boards.iter().map(|&board| board_moves(board, edges(4))).collect();
        let is_least =
            |&&board: &&u16| [3, 12, 15].iter().all(|&mirror| board <= mirrored(board, mirror));
        for starts in boards.iter().filter(is_least).collect::<Vec<_>>().chunks(64) {
            let mut reached = vec![0_u64; 1 << 16];
            (0..).zip(starts).for_each(|(bit, &&start)| reached[usize::from(start)] = 1 << bit);
            let mut depth = 0;
            while boards
                .iter()
                .any(|&board| reached[usize::from(board)].count_ones() < starts.len() as u32)
            {
                let before = reached.clone();
                for (&board, moves) in boards.iter().zip(&moves) {
                    moves.iter().for_each(|&other| {
                        reached[usize::from(board)] |= before[usize::from(other)]
                    });
                }
                depth += 1;
            }
            most = most.max(depth);
        }
    }
    ["board4x4", "luogu4289", "luogu1225"].into_iter().for_each(|format| all_cost(format, most));
}
