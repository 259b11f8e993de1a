//! A flow as moves, made as they are asked for.

mod amounts;
mod outflows;
mod tokens;

use super::problem::{Flow, Holding, Problem};
use crate::model::{Move, Plan, Solution, Step, Totals, WALL};
use crate::run::{Budget, Meter, Stop};
use amounts::{Convoy, Heaps};
use outflows::Outflows;
use tokens::Walks;

pub(super) const ENGINE_NAME: &str = "flow";

/// `totals` lacks its steps.
pub(super) fn solution(
    problem: &Problem<'_>,
    flow: Box<dyn Flow>,
    mut totals: Totals,
    budget: &Budget,
) -> Result<Solution, Stop> {
    let (token, sign, passes) = match problem.holding {
        Holding::Token { flowing, walking } => {
            (walking, if flowing == walking { 1 } else { -1 }, false)
        }
        Holding::Amount(sizes) if sizes.iter().all(|&size| size <= 2) => (1, 1, true),
        Holding::Amount(sizes) => {
            budget.check_memory(64 * problem.start.len())?;
            let start = problem.start.iter().map(|&it| if it == WALL { 0 } else { it }).collect();
            let heaps = Heaps { start, sizes: sizes.into() };
            let plan = AmountPlan { gathers: heaps.can_gather(&*flow), flow, heaps };
            totals.steps = plan.count_steps(budget)?;
            return Ok(Solution::new(ENGINE_NAME, totals, plan));
        }
    };
    totals.steps = totals.moves as u64;
    let full = problem.start.iter().map(|&symbol| symbol == token).collect();
    Ok(Solution::new(ENGINE_NAME, totals, TokenPlan { flow, sign, full, passes }))
}

struct TokenPlan {
    flow: Box<dyn Flow>,
    /// -1 if it is the flow of the gaps.
    sign: i64,
    full: Vec<bool>,
    passes: bool,
}

impl Plan for TokenPlan {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        let flow = Outflows::new(&*self.flow, self.full.len(), self.sign);
        Box::new(Walks::new(flow, self.full.clone()).map(|(from, to)| {
            let action = if self.passes {
                Move::Pass(from, to)
            } else {
                Move::Swap(from.min(to), from.max(to))
            };
            Step { action, times: 1 }
        }))
    }

    fn may_idle(&self) -> bool {
        false
    }
}

struct AmountPlan {
    flow: Box<dyn Flow>,
    heaps: Heaps,
    gathers: bool,
}

impl AmountPlan {
    fn count_steps(&self, budget: &Budget) -> Result<u64, Stop> {
        let (mut steps, mut last, mut work) = (0_u64, None, 0);
        if self.gathers {
            self.flow.each(&mut |_, _, _| steps += 1);
            return Ok(steps);
        }
        for convoy in self.heaps.convoys(&*self.flow) {
            let joins = convoy.passes.first().copied()
                == std::mem::replace(&mut last, convoy.passes.last().copied());
            let own = convoy.batches() * convoy.passes.len() as u64 - u64::from(joins);
            steps = steps.checked_add(own).ok_or(Stop::TooManyCombinations)?;
            work += convoy.passes.len();
            if work > Meter::PAUSE {
                work = budget.check_time().map(|()| 0)?;
            }
        }
        Ok(steps)
    }
}

impl Plan for AmountPlan {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        if self.gathers {
            return Box::new(self.heaps.gathered(&*self.flow));
        }
        let mut steps = self.heaps.convoys(&*self.flow).flat_map(Convoy::steps).peekable();
        Box::new(std::iter::from_fn(move || {
            let mut step = steps.next()?;
            while let Some(more) = steps.next_if(|next| next.action == step.action) {
                step.times += more.times;
            }
            Some(step)
        }))
    }
}
