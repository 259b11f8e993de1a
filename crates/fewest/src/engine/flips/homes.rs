//! Gives each piece of a stack a place in the goal.
//!
//! A piece with one face is labelled with its place. One with two has twice its place on the face that
//! must end on top, and one more on the other.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::reversals::Reversals;
use crate::math::Sort;
use crate::model::{ANY, Lock, Symbol};

/// With the plan, and about as many nanoseconds.
pub(super) const BYTES_A_CELL: usize = 512;

pub(super) struct Homes {
    /// Of the start's faces, from the top.
    pub(super) labels: Vec<u32>,
    /// Whether no other labels would do.
    pub(super) are_forced: bool,
}

/// `None` if it finds no place for some piece.
pub(super) fn of(lock: &Lock, reversals: &Reversals, goal: &[Symbol]) -> Option<Homes> {
    let fits = |shown: &[Symbol], wanted: &[Symbol]| {
        shown.iter().zip(wanted).all(|(&shown, &wanted)| shown == wanted || wanted == ANY)
    };
    let mut outside = goal.to_vec();
    reversals.cells.iter().for_each(|&cell| outside[cell] = ANY);
    fits(&lock.query.start, &outside).then_some(())?;
    let [pieces, places] = [&lock.query.start[..], goal].map(|state| {
        let piece = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| state[cell]));
        Vec::from_iter(reversals.cells.chunks(reversals.thickness).map(piece))
    });
    let faces = reversals.faces();

    // By label, what a piece shows with that face up, unless the goal has a `?` there.
    let mut views = Vec::new();
    for place in &places {
        let named = Some(place).filter(|place| !place.contains(&ANY));
        let both = [named.cloned(), named.map(|place| reversals.turned_over(place))];
        views.extend(both.into_iter().take(faces));
    }
    let mut by_view = FxHashMap::<_, Vec<_>>::default();
    for (label, view) in views.iter().enumerate().rev() {
        view.iter().for_each(|view| by_view.entry(view).or_default().push(label));
    }
    let are_forced = by_view.len() == views.len();

    let (mut is_taken, mut tops) = (vec![false; places.len()], vec![None; pieces.len()]);
    for (depth, piece) in pieces.iter().enumerate() {
        let suits = |&label: &usize| {
            views
                .get(label)
                .is_some_and(|it| it.as_ref() == Some(piece) && !is_taken[label / faces])
        };
        // Of like pieces, each takes a place that leaves no gap above it, if it can.
        let above = depth.checked_sub(1).and_then(|above| tops[above]);
        let under = above.map(|top: usize| top ^ (faces - 1));
        let beside = under.into_iter().flat_map(|label| [label + 1, label.wrapping_sub(1)]);
        let others = std::iter::from_fn(|| by_view.get_mut(piece)?.pop());
        tops[depth] = beside.chain(others).find(suits);
        tops[depth].iter().for_each(|label| is_taken[label / faces] = true);
    }

    let mut spare: VecDeque<_> = (0..pieces.len()).filter(|&it| tops[it].is_none()).collect();
    let mut vacant: Vec<_> = (0..places.len()).filter(|&place| !is_taken[place]).collect();
    vacant.order_by_cached_key(|&place| places[place].iter().filter(|&&it| it == ANY).count());
    for place in vacant {
        let fitting = |(at, &depth): (usize, &usize)| {
            let both = [&pieces[depth], &reversals.turned_over(&pieces[depth])];
            Some((at, both.iter().position(|view| fits(view, &places[place]))?))
        };
        let (at, face) = spare.iter().enumerate().find_map(fitting)?;
        tops[spare.remove(at)?] = Some(faces * place + face);
    }
    let labels = tops.into_iter().flatten().flat_map(|top| (0..faces).map(move |face| top ^ face));
    Some(Homes { labels: labels.map(|label| label as u32).collect(), are_forced })
}
