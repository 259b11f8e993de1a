//! A plan for any lock, by weighted A*: with its bounds multiplied, it heads for the goal and proves
//! nothing. Each plan halves the weight. Ever wider beams get as much work, since they find shorter
//! plans where there are few dead ends. Until there is a plan, so does a search that explores.

use crate::engine::search::astar::AStar;
use crate::engine::search::beam::{self, Ended};
use crate::engine::search::explore::{Explored, Explorer};
use crate::engine::{Turn, Worker};
use crate::model::Proved;
use crate::run::{Meter, Stop};
use crate::solver::workers::compiled::Compiled;
use crate::solver::workers::context::Context;
use crate::space::Heuristic;

/// What the first weight has over 1, in quarters.
const FIRST_EXTRA: u32 = 32;
const FIRST_WIDTH: usize = 16;
/// A beam is lost once its plan would cost so many times the bound.
const MOST_DETOUR: u128 = 8;

pub(in crate::solver) fn new<'a>(context: &'a Context<'_>) -> impl Worker + 'a {
    let weighted = Weighted { extra_quarters: FIRST_EXTRA, search: None, bytes: 0, worked: 0 };
    BestFirst {
        context,
        weighted: Some(weighted),
        beams: Some(Beams { width: FIRST_WIDTH, worked: 0 }),
        exploring: Some(Exploring::default()),
        has_lacked_memory: false,
    }
}

/// Each of the three is dropped when it has no more to try.
struct BestFirst<'a, 'lock> {
    context: &'a Context<'lock>,
    weighted: Option<Weighted>,
    beams: Option<Beams>,
    exploring: Option<Exploring>,
    has_lacked_memory: bool,
}

struct Weighted {
    extra_quarters: u32,
    search: Option<AStar>,
    /// Those of the states that it has stored.
    bytes: usize,
    worked: u64,
}

struct Beams {
    width: usize,
    worked: u64,
}

#[derive(Default)]
struct Exploring {
    search: Option<Explorer>,
    bytes: usize,
    worked: u64,
}

impl Worker for BestFirst<'_, '_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let Self { context, weighted, beams, exploring, has_lacked_memory } = self;
        context.with_compiled(meter, |compiled, meter| {
            // With nothing to weigh, this would only be the engine's search again.
            if compiled.bounds.is_blind() && compiled.graph.task().is_none() {
                return Ok(Turn::Spent);
            }
            let mut unless_failed = |has_more: Result<bool, Stop>| {
                *has_lacked_memory |= has_more == Err(Stop::Memory);
                has_more.or_else(|stop| if stop.is_interruption() { Err(stop) } else { Ok(false) })
            };
            let is_due = |worked| weighted.as_ref().is_none_or(|other| worked < other.worked);
            let is_needless = meter.best.is_some() || compiled.graph.task().is_none();
            if let Some(due) = exploring.as_mut().filter(|it| is_needless || is_due(it.worked)) {
                if is_needless || !unless_failed(due.advance(compiled, work, meter))? {
                    meter.give_back(due.bytes as u64);
                    *exploring = None;
                }
            } else if let Some(due) = beams.as_mut().filter(|it| is_due(it.worked)) {
                let ended = due.advance(compiled, meter);
                // A beam does more with the memory.
                match weighted.take_if(|it| ended == Err(Stop::Memory) && it.bytes > 0) {
                    Some(rival) => meter.give_back(rival.bytes as u64),
                    None if !unless_failed(ended)? => *beams = None,
                    None => {}
                }
            } else if let Some(due) = weighted {
                let has_more = unless_failed(due.advance(compiled, work, meter))?;
                weighted.take_if(|_| !has_more);
            }
            match weighted.is_some() || beams.is_some() || exploring.is_some() {
                // It is worth another try if others held that memory.
                false if *has_lacked_memory => Err(Stop::Memory),
                has_more => Ok(Turn::paused_if(has_more)),
            }
        })
    }
}

fn to_beat(meter: &Meter<'_>) -> u128 {
    meter.best.as_ref().map_or(u128::MAX, |best| best.totals.cost)
}

impl Weighted {
    fn advance(
        &mut self,
        compiled: &mut Compiled<'_>,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let (before, of_others) =
            (meter.spent(), meter.bytes.saturating_sub(self.bytes + compiled.bytes));
        let mut go_on = || {
            let search = match &mut self.search {
                Some(search) => search,
                none => none.insert(AStar::weighted(&compiled.graph, self.extra_quarters, meter)?),
            };
            search.to_beat = to_beat(meter);
            compiled.advance(search, work, meter)
        };
        let ended = go_on();
        self.worked += meter.spent() - before;
        self.bytes = meter.bytes.saturating_sub(of_others + compiled.bytes);
        if !matches!(ended, Ok(None)) {
            self.search = None;
            meter.give_back(std::mem::take(&mut self.bytes) as u64);
            self.extra_quarters /= 2;
        }
        if let Some(Proved::Best(plan)) = ended? {
            meter.offer(plan);
        }
        Ok(self.extra_quarters > 0)
    }
}

impl Exploring {
    fn advance(
        &mut self,
        compiled: &Compiled<'_>,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let (before, of_others) = (meter.spent(), meter.bytes - self.bytes);
        let mut go_on = || {
            let search = match &mut self.search {
                Some(search) => search,
                none => none.insert(Explorer::new(&compiled.graph, meter)?),
            };
            search.advance(&compiled.graph, &compiled.bounds, work, meter)
        };
        let ended = go_on();
        (self.worked, self.bytes) = (self.worked + meter.spent() - before, meter.bytes - of_others);
        match ended? {
            Explored::Plan(plan) => meter.offer(plan),
            Explored::Unfinished => return Ok(true),
            Explored::Exhausted => {}
        }
        Ok(false)
    }
}

impl Beams {
    fn advance(&mut self, compiled: &Compiled<'_>, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let (before, far) = (meter.spent(), meter.lower_bound.saturating_mul(MOST_DETOUR));
        let limits = (self.width, to_beat(meter).min(far));
        let (ended, _) =
            meter.apart(|meter| beam::search(&compiled.graph, &compiled.bounds, limits, meter));
        self.worked += meter.spent() - before + Meter::PAUSE as u64;
        let ended = ended?;
        self.width = self.width.saturating_mul(2);
        match ended {
            Ended::Plan(plan) => meter.offer(plan),
            Ended::TooNarrow => {}
            Ended::Exhausted => return Ok(false),
        }
        Ok(self.width < usize::MAX)
    }
}
