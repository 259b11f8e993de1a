//! A search for a first plan, where heading for the goal only leads into a corner. It proves nothing.
//!
//! States are filed by how much of the goal they meet and by how freely they can move. The files take
//! turns, and each gives up the state that looks nearest the goal (after Shoham and Schaeffer's FESS).
//! So a state that has made room is tried though it has lost ground. Of the states that differ only in
//! where a walker stands within its region, one is enough.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::graph::{Graph, Score, View};
use super::nodes::Nodes;
use crate::math::map_of;
use crate::model::Solution;
use crate::run::{Meter, Stop};
use crate::space::{Edges, Effort, Heuristic, KeyTable};

/// For a state in its file.
const BYTES_AN_ENTRY: usize = 64;
const ENTRY_WORK: usize = 100;

/// How much of the goal is met, and how free the state before was.
type File = [usize; 2];

pub(crate) enum Explored {
    Plan(Solution),
    Unfinished,
    Exhausted,
}

pub(crate) struct Explorer {
    nodes: Nodes,
    regions: KeyTable,
    /// Each state with its guess. None is empty.
    files: BTreeMap<File, BinaryHeap<Reverse<(Score, u32)>>>,
    last: File,
}

impl Explorer {
    pub(crate) fn new(graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let mut nodes = Nodes::new(graph.words());
        let root = nodes.improve(&graph.start(), 0, None, meter)?.map(|it| Reverse((0, it.index)));
        let files = map_of([([0; 2], root.into_iter().collect())]);
        Ok(Self { nodes, regions: KeyTable::new(graph.words()), files, last: [0; 2] })
    }

    /// Goes on for about so much work.
    pub(crate) fn advance(
        &mut self,
        graph: &Graph<'_>,
        heuristic: &dyn Heuristic,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Explored, Stop> {
        let (until, words) = (meter.spent().saturating_add(work), graph.words());
        let (view, edges, region) = (&mut View::default(), &mut Edges::default(), &mut Vec::new());
        while meter.spent() < until {
            let Some(parent) = self.pop() else { return Ok(Explored::Exhausted) };
            let key = self.nodes.keys.key(parent);
            if graph.is_goal(key, view) {
                return graph.plan(&self.nodes.way_to(parent), meter).map(Explored::Plan);
            }
            key.clone_into(region);
            let room = graph.gather_region(region, view, meter)?;
            if room.is_some() {
                meter.take(KeyTable::bytes_a_key(words))?;
                if !self.regions.intern(region).ok_or(Stop::Memory)?.1 {
                    continue;
                }
            }
            edges.clear();
            graph.expand(key, view, edges, meter)?;
            let freedom = room.unwrap_or(edges.list.len());
            for (_, next) in edges.iter(words) {
                if let Some(entry) = self.nodes.improve(next, 0, Some(parent), meter)?
                    && let Some(rest) = graph.rest(heuristic, (next, Effort::Guess), view, meter)?
                {
                    meter.take(BYTES_AN_ENTRY)?;
                    meter.work(ENTRY_WORK)?;
                    let file = self.files.entry([graph.goal_met(next, view), freedom]).or_default();
                    file.push(Reverse((rest, entry.index)));
                }
            }
        }
        Ok(Explored::Unfinished)
    }

    fn pop(&mut self) -> Option<u32> {
        let later = self.files.range([self.last[0], self.last[1] + 1]..);
        self.last = *later.chain(&self.files).next()?.0;
        let file = self.files.get_mut(&self.last)?;
        let Reverse((_, index)) = file.pop()?;
        if file.is_empty() {
            self.files.remove(&self.last);
        }
        Some(index)
    }
}
