//! What runs, and in what order. The [race](super::race) gives each its share of the budget.

use std::cell::RefCell;
use std::convert::Infallible;

use super::planners::{best_first, colours, easier::Easier};
use super::race::{FIRST_BREAK, Race, Rivals};
use super::rivals::deepening;
use super::rivals::shared::Shared;
use super::{invariants, restating};
use crate::engine::search::{Effort, Graph, Heuristic, astar, bidirectional, ida_star};
use crate::engine::{
    Approximation, Engine, Planner, algebra, counters, dense_astar, dial, flow, group, ida, plain,
    sweep,
};
use crate::heuristic::{self, FAST_ENGINES, fast_work};
use crate::model::{
    Direction, Feature, Features, Lock, Objective, Obstacle, Pattern, Proved, Reason, Report,
    Solution,
};
use crate::run::{Budget, Meter, Stop};
use crate::space::counts;
use crate::space::group::MOST_POINTS;
use crate::verify::{Verdict, verify};

/// Those that know a kind of lock, in order of preference.
const APPROXIMATIONS: [&Approximation; 4] = [
    &dial::blocks::APPROXIMATION,
    &colours::APPROXIMATION,
    &algebra::planner::APPROXIMATION,
    &group::APPROXIMATION,
];

/// In order of preference.
pub(super) const ENGINES: [&Engine; 10] = [
    &dial::ENGINE,
    &flow::ENGINE,
    &colours::ENGINE,
    &algebra::ENGINE,
    &COUNTERS,
    &dense_astar::ENGINE,
    &SEARCH,
    &IDA,
    &sweep::ENGINE,
    &plain::ENGINE,
];

const SEARCH: Engine =
    Engine { name: "search", takes: Features::OPERATORS, needs: has_few_cases, solve: search };

/// Plain search does without operators, of which amounts and `set` have one for each case.
fn has_few_cases(lock: &Lock) -> Result<(), &'static str> {
    lock.has_few_operators().then_some(()).ok_or("its moves have too many cases")
}

/// A sum that no move changes is found at once, where branch and bound could take long.
const COUNTERS: Engine = Engine {
    solve: |lock, meter| match heuristic::of(lock, meter)? {
        Ok(_) => (counters::ENGINE.solve)(lock, meter),
        Err(obstacle) => Ok(Proved::Impossible(obstacle)),
    },
    ..counters::ENGINE
};

/// It is a rival, so forcing it leaves the whole race to it.
const IDA: Engine = Engine {
    name: ida::NAME,
    takes: deepening::TAKES,
    needs: |lock| match lock.features.has(Feature::BlankSwap) && lock.features.has_turns() {
        true => Err("it takes a blank only if no cell turns"),
        false => (lock.cells() <= MOST_POINTS).then_some(()).ok_or("it takes at most 1,024 cells"),
    },
    solve: |lock, _| invariants::obstacle(lock).map(Proved::Impossible).ok_or(Stop::Memory),
};

#[derive(Clone, Copy, Default)]
pub(super) struct Choices<'a> {
    pub(super) forced: Option<&'a Engine>,
    pub(super) max_cost: Option<u128>,
    /// The work ends with the first plan of this cost or less.
    pub(super) good_enough: Option<u128>,
    pub(super) shared: Option<&'a Shared>,
}

pub(crate) fn best_for(lock: &Lock) -> Option<&'static Engine> {
    let is_chosen = |engine: &&Engine| ![IDA.name, sweep::ENGINE.name].contains(&engine.name);
    ENGINES.into_iter().filter(is_chosen).find(|engine| engine.fits(lock).is_ok())
}

/// With the best engine that fits, for a caller that has no use for a plan without a proof.
pub(crate) fn prove(lock: &Lock, budget: &Budget) -> Report {
    let prove =
        |lock: &Lock, budget: &Budget| Ok::<_, Infallible>(prove_sharing(lock, budget, None));
    let Ok(report) = restating::solve(lock, budget, (None, None), prove);
    report
}

pub(crate) fn prove_sharing(lock: &Lock, budget: &Budget, shared: Option<&Shared>) -> Report {
    match best_for(lock) {
        Some(engine) if engine.name != SEARCH.name => {
            run(lock, budget, |lock, meter| or_search(engine, lock, meter))
        }
        _ => solve(lock, budget, Choices { shared, ..Choices::default() }),
    }
}

/// What [`solve`] would come to, if that takes no more than about a millisecond.
pub(super) fn at_once(lock: &Lock, budget: &Budget) -> Option<Report> {
    let is_small = lock.cells() * lock.query.goals.len() <= 1024 && lock.layout.arcs() <= 4096;
    let mut meter = Meter::new(budget, lock.least_cost());
    meter.interlude = Some(&|_| Err(Stop::Quick));
    meter.next_break = 0;
    let engine = FAST_ENGINES.into_iter().find(|engine| is_small && engine.fits(lock).is_ok())?;
    (best_for(lock)?.name == engine.name)
        .then(|| (engine.solve)(lock, &mut meter).ok().map(Report::from))?
}

