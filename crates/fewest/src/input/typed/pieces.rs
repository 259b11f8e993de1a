//! Slips that make a sound state of another puzzle: no gap, a tile twice, one letter for two cars.

use super::super::expect::Pieces;
use super::super::state::Notation;
use super::names;
use crate::math::{Sort, map_of};
use crate::model::{ANY, Lock, Pattern, Symbol};
use crate::text::Text;
use crate::words::{Error, Message, Result, quoted};

/// A lock's start, and the text that it was read from.
pub(super) struct State<'a> {
    pub(super) notation: Notation,
    pub(super) text: &'a Text,
    pub(super) lock: &'a Lock,
}

impl State<'_> {
    fn symbol(&self, cell: usize) -> Symbol {
        self.lock.query.start[cell]
    }

    fn name(&self, symbol: Symbol) -> String {
        quoted(&self.lock.alphabet.name(symbol))
    }

    fn error(&self, cell: usize, cause: impl FnOnce(String) -> Message) -> Error {
        self.notation.error_at(self.text, cell, cause(self.name(self.symbol(cell))))
    }

    /// The cells that show neither a wall nor the blank.
    fn piece_cells(&self) -> impl Iterator<Item = usize> {
        self.lock.open_cells().filter(|&cell| Some(self.symbol(cell)) != self.lock.rules.blank)
    }

    pub(super) fn check_blank(&self) -> Result<()> {
        match self.lock.rules.blank.filter(|blank| !self.lock.query.start.contains(blank)) {
            Some(blank) => Err(self
                .text
                .error(Message::NoGap { blank: self.name(blank) })
                .with_hint(Message::WriteGap { blank: self.name(blank) })
                .with_option("or name its symbol with --blank")),
            None => Ok(()),
        }
    }

    /// Walls beside one symbol alone are a drawing, if they leave nothing to do or cut a cell off.
    pub(super) fn check_walls(&self) -> Result<()> {
        let (lock, start) = (self.lock, &self.lock.query.start);
        let Some(wall) = lock.walls.iter().position(|&is_wall| is_wall) else { return Ok(()) };
        let is_cut_off = |cell| lock.neighbours(cell).next().is_none();
        let is_drawing = Pattern::Same.matches(start)
            && (lock.query.is_goal(start) || lock.open_cells().any(is_cut_off));
        let Some(cell) = lock.open_cells().next().filter(|_| is_drawing) else { return Ok(()) };
        let cause = Message::OnlyWalls { shown: self.name(self.symbol(cell)) };
        let error = self.notation.error_at(self.text, wall, cause);
        Err(error.with_hint(Message::WriteLit { alphabet: lock.alphabet.clone() }))
    }

    /// Unless all are numbers, symbols are sorted as text, which must be how people would sort them.
    pub(super) fn check_order(&self) -> Result<()> {
        let name = |cell| self.lock.alphabet.name(self.symbol(cell));
        let is_number = |cell| name(cell).parse::<f64>().is_ok_and(f64::is_finite);
        if self.piece_cells().all(is_number) {
            return Ok(());
        }
        let mut cells = Vec::from_iter(self.piece_cells());
        cells.order_stably_by_key(|&cell| self.symbol(cell));
        cells.dedup_by_key(|cell| self.symbol(*cell));
        let names = Vec::from_iter(cells.iter().map(|&cell| name(cell).to_string()));
        let has_number = cells.iter().any(|&cell| is_number(cell));
        let is_stray = |&at: &usize| !is_number(cells[at]) && !names::goes_on_digits(&names, at);
        let error = if let Some(at) = (0..cells.len()).filter(|_| has_number).find(is_stray) {
            self.error(cells[at], |name| Message::NoNumber { name })
        } else if let Some(at) = names.windows(2).position(|it| !names::precedes(&it[0], &it[1])) {
            let other = quoted(&names[at + 1]);
            self.error(cells[at], |one| Message::TwoOrders { one, other })
        } else {
            return Ok(());
        };
        Err(error.with_hint(Message::WriteGoal))
    }

    /// A letter that touches its other case is a slip, until the letters of one case run out.
    fn check_case(&self, pieces: usize) -> Result<()> {
        const LETTERS: usize = 26;
        let small = |cell| self.lock.alphabet.name(self.symbol(cell)).to_lowercase();
        for cell in self.piece_cells().filter(|_| pieces <= LETTERS) {
            let is_twin = |&it: &usize| {
                self.symbol(it) != self.symbol(cell)
                    && Some(self.symbol(it)) != self.lock.rules.blank
                    && small(it) == small(cell)
            };
            if let Some(twin) = self.lock.neighbours(cell).find(is_twin) {
                let other = self.name(self.symbol(cell));
                return Err(self.error(twin, |one| Message::LookAlike { one, other }));
            }
        }
        Ok(())
    }

    /// A goal that is written out shows that like tiles are meant; one that `sorts` cannot.
    pub(super) fn check_pieces(&self, pieces: Pieces, sorts: bool) -> Result<()> {
        let mut cells = Vec::from_iter(self.piece_cells());
        cells.order_stably_by_key(|&cell| self.symbol(cell));
        let mut each = cells.chunk_by(|&a, &b| self.symbol(a) == self.symbol(b));
        match pieces {
            Pieces::Distinct if sorts => match each.find_map(|piece| piece.get(1)) {
                Some(&cell) => Err(self.error(cell, |name| Message::TileTwice { name })),
                None => self.check_numbering(&cells),
            }
            .map_err(|error| error.with_hint(Message::WriteGoal)),
            Pieces::Distinct => Ok(()),
            Pieces::Joined | Pieces::Straight => self
                .check_case(each.clone().count())
                .and_then(|()| each.try_for_each(|piece| self.check_shape(piece, pieces)))
                .map_err(|error| error.with_hint(Message::NameEachPiece)),
        }
    }

    /// Numbered tiles, which `cells` has in order, leave out no number but the blank's.
    fn check_numbering(&self, cells: &[usize]) -> Result<()> {
        let name = |symbol| self.lock.alphabet.name(symbol);
        let is_numbered =
            cells.first().is_some_and(|&cell| name(self.symbol(cell)).parse::<u32>().is_ok());
        // A wall may have taken a number's place.
        if !is_numbered || !self.lock.walls.is_empty() {
            return Ok(());
        }
        let number = |symbol| {
            let name = name(symbol);
            name.parse().ok().or_else(|| name.parse::<char>().ok()?.to_digit(36))
        };
        let blank = self.lock.rules.blank.and_then(number);
        let first = number(self.symbol(cells[0])).unwrap_or_default().min(1);
        let wanted = (first..).filter(|&wanted| Some(wanted) != blank);
        match cells
            .iter()
            .zip(wanted)
            .find(|&(&cell, wanted)| number(self.symbol(cell)) != Some(wanted))
        {
            Some((_, missing)) => Err(self.error(cells[cells.len() - 1], |name| {
                Message::TileMissing { name, missing: quoted(&missing.to_string()) }
            })),
            None => Ok(()),
        }
    }

    /// `piece` has its cells in reading order.
    fn check_shape(&self, piece: &[usize], pieces: Pieces) -> Result<()> {
        let (mut reached, mut stack) = (vec![false; piece.len()], vec![0]);
        while let Some(index) = stack.pop() {
            if !std::mem::replace(&mut reached[index], true) {
                let beside = self.lock.neighbours(piece[index]);
                stack.extend(beside.filter_map(|cell| piece.binary_search(&cell).ok()));
            }
        }
        if let Some(index) = reached.iter().position(|&is_reached| !is_reached) {
            return Err(self.error(piece[index], |name| Message::PieceApart { name }));
        }
        let columns = self.lock.columns();
        let is_straight = piece.iter().all(|cell| cell / columns == piece[0] / columns)
            || piece.iter().all(|cell| cell % columns == piece[0] % columns);
        match pieces == Pieces::Straight && !is_straight {
            true => Err(self.error(piece[0], |name| Message::PieceBent { name })),
            false => Ok(()),
        }
    }

    /// The lock's one goal asks for no symbol in place of one that looks like it, and with
    /// `has_pieces` for none that the start lacks.
    pub(super) fn check_goal(&self, text: &Text, has_pieces: bool) -> Result<()> {
        let Some(goal) = self.lock.query.goals[0].cells() else { return Ok(()) };
        let mut left = rustc_hash::FxHashMap::<Symbol, usize>::default();
        self.lock.open_cells().for_each(|cell| *left.entry(self.symbol(cell)).or_default() += 1);
        let mut lacking = Vec::new();
        for cell in self.lock.open_cells().filter(|&cell| goal[cell] != ANY) {
            match left.get_mut(&goal[cell]).filter(|left| **left > 0) {
                Some(left) => *left -= 1,
                None => lacking.push(cell),
            }
        }
        let Some(&first) = lacking.first() else { return Ok(()) };
        let looks = |symbol| names::looks(&self.lock.alphabet.name(symbol));
        let spare = self.lock.query.start.iter().filter(|it| left.get(it).is_some_and(|&n| n > 0));
        let spare = map_of(spare.flat_map(|&it| looks(it).map(|look| (look, it))));
        let twin = |cell: usize| looks(goal[cell]).iter().find_map(|look| spare.get(look).copied());
        if let Some((cell, twin)) = lacking.iter().find_map(|&cell| Some((cell, twin(cell)?))) {
            let cause = Message::LookAlike { one: self.name(goal[cell]), other: self.name(twin) };
            return Err(self.notation.error_at(text, cell, cause).with_hint(Message::WriteOneWay));
        } else if !has_pieces {
            return Ok(());
        }
        let has = self.lock.query.start.iter().filter(|&&it| it == goal[first]).count();
        let cause = Message::GoalHasMore { name: self.name(goal[first]), has };
        Err(self.notation.error_at(text, first, cause).with_hint(Message::WriteAny))
    }
}
