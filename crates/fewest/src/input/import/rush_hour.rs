//! Rush Hour boards, as fogleman/rush writes them: a letter for each car, `A` for the red one, `o` or
//! `.` for an empty cell and `x` for a wall. The way out is on the right.

use super::super::built_in;
use super::rows;
use crate::text::{Source, Text, fold};
use crate::words::{Result, quoted};

/// The text of a lock file for a square board of Rush Hour, on one line or in rows. A line of the
/// database, with its numbers around the board, will do.
///
/// ```
/// let file = fewest::import_rush_hour("ooooooooooooAAoBoooooBoooooooooooooo")?;
/// let lock = fewest::LockFile::parse(file)?.build()?;
/// assert_eq!(fewest::solve(&lock).solution().unwrap().totals().steps, 2);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn import_rush_hour(board: impl Into<Source>) -> Result<String> {
    let text = Text::from(board.into().into_span("board"));
    let words =
        text.as_str().split(|c| matches!(fold(c), ' ' | '\n' | '\r' | '/' | ',' | '"' | '\''));
    let words = words.filter(|word| !word.chars().all(|c| fold(c).is_ascii_digit()));
    let cells: Vec<_> = words.flat_map(|word| word.split_inclusive(|_| true)).take(1025).collect();
    let side = cells.len().isqrt();
    if side < 3 || side * side != cells.len() {
        let error = text.error(format!("the board has {} cells, which is no square", cells.len()));
        return Err(error.with_hint("give one board of 36 letters, with o or . for an empty cell"));
    }
    let symbol =
        |cell: &&str| match cell.chars().map(fold).next().unwrap_or_default() {
            'o' | '.' => Ok('.'),
            'x' => Ok('#'),
            car @ 'A'..='Z' => Ok(car),
            _ => Err(text
                .error_at(cell, format!("{} is no car: cars are capital letters", quoted(cell)))),
        };
    let start = cells.iter().map(symbol).collect::<Result<Vec<_>>>()?;
    let car = |letter| Vec::from_iter((0..start.len()).filter(|&cell| start[cell] == letter));
    let is_across = |car: &[usize]| car.windows(2).all(|it| it[1] == it[0] + 1 && it[1] % side > 0);
    for (letter, car) in
        ('A'..='Z').map(|letter| (letter, car(letter))).filter(|it| !it.1.is_empty())
    {
        if car.len() < 2 || !(is_across(&car) || car.windows(2).all(|it| it[1] == it[0] + side)) {
            return Err(text.error_at(
                cells[car[0]],
                format!("the car {letter} is not a straight line of two cells or more"),
            ));
        }
    }
    let red = Some(car('A')).filter(|red| !red.is_empty() && is_across(red));
    let red = red.ok_or_else(|| text.error("the board needs the red car, A, lying along a row"))?;
    let exit = (red[0] / side + 1) * side;
    let mut goal: Vec<_> = start.iter().map(|&cell| if cell == '#' { '#' } else { '?' }).collect();
    if let Some(wall) = (exit - red.len()..exit).find(|&cell| start[cell] == '#') {
        return Err(text.error_at(cells[wall], "this wall stands in the way out"));
    }
    goal[exit - red.len()..exit].fill('A');
    let [start, goal] = [start, goal].map(|cells| rows(cells.chunks(side).map(String::from_iter)));
    Ok(format!("{}start = {start}\ngoal = {goal}\n", built_in::text("cars")?))
}
