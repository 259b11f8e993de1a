//! Where a picture fits a board's walls, fences and floors.

use std::ops::Range;

use smallvec::SmallVec;

use super::alphabet::{ANY, WALL};
use super::heading::Heading;
use super::pictures::{Covered, Drawn, Laid, Matcher, Meant, Picture, Shape, Sights, agrees};
use super::puzzle::Puzzle;
use super::step::{Move, Placed};

/// A picture in one shape and one heading. Offsets are from its first cell that is no wall.
struct Stretched {
    heading: Heading,
    shape: Shape,
    /// Each with what it shows before and after, and its floor.
    shown: Vec<([isize; 2], [Drawn; 3])>,
    /// The pairs of those that lie side by side.
    touching: Vec<[usize; 2]>,
    shut: Vec<[isize; 2]>,
    meant: Meant,
}

fn are_side_by_side(a: [isize; 2], b: [isize; 2]) -> bool {
    a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1
}

impl Laid {
    /// The move that lays it, if it is the picture of this own move.
    pub(crate) fn action(&self, own: usize) -> Move {
        Placed { own, first: self.cells[0].cell, heading: self.heading, shape: self.shape }.action()
    }
}

impl Picture {
    fn stretched(&self, heading: Heading, shape: Shape) -> Option<Stretched> {
        let first_name =
            |run: usize| self.names.len() + (0..run).map(|it| shape.length(it)).sum::<usize>();
        let names = |drawn: Drawn| match drawn {
            Drawn::Run(run) => Some(first_name(run)..first_name(run + 1)),
            _ => None,
        };
        let spelled = |drawn: Drawn| {
            let run = names(drawn);
            run.is_none()
                .then_some(drawn)
                .into_iter()
                .chain(run.into_iter().flatten().map(Drawn::Name))
        };
        let floor = |at: usize| *self.floors.get(at).unwrap_or(&Drawn::Any);
        let before = (0..self.cells.len())
            .flat_map(|at| spelled(self.cells[at][0]).map(move |drawn| (drawn, floor(at))));
        let after = self.cells.iter().flat_map(|cell| spelled(cell[1]));
        // A picture of one row stays one, however long its runs.
        let columns = if self.columns == self.cells.len() { usize::MAX } else { self.columns };
        let (mut shown, mut shut, [down, right]) = (Vec::new(), Vec::new(), heading.offset());
        for (at, ((before, floor), after)) in before.zip(after).enumerate() {
            let (row, column) = ((at / columns) as isize, (at % columns) as isize);
            let offset = [column * down + row * right, column * right - row * down];
            match before {
                Drawn::Symbol(WALL) => shut.push(offset),
                Drawn::Name(name) if shape.is_wall(name) => shut.push(offset),
                Drawn::Any if self.is_test && floor == Drawn::Any => {}
                _ => shown.push((offset, [before, after, floor])),
            }
        }
        let [top, left] = shown.first()?.0;
        for offset in shown.iter_mut().map(|it| &mut it.0).chain(&mut shut) {
            *offset = [offset[0] - top, offset[1] - left];
        }
        let pairs = (0..shown.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        let touching = pairs.filter(|&[a, b]| are_side_by_side(shown[a].0, shown[b].0)).collect();
        let meant = (0..first_name(self.runs.len()))
            .map(|name| if shape.is_wall(name) { WALL } else { ANY });
        Some(Stretched { heading, shape, shown, touching, shut, meant: meant.collect() })
    }
}

impl Puzzle {
    pub(crate) fn longer_side(&self) -> usize {
        self.layout.rows.max(self.layout.columns)
    }

    /// Every way in which a picture fits the walls and the floors, with its first cell among `firsts`.
    pub(crate) fn layings<'a>(
        &'a self,
        picture: &'a Picture,
        headings: &'a [Heading],
        firsts: Range<usize>,
    ) -> impl Iterator<Item = Laid> + 'a {
        let shapes = picture.shapes(self.longer_side());
        let forms = shapes.flat_map(move |shape| {
            headings.iter().filter_map(move |&to| picture.stretched(to, shape))
        });
        forms.flat_map(move |form| {
            firsts.clone().filter_map(move |first| self.fit(picture, &form, first))
        })
    }

    pub(crate) fn matcher(
        &self,
        picture: &Picture,
        headings: &[Heading],
        firsts: Range<usize>,
    ) -> Matcher {
        Matcher::new(picture.clone(), self.layings(picture, headings, firsts).collect())
    }

    pub(crate) fn sights(&self, some: &[Picture], none: &[Picture]) -> Sights {
        let matcher = |it: &Picture| self.matcher(it, &[Heading::Right], 0..self.cells());
        Sights {
            some: some.iter().map(matcher).collect(),
            none: none.iter().map(matcher).collect(),
        }
    }

    pub(crate) fn lay(
        &self,
        picture: &Picture,
        first: usize,
        heading: Heading,
        shape: Shape,
    ) -> Option<Laid> {
        self.fit(picture, &picture.stretched(heading, shape)?, first)
    }

    fn fit(&self, picture: &Picture, form: &Stretched, first: usize) -> Option<Laid> {
        let open =
            |offset| self.layout.beside(first, offset, false).filter(|&it| !self.is_wall(it));
        // Most places fail at once, by the last cell or a way that is not shut.
        let (last, cell) = (form.shown.last()?.0, open(form.shown.last()?.0)?);
        let is_open_way = |&way: &[isize; 2]| {
            are_side_by_side(last, way)
                && open(way).is_some_and(|it| self.layout.are_joined(cell, it))
        };
        (!form.shut.iter().any(is_open_way)).then_some(())?;
        let (mut cells, mut meant) =
            (SmallVec::<[Covered; 2]>::with_capacity(form.shown.len()), form.meant.clone());
        for &(offset, [before, after, floor]) in &form.shown {
            let cell = open(offset)?;
            if let Some(floors) = &self.floors {
                agrees(picture, form.shape, floor, floors.of_cell[cell], &mut meant)
                    .then_some(())?;
            }
            cells.push(Covered { cell, before, after });
        }
        let are_joined =
            |&[a, b]: &[usize; 2]| self.layout.are_joined(cells[a].cell, cells[b].cell);
        let is_shut = |&offset: &[isize; 2]| {
            let Some(cell) = open(offset) else { return true };
            let beside =
                form.shown.iter().zip(&cells).filter(|it| are_side_by_side(it.0.0, offset));
            let mut joins = beside.map(|it| self.layout.are_joined(it.1.cell, cell)).peekable();
            joins.peek().is_some() && !joins.any(|is_joined| is_joined)
        };
        let fits = form.touching.iter().all(are_joined) && form.shut.iter().all(is_shut);
        fits.then_some(Laid { heading: form.heading, shape: form.shape, cells, meant })
    }
}
