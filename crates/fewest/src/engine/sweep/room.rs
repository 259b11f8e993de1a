//! Lines that are lent from some pages, or are their own.

use super::bits::{Line, Lines};

pub(super) enum Room<'a> {
    Lent(&'a mut [Line]),
    Own(Lines),
}

impl std::ops::Deref for Room<'_> {
    type Target = [Line];

    #[inline(always)]
    fn deref(&self) -> &[Line] {
        match self {
            Self::Lent(lines) => lines,
            Self::Own(lines) => lines,
        }
    }
}

impl std::ops::DerefMut for Room<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Line] {
        match self {
            Self::Lent(lines) => lines,
            Self::Own(lines) => lines,
        }
    }
}
