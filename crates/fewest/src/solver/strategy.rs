//! What runs, as a table. The [loop](super::schedule) gives each worker its share of the budget.

use std::convert::Infallible;

use super::planners::{best_first, easier::Easier};
use super::row::{Row, Share, boxed};
use super::schedule::{Pace, Schedule};
use super::workers::context::Context;
use super::workers::group::GroupTest;
use super::workers::halves::{self, FromBothEnds};
use super::workers::ida::{self, Ida};
use super::workers::routes;
use super::workers::search::{self, Search};
use super::workers::shared::Shared;
use super::workers::whole::{self, Look};
use super::workers::whole_space::{Blind, Sweep};
use super::{invariants, restating};
use crate::engine::flips::{self, FlipPlanner};
use crate::engine::search::{Graph, bidirectional};
use crate::engine::tiles::{self, TilePlanner};
use crate::engine::{self, algebra, dense_astar, dial, flow, group, plain, require, sweep};
use crate::heuristic::FAST_ENGINES;
use crate::limits::IS_PAGE;
use crate::model::{Feature, Features, Lock, Objective, Obstacle, Proved, Reason, Report, Status};
use crate::run::{Budget, Meter, Stop};

type Team = &'static [&'static [Row]];

/// An engine, and the workers beside it.
pub(crate) struct Lead {
    pub(crate) engine: Row,
    /// `None` if it leads only when it is forced.
    pub(super) chosen: Option<Team>,
    pub(super) forced: Team,
}

/// The first that fits a lock leads.
pub(super) static ENGINES: [Lead; 10] = [
    Lead::whole(&dial::ENGINE, Share::Restarted, &[&[BLOCKS]]),
    Lead::whole(&flow::ENGINE, Share::All, &[]),
    Lead::whole(&routes::ENGINE, Share::All, &[&[QUICK_ROUTES]]),
    Lead::whole(&algebra::ENGINE, Share::Restarted, &[&[DECODER]]),
    Lead::whole(&whole::COUNTERS, Share::Restarted, &[]),
    Lead::whole(&dense_astar::ENGINE, Share::All, &[]),
    Lead { engine: SEARCH, chosen: Some(&[BESIDE_SEARCH, PLANNERS]), forced: &[PLANNERS] },
    Lead { engine: IDA, chosen: None, forced: &[&[INVARIANTS, GROUP], PLANNERS] },
    Lead { engine: Row::whole(&sweep::ENGINE, Share::All), chosen: None, forced: &[] },
    Lead { engine: Row::whole(&plain::ENGINE, Share::All), chosen: Some(&[]), forced: &[] },
];

const BESIDE_WHOLE: &[Row] = &[BLIND, SWEEP, Row { share: Share::Reserve, ..SEARCH }];

const BESIDE_SEARCH: &[Row] =
    &[RELAXED, BLIND.needing(has_poor_bounds), SWEEP, GROUP.needing(carries), RIVAL_IDA, HALVES];

/// In order of preference.
const PLANNERS: &[Row] =
    &[BLOCKS, QUICK_ROUTES, DECODER, FLIPS, MANY_TILES, CHAIN, EASIER, BEST_FIRST, FEW_TILES];
/// Those that know a kind of lock, and have a plan for it at once.
const SPECIAL_PLANNERS: [Row; 6] = [BLOCKS, QUICK_ROUTES, DECODER, FLIPS, MANY_TILES, CHAIN];

const ANY_MOVE: &[Feature] = Features::OPERATORS;

const SEARCH: Row =
    Row::new("search", Features::SEARCHED, Share::Steady, |it| boxed(Search::new(it)))
        .needing(search::needs);
const IDA: Row = Row::new(engine::ida::NAME, ida::TAKES, Share::Steady, |it| boxed(Ida::alone(it)))
    .needing(ida::needs);
const RIVAL_IDA: Row =
    Row::new(engine::ida::NAME, ida::TAKES, Share::Rival, |it| boxed(Ida::new(it)))
        .needing(|lock| require(ida::is_rival(lock), "no rival"));
const HALVES: Row =
    Row::new("halves", Features::SEARCHED, Share::Rival, |it| boxed(FromBothEnds::new(it)))
        .needing(halves::needs);

