//! The layout that a run of cases shares.

use crate::engine::dial::four::LANES;

/// Bytes that are read for each case. They reach into the next one.
pub(super) const WINDOW: usize = 16;

/// The layout of one case: its eight digits, and the gaps after each group of four.
pub(super) struct Template {
    pub(super) len: usize,
    pub(super) line_breaks: u64,
    /// Where the goal begins. The start begins at 0.
    pub(super) goal: usize,
    /// A byte fits if, less `low`, it is at most `span`.
    pub(super) low: [u8; WINDOW],
    pub(super) span: [u8; WINDOW],
}

impl Template {
    /// The layout of the case that `bytes` begin with, if it is a plain one.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let window = bytes.first_chunk::<WINDOW>()?;
        let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b';');
        let after_gap = |from: usize| {
            let gap = window.get(from..)?.iter().position(|byte| !is_gap(byte))?;
            (gap > 0).then_some(from + gap)
        };
        let goal = after_gap(4)?;
        let len = after_gap(goal + 4)?;
        let (mut low, mut span) = (*window, [0; WINDOW]);
        span[len..].fill(u8::MAX);
        // The next case's first digit too, which shows that the input goes on.
        for at in (0..4).chain(goal..goal + 4).chain([len]) {
            (low[at], span[at]) = (b'1', 8);
        }
        let breaks = window[..len]
            .windows(2)
            .filter(|pair| pair[1] == b'\r' || (pair[1] == b'\n' && pair[0] != b'\r'));
        Some(Self { len, line_breaks: breaks.count() as u64, goal, low, span })
    }

    /// Each whole batch among the first `most` cases of `bytes`, with its last case's window.
    pub(super) fn batches<'a>(
        &self,
        bytes: &'a [u8],
        most: usize,
    ) -> impl Iterator<Item = &'a [u8]> {
        let (stride, reach) = (LANES * self.len, (LANES - 1) * self.len + WINDOW);
        (0..most / LANES).map_while(move |batch| bytes.get(batch * stride..batch * stride + reach))
    }
}
