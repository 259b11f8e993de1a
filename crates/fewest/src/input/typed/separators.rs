//! Other ways to part cells and rows: `1-2-3/4-5-6`, `1 2 3; 4 5 6` and `123 456`.

use std::collections::BTreeSet;

use super::super::array;
use super::super::expect::Pieces;
use super::Context;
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
        if !context.has_symbol(mark)
            && texts.iter().filter(has_mark).all(|text| parts_cells(text.as_str(), mark, context))
        {
            for text in texts.iter_mut().filter(|text| has_mark(&&**text)) {
                *text = text.respelled(text.as_str().replace(mark, " "));
            }
        }
    }
    if !context.is_board {
        return Ok(());
    }
    let typed = texts.to_vec();
    for (index, text) in texts.iter_mut().enumerate().filter(|(_, text)| !is_array(text)) {
        let other = typed.get(usize::from(index == 0));
        if let Some(mark) = row_mark(text, other, context)? {
            *text = text.respelled(text.as_str().replace(mark, "/"));
        }
    }
    Ok(())
}

/// Whether the mark stands between every two cells of every row.
fn parts_cells(text: &str, mark: char, context: Context<'_>) -> bool {
    let is_between = |row: &str| {
        // A dash that leans on a number is its sign.
        let is_sign = row.split(" -").skip(1).any(|after| !after.starts_with(' '));
        let is_cell = |field: &str| words(field).count() == 1;
        row.contains(mark) && !is_sign && row.split(mark).all(is_cell)
    };
    // One mark in a row of letters is more likely a symbol, and a lone one may be the gap.
    let is_sure = match text.contains(char::is_alphabetic) {
        true => rows(text).all(|row| row.matches(mark).nth(1).is_some()),
        false => !context.expect.gaps.contains(mark) || text.matches(mark).nth(1).is_some(),
    };
    is_sure && rows(text).all(is_between)
}

/// What parts the rows of a state on one line, if anything does.
fn row_mark(text: &Text, other: Option<&Text>, context: Context<'_>) -> Result<Option<char>> {
    let line = text.as_str().trim();
    let mark = ROW_MARKS.into_iter().find(|&mark| line.contains(mark) && !context.has_symbol(mark));
    let Some(mark) = mark.filter(|_| !line.contains(['/', '\n', '\r', '"'])) else {
        return Ok(None);
    };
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
        all.sort_unstable();
        all
    };
    let has_two_symbols = BTreeSet::from_iter(characters(own)).len() <= 2;
    if other_words.len() == own.len() && rows(other).count() == own.len() {
        // The other has a word in each of its rows, which the plain notation reads as characters.
        return Some(true);
    } else if own.iter().any(is_pattern)
        || other_words.iter().any(|word| is_pattern(word) && word.len() > 1)
    {
        return Some(true);
    }
    let named = BTreeSet::from_iter(other_words.iter().filter(|word| **word != "?"));
    let own_names = BTreeSet::from_iter(own);
    if named.is_subset(&own_names) || own_names.is_subset(&named) {
        // A comma or a `?` among the other's words shows that words are cells.
        let is_unclear = has_two_symbols && mark == ' ' && !other.contains([',', '?']);
        return (!is_unclear).then_some(false);
    }
    // As cells, the two states would have nothing to do with each other.
    Some(has_two_symbols || characters(own) == characters(&other_words))
}
