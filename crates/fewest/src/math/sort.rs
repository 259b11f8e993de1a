//! Sorting. The standard library's is compiled anew for each type and key, which came to an eighth of
//! the WebAssembly. There, all share one sort of indexes.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) trait Sort<T> {
    /// Equal items keep their order.
    fn order_stably_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Stably, and working out each key once.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order_stably_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_stably_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Sort<T> for [T] {
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let swaps = swaps(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
        swaps.into_iter().enumerate().for_each(|(to, from)| self.swap(to, from));
    }

    #[inline]
    fn order_stably_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") { by_indexes(self, compare) } else { self.sort_by(compare) }
    }

    #[inline]
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") {
            by_indexes(self, compare)
        } else {
            self.sort_unstable_by(compare)
        }
    }
}

fn by_indexes<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    for (to, from) in
        swaps(items.len(), &mut |a, b| compare(&items[a], &items[b])).into_iter().enumerate()
    {
        items.swap(to, from);
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&a, &b| compare(a, b));
    for to in 0..len {
        // An earlier swap has moved the item on.
        while sources[to] < to {
            sources[to] = sources[sources[to]];
        }
    }
    sources
}

/// `collect` would sort the items first.
pub(crate) fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// Likewise.
pub(crate) fn map_of<K: Ord, V>(items: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(items);
    map
}

#[test]
fn the_shared_sort_is_stable() {
    let rng = &mut super::Rng::expanded(1);
    for len in 0..80 {
        let mut items: Vec<_> = (0..len).map(|at| (rng.below(9), at)).collect();
        let mut wanted = items.clone();
        wanted.sort_unstable();
        by_indexes(&mut items, |a, b| a.0.cmp(&b.0));
        assert_eq!(items, wanted);
    }
}
