//! One level's cells: its rows written out, and where its player can go.

use std::collections::BTreeSet;

use super::super::rows;
use super::level::{BOXES, GOALS, Level, Line, PLAYERS, is_mark};
use crate::math::set_of;
use crate::text::{Text, fold};
use crate::words::{Error, Result, counted, quoted};

const MOST_SIDE: usize = 1024;
/// The cells of the largest level, and a `|` after each row.
const MOST_MARKS: usize = MOST_SIDE * (MOST_SIDE + 1);

/// A row and a column.
type Place = [usize; 2];

struct Row<'a> {
    written: &'a str,
    cells: Vec<char>,
}

impl Row<'_> {
    fn width_without_spaces(&self) -> usize {
        self.cells.iter().rposition(|&cell| cell != ' ').map_or(0, |last| last + 1)
    }
}

pub(super) struct Board<'a> {
    rows: Vec<Row<'a>>,
    /// Where the player could walk if there were no boxes.
    inside: BTreeSet<Place>,
    /// Whether the player can get to a cell with no wall or floor beside it.
    is_open: bool,
}

impl<'a> Board<'a> {
    pub(super) fn read(text: &Text, level: &Level<'a>) -> Result<Self> {
        // Lines with no wall, above and below a closed level, are rules or ornaments.
        let has_wall = |line: &Line<'_>| line.marks.chars().any(|c| fold(c) == '#');
        let first = level.lines.iter().position(has_wall).unwrap_or(0);
        let last = level.lines.iter().rposition(has_wall).unwrap_or(0);
        let mut board = Self::of(text, &level.lines[first..=last])?;
        if board.is_open || board.inside.is_empty() {
            board = Self::of(text, &level.lines)?;
        }
        let fault = |cause: String| Err(text.error_at(level.lines[first].written, cause));
        let [players, boxes, goals] = [PLAYERS, BOXES, GOALS].map(|it| board.holding(it).count());
        if players != 1 {
            return fault(format!("this level has {}, and needs one", counted(players, "player")));
        } else if boxes != goals || boxes == 0 {
            let boxes = if boxes == 1 { "1 box".into() } else { format!("{boxes} boxes") };
            return fault(format!("this level has {boxes} and {}", counted(goals, "goal")));
        } else if board.is_open {
            board.check_border(text, level)?;
        }
        Ok(board)
    }

    fn of(text: &Text, lines: &[Line<'a>]) -> Result<Self> {
        let mut rows = Vec::new();
        for line in lines {
            let marks = written_out(text, line)?;
            let joined = marks.strip_suffix(&['|']).unwrap_or(&marks);
            for cells in joined.split(|&mark| mark == '|') {
                if cells.len().max(rows.len() + 1) > MOST_SIDE {
                    return Err(too_large(text, line));
                }
                rows.push(Row { written: line.written, cells: cells.into() });
            }
        }
        let board = Self::walked(rows);
        // With a space between all cells, no wall would touch the next.
        let squeezed = board.spaced_from().map(|first| {
            let squeezed = |row: &Row<'a>| {
                let cells = row.cells.iter().skip(first).step_by(2).copied().collect();
                Row { written: row.written, cells }
            };
            Self::walked(board.rows.iter().map(squeezed).collect())
        });
        Ok(squeezed.filter(|it| !it.is_open).unwrap_or(board))
    }

    /// The first column with a mark, if only every second one from there has any.
    fn spaced_from(&self) -> Option<usize> {
        let columns = set_of(
            self.rows
                .iter()
                .flat_map(|row| (0..row.cells.len()).filter(|&column| row.cells[column] != ' ')),
        );
        let first = *columns.first()?;
        (columns.len() > 1 && columns.iter().all(|it| it % 2 == first % 2)).then_some(first)
    }

    fn walked(rows: Vec<Row<'a>>) -> Self {
        let mut board = Self { rows, inside: BTreeSet::new(), is_open: false };
        let mut waiting: Vec<_> = board.holding(PLAYERS).collect();
        while let Some([row, column]) = waiting.pop() {
            match board.rows.get(row).and_then(|row| row.cells.get(column)) {
                None => board.is_open = true,
                Some(&cell) if cell != '#' && board.inside.insert([row, column]) => {
                    waiting.extend([
                        [row.wrapping_sub(1), column],
                        [row + 1, column],
                        [row, column.wrapping_sub(1)],
                        [row, column + 1],
                    ])
                }
                Some(_) => {}
            }
        }
        board
    }

