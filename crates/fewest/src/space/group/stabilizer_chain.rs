//! A stabilizer chain, by the random Schreier-Sims algorithm.
//!
//! Each level's group is the part of the one before that fixes one more point, its *base point*.
//! Every element is one product of a coset representative from each level.
//!
//! Whatever the chain holds is in the group. That it holds the whole group is only very likely,
//! until [`Chain::is_whole`] has checked it.

use super::points::{ANY_COLOUR, Points};
use crate::math::permutation::{Point, identity, inverse, permuted, place_of};
use crate::math::{Rng, Sort};
use crate::run::{Meter, Stop};

/// So many random elements in a row must be in the chain already.
const CONFIRMATIONS: usize = 32;

pub(crate) struct Level {
    pub(crate) base: usize,
    /// For each point of the base point's orbit, an element that brings it to the base point.
    pub(crate) transversal: Vec<Vec<Point>>,
    /// The points that this level's group moves and the next one's does not.
    pub(crate) settles: Vec<usize>,
    /// For each point, one point that stands for its orbit under this level's group.
    pub(crate) orbits: Vec<Point>,
    /// For each point, its place in `transversal`.
    places: Vec<Option<Point>>,
    /// The strong generators that move no earlier base point, but do move this one.
    generators: Vec<Vec<Point>>,
}

pub(crate) struct Chain {
    pub(crate) levels: Vec<Level>,
}

/// The points, those of the rarest colours first, and how many have a colour to themselves.
pub(super) fn base_for(colours: &[Point]) -> (Vec<usize>, usize) {
    let rarity = |&point: &usize| match colours[point] {
        ANY_COLOUR => usize::MAX,
        colour => colours.iter().filter(|&&other| other == colour).count(),
    };
    let mut base: Vec<_> = (0..colours.len()).map(|point| (rarity(&point), point)).collect();
    base.order();
    (base.iter().map(|point| point.1).collect(), base.partition_point(|point| point.0 == 1))
}

impl Chain {
    /// `points` lists them all, in the order in which they are wanted as base points. `None` if it
    /// would take much more than the `allowance` of work.
    pub(crate) fn within(
        moves: &Points,
        points: &[usize],
        allowance: usize,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let (degree, generators) = (points.len(), &moves.permutations);
        let samples = 4 * (allowance / (degree * (degree + generators.len())));
        meter.take(degree * (10 * degree + 256) + generators.len() * (2 * degree + 32))?;
        let level = |&base: &usize| Level {
            base,
            transversal: vec![identity(degree)],
            settles: Vec::new(),
            orbits: Vec::new(),
            places: (0..degree).map(|point| (point == base).then_some(0)).collect(),
            generators: Vec::new(),
        };
        let mut chain = Self { levels: points.iter().map(level).collect() };

        // Product replacement: multiplying these by each other soon makes them random.
        let mut pool = generators.clone();
        pool.resize(pool.len() + 8, identity(degree));
        let (mut random, mut confirmed) = (identity(degree), 0);
        for _ in 0..samples {
            for target in 0..pool.len() {
                meter.work(degree + 40)?;
                let other = (target + 1 + rng.below(pool.len() - 1)) % pool.len();
                pool[target] = permuted(&pool[target], &pool[other]);
                random = permuted(&random, &pool[rng.below(pool.len())]);
            }
            confirmed = if chain.insert(random.clone(), meter)? { 0 } else { confirmed + 1 };
            if confirmed == CONFIRMATIONS {
                for generator in generators {
                    chain.insert(generator.clone(), meter)?;
                }
                chain.levels.retain(|level| level.transversal.len() > 1);
                chain.find_orbits(degree);
                return Ok(Some(chain));
            }
        }
        Ok(None)
    }

    /// Whether it surely holds the whole group: by Schreier's lemma, if it holds the moves, and each
    /// level holds each of its generators times each of its coset representatives. False too if
    /// checking would take more than the `allowance`.
    pub(super) fn is_whole(
        &self,
        moves: &Points,
        allowance: usize,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let deeper = |depth: usize| self.levels[depth..].iter().flat_map(|level| &level.generators);
        let sift = |depth: usize| (self.levels.len() - depth) * (moves.degree() + 20);
        let all = self.levels.iter().enumerate();
        let work = all.clone().map(|(depth, level)| {
            (level.transversal.len() * deeper(depth).count()) as u64 * sift(depth) as u64
        });
        if work.sum::<u64>() > allowance as u64 {
            return Ok(false);
        }
        for (depth, level) in all {
            for generator in deeper(depth) {
                meter.work(level.transversal.len() * sift(depth))?;
                let holds = |step: &Vec<Point>| self.holds(inverse(&permuted(generator, step)));
                if !level.transversal.iter().all(holds) {
                    return Ok(false);
                }
            }
        }
        Ok(moves.permutations.iter().all(|permutation| self.holds(permutation.clone())))
    }

    fn holds(&self, element: Vec<Point>) -> bool {
        let degree = element.len();
        let sifted = self.levels.iter().try_fold(element, |element, level| {
            let place = level.places[place_of(level.base, &element)]?;
            Some(permuted(&element, &level.transversal[usize::from(place)]))
        });
        sifted == Some(identity(degree))
    }

    /// Sifts the element, and makes a generator of what is left. False if nothing is.
    fn insert(&mut self, mut element: Vec<Point>, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        for (depth, level) in self.levels.iter().enumerate() {
            if usize::from(element[level.base]) == level.base {
                continue;
            }
            meter.work(element.len() + 20)?;
            let Some(place) = level.places[place_of(level.base, &element)] else {
                self.levels[depth].generators.push(element.clone());
                (0..=depth).try_for_each(|depth| self.extend_orbit(depth, &element, meter))?;
                return Ok(true);
            };
            element = permuted(&element, &level.transversal[usize::from(place)]);
        }
        Ok(false)
    }

    fn extend_orbit(
        &mut self,
        depth: usize,
        new: &[Point],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (Level { base, transversal, places, generators, .. }, deeper) =
            self.levels[depth..].split_first_mut().expect("the level exists");
        let all = generators.iter().chain(deeper.iter().flat_map(|level| &level.generators));
        let (all, only_new): (Vec<_>, _) = (all.map(Vec::as_slice).collect(), [new]);
        let (known, mut next) = (transversal.len(), 0);
        while next < transversal.len() {
            for generator in if next < known { &only_new[..] } else { &all } {
                meter.work(2)?;
                let point = usize::from(generator[usize::from(transversal[next][*base])]);
                if places[point].is_none() {
                    meter.take(2 * new.len() + 64)?;
                    meter.work(new.len())?;
                    places[point] = Some(transversal.len() as Point);
                    transversal.push(permuted(generator, &transversal[next]));
                }
            }
            next += 1;
        }
        Ok(())
    }

    fn find_orbits(&mut self, degree: usize) {
        let (mut orbits, mut is_moved) = (identity(degree), vec![false; degree]);
        for level in self.levels.iter_mut().rev() {
            for (to, &from) in level.generators.iter().flat_map(|moved| moved.iter().enumerate()) {
                if to != usize::from(from) && !std::mem::replace(&mut is_moved[to], true) {
                    level.settles.push(to);
                }
                let (kept, lost) = (orbits[to], orbits[usize::from(from)]);
                if kept != lost {
                    orbits.iter_mut().filter(|orbit| **orbit == lost).for_each(|at| *at = kept);
                }
            }
            level.orbits.clone_from(&orbits);
        }
    }
}
