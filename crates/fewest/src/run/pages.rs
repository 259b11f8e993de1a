//! Memory for large tables, in large pages where the system has them.
//!
//! Reads of such a table lie far apart. With small pages, finding where they are takes about as long
//! as reading them.

use bytemuck::Pod;

/// Zeroed items that begin on a cache line, if their size divides one. Pages are not touched until
/// they are used.
pub(crate) enum Pages<T = u64> {
    Small(Vec<T>, std::ops::Range<usize>),
    #[cfg(target_os = "linux")]
    Large(memmap2::MmapMut, usize),
}

impl<T: Pod> Pages<T> {
    pub(crate) fn zeroed(items: usize) -> Self {
        #[cfg(target_os = "linux")]
        {
            const PAGE: usize = 2 << 20;
            let bytes = size_of::<T>() * items;
            if bytes >= PAGE
                && let Ok(map) = memmap2::MmapMut::map_anon(bytes.next_multiple_of(PAGE))
            {
                // Without them the pages are small, and nothing else differs.
                let _ = map.advise(memmap2::Advice::HugePage);
                return Self::Large(map, bytes);
            }
        }
        let all: Vec<T> = bytemuck::zeroed_vec(items + 63 / size_of::<T>());
        let skipped = all.as_ptr().addr().wrapping_neg() % 64 / size_of::<T>();
        Self::Small(all, skipped..skipped + items)
    }
}

impl<T: Pod> std::ops::Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Self::Small(all, used) => &all[used.clone()],
            #[cfg(target_os = "linux")]
            Self::Large(map, bytes) => bytemuck::cast_slice(&map[..*bytes]),
        }
    }
}

impl<T: Pod> std::ops::DerefMut for Pages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Small(all, used) => &mut all[used.clone()],
            #[cfg(target_os = "linux")]
            Self::Large(map, bytes) => bytemuck::cast_slice_mut(&mut map[..*bytes]),
        }
    }
}

/// The GNU allocator keeps freed small blocks for later ones, and maps large ones beside them. So
/// without this, what one worker has freed and what the next takes would add up.
pub(crate) fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: that is its signature, and it touches only memory that is free.
        #[allow(unsafe_code)]
        unsafe extern "C" {
            safe fn malloc_trim(kept: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
