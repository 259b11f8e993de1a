//! The pieces that a pattern may follow, and where each may end.
//!
//! One sticker of a piece, its *anchor*, tells where the piece is and how it lies. Pieces are numbered
//! in the order of their labels, so the numbers suit every start that has the same pieces.

use rustc_hash::FxHashMap;

use super::regions::Board;
use crate::engine::ida::Moves;
use crate::math::Sort;
use crate::math::permutation::{Point, orbits};
use crate::model::{ANY, Lock, Symbol};
use crate::run::{Meter, Stop};
use crate::space::group::{NOWHERE, Points, Stickers};

const MOST_GOALS: usize = 256;

/// A piece, and a place in its anchor's frame.
pub(super) type Sticker = (usize, usize);
/// By goal, the points at which a sticker may end.
pub(super) type Homes = Vec<Vec<Point>>;
/// For each run of pieces that may stand in for each other: their orbit, and how many they are.
pub(super) type Shape = Vec<(usize, usize)>;

pub(super) struct Pieces {
    points: Points,
    pub(super) stickers: Stickers,
    /// By piece, as are the next ones. Each begins with the orbit.
    labels: Vec<Vec<Symbol>>,
    pub(super) homes: Vec<Homes>,
    /// The first piece that has the same homes.
    pub(super) kinds: Vec<usize>,
    /// Two pieces are of one group if a move may shift both.
    pub(super) groups: Vec<usize>,
    /// Whether every move that shifts it shifts no other.
    pub(super) goes_alone: Vec<bool>,
    /// For two pieces, the moves that touch the homes of both.
    pub(super) shared: Vec<Vec<u64>>,
    /// Those that some move shifts, and that may not end just anywhere.
    pub(super) useful: Vec<usize>,
    /// The blank and its board, if there is just one and it makes every move.
    pub(super) blank: Option<usize>,
    pub(super) board: Option<Board>,
    /// How far each piece's home is from that blank's.
    pub(super) remoteness: Vec<u32>,
    pub(super) by_homes: FxHashMap<Homes, Vec<Sticker>>,
    pub(super) goals: usize,
    pub(super) moves: usize,
}

fn labelled_anchors(
    points: &Points,
    stickers: &Stickers,
    state: &[Symbol],
) -> Vec<(Vec<Symbol>, usize)> {
    let shown = points.shown(state);
    let anchor = |piece: usize| {
        let frame = stickers.frames[piece].iter().map(|&point| usize::from(point));
        frame.map(|point| (stickers.label(&shown, point), point)).min()
    };
    let pieces = (0..points.degree()).filter(|&point| stickers.piece(point) == point);
    let mut anchors: Vec<_> = pieces.filter_map(anchor).collect();
    anchors.order();
    anchors
}

impl Pieces {
    pub(super) fn new(lock: &Lock, moves: &Moves, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let points = Points::new(lock, meter)?;
        let stickers = Stickers::new(&points, meter)?;
        let (labels, anchors): (Vec<_>, Vec<_>) =
            labelled_anchors(&points, &stickers, &lock.query.start).into_iter().unzip();
        let (count, mut homes) = (labels.len(), vec![Homes::new(); labels.len()]);
        for (number, goal) in lock.each_goal().enumerate() {
            if number == MOST_GOALS {
                return Err(Stop::TooManyCombinations);
            }
            meter.work(8 * count * points.degree())?;
            for (all, found) in
                homes.iter_mut().zip(homes_in(&points.shown(&goal), &stickers, &labels))
            {
                meter.take(4 * found.len() + 64)?;
                all.push(found);
            }
        }
        let orbit = |piece: usize| labels[piece][0] as usize;
        let kind =
            |piece| (0..piece).find(|&it| orbit(it) == orbit(piece) && homes[it] == homes[piece]);
        let kinds = (0..count).map(|piece| kind(piece).unwrap_or(piece)).collect();

        // A piece's orbit is known by its lowest point, which is that of its anchor's.
        let (mut joined, mut is_shared) = (Vec::new(), vec![false; points.degree()]);
        for goes in &moves.goes {
            let moved = (0..goes.len()).filter(|&at| ![at as Point, NOWHERE].contains(&goes[at]));
            let mut shifted: Vec<_> = moved.map(|point| stickers.piece(point)).collect();
            shifted.order();
            shifted.dedup();
            for &piece in shifted.iter().filter(|_| shifted.len() > 1) {
                let own = |piece: usize| {
                    stickers.frames[piece]
                        .iter()
                        .map(|&it| stickers.orbit[usize::from(it)])
                        .min()
                        .unwrap_or(0)
                };
                is_shared[own(piece)] = true;
                joined.push([own(piece), own(shifted[0])]);
            }
        }
        let leaders = orbits(points.degree(), joined.into_iter());
        let goes_alone: Vec<_> = (0..count).map(|piece| !is_shared[orbit(piece)]).collect();
        let group =
            |piece| if goes_alone[piece] { points.degree() + piece } else { leaders[orbit(piece)] };

        let home = |piece: usize| {
            homes[piece].iter().flatten().next().map_or(anchors[piece], |&it| it.into())
        };
        let touching = |piece: usize| {
            let home = home(piece);
            let bits = |moves: &[Vec<Point>]| {
                moves
                    .iter()
                    .fold(0, |bits, goes| 2 * bits + u64::from(usize::from(goes[home]) != home))
            };
            moves.goes.chunks(64).map(bits).collect::<Vec<_>>()
        };
        let touching: Vec<_> = (0..count).map(touching).collect();
        meter.take(8 * count * count)?;
        meter.work(count * count * touching[0].len())?;
        let both = |a: &[u64], b: &[u64]| {
            a.iter().zip(b).map(|(a, b)| u64::from((a & b).count_ones())).sum()
        };
        let shared: Vec<Vec<_>> =
            touching.iter().map(|a| touching.iter().map(|b| both(a, b)).collect()).collect();
        let size = |piece| stickers.orbit.iter().filter(|&&it| it == orbit(piece)).count();
        let is_useful = |&piece: &usize| {
            size(piece) > 1
                && Some(labels[piece][1]) != points.blank
                && homes[piece].iter().any(|it| it.len() < size(piece))
        };
        let useful: Vec<_> = (0..count).filter(is_useful).collect();

        let blanks =
            Vec::from_iter((0..count).filter(|&piece| Some(labels[piece][1]) == points.blank));
        let board = Board::new(lock, moves).filter(|_| blanks.len() == 1);
        let blank = board.as_ref().map(|_| blanks[0]);
        let steps = blank.map(|blank| lock.distances_from(home(blank)));
        let remoteness =
            (0..count).map(|piece| steps.as_ref().map_or(0, |steps| steps[home(piece)])).collect();

        let mut by_homes = FxHashMap::<_, Vec<_>>::default();
        for &piece in &useful {
            for place in 0..stickers.frames[anchors[piece]].len() {
                let moved = renamed(&homes[piece], |home| stickers.frames[home][place]);
                meter.work(64 * moved.len())?;
                by_homes.entry(moved).or_default().push((piece, place));
            }
        }
        let (groups, goals, moves) =
            ((0..count).map(group).collect(), homes[0].len(), moves.goes.len());
        Ok(Self {
            points,
            stickers,
            labels,
            homes,
            kinds,
            groups,
            goes_alone,
            shared,
            useful,
            blank,
            board,
            remoteness,
            by_homes,
            goals,
            moves,
        })
    }