fn by_default(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let engine = best_for(lock).ok_or(Stop::NoEngine)?;
    if engine.name == SEARCH.name
        && let Some(plan) = relaxed_plan(lock, meter)?
    {
        return Ok(Proved::Best(plan));
    }
    or_search(engine, lock, meter)
}

fn or_search(engine: &Engine, lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    match meter.attempt(|meter| (engine.solve)(lock, meter)) {
        // Too many solutions to weigh, yet the best may be short enough to search for.
        Err(Stop::TooManyCombinations) if engine.name != SEARCH.name => {
            meter.take_break().and_then(|()| search(lock, meter))
        }
        ended => ended,
    }
}

/// A best plan of the lock without its forbidden states, if that comes at once and meets none of them.
fn relaxed_plan(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Solution>, Stop> {
    if lock.forbidden.is_empty() {
        return Ok(None);
    }
    let mut relaxed = lock.relaxed();
    relaxed.query.objective = lock.objective();
    let Some(engine) =
        FAST_ENGINES.into_iter().chain([&COUNTERS]).find(|it| it.fits(&relaxed).is_ok())
    else {
        return Ok(None);
    };
    let (Some(Proved::Best(plan)), _) =
        meter.within(fast_work(lock), |meter| (engine.solve)(&relaxed, meter))?
    else {
        return Ok(None);
    };
    // The verifier makes a long run move by move, and does not look at the clock.
    let is_short = plan.totals.moves <= u128::from(64 * fast_work(lock));
    let is_legal = is_short && matches!(verify(lock, plan.plan()), Ok(Verdict::Valid(_)));
    Ok(is_legal.then_some(Solution { certificate: None, ..plan }))
}

pub(crate) fn run(
    lock: &Lock,
    budget: &Budget,
    solve: impl FnOnce(&Lock, &mut Meter<'_>) -> Result<Proved, Stop>,
) -> Report {
    let mut meter = Meter::new(budget, lock.least_cost());
    report(solve(lock, &mut meter), meter)
}

fn report(ended: Result<Proved, Stop>, meter: Meter<'_>) -> Report {
    let reason = match ended {
        Ok(proved) => return proved.into(),
        Err(stop) => (!meter.is_settled()).then_some(Reason::Stopped(stop)),
    };
    Report { best: meter.best, lower_bound: meter.lower_bound, reason }
}

/// An engine works toward the proof, and in its breaks rivals do, and planners look for good plans.
pub(super) fn solve(
    lock: &Lock,
    budget: &Budget,
    Choices { forced, max_cost, good_enough, shared }: Choices<'_>,
) -> Report {
    let (kept, max_cost) = (shared.map(|shared| shared.take(lock)), max_cost.unwrap_or(u128::MAX));
    let table = kept.as_ref().and_then(|kept| kept.distances.as_ref()).map(|it| &it.0);
    let known = table
        .filter(|table| table.cost(&lock.query.start).is_some())
        .map(|table| sweep::look_up(lock, table));
    let (has_tables, bytes) =
        kept.as_ref().map_or((false, 0), |kept| (kept.tables.is_some(), kept.bytes()));
    let (rivals, planners) = (|| rivals(lock, forced), || planners(lock, forced));
    let race = RefCell::new(Race::new(lock, budget, &rivals, kept, &planners));
    let interlude = |meter: &mut Meter<'_>| race.borrow_mut().interlude(meter);
    let mut meter = Meter::new(budget, lock.least_cost());
    let is_fast = FAST_ENGINES.iter().any(|engine| lock.features.within(engine.takes));
    meter.next_break = match has_tables {
        true => 0,
        false if is_fast => fast_work(lock),
        false => FIRST_BREAK,
    };
    meter.interlude = Some(&interlude);
    (meter.max_cost, meter.is_whole) = (max_cost, true);
    meter.good_enough = good_enough;
    // No best plan repeats a swap at once, so with swaps alone steps and cost go together.
    meter.objective =
        if lock.features.within(Features::SWAPPING) { Objective::Cost } else { lock.objective() };
    let engine = forced.map_or(by_default as _, |engine| engine.solve);
    let mut ended = known.map_or_else(
        || meter.attempt(|meter| meter.take(bytes).and_then(|()| engine(lock, meter))),
        Ok,
    );
    meter.interlude = None;
    let mut race = race.borrow_mut();
    if let Err(stop) = &mut ended {
        race.finish(stop, &mut meter);
    }
    if let Some(shared) = shared {
        race.kept.worked += meter.worked + Meter::PAUSE as u64 / 2;
        shared.put(std::mem::take(&mut race.kept));
    }
    match report(race.proved.take().map_or(ended, Ok), meter) {
        Report { lower_bound, .. } if lower_bound > max_cost => Report {
            best: None,
            lower_bound,
            reason: Some(Reason::Impossible(Obstacle::MaxCost(max_cost))),
        },
        report => report,
    }
}

fn rivals(lock: &Lock, forced: Option<&Engine>) -> Rivals {
    if let Some(engine) = forced {
        let is_ida = engine.name == IDA.name;
        return Rivals { group: is_ida, deepening: is_ida, ..Rivals::default() };
    } else if has_few_cases(lock).is_err() {
        return Rivals::default();
    }
    let is_searched = best_for(lock).is_some_and(|engine| engine.name == SEARCH.name);
    let carries = is_searched && !lock.features.within(Features::TURNING);
    Rivals {
        group: carries,
        sweep: true,
        // The search is slow for each state if it asks another engine about it.
        blind: !carries
            || lock.features.within(&[dial::ENGINE.takes, &[Feature::Forbidden]].concat()),
        deepening: carries && IDA.fits(lock).is_ok(),
    }
}

/// In order of preference. A forced engine has only its own.
fn planners<'a>(lock: &'a Lock, forced: Option<&Engine>) -> Vec<Box<dyn Planner + 'a>> {
    let is_wanted = |name| forced.is_none_or(|it| [name, SEARCH.name, IDA.name].contains(&it.name));
    let new = |kind: &Approximation| {
        (is_wanted(kind.name) && lock.features.within(kind.takes)).then(|| (kind.new)(lock))?
    };
    let mut all: Vec<_> = APPROXIMATIONS.into_iter().filter_map(new).collect();
    if is_wanted(SEARCH.name) && SEARCH.fits(lock).is_ok() {
        let quickly = |lock: &Lock, budget: &Budget| solve(lock, budget, Choices::default());
        all.extend(Easier::new(lock, has_quick_plan, quickly).map(|easier| Box::new(easier) as _));
        all.extend(new(&best_first::APPROXIMATION));
    }
    all
}

