//! Flow on a grid whose edges all cost 1. It starts from its own solution at half the resolution.

mod atlas;
mod band;
mod blocks;
mod flood;
mod patch;
mod paths;
mod pseudoflow;
mod refine;
mod rounds;
mod search;
mod shape;
mod survey;

use super::balance;
use super::loads::{Amount, Cargo};
use super::problem::{Flow, Problem, Solved};
use crate::model::Heights;
use crate::run::{Budget, Crew, Pages, Stop};
use atlas::Atlas;
use band::Band;
use pseudoflow::Pseudoflow;
use rounds::Shared;
pub(super) use shape::Grid;

/// Up to this many cells, a warm start costs more than it saves.
const SMALL: usize = 64;

/// The most that solving holds at once.
pub(super) fn bytes<A>(problem: &Problem<'_>, [rows, columns]: [usize; 2]) -> usize {
    let a_cell = 5 + size_of::<A>() * if problem.has_room { 5 } else { 3 };
    let patches = rows.div_ceil(8) * columns.div_ceil(8);
    // The coarser grids add a third, or as much again if the grid is one row.
    a_cell * rows * columns * if rows.min(columns) < 8 { 6 } else { 4 } / 3 + 320 * patches
}

/// Fails with [`Stop::TooManyCombinations`] if the amounts might not fit `A`.
pub(super) fn solve<A: Amount>(
    problem: &Problem<'_>,
    grid: Grid,
    budget: &Budget,
) -> Result<Solved, Stop> {
    let headroom = A::max_value().into() / 8 - problem.volume;
    if headroom < 0 {
        return Err(Stop::TooManyCombinations);
    }
    let mut state = Pseudoflow::<A>::new(&grid, problem.has_room);
    let band = grid.band_rows() * grid.columns;
    let cost = budget.with_crew(grid.cells().div_ceil(band), |crew| {
        crew.map(state.bands(band), |(loads, _)| problem.fill(loads));
        let levels = Levels { crew, budget, headroom };
        levels.solve(&grid, &mut state, 1.0, Some(problem))?;
        let sum =
            |flow: &[A]| flow.iter().map(|&it| u128::from(it.into().unsigned_abs())).sum::<u128>();
        Ok(crew.map(state.flow.as_flattened().chunks(2 * band), sum).into_iter().sum())
    })?;
    let flow = Box::new(GridFlow { grid, flow: state.flow });
    Ok(Solved { flow, moves: cost, cost, heights: Heights::new(state.heights) })
}

struct Levels<'a> {
    crew: Crew,
    budget: &'a Budget,
    /// How much a warm start may leave to move.
    headroom: i64,
}

impl Levels<'_> {
    /// `share` is how far this fills the progress bar. Only the finest grid is the `problem`'s own.
    fn solve<A: Amount>(
        &self,
        grid: &Grid,
        state: &mut Pseudoflow<A>,
        share: f64,
        problem: Option<&Problem<'_>>,
    ) -> Result<(), Stop> {
        if grid.cells() <= SMALL {
            refine::cold_start(grid, state);
        } else {
            let blocks = grid.coarsened();
            let mut coarse = refine::summed((grid, state), &blocks, self.crew);
            self.solve(&blocks, &mut coarse, share / 4.0, None)?;
            if grid.cells() > 1 << 10 {
                self.budget.check_time()?;
            }
            if refine::warm_start((grid, state), (&blocks, &coarse), self.crew) / 4 > self.headroom
            {
                return Err(Stop::TooManyCombinations);
            }
        }
        let (atlas, band) = (Atlas::new(grid), grid.band_rows());
        let count = atlas.places.len();
        let (patches, terrain) =
            (&mut vec![Default::default(); count], &mut vec![Default::default(); count]);
        let in_a_band = band / 8 * atlas.across;
        let bands = patches.chunks_mut(in_a_band).zip(terrain.chunks_mut(in_a_band));
        self.crew.map(
            (0..).step_by(band * grid.columns).zip(bands),
            |(first, (patches, terrain))| {
                survey::edges((grid, &state.heights, &state.flow), first, patches, terrain);
            },
        );
        let (summaries, listed) =
            (&mut vec![Default::default(); count], &mut vec![Default::default(); count]);
        let (loads, flow) = state.parts(Cargo::Tokens);
        let whole =
            Band { atlas: &atlas, first: 0, patches, terrain, summaries, listed, loads, flow };
        let mut rounds = Shared::new(whole, self.crew, self.budget);
        let bound =
            |rounds: &Shared<'_, A>| problem.map_or(0, |it| it.bound(rounds.whole.loads.heights));
        balance::run(&mut rounds, self.budget, share / 4.0..share, bound)
            .inspect_err(|_| _ = problem.map(|it| it.proved.set(bound(&rounds))))
    }
}

struct GridFlow<A> {
    grid: Grid,
    flow: Pages<[A; 2]>,
}

impl<A: Amount> Flow for GridFlow<A> {
    fn each(&self, visit: &mut dyn FnMut(usize, usize, i64)) {
        for (cell, flows) in self.flow.iter().enumerate() {
            for (axis, &amount) in flows.iter().enumerate().filter(|(_, it)| !it.is_zero()) {
                visit(cell, self.grid.beyond(cell, 2 * axis), amount.into());
            }
        }
    }
}
