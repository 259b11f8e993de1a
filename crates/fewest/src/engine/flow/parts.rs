//! Tokens cannot leave their connected part of the board, so each part must have the right counts.

use super::network::Network;
use crate::model::{Lock, Obstacle, Symbol};
use crate::space::counts;

/// Why the goal cannot be reached, if it cannot.
pub(super) fn obstacle(network: &impl Network, lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    if lock.layout.is_grid() && lock.walls.is_empty() {
        return None;
    }
    let (mut seen, mut part) = (vec![false; lock.cells()], Vec::new());
    for first in lock.open_cells() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        part.clear();
        part.push(first as u32);
        let mut next = 0;
        while let Some(&cell) = part.get(next) {
            next += 1;
            let heads = network.arcs(cell as usize).map(|(_, head)| head);
            part.extend(
                heads
                    .filter(|&head| !std::mem::replace(&mut seen[head], true))
                    .map(|head| head as u32),
            );
        }
        let reason = counts::mismatch_in_part(lock, goal, part.iter().map(|&cell| cell as usize));
        if reason.is_some() {
            return reason;
        }
    }
    None
}
