//! The four ways across a board.

/// A way across a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "they are the four ways")]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(crate) fn numbered(number: usize) -> Self {
        Self::ALL[number % 4]
    }

    /// Rows down and columns right.
    pub(crate) fn offset(self) -> [isize; 2] {
        [[0, 1], [1, 0], [0, -1], [-1, 0]][self as usize]
    }
}
