//! Memory for matrices, in large pages where the system has them.
//!
//! A row reads from a few dozen others that lie far apart. With small pages, finding where they are
//! takes about as long as reading them.

use super::bits::{Line, Lines};

pub(super) enum Pages {
    Small(Lines),
    #[cfg(target_os = "linux")]
    Large(memmap2::MmapMut),
}

impl Pages {
    pub(super) fn zeroed(lines: usize) -> Self {
        #[cfg(target_os = "linux")]
        {
            const PAGE: usize = 2 << 20;
            let bytes = lines * size_of::<Line>();
            if bytes >= PAGE
                && let Ok(map) = memmap2::MmapMut::map_anon(bytes.next_multiple_of(PAGE))
            {
                // Without them the pages are small, and nothing else differs.
                let _ = map.advise(memmap2::Advice::HugePage);
                return Self::Large(map);
            }
        }
        Self::Small(Lines::zeroed(lines))
    }

    #[inline(always)]
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Small(lines) => bytemuck::cast_slice(lines),
            #[cfg(target_os = "linux")]
            Self::Large(map) => map,
        }
    }

    /// At least as many as were asked for.
    pub(super) fn lines(&mut self) -> &mut [Line] {
        match self {
            Self::Small(lines) => lines,
            #[cfg(target_os = "linux")]
            Self::Large(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

/// Lines lent from some pages, or of their own.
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
