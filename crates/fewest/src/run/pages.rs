//! Memory for large tables, in large pages where the system has them.
//!
//! Reads of such a table lie far apart. With small pages, finding where they are takes about as long
//! as reading them.

/// Zeroed words that begin on a cache line. Pages are not touched until they are used.
pub(crate) enum Pages {
    Small(Vec<u64>, std::ops::Range<usize>),
    #[cfg(target_os = "linux")]
    Large(memmap2::MmapMut, usize),
}

impl Pages {
    pub(crate) fn zeroed(words: usize) -> Self {
        #[cfg(target_os = "linux")]
        {
            const PAGE: usize = 2 << 20;
            if 8 * words >= PAGE
                && let Ok(map) = memmap2::MmapMut::map_anon((8 * words).next_multiple_of(PAGE))
            {
                // Without them the pages are small, and nothing else differs.
                let _ = map.advise(memmap2::Advice::HugePage);
                return Self::Large(map, 8 * words);
            }
        }
        let all = vec![0_u64; words + 7];
        let skipped = all.as_ptr().addr().wrapping_neg() % 64 / 8;
        Self::Small(all, skipped..skipped + words)
    }
}

impl std::ops::Deref for Pages {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        match self {
            Self::Small(all, used) => &all[used.clone()],
            #[cfg(target_os = "linux")]
            Self::Large(map, bytes) => bytemuck::cast_slice(&map[..*bytes]),
        }
    }
}

impl std::ops::DerefMut for Pages {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Small(all, used) => &mut all[used.clone()],
            #[cfg(target_os = "linux")]
            Self::Large(map, bytes) => bytemuck::cast_slice_mut(&mut map[..*bytes]),
        }
    }
}
