//! Plans for locks whose moves are permutations, such as a scrambled cube. None is proved best.
//!
//! **Idea.** The moves generate a group on the lock's [`Points`]. A stabilizer chain settles those
//! one at a time, in the order that [`base`] picks, and yields an element that takes the start to
//! the goal. [`minkwitz`] spells it in moves, which gives a long plan soon. Then a [`beam`], wider
//! in each round, goes down the chain in a few large steps that each meet in the middle.
//!
//! **Why it is valid.** No move has a condition, so every word is legal, and one is offered only if
//! it takes the start's colours to the goal's. The chain is only probably complete, so where it has
//! no element nothing is said.
//!
//! **Cost.** For n points, about n³ for the chain and the first plan. A round takes the beam's width
//! times n for each step, in time, and four such lists in memory.

mod base;
mod beam;
mod join;
mod minkwitz;
#[cfg(test)]
mod tests;
mod words;

use std::borrow::Cow;

use super::{Turn, Worker};
use crate::math::permutation::{Point, identity, inverse, permuted};
use crate::math::{Rng, Sort};
use crate::model::{Feature, Lock, Solution};
use crate::run::{Meter, Stop};
use crate::space::group::stabilizer_chain::{Chain, Level};
use crate::space::group::transporter::{Transporter, suits, transporter};
use crate::space::group::{ANY_COLOUR, MOST_POINTS, Points};
use minkwitz::Transversals;
use words::{Moves, Word};

pub(crate) const TAKES: &[Feature] = {
    use Feature::*;
    &[Turn, Swap, EdgeCosts, Press, Links, OwnTurns, OwnCarries, OwnIdles, OneWay, Flip]
};

pub(crate) fn new(lock: &Lock) -> Option<impl Worker> {
    // Locks that only swap, only turn, or can turn each cell alone have better planners.
    let has = |feature| lock.features.has(feature);
    let turns = has(Feature::Press) || has(Feature::Links) || has(Feature::OwnTurns);
    let is_group = has(Feature::OwnCarries) || has(Feature::Flip) || (has(Feature::Swap) && turns);
    (is_group && has(Feature::Turn) == has(Feature::Links) && lock.cells() <= MOST_POINTS)
        .then(|| GroupPlanner::new(lock))
}

/// The work past which no chain or element is looked for.
const MOST_ALLOWANCE: usize = 1 << 30;
const MOST_GOALS: usize = 1024;
/// The short words that choose the base.
const FIRST_BALL: usize = 1000;
const WIDTHS: [usize; 2] = [1 << 6, 1 << 22];
/// A quick solve widens the beam until its width times the points times the levels passes this.
const QUICK: usize = 1 << 20;

struct GroupPlanner<'a> {
    lock: &'a Lock,
    rng: Rng,
    /// The work that the next try for a [`Group`] may take.
    allowance: usize,
    group: Option<Group>,
}

struct Target {
    start: Vec<Point>,
    goal: Vec<Point>,
    /// The start with a colour for each point, such that the identity is a goal.
    labelled: Vec<Point>,
}

struct Group {
    points: Points,
    moves: Moves,
    /// How many elements it has, if that fits.
    order: usize,
    /// Down to the last that settles a point which a goal names.
    levels: Vec<Level>,
    transversals: Transversals,
    /// The goals that can be reached. After the first plan, the nearest is first.
    targets: Vec<Target>,
    /// Of the next beam; 0 before the first plan.
    width: usize,
}

impl<'a> GroupPlanner<'a> {
    fn new(lock: &'a Lock) -> Self {
        Self { lock, rng: Rng::new(0, 0), allowance: 1 << 22, group: None }
    }
}

impl Worker for GroupPlanner<'_> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let Some(group) = &mut self.group else {
            let spare = meter.spare();
            self.group = Group::new(self.lock, self.allowance, &mut self.rng, meter)?;
            if self.group.is_none() {
                meter.give_back(spare - meter.spare());
            }
            self.allowance = self.allowance.saturating_mul(4);
            return Ok(Turn::paused_if(self.group.is_some() || self.allowance <= MOST_ALLOWANCE));
        };
        group.transversals.improve(&group.moves, &mut self.rng, meter)?;
        if !group.transversals.covers(&group.levels) {
            return group.transversals.allow_longer_words().map(|()| Turn::Paused);
        }
        if group.width == 0 {
            group.spell(self.lock, meter);
        } else {
            group.widen(self.lock, meter)?;
        }
        let size = group.moves.degree * group.levels.len().max(1);
        while meter.budget.quick && group.width.saturating_mul(size) <= QUICK && !group.is_done() {
            group.widen(self.lock, meter)?;
        }
        Ok(Turn::paused_if(!group.is_done()))
    }
}

