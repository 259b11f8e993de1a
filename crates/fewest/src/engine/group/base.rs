//! The order in which to settle the points.
//!
//! Next comes the point that the fewest short words move, of those that leave the settled points
//! alone. That keeps many moves free for long: on a cube it builds a block, and of pancakes it takes
//! the bottom one first.

use super::words::Word;
use crate::run::{Meter, Stop};

/// A word still counts this much after it has moved one more settled point, so that there is
/// something to go by when every word has.
const DISCOUNT: f64 = 0.125;
const MOST_DISCOUNTS: u8 = 8;

/// `ball` is in order of cost. The points that no goal names come last.
pub(super) fn order(
    ball: &[Word],
    is_named: &[bool],
    meter: &mut Meter<'_>,
) -> Result<Vec<usize>, Stop> {
    let add = |loads: &mut [f64], word: &Word, weight: f64| {
        for ((load, &from), to) in loads.iter_mut().zip(&word.image).zip(0..) {
            *load += if from == to { 0.0 } else { weight };
        }
    };
    // The words of each cost weigh about the same in all.
    let weight = |word: &Word| 1.0 / ball.partition_point(|other| other.cost <= word.cost) as f64;
    let mut words: Vec<_> = ball.iter().map(|word| (word, weight(word), 0)).collect();
    let mut loads = vec![0.0; is_named.len()];
    words.iter().for_each(|&(word, weight, _)| add(&mut loads, word, weight));
    let mut points: Vec<_> = (0..is_named.len()).collect();
    for next in 0..points.len() {
        points[next..].select_nth_unstable_by(0, |&a, &b| {
            is_named[b].cmp(&is_named[a]).then(loads[a].total_cmp(&loads[b])).then(a.cmp(&b))
        });
        for (word, weight, discounts) in &mut words {
            if usize::from(word.image[points[next]]) != points[next] && *discounts < MOST_DISCOUNTS
            {
                meter.work(loads.len() / 2)?;
                add(&mut loads, word, *weight * (DISCOUNT - 1.0));
                (*weight, *discounts) = (*weight * DISCOUNT, *discounts + 1);
            }
        }
    }
    Ok(points)
}
