//! [`Deepening`] as a worker, with the tables of earlier starts.

use super::context::Context;
use super::deepening::Deepening;
pub(in crate::solver) use super::deepening::TAKES;
use super::shared::Tables;
use crate::engine::{self, Turn, Worker, require};
use crate::heuristic::Bounds;
use crate::model::{Feature, Features, Lock};
use crate::run::{Meter, Stop};
use crate::space::group::MOST_POINTS;

/// What a step counts for if it has counted nothing itself.
const LEAST_STEP: usize = 1 << 10;

pub(in crate::solver) fn needs(lock: &Lock) -> Result<(), &'static str> {
    let turns_beside_blank = lock.features.has(Feature::BlankSwap) && lock.features.has_turns();
    require(!turns_beside_blank, "it takes a blank only if no cell turns")?;
    require(lock.cells() <= MOST_POINTS, "it takes at most 1,024 cells")
}

/// Where moves only turn cells, the search has sharper bounds than any table.
pub(in crate::solver) fn is_rival(lock: &Lock) -> bool {
    !lock.features.within(Features::TURNING) && engine::fits(lock, TAKES, needs).is_ok()
}

pub(in crate::solver) struct Ida<'a, 'lock> {
    context: &'a Context<'lock>,
    /// With no A* beside it, it reads that search's bounds too.
    is_alone: bool,
    begun: Option<(Tables, Deepening<'lock>)>,
}

impl<'a, 'lock> Ida<'a, 'lock> {
    /// The start is not forbidden.
    pub(in crate::solver) fn new(context: &'a Context<'lock>) -> Self {
        Self { context, is_alone: false, begun: None }
    }

    pub(in crate::solver) fn alone(context: &'a Context<'lock>) -> Self {
        Self { is_alone: true, ..Self::new(context) }
    }

    fn begin(&self, meter: &mut Meter<'_>) -> Result<(Tables, Deepening<'lock>), Stop> {
        let lock = self.context.lock;
        let tables = match self.context.tables.take() {
            Some(mut tables) => {
                meter.take(tables.databases.bytes)?;
                tables.searched.begin_start(self.context.to_come);
                tables
            }
            None => Tables::new(lock, self.context.to_come, meter)?,
        };
        let bounds = self.is_alone.then(|| Bounds::new(lock, None, meter)).transpose()?;
        let deepening = Deepening::new(lock, &tables, bounds.and_then(Result::ok));
        Ok((tables, deepening))
    }

    fn steps(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let until = meter.spent().saturating_add(work);
        let (tables, deepening) = match &mut self.begun {
            Some(begun) => begun,
            None => self.begun.insert(self.begin(meter)?),
        };
        loop {
            if let Some(proved) = deepening.step(tables, meter)? {
                return Ok(Turn::Proved(proved));
            }
            meter.prove(deepening.bound(tables));
            let has_come_far = meter.spent() + LEAST_STEP as u64 >= until;
            meter.work(LEAST_STEP)?;
            // Against a deadline, a step may take time whose work is told only later.
            if has_come_far || meter.budget.deadline.is_some() {
                return Ok(Turn::Paused);
            }
        }
    }
}

impl Worker for Ida<'_, '_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let turn = self.steps(work, meter);
        self.begun.take_if(|_| turn.as_ref().is_err_and(|stop| !stop.is_interruption()));
        turn
    }

    fn finish(self: Box<Self>) {
        if let Some((tables, _)) = self.begun {
            self.context.tables.set(Some(tables));
        }
    }
}
