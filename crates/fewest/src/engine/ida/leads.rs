//! Where to look first. A way that went deep in the last iteration came near the goal, so a plan most
//! often begins like one of those (Powley and Korf 1991). This changes the speed alone.

use std::cmp::Reverse;
use std::ops::Range;

use super::level::Level;
use crate::math::Sort;

/// The moves of the deepest way through each task of an iteration.
pub(crate) type Leads = Vec<Vec<u16>>;

/// Cuts the last level of a trunk into at most so many tasks, those on the deepest leads first.
pub(super) fn tasks(trunk: &[Level], most: usize, leads: &Leads) -> Vec<Range<usize>> {
    let nodes = trunk[trunk.len() - 1].nodes.len();
    let count = nodes.min(most);
    let first = |task: usize| task * nodes / count;
    let mut depths = vec![0; nodes];
    for lead in leads {
        if let Some(node) = node_on(trunk, lead) {
            depths[node] = lead.len().max(depths[node]);
        }
    }
    let mut tasks = Vec::from_iter((0..count).map(|task| first(task)..first(task + 1)));
    tasks.order_stably_by_key(|task| Reverse(depths[task.clone()].iter().max()));
    tasks
}

fn node_on(trunk: &[Level], lead: &[u16]) -> Option<usize> {
    (1..trunk.len()).try_fold(0, |parent, depth| {
        let (nodes, step) = (&trunk[depth].nodes, *lead.get(depth - 1)?);
        let first = nodes.partition_point(|node| (node.parent as usize) < parent);
        let mut children = nodes[first..].iter().take_while(|node| node.parent as usize == parent);
        Some(first + children.position(|node| node.step == step)?)
    })
}
