//! Bounds and invariants by counting, for symbols that appear and vanish.
//!
//! Whatever their order, the effects of a plan's actions add up to the change from the start to a goal.
//! So a symbol's count takes at least its way to go, over the most that an action changes it for its
//! cost: each jump takes one peg. And the sum must come out modulo 2 and 3, cell by cell, which is
//! every argument by colouring at once.

use crate::math::modular::{Residues, Vector, negated, quotient};
use crate::model::Symbol;
use crate::run::{Meter, Stop};
use crate::space::echelon::Rows;
use crate::space::task::{Fact, Place, Task};
use crate::space::{Effort, Estimate, Heuristic, State};

/// Elimination modulo this covers both 2 and 3.
const MODULUS: u32 = 6;
/// The most actions, times the square of the places, for which sums are tried: some milliseconds.
const MOST_ELIMINATION: usize = 1 << 24;
/// Each symbol takes a pass over the actions, and one over each state's tokens.
const MOST_COUNTED: usize = 8;

struct Count {
    /// By place: whether it shows the symbol.
    is_shown: Vec<bool>,
    /// By goal: the least and the most that it may have.
    wanted: Vec<[usize; 2]>,
    /// For falling and for rising: a cost, and the most change that is had for so much.
    rates: [(u128, u128); 2],
}

pub(super) struct Counting {
    counts: Vec<Count>,
    goals: usize,
}

impl Counting {
    /// `None` if every count is steady.
    pub(super) fn new(task: &Task) -> Option<Self> {
        let idle = task.facts.iter().zip(0..).filter(|it| it.0.symbol == task.background);
        let cells = idle.flat_map(|(_, place)| task.classes[task.class(place)].places.clone());
        let mut symbols = crate::math::set_of(cells.map(|it| task.facts[it as usize].symbol));
        symbols.remove(&task.background);
        let count = |symbol: Symbol| {
            let mut rates = [(1, 0); 2];
            for (action, rewrites) in task.actions.iter().zip(task.rewrites.iter()) {
                let gain = |before, after| i64::from(after == symbol) - i64::from(before == symbol);
                let gain: i64 = rewrites.iter().map(|it| gain(it.before, it.after)).sum();
                let (cost, change) = (u128::from(action.cost), u128::from(gain.unsigned_abs()));
                let rate = &mut rates[usize::from(gain > 0)];
                if cost * rate.1 < rate.0 * change {
                    *rate = (cost, change);
                }
            }
            let wanted = |goal: &Vec<Fact>| {
                let is_free = |fact: &&Fact| {
                    fact.symbol == symbol
                        && !task.shuns(**fact)
                        && goal.binary_search_by_key(&fact.cell, |it| it.cell).is_err()
                };
                let named = goal.iter().filter(|fact| fact.symbol == symbol).count();
                [named, named + task.facts.iter().filter(is_free).count()]
            };
            let is_shown = task.facts.iter().map(|fact| fact.symbol == symbol).collect();
            Count { is_shown, wanted: task.goals.iter().map(wanted).collect(), rates }
        };
        let counts: Vec<_> = symbols.into_iter().take(MOST_COUNTED).map(count).collect();
        (!counts.is_empty()).then_some(Self { counts, goals: task.goals.len() })
    }
}

impl Heuristic for Counting {
    fn estimate(
        &self,
        state: State<'_>,
        _: Effort,
        _: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let mut held = [0; MOST_COUNTED];
        for (held, count) in held.iter_mut().zip(&self.counts) {
            *held = state.tokens.iter().filter(|&&place| count.is_shown[place as usize]).count();
        }
        let toward = |goal: usize| {
            self.counts.iter().zip(held).try_fold(0, |largest: u128, (count, held)| {
                let [least, most] = count.wanted[goal];
                let way = held.abs_diff(held.clamp(least, most)) as u128;
                match count.rates[usize::from(held < least)] {
                    _ if way == 0 => Some(largest),
                    (_, 0) => None,
                    (cost, 1) => Some(largest.max(way * cost)),
                    (cost, change) => Some(largest.max((way * cost).div_ceil(change))),
                }
            })
        };
        Ok((0..self.goals).filter_map(toward).min().map(Estimate::of_cost))
    }

    fn is_sharp(&self) -> bool {
        false
    }
}

/// Whether the effects of the actions may add up to some goal. True too if that is long to find out.
pub(super) fn may_add_up(task: &Task, meter: &mut Meter<'_>) -> Result<bool, Stop> {
    let (places, actions) = (task.facts.len(), task.actions.len());
    if task.goals.len() as f64 * actions as f64 * (places as f64).powi(2) > MOST_ELIMINATION as f64
    {
        return Ok(true);
    }
    for goal in &task.goals {
        // For each place that the goal settles, whether it has a token there.
        let mut wanted = vec![Some(0); places];
        for class in 0..task.classes.len() {
            let [filled, open] = task.homes(class, goal);
            let is_full = filled.len() == task.classes[class].slots.len();
            filled.iter().for_each(|&place| wanted[place as usize] = Some(1));
            open.iter().filter(|_| !is_full).for_each(|&place| wanted[place as usize] = None);
        }
        let vector = |entry: &dyn Fn(Place, u32) -> u32| {
            let mut vector = Residues::zeros(places);
            for (place, wanted) in wanted.iter().enumerate() {
                vector.set(place, wanted.map_or(0, |it| entry(place as Place, it) % MODULUS));
            }
            vector
        };
        let effect = |moves: &[[Place; 2]]| {
            let at = |end: usize, place| u32::from(moves.iter().any(|it| it[end] == place));
            vector(&|place, _| MODULUS + at(1, place) - at(0, place))
        };
        let mut rest = vector(&|place, it| MODULUS + it - u32::from(task.start.contains(&place)));
        let rows = task.moves.iter().map(effect).collect();
        let mut rows = Rows { rows, width: places, modulus: MODULUS };
        for column in 0..places {
            if let Some(pivot) = rows.eliminate(column, meter)?
                && let Some(factor) = quotient(rest.get(column), pivot.get(column), MODULUS)
            {
                rest.add(negated(factor, MODULUS), &pivot, MODULUS);
            }
        }
        if (0..places).all(|column| rest.get(column) == 0) {
            return Ok(true);
        }
    }
    Ok(false)
}
