//! A plan that keeps all tokens on the move, for annealing to begin from.
//!
//! **Idea.** Each round takes the swaps that most lower a power of the tokens' distances from home, which
//! lets the farthest go first. That ends near the goal, and [`peel`] does the rest. Those last rounds are
//! many, but so empty that annealing soon folds them in.
//!
//! **Cost.** A sort of the edges for each round.

use super::super::part::{Part, Swap, Token};
use super::super::peel::peel;
use super::strands::Distances;
use crate::math::Sort;
use crate::model::ANY;
use crate::run::{Meter, Stop};

/// Tokens go where `known` takes them. `None` if the greedy rounds alone are as many as that has.
pub(super) fn plan(
    part: &Part,
    distances: &Distances,
    (known, rounds): (&[Swap], u32),
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Swap>>, Stop> {
    let (mut tokens, mut origins) = (Token::homeless(part), Vec::from_iter(part.all_cells()));
    known.iter().for_each(|&[a, b]| origins.swap(a as usize, b as usize));
    for (home, origin) in (0..).zip(origins).filter(|it| part.goal[it.0 as usize] != ANY) {
        tokens[origin as usize].home = home;
    }
    // The power 1.5 leaves least to do on grids.
    let strains = Vec::from_iter((0..=255_i64).map(|hops| (hops.pow(3) << 16).isqrt()));
    let mut swaps = Vec::new();
    for _ in 0..rounds {
        let strain = |from: u32, at: u32| match tokens[from as usize].home {
            ANY => 0,
            home => strains[usize::from(distances.between(home, at))],
        };
        let edges = part.all_cells().flat_map(|a| part.neighbours(a).iter().map(move |&b| [a, b]));
        let change = |[a, b]: Swap| strain(a, b) + strain(b, a) - strain(a, a) - strain(b, b);
        let changes = edges.filter(|[a, b]| a < b).map(|swap| (change(swap), swap));
        let mut gains = Vec::from_iter(changes.filter(|it| it.0 < 0));
        meter.work(20 * part.heads().len())?;
        if gains.is_empty() {
            return peel(part, &mut tokens, &mut swaps, meter).map(|()| Some(swaps));
        }
        gains.order();
        let mut is_busy = vec![false; part.cells()];
        for (_, swap) in gains {
            if swap.iter().all(|&cell| !is_busy[cell as usize]) {
                swap.iter().for_each(|&cell| is_busy[cell as usize] = true);
                Token::exchange(&mut tokens, swap, &mut swaps, meter)?;
            }
        }
    }
    Ok(None)
}
