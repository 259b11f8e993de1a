//! A plan's steps as bytes, to hand it to another process of the same version.

use crate::model::{Heading, Lock, Move, Solution, Step, Symbol};

/// The kind of move, its heading, two arguments of 32 bits, and the times.
const STEP_BYTES: usize = 1 + 1 + 4 + 4 + 8;

// Only the Python package needs these, and the bytes may change with any release.
#[doc(hidden)]
impl Step {
    /// The step, for [`Lock::unpack_plan`].
    pub fn packed(self) -> [u8; STEP_BYTES] {
        let (kind, first, second) = match self.action {
            Move::Turn(cell) => (0, cell, 0),
            Move::Swap(a, b) => (1, a, b),
            Move::Press(cell) => (2, cell, 0),
            Move::Own(index) => (3, index, 0),
            Move::Slide(piece, _) => (4, piece as usize, 0),
            Move::Flip(last) => (5, last, 0),
            Move::Set(cell, symbol) => (6, cell, symbol as usize),
            Move::Pass(from, to) => (7, from, to),
            Move::Pour(from, to) => (8, from, to),
            Move::Fill(cell) => (9, cell, 0),
            Move::Empty(cell) => (10, cell, 0),
            Move::Picture(index, cell, _) => (11, index, cell),
        };
        let mut bytes = [0; STEP_BYTES];
        bytes[0] = kind;
        if let Move::Slide(_, heading) | Move::Picture(_, _, heading) = self.action {
            bytes[1] = heading as u8;
        }
        bytes[2..6].copy_from_slice(&(first as u32).to_le_bytes());
        bytes[6..10].copy_from_slice(&(second as u32).to_le_bytes());
        bytes[10..].copy_from_slice(&self.times.to_le_bytes());
        bytes
    }
}

#[doc(hidden)]
impl Lock {
    /// The plan whose [packed](Step::packed) steps these are. It has no engine and no certificate.
    pub fn unpack_plan(&self, bytes: &[u8]) -> Option<Solution> {
        let steps = bytes.chunks(STEP_BYTES).map(unpacked).collect::<Option<_>>()?;
        Some(Solution::listed("", self, steps))
    }
}

fn unpacked(bytes: &[u8]) -> Option<Step> {
    let (&[kind, heading], bytes) = bytes.split_first_chunk()?;
    let (&first, bytes) = bytes.split_first_chunk()?;
    let (&second, times) = bytes.split_first_chunk()?;
    let [first, second] = [first, second].map(|it| u32::from_le_bytes(it) as usize);
    let heading = *Heading::ALL.get(usize::from(heading))?;
    let action = match kind {
        0 => Move::Turn(first),
        1 => Move::Swap(first, second),
        2 => Move::Press(first),
        3 => Move::Own(first),
        4 => Move::Slide(first as Symbol, heading),
        5 => Move::Flip(first),
        6 => Move::Set(first, second as Symbol),
        7 => Move::Pass(first, second),
        8 => Move::Pour(first, second),
        9 => Move::Fill(first),
        10 => Move::Empty(first),
        11 => Move::Picture(first, second, heading),
        _ => return None,
    };
    Some(Step { action, times: i64::from_le_bytes(times.try_into().ok()?) })
}
