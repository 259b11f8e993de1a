//! Lines that are no row: fences, the frame of a table, titles and headings.

use std::collections::BTreeSet;

use super::super::expect::Line;
use super::super::state::{Notation, Shape};
use super::Context;
use crate::math::set_of;
use crate::text::{Text, fold};
use crate::words::{Message, Result};

/// More lines above a board are a document, and no title.
const MOST_TITLES: usize = 16;

/// Each line with its line break.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['\n', '\r'])
}

pub(super) fn blanked(line: &str) -> String {
    line.chars().map(|c| if matches!(c, '\n' | '\r') { c } else { ' ' }).collect()
}

pub(super) fn is_empty(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';'))
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// The folded text without a Markdown fence or quotes around it, and with a table as plain CSV.
pub(super) fn without_frame(text: &Text) -> Text {
    let is_rule = |line: &str| {
        let is_drawn = |c| matches!(c, '-' | '=' | '─'..='╿') && !is_bar(c);
        line.chars().filter(|&c| is_drawn(c)).nth(2).is_some()
            && line.trim().chars().all(|c| is_drawn(c) || is_bar(c) || "+: ".contains(c))
    };
    let is_barred = |line: &str| {
        let inside = line.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
        inside.is_some_and(|inside| !inside.contains('/'))
    };
    // Tabs stay, since two of them show an empty cell.
    let plain =
        String::from_iter(text.as_str().chars().map(|c| if c == '\t' { c } else { fold(c) }));
    let is_table = lines(&plain).filter(|line| is_barred(line) && !is_rule(line)).nth(1).is_some();
    let respelled = lines(&plain).map(|line| match line.trim_start() {
        start if start.starts_with("```") || start.starts_with("~~~") => blanked(line),
        _ if is_table && is_rule(line) => blanked(line),
        _ if is_table && is_barred(line) => line.replace(is_bar, ","),
        _ => line.into(),
    });
    let mut plain = String::from_iter(respelled);
    for quote in ['`', '\'', '"'] {
        let inside = plain.trim().strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote));
        // With fewer characters between them, the quotes could be symbols.
        if inside.is_some_and(|inside| inside.len() > 2 && !inside.contains(quote)) {
            plain = plain.replace(quote, " ");
        }
    }
    text.respelled(plain)
}

/// Boards are written in one or two of these, and a title brings another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    Digit,
    Small,
    Capital,
    /// A letter that has no case, as in Chinese.
    Caseless,
}

impl Class {
    pub(super) fn of(c: char) -> Option<Self> {
        match c {
            _ if c.is_ascii_digit() => Some(Self::Digit),
            _ if c.is_lowercase() => Some(Self::Small),
            _ if c.is_uppercase() => Some(Self::Capital),
            _ => c.is_alphabetic().then_some(Self::Caseless),
        }
    }
}

/// The classes in a text, but for the marks that any board may have.
fn classes(text: &str, context: Context<'_>) -> BTreeSet<Class> {
    let is_mark = |c| context.expect.gaps.contains(c) || context.expect.walls.contains(c);
    set_of(text.chars().filter(|&c| !is_mark(c)).filter_map(Class::of))
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_word = |word: &&str| {
        let is_caseless = word.chars().all(|c| Class::of(c) == Some(Class::Caseless));
        word.chars().count() >= if is_caseless { 2 } else { 3 }
    };
    line.split(|c: char| !c.is_alphabetic()).filter(is_word)
}

/// Blanks the lines above each state that are no part of it.
pub(super) fn drop_titles(texts: &mut [Text], context: Context<'_>) -> Result<()> {
    let mut listed = BTreeSet::new();
    if let Some(symbols) = context.symbols {
        // The first few show the classes of a range, which may have billions.
        listed
            .extend((0..symbols.len().min(256)).flat_map(|it| classes(&symbols.name(it), context)));
    }
    let typed = texts.to_vec();
    for (index, text) in texts.iter_mut().enumerate() {
        // The start is held to the first goal, and each goal to the start.
        let other = typed.get(usize::from(index == 0)).map_or("", Text::as_str);
        *text = without_titles(text, other, &listed, context)?;
    }
    Ok(())
}

