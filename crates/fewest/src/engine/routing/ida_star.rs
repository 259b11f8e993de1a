//! The depth-first search itself, and its tables.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::distinct::Distinct;
use super::edges::Edges;
use crate::run::{Meter, Stop};

/// Branches are shared out once there are this many.
const BRANCHES: usize = 2048;

/// The edges that the token at their first end would gain by crossing, the same for the second end,
/// and likewise those that they would lose by.
type Slopes<E> = [E; 4];

#[inline]
fn toggled<E: Edges>(a: Slopes<E>, b: Slopes<E>) -> Slopes<E> {
    std::array::from_fn(|i| a[i] ^ b[i])
}

pub(super) struct Tables<'a, E> {
    puzzle: &'a Distinct,
    all: E,
    /// By edge: the others that share a cell with it.
    touching: Vec<E>,
    /// By token and edge: how the slopes change when it crosses.
    crossing: Vec<Slopes<E>>,
    root: Position<E>,
}

#[derive(Clone, Copy)]
struct Position<E> {
    slopes: Slopes<E>,
    asleep: E,
    swaps_left: u32,
    slack: u32,
}

/// A position, the token in each cell there, and the swaps that led to it.
#[derive(Clone)]
struct Branch<E> {
    position: Position<E>,
    tokens: [u8; 256],
    path: Vec<u8>,
}

/// Why a depth-first search ended before it had tried everything.
enum Halt {
    Found,
    Overtaken,
    Stopped(Stop),
}

impl<'a, E: Edges> Tables<'a, E> {
    pub(super) fn new(puzzle: &'a Distinct) -> Self {
        let set = |holds: &dyn Fn(usize, [usize; 2]) -> bool| {
            let edges = puzzle
                .edges
                .iter()
                .enumerate()
                .filter(|(edge, ends)| holds(*edge, ends.map(usize::from)));
            edges.fold(E::default(), |set, (edge, _)| set | E::only(edge))
        };
        let slopes = |token: usize, cell: usize| -> Slopes<E> {
            let distance = &puzzle.distances[token];
            let slopes = |kind: usize, ends: [usize; 2]| {
                let (here, there) = (ends[kind % 2], ends[1 - kind % 2]);
                here == cell
                    && if kind < 2 {
                        distance[there] < distance[here]
                    } else {
                        distance[there] > distance[here]
                    }
            };
            std::array::from_fn(|kind| set(&|_, ends| slopes(kind, ends)))
        };
        let cells = 0..puzzle.distances.len();
        let placed: Vec<Vec<_>> = cells
            .clone()
            .map(|token| cells.clone().map(|cell| slopes(token, cell)).collect())
            .collect();
        let crossing = placed.iter().flat_map(|at| {
            puzzle.edges.iter().map(|&[a, b]| toggled(at[usize::from(a)], at[usize::from(b)]))
        });
        let touching = |(edge, own): (usize, &[u8; 2])| {
            set(&|other, ends| other != edge && own.iter().any(|&end| ends.contains(&end.into())))
        };
        let slopes = cells.fold(Slopes::default(), |all, cell| toggled(all, placed[cell][cell]));
        Self {
            puzzle,
            all: set(&|_, _| true),
            touching: puzzle.edges.iter().enumerate().map(touching).collect(),
            crossing: crossing.collect(),
            root: Position { slopes, asleep: E::default(), swaps_left: 0, slack: 0 },
        }
    }

    pub(super) fn solve(&self, meter: &mut Meter<'_>) -> Result<Vec<u8>, Stop> {
        let distances =
            self.puzzle.distances.iter().enumerate().map(|(token, distances)| distances[token]);
        let distance: u32 = distances.sum();
        let least = (meter.lower_bound / self.puzzle.price).max(distance.div_ceil(2).into());
        let mut swaps = least + self.puzzle.parity.map_or(0, |parity| (least + parity) % 2);
        loop {
            meter.lower_bound = swaps * self.puzzle.price;
            let position = Position {
                swaps_left: swaps as u32,
                slack: 2 * swaps as u32 - distance,
                ..self.root
            };
            let branches = self.branches(Branch {
                position,
                tokens: std::array::from_fn(|cell| cell as u8),
                path: Vec::new(),
            });
            if let Some(path) = self.first_plan(&branches, meter)? {
                return Ok(path);
            }
            swaps += 1 + u128::from(self.puzzle.parity.is_some());
        }
    }

