//! The orders in which a few tiles can stand, when their cells are read one after another. They are
//! the columns of a table. A slide takes one tile out of the order, and puts it back at some place.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::math::Sort;
use crate::run::{Meter, Stop};

/// Each tile's kind, in so many bits from the lowest.
type Order = u64;
const BITS: usize = 4;

/// To find an order's number.
const LOOKUP_WORK: usize = 12;

pub(super) struct Orders {
    /// By tile, the first of those that may stand in for it.
    pub(super) kinds: Vec<usize>,
    all: IndexSet<Order, FxBuildHasher>,
    /// By the place that a tile leaves, the place that it takes, and the order: the next order.
    pub(super) ways: Vec<u16>,
}

fn inserted(order: Order, place: usize, kind: Order) -> Order {
    let before = order & ((1 << (BITS * place)) - 1);
    before | kind << (BITS * place) | (order ^ before) << BITS
}

/// What is left, and the kind that was there.
fn removed(order: Order, place: usize) -> (Order, Order) {
    let (before, rest) = (order & ((1 << (BITS * place)) - 1), order >> (BITS * place));
    (before | rest >> BITS << (BITS * place), rest % (1 << BITS))
}

impl Orders {
    /// For tiles of these kinds.
    pub(super) fn count(kinds: &[usize]) -> usize {
        let alike = |tile: usize| kinds[..=tile].iter().filter(|&&it| it == kinds[tile]).count();
        (0..kinds.len()).fold(1, |orders, tile| orders * (tile + 1) / alike(tile))
    }

    pub(super) fn bytes(orders: usize, tiles: usize) -> usize {
        orders * (tiles * tiles * size_of::<u16>() + 4 * size_of::<Order>())
    }

    pub(super) fn new(kinds: Vec<usize>, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let (tiles, mut all) = (kinds.len(), vec![0]);
        meter.take(Self::bytes(Self::count(&kinds), tiles))?;
        for (count, &kind) in kinds.iter().enumerate() {
            let longer =
                |&order| (0..=count).map(move |place| inserted(order, place, kind as Order));
            all = all.iter().flat_map(longer).collect();
            // When they are sorted, a slide moves many in runs, which a sweep does fastest.
            all.order();
            all.dedup();
        }
        let (all, mut ways) = (IndexSet::<_, FxBuildHasher>::from_iter(all), Vec::new());
        for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
            meter.work(LOOKUP_WORK * all.len())?;
            ways.extend(all.iter().map(|&order| {
                let (rest, kind) = removed(order, from);
                all.get_index_of(&inserted(rest, to, kind)).expect("every order is listed") as u16
            }));
        }
        Ok(Self { kinds, all, ways })
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    /// The number of the order in which these kinds stand.
    pub(super) fn number(&self, kinds: impl DoubleEndedIterator<Item = usize>) -> usize {
        let order = kinds.rfold(0, |order, kind| inserted(order, 0, kind as Order));
        self.all.get_index_of(&order).expect("every order is listed")
    }

    pub(super) fn kind_at(&self, number: usize, place: usize) -> usize {
        removed(self.all[number], place).1 as usize
    }
}
