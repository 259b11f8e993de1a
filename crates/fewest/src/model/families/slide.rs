//! `slide`: all the cells that show a symbol go one cell, onto blanks.

use super::{Argument, Cases, Family, Form, Setting, USUAL};
use crate::math::Sort;
use crate::model::condition::Guard;
use crate::model::{Feature, Heading, Move, Operator, Puzzle, Symbol};

pub(super) const FAMILY: Family = Family {
    name: "slide",
    signature: &[("", Argument::Piece), ("", Argument::Heading)],
    form: Form::Bare,
    action: Some(|[piece, heading]| Move::Slide(piece as Symbol, Heading::numbered(heading))),
    moves: |puzzle| {
        let pieces = (0..puzzle.alphabet.len()).filter(|&it| Some(it) != puzzle.rules.blank);
        Box::new(pieces.flat_map(|piece| Heading::ALL.map(|to| [piece as usize, to as usize])))
    },
    operators: |puzzle, _, [piece, heading]| {
        Cases::many(puzzle.slides(piece as Symbol, Heading::numbered(heading)))
    },
    most_operators: |puzzle| {
        let places = puzzle.places.as_ref().map_or(0, |places| places.len() as u64);
        4 * places.max(puzzle.alphabet.len().into())
    },
    footprint: Some(|puzzle, [piece, heading], state| {
        let held = (0..state.len()).filter(|&cell| state[cell] == piece as Symbol);
        let ahead = |cell| puzzle.ahead(cell, Heading::numbered(heading));
        held.flat_map(|cell| ahead(cell).into_iter().chain([cell])).collect()
    }),
    feature: Feature::Slide,
    needs_blank: true,
    carries_anywhere: true,
    settings: &[Setting {
        key: "lengthwise",
        values: &[(
            Setting::ON,
            ["a straight piece slides only along itself", "长条形的块只能顺着自身方向滑动"],
        )],
    }],
    in_words: |_| {
        ["slide a piece one cell, onto blanks ({blank})", "把一块向空格（{blank}）滑动一格"]
    },
    instruction: Some(["Slide {0} {1}", "{0} 向{1}滑"]),
    drawn_as: Some("slide"),
    ..USUAL
};

impl Puzzle {
    /// The open cell that a slide takes a cell to, if the two are joined.
    pub(crate) fn ahead(&self, cell: usize, heading: Heading) -> Option<usize> {
        self.layout
            .beside(cell, heading.offset(), self.layout.join_ends)
            .filter(|&it| !self.is_wall(it) && self.layout.are_joined(cell, it))
    }

    /// One for each of the piece's [places](crate::model::Places) from which it can go that way.
    fn slides(&self, piece: Symbol, heading: Heading) -> impl Iterator<Item = Operator> + '_ {
        self.places.iter().flat_map(move |places| {
            let all = places.of(piece);
            let size = |place| places.cells(place).len();
            let may_grow = all.clone().any(|place| size(place) != size(all.start));
            all.filter_map(move |place| {
                let (cells, action) = (places.cells(place), Move::Slide(piece, heading));
                let onto = self.slid(cells, heading)?;
                let ends = [(place, cells), (places.number(piece, &onto), &onto[..])];
                let mut operator = self.slide(action, heading, [piece; 2], ends)?;
                // These cells might otherwise be only a part of the piece.
                if let Some(condition) = operator.condition.as_mut().filter(|_| may_grow) {
                    let others =
                        self.open_cells().filter(|it| !cells.contains(it) && !onto.contains(it));
                    condition.guards.extend(others.map(|cell| Guard::lacks(cell, piece)));
                }
                Some(operator)
            })
        })
    }

    /// Whether a piece in these cells may go that way, where there is room.
    pub(crate) fn may_slide(&self, cells: &[usize], heading: Heading) -> bool {
        let line = |cell: usize| {
            if heading.offset()[0] == 0 { cell % self.columns() } else { cell / self.columns() }
        };
        self.rules.setting("lengthwise").is_none()
            || cells.len() == 1
            || cells.iter().any(|&cell| line(cell) != line(cells[0]))
    }

    /// The cells that it then covers, rising.
    pub(crate) fn slid(&self, cells: &[usize], heading: Heading) -> Option<Vec<usize>> {
        let onto = cells.iter().map(|&cell| self.ahead(cell, heading));
        let mut onto: Vec<_> =
            self.may_slide(cells, heading).then(|| onto.collect::<Option<_>>())??;
        onto.order();
        Some(onto)
    }

    /// From one numbered place to another, of a piece that `shows` a symbol in its first cell and one in
    /// the others. `None` if that changes nothing. Its first guard is on the piece's first cell.
    pub(crate) fn slide(
        &self,
        action: Move,
        heading: Heading,
        shows: [Symbol; 2],
        ends: [(usize, &[usize]); 2],
    ) -> Option<Operator> {
        let (blank, [(_, cells), (_, onto)]) = (self.rules.blank?, ends);
        let shown = |cells: &[usize], cell| {
            cells.binary_search(&cell).map_or(blank, |at| shows[usize::from(at > 0)])
        };
        let entered = onto.iter().filter(|cell| cells.binary_search(cell).is_err());
        let rewrites =
            cells.iter().chain(entered).map(|&it| (it, shown(cells, it), shown(onto, it)));
        let mut operator = self.rewriting(action, &Vec::from_iter(rewrites))?;
        let way = if self.rules.bends { 0 } else { heading as u32 };
        operator.condition.get_or_insert_default().run = Some(ends.map(|it| 4 * it.0 as u32 + way));
        Some(operator)
    }
}
