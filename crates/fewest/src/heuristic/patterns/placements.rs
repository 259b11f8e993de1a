//! Every way to place a few pieces, numbered, and what each move makes of it.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::MOST_PIECES;
use super::pieces::{Pieces, Shape};
use crate::engine::ida::Moves;
use crate::engine::sweep::product::BLOCKED;
use crate::math::Sort;
use crate::math::permutation::Point;
use crate::run::{Meter, Stop};
use crate::space::group::NOWHERE;

/// The point of each piece's anchor, rising among those of a kind, and then zeros.
type Placement = [Point; MOST_PIECES];

pub(super) struct Placements {
    shape: Shape,
    all: IndexSet<Placement, FxBuildHasher>,
    /// By placement, and then by move.
    pub(super) next: Vec<u32>,
    /// By placement: the places that it fills.
    pub(super) pieces: Vec<u16>,
}

impl Placements {
    pub(super) fn bytes(placements: usize, moves: usize) -> usize {
        placements * (4 * moves + 128)
    }

    pub(super) fn new(
        shape: Shape,
        pieces: &Pieces,
        moves: &Moves,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        meter.take(Self::bytes(pieces.placements(&shape) as usize, moves.goes.len()))?;
        let orbits = &pieces.stickers.orbit;
        let places: Vec<_> =
            (0..orbits.len()).map(|point| pieces.stickers.piece(point) as u16).collect();
        let (mut all, mut count) = (vec![Placement::default()], 0);
        for (orbit, is_first) in
            shape.iter().flat_map(|&(orbit, run)| (0..run).map(move |at| (orbit, at == 0)))
        {
            let points: Vec<_> =
                (0..orbits.len()).filter(|&point| orbits[point] == orbit).collect();
            for mut placement in std::mem::take(&mut all) {
                meter.work(8 * points.len())?;
                for &point in &points {
                    let is_free = placement[..count]
                        .iter()
                        .all(|&it| places[usize::from(it)] != places[point]);
                    if is_free && (is_first || usize::from(placement[count - 1]) < point) {
                        placement[count] = point as Point;
                        all.push(placement);
                    }
                }
            }
            count += 1;
        }
        let filled = all.iter().flat_map(|placement| &placement[..count]);
        let pieces = filled.map(|&point| places[usize::from(point)]).collect();
        let mut this = Self { shape, all: all.into_iter().collect(), next: Vec::new(), pieces };
        let mut next = Vec::with_capacity(this.all.len() * moves.goes.len());
        for (own, placement) in (0..).zip(&this.all) {
            meter.work(24 * moves.goes.len())?;
            for goes in &moves.goes {
                let mut moved = *placement;
                moved[..count].iter_mut().for_each(|point| *point = goes[usize::from(*point)]);
                next.push(match moved {
                    _ if moved == *placement => own,
                    _ if moved.contains(&NOWHERE) => BLOCKED,
                    _ => this.number(moved),
                });
            }
        }
        this.next = next;
        Ok(this)
    }

    pub(super) fn number(&self, mut placement: Placement) -> u32 {
        self.shape.iter().fold(0, |first, &(_, run)| {
            placement[first..first + run].order();
            first + run
        });
        self.all.get_index_of(&placement).expect("every placement is listed") as u32
    }

    /// Those in which each piece, by its place in the shape, `fits` its point.
    pub(super) fn matching(&self, fits: impl Fn(usize, Point) -> bool) -> Vec<u32> {
        let count = self.shape.iter().map(|run| run.1).sum();
        let suits = |placement: &Placement| (0..count).all(|piece| fits(piece, placement[piece]));
        (0..).zip(&self.all).filter(|(_, placement)| suits(placement)).map(|it| it.0).collect()
    }
}
