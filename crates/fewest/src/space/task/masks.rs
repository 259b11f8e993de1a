//! Actions as operations on three words, where a task is that small: two for the key, and a bit for
//! each cell that is taken. No cell is then drawn, and a run is followed with nothing to undo.

use super::keys::Keys;
use super::{Fact, Place, Task};
use crate::space::successors::{Edge, Edges, NONE};

const KEY_WORDS: usize = 2;
/// The most actions there may be, in words of a bit for each.
const ACTION_WORDS: usize = 4;
type Words = [u64; KEY_WORDS + 1];

#[derive(Clone, Copy, Default)]
struct Mask {
    tested: Words,
    wanted: Words,
    flips: Words,
    /// The action that goes on from it within a step, if there is one.
    next: u32,
}

/// What a token on a place tells.
#[derive(Clone, Copy, Default)]
struct Token {
    /// The bit of the cell that it takes.
    taken: u64,
    /// The actions that are filed under it, and those that it is in the way of.
    enabled: [u64; ACTION_WORDS],
    blocked: [u64; ACTION_WORDS],
}

pub(super) struct Masks {
    /// By action.
    masks: Vec<Mask>,
    /// By place.
    tokens: Vec<Token>,
}

impl Mask {
    fn new(task: &Task, keys: &Keys, bits: &[u64], (action, next): (usize, Option<u32>)) -> Self {
        let mut this = Self { next: next.unwrap_or(NONE), ..Self::default() };
        for rewrite in task.rewrites.of(action) {
            let bit = bits[rewrite.cell as usize];
            let (word, tested, wanted) = match task.holder(rewrite.needs()) {
                Some(place) => keys.test(place),
                None => (KEY_WORDS, bit, 0),
            };
            if this.tested[word] & tested != 0 {
                // It wants one token in two places, and this never holds.
                return Self { wanted: [1; KEY_WORDS + 1], ..Self::default() };
            }
            this.tested[word] |= tested;
            this.wanted[word] |= wanted;
            if (rewrite.before == task.background) != (rewrite.after == task.background) {
                this.flips[KEY_WORDS] |= bit;
            }
        }
        keys.shift(&mut this.flips, task.moves.of(action));
        this
    }

    #[inline(always)]
    fn holds(&self, words: &Words) -> bool {
        (0..=KEY_WORDS).fold(0, |misses, at| misses | words[at] & self.tested[at] ^ self.wanted[at])
            == 0
    }
}

impl Masks {
    /// Each action in turn comes with the place of a token that it moves, and the one that goes on from it. `None` if the task is too large.
    pub(super) fn new(
        task: &Task,
        keys: &Keys,
        actions: impl Iterator<Item = (Place, usize, Option<u32>)>,
    ) -> Option<Self> {
        let is_small = keys.words <= KEY_WORDS && task.actions.len() <= 64 * ACTION_WORDS;
        (is_small && !keys.lists_tokens()).then_some(())?;
        let (mut bits, mut count) = (vec![0; task.empty.len()], 0);
        for fact in &task.facts {
            if bits[fact.cell as usize] == 0 {
                bits[fact.cell as usize] = 1_u64.checked_shl(count)?;
                count += 1;
            }
        }
        let token = |fact: &Fact| Token {
            taken: if fact.symbol == task.background { 0 } else { bits[fact.cell as usize] },
            ..Token::default()
        };
        let mut tokens = Vec::from_iter(task.facts.iter().map(token));
        let mut masks = vec![Mask::default(); task.actions.len()];
        for (place, action, next) in actions {
            masks[action] = Mask::new(task, keys, &bits, (action, next));
            let (word, bit, wanted_free) =
                (action / 64, action % 64, masks[action].tested[KEY_WORDS]);
            tokens[place as usize].enabled[word] |= 1 << bit;
            for token in &mut tokens {
                token.blocked[word] |= u64::from(token.taken & wanted_free != 0) << bit;
            }
        }
        Some(Self { masks, tokens })
    }

    /// Appends the edges of a state.
    #[inline]
    pub(super) fn expand(&self, keys: &Keys, key: &[u64], edges: &mut Edges) {
        let mut all = Token::default();
        keys.for_each_token(key, |place| {
            let token = &self.tokens[place as usize];
            all.taken |= token.taken;
            all.enabled = std::array::from_fn(|word| all.enabled[word] | token.enabled[word]);
            all.blocked = std::array::from_fn(|word| all.blocked[word] | token.blocked[word]);
        });
        let origin = [key[0], *key.get(1).unwrap_or(&0), all.taken];
        for word in 0..ACTION_WORDS {
            let mut likely = all.enabled[word] & !all.blocked[word];
            while likely != 0 {
                self.run(64 * word as u32 + likely.trailing_zeros(), origin, key.len(), edges);
                likely &= likely - 1;
            }
        }
    }

    /// From one action on, as far as the step can go.
    #[inline(always)]
    fn run(&self, mut operator: u32, mut words: Words, key_words: usize, edges: &mut Edges) {
        let (mut times, mut before) = (1, NONE);
        while let Some(mask) = self.masks.get(operator as usize).filter(|it| it.holds(&words)) {
            words = std::array::from_fn(|at| words[at] ^ mask.flips[at]);
            edges.list.push(Edge { operator, times, before });
            edges.keys.push(words[0]);
            if key_words > 1 {
                edges.keys.push(words[1]);
            }
            (operator, times, before) = (mask.next, times + 1, edges.list.len() as u32 - 1);
        }
    }
}
