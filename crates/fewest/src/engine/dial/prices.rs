//! What turns and swaps cost.
//!
//! The price from a symbol to `?` is 0, and from `?` to a symbol is that of the farthest symbol.
//! With these, prices obey the triangle inequality, on which every pruning rests.

use std::ops::Add;

use crate::model::{ANY, Lock, Symbol};

/// The rules that all wheels of one row share.
#[derive(Debug, Clone, Copy)]
pub(super) struct Dial {
    pub(super) size: u32,
    wrap: bool,
    one_way: bool,
    pub(super) turn: u64,
    pub(super) swap: u64,
}

impl Dial {
    pub(super) fn of(lock: &Lock, cell: usize) -> Self {
        Self {
            size: lock.size(cell),
            wrap: lock.wrap,
            one_way: lock.rules.one_way,
            turn: lock.rules.turn.unwrap_or(0),
            swap: lock.rules.swap.unwrap_or(0),
        }
    }

    /// The fewest turns from a wheel's symbol to a slot's, negative if they go backward.
    #[inline]
    pub(super) fn turns(self, from: Symbol, to: Symbol) -> i64 {
        if to >= ANY {
            return 0;
        }
        let (size, ahead) = (i64::from(self.size), i64::from(to) - i64::from(from));
        let forward = if ahead < 0 { ahead + size } else { ahead };
        if !self.wrap {
            ahead
        } else if self.one_way || 2 * forward <= size {
            forward
        } else {
            forward - size
        }
    }

    #[inline]
    pub(super) fn price(self, from: Symbol, to: Symbol) -> u128 {
        let turns = match from {
            ANY if to != ANY => self.farthest_from(to).into(),
            _ => self.turns(from, to).unsigned_abs(),
        };
        u128::from(turns) * u128::from(self.turn)
    }

    fn farthest_from(self, symbol: Symbol) -> u32 {
        match (self.wrap, self.one_way) {
            (false, _) => symbol.max(self.size - 1 - symbol),
            (true, true) => self.size - 1,
            (true, false) => self.size / 2,
        }
    }

    /// The most that it costs to turn from one symbol to another and back.
    pub(super) fn round_trip(self) -> u128 {
        let turns = if self.one_way { self.size } else { 2 * self.farthest_from(0) };
        u128::from(turns) * u128::from(self.turn)
    }
}

/// A symbol as a [`Word`](super::word::Word) holds it.
pub(super) type Letter = u32;

/// Prices in the form that the layers' inner loops want.
pub(super) trait Prices {
    type Cost: Copy + Ord + Default + Into<u128> + Add<Output = Self::Cost>;

    fn letter(&self, symbol: Symbol) -> Letter;
    fn symbol(&self, letter: Letter) -> Symbol;
    fn turning(&self, from: Letter, to: Letter) -> Self::Cost;
    fn swaps(&self, count: usize) -> Self::Cost;
}

/// For any dial.
impl Prices for Dial {
    type Cost = u128;

    fn letter(&self, symbol: Symbol) -> Letter {
        symbol
    }

    fn symbol(&self, letter: Letter) -> Symbol {
        letter
    }

    #[inline]
    fn turning(&self, from: Letter, to: Letter) -> u128 {
        self.price(from, to)
    }

    #[inline]
    fn swaps(&self, count: usize) -> u128 {
        count as u128 * u128::from(self.swap)
    }
}

/// For dials whose letters fit a byte, and whose total cost fits 64 bits with room to spare.
pub(super) struct Table {
    prices: Box<[[u32; 256]; 256]>,
    swap: u64,
}

impl Table {
    /// Letters start at 1, so that a packed word's value tells its length.
    const ANY: Letter = 1;
    const FIRST: Letter = 2;

    pub(super) fn new(dial: Dial) -> Option<Self> {
        let small = dial.round_trip().max(dial.swap.into()) < u32::MAX.into();
        if !small || dial.size > 256 - Self::FIRST {
            return None;
        }
        let mut table = Self { prices: bytemuck::zeroed_box(), swap: dial.swap };
        let symbols = (0..dial.size).chain([ANY]);
        for from in symbols.clone() {
            for to in symbols.clone() {
                let (row, column) = (table.letter(from) as usize, table.letter(to) as usize);
                table.prices[row][column] = dial.price(from, to) as u32;
            }
        }
        Some(table)
    }
}

impl Prices for Table {
    type Cost = u64;

    #[inline]
    fn letter(&self, symbol: Symbol) -> Letter {
        if symbol == ANY { Self::ANY } else { symbol + Self::FIRST }
    }

    fn symbol(&self, letter: Letter) -> Symbol {
        if letter == Self::ANY { ANY } else { letter - Self::FIRST }
    }

    #[inline]
    fn turning(&self, from: Letter, to: Letter) -> u64 {
        self.prices[usize::from(from as u8)][usize::from(to as u8)].into()
    }

    #[inline]
    fn swaps(&self, count: usize) -> u64 {
        count as u64 * self.swap
    }
}
