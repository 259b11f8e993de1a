//! A short word for every coset of every level of the chain, after Minkwitz.
//!
//! Words are sifted down the chain, and each level keeps the cheapest that it has seen for each
//! coset. The words to sift are products, conjugates and powers of those kept. A limit on their
//! length rises slowly, or else they would double in length at every level.

use std::rc::Rc;

use super::words::{Moves, Word};
use crate::math::Rng;
use crate::math::permutation::{order, place_of};
use crate::run::{Meter, Stop};
use crate::space::group::stabilizer_chain::Level;

/// No word is kept that is longer.
pub(super) const LONGEST: usize = 1 << 16;
/// The partners of each kind that a word meets in a pass.
const TRIES: usize = 3;

pub(super) struct Transversals {
    bases: Vec<usize>,
    /// By level and point: a word that brings the point to the base point, and fixes those before.
    words: Vec<Vec<Option<Rc<Word>>>>,
    limit: usize,
}

impl Transversals {
    pub(super) fn new(levels: &[Level], degree: usize) -> Self {
        let bases: Vec<_> = levels.iter().map(|level| level.base).collect();
        Self { words: vec![vec![None; degree]; bases.len()], bases, limit: 3 }
    }

    pub(super) fn level(&self, depth: usize) -> impl Iterator<Item = &Rc<Word>> {
        self.words[depth].iter().flatten()
    }

    /// Whether every coset of these levels, the chain's first, has a word.
    pub(super) fn covers(&self, levels: &[Level]) -> bool {
        (0..).zip(levels).all(|(at, level)| self.level(at).count() + 1 >= level.transversal.len())
    }

    pub(super) fn allow_longer_words(&mut self) -> Result<(), Stop> {
        self.limit += self.limit.div_ceil(3);
        if self.limit > LONGEST { Err(Stop::TooManyCombinations) } else { Ok(()) }
    }

    /// One pass over the words that are kept.
    pub(super) fn improve(
        &mut self,
        moves: &Moves,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let undone: Vec<_> =
            moves.words.iter().map(|word| moves.inverse(word, self.limit)).collect();
        for word in &moves.words {
            self.sift(word.clone(), 0, moves, meter)?;
        }
        for depth in 0..self.bases.len() {
            let own: Vec<_> = self.level(depth).cloned().collect();
            let deeper: Vec<_> =
                (depth..self.bases.len()).flat_map(|at| self.level(at)).cloned().collect();
            meter.work(moves.degree * (self.bases.len() - depth))?;
            for word in &own {
                if let Some(inverse) = moves.inverse(word, self.limit) {
                    self.sift(inverse, depth, moves, meter)?;
                }
                for _ in 0..TRIES {
                    for others in [&own, &deeper] {
                        let other = &others[rng.below(others.len())];
                        self.sift(moves.product(other, word), depth, moves, meter)?;
                    }
                    let at = rng.below(undone.len());
                    if let Some(back) = &undone[at] {
                        let conjugate = moves.product(&moves.product(&moves.words[at], word), back);
                        self.sift(conjugate, 0, moves, meter)?;
                    }
                }
                // A power that leaves only the cycles of length 2 or 3 moves few points.
                let order = order(&word.image);
                for times in [2, 3]
                    .into_iter()
                    .filter(|prime| order.is_multiple_of(*prime))
                    .map(|prime| order / prime)
                {
                    if times > 1 && times <= self.limit / word.letters.len() {
                        meter.work(times * word.work())?;
                        let power = (1..times)
                            .fold(Word::clone(word), |power, _| moves.product(&power, word));
                        self.sift(power, depth, moves, meter)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The word must fix the base points before `depth`.
    fn sift(
        &mut self,
        mut word: Word,
        mut depth: usize,
        moves: &Moves,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        loop {
            meter.work(word.work())?;
            let Some(level) = self.offer(&word, depth, meter)? else { return Ok(()) };
            match &self.words[level][place_of(self.bases[level], &word.image)] {
                Some(step) if word.letters.len() + step.letters.len() <= self.limit => {
                    word = moves.product(&word, step)
                }
                _ => return Ok(()),
            }
            depth = level + 1;
        }
    }

    /// Keeps the word if it is the cheapest for its coset, and returns the level of that.
    pub(super) fn offer(
        &mut self,
        word: &Word,
        depth: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Stop> {
        let source = |level: usize| usize::from(word.image[self.bases[level]]);
        let Some(level) = (depth..self.bases.len()).find(|&at| source(at) != self.bases[at]) else {
            return Ok(None);
        };
        let kept = &mut self.words[level][source(level)];
        if word.letters.len() <= self.limit
            && kept.as_ref().is_none_or(|kept| word.cost < kept.cost)
        {
            meter.take(word.bytes())?;
            meter
                .give_back(kept.replace(Rc::new(word.clone())).map_or(0, |old| old.bytes() as u64));
        }
        Ok(Some(level))
    }

    /// Carries on the word until its image, a permutation, fixes the first `depth` base points.
    pub(super) fn finish(&self, mut word: Word, depth: usize, moves: &Moves) -> Word {
        for (words, &base) in self.words.iter().zip(&self.bases).take(depth) {
            if let Some(step) = &words[place_of(base, &word.image)] {
                word = moves.product(&word, step);
            }
        }
        word
    }
}