fn has_quick_plan(lock: &Lock) -> bool {
    let plans =
        |kind: &Approximation| lock.features.within(kind.takes) && (kind.new)(lock).is_some();
    FAST_ENGINES.iter().any(|engine| engine.fits(lock).is_ok())
        || APPROXIMATIONS.into_iter().any(plans)
}

/// Invariants first. Then A* if the heuristic is sharp, and otherwise a search from both ends. What
/// outgrows the memory goes on to IDA*, if it is sure to end.
fn search(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    // Listing the operators comes first, since it counts its work.
    let graph = Graph::new(lock, meter)?;
    match invariants::obstacle(lock) {
        Some(obstacle) => Ok(Proved::Impossible(obstacle)),
        None => search_graph(lock, &graph, meter),
    }
}

fn search_graph(lock: &Lock, graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let heuristic = &mut match heuristic::of(lock, meter)? {
        Ok(heuristic) => heuristic,
        Err(obstacle) => return Ok(Proved::Impossible(obstacle)),
    };
    let at_start = heuristic.estimate(&lock.query.start, Effort::Quick, meter)?;
    meter.at_start = at_start.unwrap_or_default().cost;
    meter.prove(meter.at_start);
    let has_dead_ends =
        lock.features.has_any(&[Feature::EndStops, Feature::Forbidden, Feature::Allowed]);
    if has_dead_ends && graph.is_jammed() {
        return Ok(lock.exhausted(Direction::Forward, 1));
    }
    let ends = bidirectional::goal_states(lock);
    // Past nine tokens A* can seldom store every state, and routing's search stores none.
    let routes = (10..=128).contains(&lock.cells())
        && colours::ENGINE.fits(lock).is_ok()
        && matches!(&lock.query.goals[..], [Pattern::Cells(goal)] if counts::homes(lock, goal).is_some());
    let stored = meter.attempt(|meter| match &ends {
        Some(ends) if !heuristic.is_sharp() => bidirectional::search(graph, heuristic, ends, meter),
        Some(ends)
            if has_dead_ends
                && let Some(states) = bidirectional::walled_in(graph, ends, meter)? =>
        {
            Ok(lock.exhausted(Direction::Backward, states))
        }
        _ => astar::search(graph, heuristic, if routes { 1 << 13 } else { usize::MAX }, meter),
    });
    match stored {
        Err(Stop::Memory) if routes => (colours::ENGINE.solve)(lock, meter),
        Err(Stop::Memory)
            if meter.budget.deadline.is_some()
                && !meter.budget.quick
                && !rivals(lock, None).deepening =>
        {
            meter.take_break()?;
            ida_star::search(graph, heuristic, meter).ok().flatten().ok_or(Stop::Memory)
        }
        ended => ended,
    }
}
