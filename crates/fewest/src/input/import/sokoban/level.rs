//! A level as a collection holds it, before its rows are read.

use std::borrow::Cow;

pub(super) const PLAYERS: &str = "@+pP";
pub(super) const BOXES: &str = "$*bB";
pub(super) const GOALS: &str = ".*+PB";
pub(super) const FLOOR: &str = " -_";

/// Whether it stands for a cell.
pub(super) fn is_mark(c: char) -> bool {
    c == '#' || [PLAYERS, BOXES, GOALS, FLOOR].iter().any(|marks| marks.contains(c))
}

#[derive(Default)]
pub(super) struct Level<'a> {
    pub(super) title: String,
    /// At least one.
    pub(super) lines: Vec<Line<'a>>,
    /// Lines next to it that belong to no level, but may be rows that a slip has cut off.
    pub(super) stray_above: Option<&'a str>,
    pub(super) stray_below: Option<&'a str>,
}

/// One row, or several that are joined by `|`.
pub(super) struct Line<'a> {
    /// Its place in the text, for errors.
    pub(super) written: &'a str,
    pub(super) marks: Cow<'a, str>,
}
