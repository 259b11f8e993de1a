//! The one step that holds states to what their lock [expects](super::expect), for every face.
//!
//! First the texts are respelled a character for a character, so that errors still point at what was
//! typed. Then one line gets its shape, and last the lock that was built has its pieces checked.
//! Whatever could be read in two ways is an error. A lock that expects nothing is left alone.

mod first_line;
mod lines;
mod marks;
mod names;
mod pieces;
mod ragged;
mod separators;
mod spelling;
mod starts;
mod word_list;
mod words;

use std::borrow::Cow;

use super::expect::{Expect, Line};
use super::keys::Keys;
use super::reader::filler;
use super::state::{Notation, Shape};
use super::title::without_title;
use crate::model::{Alphabet, Features, Lock, Neighbours};
use crate::text::{Text, fold, folded};
use crate::words::{Message, Result};
pub(super) use starts::{Listed, kinds_of_lines};

/// A longer state was written by a program, and is not worth several more passes.
const TYPED_BYTES: usize = 1 << 16;

/// What the parts of this step know of the lock.
#[derive(Clone, Copy)]
struct Context<'a> {
    expect: &'a Expect,
    /// If the lock file lists them.
    symbols: Option<&'a Alphabet>,
    blank: Option<&'a str>,
    /// Whether the cells lie in rows. Where edges join them, a line is just a list.
    is_board: bool,
    has_amounts: bool,
}

fn is_board(keys: &Keys) -> bool {
    keys.edges.is_none() && !matches!(keys.neighbours, Some((Neighbours::All, _)))
}

/// The first goal that shows its cells.
pub(super) fn written_goal(keys: &Keys) -> Option<Text> {
    keys.goals.iter().flatten().find(|goal| filler(goal).is_none())
}

/// The keys, with their states in the plain notation.
pub(super) fn respelled<'a>(keys: &'a Keys, symbols: Option<&Alphabet>) -> Result<Cow<'a, Keys>> {
    let Some(expect) = &keys.expect else { return Ok(Cow::Borrowed(keys)) };
    if expect.has_words {
        return words::respelled(keys, symbols).map(Cow::Owned);
    }
    let blank = keys.blank.as_ref().map(|blank| folded(blank.as_str()));
    if let Some(fill) = expect.fill {
        return ragged::filled(keys, expect, fill, blank.as_deref().unwrap_or(".")).map(Cow::Owned);
    }
    let context = Context {
        expect,
        symbols,
        blank: blank.as_deref(),
        is_board: expect.has_rows && is_board(keys),
        has_amounts: keys.capacities.is_some(),
    };
    let is_typed = |text: &Text| text.as_str().len() <= TYPED_BYTES && filler(text).is_none();
    let ends = || keys.start.iter().cloned().map(Ok).chain(keys.goals.iter());
    if !ends().flatten().any(|text| is_typed(&text) && !is_plain(&text, context)) {
        return Ok(Cow::Borrowed(keys));
    }
    let mut ends = ends().collect::<Result<Vec<_>>>()?;
    let goal_filler = ends.last().and_then(filler).map(|name| folded(name).into_owned());
    let mut typed = Vec::from_iter(ends.iter_mut().filter(|text| is_typed(text)));
    let mut texts = Vec::from_iter(typed.iter().map(|text| {
        let text = lines::without_frame(&spelling::with_line_breaks(text, symbols));
        let text = spelling::without_punctuation(&text, context);
        if symbols.is_none() { spelling::composed(&text) } else { text }
    }));
    lines::drop_titles(&mut texts, context)?;
    separators::respell(&mut texts, context)?;
    first_line::settle(&mut texts, goal_filler.as_deref(), context)?;
    marks::respell(&mut texts, context)?;
    for (place, text) in typed.iter_mut().zip(texts) {
        **place = text;
    }
    let mut keys = keys.clone();
    keys.set_ends(ends);
    Ok(Cow::Owned(keys))
}

/// Whether there is plainly nothing to respell, as in the states that programs give.
fn is_plain(text: &Text, context: Context<'_>) -> bool {
    let is_bare = |byte: u8| byte.is_ascii_digit() || matches!(byte, b'/' | b'\n' | b'?' | b'#');
    let is_bare = |text: &str| {
        text.bytes().all(is_bare)
            && !first_line::may_be_no_row(text)
            && !(context.is_list() && text.trim().contains('\n'))
    };
    context.blank.is_none() && (text.side_by_side().is_some() || is_bare(text.as_str()))
}

