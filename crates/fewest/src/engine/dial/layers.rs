//! Finds the cheapest order of the wheels in one pass along the row.
//!
//! **Idea.** Cut the row after a position. Some k wheels on the left are *held*: they will end on
//! the right. As many slots on the left are *open*: they wait for a wheel from the right. The rest
//! of the plan depends only on the symbols of these, in order, so that pair of short words is the
//! state. A state's cost includes the k * k swaps in which the two groups will cross. At the next
//! position the wheel fills an open slot, its own slot, or is held; and the slot likewise.
//!
//! **Why it is exact.** Every order is one path through the layers, at its true cost. Two kinds of
//! step are left out. Write p for the price of turning, and s for that of a swap.
//!
//! 1. *Overtaking.* Wheel x does not take slot b ahead of an earlier held wheel y if
//!    p(x, b) + s >= p(y, b) + p(x, y). Let them trade slots: at least one swap goes, and by the
//!    triangle inequality x reaches y's slot for at most p(x, y) more than y did. So for slots.
//! 2. *Waiting side by side.* No wheel h is held beside an open slot g if p(h, g) + p(g, h) <= s.
//!    Put h in g, and g's wheel in h's slot: at least one swap goes, for at most that round trip.
//!
//! Either trade changes only what follows a state, costs no more, and saves a swap. So of a state's
//! cheapest ways to finish, one with the fewest swaps takes neither step. [`dominance`](super::dominance)
//! then drops the states that others beat.
//!
//! **Cost.** The wheels times the states in a layer, which depend on the prices but not on the
//! length: about 7 for random wheels of 9 symbols, and hundreds or thousands for 26.

use super::allowance::{Allowance, Halt};
use super::back_pointers::{BackPointers, Choice, Cut, End};
use super::dominance::{Dominance, State};
use super::lanes;
use super::prices::{Letter, Prices, Table};
use super::row::Row;
use super::word::{WideWord, Word};

/// Passes the first `positions` of the row, with the narrowest words that will do.
pub(super) fn sweep(
    row: Row<'_>,
    positions: usize,
    allowance: &mut Allowance<'_>,
) -> Result<Cut, Halt> {
    let dial = row.dial;
    // The page is built without vectors.
    if !cfg!(target_family = "wasm")
        && dial.is_plain()
        && dial.size <= lanes::MOST_SYMBOLS
        && positions > 8
        && row.slots.iter().all(|&slot| slot < dial.size)
    {
        let swept = lanes::sweep(row, positions, dial.swap, allowance);
        if !matches!(swept, Err(Halt::WordFull)) {
            return swept;
        }
    }
    // The table's price must be small beside that of the sweep.
    let worth_a_table = 64 + (dial.size as usize).pow(2) / 64 <= positions;
    if let Some(table) = worth_a_table.then(|| Table::new(dial)).flatten() {
        // Past this many held wheels, their crossing costs more than turning every one of them.
        let most_held = dial.round_trip().saturating_sub(1) / u128::from(dial.swap);
        let packed = if most_held < u64::CAPACITY as u128 {
            sweep_with::<_, u64>(&table, row, positions, allowance)
        } else {
            sweep_with::<_, u128>(&table, row, positions, allowance)
        };
        if !matches!(packed, Err(Halt::WordFull)) {
            return packed;
        }
    }
    sweep_with::<_, WideWord>(&dial, row, positions, allowance)
}

fn sweep_with<P: Prices, W: Word>(
    prices: &P,
    row: Row<'_>,
    positions: usize,
    allowance: &mut Allowance<'_>,
) -> Result<Cut, Halt> {
    let mut layer = vec![State::<W, P::Cost>::default()];
    let mut dominance = Dominance::new(prices);
    let mut pointers = BackPointers::new();
    for position in 0..positions {
        let lower_bound = layer[0].cost.into();
        allowance.reached(position, positions, lower_bound);
        let next = Position {
            prices,
            wheel: prices.letter(row.wheels[position]),
            slot: prices.letter(row.slots[position]),
            remaining: row.wheels.len() - 1 - position,
        };
        dominance.begin(next.settled(&layer));
        for state in &layer {
            next.expand(state, &mut dominance)?;
            allowance.spend(state.len * state.len, || dominance.bytes() + pointers.bytes())?;
        }
        dominance.sift(&mut layer, pointers.bytes(), allowance)?;
        for state in &mut layer {
            state.node = pointers.add(state.node, state.choice);
        }
        if pointers.is_overgrown() {
            let numbers = pointers.prune(layer.iter().map(|state| state.node));
            layer.iter_mut().for_each(|state| state.node = numbers[state.node as usize]);
        }
    }
    let ends = layer.iter().map(|state| {
        let symbols = |word: &W| (0..state.len).map(|i| prices.symbol(word.get(i))).collect();
        End {
            held: symbols(&state.held),
            open: symbols(&state.open),
            cost: state.cost.into(),
            node: state.node,
        }
    });
    Ok(Cut { ends: ends.collect(), pointers })
}