fn without_titles(
    text: &Text,
    other: &str,
    listed: &BTreeSet<Class>,
    context: Context<'_>,
) -> Result<Text> {
    let whole = text.as_str();
    let mut rest = whole;
    let mut heads = Vec::new();
    // The longest run of lines that can each be told from all the lines below it.
    let mut titled = None;
    for line in lines(whole) {
        rest = &rest[line.len()..];
        if is_empty(line) {
            continue;
        } else if heads.len() == MOST_TITLES || lines(rest).all(is_empty) {
            break;
        }
        heads.push(line);
        let Some(body) = Body::new(text, rest, listed, context) else { continue };
        let kinds = Vec::from_iter(heads.iter().map(|line| body.kind_of(line, other)));
        if !kinds.contains(&Kind::Row) {
            titled = Some((rest, kinds.iter().position(|&kind| kind == Kind::Headings)));
        }
    }
    match titled {
        None => Ok(text.clone()),
        // Listed symbols will refuse them by name.
        Some((_, Some(_))) if context.symbols.is_some() => Ok(text.clone()),
        Some((_, Some(line))) => {
            Err(text.error_at(heads[line], Message::Headings).with_hint(Message::DeleteLine))
        }
        Some((rest, None)) => {
            Ok(text.respelled(blanked(&whole[..whole.len() - rest.len()]) + rest))
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Row,
    Title,
    /// It could be either.
    Headings,
}

/// The lines that would be the state, if those above were dropped.
struct Body<'a> {
    text: &'a Text,
    notation: Notation,
    shape: Shape,
    classes: BTreeSet<Class>,
    context: Context<'a>,
}

impl<'a> Body<'a> {
    fn new(
        text: &'a Text,
        rest: &str,
        listed: &BTreeSet<Class>,
        context: Context<'a>,
    ) -> Option<Self> {
        let notation = context.notation(rest);
        let shape = notation.measure(&text.part(rest)).ok()?;
        let classes = &classes(rest, context) | listed;
        Some(Self { text, notation, shape, classes, context })
    }

    /// `other` is the text of the lock's other state.
    fn kind_of(&self, line: &str, other: &str) -> Kind {
        let mut cells = Vec::new();
        let line_text = self.text.part(line);
        let shape = self.notation.each_cell(&line_text, |cell| cells.push(cell));
        let fits = shape.is_ok_and(|shape| shape.columns == self.shape.columns);
        let is_number = |cell: &&&str| cell.parse::<f64>().is_ok();
        let numbers = cells.iter().filter(is_number).count();
        let is_foreign =
            !self.classes.is_empty() && !classes(line, self.context).is_subset(&self.classes);
        let has_letters = self.classes.iter().any(|&class| class != Class::Digit);
        // On a board of letters, only a capital and then small letters make a word.
        let is_worded = words(line).any(|word| {
            !has_letters
                || !fits
                || (word.starts_with(char::is_uppercase)
                    && word.chars().skip(1).all(char::is_lowercase))
        });
        // A word among numbers that commas or tabs part is a mistyped cell.
        let has_cells = line.contains([',', '\t']) && numbers > 0;
        let is_underline = line.trim().len() > 2 && line.trim().chars().all(|c| "-=".contains(c));
        if !fits {
            let is_title = is_underline
                || (!has_cells && is_size(line, self.shape, self.context))
                || (is_foreign && is_worded && !has_cells);
            return if is_title { Kind::Title } else { Kind::Row };
        }
        let other_lines = Vec::from_iter(lines(other).filter(|line| !is_empty(line)));
        let shows = |lines: &[&str]| {
            cells
                .iter()
                .filter(|cell| !is_number(cell))
                .all(|cell| lines.iter().any(|it| it.contains(cell)))
        };
        // Unless the other state has several lines too, its first line is no heading.
        let other_rows = &other_lines[usize::from(other_lines.len() > 1)..];
        if !is_foreign || 2 * numbers > cells.len() || shows(other_rows) {
            Kind::Row
        } else if is_worded && !has_cells && !shows(&other_lines) {
            Kind::Title
        } else if numbers == 0 && set_of(&cells).len() == cells.len() {
            Kind::Headings
        } else {
            Kind::Row
        }
    }
}

/// Whether the line gives the size of a state of this shape, as the input of a contest does.
pub(super) fn is_size(line: &str, shape: Shape, context: Context<'_>) -> bool {
    let Shape { rows, columns } = shape;
    let parts = line.split(|c: char| c.is_whitespace() || ",xX×*".contains(c));
    let number = |part: &str| part.parse().ok().filter(|_| !part.starts_with(['0', '+']));
    let numbers: Option<Vec<usize>> = parts.filter(|it| !it.is_empty()).map(number).collect();
    let is_line = rows == 1 || columns == 1;
    let is_side = |side: usize| {
        (rows == columns || (is_line && context.expect.line == Line::Square))
            && side.checked_mul(side) == Some(shape.cells())
    };
    shape.cells() > 1
        && match numbers.as_deref() {
            Some(&[size]) => is_side(size) || (is_line && size == shape.cells()),
            Some(&[a, b]) => [[a, b], [b, a]].contains(&[rows, columns]) || (a == b && is_side(a)),
            _ => false,
        }
}