/// The lock's shape, from the text that gives it its size.
pub(super) fn shape(keys: &Keys, notation: Notation, start: &Text) -> Result<Shape> {
    let written = notation.measure(start)?;
    if let Some(shape) = keys.expect.as_ref().and_then(|expect| expect.shape) {
        return match written == shape || (written.rows == 1 && written.cells() == shape.cells()) {
            true => Ok(shape),
            false => Err(start.error(Message::OtherShape {
                found: [written.rows, written.columns],
                wanted: [shape.rows, shape.columns],
            })),
        };
    }
    let may_fold = |expect: &&Expect| expect.has_rows || expect.line != Line::Row;
    let Some(expect) = keys.expect.as_ref().filter(may_fold).filter(|_| is_line(start, written))
    else {
        return Ok(written);
    };
    let cells = written.cells();
    if let Some(goal) = written_goal(keys).filter(|_| expect.has_rows) {
        let goal = without_title(&goal, keys.symbols.as_ref())?;
        match notation.measure(&goal) {
            Ok(shape) if shape.cells() != cells || is_line(&goal, shape) => {}
            Ok(shape) => return Ok(shape),
            // The goal's own error comes later.
            Err(_) => return Ok(written),
        }
    }
    let side = cells.isqrt();
    let is_square = side * side == cells;
    let unclear = |cause| Err(start.error(cause).with_hint(Message::PartRows));
    match expect.line {
        _ if !is_board(keys) => Ok(written),
        Line::Square if is_square => Ok(Shape { rows: side, columns: side }),
        Line::Square => unclear(Message::NoSquare { cells }),
        // Nobody plays on a board of two by two.
        Line::Either if is_square && side > 2 => unclear(Message::RowOrSquare { side }),
        Line::Either | Line::Row => Ok(written),
    }
}

/// Whether it is a list of cells, on one line or one on each, with nothing to say that it is a row.
fn is_line(text: &Text, shape: Shape) -> bool {
    let marks_rows = || {
        let text = text.as_str();
        text.contains('/')
            || text.contains('／')
            || text.chars().map(fold).filter(|&c| c == '[').nth(1).is_some()
    };
    (shape.rows == 1 || shape.columns == 1) && !marks_rows()
}

/// Checks a lock that was built from these keys. `start` is the text that gave it its size.
pub(super) fn check(
    keys: &Keys,
    notation: Notation,
    start: &Text,
    lock: &Lock,
    is_to_solve: bool,
) -> Result<()> {
    let Some(expect) = &keys.expect else { return Ok(()) };
    // A goal that stands in for the start may leave cells open, so it shows no whole state.
    if keys
        .start
        .as_ref()
        .map_or_else(|| start.as_str().contains(['?', '？']), |own| filler(own).is_some())
    {
        return Ok(());
    }
    let state = pieces::State { notation, text: start, lock };
    if expect.fill.is_some() {
        return ragged::check(notation, start, lock);
    }
    state.check_blank()?;
    if expect.is_lit && is_to_solve {
        state.check_walls()?;
    }
    let goal = written_goal(keys);
    let sorts = keys.goals.iter().flatten().any(|goal| filler(&goal) == Some("sorted"));
    if sorts && keys.symbols.is_none() {
        state.check_order()?;
    }
    let goal = goal.filter(|_| is_to_solve && lock.query.goals.len() == 1);
    let goal = goal.filter(|goal| expect.pieces.is_some() || goal.as_str().len() <= TYPED_BYTES);
    if let Some(pieces) = expect.pieces {
        state.check_pieces(pieces, sorts)?;
    }
    // Only where moves keep the symbols is one that the start lacks a sign of a slip.
    let checks_spelling = goal.is_some()
        && keys.symbols.is_none()
        && lock.features.within(Features::PERMUTING)
        && names::may_look_alike(&lock.alphabet);
    match goal.filter(|_| expect.pieces.is_some() || checks_spelling) {
        Some(goal) => {
            state.check_goal(&without_title(&goal, keys.symbols.as_ref())?, expect.pieces.is_some())
        }
        None => Ok(()),
    }
}

impl Context<'_> {
    fn notation(self, text: &str) -> Notation {
        let notation = Notation::new(self.symbols, text);
        if self.has_amounts { notation.by_separators() } else { notation }
    }

    /// Whether a state is a list of any names, and no board.
    fn is_list(self) -> bool {
        !self.expect.has_rows && self.symbols.is_none()
    }

    /// Whether the lock names this character as a symbol.
    fn has_symbol(self, c: char) -> bool {
        let name = c.to_string();
        self.blank == Some(&name)
            || self.symbols.is_some_and(|symbols| symbols.find(&name).is_some())
    }
}
