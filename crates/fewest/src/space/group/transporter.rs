//! An element of a group that takes one colouring of the points to another.
//!
//! Backtracking down the stabilizer chain picks what comes to each base point. A branch ends when
//! some orbit of the group that is left lacks a colour that the goal wants there. A wrong choice
//! between like colours, such as one of parity, may show only at the bottom, so the search starts
//! again at random, with more patience each time.

use super::points::ANY_COLOUR;
use super::stabilizer_chain::{Chain, Level};
use crate::math::permutation::{Point, identity, permuted};
use crate::math::{Rng, Sort};
use crate::run::{Meter, Stop};

#[inline]
pub(crate) fn suits(colour: Point, wanted: Point) -> bool {
    colour == wanted || wanted == ANY_COLOUR
}

struct Search<'a> {
    start: &'a [Point],
    goal: &'a [Point],
    rng: &'a mut Rng,
    patience: usize,
}

pub(crate) enum Transporter {
    Found(Vec<Point>),
    /// None is in the chain, which may yet lack some of the group.
    Missing,
    Undecided,
}

/// Tries about so many `branches` in all.
pub(crate) fn transporter(
    chain: &Chain,
    start: &[Point],
    goal: &[Point],
    mut branches: usize,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Transporter, Stop> {
    let mut search = Search { start, goal, rng, patience: 0 };
    let mut patience = chain.levels.len();
    while branches > 0 {
        patience += patience / 8 + 1;
        (search.patience, branches) = (patience, branches.saturating_sub(patience));
        match search.descend(&chain.levels, identity(start.len()), meter)? {
            Some(element) => return Ok(Transporter::Found(element)),
            None if search.patience > 0 => return Ok(Transporter::Missing),
            None => {}
        }
    }
    Ok(Transporter::Undecided)
}

impl Search<'_> {
    fn descend(
        &mut self,
        levels: &[Level],
        element: Vec<Point>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Point>>, Stop> {
        meter.work(20 * element.len())?;
        let state = permuted(self.start, &element);
        if state.iter().zip(self.goal).all(|(&colour, &wanted)| suits(colour, wanted)) {
            return Ok(Some(element));
        }
        let Some((level, deeper)) = levels.split_first() else { return Ok(None) };
        if !self.has_enough(&state, &level.orbits) {
            return Ok(None);
        }
        let (before, after) = level.transversal.split_at(self.rng.below(level.transversal.len()));
        for step in after.iter().chain(before) {
            let settles = |&at: &usize| suits(state[usize::from(step[at])], self.goal[at]);
            if self.patience > 0 && level.settles.iter().all(settles) {
                self.patience -= 1;
                if let Some(found) = self.descend(deeper, permuted(&element, step), meter)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    fn has_enough(&self, state: &[Point], orbits: &[Point]) -> bool {
        let [held, wanted] = [state, self.goal].map(|colours| {
            let mut pairs: Vec<_> = orbits.iter().zip(colours).collect();
            pairs.order();
            pairs
        });
        let mut held = held.into_iter();
        wanted.into_iter().all(|pair| *pair.1 == ANY_COLOUR || held.any(|other| other == pair))
    }
}