const INVARIANTS: Row = Row::new("invariants", ANY_MOVE, Share::Opening, |it| {
    boxed(Look(|_: &mut Meter<'_>| Ok(invariants::obstacle(it.lock).map(Proved::Impossible))))
});
const RELAXED: Row =
    Row::new("relaxed", ANY_MOVE, Share::Opening, |it| boxed(whole::relaxed(it.lock)?));
const BLIND: Row = Row::new("blind", ANY_MOVE, Share::Gamble, |it| boxed(Blind(it.lock)));
const GROUP: Row = Row::new("group", ANY_MOVE, Share::Gamble, |it| boxed(GroupTest(it.lock)));
const SWEEP: Row =
    Row::new("timely sweep", sweep::ENGINE.takes, Share::Certain, |it| boxed(Sweep::new(it)));

const BLOCKS: Row =
    Row::new("blocks", dial::ENGINE.takes, Share::Planner, |it| boxed(dial::blocks::new(it.lock)?));
const QUICK_ROUTES: Row = Row::new("routes", routes::ENGINE.takes, Share::Planner, |it| {
    boxed(routes::quick_plan(it.lock)?)
});
const DECODER: Row = Row::new("decoder", algebra::ENGINE.takes, Share::Planner, |it| {
    boxed(algebra::planner::new(it.lock)?)
});
const FLIPS: Row =
    Row::new("flips", flips::TAKES, Share::Planner, |it| boxed(FlipPlanner::new(it.lock)?));
const TILES: Row =
    Row::new("tiles", tiles::TAKES, Share::Planner, |it| boxed(TilePlanner::new(it.lock)?));
const MANY_TILES: Row = TILES.needing(|lock| require(!has_few_tiles(lock), "the board is small"));
const FEW_TILES: Row = TILES.needing(|lock| require(has_few_tiles(lock), "the board is large"));
const CHAIN: Row =
    Row::new("chain", group::TAKES, Share::Planner, |it| boxed(group::new(it.lock)?));
const EASIER: Row = Row::new("easier", ANY_MOVE, Share::Planner, |it| {
    let quickly = |lock: &Lock, budget: &Budget| solve(lock, budget, Choices::default());
    boxed(Easier::new(it.lock, has_quick_plan, quickly)?)
})
.needing(search::needs);
const BEST_FIRST: Row =
    Row::new("best first", Features::SEARCHED, Share::Planner, |it| boxed(best_first::new(it)))
        .needing(search::needs);

impl Lead {
    /// Forced, it keeps only its own planners.
    const fn whole(engine: &engine::Engine, share: Share, forced: Team) -> Self {
        Self { engine: Row::whole(engine, share), chosen: Some(&[BESIDE_WHOLE, PLANNERS]), forced }
    }
}

/// Weighted A* then has a far shorter plan, and soon.
fn has_few_tiles(lock: &Lock) -> bool {
    const MOST_CELLS: usize = 25;
    lock.open_cells().nth(MOST_CELLS).is_none()
}

fn carries(lock: &Lock) -> Result<(), &'static str> {
    require(!lock.features.within(Features::TURNING), "its moves only turn")
}

/// The search is slow for each state if it asks another engine about it. And where moves have conditions
/// it goes only forward, though its tables may see little.
fn has_poor_bounds(lock: &Lock) -> Result<(), &'static str> {
    let is_dial = lock.features.within(&[dial::ENGINE.takes, &[Feature::Forbidden]].concat());
    let has_two_ends = Graph::suits_task(lock)
        && halves::needs(lock).is_err()
        && bidirectional::goal_states(lock).is_some();
    require(
        is_dial || lock.features.within(Features::TURNING) || has_two_ends,
        "the search is as quick",
    )
}

fn has_quick_plan(lock: &Lock) -> bool {
    let plans = |row: &Row| row.fits(lock).is_ok() && row.worker(&Context::new(lock)).is_some();
    has_fast_engine(lock) || SPECIAL_PLANNERS.iter().any(plans)
}

fn has_fast_engine(lock: &Lock) -> bool {
    FAST_ENGINES.iter().any(|engine| engine.fits(lock).is_ok())
}

#[derive(Clone, Copy, Default)]
pub(super) struct Choices<'a> {
    pub(super) forced: Option<&'static Lead>,
    pub(super) max_cost: Option<u128>,
    /// The work ends with the first plan of this cost or less.
    pub(super) good_enough: Option<u128>,
    pub(super) shared: Option<&'a Shared>,
    /// The caller has no use for a plan without a proof.
    pub(super) needs_proof: bool,
    pub(super) pace: Pace,
}

pub(crate) fn best_for(lock: &Lock) -> Option<&'static Lead> {
    ENGINES.iter().find(|lead| lead.chosen.is_some() && lead.engine.fits(lock).is_ok())
}

/// For a caller that has no use for a plan without a proof.
pub(crate) fn prove(lock: &Lock, budget: &Budget) -> Report {
    let prove =
        |lock: &Lock, budget: &Budget| Ok::<_, Infallible>(prove_sharing(lock, budget, None));
    let Ok(report) = restating::solve(lock, budget, (None, None), prove);
    report
}

