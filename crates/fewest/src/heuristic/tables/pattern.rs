//! The tokens that a table follows, and the numbers of the ways to place them.

use crate::math::Sort;
use crate::space::task::{Place, Task};

/// No pattern has more, so that a placement is an array.
pub(super) const MOST_TOKENS: usize = 32;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Pattern {
    /// Each class, in order, and how many of its tokens. At most one is kept in part.
    pub(super) kept: Vec<(usize, usize)>,
}

/// One token of a pattern.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The first place of its class.
    pub(super) first: Place,
    /// Where its weights begin.
    weights: usize,
    /// Its bits in a packed placement.
    shift: u32,
    mask: u64,
}

/// Like tokens are numbered as combinations, and classes as digits.
pub(super) struct Numbering {
    pub(super) slots: Vec<Slot>,
    weights: Vec<u32>,
    pub(super) entries: usize,
}

pub(super) fn combinations(of: usize, chosen: usize) -> f64 {
    (0..chosen).fold(1.0, |ways, at| ways * of.saturating_sub(at) as f64 / (at + 1) as f64).round()
}

fn bits(task: &Task, class: usize) -> u32 {
    task.classes[class].places.len().next_power_of_two().ilog2().max(1)
}

impl Pattern {
    pub(super) fn entries(&self, task: &Task) -> f64 {
        let ways =
            |&(class, tokens): &(usize, _)| combinations(task.classes[class].places.len(), tokens);
        self.kept.iter().map(ways).product()
    }

    /// With so many tokens of one more class, if it then has no more entries than this.
    pub(super) fn with(&self, task: &Task, added: (usize, usize), most: f64) -> Option<Self> {
        let mut kept = [&self.kept[..], &[added]].concat();
        kept.order();
        let tokens: usize = kept.iter().map(|it| it.1).sum();
        let width: usize = kept.iter().map(|it| it.1 * bits(task, it.0) as usize).sum();
        let fits = tokens <= MOST_TOKENS && width <= u64::BITS as usize;
        Some(Self { kept }).filter(|it| fits && it.entries(task) <= most)
    }

    pub(super) fn tokens_of(&self, class: usize) -> usize {
        self.kept.iter().find(|it| it.0 == class).map_or(0, |it| it.1)
    }

    /// The class that is kept in part.
    pub(super) fn partial(&self, task: &Task) -> Option<(usize, usize)> {
        self.kept.iter().copied().find(|&(class, tokens)| tokens < task.classes[class].slots.len())
    }
}

impl Numbering {
    pub(super) fn new(task: &Task, pattern: &Pattern) -> Self {
        let places = |class: usize| task.classes[class].places.clone();
        // All the entries that one state reads then lie together.
        let partial = pattern.partial(task);
        let mut entries =
            partial.map_or(1, |(class, tokens)| combinations(places(class).len(), tokens) as usize);
        let (mut slots, mut weights, mut shift) = (Vec::new(), Vec::new(), 0);
        for &(class, tokens) in &pattern.kept {
            let is_partial = partial == Some((class, tokens));
            let stride = if is_partial { 1 } else { entries };
            for token in 0..tokens {
                let (first, mask) = (places(class).start, (1 << bits(task, class)) - 1);
                slots.push(Slot { first, weights: weights.len(), shift, mask });
                let weight = |place| (combinations(place, token + 1) * stride as f64) as u32;
                weights.extend((0..places(class).len()).map(weight));
                shift += bits(task, class);
            }
            entries *=
                if is_partial { 1 } else { combinations(places(class).len(), tokens) as usize };
        }
        Self { slots, weights, entries }
    }

    /// What a token adds to the number of its placement.
    #[inline(always)]
    pub(super) fn weight(&self, slot: &Slot, place: Place) -> u32 {
        self.weights[slot.weights + (place - slot.first) as usize]
    }

    /// The number of a placement, whose tokens are in order, and the placement in one word.
    #[inline(always)]
    pub(super) fn pack(&self, tokens: &[Place]) -> (u32, u64) {
        self.slots.iter().zip(tokens).fold((0, 0), |(number, packed), (slot, &place)| {
            (number + self.weight(slot, place), packed | slot.field(place))
        })
    }

    #[inline(always)]
    pub(super) fn unpack<'a>(
        &self,
        packed: u64,
        tokens: &'a mut [Place; MOST_TOKENS],
    ) -> &'a [Place] {
        for (token, slot) in tokens.iter_mut().zip(&self.slots) {
            *token = slot.first + (packed >> slot.shift & slot.mask) as Place;
        }
        &tokens[..self.slots.len()]
    }
}

impl Slot {
    #[inline(always)]
    pub(super) fn field(&self, place: Place) -> u64 {
        u64::from(place - self.first) << self.shift
    }
}
