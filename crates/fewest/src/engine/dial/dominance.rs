//! Drops the states of a layer that others beat, whatever the rest of the row may be.
//!
//! T beats S if cost(T) + u <= cost(S), where any way to finish S gives a way to finish T for at
//! most u more. With p the price of turning and s that of a swap, u adds up from two changes:
//!
//! - *Another symbol.* T holds h' where S holds h: u = p(h', h). T's open slot is g' where S's is
//!   g: u = p(g, g'). Both are the triangle inequality.
//! - *One pair less.* T lacks S's last held wheel h and last open slot g: u = p(g, h). The wheel
//!   that S sends to g goes on to h's slot, and crosses nothing that those two did not cross
//!   between them. A pair that is not last is first brought there, at s a place.
//!
//! T is never longer than S, and of equal length it is already kept, so no two states drop each
//! other.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::allowance::{Allowance, Halt};
use super::back_pointers::Choice;
use super::prices::Prices;
use super::word::Word;
use crate::math::Sort;

/// A state is compared symbol by symbol with only this many of the cheapest.
const RIVALS: usize = 192;

#[derive(Clone, Default)]
pub(super) struct State<W, C> {
    pub(super) held: W,
    pub(super) open: W,
    pub(super) len: usize,
    /// Once the state is beaten, the cost(T) + u that beat it, by which it can beat others in turn.
    pub(super) cost: C,
    /// Its node in the tree of back pointers; until it is kept, its parent's.
    pub(super) node: u32,
    pub(super) choice: Choice,
}

pub(super) struct Dominance<'a, P: Prices, W> {
    prices: &'a P,
    /// The first is the settled state, which nothing beats.
    candidates: Vec<State<W, P::Cost>>,
    by_words: FxHashMap<(W, W), u32>,
    /// Cost, and then length and index in one number.
    order: Vec<(P::Cost, u64)>,
    longest: usize,
}

impl<'a, P: Prices, W: Word> Dominance<'a, P, W> {
    pub(super) fn new(prices: &'a P) -> Self {
        Self {
            prices,
            candidates: Vec::new(),
            by_words: FxHashMap::default(),
            order: Vec::new(),
            longest: 0,
        }
    }

    /// With the layer, the order, and room for each table to double.
    pub(super) fn bytes(&self) -> usize {
        let entry = size_of::<State<W, P::Cost>>() + 2 * W::heap_bytes(self.longest);
        4 * entry * (self.candidates.capacity() + self.by_words.capacity())
    }

    pub(super) fn begin(&mut self, settled: State<W, P::Cost>) {
        // Clearing takes as long as the table is large, so one wide layer must not slow the rest.
        if self.by_words.capacity() > 64 * self.candidates.len() + 256 {
            self.by_words = FxHashMap::default();
        }
        self.by_words.clear();
        self.candidates.clear();
        self.candidates.push(settled);
    }

    /// cost(T) + u for the settled state.
    #[inline]
    fn settled_value(&self, held: &W, open: &W, len: usize) -> P::Cost {
        (0..len).fold(self.candidates[0].cost, |sum, i| {
            sum + self.prices.turning(open.get(i), held.get(i))
        })
    }

    #[inline(always)]
    pub(super) fn offer(&mut self, state: State<W, P::Cost>) {
        if self.settled_value(&state.held, &state.open, state.len) <= state.cost {
            return;
        }
        self.longest = self.longest.max(state.len);
        match self.by_words.entry((state.held.clone(), state.open.clone())) {
            Entry::Vacant(entry) => {
                entry.insert(self.candidates.len() as u32);
                self.candidates.push(state);
            }
            Entry::Occupied(entry) => {
                let known = &mut self.candidates[*entry.get() as usize];
                if state.cost < known.cost {
                    *known = state;
                }
            }
        }
    }

    /// Replaces `layer` with the candidates that nothing beats, cheapest first.
    pub(super) fn sift(
        &mut self,
        layer: &mut Vec<State<W, P::Cost>>,
        other_bytes: usize,
        allowance: &mut Allowance<'_>,
    ) -> Result<(), Halt> {
        self.order.clear();
        let keys = self
            .candidates
            .iter()
            .zip(0..)
            .map(|(state, i)| (state.cost, (state.len as u64) << 32 | i));
        self.order.extend(keys);
        self.order.order();
        layer.clear();
        for rank in 0..self.order.len() {
            let index = self.order[rank].1 as u32 as usize;
            let (state, rivals) = (&self.candidates[index], &layer[..layer.len().min(RIVALS)]);
            allowance.spend(state.len * state.len + rivals.len(), || self.bytes() + other_bytes)?;
            match self.beaten_by_shorter(state).or_else(|| self.beaten_by_symbols(rivals, state)) {
                Some(value) => self.candidates[index].cost = value,
                None => layer.push(state.clone()),
            }
        }
        Ok(())
    }

    /// A cost(T) + u of at most the state's cost, where T lacks one of its pairs.
    #[inline]
    fn beaten_by_shorter(&self, state: &State<W, P::Cost>) -> Option<P::Cost> {
        let &State { ref held, ref open, len, cost, .. } = state;
        // Of equal letters in a run, the last is the cheapest to strike.
        let ends_run = |word: &W, i: usize| i + 1 == len || word.get(i) != word.get(i + 1);
        for h in (0..len).rev().filter(|&h| len > 1 && ends_run(held, h)) {
            for g in (0..len).rev().filter(|&g| ends_run(open, g)) {
                let strike = self.prices.swaps(2 * len - 2 - h - g)
                    + self.prices.turning(open.get(g), held.get(h));
                if self.order[0].0 + strike > cost {
                    continue;
                }
                let words = (held.without(h), open.without(g));
                let value = match self.by_words.get(&words) {
                    Some(&index) => self.candidates[index as usize].cost,
                    None => self.settled_value(&words.0, &words.1, len - 1),
                };
                if value + strike <= cost {
                    return Some(value + strike);
                }
            }
        }
        None
    }

    /// Likewise, where T is a rival: by other symbols in place, and without the pairs past its end.
    #[inline]
    fn beaten_by_symbols(
        &self,
        rivals: &[State<W, P::Cost>],
        state: &State<W, P::Cost>,
    ) -> Option<P::Cost> {
        let price = |from, to| self.prices.turning(from, to);
        rivals.iter().filter(|rival| (1..=state.len).contains(&rival.len)).find_map(|rival| {
            let mut value = rival.cost;
            for i in 0..rival.len {
                value = value
                    + price(rival.held.get(i), state.held.get(i))
                    + price(state.open.get(i), rival.open.get(i));
                if value > state.cost {
                    return None;
                }
            }
            let rest = (rival.len..state.len).map(|i| price(state.open.get(i), state.held.get(i)));
            Some(rest.fold(value, |sum, price| sum + price)).filter(|&value| value <= state.cost)
        })
    }
}
