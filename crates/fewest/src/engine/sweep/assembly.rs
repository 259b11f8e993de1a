//! Better coordinates for a puzzle that is given as stickers, such as a cube.
//!
//! Most arrangements of the stickers tear pieces apart, and a matrix of them would be nearly empty. So
//! each piece becomes one cell, whose symbol tells which piece lies there and with what twist.

use std::sync::Arc;

use crate::math::permutation::inverse;
use crate::math::{Sort, set_of};
use crate::model::{ANY, Alphabet, Direction, Feature, OwnMove, Pattern, Puzzle, Rules, Symbol};
use crate::run::{Meter, Stop};
use crate::space::group::{Points, Stickers};

pub(super) struct Assembly {
    /// The same graph of states, to be swept forward from `root`.
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) root: Vec<Symbol>,
    stickers: Stickers,
    /// By cell: the points at which a piece's first sticker can lie there, each a twist from the last.
    places: Vec<Vec<usize>>,
    /// By cell: the labels of the pieces that can come to it.
    kinds: Vec<Vec<Vec<Symbol>>>,
}

impl Assembly {
    /// `None` if no stickers travel together, or some piece looks the same in two twists.
    pub(super) fn of(
        puzzle: &Puzzle,
        roots: &[Pattern],
        direction: Direction,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let is_plain =
            puzzle.features.within(&[Feature::OwnCarries, Feature::OwnIdles, Feature::OneWay]);
        let ([Pattern::Cells(root)], true) = (roots, is_plain) else { return Ok(None) };
        let points = match Points::new(puzzle, meter) {
            Ok(points) if !root.contains(&ANY) => points,
            Err(stop @ (Stop::Time | Stop::Cancelled)) => return Err(stop),
            _ => return Ok(None),
        };
        Ok(Self::new(&points, Stickers::new(&points, meter)?, root, direction))
    }

    fn new(
        points: &Points,
        stickers: Stickers,
        state: &[Symbol],
        direction: Direction,
    ) -> Option<Self> {
        let (orbit, frames) = (&stickers.orbit, &stickers.frames);
        // A piece is followed in the lowest orbit that it has a sticker in, from the lowest of those.
        let is_first = |&point: &usize| {
            frames[point]
                .iter()
                .all(|&it| (orbit[point], point) <= (orbit[usize::from(it)], it.into()))
        };
        let mut places = Vec::new();
        for first in (0..state.len()).filter(is_first) {
            let lowest = orbit[first];
            let is_twist = |&at: &usize| orbit[usize::from(frames[lowest][at])] == lowest;
            let twists = (0..frames[lowest].len()).filter(is_twist);
            let round = |at: usize| -> Vec<_> {
                let next =
                    |&point: &usize| Some(usize::from(frames[point][at])).filter(|&it| it != first);
                std::iter::successors(Some(first), next).collect()
            };
            places.push(
                twists.clone().map(round).find(|round| round.len() == twists.clone().count())?,
            );
        }
        if places.len() == state.len() {
            return None;
        }
        let labelled = |places: &Vec<usize>| {
            let mut labels: Vec<_> =
                places.iter().map(|&point| stickers.label(state, point)).zip(0..).collect();
            labels.order();
            labels
                .get(1)
                .is_none_or(|second| second.0 != labels[0].0)
                .then(|| labels.swap_remove(0))
        };
        let held: Vec<(Vec<Symbol>, u32)> = places.iter().map(labelled).collect::<Option<_>>()?;
        let kinds_of = |own: &(Vec<Symbol>, u32)| {
            let all =
                held.iter().filter(|other| other.0[0] == own.0[0]).map(|other| other.0.clone());
            Vec::from_iter(set_of(all))
        };
        let kinds: Vec<_> = held.iter().map(kinds_of).collect();
        let symbol = |((label, twist), kinds): (&(Vec<Symbol>, u32), &Vec<Vec<Symbol>>)| {
            kinds.partition_point(|kind| kind < label) as u32 + kinds.len() as u32 * twist
        };
        let root = held.iter().zip(&kinds).map(symbol).collect();
        let sizes: Vec<_> = places
            .iter()
            .zip(&kinds)
            .map(|(places, kinds)| (places.len() * kinds.len()) as u32)
            .collect();
        let mut own = Vec::new();
        for (permutation, operator) in points.permutations.iter().zip(&points.operators) {
            let goes = if direction == Direction::Forward {
                inverse(permutation)
            } else {
                permutation.clone()
            };
            let mut made = OwnMove { cost: operator.cost, one_way: true, ..OwnMove::default() };
            for (from, first) in
                places.iter().map(|places| usize::from(goes[places[0]])).enumerate()
            {
                let place = |(to, places): (usize, &Vec<usize>)| {
                    Some((to, places.iter().position(|&it| it == first)?))
                };
                let (to, twist) = places.iter().enumerate().find_map(place)?;
                made.takes.extend((to != from).then_some((to, from)));
                made.turns.extend((twist > 0).then_some((to, (twist * kinds[to].len()) as i64)));
            }
            own.push(made);
        }
        let alphabet = Alphabet::Range { from: 0, len: *sizes.iter().max()? };
        let puzzle = Puzzle::new(1, sizes.len(), alphabet, Rules { own, ..Rules::default() });
        Some(Self {
            puzzle: Puzzle { sizes: Some(sizes), ..puzzle }.finished(),
            root,
            stickers,
            places,
            kinds,
        })
    }

    /// The stickers of a state.
    pub(super) fn state(&self, pieces: &[Symbol]) -> Vec<Symbol> {
        let mut state = vec![0; self.stickers.frames.len()];
        for ((&symbol, places), kinds) in pieces.iter().zip(&self.places).zip(&self.kinds) {
            let frame = &self.stickers.frames[places[symbol as usize / kinds.len()]];
            let colours = &kinds[symbol as usize % kinds.len()][1..];
            frame
                .iter()
                .zip(colours)
                .for_each(|(&point, &colour)| state[usize::from(point)] = colour);
        }
        state
    }
}
