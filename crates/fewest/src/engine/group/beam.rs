//! A beam down the chain, several levels at a step, as in Wagner's generalized birthday algorithm.
//!
//! There are two lists: the cheapest states in which the levels so far are settled, and the cheapest
//! words that leave those levels alone. Joining the states with the words settles more levels, and
//! joining the words with themselves gives the words for the next step. Lists of n entries make n²
//! pairs, so a step can keep one pair in n, and the last step needs only one pair in n².

use super::join::{BYTES_A_WORD, Trie};
use super::minkwitz::{LONGEST, Transversals};
use super::words::{Moves, Word};
use crate::math::Sort;
use crate::math::permutation::{Point, identity};
use crate::run::{Meter, Stop};
use crate::space::group::stabilizer_chain::Level;

/// The states that are tried to learn how far a step can go.
const SAMPLE: usize = 64;

/// `None` if like colours led every state to a dead end.
pub(super) fn search(
    moves: &Moves,
    mut levels: &[Level],
    transversals: &mut Transversals,
    [start, goal]: [&[Point]; 2],
    width: usize,
    meter: &mut Meter<'_>,
) -> Result<Option<Word>, Stop> {
    meter.take(width * BYTES_A_WORD)?;
    let mut words = moves.ball(width, meter)?;
    let (start, mut states) = (Word::empty(start.to_vec()), Vec::new());
    for word in &words {
        meter.take(word.bytes())?;
        meter.work(word.work())?;
        states.push(moves.product(&start, word));
    }
    let (mut top, mut finished) = (0, Vec::new());
    while !levels.is_empty() {
        let span = span(levels, width);
        for word in &words {
            transversals.offer(word, top, meter)?;
        }
        // With these, every state can settle at least one more level.
        for word in (top..top + span).flat_map(|depth| transversals.level(depth)) {
            meter.take(word.bytes())?;
            words.push(Word::clone(word));
        }
        words.order_stably_by_key(|word| word.cost);
        let (trie, mut reached) = (Trie::new(&words, levels, meter)?, 0);
        while reached < span {
            finished.extend(trie.join(&states, goal, levels.len(), 1, moves, meter)?);
            reached = reach(&trie, &states, goal, [reached + 1, span], meter)?;
            let next = trie.join(&states, goal, reached, width, moves, meter)?;
            replace(&mut states, next, meter);
        }
        (top, levels) = (top + span, &levels[span..]);
        if states.is_empty() || levels.is_empty() {
            break;
        }
        let mut next = trie.join(&words, &identity(moves.degree), span, width, moves, meter)?;
        next.retain(|word| word.letters.len() <= LONGEST);
        replace(&mut words, next, meter);
    }
    Ok(finished.into_iter().chain(states.into_iter().take(1)).min_by_key(|word| word.cost))
}

/// How many levels make a step: as many as have about `width` cosets together.
fn span(levels: &[Level], width: usize) -> usize {
    let mut cosets = 1_usize;
    let fits = |level: &&Level| {
        cosets = cosets.saturating_mul(level.transversal.len());
        cosets <= 4 * width
    };
    levels.iter().take_while(fits).count().max(1)
}

/// The most levels that can be settled without thinning the beam, or else the least.
fn reach(
    trie: &Trie<'_>,
    states: &[Word],
    goal: &[Point],
    [least, most]: [usize; 2],
    meter: &mut Meter<'_>,
) -> Result<usize, Stop> {
    let sample = states.iter().step_by(states.len().div_ceil(SAMPLE).max(1));
    for depth in (least + 1..=most).rev() {
        if trie.pairs(sample.clone(), goal, depth, sample.len() + 1, meter)?.len() > sample.len() {
            return Ok(depth);
        }
    }
    Ok(least)
}

fn replace(list: &mut Vec<Word>, next: Vec<Word>, meter: &mut Meter<'_>) {
    meter.give_back(std::mem::replace(list, next).iter().map(|word| word.bytes() as u64).sum());
}
