//! Actions as operations on three words, where a task is that small: two for the key, and a bit for
//! each cell that is taken. No cell is then drawn, and a run is followed with nothing to undo.

use super::keys::Keys;
use super::{Place, Task};
use crate::math::Lists;
use crate::space::successors::{Edge, Edges, NONE};

const KEY_WORDS: usize = 2;
type Words = [u64; KEY_WORDS + 1];

#[derive(Clone, Copy, Default)]
struct Mask {
    tested: Words,
    wanted: Words,
    flips: Words,
    action: u32,
    /// The one that goes on from it within a step, if there is one.
    next: u32,
}

pub(super) struct Masks {
    /// By the place of a token that each moves.
    filed: Lists<Mask>,
    /// By place: the bit of the cell that a token on it takes.
    taken: Vec<u64>,
}

impl Mask {
    /// `None` if it wants one token in two places.
    fn new(task: &Task, keys: &Keys, bits: &[u64], action: usize) -> Option<Self> {
        let mut this = Self { action: action as u32, next: NONE, ..Self::default() };
        for rewrite in task.rewrites.of(action) {
            let bit = bits[rewrite.cell as usize];
            let (word, tested, wanted) = match task.holder(rewrite.needs()) {
                Some(place) => keys.test(place),
                None => (KEY_WORDS, bit, 0),
            };
            (this.tested[word] & tested == 0).then_some(())?;
            this.tested[word] |= tested;
            this.wanted[word] |= wanted;
            if (rewrite.before == task.background) != (rewrite.after == task.background) {
                this.flips[KEY_WORDS] |= bit;
            }
        }
        keys.shift(&mut this.flips, task.moves.of(action));
        Some(this)
    }

    #[inline(always)]
    fn holds(&self, words: &Words) -> bool {
        (0..=KEY_WORDS).fold(0, |misses, at| misses | words[at] & self.tested[at] ^ self.wanted[at])
            == 0
    }
}

impl Masks {
    /// Each action comes with its place, and the one that goes on from it. `None` if the task is too large.
    pub(super) fn new(
        task: &Task,
        keys: &Keys,
        actions: impl Iterator<Item = (Place, usize, Option<u32>)>,
    ) -> Option<Self> {
        (keys.words <= KEY_WORDS && !keys.lists_tokens()).then_some(())?;
        let (mut bits, mut count) = (vec![0; task.empty.len()], 0);
        for fact in &task.facts {
            if bits[fact.cell as usize] == 0 {
                bits[fact.cell as usize] = 1_u64.checked_shl(count)?;
                count += 1;
            }
        }
        let mask = |(place, action, next): (Place, _, Option<u32>)| {
            let mask = Mask::new(task, keys, &bits, action)?;
            Some((place as usize, Mask { next: next.unwrap_or(NONE), ..mask }))
        };
        let mut filed = Lists::grouped(task.facts.len(), Vec::from_iter(actions.filter_map(mask)).into_iter());
        let mut numbers = vec![NONE; task.actions.len()];
        (0..).zip(&filed.items).for_each(|(number, mask)| numbers[mask.action as usize] = number);
        for mask in &mut filed.items {
            mask.next = *numbers.get(mask.next as usize).unwrap_or(&NONE);
        }
        let taken = task.facts.iter().map(|fact| {
            if fact.symbol == task.background { 0 } else { bits[fact.cell as usize] }
        });
        Some(Self { filed, taken: taken.collect() })
    }

    /// Appends the edges of a state that has these tokens.
    #[inline]
    pub(super) fn expand(&self, key: &[u64], tokens: &[Place], edges: &mut Edges) {
        let taken = tokens.iter().fold(0, |taken, &place| taken | self.taken[place as usize]);
        let origin = [key[0], *key.get(1).unwrap_or(&0), taken];
        for &place in tokens {
            for mut mask in self.filed.of(place as usize) {
                let (mut words, mut times, mut before) = (origin, 1, NONE);
                while mask.holds(&words) {
                    words = std::array::from_fn(|at| words[at] ^ mask.flips[at]);
                    edges.list.push(Edge { operator: mask.action, times, before });
                    edges.keys.push(words[0]);
                    if key.len() > 1 {
                        edges.keys.push(words[1]);
                    }
                    let Some(next) = self.filed.items.get(mask.next as usize) else { break };
                    (mask, times, before) = (next, times + 1, edges.list.len() as u32 - 1);
                }
            }
        }
    }
}
