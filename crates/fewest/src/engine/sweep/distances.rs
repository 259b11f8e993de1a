//! The cost from every state to the goal, kept as the number of its layer, a matrix for each bit.

use super::bits::{self, Line, Lines};
use super::index::{Outline, StateIndex};
use super::kernel::Kernel;
use super::levels::Levels;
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

pub(crate) struct Distances {
    space: StateIndex,
    pub(crate) operators: Vec<Operator>,
    /// Layer n, from 1, has the cost `costs[n - 1]`. A state in none has the number 0.
    costs: Vec<u128>,
    planes: Vec<Lines>,
    pub(super) states: u64,
}

impl Distances {
    /// The space has at most 2 to this many states.
    pub(crate) fn state_bits(
        puzzle: &Puzzle,
        goals: &[Pattern],
        meter: &Meter<'_>,
    ) -> Result<f64, Stop> {
        Ok(Outline::new(puzzle, goals, Direction::Backward, &mut Meter::new(meter.budget, 0))?
            .state_bits())
    }

    /// Sweeps backward from the goals.
    pub(crate) fn new(
        puzzle: &Puzzle,
        goals: &[Pattern],
        until: Until<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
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
        let mut levels = Levels::new(&space, kernel, &mut pages, meter)?;
        while let Some(layer) = levels.next(meter)? {
            costs.push(layer.cost);
            states += layer.states();
            meter.take(32)?;
            if costs.len().is_power_of_two() {
                meter.take(space.bytes())?;
                planes.push(Lines::zeroed(space.lines()));
            }
            let mut is_done = matches!(until, Until::Cost(most) if layer.cost >= most);
            for (row, lines) in layer.rows() {
                let set =
                    planes.iter_mut().enumerate().filter(|(bit, _)| costs.len() >> bit & 1 != 0);
                set.for_each(|(_, plane)| bits::or_into(&mut plane[space.span(row)], lines));
                is_done |= start
                    .is_some_and(|(wanted, column)| row == wanted && bits::is_set(lines, column));
            }
            if is_done {
                break;
            }
        }
        Ok(Self { space, operators, costs, planes, states })
    }

    /// The highest cost that was found.
    pub(crate) fn depth(&self) -> u128 {
        self.costs.last().copied().unwrap_or(0)
    }

    /// The cost of a cheapest plan from this state, if the sweep found one.
    #[inline]
    pub(crate) fn cost(&self, state: &[Symbol]) -> Option<u128> {
        let (row, column) = self.space.locate(state)?;
        let bit = |plane: &Lines| usize::from(bits::is_set(&plane[self.space.span(row)], column));
        let number = self.planes.iter().rev().fold(0, |number, plane| 2 * number + bit(plane));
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
        self.space.rows()
    }

    pub(crate) fn visit(&self, part: usize, cost: u128, visit: impl FnMut(&[Symbol])) {
        let Ok(index) = self.costs.binary_search(&cost) else { return };
        let mut found = vec![[u64::MAX; 4] as Line; self.space.span(part).len()];
        for (bit, plane) in self.planes.iter().enumerate() {
            let flip = if (index + 1) >> bit & 1 == 0 { u64::MAX } else { 0 };
            let words = found
                .as_flattened_mut()
                .iter_mut()
                .zip(plane[self.space.span(part)].as_flattened());
            words.for_each(|(found, word)| *found &= word ^ flip);
        }
        self.space.visit(part, bits::ones(&found), visit);
    }

    /// Every state at this cost, in rising order.
    pub(crate) fn states_at(&self, cost: u128) -> impl Iterator<Item = Vec<Symbol>> + use<> {
        let mut states = Vec::new();
        (0..self.parts())
            .for_each(|part| self.visit(part, cost, |state| states.push(state.to_vec())));
        states.sort_unstable();
        states.into_iter()
    }
}
