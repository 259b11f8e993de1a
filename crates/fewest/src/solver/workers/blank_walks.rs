//! A board with one blank, as a puzzle of permutations.
//!
//! A walk of the blank that ends where it began permutes the tiles, and the walks around the cycles
//! that a spanning tree leaves open generate all of those. So a plan exists just if those permutations
//! take the start, with its blank brought home along the tree, to the goal. This holds on any graph,
//! the exceptions to Wilson's theorem included.

use crate::model::{Feature, Lock, OwnMove, Pattern, Puzzle, Query, Rules};
use crate::space::group::MOST_POINTS;

/// `None` unless a single blank is all that moves, and every goal has it in one cell.
pub(super) fn of(lock: &Lock) -> Option<Lock> {
    let only_slides = lock.features.within(&[
        Feature::BlankSwap,
        Feature::EdgeCosts,
        Feature::Forbidden,
        Feature::Allowed,
    ]);
    let (blank, mut start) = (
        lock.rules.blank.filter(|_| only_slides && lock.cells() <= MOST_POINTS)?,
        lock.query.start.clone(),
    );
    let home = lock.query.goals[0].cells()?.iter().position(|&symbol| symbol == blank)?;
    let has_it = |goal: &Pattern| goal.cells().is_some_and(|cells| cells[home] == blank);
    let [mut at] = lock.open_cells().filter(|&cell| start[cell] == blank).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let depths = lock.distances_from(home);
    if !lock.query.goals.iter().all(has_it)
        || depths[at] == Puzzle::APART
        || lock.layout.arcs() > 16 * MOST_POINTS
    {
        return None;
    }
    let parent = |cell: usize| lock.neighbours(cell).find(|&next| depths[next] < depths[cell]);
    while let Some(next) = parent(at) {
        start.swap(std::mem::replace(&mut at, next), next);
    }
    let way_home =
        |cell| std::iter::successors(Some(cell), |&cell| parent(cell)).collect::<Vec<_>>();
    let mut own = Vec::new();
    for a in lock.open_cells().filter(|&cell| depths[cell] != Puzzle::APART) {
        for b in
            lock.neighbours(a).filter(|&b| a < b && parent(a) != Some(b) && parent(b) != Some(a))
        {
            let walk: Vec<_> = way_home(a).into_iter().rev().chain(way_home(b)).collect();
            let mut sources: Vec<_> = (0..lock.cells()).collect();
            walk.windows(2).for_each(|step| sources.swap(step[0], step[1]));
            let takes = sources.into_iter().enumerate().filter(|(to, from)| to != from).collect();
            own.push(OwnMove { takes, cost: 1, one_way: true, ..OwnMove::default() });
        }
    }
    let rules = Rules { own, ..Rules::default() };
    let puzzle = Puzzle { rules, forbidden: Vec::new(), allowed: None, ..Puzzle::clone(lock) };
    Some(Lock { puzzle: puzzle.finished(), query: Query { start, ..lock.query.clone() } })
}
