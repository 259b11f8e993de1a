//! Brings all the tokens near their homes at once.
//!
//! **Idea.** Its distances from a few landmarks make each cell a point in space. Any swap that lowers
//! the sum of the tokens' squared distances from home is made, first those that help both. Tokens so
//! keep to straight lines and arrive together, which on a large graph annealing is slow to discover.
//!
//! **Cost.** A search for each landmark, and a heap operation for each edge beside a swap.

use std::collections::BinaryHeap;

use super::dijkstra::Dijkstra;
use super::part::{Part, Swap, Token};
use crate::run::{Meter, Stop};

const LANDMARKS: usize = 16;
/// Coordinates are cut to this many bits, so that a squared distance fits 31.
const BITS: u32 = 13;

type Point = [i16; LANDMARKS];

/// Each landmark is the cell farthest from those before it.
fn embed(part: &Part, meter: &mut Meter<'_>) -> Result<Vec<Point>, Stop> {
    let mut search = Dijkstra::new(part);
    let mut points = vec![Point::default(); part.cells()];
    let mut nearest = vec![u64::MAX; part.cells()];
    let mut landmark = search.spread(0, meter)?;
    let radius = search.distances[landmark as usize];
    let shift = (radius.ilog2() + 2).saturating_sub(BITS);
    for axis in 0..LANDMARKS {
        search.spread(landmark, meter)?;
        for ((point, nearest), &distance) in
            points.iter_mut().zip(&mut nearest).zip(&search.distances)
        {
            point[axis] = (distance >> shift) as i16;
            *nearest = distance.min(*nearest);
        }
        landmark = part.all_cells().max_by_key(|&cell| nearest[cell as usize]).unwrap_or(0);
    }
    Ok(points)
}

pub(super) fn descend(
    part: &Part,
    tokens: &mut [Token],
    meter: &mut Meter<'_>,
) -> Result<Vec<Swap>, Stop> {
    let points = embed(part, meter)?;
    let gain = |token: Token, from: u32, to: u32| {
        let Some(home) = points.get(token.home as usize) else { return 0 };
        let away = |cell: u32| -> i32 {
            points[cell as usize].iter().zip(home).map(|(a, b)| i32::from(a - b).pow(2)).sum()
        };
        i64::from(away(from) - away(to))
    };
    let merit = |tokens: &[Token], [a, b]: Swap| {
        let (x, y) = (gain(tokens[a as usize], a, b), gain(tokens[b as usize], b, a));
        (x + y > 0).then(|| (x + y + x.min(y), [a, b]))
    };
    let edges = |a: u32| part.neighbours(a).iter().map(move |&b| [a, b]);
    let (mut swaps, mut queue) = (Vec::new(), BinaryHeap::new());
    for cell in part.all_cells() {
        meter.work(50 * part.arcs(cell).len())?;
        queue.extend(edges(cell).filter(|[a, b]| a < b).filter_map(|edge| merit(tokens, edge)));
    }
    while let Some(entry @ (_, swap)) = queue.pop() {
        meter.work(50)?;
        if merit(tokens, swap) == Some(entry) {
            Token::exchange(tokens, swap, &mut swaps, meter)?;
            queue.extend(swap.into_iter().flat_map(edges).filter_map(|edge| merit(tokens, edge)));
        }
    }
    Ok(swaps)
}
