//! Rush Hour boards: a letter for each car, with the way out on the right.
//!
//! fogleman/rush has `A` for the red car, `o` or `.` for an empty cell and `x` for a wall. The game's
//! own cards have `X` for the red car, and `A` and `O` for others.

mod cars;
mod grid;

use super::super::built_in;
use super::rows;
use crate::text::{Source, Text};
use crate::words::Result;
use cars::{Cars, EMPTY, WALL};
use grid::Grid;

/// The text of a lock file for a board of Rush Hour: a square on one line, or any rectangle in rows.
/// A line of fogleman/rush's database will do, and so will an address of its site.
///
/// ```
/// let file = fewest::import_rush_hour("ooooooooooooAAoBoooooBoooooooooooooo")?;
/// let lock = fewest::LockFile::parse(file)?.build()?;
/// assert_eq!(fewest::solve(&lock).solution().unwrap().totals().steps, 2);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn import_rush_hour(board: impl Into<Source>) -> Result<String> {
    let text = Text::from(board.into().into_span("board"));
    let grid = Grid::read(&text)?;
    let Cars { start, red } = Cars::read(&text, &grid)?;
    let exit = (red[0] / grid.width + 1) * grid.width;
    let way_out = exit - red.len()..exit;
    if let Some(wall) = way_out.clone().find(|&cell| start[cell] == WALL) {
        return Err(text.error_at(grid.cells[wall], "this wall stands in the way out"));
    }
    let mut goal: Vec<_> =
        start.iter().map(|&cell| if cell == WALL { WALL } else { '?' }).collect();
    goal[way_out].fill(start[red[0]]);
    let [start, goal] =
        [start, goal].map(|cells| rows(cells.chunks(grid.width).map(String::from_iter)));
    Ok(format!("{}start = {start}\ngoal = {goal}\n", built_in::text("cars")?))
}

/// Letters that mostly stand two or three times, with an empty cell, and a car that could be red.
pub(super) fn fits(text: &str) -> bool {
    const FEWEST_CELLS: usize = 9;
    let cells: String = grid::cells(text).map(grid::mark).collect();
    let is_code = super::gothic::import_gothic(text).is_ok();
    let cells = cells.to_ascii_uppercase().replace(['O', '-', '_'], ".");
    let sizes = ('A'..='Z').map(|car| cells.matches(car).count()).filter(|&size| size > 0);
    let (cars, others): (Vec<_>, Vec<_>) = sizes.partition(|size| (2..=3).contains(size));
    cells.len() >= FEWEST_CELLS
        && cells.chars().all(|c| c.is_ascii_uppercase() || c == EMPTY || c == WALL)
        && cells.contains(EMPTY)
        && ["AA", "XX", "RR"].iter().any(|red| cells.contains(red))
        && cars.len() >= others.len()
        && !is_code
}
