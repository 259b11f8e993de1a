//! A flow as swaps, made as they are asked for, at constant time each.
//!
//! Follow the flow from a cell that must lose its token to one that must gain one. Flow runs
//! downhill, so this ends. The tokens on that path then each advance to the place of the next, front
//! one first. That swaps each edge of the path once, and changes only its two ends.

use super::network::Network;
use crate::model::Plan;
use crate::model::{Move, Step};

pub(super) struct FlowPlan<N> {
    pub(super) network: N,
    pub(super) flow: Vec<i32>,
    /// Where the tokens start.
    pub(super) full: Vec<bool>,
}

impl<N: Network> Plan for FlowPlan<N> {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        let node = |(node, &full)| {
            let arcs = self.network.arcs_of(node);
            Node {
                arc: arcs.start as u32,
                full,
                change: -self.flow[arcs].iter().sum::<i32>() as i8,
            }
        };
        Box::new(Swaps {
            network: &self.network,
            flow: self.flow.clone(),
            nodes: self.full.iter().enumerate().map(node).collect(),
            next_source: 0,
            path: Vec::new(),
            token: 0,
            target: 0,
            behind: 0,
        })
    }
}

struct Node {
    /// No arc before this one has flow left.
    arc: u32,
    full: bool,
    /// 1 if it has yet to gain a token, -1 if to lose one.
    change: i8,
}

struct Swaps<'a, N> {
    network: &'a N,
    flow: Vec<i32>,
    nodes: Vec<Node>,
    next_source: usize,
    path: Vec<u32>,
    /// Places on the path: of the token that is on its way, where it stops, and where it set out.
    token: usize,
    target: usize,
    behind: usize,
}

impl<N: Network> Swaps<'_, N> {
    fn trace_path(&mut self) -> Option<()> {
        self.next_source +=
            self.nodes[self.next_source..].iter().position(|node| node.change < 0)?;
        let mut cell = self.next_source;
        self.nodes[cell].change = 0;
        self.path.clear();
        self.path.push(cell as u32);
        while self.nodes[cell].change <= 0 {
            let arc = &mut self.nodes[cell].arc;
            while self.flow[*arc as usize] <= 0 {
                *arc += 1;
            }
            self.flow[*arc as usize] -= 1;
            cell = self.network.head(cell, *arc as usize);
            self.path.push(cell as u32);
        }
        self.nodes[cell].change = 0;
        self.behind = self.path.len() - 1;
        Some(())
    }
}

impl<N: Network> Iterator for Swaps<'_, N> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.token == self.target {
            if self.behind == 0 {
                self.trace_path()?;
            }
            self.target = self.behind;
            self.token = self.path[..self.target]
                .iter()
                .rposition(|&cell| self.nodes[cell as usize].full)?;
            self.behind = self.token;
            self.nodes[self.path[self.token] as usize].full = false;
            self.nodes[self.path[self.target] as usize].full = true;
        }
        let (from, to) = (self.path[self.token] as usize, self.path[self.token + 1] as usize);
        self.token += 1;
        Some(Step { action: Move::Swap(from.min(to), from.max(to)), times: 1 })
    }
}
