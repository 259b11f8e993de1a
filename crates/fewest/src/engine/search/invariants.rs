//! What no move can change, and the other reasons that a lock cannot be opened.

use super::bounds::tokens::destinations;
use super::space::Space;
use crate::engine::{counts, goals};
use crate::lock::{ANY, Lock, Pattern, Symbol};

/// Why no goal can be reached, if that shows without a search.
pub(super) fn obstacle(space: &Space<'_>) -> Option<String> {
    let lock = space.lock;
    if let Some(pattern) = lock.forbidden.iter().find(|pattern| pattern.matches(&lock.start)) {
        return Some(format!(
            "the start matches {}, which is forbidden",
            lock.pattern_in_words(pattern)
        ));
    }
    let parts = unturned_parts(lock);
    let reasons = lock.goals.iter().map(|goal| match goal {
        Pattern::Cells(goal) => forbidden_goal(lock, goal)
            .or_else(|| miscount(lock, goal, &parts))
            .or_else(|| parity(space, goal)),
        Pattern::Same => {
            let mut fixed = parts.iter().flatten().map(|&cell| lock.start[cell]);
            let first = fixed.next()?;
            let [a, b] = [first, fixed.find(|&symbol| symbol != first)?]
                .map(|symbol| lock.alphabet.name(symbol));
            Some(format!("the start has both '{a}' and '{b}' in cells that no move turns"))
        }
    });
    goals::all_blocked(lock, reasons)
}

fn forbidden_goal(lock: &Lock, goal: &[Symbol]) -> Option<String> {
    let covers = |pattern: &&Pattern| {
        pattern.matches(goal) && !(**pattern == Pattern::Same && goal.contains(&ANY))
    };
    let pattern = lock.forbidden.iter().find(covers)?;
    Some(format!("the goal matches {}, which is forbidden", lock.pattern_in_words(pattern)))
}

/// The groups of cells that trade symbols only among themselves, and in which none turns.
pub(crate) fn unturned_parts(lock: &Lock) -> Vec<Vec<usize>> {
    let cells = lock.cells();
    let (mut leaders, mut turns) = ((0..cells).collect::<Vec<_>>(), vec![false; cells]);
    let leader = |leaders: &mut [usize], mut cell: usize| {
        while leaders[cell] != cell {
            leaders[cell] = leaders[leaders[cell]];
            cell = leaders[cell];
        }
        cell
    };
    for (a, b) in lock.effects().flat_map(|effect| effect.takes) {
        let (a, b) = (leader(&mut leaders, a), leader(&mut leaders, b));
        leaders[a.max(b)] = a.min(b);
    }
    for (cell, _) in lock.effects().flat_map(|effect| effect.turns) {
        turns[leader(&mut leaders, cell)] = true;
    }
    let mut members: Vec<_> =
        lock.open_cells().map(|cell| (leader(&mut leaders, cell), cell)).collect();
    members.retain(|&(leader, _)| !turns[leader]);
    members.sort_unstable();
    members
        .chunk_by(|a, b| a.0 == b.0)
        .map(|part| part.iter().map(|member| member.1).collect())
        .collect()
}

fn miscount(lock: &Lock, goal: &[Symbol], parts: &[Vec<usize>]) -> Option<String> {
    let whole = (!lock.rules.any_turns())
        .then(|| counts::mismatch(lock, goal, lock.open_cells()))
        .flatten();
    whole.or_else(|| {
        parts.iter().find_map(|part| counts::mismatch_in_part(lock, goal, part.iter().copied()))
    })
}

/// With equal symbols or a `?`, a state is reached by both odd and even rearrangements.
fn parity(space: &Space<'_>, goal: &[Symbol]) -> Option<String> {
    let lock = space.lock;
    if lock.rules.any_turns() || lock.rules.swap.is_some() || goal.contains(&ANY) {
        return None;
    }
    let homes = destinations(lock, goal)?;
    let needed: Vec<_> = lock.open_cells().map(|cell| (cell, homes[&lock.start[cell]])).collect();
    let is_blocked = is_odd(&needed) && !space.effects.iter().any(|effect| is_odd(&effect.takes));
    is_blocked.then(|| {
        "every move amounts to an even number of swaps, but the goal is an odd number away".into()
    })
}

/// Of a permutation given as pairs.
fn is_odd(pairs: &[(usize, usize)]) -> bool {
    let (mut next, mut swaps): (rustc_hash::FxHashMap<_, _>, _) =
        (pairs.iter().copied().collect(), 0);
    for &(first, _) in pairs {
        let mut cell = first;
        while let Some(after) = next.remove(&cell).filter(|&after| after != first) {
            (cell, swaps) = (after, swaps + 1);
        }
    }
    swaps % 2 == 1
}