    fn holding(&self, marks: &'static str) -> impl Iterator<Item = Place> {
        self.rows.iter().enumerate().flat_map(move |(row, Row { cells, .. })| {
            let columns = (0..cells.len()).filter(move |&column| marks.contains(cells[column]));
            columns.map(move |column| [row, column])
        })
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Row::width_without_spaces).max().unwrap_or(0)
    }

    /// The border of an open level is its wall, if there is no doubt where the border lies.
    fn check_border(&self, text: &Text, level: &Level<'_>) -> Result<()> {
        let gap = |line: &str, why: &str| {
            let cause = format!("the walls of this level have a gap, and {why}");
            Err(text.error_at(line, cause).with_hint(
                "close the gap, or give a whole rectangle with - for floor: its border is then a wall",
            ))
        };
        let width = self.width();
        if self.spaced_from().is_some() {
            return gap(self.rows[0].written, "its spaces may be floor or only part the cells");
        } else if self.rows.iter().any(|row| row.cells.len() < width) {
            return gap(self.rows[0].written, "its rows differ in length");
        }
        let indent = |row: &Row<'_>| row.cells.iter().position(|&cell| cell != ' ');
        let margin = self.rows.iter().filter_map(indent).min().unwrap_or(0);
        for &[row, column] in &self.inside {
            let above = level.stray_above.filter(|_| row == 0);
            if let Some(line) = above.or(level.stray_below.filter(|_| row + 1 == self.rows.len())) {
                return gap(line, "this line may be one of its rows");
            } else if !(margin..width).contains(&column) {
                return gap(
                    self.rows[row].written,
                    "the spaces beside it may be floor or a margin",
                );
            }
        }
        Ok(())
    }

    /// Its rows, with later pieces over earlier ones. Floor that the player can never get to is as good as wall.
    fn drawn(&self, floor: char, pieces: &[(&'static str, char)]) -> Vec<String> {
        let mut cells = vec![vec!['#'; self.width()]; self.rows.len()];
        let inside = self.inside.iter().copied();
        for [row, column] in inside.chain(self.holding(BOXES)).chain(self.holding(GOALS)) {
            cells[row][column] = floor;
        }
        for &(marks, symbol) in pieces {
            self.holding(marks).for_each(|[row, column]| cells[row][column] = symbol);
        }
        cells.iter().map(String::from_iter).collect()
    }

    /// As TOML strings.
    pub(super) fn start_and_goal(&self) -> [String; 2] {
        [self.drawn('.', &[(PLAYERS, '@'), (BOXES, '$')]), self.drawn('?', &[(GOALS, '$')])]
            .map(rows)
    }

    /// In the plain marks of XSB.
    pub(super) fn marks(&self) -> String {
        self.drawn('-', &[(GOALS, '.'), (PLAYERS, '@'), (BOXES, '$'), ("*B", '*'), ("+P", '+')])
            .join("\n")
    }
}

fn too_large(text: &Text, line: &Line<'_>) -> Error {
    text.error_at(line.written, format!("a level has at most {MOST_SIDE} rows and columns"))
}

/// A line without its run lengths: `2(3#-)` is `###-###-`.
fn written_out(text: &Text, line: &Line<'_>) -> Result<Vec<char>> {
    let fault = |cause: &str| text.error_at(line.written, cause.to_owned());
    let row = line.marks.trim_end_matches(['\t', '\x1a']);
    let row = if row.trim_end().ends_with('|') { row.trim_end() } else { row };
    if row.contains('\t') {
        return Err(fault("a tab could be any number of cells").with_hint("use spaces"));
    }
    let mut marks = Vec::new();
    let mut count = None;
    // Where each open group starts, and how often it stands.
    let mut groups = Vec::new();
    for mark in row.chars().map(fold) {
        if let Some(digit) = mark.to_digit(10) {
            count = Some((10 * count.unwrap_or(0) + digit as usize).min(MOST_SIDE + 1));
            continue;
        }
        let (from, times) = match (mark, count.take()) {
            (_, Some(0)) | (')', Some(_)) => return Err(fault("a number here repeats nothing")),
            ('(', times) => {
                groups.push((marks.len(), times.unwrap_or(1)));
                continue;
            }
            (')', None) => groups.pop().ok_or_else(|| fault("a ) here closes no group"))?,
            (_, times) if is_mark(mark) || mark == '|' => {
                marks.push(mark);
                (marks.len() - 1, times.unwrap_or(1))
            }
            _ => {
                let cause = format!("{} is no cell of a level", quoted(&mark.to_string()));
                return Err(fault(&cause).with_hint("a level is rows of # @ $ . * + and spaces"));
            }
        };
        let run = from..marks.len();
        if from + run.len() * times > MOST_MARKS {
            return Err(too_large(text, line));
        }
        (1..times).for_each(|_| marks.extend_from_within(run.clone()));
    }
    match (count, groups.is_empty()) {
        (None, true) => Ok(marks),
        (Some(_), _) => Err(fault("a number here repeats nothing")),
        (None, false) => Err(fault("a ( here is never closed")),
    }
}
