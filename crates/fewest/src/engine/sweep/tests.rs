//! Every cut, kernel and way of scattering against plain search. Users cannot choose among them.

use std::num::NonZeroUsize;

use super::kernel::Instructions;
use super::*;
use crate::Solver;
use crate::run::Budget;
use crate::testing::{Graph, lock, small_locks};

/// Each set of instructions, always and never transposing.
fn kernels() -> Vec<Kernel> {
    let both = [Instructions::Portable, Kernel::fastest().instructions];
    both.into_iter()
        .flat_map(|instructions| {
            [0, usize::MAX].map(|state_cycles| Kernel { instructions, state_cycles })
        })
        .collect()
}

fn budget(threads: usize) -> Budget {
    Solver::new().threads(NonZeroUsize::new(threads).unwrap()).budget()
}

#[test]
fn every_state_has_its_cost_under_every_cut() {
    let (budget, mut turn) = (budget(1), kernels().into_iter().cycle());
    for (toml, lock) in
        small_locks(50).filter(|(_, lock)| lock.features.within(Outline::TAKES)).take(600)
    {
        let (graph, meter) = (Graph::whole(&lock), &mut Meter::new(&budget, 0));
        let (ahead, back) =
            (Graph::levels(&graph.costs_from(&lock.query.start)), graph.costs_to_goal(&lock));
        let outline = Outline::new(
            &lock,
            &[Pattern::Cells(lock.query.start.clone())],
            Direction::Forward,
            meter,
        )
        .unwrap();
        for cut in 0..outline.cuts() {
            let space = outline.index_by(cut, u64::MAX, meter).unwrap();
            let census = count_levels(&space, Kernel::fastest(), 0, meter).unwrap();
            assert_eq!(census.levels, ahead, "cut {cut} of\n{toml}");
        }
        let outline = Outline::new(&lock, &lock.query.goals, Direction::Backward, meter).unwrap();
        for (cut, kernel) in (0..outline.cuts()).zip(&mut turn) {
            let space = outline.index_by(cut, u64::MAX, meter).unwrap();
            let distances = Distances::sweep(&lock, space, kernel, Until::End, meter).unwrap();
            let costs: Vec<_> = graph.states.iter().map(|state| distances.cost(state)).collect();
            assert!(costs == back, "cut {cut} with {kernel:?} of\n{toml}");
            assert_eq!(distances.states, back.iter().flatten().count() as u64);
        }
        let listed =
            Distances::list(&lock, &lock.query.goals, (Until::End, Measure::Cost), meter).unwrap();
        assert!(graph.states.iter().map(|state| listed.cost(state)).eq(back), "listed\n{toml}");
    }
}

/// Five pieces of three twists, whose turns cancel out as a cube's do.
const BALANCED: &str = "[[move]]\nname = 'a'\ncycles = [[1, 2, 3, 4]]\nturn = [5, 10, 5, 10, 0]
[[move]]\nname = 'b'\ncycles = [[3, 4, 5]]\n";

#[test]
fn the_last_twist_of_a_balanced_orbit_takes_no_columns() {
    for (goals, columns) in [("'0 1 2 3 4'", 81), ("['0 1 2 3 4', '5 1 2 3 4']", 243)] {
        let keys =
            format!("symbols = {{ from = 0, to = 14 }}\nstart = '0 1 2 3 4'\ngoal = {goals}");
        let (lock, budget) = (lock(&format!("{keys}\n{BALANCED}")), budget(1));
        let meter = &mut Meter::new(&budget, 0);
        let space = Outline::new(&lock, &lock.query.goals, Direction::Backward, meter)
            .unwrap()
            .index(0.0, meter)
            .unwrap();
        assert_eq!((space.matrix.rows(), space.matrix.widths[0]), (120, columns), "{goals}");
    }
}

/// Locks with rows of many lines, and levels that are shared among threads.
#[test]
fn wide_rows_on_every_kernel_and_several_threads() {
    let reversals = |cells: usize, turn: usize| -> String {
        let reversal = |end: usize| {
            let from: Vec<_> = (1..=end).rev().chain(end + 1..=cells).collect();
            let turn: Vec<_> = (0..cells).map(|cell| if cell < end { turn } else { 0 }).collect();
            format!("[[move]]\nname = 'f{end}'\nfrom = {from:?}\nturn = {turn:?}\none_way = true\n")
        };
        (1..=cells).map(reversal).collect()
    };
    for toml in [
        "symbols = '1234567'\nrules = ['turn', 'swap']\nstart = '12345'\nforbidden = ['??7?7', '31??2']".into(),
        "symbols = '12345'\nrules = ['turn', 'swap']\nstart = '123451'\ncosts = { turn = 2, swap = 3 }\none_way = true".into(),
        "symbols = '1234567'\nrules = ['turn']\nwrap = false\nstart = '15172'\nlinks = 'A:C-;B:C+,D-;D:E-,A+'".into(),
        "symbols = '01'\nrules = ['press']\nstart = '00000/00100/00000'".into(),
        "rules = ['swap']\nstart = '111000/111000/111000'".into(),
        format!("symbols = '12345678'\nstart = '12345678'\n{}", reversals(8, 0)),
        format!("symbols = '0123456789'\nstart = '01234'\n{}", reversals(5, 5)),
        format!("symbols = {{ from = 0, to = 14 }}\nstart = '5 1 2 3 4'\n{BALANCED}"),
    ] {
        let lock = lock(&format!("goal = 'all:?'\n{toml}"));
        let graph = Graph::from_start(&lock);
        let costs = graph.costs_from(&lock.query.start);
        let (levels, budgets) = (Graph::levels(&costs), [1, 3].map(budget));
        let outline = Outline::new(&lock, &[Pattern::Cells(lock.query.start.clone())], Direction::Forward, &mut Meter::new(&budgets[0], 0)).unwrap();
        for cut in 0..outline.cuts() {
            let space = outline.index_by(cut, u64::MAX, &mut Meter::new(&budgets[0], 0)).unwrap();
            for (kernel, budget) in kernels().into_iter().zip(budgets.iter().cycle().skip(cut)) {
                let census = count_levels(&space, kernel, 5, &mut Meter::new(budget, 0)).unwrap();
                assert_eq!(census.levels, levels, "cut {cut} with {kernel:?} of\n{toml}");
                let (depth, farthest) = levels[levels.len() - 1];
                assert_eq!(census.farthest.len() as u64, farthest.min(5));
                let cost = |state| costs[graph.states.get_index_of(state).unwrap()];
                assert!(census.farthest.iter().all(|state| cost(state) == Some(depth)));
            }
        }
    }
}
