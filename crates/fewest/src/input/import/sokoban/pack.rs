//! A collection as a pack of levels. Plain text is gone through a window at a time, so that a long one
//! takes no more memory than its text.

use super::board::Board;
use super::level::Level;
use super::{collection, slc, xsb};
use crate::input;
use crate::text::{Source, Text};
use crate::words::Result;

/// Only the levels in a window's first half are taken, so each has its notes around it.
const WINDOW_BYTES: usize = 1 << 16;
/// The end of the text tells whether titles stand below their levels, so each window is given that too.
const TAIL_BYTES: usize = 1 << 12;

pub(in crate::input) fn sokoban_levels(
    pack: &Source,
) -> Result<Box<dyn Iterator<Item = input::Level> + Send + '_>> {
    if pack.as_str().len() <= WINDOW_BYTES || slc::fits(pack.as_str()) {
        let text = Text::from(pack.clone().into_span("level"));
        return Ok(Box::new(starts(pack, (&text, 1), &collection(&text)?).into_iter()));
    }
    // Each window but the first begins with the last level of the one before.
    let (mut rest, mut line, mut known) = (pack.as_str(), 1, 0);
    let windows = std::iter::from_fn(move || {
        let mut bytes = WINDOW_BYTES;
        while !rest.is_empty() {
            let end = line_start(rest, bytes);
            let tail = &rest[line_start(rest, rest.len().saturating_sub(TAIL_BYTES)).max(end)..];
            let window = [&rest[..end], if tail.is_empty() { "" } else { "\n\n" }, tail].concat();
            let text = Text::from(pack.part_from(line, window).into_span("level"));
            let all = xsb::levels(text.as_str());
            let count =
                all.partition_point(|level| end == rest.len() || offset(&text, level) < end / 2);
            if count > known || end == rest.len() {
                let found = starts(pack, (&text, line), all.get(known..count).unwrap_or_default());
                line = found.last().map_or(line, |last| last.line);
                rest = if end == rest.len() { "" } else { &rest[offset(&text, &all[count - 1])..] };
                known = 1;
                return Some(found);
            }
            bytes *= 2;
        }
        None
    });
    Ok(Box::new(windows.flatten()))
}

/// Of the first line that begins after a byte.
fn line_start(text: &str, byte: usize) -> usize {
    let from = text.floor_char_boundary(byte);
    let end = text[from..].find('\n').or_else(|| text[from..].find('\r'));
    end.map_or(text.len(), |end| from + end + 1)
}

fn offset(text: &Text, level: &Level<'_>) -> usize {
    level.lines[0].written.as_ptr().addr() - text.as_str().as_ptr().addr()
}

/// The text begins at this `line` of the pack.
fn starts(pack: &Source, (text, mut line): (&Text, u64), all: &[Level<'_>]) -> Vec<input::Level> {
    let mut counted = 0;
    let start = |level: &Level<'_>| {
        let passed = &text.as_str()[std::mem::replace(&mut counted, offset(text, level))..counted];
        line += (passed.matches(['\n', '\r']).count() - passed.matches("\r\n").count()) as u64;
        let start = Board::read(text, level).map(|board| pack.part_from(line, board.marks()));
        input::Level::new(&level.title, line, start)
    };
    all.iter().map(start).collect()
}
