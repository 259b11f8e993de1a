//! Proves that no sequence of moves takes the start to a goal, and says what is wrong with it.
//!
//! The proof is a stabilizer chain that is checked to hold the whole group, and a search of it that
//! has ended. Short of either, nothing is said. End stops and forbidden states only take plans away.

use super::points::{ANY_COLOUR, Points};
use super::stabilizer_chain::{Chain, base_for};
use super::stickers::Stickers;
use super::transporter::{Transporter, transporter};
use crate::math::permutation::{Point, identity, permuted};
use crate::math::{Rng, Sort};
use crate::model::{Fault, Lock, Obstacle};
use crate::run::{Meter, Stop};

const MOST_GOALS: usize = 64;
/// The most ways to try of putting the puzzle together anew.
const MOST_REPAIRS: usize = 256;

pub(crate) enum Membership {
    Reachable,
    Blocked(Obstacle),
    /// With more work it might be known.
    Undecided,
}

/// Takes about `allowance` of work at most, for each goal.
pub(crate) fn decide(
    lock: &Lock,
    allowance: usize,
    meter: &mut Meter<'_>,
) -> Result<Membership, Stop> {
    let points = Points::new(lock, meter)?;
    let (stickers, start) = (Stickers::new(&points, meter)?, &lock.query.start);
    let (mut first, rng) = (None, &mut Rng::new(0, 0));
    for (number, goal) in lock.each_goal().enumerate() {
        if number == MOST_GOALS {
            return Err(Stop::TooManyCombinations);
        }
        let labels = stickers.colours([&points.shown(start), &points.shown(&goal)]);
        if let Some(point) = labels.as_ref().and_then(lacking) {
            first.get_or_insert(Obstacle::NoSuchPiece { cells: cells(&points, &stickers, point) });
            continue;
        }
        let [start, goal] = labels.unwrap_or_else(|| points.colours(start, &goal));
        let Some(chain) = Chain::within(&points, &base_for(&goal).0, allowance, rng, meter)? else {
            return Ok(Membership::Undecided);
        };
        let branches = allowance / (32 * points.degree()) + 1;
        let mut search = |start: &[Point], meter: &mut Meter<'_>| {
            transporter(&chain, start, &goal, branches, rng, meter)
        };
        match search(&start, meter)? {
            Transporter::Found(_) => return Ok(Membership::Reachable),
            Transporter::Missing if chain.is_whole(&points, allowance, meter)? => {}
            _ => return Ok(Membership::Undecided),
        }
        let mut faults = Vec::new();
        for repair in repairs(&points, &stickers, &start, &goal).iter().filter(|_| first.is_none())
        {
            if matches!(search(&permuted(&start, &repair.0), meter)?, Transporter::Found(_)) {
                faults.clone_from(&repair.1);
                break;
            }
        }
        first.get_or_insert(Obstacle::OutsideGroup { faults });
    }
    Ok(first.map_or(Membership::Undecided, |first| Membership::Blocked(lock.every_goal(first))))
}

/// A point of the goal that wants a colour of which the start has too few.
fn lacking([start, goal]: &[Vec<Point>; 2]) -> Option<usize> {
    let count = |colours: &[Point], colour| colours.iter().filter(|&&it| it == colour).count();
    goal.iter()
        .position(|&colour| colour != ANY_COLOUR && count(start, colour) < count(goal, colour))
}

fn cells(points: &Points, stickers: &Stickers, point: usize) -> Vec<usize> {
    let frame = stickers.frames[point].iter();
    let mut cells: Vec<_> = frame.map(|&mate| points.cell(mate.into())).collect();
    cells.order();
    cells.dedup();
    cells
}

/// Ways to twist one piece of each kind in place, and to swap two; the simplest first.
fn repairs(
    points: &Points,
    stickers: &Stickers,
    start: &[Point],
    goal: &[Point],
) -> Vec<(Vec<Point>, Vec<Fault>)> {
    let degree = points.degree();
    let mut all = vec![(identity(degree), Vec::new())];
    // The permutation in which each first point's frame takes the second's.
    let refill = |pairs: &[[usize; 2]]| {
        let mut image = identity(degree);
        for &[to, from] in pairs {
            let frames = stickers.frames[to].iter().zip(&stickers.frames[from]);
            frames.for_each(|(&to, &from)| image[usize::from(to)] = from);
        }
        image
    };
    let mut combine = |choices: Vec<(Vec<Point>, Fault)>| {
        let more = all.iter().flat_map(|(image, faults)| {
            let with = |(next, fault): &(Vec<Point>, Fault)| {
                (permuted(image, next), [&faults[..], std::slice::from_ref(fault)].concat())
            };
            choices.iter().map(with)
        });
        let more: Vec<_> = more.take(MOST_REPAIRS - all.len()).collect();
        all.extend(more);
    };
    let is_first =
        |&point: &usize| stickers.orbit[point] == point && stickers.piece(point) == point;
    for orbit in (0..degree).filter(is_first) {
        let mut members: Vec<_> = (0..degree).filter(|&at| stickers.orbit[at] == orbit).collect();
        // Any piece would do, but a reader looks for one that is plainly wrong.
        members.order_stably_by_key(|&point| {
            let is_home =
                stickers.frames[point].iter().any(|&it| start[usize::from(it)] == goal[point]);
            (start[point] == goal[point], !is_home)
        });
        let (point, place) = (members[0], |point| cells(points, stickers, point));
        let mates = stickers.frames[point].iter().map(|&mate| usize::from(mate));
        let twists: Vec<_> = mates.filter(|&mate| stickers.orbit[mate] == orbit).collect();
        let fault = Fault::Twisted { cells: place(point), twists: twists.len() };
        combine(
            twists[1..].iter().map(|&mate| (refill(&[[point, mate]]), fault.clone())).collect(),
        );
        let others =
            members.iter().filter(|&&other| stickers.piece(other) != stickers.piece(point));
        let swap = others.min_by_key(|&&other| start[other] != goal[point]).map(|&other| {
            (refill(&[[point, other], [other, point]]), Fault::Swapped(place(point), place(other)))
        });
        combine(Vec::from_iter(swap));
    }
    let misses = |image: &[Point]| {
        permuted(start, image).iter().zip(goal).filter(|(has, needs)| has != needs).count()
    };
    all.order_by_cached_key(|(image, faults)| (faults.len(), misses(image)));
    all.split_off(1)
}
