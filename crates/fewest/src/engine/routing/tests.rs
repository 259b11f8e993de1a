//! The bounds and the searches by themselves. In the whole engine annealing finds the best plan of a
//! small lock first, which would hide a search that prunes too much.

use super::bound::{Ascent, Transport};
use super::cycles::Packing;
use super::part::{Found, Part, Swap, split};
use super::search::Search;
use crate::Solver;
use crate::run::Meter;
use crate::testing::lock;
use crate::testing::random::tokens::{SHAPES, Shape, token_lock};
use crate::testing::random::{Rng, seeded};

/// A connected lock that is not open yet, and its least cost by plain search.
fn case(rng: &mut Rng, shape: Shape, cells: usize) -> Option<(Part, u128)> {
    let (lock, solver) = (lock(&token_lock(rng, shape, cells)), Solver::new().engine("plain"));
    let goal = lock.query.goals[0].cells()?;
    let part = split(&lock, goal, &mut Meter::new(&solver.budget(), 0)).unwrap().ok()?.pop()?;
    let fewest = solver.solve(&lock).unwrap().solution()?.cost() / u128::from(part.price);
    Some((part, fewest))
}

fn cost_if_valid(part: &Part, found: Found) -> Option<u128> {
    let Found::Plan(swaps) = found else { return None };
    let mut state = part.start.clone();
    swaps.iter().for_each(|&[a, b]: &Swap| state.swap(a as usize, b as usize));
    assert!(part.all_cells().zip(state).all(|(cell, kind)| part.accepts(cell, kind)));
    Some(part.cost_of(&swaps))
}

#[test]
fn the_search_finds_a_plan_at_the_fewest_and_none_below() {
    let (rng, budget) = (&mut seeded(1), Solver::new().budget());
    let (meter, mut raised) = (&mut Meter::new(&budget, 0), 0);
    for (round, &shape) in SHAPES[..6].iter().cycle().take(600).enumerate() {
        // A complete graph that leaves its arcs out is only ever packed.
        let case = case(rng, shape, 4 + round / 6 % 4).filter(|case| !case.0.heads().is_empty());
        let Some((part, fewest)) = case else { continue };
        let mut ascent = Ascent::new(Transport::new(&part, fewest + 1));
        ascent.step(fewest + 1, u64::MAX, meter).unwrap();
        let even = ascent.bound();
        while !ascent.is_done() {
            ascent.step(fewest + 1, u64::MAX, meter).unwrap();
        }
        let anywhere = Packing::new(&part, meter).unwrap().bound() as u128;
        assert!(ascent.bound().max(anywhere) <= fewest, "round {round}");
        raised += usize::from(ascent.bound() > even);
        let mut search = Search::new(&part, &mut ascent, meter).unwrap();
        for (limit, wanted) in [(fewest - 1, None), (fewest, Some(fewest))] {
            assert!(search.begin(limit));
            let found = search.resume(u64::MAX, meter).unwrap();
            assert_eq!(cost_if_valid(&part, found), wanted, "round {round}");
        }
    }
    assert!(raised > 50, "{raised}");
}

#[test]
fn the_packing_search_finds_the_most_cycles() {
    let (rng, budget) = (&mut seeded(2), Solver::new().budget());
    let (meter, mut searched) = (&mut Meter::new(&budget, 0), 0);
    for _ in 0..400 {
        let case = case(rng, Shape::Complete, 7).filter(|case| case.0.has_unit_costs());
        let Some((part, fewest)) = case else { continue };
        let packing = Packing::new(&part, meter).unwrap();
        if packing.can_search() {
            searched += 1;
            for (swaps, wanted) in [(fewest - 1, None), (fewest, Some(fewest))] {
                let found = packing.search(swaps as usize, u64::MAX, meter).unwrap();
                assert_eq!(cost_if_valid(&part, found), wanted);
            }
        }
    }
    assert!(searched > 30, "{searched}");
}
