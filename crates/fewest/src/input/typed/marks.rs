//! Other marks for the blank and for a wall: `_` among tiles, or `o` and `x` among cars.

use super::Context;
use super::lines::Class;
use crate::text::Text;
use crate::words::{Message, Result, quoted};

/// Whether the cell is one of the marks, perhaps repeated to fill its column.
fn is_one_of(marks: &str, cell: &str) -> bool {
    cell.chars()
        .next()
        .is_some_and(|first| marks.contains(first) && cell.chars().all(|c| c == first))
}

impl Context<'_> {
    pub(super) fn is_gap(self, cell: &str) -> bool {
        is_one_of(&self.expect.gaps, cell)
            || self.blank.is_some_and(|blank| blank.len() == 1 && is_one_of(blank, cell))
    }
}

/// The start comes first, if there is one.
pub(super) fn respell(texts: &mut [Text], context: Context<'_>) -> Result<()> {
    let Some(first) = texts.first().cloned() else { return Ok(()) };
    let mut start = Vec::new();
    _ = context.notation(first.as_str()).each_cell(&first, |cell| start.push(cell));
    texts.iter_mut().try_for_each(|text| respelled(text, &start, context).map(|it| *text = it))
}

/// `start` has the start's cells, which show what the pieces are called.
fn respelled(text: &Text, start: &[&str], context: Context<'_>) -> Result<Text> {
    let Some(blank) = context.blank.filter(|blank| blank.chars().count() == 1) else {
        return Ok(text.clone());
    };
    let mut cells = Vec::new();
    if context.notation(text.as_str()).each_cell(text, |cell| cells.push(cell)).is_err() {
        // The plain reader says what is wrong.
        return Ok(text.clone());
    }
    let is_wall = |cell: &str| is_one_of(&context.expect.walls, cell);
    // Where other pieces have names of its class, as x among small letters, a mark is a piece too.
    let pieces = cells.iter().chain(start).filter(|cell| !context.is_gap(cell) && !is_wall(cell));
    let classes = Vec::from_iter(pieces.filter_map(|cell| cell.chars().next().and_then(Class::of)));
    // Numbered pieces leave 0 for the gap, unless the start shows another.
    let zero_is_gap = start.iter().all(|cell| !context.is_gap(cell) || is_one_of("0", cell));
    let is_mark = |cell: &str| {
        let first = cell.chars().next().unwrap_or_default();
        let is_piece = Class::of(first).is_some_and(|class| classes.contains(&class))
            && !(zero_is_gap && first == '0');
        cell != blank && (cell.starts_with(blank) || !(is_piece || context.has_symbol(first)))
    };
    let mut gap = cells.contains(&blank).then_some(blank);
    let (whole, mut respelled) = (text.as_str(), String::new());
    let mut copied = 0;
    for &cell in
        cells.iter().filter(|cell| (context.is_gap(cell) || is_wall(cell)) && is_mark(cell))
    {
        if !is_wall(cell) && *gap.get_or_insert(cell) != cell {
            let cause =
                Message::TwoGaps { blank: quoted(gap.unwrap_or(blank)), mark: quoted(cell) };
            let error =
                text.error_at(cell, cause).with_hint(Message::WriteGap { blank: quoted(blank) });
            return Err(error.with_option("or name another symbol with --blank"));
        }
        let at = cell.as_ptr().addr() - whole.as_ptr().addr();
        respelled += &whole[copied..at];
        respelled += if is_wall(cell) { "#" } else { blank };
        respelled.extend(cell.chars().skip(1).map(|_| ' '));
        copied = at + cell.len();
    }
    Ok(text.respelled(respelled + &whole[copied..]))
}