/// The wheel and the slot that a layer is about to pass.
struct Position<'a, P> {
    prices: &'a P,
    wheel: Letter,
    slot: Letter,
    /// The positions after this one, which bound the wheels that can still be held.
    remaining: usize,
}

impl<P: Prices> Position<'_, P> {
    /// The next layer's state in which nothing waits.
    fn settled<W: Word>(&self, layer: &[State<W, P::Cost>]) -> State<W, P::Cost> {
        let price = |from, to| self.prices.turning(from, to);
        let ways = layer.iter().filter(|state| state.len <= 1).map(|state| match state.len {
            0 => (state.cost + price(self.wheel, self.slot), state.node, Choice::OWN),
            _ => {
                let turns =
                    price(self.wheel, state.open.get(0)) + price(state.held.get(0), self.slot);
                (state.cost + turns, state.node, 0)
            }
        });
        let (cost, node, rank) =
            ways.min_by_key(|way| way.0).expect("every layer has a settled state");
        State {
            cost,
            node,
            choice: Choice { wheel_fills: rank, slot_takes: rank },
            ..State::default()
        }
    }

    /// Rule 1: whether the wheel `x` may take this slot ahead of the first `rank` held wheels.
    #[inline]
    fn may_overtake_wheels<W: Word>(&self, x: Letter, held: &W, rank: usize) -> bool {
        let price = |from, to| self.prices.turning(from, to);
        let direct = price(x, self.slot) + self.prices.swaps(1);
        (0..rank).all(|i| direct < price(held.get(i), self.slot) + price(x, held.get(i)))
    }

    /// Rule 1: whether the slot `b` may take this wheel ahead of the first `rank` open slots.
    #[inline]
    fn may_overtake_slots<W: Word>(&self, b: Letter, open: &W, rank: usize) -> bool {
        let price = |from, to| self.prices.turning(from, to);
        let direct = price(self.wheel, b) + self.prices.swaps(1);
        (0..rank).all(|i| direct < price(self.wheel, open.get(i)) + price(open.get(i), b))
    }

    /// Rule 2.
    #[inline]
    fn are_apart(&self, a: Letter, b: Letter) -> bool {
        self.prices.turning(a, b) + self.prices.turning(b, a) > self.prices.swaps(1)
    }

    #[inline]
    fn expand<W: Word>(
        &self,
        state: &State<W, P::Cost>,
        dominance: &mut Dominance<'_, P, W>,
    ) -> Result<(), Halt> {
        let &Self { prices, wheel, slot, remaining } = self;
        let &State { ref held, ref open, len, cost, node, .. } = state;
        let mut offer = |held, open, len, added, wheel_fills, slot_takes| {
            if len <= remaining {
                let choice = Choice { wheel_fills, slot_takes };
                dominance.offer(State { held, open, len, cost: cost + added, node, choice });
            }
        };
        let wheel_may_wait = (0..len).all(|i| self.are_apart(wheel, open.get(i)));
        let slot_may_wait = (0..len).all(|i| self.are_apart(held.get(i), slot));

        if wheel_may_wait && slot_may_wait && self.are_apart(wheel, slot) {
            if len == W::CAPACITY {
                return Err(Halt::WordFull);
            }
            let crossing = prices.swaps(2 * len + 1);
            offer(
                held.pushed(len, wheel),
                open.pushed(len, slot),
                len + 1,
                crossing,
                Choice::WAITS,
                Choice::WAITS,
            );
        }
        if len == 0 {
            return Ok(());
        }
        if self.may_overtake_wheels(wheel, held, len) && self.may_overtake_slots(slot, open, len) {
            let added = prices.swaps(2 * len) + prices.turning(wheel, slot);
            offer(held.clone(), open.clone(), len, added, Choice::OWN, Choice::OWN);
        }
        for fills in (0..len).filter(|&rank| self.may_overtake_slots(open.get(rank), open, rank)) {
            let (others, filling) =
                (open.without(fills), prices.swaps(fills) + prices.turning(wheel, open.get(fills)));
            if slot_may_wait {
                let added = filling + prices.swaps(len);
                offer(
                    held.clone(),
                    others.pushed(len - 1, slot),
                    len,
                    added,
                    fills as u16,
                    Choice::WAITS,
                );
            }
            for takes in (0..len)
                .filter(|&rank| len > 1 && self.may_overtake_wheels(held.get(rank), held, rank))
            {
                let added = filling + prices.swaps(takes) + prices.turning(held.get(takes), slot);
                offer(
                    held.without(takes),
                    others.clone(),
                    len - 1,
                    added,
                    fills as u16,
                    takes as u16,
                );
            }
        }
        for takes in (0..len)
            .filter(|&rank| wheel_may_wait && self.may_overtake_wheels(held.get(rank), held, rank))
        {
            let added = prices.swaps(len + takes) + prices.turning(held.get(takes), slot);
            offer(
                held.without(takes).pushed(len - 1, wheel),
                open.clone(),
                len,
                added,
                Choice::WAITS,
                takes as u16,
            );
        }
        Ok(())
    }
}