impl Group {
    /// `None` if the allowance was too small.
    fn new(
        lock: &Lock,
        allowance: usize,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let points = Points::new(lock, meter)?;
        // Costs only guide the search, so the largest may be rounded to keep their sums in range.
        let unit = 1 + (lock.costs().max().unwrap_or(0) >> 32);
        let costs = points.operators.iter().map(|operator| operator.cost.div_ceil(unit));
        let degree = points.degree();
        let moves = Moves::new(degree, points.permutations.iter().cloned().zip(costs).collect());
        let colours = |goal: Cow<'_, _>| points.colours(&lock.query.start, &goal);
        let goals: Vec<_> = lock.each_goal().take(MOST_GOALS).map(colours).collect();
        let is_named = |point: usize| goals.iter().any(|[_, goal]| goal[point] != ANY_COLOUR);
        let is_named: Vec<_> = (0..degree).map(is_named).collect();

        let ball = moves.ball(FIRST_BALL, meter)?;
        let base = base::order(&ball, &is_named, meter)?;
        let Some(chain) = Chain::within(&points, &base, allowance, rng, meter)? else {
            return Ok(None);
        };

        let (mut targets, mut is_decided) = (Vec::new(), true);
        let branches = (allowance / (8 * degree * goals.len())).max(1);
        for [start, goal] in goals {
            match transporter(&chain, &start, &goal, branches, rng, meter)? {
                Transporter::Found(element) => {
                    targets.push(Target { start, goal, labelled: inverse(&element) })
                }
                Transporter::Missing => {}
                Transporter::Undecided => is_decided = false,
            }
        }
        if targets.is_empty() {
            return if is_decided { Err(Stop::TooManyCombinations) } else { Ok(None) };
        }

        let mut levels = chain.levels;
        let order = levels.iter().map(|it| it.transversal.len()).fold(1, usize::saturating_mul);
        let mut transversals = Transversals::new(&levels, degree);
        for word in &ball {
            transversals.offer(word, 0, meter)?;
        }
        while levels.pop_if(|level| level.settles.iter().all(|&at| !is_named[at])).is_some() {}
        Ok(Some(Self { points, moves, order, levels, transversals, targets, width: 0 }))
    }

    /// Whether the last beam was the widest, or held every state.
    fn is_done(&self) -> bool {
        self.width / 4 >= self.order.clamp(WIDTHS[0], WIDTHS[1])
    }

    /// The first plan.
    fn spell(&mut self, lock: &Lock, meter: &mut Meter<'_>) {
        let word = |target: &Target| {
            let start = Word::empty(target.labelled.clone());
            self.transversals.finish(start, self.levels.len(), &self.moves)
        };
        self.targets.order_by_cached_key(|target| word(target).cost);
        self.offer(&word(&self.targets[0]), lock, meter);
        self.width = WIDTHS[0];
    }

    fn widen(&mut self, lock: &Lock, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (moves, Target { start, goal, labelled }) = (&self.moves, &self.targets[0]);
        // Like colours leave more ways open, but labels have no dead ends.
        for ends in [[&start[..], goal], [labelled, &identity(moves.degree)]] {
            let (found, _) = meter.apart(|meter| {
                beam::search(moves, &self.levels, &mut self.transversals, ends, self.width, meter)
            });
            if found?.is_some_and(|word| self.offer(&word, lock, meter)) {
                break;
            }
        }
        self.width *= 4;
        Ok(())
    }

    /// False if the word does not reach the goal.
    fn offer(&self, word: &Word, lock: &Lock, meter: &mut Meter<'_>) -> bool {
        let (moves, target) = (&self.moves, &self.targets[0]);
        let letters = word.letters.iter().map(|&letter| usize::from(letter));
        let end = (letters.clone())
            .fold(target.start.clone(), |state, at| permuted(&state, &moves.words[at].image));
        let opens = end.iter().zip(&target.goal).all(|(&colour, &wanted)| suits(colour, wanted));
        if opens {
            let plan =
                lock.without_idle_flips(letters.map(|letter| self.points.operators[letter].step));
            meter.offer(Solution::listed("search", lock, plan));
        }
        opens
    }
}
