//! Settles a board's cells in turn. A tile comes to its cell by the first of these that works:
//!
//! 1. It is carried around the settled cells.
//! 2. The nearest few settled tiles make way, and come back. That fills a dead end.
//! 3. Three tiles are taken to a square, trade places there, and all else is undone. That disturbs no
//!    other tile, so it serves in narrow ways.

use rustc_hash::FxHashMap;

use super::board::{APART, Board, Spread};
use super::search::{Errand, MOST_TILES, Search};
use crate::math::Rng;
use crate::model::{ANY, Lock, Symbol};
use crate::run::{Meter, Stop};

/// How many states a search expands with no gain before it gives up: to carry a tile, to fill a dead
/// end, and as a last resort.
const SHORT_PATIENCE: usize = 1 << 5;
const SOME_PATIENCE: usize = 1 << 9;
const LONG_PATIENCE: usize = 1 << 15;
/// How many squares are tried for three tiles.
const MOST_SQUARES: usize = 4;

pub(super) struct Attempt {
    pub(super) board: Board,
    search: Search,
    /// The lock's goal as it is before the blank takes the `way_home`.
    goal: Vec<Symbol>,
    /// From the nearest cell on a square, since a blank in a dead end shifts the tiles there.
    way_home: Vec<usize>,
    /// By symbol, how many tiles may yet go where the goal has a `?`.
    spare: FxHashMap<Symbol, i64>,
    /// The cells that are not settled, the next one last.
    unsettled: Vec<usize>,
    is_settled: Vec<bool>,
    /// Unless this is the first attempt at its goal.
    rng: Option<Rng>,
}

impl Attempt {
    /// The attempts take the goals in turn. `None` if this one's has no place for a blank.
    pub(super) fn new(
        lock: &Lock,
        number: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let goals: Vec<_> = lock.each_goal().take(number + 1).collect();
        let mut goal = goals[number % goals.len()].to_vec();
        let mut board = Board::new(lock, meter)?;
        let Some(home) = blank_s_home(lock, &board, &goal, meter)? else {
            meter.give_back(board.bytes() as u64);
            return Ok(None);
        };
        let from_home = board.spread(&[home], |_| true, meter)?;
        let root = from_home.reached.iter().find(|&&cell| board.square_at(cell).is_some());
        let way_home = board.way_down(*root.unwrap_or(&home), &from_home);
        goal[home] = board.blank;
        way_home.windows(2).rev().for_each(|step| goal.swap(step[0], step[1]));
        let mut spare = FxHashMap::default();
        for cell in lock.open_cells() {
            *spare.entry(board.state[cell]).or_default() += 1;
            *spare.entry(goal[cell]).or_default() -= 1;
        }
        let unsettled = board.spread(&way_home[..1], |_| true, meter)?.reached;
        let mut rng = (number >= goals.len()).then(|| Rng::new(number as u64, 0));
        if let Some(rng) = &mut rng {
            board.wander(&unsettled, rng, meter)?;
        }
        let (search, is_settled) = (Search::new(lock.cells()), vec![false; lock.cells()]);
        Ok(Some(Self { board, search, goal, way_home, spare, unsettled, is_settled, rng }))
    }

    /// False if it finds no way, or none is left.
    pub(super) fn settle_next(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let Some(cell) = self.unsettled.pop() else { return Ok(false) };
        let free = self.board.spread(&[cell], |cell| !self.is_settled[cell], meter)?;
        let skipped = self.rng.as_mut().map_or(0, |rng| rng.below(2));
        let suited = free.reached.iter().copied().filter(|&tile| self.suits(tile, cell));
        let Some(tile) = suited.take(1 + skipped).last() else { return Ok(false) };
        if tile != cell && !self.bring(tile, &free, meter)? {
            return Ok(false);
        }
        self.is_settled[cell] = true;
        if self.goal[cell] == ANY {
            self.spare.entry(self.board.state[cell]).and_modify(|count| *count -= 1);
        }
        if self.unsettled.is_empty() {
            self.board.walk(&self.way_home, meter)?;
        }
        Ok(true)
    }

    fn suits(&self, tile: usize, cell: usize) -> bool {
        let symbol = self.board.state[tile];
        self.goal[cell] == symbol || (self.goal[cell] == ANY && self.spare[&symbol] > 0)
    }

