//! Small locks of token swapping, of every shape that the routing engine tells apart.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Rng, pick, random_edges, shuffled, sprinkle, word};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Path,
    Ring,
    Star,
    Complete,
    Tree,
    /// A tree with some more edges.
    Sparse,
    /// Often in several parts.
    Any,
}

pub(crate) const SHAPES: [Shape; 7] = {
    use Shape::*;
    [Path, Ring, Star, Complete, Tree, Sparse, Any]
};

/// With the cells numbered, and the edges listed, in any order.
pub(crate) fn edges(rng: &mut Rng, shape: Shape, cells: usize) -> Vec<Vec<u64>> {
    let later = 2..=cells;
    let mut edges: Vec<_> = match shape {
        Shape::Path => later.map(|cell| [cell - 1, cell]).collect(),
        Shape::Ring => (1..=cells).map(|cell| [cell, cell % cells + 1]).collect(),
        Shape::Star => later.map(|cell| [1, cell]).collect(),
        Shape::Complete => later.flat_map(|b| (1..b).map(move |a| [a, b])).collect(),
        Shape::Tree | Shape::Sparse => later.map(|b| [rng.random_range(1..b), b]).collect(),
        Shape::Any => vec![[1, 2]],
    };
    if matches!(shape, Shape::Sparse | Shape::Any) {
        edges.extend(random_edges(rng, cells, cells));
    }
    let mut names: Vec<_> = (1..=cells as u64).collect();
    names.shuffle(rng);
    edges.shuffle(rng);
    edges.iter().map(|edge| edge.map(|cell| names[cell - 1]).into()).collect()
}

/// Tokens that are distinct or alike, a goal that may have `?`, and edges that may have costs.
pub(crate) fn token_lock(rng: &mut Rng, shape: Shape, cells: usize) -> String {
    let mut start: Vec<_> = ('a'..).take(cells).collect();
    if rng.random_bool(0.6) {
        let kinds = rng.random_range(2..cells);
        start = word(rng, &start[..kinds], cells);
    }
    let (mut goal, unnamed) = (shuffled(rng, &start), pick(rng, &[0.0, 0.0, 0.2, 0.5]));
    sprinkle(rng, &mut goal, '?', unnamed);
    let costs: &[u64] =
        pick(rng, &[&[], &[], &[], &[6], &[1, 2, 3, 7], &[1, 999, 1_000_000_000_000_000_000]]);
    let mut edges = edges(rng, shape, cells);
    edges.iter_mut().filter(|_| !costs.is_empty()).for_each(|edge| edge.push(pick(rng, costs)));
    let graph = match shape {
        Shape::Complete if rng.random_bool(0.3) => "neighbours = 'all'".into(),
        _ => format!("edges = {edges:?}"),
    };
    let [start, goal] = [start, goal].map(String::from_iter);
    format!("rules = ['swap']\n{graph}\nstart = '{start}'\ngoal = '{goal}'\n")
}