    /// Where each piece is in a state, unless that has other pieces.
    pub(super) fn anchors(&self, state: &[Symbol]) -> Option<Vec<usize>> {
        let (labels, anchors): (Vec<_>, _) =
            labelled_anchors(&self.points, &self.stickers, state).into_iter().unzip();
        (labels == self.labels).then_some(anchors)
    }

    pub(super) fn orbit(&self, piece: usize) -> usize {
        self.labels[piece][0] as usize
    }

    /// Of some pieces, in which those of a kind stand together.
    pub(super) fn shape(&self, pieces: &[usize]) -> Shape {
        let runs = pieces.chunk_by(|&a, &b| self.kinds[a] == self.kinds[b]);
        runs.map(|run| (self.orbit(run[0]), run.len())).collect()
    }

    /// For each of some pieces, the first of them that is of its kind.
    pub(super) fn kinds_among(&self, pieces: &[usize]) -> Vec<usize> {
        let first =
            |&piece: &usize| pieces.iter().position(|&it| self.kinds[it] == self.kinds[piece]);
        pieces.iter().filter_map(first).collect()
    }

    /// The ways to place pieces of this shape.
    pub(super) fn placements(&self, shape: &Shape) -> u64 {
        let (mut ways, mut placed) = (1, Vec::new());
        for &(orbit, count) in shape {
            let in_orbit = |point: usize| self.stickers.orbit[point] == orbit;
            let points = (0..self.points.degree()).filter(|&point| in_orbit(point)).count();
            let twists =
                self.stickers.frames[orbit].iter().filter(|&&it| in_orbit(it.into())).count();
            for alike in 1..=count {
                let free = points - twists * placed.iter().filter(|&&other| other == orbit).count();
                ways = u64::saturating_mul(ways, free as u64) / alike as u64;
                placed.push(orbit);
            }
        }
        ways
    }
}

pub(super) fn renamed(homes: &Homes, name: impl Fn(usize) -> Point) -> Homes {
    let of_goal = |points: &Vec<Point>| {
        let mut points: Vec<_> = points.iter().map(|&point| name(point.into())).collect();
        points.order();
        points
    };
    homes.iter().map(of_goal).collect()
}

/// For each piece, the points at which its anchor fits a goal.
fn homes_in(goal: &[Symbol], stickers: &Stickers, labels: &[Vec<Symbol>]) -> Vec<Vec<Point>> {
    let wanted: Vec<_> = (0..goal.len()).map(|point| stickers.label(goal, point)).collect();
    let fitting = |label: &[Symbol]| -> Vec<usize> {
        let fits = |&at: &usize| wanted[at].iter().zip(label).all(|(&a, &b)| a == b || a == ANY);
        (0..goal.len()).filter(fits).collect()
    };
    let runs: Vec<_> =
        labels.chunk_by(|a, b| a == b).map(|run| (run.len(), fitting(&run[0]))).collect();
    let places = |points: &[usize]| {
        let mut places: Vec<_> = points.iter().map(|&point| stickers.piece(point)).collect();
        places.order();
        places.dedup();
        places
    };
    let mut claims = vec![0; goal.len()];
    runs.iter().flat_map(|run| places(&run.1)).for_each(|place| claims[place] += 1);
    let homes = |(count, points): &(usize, Vec<usize>)| {
        // Where the places that no other piece fits take them all, none is left for a `?`.
        let own: Vec<_> =
            points.iter().copied().filter(|&at| claims[stickers.piece(at)] == 1).collect();
        let points = if places(&own).len() >= *count { &own } else { points };
        vec![points.iter().map(|&point| point as Point).collect::<Vec<_>>(); *count]
    };
    runs.iter().flat_map(homes).collect()
}