    fn branches(&self, root: Branch<E>) -> Vec<Branch<E>> {
        let mut branches = vec![root];
        while branches.len() < BRANCHES
            && branches.first().is_some_and(|branch| branch.position.swaps_left > 0)
        {
            for mut branch in std::mem::take(&mut branches) {
                let _ = self.each_swap(
                    branch.position,
                    &mut branch.tokens,
                    |edge, position, tokens| {
                        branches.push(Branch {
                            position,
                            tokens: *tokens,
                            path: [&branch.path[..], &[edge]].concat(),
                        });
                        ControlFlow::Continue(())
                    },
                );
            }
        }
        branches
    }

    fn first_plan(
        &self,
        branches: &[Branch<E>],
        meter: &Meter<'_>,
    ) -> Result<Option<Vec<u8>>, Stop> {
        let (next, earliest) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let (budget, lower_bound) = (meter.budget, meter.lower_bound);
        let ends = budget.on_all_threads(|| {
            let mut meter = Meter::new(budget, lower_bound);
            loop {
                let number = next.fetch_add(1, Relaxed);
                let branch = branches.get(number).filter(|_| number < earliest.load(Relaxed))?;
                let (mut tokens, mut tail, mut visits) = (branch.tokens, Vec::new(), 0_u32);
                let mut pause = || match meter.work(Meter::PAUSE) {
                    Err(stop) => ControlFlow::Break(Halt::Stopped(stop)),
                    Ok(()) if earliest.load(Relaxed) < number => {
                        ControlFlow::Break(Halt::Overtaken)
                    }
                    Ok(()) => ControlFlow::Continue(()),
                };
                match self.descend(branch.position, &mut tokens, &mut tail, &mut visits, &mut pause)
                {
                    ControlFlow::Continue(()) => {}
                    ControlFlow::Break(Halt::Overtaken) => return None,
                    ControlFlow::Break(Halt::Stopped(stop)) => return Some((number, Err(stop))),
                    ControlFlow::Break(Halt::Found) => {
                        earliest.fetch_min(number, Relaxed);
                        return Some((
                            number,
                            Ok(branch.path.iter().chain(tail.iter().rev()).copied().collect()),
                        ));
                    }
                }
            }
        });
        ends.into_iter().flatten().min_by_key(|end| end.0).map(|end| end.1).transpose()
    }

    /// On finding a plan, leaves its swaps in `tail`, the last first.
    fn descend(
        &self,
        position: Position<E>,
        tokens: &mut [u8; 256],
        tail: &mut Vec<u8>,
        visits: &mut u32,
        pause: &mut dyn FnMut() -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        // The slack never falls below 0, so with no swaps left no distance is left either.
        if position.swaps_left == 0 {
            return ControlFlow::Break(Halt::Found);
        }
        if visits.is_multiple_of(1 << 16) {
            pause()?;
        }
        *visits = visits.wrapping_add(1);
        self.each_swap(position, tokens, |edge, next, tokens| {
            self.descend(next, tokens, tail, visits, pause).map_break(|halt| {
                tail.push(edge);
                halt
            })
        })
    }

    /// Visits each affordable swap that is awake, the least wasteful first.
    #[inline(always)]
    fn each_swap(
        &self,
        position: Position<E>,
        tokens: &mut [u8; 256],
        mut visit: impl FnMut(u8, Position<E>, &mut [u8; 256]) -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        let Position { slopes, mut asleep, swaps_left, slack } = position;
        let [gain_a, gain_b, lose_a, lose_b] = slopes;
        let (gain, lose) = (gain_a | gain_b, lose_a | lose_b);
        let by_waste = [
            gain_a & gain_b,
            (gain_a ^ gain_b) & !lose,
            self.all & !(gain ^ lose),
            (lose_a ^ lose_b) & !gain,
            lose_a & lose_b,
        ];
        for (waste, edges) in (0..=slack).zip(by_waste) {
            let mut edges = edges & !asleep;
            while let Some(edge) = edges.first() {
                edges = edges ^ E::only(edge);
                asleep = asleep | E::only(edge);
                let [a, b] = self.puzzle.edges[edge].map(usize::from);
                let crossing =
                    |token: u8| self.crossing[usize::from(token) * self.touching.len() + edge];
                let slopes = toggled(slopes, toggled(crossing(tokens[a]), crossing(tokens[b])));
                let next = Position {
                    slopes,
                    asleep: asleep & !self.touching[edge],
                    swaps_left: swaps_left - 1,
                    slack: slack - waste,
                };
                // Most positions are dead ends with no slack: spare them the call.
                if next.slack == 0
                    && next.swaps_left > 0
                    && slopes[0] & slopes[1] & !next.asleep == E::default()
                {
                    continue;
                }
                tokens.swap(a, b);
                visit(edge as u8, next, tokens)?;
                tokens.swap(a, b);
            }
        }
        ControlFlow::Continue(())
    }
}
