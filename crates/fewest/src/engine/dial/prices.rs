//! What turns and swaps cost.
//!
//! The price from a symbol to `?` is 0, and from `?` to a symbol is that of the farthest symbol.
//! With these, prices obey the triangle inequality, on which every pruning rests.
//!
//! Where steps count, a price holds cost and steps in one number: each swap is a step, and so is each
//! wheel that turns at all.

use std::ops::Add;

use crate::model::{ANY, Lock, Objective, Symbol};

/// The rules that all wheels of one row share.
#[derive(Debug, Clone, Copy)]
pub(super) struct Dial {
    pub(super) size: u32,
    wrap: bool,
    one_way: bool,
    /// What a turn and a swap really cost.
    pub(super) costs: [u64; 2],
    /// The prices of a turn forward, a turn backward, turning a wheel at all, and a swap.
    turn: u64,
    back: u64,
    step: u64,
    pub(super) swap: u64,
    /// Each so much of a best plan's price costs at least so much.
    rate: [u64; 2],
}

impl Dial {
    /// `None` if the prices would be too large.
    pub(super) fn of(lock: &Lock) -> Option<Self> {
        let costs @ [turn, swap] = [lock.rules.turn, lock.rules.swap].map(|it| it.unwrap_or(0));
        let (cells, size, cheapest) =
            (lock.cells() as u64, lock.alphabet.len(), lock.cheapest_move());
        // More than a best plan has of what matters less. Turning alone is a plan, unless wheels only rise.
        let turns = cells * u64::from(size);
        let swaps = if !lock.wrap && lock.rules.one_way { cells * cells } else { 0 };
        let cost = || turns.checked_mul(turn)?.checked_add((swaps + cells).checked_mul(swap)?);
        let (scale, step, rate) = match lock.objective() {
            _ if lock.rules.swap.is_none() => (1, 0, [1, 1]),
            Objective::Cost | Objective::Rounds => (1, 0, [1, 1]),
            Objective::CostThenSteps => (cost()? / cheapest + 1, 1, [cost()? / cheapest + 1, 1]),
            Objective::StepsThenCost => (1, cost()?, [cost()?, cheapest]),
        };
        let (turn, swap) = (turn.checked_mul(scale)?, swap.checked_mul(scale)?.checked_add(step)?);
        let (wrap, one_way) = (lock.wrap, lock.rules.one_way);
        Some(Self { size, wrap, one_way, costs, turn, back: turn, step, swap, rate })
    }

    pub(super) fn of_size(self, size: u32) -> Self {
        Self { size, ..self }
    }

    /// Whether wheels wrap, and a turn either way has the price of a swap.
    pub(super) fn is_plain(self) -> bool {
        self.wrap && !self.one_way && self.step == 0 && self.turn == self.swap
    }

    /// Whether a wheel can never get to a lower symbol. Its price for that is then only a penalty.
    pub(super) fn only_rises(self) -> bool {
        self.one_way && !self.wrap
    }

    /// The same with a higher penalty, unless that is too large.
    pub(super) fn stricter(self) -> Option<Self> {
        Some(Self { back: self.back.max(self.swap).checked_mul(3)?, ..self })
    }

    pub(super) fn cost_at_least(self, price: u128) -> u128 {
        price / u128::from(self.rate[0]) * u128::from(self.rate[1])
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
        match from {
            ANY if to != ANY => self.farthest(to),
            _ => self.price_of(self.turns(from, to)),
        }
    }

    #[inline]
    pub(super) fn price_of(self, turns: i64) -> u128 {
        let each = if turns < 0 { self.back } else { self.turn };
        u128::from(turns.unsigned_abs()) * u128::from(each)
            + u128::from(self.step * u64::from(turns != 0))
    }

    /// The highest price of turning to a symbol.
    fn farthest(self, to: Symbol) -> u128 {
        match (self.wrap, self.one_way) {
            (false, _) => self
                .price_of(to.into())
                .max(self.price_of(i64::from(to) + 1 - i64::from(self.size))),
            (true, true) => self.price_of((self.size - 1).into()),
            (true, false) => self.price_of((self.size / 2).into()),
        }
    }

    /// The most that it costs to turn from one symbol to another and back.
    pub(super) fn round_trip(self) -> u128 {
        match self.wrap && self.one_way {
            true => self.price_of(1) + self.farthest(0),
            false => self.farthest(0) + self.farthest(self.size - 1),
        }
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
