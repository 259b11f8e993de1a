//! The rounds that any plan needs.
//!
//! **The farthest token.** A round takes a token along one edge at most.
//!
//! **A cut.** Some kinds must flow into a set of cells. A cell on its rim gains one token of those kinds
//! at most from a run of swaps across the cut, and two such runs have a round between them.
//!
//! **The swaps.** A round has no more of them than it takes cells to touch every edge.

use super::super::part::{Part, places};
use super::strands::Distances;
use crate::model::ANY;
use crate::run::{Meter, Stop};

/// Tokens and cuts are looked at until about so much work is done.
const MOST_WORK: u64 = 1 << 25;

/// `swaps` is a bound on those.
pub(super) fn bound(
    part: &Part,
    distances: Option<&Distances>,
    swaps: u128,
    meter: &mut Meter<'_>,
) -> Result<u32, Stop> {
    let inner = part.all_cells().filter(|&cell| part.arcs(cell).len() > 1).count();
    let widest = inner.min(part.cells() / 2).max(1);
    let mut bound = (swaps.div_ceil(widest as u128) as u32).max(farthest(part, meter)?);
    if let Some(distances) = distances {
        let until = meter.spent() + MOST_WORK;
        let edges = part.all_cells().flat_map(|a| part.neighbours(a).iter().map(move |&b| [a, b]));
        for [a, b] in edges.filter(|[a, b]| a < b) {
            let is_nearer = |cell| distances.between(a, cell) < distances.between(b, cell);
            bound = bound.max(by_cut(part, &Vec::from_iter(part.all_cells().map(is_nearer))));
            meter.work(4 * part.cells() + part.heads().len())?;
            if meter.spent() > until {
                break;
            }
        }
    }
    Ok(bound)
}

/// Every home needs a token, and where none is spare, every token needs a home.
fn farthest(part: &Part, meter: &mut Meter<'_>) -> Result<u32, Stop> {
    let [tokens, homes] = [&part.start, &part.goal].map(|it| places(it, part.kinds));
    let (mut bound, until) = (1, meter.spent() + 4 * MOST_WORK);
    for kind in 0..part.kinds {
        let (tokens, homes) = (tokens.of(kind), homes.of(kind));
        let back = (tokens.len() == homes.len() && tokens.len() > 1).then_some([homes, tokens]);
        for [from, to] in [[tokens, homes]].into_iter().chain(back) {
            let hops = part.hops_from(from, meter)?;
            bound = to.iter().map(|&cell| hops[cell as usize]).fold(bound, u32::max);
        }
        if meter.spent() > until {
            break;
        }
    }
    Ok(bound)
}

fn by_cut(part: &Part, is_inside: &[bool]) -> u32 {
    let (mut lacking, mut rims) = ([vec![0_i32; part.kinds], vec![0; part.kinds]], [0_u32; 2]);
    for (cell, &side) in part.all_cells().zip(is_inside) {
        let (lacking, wanted) = (&mut lacking[usize::from(side)], part.goal[cell as usize]);
        lacking[part.start[cell as usize] as usize] -= 1;
        if wanted != ANY {
            lacking[wanted as usize] += 1;
        }
        let is_rim = part.neighbours(cell).iter().any(|&next| is_inside[next as usize] != side);
        rims[usize::from(side)] += u32::from(is_rim);
    }
    let [a, b] = lacking.map(|kinds| kinds.iter().map(|&it| it.max(0) as u32).sum::<u32>());
    (2 * a.max(b).div_ceil(rims[0].min(rims[1]).max(1))).saturating_sub(1)
}
