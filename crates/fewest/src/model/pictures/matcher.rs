//! Finds a picture in a state. Its layings are filed under a cell that tells, so most are never tried.

use std::ops::Range;

use super::laid::{Covered, Laid, Meant};
use super::picture::{Drawn, Picture};
use crate::math::Sort;
use crate::model::alphabet::Symbol;

#[derive(Debug)]
pub(crate) struct Matcher {
    pub(crate) picture: Picture,
    pub(crate) layings: Vec<Laid>,
    /// A cell, what it must show, and the layings that ask for that.
    files: Vec<(usize, Drawn, Range<usize>)>,
}

impl Matcher {
    /// About what a laying takes.
    pub(crate) const BYTES_A_LAYING: usize = 512;

    pub(in crate::model) fn new(picture: Picture, mut layings: Vec<Laid>) -> Self {
        let is_telling = |it: &&Covered| match it.before {
            Drawn::Symbol(_) => true,
            Drawn::Name(name) => picture.names.get(name).is_some_and(|it| it.inherited.is_none()),
            Drawn::Any | Drawn::Run(_) => false,
        };
        let file = |laid: &Laid| {
            laid.cells.iter().find(is_telling).map_or((0, Drawn::Any), |it| (it.cell, it.before))
        };
        layings.order_by_cached_key(file);
        let mut end = 0;
        let files = layings.chunk_by(|a, b| file(a) == file(b)).map(|alike| {
            let (cell, drawn) = file(&alike[0]);
            end += alike.len();
            (cell, drawn, end - alike.len()..end)
        });
        Self { files: files.collect(), picture, layings }
    }

    /// About the work of a look through a state.
    pub(crate) fn work(&self) -> usize {
        2 * self.files.len() + self.layings.len() / 8
    }

    /// The number of each laying that matches, and what its names stand for.
    #[inline]
    pub(crate) fn matches<'a>(
        &'a self,
        state: &'a [Symbol],
        outer: &'a [Symbol],
    ) -> impl Iterator<Item = (usize, Meant)> + 'a {
        let may_match = |&&(cell, drawn, _): &&(usize, Drawn, _)| match drawn {
            Drawn::Symbol(symbol) => state[cell] == symbol,
            Drawn::Name(name) => self.picture.names[name].admits(state[cell]),
            Drawn::Any | Drawn::Run(_) => true,
        };
        let tried = self.files.iter().filter(may_match).flat_map(|file| file.2.clone());
        tried.filter_map(|at| Some((at, self.layings[at].matched(&self.picture, state, outer)?)))
    }

    pub(crate) fn appears(&self, state: &[Symbol]) -> bool {
        self.matches(state, &[]).next().is_some()
    }
}
