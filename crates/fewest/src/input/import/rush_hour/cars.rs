//! What a board's letters mean: which are cars, which are walls or empty, and which car is red.

use super::grid::{Grid, mark};
use crate::text::Text;
use crate::words::{Result, quoted};

pub(super) const EMPTY: char = '.';
pub(super) const WALL: char = '#';

pub(super) struct Cars {
    /// With a capital for each car.
    pub(super) start: Vec<char>,
    /// The cells of the red car.
    pub(super) red: Vec<usize>,
}

impl Cars {
    pub(super) fn read(text: &Text, grid: &Grid<'_>) -> Result<Self> {
        let letters = Letters::read(text, grid)?;
        let red = letters.red(text)?;
        let symbol = |&letter: &char| match letter {
            'x' if red != 'x' => WALL,
            _ => letter.to_ascii_uppercase(),
        };
        let board = Letters { cells: letters.cells.iter().map(symbol).collect(), ..letters };
        for car in ('A'..='Z').filter(|&car| board.has(car)) {
            let cells = board.cells_of(car);
            let is_one_letter =
                cells.iter().all(|&it| letters.cells[it] == letters.cells[cells[0]]);
            if !is_one_letter || !board.is_straight(car) {
                let cause = format!("the car {car} is not a straight line of two cells or more");
                let error = text.error_at(grid.cells[cells[0]], cause);
                return Err(error.with_hint("give each car a letter of its own, in one case"));
            }
        }
        Ok(Self { red: letters.cells_of(red), start: board.cells })
    }
}

/// The board as it was typed, but with [`EMPTY`] for each empty cell.
struct Letters {
    cells: Vec<char>,
    width: usize,
    /// Whether it has fogleman/rush's `o` for an empty cell.
    has_empty_o: bool,
}

impl Letters {
    fn read(text: &Text, grid: &Grid<'_>) -> Result<Self> {
        let letter = |cell: &&str| match mark(cell) {
            EMPTY | '-' | '_' => Ok(EMPTY),
            letter if letter.is_ascii_alphabetic() || letter == WALL => Ok(letter),
            _ => Err(text
                .error_at(cell, format!("{} is no car", quoted(cell)))
                .with_hint("a car is a letter, . is an empty cell and x a wall")),
        };
        let cells = grid.cells.iter().map(letter).collect::<Result<_>>()?;
        let mut this = Self { cells, width: grid.width, has_empty_o: false };
        // With nothing else for an empty cell, the whole board was put in capitals.
        if !this.has(EMPTY) && !this.has('o') && this.has('O') {
            this.cells.iter_mut().for_each(char::make_ascii_lowercase);
        }
        let is_o_a_car = this.is_small() && this.has(EMPTY) && this.is_straight('o');
        if this.has('o') && !is_o_a_car {
            this.has_empty_o = true;
            this.cells.iter_mut().filter(|cell| **cell == 'o').for_each(|cell| *cell = EMPTY);
        }
        Ok(this)
    }

    fn has(&self, letter: char) -> bool {
        self.cells.contains(&letter)
    }

    /// Whether its cars are small letters. A capital may mark the red one.
    fn is_small(&self) -> bool {
        !self.cells.iter().any(|cell| cell.is_ascii_uppercase() && !matches!(cell, 'R' | 'X'))
    }

    fn cells_of(&self, letter: char) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == letter).collect()
    }

    /// The row along which a car lies.
    fn row_of(&self, letter: char) -> Option<usize> {
        let car = self.cells_of(letter);
        let is_across = car.windows(2).all(|it| it[1] == it[0] + 1 && it[1] % self.width > 0);
        (car.len() > 1 && is_across).then(|| car[0] / self.width)
    }

    fn is_straight(&self, letter: char) -> bool {
        let car = self.cells_of(letter);
        let is_down = car.len() > 1 && car.windows(2).all(|it| it[1] == it[0] + self.width);
        is_down || self.row_of(letter).is_some()
    }

    /// Notations call the red car A, X or R. The game has its way out in the third row of six.
    fn red(&self, text: &Text) -> Result<char> {
        let middle = (self.cells.len() / self.width - 1) / 2;
        let is_across = |letter| self.row_of(letter).is_some();
        let is_in_middle = |letter| self.row_of(letter) == Some(middle);
        let typed = |capital: char| match self.has(capital) {
            true => capital,
            false => capital.to_ascii_lowercase(),
        };
        let [a, q, r, w, x] = ['A', 'Q', 'R', 'W', 'X'].map(typed);
        // A letter that follows the one before it is only the next car.
        let could_be_x = !self.has(w)
            && match x {
                'X' => is_across(x) || (self.is_straight(x) && !is_in_middle(a)),
                _ => is_in_middle(x) || (is_across(x) && self.is_small() && !is_in_middle(a)),
            };
        let could_be_r = !self.has(q)
            && self.cells_of(r).len() == 2
            && is_in_middle(r)
            && !is_in_middle(a)
            && !could_be_x;
        let is_x_meant = x == 'X' || (self.is_small() && !self.has_empty_o);
        let is_r_meant = r.is_lowercase() != self.is_small();
        if could_be_x && is_x_meant && is_in_middle(x) && !is_in_middle(a) {
            return Ok(x);
        } else if could_be_r && is_r_meant {
            return Ok(r);
        }
        let claims = [(a, is_across(a)), (x, could_be_x), (r, could_be_r)];
        let mut claims = claims.into_iter().filter(|claim| claim.1).map(|claim| claim.0);
        match (claims.next(), claims.next()) {
            (Some(red), None) if is_in_middle(red) || (red == 'X' && is_across(red)) => Ok(red),
            // It may be only the first car, on a board that calls the red one something else.
            (Some(red), None) if is_across(red) => Err(text
                .error(format!("the car {red} is not in row {}, which has the way out", middle + 1))
                .with_hint("to drive out a car in any row, call it X, and no other car A")),
            (Some(one), Some(other)) => Err(text
                .error(format!("the red car could be {one} or {other}"))
                .with_hint("call it A, give no other car X or R, and write # for a wall")),
            _ => Err(text.error("the board needs the red car, A or X, lying along a row")),
        }
    }
}
