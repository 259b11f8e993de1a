//! Other ways to part cells and rows: `1-2-3/4-5-6`, `1 2 3; 4 5 6` and `123 456`.

use std::ops::Range;

use super::super::array;
use super::super::expect::Pieces;
use super::super::state::Shape;
use super::Context;
use crate::math::{Sort, set_of};
use crate::text::Text;
use crate::words::{Message, Result, quoted};

/// What may part the rows of one line. Of two in a line, the later parts cells.
const ROW_MARKS: [char; 4] = ['|', ';', ',', ' '];

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.split(['/', '\n', '\r']).map(str::trim).filter(|row| !row.is_empty())
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

/// The start comes first, if there is one.
pub(super) fn respell(texts: &mut [Text], context: Context<'_>) -> Result<()> {
    let is_array = |text: &Text| array::find(text.as_str()).is_some();
    for mark in ['-', '—', '|'] {
        let has_mark = |text: &&Text| text.as_str().contains(mark) && !is_array(text);
        // The mark is a symbol unless it parts cells wherever it stands.
        let gaps = texts.iter().filter(has_mark).map(|it| cell_gap(it.as_str(), mark, context));
        if let Some(gaps) = gaps.collect::<Option<Vec<_>>>().filter(|_| !context.has_symbol(mark)) {
            for (text, gap) in texts.iter_mut().filter(|text| has_mark(&&**text)).zip(gaps) {
                *text = text.respelled(text.as_str().replace(mark, gap));
            }
        }
    }
    if context.is_list() {
        return texts.iter().try_for_each(refuse_column_of_words);
    } else if !context.is_board {
        return Ok(());
    }
    let typed = texts.to_vec();
    for (index, text) in texts.iter_mut().enumerate().filter(|(_, text)| !is_array(text)) {
        let other = typed.get(usize::from(index == 0));
        if text.as_str().trim().contains(['/', '\n', '\r', '"']) {
            continue;
        }
        let mark = match symbol_between_rows(text, other, context)? {
            None => row_mark(text, other, context)?,
            mark => mark,
        };
        *text = match mark {
            Some(mark) => text.respelled(text.as_str().replace(mark, "/")),
            None => cut_at_other_gaps(text, other)?,
        };
    }
    Ok(())
}

/// The plain notation would cut a long word on each line into its characters.
fn refuse_column_of_words(text: &Text) -> Result<()> {
    let lines = Vec::from_iter(rows(text.as_str()));
    let is_column = lines.len() > 1
        && text.side_by_side().is_none()
        && !text.as_str().contains(['/', '[', '(', '{'])
        && lines.iter().all(|line| words(line).count() == 1);
    match lines.iter().flat_map(|line| words(line)).find(|word| word.chars().count() > 1) {
        Some(word) if is_column => {
            let error = text.error_at(word, Message::RowsOrCells { word: quoted(word) });
            Err(error.with_hint(Message::PartRowsOrCells))
        }
        _ => Ok(()),
    }
}

