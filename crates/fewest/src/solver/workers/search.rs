//! The search that takes any lock: A* if the bounds are sharp, and otherwise a search from both ends.

use super::compiled::Compiled;
use super::context::Context;
use super::ida;
use super::routes;
use crate::engine::search::astar::AStar;
use crate::engine::search::bidirectional::{self, BothEnds};
use crate::engine::search::{View, ida_star};
use crate::engine::{Turn, Worker};
use crate::model::{Direction, Feature, Lock, Pattern, Proved};
use crate::run::{Meter, Stop};
use crate::space::stepper::Stacks;
use crate::space::{Effort, Heuristic, counts};

/// With so many distinct tokens that swap, A* can seldom store every state, and routing's search stores none.
const ROUTED_TOKENS: std::ops::RangeInclusive<usize> = 10..=128;
/// A* is tried on them all the same, until it has so many states.
const STATES_BEFORE_ROUTING: usize = 1 << 13;
/// IDA* begins anew in each turn, with so many times the work.
const DEEPENING_GROWTH: u64 = 4;

/// Plain search does without operators, of which amounts and `set` have one for each case.
pub(in crate::solver) fn needs(lock: &Lock) -> Result<(), &'static str> {
    (lock.has_few_operators() || Stacks::suits(lock))
        .then_some(())
        .ok_or("its moves have too many cases")
}

enum Stage {
    New,
    Forward(Box<AStar>),
    BothEnds(Box<BothEnds>),
    /// The memory has run out, and only a deadline will end this. It holds the work of its last turn.
    Deepening(u64),
}

pub(in crate::solver) struct Search<'a, 'lock> {
    context: &'a Context<'lock>,
    stage: Stage,
    may_route: bool,
    /// The bytes of the states that it has stored.
    bytes: usize,
}

impl<'a, 'lock> Search<'a, 'lock> {
    pub(in crate::solver) fn new(context: &'a Context<'lock>) -> Self {
        Self { context, stage: Stage::New, may_route: false, bytes: 0 }
    }

    fn begin(
        &mut self,
        compiled: &Compiled<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let (lock, Compiled { graph, bounds, .. }) = (self.context.lock, compiled);
        let at_start = bounds.estimate(
            graph.state(&graph.start(), &mut View::default()),
            Effort::Quick,
            meter,
        )?;
        meter.prove(at_start.unwrap_or_default().cost);
        let has_dead_ends =
            lock.features.has_any(&[Feature::EndStops, Feature::Forbidden, Feature::Allowed]);
        if (has_dead_ends || graph.task().is_some()) && graph.is_jammed() {
            return Ok(Some(lock.exhausted(Direction::Forward, 1)));
        }
        self.may_route = ROUTED_TOKENS.contains(&lock.cells())
            && routes::ENGINE.fits(lock).is_ok()
            && matches!(&lock.query.goals[..], [Pattern::Cells(goal)] if counts::homes(lock, goal).is_some());
        self.stage =
            match graph.task().is_none().then(|| bidirectional::goal_states(lock)).flatten() {
                Some(ends) if !bounds.is_sharp() => {
                    Stage::BothEnds(BothEnds::new(graph, &ends, meter)?.into())
                }
                Some(ends)
                    if has_dead_ends
                        && let Some(states) = bidirectional::walled_in(graph, &ends, meter)? =>
                {
                    return Ok(Some(lock.exhausted(Direction::Backward, states)));
                }
                _ => Stage::Forward(AStar::new(graph, meter)?.into()),
            };
        Ok(None)
    }

    fn go_on(
        &mut self,
        compiled: &mut Compiled<'_>,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        match &mut self.stage {
            Stage::New => match self.begin(compiled, meter)? {
                None => self.go_on(compiled, work, meter),
                proved => Ok(proved),
            },
            Stage::Forward(search) if self.may_route => loop {
                match compiled.advance(search, Meter::PAUSE as u64, meter)? {
                    None if search.stored() > STATES_BEFORE_ROUTING => return Err(Stop::Memory),
                    None => {}
                    proved => return Ok(proved),
                }
            },
            Stage::Forward(search) => compiled.advance(search, work, meter),
            Stage::BothEnds(search) => {
                search.advance(&compiled.graph, &compiled.bounds, work, meter)
            }
            Stage::Deepening(allowance) => {
                *allowance = work.max(allowance.saturating_mul(DEEPENING_GROWTH));
                let deepen = |meter: &mut Meter<'_>| {
                    ida_star::search(&compiled.graph, &compiled.bounds, meter)?.ok_or(Stop::Memory)
                };
                meter.allowing(*allowance, deepen)
            }
        }
    }
}

impl Worker for Search<'_, '_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let lock = self.context.lock;
        self.context.with_compiled(meter, |compiled, meter| {
            let of_others = meter.bytes.saturating_sub(self.bytes + compiled.bytes);
            let ended = self.go_on(compiled, work, meter);
            self.bytes = meter.bytes.saturating_sub(of_others + compiled.bytes);
            let has_stored = !matches!(self.stage, Stage::Deepening(_));
            let may_deepen =
                meter.budget.deadline.is_some() && !meter.budget.quick && !ida::is_rival(lock);
            match ended {
                Err(Stop::Memory) if has_stored && (self.may_route || may_deepen) => {
                    self.stage = Stage::Deepening(0);
                    meter.give_back(std::mem::take(&mut self.bytes) as u64);
                    match self.may_route {
                        true => (routes::ENGINE.solve)(lock, meter).map(Turn::Proved),
                        false => Ok(Turn::Paused),
                    }
                }
                ended => Ok(ended?.map_or(Turn::Paused, Turn::Proved)),
            }
        })
    }
}
