//! An automaton that leaves out sequences of moves that do what others do (Taylor and Korf 1993).
//!
//! Short sequences are made in order of length, and then of their moves. One is *redundant* if an
//! earlier one that scores no more is the same permutation. The first of the best plans has no
//! redundant part, or trading that would give an earlier one. Where some states are forbidden, two
//! ways to one state are not alike, so only a sequence that returns to where it began is redundant.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::moves::{Moves, UNAFFORDABLE, has_effect, then};
use crate::math::Lists;
use crate::math::permutation::{Point, identity};
use crate::run::{Meter, Stop, return_freed_memory};

const MOST_RULES: usize = 1 << 13;
/// So many bytes of sequences would count against what the search takes next.
const WORTH_RETURNING: u64 = 1 << 23;

/// A rule's moves come so many at a time, so that the loop over them seldom ends at a surprise.
pub(super) const GROUP: usize = 4;
/// The first moves, which get a rule however little work is allowed.
const SURE_RULES: usize = 256;

pub(crate) struct Pruning {
    /// By rule, from 0 at the start: each move that may come next, and the rule after it. The last group
    /// is filled up with a move that does not exist.
    pub(super) rules: Lists<[[u16; 2]; GROUP]>,
    /// By move, and then one that no limit affords.
    pub(super) scores: Vec<u64>,
    /// The most moves that a rule has, filled up.
    pub(super) widest: usize,
    /// About how many moves may follow a sequence.
    pub(crate) branching: usize,
    /// Whether a blank is sure to be where each move after the first needs it.
    pub(crate) follows_the_blank: bool,
}

struct Sequence {
    goes: Vec<Point>,
    score: u64,
    /// The longest sequence that it ends with, but for itself.
    suffix: usize,
}

impl Pruning {
    /// Takes about so much `work`. `has_free_ways` unless states are forbidden.
    pub(crate) fn new(
        moves: &Moves,
        has_free_ways: bool,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let (degree, before) = (moves.points.degree(), meter.spare());
        let mut sequences = vec![Sequence { goes: identity(degree), score: 0, suffix: 0 }];
        let (mut cheapest, mut rules) = (FxHashMap::default(), Vec::<Vec<(u16, usize)>>::new());
        let (first, mut spent) =
            (Vec::from_iter((0..moves.scores.len() as u16).map(|it| (it, 0))), 0);
        // Every single move gets its rule, and longer sequences do while the work lasts.
        while rules.len() < sequences.len().min(MOST_RULES)
            && (spent < work || rules.len() <= first.len().min(SURE_RULES))
        {
            let (number, mut rule) = (rules.len(), Vec::new());
            for &(step, suffix) in rules.get(sequences[number].suffix).unwrap_or(&first) {
                spent += 100 + 4 * degree as u64;
                meter.work(100 + 4 * degree)?;
                let goes = then(&sequences[number].goes, &moves.goes[usize::from(step)]);
                let score = sequences[number].score + moves.scores[usize::from(step)];
                if !has_effect(&goes, moves.filled) {
                    continue;
                }
                match cheapest.entry(goes.clone()) {
                    Entry::Occupied(known) if has_free_ways && *known.get() <= score => continue,
                    entry => entry.insert_entry(score),
                };
                meter.take(4 * degree + 200)?;
                rule.push((step, sequences.len()));
                sequences.push(Sequence { goes, score, suffix });
            }
            rules.push(rule);
        }
        // A sequence with no rule of its own follows that of its ending.
        let rule_of = |mut number: usize| {
            while number >= rules.len() {
                number = sequences[number].suffix;
            }
            number as u16
        };
        let mut lists = Lists::new();
        for rule in &rules {
            let group = |moves: &[(u16, usize)]| {
                let known = |&(step, next): &(u16, usize)| [step, rule_of(next)];
                std::array::from_fn(|at| moves.get(at).map_or([first.len() as u16, 0], known))
            };
            lists.push(rule.chunks(GROUP).map(group));
        }
        drop((sequences, cheapest));
        if before - meter.spare() > WORTH_RETURNING {
            return_freed_memory();
        }
        meter.give_back(before - meter.spare());
        Ok(Self {
            rules: lists,
            scores: [&moves.scores[..], &[UNAFFORDABLE]].concat(),
            widest: first.len().next_multiple_of(GROUP),
            branching: rules.iter().map(Vec::len).sum::<usize>() / rules.len(),
            // With one blank, no sequence has an effect if its second move needs the blank elsewhere.
            follows_the_blank: moves.filled + 1 == degree
                && first.len() <= SURE_RULES
                && moves.needs_blank.iter().all(Option::is_some),
        })
    }
}
