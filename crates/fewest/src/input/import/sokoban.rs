//! Sokoban levels in the XSB format: `#` is a wall, `@` the player, `$` a box, `.` a goal, `*` a box on
//! one and `+` the player on one. A space, `-` or `_` is floor. Rows may be run-length encoded and
//! joined by `|`. Any other line parts two levels.

use std::num::NonZeroUsize;

use super::rows;
use crate::text::{Source, Text, fold};
use crate::words::{Result, counted};

const MOST_SIDE: usize = 1024;
const MOVES: &str = "
[[move]]
name = \"walk\"
before = \"@.\"
after = \".@\"
rotate = true

[[move]]
name = \"push\"
before = \"@$.\"
after = \".@$\"
rotate = true
";

fn is_row(line: &str) -> bool {
    let mut marks = line.chars().map(fold);
    marks.clone().any(|c| c == '#')
        && marks.all(|c| "#@+$*.pPbB-_| ".contains(c) || c.is_ascii_digit())
        && line.trim_end().ends_with(|c| "#*B|-_".contains(fold(c)))
}

/// The text of a lock file for a Sokoban level, whose cost is the player's moves. Levels count from 1,
/// and a collection needs one to be named.
///
/// ```
/// let file = fewest::import_sokoban("######\n#@$ .#\n######", None)?;
/// let lock = fewest::LockFile::parse(file)?.build()?;
/// assert_eq!(fewest::solve(&lock).solution().unwrap().cost(), 2);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn import_sokoban(levels: impl Into<Source>, level: Option<NonZeroUsize>) -> Result<String> {
    let text = Text::from(levels.into().into_span("level"));
    let lines: Vec<_> = text.as_str().lines().flat_map(|line| line.split('\r')).collect();
    let all: Vec<_> = lines
        .split(|line| !is_row(line))
        .filter(|rows| rows.len() > 1 || rows.iter().any(|it| it.contains('|')))
        .collect();
    let lines = match (level, &all[..]) {
        (_, []) => {
            return Err(text
                .error("there is no level here")
                .with_hint("a level is rows of # @ $ . * + and spaces"));
        }
        (None, [only]) => only,
        (None, _) => {
            return Err(text
                .error(format!("this is a collection of {} levels", all.len()))
                .with_hint("choose one with --level N"));
        }
        (Some(number), _) => all.get(number.get() - 1).ok_or_else(|| {
            text.error(format!(
                "there is no level {number}: the collection has {}",
                counted(all.len(), "level")
            ))
        })?,
    };
    let fault = |cause: &str| text.error_at(lines[0], cause.to_owned());
    let mut board = Vec::new();
    for row in lines.iter().flat_map(|line| line.split('|')) {
        if row.contains('\t') {
            return Err(text
                .error_at(row, "a tab could be any number of cells")
                .with_hint("use spaces"));
        }
        let (mut cells, mut count) = (Vec::new(), 0);
        for mark in row.trim_end().chars().map(fold) {
            match mark.to_digit(10) {
                Some(digit) => count = (10 * count + digit as usize).min(MOST_SIDE + 1),
                None => cells.extend(std::iter::repeat_n(mark, std::mem::take(&mut count).max(1))),
            }
            if cells.len().max(board.len() + 1) > MOST_SIDE {
                return Err(
                    text.error_at(row, format!("a level has at most {MOST_SIDE} rows and columns"))
                );
            }
        }
        board.push(cells);
    }
    let all = || {
        board
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| (0..cells.len()).map(move |column| [row, column]))
    };
    let holding = |marks: &'static str| {
        all().filter(|&[row, column]| marks.contains(board[row][column])).collect::<Vec<_>>()
    };
    let [players, boxes, goals] = ["@+pP", "$*bB", ".*+PB"].map(holding);
    if players.len() != 1 {
        return Err(fault(&format!(
            "this level has {}, and needs one",
            counted(players.len(), "player")
        )));
    } else if boxes.len() != goals.len() || boxes.is_empty() {
        return Err(fault(&format!(
            "this level has {} boxes and {}",
            boxes.len(),
            counted(goals.len(), "goal")
        )));
    }
    // Floor that the player can never get to is as good as wall.
    let (mut inside, mut waiting) = (std::collections::BTreeSet::new(), players.clone());
    while let Some([row, column]) = waiting.pop() {
        let mark = board.get(row).and_then(|cells| cells.get(column));
        if *mark.ok_or_else(|| fault("the walls of this level have a gap"))? != '#'
            && inside.insert([row, column])
        {
            waiting.extend([
                [row.wrapping_sub(1), column],
                [row + 1, column],
                [row, column.wrapping_sub(1)],
                [row, column + 1],
            ]);
        }
    }
    inside.extend(boxes.iter().chain(&goals));
    let width = board.iter().map(Vec::len).max().unwrap_or(0);
    let drawn = |floor: char, marks: &[(&[[usize; 2]], char)]| {
        let mut cells = vec![vec!['#'; width]; board.len()];
        inside.iter().for_each(|&[row, column]| cells[row][column] = floor);
        marks.iter().for_each(|&(places, mark)| {
            places.iter().for_each(|&[row, column]| cells[row][column] = mark)
        });
        rows(cells.iter().map(String::from_iter))
    };
    let (start, goal) =
        (drawn('.', &[(&players, '@'), (&boxes, '$')]), drawn('?', &[(&goals, '$')]));
    Ok(format!(
        "# Sokoban: @ is the player, $ a box, and . the floor\nstart = {start}\ngoal = {goal}\n{MOVES}"
    ))
}
