//! A projection's guards as one test of bits, where its cells are few: a bit for each cell that is taken,
//! and one for each place that some guard asks for. No placement need then be drawn.

use rustc_hash::FxHashMap;

use crate::math::Lists;
use crate::space::task::{Fact, Place, Task};

#[derive(Clone, Copy, Default)]
struct Guarded<T> {
    tested: u128,
    wanted: u128,
    action: T,
}

pub(super) struct Guards<T> {
    /// By list: the bits that a token sets on the place that this stands for.
    bits: Vec<u128>,
    filed: Lists<Guarded<T>>,
}

impl<T: Copy + Default> Guards<T> {
    /// As [`Triggers::new`](crate::space::task::Triggers::new), with the place of each list. `None` if
    /// there are too few bits.
    pub(super) fn new<G: Iterator<Item = Fact>>(
        task: &Task,
        places: &[Place],
        actions: impl Iterator<Item = (usize, Place, G, T)>,
    ) -> Option<Self> {
        let (mut numbers, mut all) = (FxHashMap::<Fact, u32>::default(), Vec::new());
        for (list, trigger, needs, action) in actions {
            let mut guarded = Guarded { tested: 0, wanted: 0, action };
            for fact in needs.filter(|&fact| task.holder(fact) != Some(trigger)) {
                let next = numbers.len() as u32;
                let bit = 1_u128.checked_shl(*numbers.entry(fact).or_insert(next))?;
                guarded.tested |= bit;
                guarded.wanted |= if fact.symbol == task.background { 0 } else { bit };
            }
            all.push((list, guarded));
        }
        let bits = places.iter().map(|&place| {
            let fact = task.facts[place as usize];
            let shown = [fact, Fact { symbol: task.background, ..fact }]
                .into_iter()
                .filter(|_| fact.symbol != task.background);
            shown.filter_map(|fact| numbers.get(&fact)).fold(0, |bits, number| bits | 1 << number)
        });
        Some(Self {
            bits: bits.collect(),
            filed: Lists::grouped(places.len(), all.iter().copied()),
        })
    }

    #[inline(always)]
    pub(super) fn bits(&self, list: usize) -> u128 {
        self.bits[list]
    }

    /// Calls `each` with the actions of a list that can be made where the tokens set these bits.
    #[inline(always)]
    pub(super) fn each(&self, list: usize, bits: u128, each: impl FnMut(T)) {
        self.filed
            .of(list)
            .iter()
            .filter(|it| bits & it.tested == it.wanted)
            .map(|it| it.action)
            .for_each(each);
    }
}
