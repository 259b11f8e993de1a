//! A lock's graph and its bounds, made once for all the searches of a solve.

use crate::engine::search::astar::AStar;
use crate::engine::search::{Graph, View};
use crate::heuristic::Bounds;
use crate::model::{Lock, Obstacle, Proved};
use crate::run::{Meter, Stop};
use crate::solver::invariants;

/// New tables are tried on so many of a search's states.
const SAMPLES: usize = 256;

pub(in crate::solver) struct Compiled<'a> {
    pub(in crate::solver) graph: Graph<'a>,
    pub(in crate::solver) bounds: Bounds<'a>,
    pub(in crate::solver) bytes: usize,
    /// How often the bounds have been refined, from 1, and the work of searching since the last try.
    refinement: u16,
    searched: u64,
}

impl<'a> Compiled<'a> {
    pub(super) fn new(
        lock: &'a Lock,
        meter: &mut Meter<'_>,
    ) -> Result<Result<Self, Obstacle>, Stop> {
        let before = meter.bytes;
        // The graph comes first, since it counts its work.
        let graph = Graph::new(lock, meter)?;
        if let Some(obstacle) = invariants::obstacle(lock) {
            return Ok(Err(obstacle));
        }
        let bounds = Bounds::new(lock, graph.task(), meter)?;
        let bytes = meter.bytes - before;
        Ok(bounds.map(|bounds| Self { graph, bounds, bytes, refinement: 1, searched: 0 }))
    }

    /// Goes on with a search for about so much work, and enlarges the tables when that has become worth it.
    pub(in crate::solver) fn advance(
        &mut self,
        search: &mut AStar,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let until = meter.spent().saturating_add(work);
        loop {
            let due = self.bounds.next_growth().unwrap_or(u64::MAX);
            let before = meter.spent();
            if self.searched < due {
                let work = (due - self.searched).min(until.saturating_sub(before));
                let proved =
                    search.advance(&self.graph, (&self.bounds, self.refinement), work, meter)?;
                self.searched += meter.spent() - before;
                if proved.is_some() {
                    return Ok(proved);
                }
            } else {
                self.grow(search, meter)?;
            }
            if meter.spent() >= until {
                return Ok(None);
            }
        }
    }

    fn grow(&mut self, search: &AStar, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (view, before) = (&mut View::default(), meter.bytes);
        let samples = search.samples(SAMPLES).map(|key| self.graph.state(key, view).tokens.into());
        self.refinement += u16::from(self.bounds.grow(&Vec::from_iter(samples), meter)?);
        self.bytes = self.bytes + meter.bytes - before;
        self.searched = 0;
        Ok(())
    }
}
