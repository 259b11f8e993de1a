//! A flow along a spanning forest, in one pass: a plan for when there is no time for the cheapest.

use super::network::Network;
use super::plan::FlowPlan;
use super::pseudoflow::Demand;

/// Each part must have the right counts. Returns the plan and its swaps.
pub(super) fn plan<N: Network>(network: N, demand: &Demand, full: Vec<bool>) -> (FlowPlan<N>, u64) {
    let (mut flow, mut excess) = (vec![0; network.arc_count()], demand.surplus.clone());
    let (mut seen, mut order, mut swaps) = (vec![false; network.nodes()], Vec::new(), 0);
    // From the middle, the branches are shortest.
    for root in (network.nodes() / 2..network.nodes()).chain(0..network.nodes() / 2) {
        order.clear();
        order.extend((!std::mem::replace(&mut seen[root], true)).then_some((root as u32, 0)));
        let mut next = 0;
        while let Some(&(node, _)) = order.get(next) {
            next += 1;
            let fresh = network
                .arcs(node as usize)
                .filter(|&(_, head)| !std::mem::replace(&mut seen[head], true));
            order.extend(fresh.map(|(arc, head)| (head as u32, network.twin(arc, head) as u32)));
        }
        // The tokens to spare stay in `?` cells: first in those that hold one already.
        let mut spare: i32 = order.iter().map(|&(node, _)| excess[node as usize]).sum();
        for held in [true, false].into_iter().filter(|_| !demand.room.is_empty()) {
            for node in order
                .iter()
                .rev()
                .map(|&(node, _)| node as usize)
                .filter(|&node| full[node] == held)
            {
                let kept = demand.room[node].min(spare);
                (excess[node], spare) = (excess[node] - kept, spare - kept);
            }
        }
        for &(node, arc) in order.iter().skip(1).rev() {
            let (arc, tokens) = (arc as usize, excess[node as usize]);
            let parent = network.head(node as usize, arc);
            (flow[arc], flow[network.twin(arc, parent)]) = (tokens, -tokens);
            excess[parent] += tokens;
            swaps += u64::from(tokens.unsigned_abs());
        }
    }
    (FlowPlan { network, flow, full }, swaps)
}
