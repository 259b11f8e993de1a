//! The cost from every state to the goal, kept as the number of its layer: in a matrix for each bit,
//! or beside a list of the states.

use super::bits::{self, Line, Lines};
use super::index::{Outline, StateIndex, spelled_out};
use super::kernel::Kernel;
use super::listed::{Listed, Measure};
use crate::math::Sort;
use crate::model::{Direction, Operator};
use crate::model::{Pattern, Puzzle, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space;

/// Enough for 31 layers; more are taken as they are needed.
const USUAL_PLANES: f64 = 5.0;

/// How far a sweep goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until<'a> {
    End,
    State(&'a [Symbol]),
    /// Every state of this cost or less is found.
    Cost(u128),
}

/// Threads visit a list in so many parts.
const LISTED_PARTS: usize = 64;

pub(crate) struct Distances {
    pub(crate) operators: Vec<Operator>,
    /// Of each layer.
    costs: Vec<u128>,
    layers: Layers,
    pub(crate) states: u64,
}

enum Layers {
    /// Layers are numbered from 1 here. A state in none has the number 0.
    Planes(Box<StateIndex>, Vec<Lines>),
    Listed(Listed),
}

impl Distances {
    /// The space has at most 2 to this many states; or 0, if only listing them can tell.
    pub(crate) fn state_bits(
        puzzle: &Puzzle,
        goals: &[Pattern],
        meter: &Meter<'_>,
    ) -> Result<f64, Stop> {
        if !puzzle.features.within(Outline::TAKES) {
            return Ok(0.0);
        }
        Ok(Outline::new(puzzle, goals, Direction::Backward, &mut Meter::new(meter.budget, 0))?
            .state_bits())
    }

    /// Roughly the nanoseconds that a table takes, if it surely fits.
    pub(crate) fn time(
        puzzle: &Puzzle,
        goals: &[Pattern],
        meter: &mut Meter<'_>,
    ) -> Result<Option<f64>, Stop> {
        if !puzzle.features.within(Outline::TAKES) {
            return Ok(None);
        }
        let outline = Outline::new(puzzle, goals, Direction::Backward, meter)?;
        Ok(outline.time(USUAL_PLANES, meter.spare()))
    }

    /// Like [`Distances::new`], but it tries whatever may fit.
    pub(crate) fn insisting(
        puzzle: &Puzzle,
        goals: &[Pattern],
        until: Until<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        if Self::must_list(puzzle, goals) {
            return Self::list(puzzle, goals, (until, Measure::Cost), meter);
        }
        let outline = Outline::new(puzzle, goals, Direction::Backward, meter)?;
        match outline.index_or_list(USUAL_PLANES, Listed::bytes_a_state(puzzle), meter)? {
            Some(space) => Self::sweep(puzzle, space, Kernel::fastest(), until, meter),
            None => Self::list(puzzle, goals, (until, Measure::Cost), meter),
        }
    }

    fn must_list(puzzle: &Puzzle, goals: &[Pattern]) -> bool {
        goals.is_empty() || !puzzle.features.within(Outline::TAKES)
    }

    pub(crate) fn list(
        puzzle: &Puzzle,
        goals: &[Pattern],
        (until, measure): (Until<'_>, Measure),
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let is_enough = |listed: &Listed, cost| match until {
            Until::End => false,
            Until::State(state) => listed.layer(state).is_some(),
            Until::Cost(most) => cost >= most,
        };
        let goals = spelled_out(puzzle, goals, meter)?;
        let listed = Listed::new(puzzle, (&goals, Direction::Backward, measure), is_enough, meter)?;
        Ok(Self {
            operators: space::operators(puzzle, Direction::Forward, meter)?,
            costs: listed.layers.iter().map(|layer| layer.0).collect(),
            states: listed.layers.iter().map(|layer| layer.1.len() as u64).sum(),
            layers: Layers::Listed(listed),
        })
    }

    /// Sweeps backward from the goals, or soon says that the space looks too large.
    pub(crate) fn new(
        puzzle: &Puzzle,
        goals: &[Pattern],
        until: Until<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        if Self::must_list(puzzle, goals) {
            return Self::list(puzzle, goals, (until, Measure::Cost), meter);
        }
        let space =
            Outline::new(puzzle, goals, Direction::Backward, meter)?.index(USUAL_PLANES, meter)?;
        Self::sweep(puzzle, space, Kernel::fastest(), until, meter)
    }

    pub(super) fn sweep(
        puzzle: &Puzzle,
        space: StateIndex,
        kernel: Kernel,
        until: Until<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let operators = space::operators(puzzle, Direction::Forward, meter)?;
        let (mut costs, mut planes, mut states) = (Vec::new(), Vec::<Lines>::new(), 0);
        let (mut pages, start) =
            (None, if let Until::State(state) = until { space.locate(state) } else { None });
        let mut levels = space.levels(kernel, &mut pages, meter)?;
        while let Some(layer) = levels.next(meter)? {
            costs.push(layer.cost);
            states += layer.states();
            meter.take(32)?;
            if costs.len().is_power_of_two() {
                meter.take(space.matrix.bytes())?;
                planes.push(Lines::zeroed(space.matrix.lines()));
            }
            let mut is_done = matches!(until, Until::Cost(most) if layer.cost >= most);
            for (row, lines) in layer.rows() {
                let set =
                    planes.iter_mut().enumerate().filter(|(bit, _)| costs.len() >> bit & 1 != 0);
                set.for_each(|(_, plane)| bits::or_into(&mut plane[space.matrix.span(row)], lines));
                is_done |= start
                    .is_some_and(|(wanted, column)| row == wanted && bits::is_set(lines, column));
            }
            if is_done {
                break;
            }
        }
        drop(levels);
        Ok(Self { operators, costs, layers: Layers::Planes(space.into(), planes), states })
    }

    /// Each that some state has, rising.
    pub(crate) fn costs(&self) -> &[u128] {
        &self.costs
    }

    /// The highest cost that was found.
    pub(crate) fn depth(&self) -> u128 {
        self.costs.last().copied().unwrap_or(0)
    }

    /// The cost of a cheapest plan from this state, if the sweep found one.
    #[inline]
    pub(crate) fn cost(&self, state: &[Symbol]) -> Option<u128> {
        let (space, planes) = match &self.layers {
            Layers::Planes(space, planes) => (space, planes),
            Layers::Listed(listed) => return Some(self.costs[listed.layer(state)?]),
        };
        let (row, column) = space.locate(state)?;
        let bit = |plane: &Lines| usize::from(bits::is_set(&plane[space.matrix.span(row)], column));
        let number = planes.iter().rev().fold(0, |number, plane| 2 * number + bit(plane));
        Some(self.costs[number.checked_sub(1)?])
    }

    /// The first cheapest plan in move order, a move at a time.
    pub(crate) fn first_moves(&self, state: &[Symbol]) -> Option<impl Iterator<Item = Step>> {
        let (mut cost, mut state) = (self.cost(state)?, state.to_vec());
        Some(std::iter::from_fn(move || {
            let Ok(found) =
                space::descent(&self.operators, (&state, cost), 0, |next| self.known(next));
            let (index, next) = found?;
            (cost, state) = (cost - u128::from(self.operators[index].cost), next);
            Some(self.operators[index].step)
        }))
    }

    /// Whether a state of this cost has a single cheapest plan.
    pub(crate) fn has_one_plan(&self, state: &[Symbol], cost: u128) -> bool {
        space::has_one_plan(&self.operators, (state, cost), |next| self.known(next)) == Ok(true)
    }

    fn known(&self, state: &[Symbol]) -> Result<Option<u128>, std::convert::Infallible> {
        Ok(self.cost(state))
    }

    /// The states lie in so many parts, which threads can visit apart.
    pub(crate) fn parts(&self) -> usize {
        match &self.layers {
            Layers::Planes(space, _) => space.matrix.rows(),
            Layers::Listed(_) => LISTED_PARTS,
        }
    }

    pub(crate) fn visit(&self, part: usize, cost: u128, visit: impl FnMut(&[Symbol])) {
        let Ok(index) = self.costs.binary_search(&cost) else { return };
        let (space, planes) = match &self.layers {
            Layers::Planes(space, planes) => (space, planes),
            Layers::Listed(listed) => {
                let layer = &listed.layers[index].1;
                let part = layer.chunks(layer.len().div_ceil(LISTED_PARTS)).nth(part);
                return listed.visit(part.unwrap_or_default(), visit);
            }
        };
        let mut found = vec![[u64::MAX; 4] as Line; space.matrix.span(part).len()];
        for (bit, plane) in planes.iter().enumerate() {
            let flip = if (index + 1) >> bit & 1 == 0 { u64::MAX } else { 0 };
            let words = found
                .as_flattened_mut()
                .iter_mut()
                .zip(plane[space.matrix.span(part)].as_flattened());
            words.for_each(|(found, word)| *found &= word ^ flip);
        }
        space.visit(part, bits::ones(&found), visit);
    }

    /// Every state at this cost, in rising order.
    pub(crate) fn states_at(&self, cost: u128) -> impl Iterator<Item = Vec<Symbol>> + use<> {
        let mut states = Vec::new();
        (0..self.parts())
            .for_each(|part| self.visit(part, cost, |state| states.push(state.to_vec())));
        states.order();
        states.into_iter()
    }
}
