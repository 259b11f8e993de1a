//! Pictures whose symbols are merged where nothing tells them apart, as three robots that only get in the
//! way of a fourth.
//!
//! Such symbols are drawn in no picture and named by no pattern, and each list has all of them or none.
//! No picture asks whether two cells show the same. So a move is legal whichever of them a cell shows, and a
//! plan is the same plan. A move that only trades two of them is lost, but is in no best plan.

use rustc_hash::FxHashMap;

use super::Restatement;
use crate::math::set_of;
use crate::model::{
    Drawn, Feature, Lock, Obstacle, Pattern, Picture, Puzzle, Query, Solution, Symbol,
};

pub(crate) struct Merging(Lock);

impl Merging {
    /// `None` if no two symbols are alike.
    pub(crate) fn of(outer: &Lock) -> Option<Self> {
        use Feature::{Forbidden, Free, Pictures, Sights};
        (outer.features.within(&[Pictures, Sights, Free, Forbidden]) && outer.sizes.is_none())
            .then_some(())?;
        let (mut pictures, mut named) = (Vec::from_iter(outer.rules.pictures()), Vec::new());
        for pattern in outer.query.goals.iter().chain(&outer.forbidden) {
            match pattern {
                Pattern::Cells(cells) => named.extend(set_of(cells.iter().copied())),
                Pattern::Pictures(sights) => {
                    pictures.extend(sights.some.iter().chain(&sights.none).map(|it| &it.picture))
                }
                Pattern::Same | Pattern::Rows(_) => return None,
            }
        }
        pictures.iter().all(|it| !compares(it)).then_some(())?;
        let drawn = pictures.iter().flat_map(|it| it.cells.as_flattened());
        named.extend(
            drawn.filter_map(
                |&it| {
                    if let Drawn::Symbol(symbol) = it { Some(symbol) } else { None }
                },
            ),
        );
        named.extend(
            outer
                .floors
                .iter()
                .flat_map(|it| &it.named)
                .map(|floor| floor.0)
                .chain(outer.rules.blank),
        );
        let (named, mut leaders, mut merged) =
            (set_of(named), FxHashMap::default(), FxHashMap::default());
        for symbol in set_of(outer.open_cells().map(|cell| outer.query.start[cell]))
            .difference(&named)
            .copied()
        {
            let lists = pictures.iter().flat_map(|it| it.names.iter().chain(&it.runs));
            let leader = *leaders
                .entry(Vec::from_iter(lists.map(|list| list.admits(symbol))))
                .or_insert(symbol);
            merged.extend((leader != symbol).then_some((symbol, leader)));
        }
        (!merged.is_empty()).then_some(())?;
        let mut puzzle = Puzzle::clone(outer);
        for picture in puzzle.rules.own.iter_mut().filter_map(|own| own.picture.as_deref_mut()) {
            for list in picture.names.iter_mut().chain(&mut picture.runs) {
                list.marks.retain(|mark| !merged.contains_key(mark));
            }
        }
        let start: Vec<Symbol> =
            outer.query.start.iter().map(|it| *merged.get(it).unwrap_or(it)).collect();
        Some(Self(Lock {
            puzzle: puzzle.finished(),
            query: Query { start, ..outer.query.clone() },
        }))
    }
}

/// Whether a name stands twice in what must match.
fn compares(picture: &Picture) -> bool {
    let asked = picture.cells.iter().map(|it| it[0]).chain(picture.floors.iter().copied());
    let names = Vec::from_iter(asked.filter(|it| matches!(it, Drawn::Name(_))));
    set_of(&names).len() < names.len()
}

impl Restatement for Merging {
    fn lock(&self) -> &Lock {
        &self.0
    }

    fn lift(&self, plan: &Solution) -> Solution {
        plan.clone()
    }

    fn passes_on(&self, obstacle: &Obstacle) -> bool {
        use Obstacle::{DeadEnds, GoalForbidden, MaxCost, StartForbidden};
        matches!(obstacle, DeadEnds | GoalForbidden(_) | MaxCost(_) | StartForbidden(_))
    }
}