/// What to put for the mark, if it stands between every two cells of every row.
fn cell_gap(text: &str, mark: char, context: Context<'_>) -> Option<&'static str> {
    let is_between = |row: &&str| {
        // A dash that leans on a number is its sign.
        let is_sign = row.split(" -").skip(1).any(|after| !after.starts_with(' '));
        let is_cell = |field: &str| words(field).count() == 1;
        row.contains(mark) && !is_sign && row.split(mark).all(is_cell)
    };
    let parts_cells = |rows: Vec<&str>| {
        // One mark in a row of letters is more likely a symbol, and a lone one may be the gap.
        let is_sure = match text.contains(char::is_alphabetic) {
            true => rows.iter().all(|row| row.matches(mark).nth(1).is_some()),
            false => !context.expect.gaps.contains(mark) || text.matches(mark).nth(1).is_some(),
        };
        is_sure && rows.iter().all(is_between)
    };
    if parts_cells(rows(text).collect()) {
        return Some(" ");
    }
    // Spaces may part the rows, so the cells need another gap.
    let is_line = context.is_board && rows(text).count() == 1 && !text.contains(',');
    (is_line && !context.expect.gaps.contains(mark) && parts_cells(words(text).collect()))
        .then_some(",")
}

/// A mark such as the dots of `110.011`, which could as well be a symbol.
fn symbol_between_rows(
    text: &Text,
    other: Option<&Text>,
    context: Context<'_>,
) -> Result<Option<char>> {
    let cells = |text: &Text| context.notation(text.as_str()).measure(text).ok().map(Shape::cells);
    // The rows and the columns, if the mark cuts the line evenly.
    let cut = |text: &Text, mark: char| {
        let line = text.as_str().trim();
        let is_decimal = mark == '.'
            && (context.has_amounts || words(line).nth(1).is_some())
            && !line.contains(". ");
        let cut = text.respelled(text.as_str().replace(mark, "/"));
        let shape = context.notation(cut.as_str()).measure(&cut).ok()?;
        let is_even = shape.rows == line.matches(mark).count() + 1 && shape.rows > 1;
        (is_even && shape.columns > 1 && !is_decimal).then_some(shape)
    };
    for mark in ['\\', ':', '.'] {
        let is_known = context.has_symbol(mark) || context.expect.gaps.contains(mark);
        let Some(at) = text.as_str().find(mark).filter(|_| !is_known) else { continue };
        let Some(shape) = cut(text, mark) else { continue };
        let is_unclear = match other {
            _ if context.symbols.is_some() => return Ok(Some(mark)),
            Some(other) if other.as_str().contains(mark) => cut(other, mark) == Some(shape),
            Some(other) if cells(other) == Some(shape.cells()) => return Ok(Some(mark)),
            Some(_) => false,
            // One dot in the middle is a common start.
            None => shape.rows > 2 || mark != '.',
        };
        if is_unclear {
            let cause = Message::MarkOrSymbol { mark: quoted(&mark.to_string()) };
            return Err(text.error_at(&text.as_str()[at..], cause).with_hint(Message::PartRows));
        }
    }
    Ok(None)
}

/// Where a line's words are.
fn spans(line: &str) -> Vec<Range<usize>> {
    let from = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    words(line).map(|word| from(word)..from(word) + word.len()).collect()
}

/// The gaps that part groups of words, as in `0,1 1,1` and `0 1  1 1`: they are of another kind
/// than the first gap, or wider.
fn other_gaps(line: &str) -> Option<Vec<Range<usize>>> {
    let gaps = Vec::from_iter(spans(line).windows(2).map(|pair| pair[0].end..pair[1].start));
    let first = &line[gaps.first()?.clone()];
    let is_other = |gap: &Range<usize>| {
        let gap = &line[gap.clone()];
        let is_unlike = |mark| gap.contains(mark) != first.contains(mark);
        [',', ';', '\t'].into_iter().any(is_unlike) || gap.len() > first.len()
    };
    let sizes = Vec::from_iter(gaps.split(is_other).map(<[_]>::len));
    // One odd gap off the middle is a slip. With more, rows that differ in length get their error.
    let are_rows = !sizes.contains(&0) && (sizes.len() > 2 || sizes.get(1) == sizes.first());
    are_rows.then(|| gaps.into_iter().filter(is_other).collect())
}

fn cut_at_other_gaps(text: &Text, other: Option<&Text>) -> Result<Text> {
    let line = text.as_str();
    let Some(gaps) = other_gaps(line) else { return Ok(text.clone()) };
    let spans = spans(line);
    let is_even = |edge: fn(&Range<usize>) -> usize| {
        spans.windows(3).all(|it| edge(&it[0]) + edge(&it[2]) == 2 * edge(&it[1]))
    };
    // Numbers may be padded to one width, and a lone wider gap may be a slip.
    let is_padded = spans.iter().any(|it| it.len() != spans[0].len())
        && (is_even(|it| it.start) || is_even(|it| it.end));
    let is_row = |other: &Text| {
        rows(other.as_str()).count() == 1
            && words(other.as_str()).count() == spans.len()
            && other_gaps(other.as_str()).is_none()
    };
    let is_only_wider = line[gaps[0].clone()].trim() == line[spans[0].end..spans[1].start].trim();
    let is_ragged = !spans.len().is_multiple_of(gaps.len() + 1);
    if is_only_wider && is_padded && (is_ragged || other.is_some_and(is_row)) {
        return Ok(text.clone());
    } else if is_only_wider && (is_padded || (gaps.len() == 1 && other.is_some_and(is_row))) {
        let error = text.error_at(&line[gaps[0].clone()], Message::GapOrRows);
        return Err(error.with_hint(Message::PartRows));
    }
    let mut cut = line.to_owned();
    for gap in gaps {
        cut.replace_range(gap.start..=gap.start, "/");
    }
    Ok(text.respelled(cut))
}

/// What parts the rows of a state on one line, if anything does.
fn row_mark(text: &Text, other: Option<&Text>, context: Context<'_>) -> Result<Option<char>> {
    let line = text.as_str().trim();
    let mark = ROW_MARKS.into_iter().find(|&mark| line.contains(mark) && !context.has_symbol(mark));
    let Some(mark) = mark else { return Ok(None) };
    let groups = Vec::from_iter(line.split(mark).map(str::trim).filter(|it| !it.is_empty()));
    let length = |group: &&str| group.chars().count();
    let long_groups = groups.iter().filter(|group| length(group) > 1).count();
    let are_rows = if groups.iter().any(|group| words(group).nth(1).is_some()) {
        groups.len() > 1 && groups.iter().all(|group| words(group).nth(1).is_some())
    } else if let Some(symbols) = context.symbols {
        // Rows that differ in length are rows all the same, and get their error.
        symbols.is_single_characters() && !context.has_amounts && long_groups > 1
    } else if long_groups > 1 && groups.iter().all(|group| length(group) == length(&groups[0])) {
        words_are_rows(&groups, mark, other, context).ok_or_else(|| {
            let cause = Message::RowsOrCells { word: quoted(groups[0]) };
            text.error_at(groups[0], cause).with_hint(Message::PartRowsOrCells)
        })?
    } else {
        false
    };
    Ok(are_rows.then_some(mark))
}

/// Whether words of one length are rows, or else cells. `None` if both make sense.
fn words_are_rows(
    own: &[&str],
    mark: char,
    other: Option<&Text>,
    context: Context<'_>,
) -> Option<bool> {
    if let Some(pieces) = context.expect.pieces {
        // Tiles that are padded to one width have a word for their gap.
        let is_gap = |word: &&str| context.blank == Some(word) || context.is_gap(word);
        return Some(pieces != Pieces::Distinct || !own.iter().any(is_gap));
    }
    let is_pattern = |word: &&str| word.contains(['?', '#']);
    let other = other.map(Text::as_str).unwrap_or_default();
    let other_words = Vec::from_iter(rows(other).flat_map(words));
    let characters = |words: &[&str]| {
        let mut all = Vec::from_iter(words.iter().flat_map(|word| word.chars()));
        all.order();
        all
    };
    let has_two_symbols = set_of(characters(own)).len() <= 2;
    if other_words.len() == own.len() && rows(other).count() == own.len() {
        // The other has a word in each of its rows, which the plain notation reads as characters.
        return Some(true);
    } else if own.iter().any(is_pattern)
        || other_words.iter().any(|word| is_pattern(word) && word.len() > 1)
    {
        return Some(true);
    }
    let named = set_of(other_words.iter().filter(|word| **word != "?"));
    let own_names = set_of(own);
    if named.is_subset(&own_names) || own_names.is_subset(&named) {
        // A comma or a `?` among the other's words shows that words are cells.
        let is_unclear = has_two_symbols && mark == ' ' && !other.contains([',', '?']);
        return (!is_unclear).then_some(false);
    }
    // As cells, the two states would have nothing to do with each other.
    Some(has_two_symbols || characters(own) == characters(&other_words))
}
