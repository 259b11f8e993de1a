//! Words in the moves, each with what it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::math::permutation::{Point, identity, inverse, order, permuted};
use crate::run::{Meter, Stop};

/// A move's number.
pub(super) type Letter = u16;

#[derive(Clone)]
pub(super) struct Word {
    pub(super) letters: Vec<Letter>,
    pub(super) cost: u64,
    /// What the letters make of the identity, or of the start's colours.
    pub(super) image: Vec<Point>,
}

impl Word {
    pub(super) fn empty(image: Vec<Point>) -> Self {
        Self { letters: Vec::new(), cost: 0, image }
    }

    pub(super) fn bytes(&self) -> usize {
        2 * (self.letters.len() + self.image.len()) + 112
    }

    /// About what it takes to make it.
    pub(super) fn work(&self) -> usize {
        self.letters.len() / 8 + self.image.len() / 2 + 40
    }
}

/// Two images are taken for one if these agree. At worst, that loses a word.
pub(super) fn fingerprint(image: &[Point]) -> u64 {
    FxBuildHasher.hash_one(image)
}

pub(super) struct Moves {
    pub(super) degree: usize,
    pub(super) words: Vec<Word>,
    /// For each move, a move that undoes it when made so many times.
    undoing: Vec<(Letter, usize)>,
}

impl Moves {
    pub(super) fn new(degree: usize, moves: Vec<(Vec<Point>, u64)>) -> Self {
        let word = |(letter, (image, cost))| Word { letters: vec![letter], cost, image };
        let words: Vec<_> = (0..).zip(moves).map(word).collect();
        let mut cheapest = FxHashMap::<&[Point], &Word>::default();
        for word in &words {
            let known = cheapest.entry(&word.image).or_insert(word);
            *known = std::cmp::min_by_key(*known, word, |word| word.cost);
        }
        let undoing = |word: &Word| match cheapest.get(&inverse(&word.image)[..]) {
            Some(back) => (back.letters[0], 1),
            None => (word.letters[0], order(&word.image) - 1),
        };
        let undoing = words.iter().map(undoing).collect();
        Self { degree, words, undoing }
    }

    fn cost(&self, letters: &[Letter]) -> u64 {
        letters.iter().map(|&letter| self.words[usize::from(letter)].cost).sum()
    }

    /// One word and then another, less the moves that undo each other where they meet.
    pub(super) fn product(&self, first: &Word, second: &Word) -> Word {
        self.joined(first, second, permuted(&first.image, &second.image))
    }

    /// The product, if its image is at hand.
    pub(super) fn joined(&self, first: &Word, second: &Word, image: Vec<Point>) -> Word {
        let (mut head, mut tail) = (&first.letters[..], &second.letters[..]);
        let mut cost = first.cost + second.cost;
        while let Some(&next) = tail.first() {
            let (back, times) = self.undoing[usize::from(next)];
            let before = head.iter().rev().take(times).take_while(|&&at| at == back).count();
            let after = tail[1..].iter().take(times - before).take_while(|&&at| at == back).count();
            if before == 0 || before + after < times {
                break;
            }
            cost -= self.cost(&head[head.len() - before..]) + self.cost(&tail[..=after]);
            (head, tail) = (&head[..head.len() - before], &tail[after + 1..]);
        }
        Word { letters: [head, tail].concat(), cost, image }
    }

    /// `None` if it would be longer than `limit`.
    pub(super) fn inverse(&self, word: &Word, limit: usize) -> Option<Word> {
        let mut letters = Vec::with_capacity(word.letters.len());
        for &letter in word.letters.iter().rev() {
            let (back, times) = self.undoing[usize::from(letter)];
            if times > limit - letters.len() {
                return None;
            }
            letters.resize(letters.len() + times, back);
        }
        Some(Word { cost: self.cost(&letters), letters, image: inverse(&word.image) })
    }

    /// The cheapest words of the `size` elements nearest to the identity, by Dijkstra's search.
    pub(super) fn ball(&self, size: usize, meter: &mut Meter<'_>) -> Result<Vec<Word>, Stop> {
        let mut ball = vec![Word::empty(identity(self.degree))];
        let mut seen: FxHashSet<_> = [fingerprint(&ball[0].image)].into_iter().collect();
        // The words come in order of cost, so each move need only know which it follows next.
        let mut queue: BinaryHeap<_> =
            self.words.iter().zip(0..).map(|(word, at)| Reverse((word.cost, 0, at))).collect();
        // The moves that have followed every word so far.
        let mut waiting: Vec<usize> = Vec::new();
        while ball.len() < size
            && let Some(Reverse((_, index, letter))) = queue.pop()
        {
            let word = self.product(&ball[index], &self.words[letter]);
            meter.work(2 * word.work())?;
            if seen.insert(fingerprint(&word.image)) {
                meter.take(word.bytes())?;
                let entry = |at: usize| Reverse((word.cost + self.words[at].cost, ball.len(), at));
                queue.extend(waiting.drain(..).map(entry));
                ball.push(word);
            }
            match ball.get(index + 1) {
                Some(next) => {
                    queue.push(Reverse((next.cost + self.words[letter].cost, index + 1, letter)))
                }
                None => waiting.push(letter),
            }
        }
        Ok(ball)
    }
}
