//! A task's states, packed in words.
//!
//! A class of like tokens has a bit for each place, and a lone token has its number. Either way a
//! move is an exclusive or. Only like tokens that are few among very many places are listed, in order.

use super::{Place, Task};
use crate::math::Sort;

/// A class has a bit for each place unless a list would save it more bits than this.
const MOST_WASTED_BITS: usize = 128;

#[derive(Clone, Copy)]
struct Field {
    word: u32,
    shift: u32,
    mask: u64,
    /// The place that its value, or each of its bits, counts from.
    first: Place,
    is_set: bool,
}

/// What a token on a place adds to a key. A listed token adds nothing in this way.
#[derive(Clone, Copy, Default)]
struct Code {
    word: u32,
    bits: u64,
}

pub(super) struct Keys {
    pub(super) words: usize,
    fields: Vec<Field>,
    codes: Vec<Code>,
    /// By place: the bits of its word that tell whether a token is there.
    telling: Vec<u64>,
    /// The slot of each listed token, and its field.
    listed: Vec<(usize, Field)>,
    /// By place: which of those are of its class.
    lists: Vec<[u32; 2]>,
}

impl Keys {
    pub(super) fn new(task: &Task) -> Self {
        let codes = vec![Code::default(); task.facts.len()];
        let (telling, lists) = (vec![0; codes.len()], vec![[0; 2]; codes.len()]);
        let mut this =
            Self { words: 1, fields: Vec::new(), codes, telling, listed: Vec::new(), lists };
        let mut used = 0;
        for class in &task.classes {
            let (places, count) = (class.places.clone(), class.slots.len());
            let bits = places.len().next_power_of_two().ilog2().max(1);
            if count > 1 && places.len() <= count * bits as usize + MOST_WASTED_BITS {
                let mut first = places.start;
                while first < places.end {
                    let room = if used == u64::BITS { u64::BITS } else { u64::BITS - used };
                    let width = room.min(places.end - first);
                    let field = this.field(&mut used, width, first, true);
                    for bit in 0..width {
                        this.codes[(first + bit) as usize] =
                            Code { word: field.word, bits: 1 << (field.shift + bit) };
                        this.telling[(first + bit) as usize] = 1 << (field.shift + bit);
                    }
                    first += width;
                }
                continue;
            }
            if count > 1 {
                let list = [this.listed.len(), this.listed.len() + count].map(|it| it as u32);
                this.lists[places.start as usize..places.end as usize].fill(list);
            }
            for slot in class.slots.clone() {
                let field = this.field(&mut used, bits, places.start, false);
                if count > 1 {
                    this.listed.push((slot, field));
                    continue;
                }
                for (number, place) in (0_u64..).zip(places.clone()) {
                    this.codes[place as usize] =
                        Code { word: field.word, bits: number << field.shift };
                    this.telling[place as usize] = field.mask << field.shift;
                }
            }
        }
        this
    }

    fn field(&mut self, used: &mut u32, width: u32, first: Place, is_set: bool) -> Field {
        if *used + width > u64::BITS {
            self.words += 1;
            *used = 0;
        }
        let (word, mask) = (self.words as u32 - 1, u64::MAX >> (u64::BITS - width));
        let field = Field { word, shift: *used, mask, first, is_set };
        self.fields.push(field);
        *used += width;
        field
    }

    /// The tokens may be in any order, and may be put in another.
    #[inline]
    pub(super) fn pack(&self, tokens: &mut [Place], key: &mut [u64]) {
        if let [word] = key {
            *word = tokens.iter().fold(0, |word, &place| word | self.codes[place as usize].bits);
        } else {
            key.fill(0);
            for &place in &*tokens {
                let Code { word, bits } = self.codes[place as usize];
                key[word as usize] |= bits;
            }
        }
        if !self.listed.is_empty() {
            tokens.order();
            for &(slot, field) in &self.listed {
                key[field.word as usize] |= u64::from(tokens[slot] - field.first) << field.shift;
            }
        }
    }

    #[inline]
    pub(super) fn unpack(&self, key: &[u64], tokens: &mut Vec<Place>) {
        tokens.clear();
        self.for_each_token(key, |place| tokens.push(place));
    }

    /// In order.
    #[inline(always)]
    pub(super) fn for_each_token(&self, key: &[u64], mut each: impl FnMut(Place)) {
        for field in &self.fields {
            let mut value = key[field.word as usize] >> field.shift & field.mask;
            if !field.is_set {
                each(field.first + value as Place);
                continue;
            }
            while value != 0 {
                each(field.first + value.trailing_zeros());
                value &= value - 1;
            }
        }
    }

    pub(super) fn lists_tokens(&self) -> bool {
        !self.listed.is_empty()
    }

    /// A word, some of its bits, and their value while a token is on a place. None tell of a listed token.
    pub(super) fn test(&self, place: Place) -> (usize, u64, u64) {
        let Code { word, bits } = self.codes[place as usize];
        (word as usize, self.telling[place as usize], bits)
    }

    /// What a token on a place adds to one word of a key, unless some tokens are listed.
    pub(super) fn bits(&self, place: Place, word: usize) -> Option<u64> {
        let code = self.codes[place as usize];
        self.listed.is_empty().then_some(if code.word as usize == word { code.bits } else { 0 })
    }

    /// Makes these moves in a key.
    #[inline(always)]
    pub(super) fn shift(&self, key: &mut [u64], moves: &[[Place; 2]]) {
        for &place in moves.as_flattened() {
            let Code { word, bits } = self.codes[place as usize];
            key[word as usize] ^= bits;
        }
        if !self.listed.is_empty() {
            moves.iter().for_each(|&ends| self.shift_listed(key, ends));
        }
    }

    /// Moves a token if it is listed, and keeps the list in order with no branch to guess.
    #[inline]
    fn shift_listed(&self, key: &mut [u64], [from, to]: [Place; 2]) {
        let [first, end] = self.lists[from as usize];
        let Some(((_, head), rest)) = self.listed[first as usize..end as usize].split_first()
        else {
            return;
        };
        let read = |key: &[u64], it: &Field| key[it.word as usize] >> it.shift & it.mask;
        let [from, to] = [from, to].map(|it| u64::from(it - head.first));
        // `before` and `kept` run through the list as it is without the token.
        let (mut field, mut old, mut before) = (head, read(key, head), 0);
        for (_, next) in rest {
            let following = read(key, next);
            let kept = std::hint::select_unpredictable(old < from, old, following);
            key[field.word as usize] ^= (old ^ before.max(kept.min(to))) << field.shift;
            (field, old, before) = (next, following, kept);
        }
        key[field.word as usize] ^= (old ^ before.max(to)) << field.shift;
    }
}