pub(crate) fn prove_sharing(lock: &Lock, budget: &Budget, shared: Option<&Shared>) -> Report {
    let patient = budget.quick.then(|| Budget { quick: false, ..budget.clone() });
    let choices = Choices { shared, needs_proof: true, ..Choices::default() };
    solve(lock, patient.as_ref().unwrap_or(budget), choices)
}

/// What [`solve`] would come to, if a fast engine has that in its first turn.
pub(super) fn at_once(lock: &Lock, budget: &Budget) -> Option<Report> {
    /// Beyond these, the first turn itself may be long.
    const MOST_GOAL_CELLS: usize = 1 << 10;
    const MOST_ARCS: usize = 1 << 12;
    let is_small =
        lock.cells() * lock.query.goals.len() <= MOST_GOAL_CELLS && lock.layout.arcs() <= MOST_ARCS;
    let choices = Choices { needs_proof: true, pace: Pace::FirstTurnOnly, ..Choices::default() };
    (is_small && has_fast_engine(lock))
        .then(|| solve(lock, budget, choices))
        .filter(|report| matches!(report.status(), Status::Solved | Status::Impossible))
}

/// Runs work of the caller's own.
pub(crate) fn run(
    lock: &Lock,
    budget: &Budget,
    solve: impl FnOnce(&Lock, &mut Meter<'_>) -> Result<Proved, Stop>,
) -> Report {
    let mut meter = Meter::new(budget, lock.least_cost());
    report(solve(lock, &mut meter), meter)
}

/// No other engine counts rounds, so this one has the whole budget.
pub(super) fn fewest_rounds(lock: &Lock, budget: &Budget) -> Report {
    let mut meter = Meter::new(budget, (!lock.query.is_goal(&lock.query.start)).into());
    let ended = engine::routing::rounds::solve(lock, &mut meter);
    let lower_bound = meter.lower_bound;
    Report { lower_bound, ..report(ended, meter) }
}

fn report(ended: Result<Proved, Stop>, meter: Meter<'_>) -> Report {
    let reason = match ended {
        Ok(proved) => return proved.into(),
        Err(stop) => (!meter.is_settled()).then_some(Reason::Stopped(stop)),
    };
    Report { best: meter.best, lower_bound: meter.lower_bound, reason }
}

pub(super) fn solve(lock: &Lock, budget: &Budget, choices: Choices<'_>) -> Report {
    let (mut meter, max_cost) =
        (Meter::new(budget, lock.least_cost()), choices.max_cost.unwrap_or(u128::MAX));
    (meter.max_cost, meter.good_enough) = (max_cost, choices.good_enough);
    (meter.covers_every_goal, meter.wants_plans) = (true, !choices.needs_proof);
    // No best plan repeats a swap at once, so with swaps alone steps and cost go together.
    meter.objective =
        if lock.features.within(Features::SWAPPING) { Objective::Cost } else { lock.objective() };
    let ended = match choices.shared.filter(|_| !IS_PAGE) {
        Some(shared) => work_sharing(lock, shared, choices, &mut meter),
        None => work(&Context::new(lock), choices, &mut false, &mut meter),
    };
    match report(ended, meter) {
        Report { lower_bound, .. } if lower_bound > max_cost => Report {
            best: None,
            lower_bound,
            reason: Some(Reason::Impossible(Obstacle::MaxCost(max_cost))),
        },
        report => report,
    }
}

fn work(
    context: &Context<'_>,
    choices: Choices<'_>,
    has_rival_won: &mut bool,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    let lead = choices.forced.or_else(|| best_for(context.lock)).ok_or(Stop::NoEngine)?;
    let team = lead.chosen.filter(|_| choices.forced.is_none()).unwrap_or(lead.forced);
    Schedule::new(context, choices.pace, has_rival_won).run(&lead.engine, team, meter)
}

/// With the tables that earlier starts have left.
fn work_sharing(
    lock: &Lock,
    shared: &Shared,
    choices: Choices<'_>,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    /// About the work of a solve that is not counted.
    const SETTING_UP: u64 = 1 << 15;
    let mut kept = shared.take(lock);
    let (earlier_work, to_come) = (kept.worked, kept.to_come);
    let context = Context { is_shared: true, earlier_work, to_come, ..Context::new(lock) };
    context.tables.set(kept.tables.take());
    let ended = match &kept.distances {
        Some((table, _)) if table.cost(&lock.query.start).is_some() => {
            Ok(sweep::look_up(lock, table))
        }
        swept => meter
            .take(swept.as_ref().map_or(0, |&(_, bytes)| bytes))
            .and_then(|()| work(&context, choices, &mut kept.has_rival_won, meter)),
    };
    kept.tables = context.tables.take();
    kept.distances = context.distances.take().or(kept.distances);
    kept.worked += meter.spent() + SETTING_UP;
    shared.put(kept);
    ended
}
