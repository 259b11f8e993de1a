//! What no move can change, and the other obstacles that show without a search.

use crate::math::Lists;
use crate::math::permutation::transpositions;
use crate::model::{ANY, Feature, Features, Lock, Obstacle, Operator, Pattern, Symbol};
use crate::space::{counts, unturned_parts};

pub(super) fn obstacle(lock: &Lock) -> Option<Obstacle> {
    if let Some(pattern) = lock.forbids(&lock.query.start) {
        return Some(Obstacle::StartForbidden(pattern));
    }
    let parts = unturned_parts(lock);
    let obstacles = lock.query.goals.iter().map(|goal| match goal {
        Pattern::Cells(goal) => forbidden_goal(lock, goal)
            .or_else(|| miscount(lock, goal, &parts))
            .or_else(|| parity(lock, goal)),
        Pattern::Same => {
            let mut fixed = parts.items.iter().map(|&cell| lock.query.start[cell]);
            let first = fixed.next()?;
            Some(Obstacle::Unequal(first, fixed.find(|&symbol| symbol != first)?))
        }
    });
    Some(lock.every_goal(obstacles.collect::<Option<Vec<_>>>()?.swap_remove(0)))
}

fn forbidden_goal(lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    let covers = |pattern: &Pattern| {
        pattern.matches(goal) && !(*pattern == Pattern::Same && goal.contains(&ANY))
    };
    lock.forbidden.iter().position(covers).map(Obstacle::GoalForbidden)
}

fn miscount(lock: &Lock, goal: &[Symbol], parts: &Lists<usize>) -> Option<Obstacle> {
    let whole = lock
        .features
        .within(Features::PERMUTING)
        .then(|| counts::mismatch(lock, goal, lock.open_cells()));
    let in_part = |part: &[usize]| counts::mismatch_in_part(lock, goal, part.iter().copied());
    whole.flatten().or_else(|| parts.iter().find_map(in_part))
}

/// With equal symbols or a `?`, a state is reached by both odd and even rearrangements.
fn parity(lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    if !lock.features.within(Features::PERMUTING)
        || lock.features.has(Feature::Swap)
        || goal.contains(&ANY)
    {
        return None;
    }
    let is_odd = |operator: Operator| {
        let place = |cell| operator.changes.partition_point(|change| change.to < cell);
        transpositions(&mut Vec::from_iter(
            operator.changes.iter().map(|change| place(change.from)),
        )) % 2
            == 1
    };
    let homes = counts::homes(lock, goal)?.into_iter().zip(0..);
    let needed =
        transpositions(&mut Vec::from_iter(homes.map(|(home, cell)| home.unwrap_or(cell))));
    (needed % 2 == 1 && !lock.operators().any(is_odd)).then_some(Obstacle::OddPermutation)
}