    /// Brings a tile to the cell from which the `free` cells are spread.
    fn bring(&mut self, tile: usize, free: &Spread, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        if self.board.is_blank(tile) {
            return self.board.walk(&self.board.way_down(tile, free), meter).map(|()| true);
        }
        let Some(blank) = self.board.first_blank(&free.reached) else { return Ok(false) };
        let tiles = [(tile, &free.distances[..])];
        let errand = Errand { tiles: &tiles, blank, blank_ends: None, patience: SHORT_PATIENCE };
        let carried =
            self.search.run(&errand, &self.board, |cell| free.distances[cell] != APART, meter)?;
        self.board.walk(&carried.walk, meter)?;
        let (tile, cell) = (carried.ends[0], free.reached[0]);
        let mut blank = carried.walk[carried.walk.len() - 1];
        if carried.is_done || self.make_way([tile, cell, blank], SOME_PATIENCE, meter)? {
            return Ok(true);
        }
        if blank == cell {
            // The tile does not lie there, or it would have come.
            blank = free.reached[1];
            self.board.walk(&[cell, blank], meter)?;
        }
        // With no third tile to trade with, the parity is wrong.
        let is_third = |other: &&usize| ![tile, cell, blank].contains(other);
        let Some(&third) = free.reached.iter().find(is_third) else { return Ok(false) };
        Ok(self.trade([tile, cell, third], blank, meter)?
            || self.make_way([tile, cell, blank], LONG_PATIENCE, meter)?)
    }

    /// Brings a tile to a cell, with more and more of the settled tiles near that making way.
    fn make_way(
        &mut self,
        [tile, cell, blank]: [usize; 3],
        patience: usize,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let all = self.board.spread(&[cell], |_| true, meter)?;
        let mut near = all.reached.iter().copied().filter(|&cell| self.is_settled[cell]);
        let mut loose = Vec::<(usize, Spread)>::new();
        loop {
            let homing = loose.iter().map(|(home, spread)| (*home, &spread.distances[..]));
            let tiles: Vec<_> = homing.chain([(tile, &all.distances[..])]).collect();
            let errand = Errand { tiles: &tiles, blank, blank_ends: None, patience };
            let is_free =
                |cell: usize| !self.is_settled[cell] || loose.iter().any(|it| it.0 == cell);
            let found = self.search.run(&errand, &self.board, is_free, meter)?;
            if found.is_done {
                return self.board.walk(&found.walk, meter).map(|()| true);
            }
            let Some(next) = near.next().filter(|_| tiles.len() < MOST_TILES) else {
                return Ok(false);
            };
            loose.push((next, self.board.spread(&[next], |_| true, meter)?));
        }
    }

    /// Takes each of three tiles to the next one's cell, and leaves all others where they are.
    fn trade(
        &mut self,
        cells: [usize; 3],
        blank: usize,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let near = self.board.spread(&cells[1..2], |_| true, meter)?.reached;
        let squares = near.iter().filter_map(|&cell| self.board.square_at(cell));
        for mut square in Vec::from_iter(squares.take(MOST_SQUARES)) {
            let to_square = self.board.spread(&square, |_| true, meter)?.distances;
            let tiles = cells.map(|cell| (cell, &to_square[..]));
            let errand =
                Errand { tiles: &tiles, blank, blank_ends: Some(square), patience: LONG_PATIENCE };
            let mut there = self.search.run(&errand, &self.board, |_| true, meter)?;
            let last = there.walk[there.walk.len() - 1];
            let Some(corner) = square.iter().position(|&it| it == last).filter(|_| there.is_done)
            else {
                continue;
            };
            square.rotate_left(corner);
            let mut round = [square[0], square[1], square[2], square[3], square[0]];
            // The blank's round takes the tile across from it to the cell that it enters first.
            if !(0..3).any(|at| [there.ends[at], there.ends[(at + 1) % 3]] == [round[2], round[1]])
            {
                round.reverse();
            }
            self.board.walk(&there.walk, meter)?;
            self.board.walk(&round, meter)?;
            there.walk.reverse();
            return self.board.walk(&there.walk, meter).map(|()| true);
        }
        Ok(false)
    }
}

/// A cell where the goal has a blank, or else the `?` that is farthest from the cells that it names.
fn blank_s_home(
    lock: &Lock,
    board: &Board,
    goal: &[Symbol],
    meter: &mut Meter<'_>,
) -> Result<Option<usize>, Stop> {
    let named: Vec<_> = lock.open_cells().filter(|&cell| goal[cell] != ANY).collect();
    let by_nearness = board.spread(&named, |_| true, meter)?.reached;
    let last = |symbol| by_nearness.iter().copied().rfind(|&cell| goal[cell] == symbol);
    Ok(last(board.blank).or_else(|| last(ANY)))
}
