//! A priority queue whose least key never falls.

/// An item lies in the bucket of the highest bit in which its key differs from the last one taken.
pub(super) struct RadixHeap<T> {
    buckets: [Vec<(i64, T)>; 64],
    last: i64,
}

impl<T: Copy> RadixHeap<T> {
    pub(super) fn new() -> Self {
        Self { buckets: std::array::from_fn(|_| Vec::new()), last: 0 }
    }

    /// Forgets the items, but keeps their memory.
    pub(super) fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        self.last = 0;
    }

    /// The key is no less than the last one taken, or than 0.
    #[inline]
    pub(super) fn push(&mut self, key: i64, item: T) {
        self.buckets[64 - (key ^ self.last).leading_zeros() as usize].push((key, item));
    }

    /// Moves the items of the least key to `least`, and returns that key.
    pub(super) fn take(&mut self, least: &mut Vec<T>) -> Option<i64> {
        let first = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
        let mut bucket = std::mem::take(&mut self.buckets[first]);
        self.last = bucket.iter().map(|&(key, _)| key).min()?;
        for (key, item) in bucket.drain(..) {
            if key == self.last { least.push(item) } else { self.push(key, item) }
        }
        self.buckets[first] = bucket;
        Some(self.last)
    }
}
