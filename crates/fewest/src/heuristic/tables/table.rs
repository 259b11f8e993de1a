//! One pattern database: Dijkstra's search back from the goals, and the reading of its entries.

use super::pattern::{MOST_TOKENS, Numbering, Pattern, Slot, combinations};
use super::projection::{Action, Filed, LEAST_WORK, Projection, goal_placements};
use crate::model::Symbol;
use crate::run::{Meter, Pages, Stop};
use crate::space::task::{Place, Task};

/// An entry is a distance with its bits inverted. So 0 is no way at all, and a nearer one is larger.
const FARTHEST: u32 = u16::MAX as u32 - 1;
/// A state reads at most so many entries of a table that keeps a class in part.
pub(super) const MOST_READS: usize = 576;
/// The lists of choices are on the stack and must be cleared, so the shortest that will do is used.
const SHORT_LIST: usize = 16;
const LONG_LIST: usize = 176;
/// So many placements are one job, and a layer of four such is shared among threads.
const JOB: usize = 2048;
const SHARED_JOBS: usize = 4;
/// So many jobs' findings are held at once.
const HELD_JOBS: usize = 64;

#[derive(Clone, Copy)]
struct Placement {
    packed: u64,
    number: u32,
    distance: u32,
}

pub(super) struct Table {
    pub(super) pattern: Pattern,
    numbering: Numbering,
    entries: Pages<u16>,
    /// For each token of a whole class: its slot here, and in a state.
    whole: Vec<[usize; 2]>,
    /// For the class that is kept in part: its slots here, and in a state.
    partial: [std::ops::Range<usize>; 2],
    /// For each of those slots, and each token that it may take: the choices for the slots before it.
    counts: Vec<usize>,
    /// The entries that a state reads.
    pub(super) reads: usize,
    /// What it took to go through the placements that lead to a goal.
    pub(super) swept: usize,
}

struct Sweep<'a> {
    task: &'a Task,
    numbering: &'a Numbering,
    projection: Projection,
}

impl Table {
    pub(super) fn new(
        task: &Task,
        pattern: Pattern,
        actions: impl Iterator<Item = (usize, u32)>,
        cells: &mut Vec<Symbol>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let numbering = Numbering::new(task, &pattern);
        let projection = Projection::new(task, (&pattern, &numbering), actions, meter)?;
        meter.take(2 * numbering.entries)?;
        let mut entries = Pages::<u16>::zeroed(numbering.entries);
        let mut layers = Layers { entries: &mut entries, waiting: Vec::new(), held: 0 };
        for goal in &task.goals {
            goal_placements(task, &pattern, goal, &mut |tokens| {
                let (number, packed) = numbering.pack(tokens);
                layers.add(Placement { packed, number, distance: 0 });
                layers.check(meter).and_then(|()| meter.work(LEAST_WORK))
            })?;
        }
        let swept = projection.work
            * Sweep { task, numbering: &numbering, projection }.run(layers, cells, meter)?;
        let (mut whole, mut partial, mut slot) = (Vec::new(), [0..0, 0..0], 0);
        for &(class, tokens) in &pattern.kept {
            let (own, slots) = (slot..slot + tokens, task.classes[class].slots.clone());
            slot = own.end;
            match tokens < slots.len() {
                true => partial = [own, slots],
                false => whole.extend(own.zip(slots).map(<[usize; 2]>::from)),
            }
        }
        let [kept, all] = partial.clone().map(|slots| slots.len());
        let of_slot =
            |at| (at..=at + all - kept).map(move |token| combinations(token, at) as usize);
        let (counts, reads) =
            ((0..kept).flat_map(of_slot).collect(), combinations(all, kept) as usize);
        Ok(Self { pattern, numbering, entries, whole, partial, counts, reads, swept })
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.numbering.entries
    }

    /// The distance of a state; or the largest, over the ways to choose the tokens that are kept.
    /// `None` if no goal can be reached.
    #[inline]
    pub(super) fn distance(&self, tokens: &[Place]) -> Option<u32> {
        let numbering = &self.numbering;
        let weight =
            |&[own, slot]: &[usize; 2]| numbering.weight(&numbering.slots[own], tokens[slot]);
        let entries = &self.entries[self.whole.iter().map(weight).sum::<u32>() as usize..];
        let [own, slots] = self.partial.clone();
        let least = match &numbering.slots[own] {
            [] => entries[0],
            own => match self.counts[self.counts.len() - 1] {
                longest if longest <= SHORT_LIST => {
                    self.least::<SHORT_LIST>(entries, own, &tokens[slots])
                }
                longest if longest <= LONG_LIST => {
                    self.least::<LONG_LIST>(entries, own, &tokens[slots])
                }
                _ => self.least::<MOST_READS>(entries, own, &tokens[slots]),
            },
        };
        (least > 0).then(|| u32::from(!least))
    }

    /// Over every choice of tokens for the slots. The choices for each slot in turn are listed in the order
    /// of their last token, so those that a further token can extend come first, and the loops are long.
    #[inline]
    fn least<const N: usize>(&self, entries: &[u16], slots: &[Slot], tokens: &[Place]) -> u16 {
        let (mut lists, mut least) = ([[0_u32; N]; 2], u16::MAX);
        let [mut shorter, mut longer] = lists.each_mut();
        let spare = tokens.len() - slots.len();
        for (at, slot) in slots.iter().enumerate() {
            let mut listed = 0;
            for (&token, &count) in
                tokens[at..].iter().zip(&self.counts[at * (spare + 1)..][..=spare])
            {
                let (weight, choices) = (self.numbering.weight(slot, token), &shorter[..count]);
                if at + 1 == slots.len() {
                    let entries = &entries[weight as usize..];
                    least =
                        choices.iter().fold(least, |least, &it| least.min(entries[it as usize]));
                    if least == 0 {
                        return 0;
                    }
                } else {
                    let extended = longer[listed..][..count].iter_mut().zip(choices);
                    extended.for_each(|(choice, shorter)| *choice = shorter + weight);
                    listed += count;
                }
            }
            std::mem::swap(&mut shorter, &mut longer);
        }
        least
    }

    /// If it follows two like tokens and nothing else is to blame: two of a state that cannot both get home.
    pub(super) fn dead_pair(&self, task: &Task, tokens: &[Place]) -> Option<[Place; 2]> {
        let &(class, _) = self.pattern.kept.iter().find(|it| it.1 == 2)?;
        let is_bystander = |it: &(usize, usize)| it.0 == class || !task.is_named(it.0);
        self.pattern.kept.iter().all(is_bystander).then_some(())?;
        let like = &tokens[task.classes[class].slots.clone()];
        let pairs = (0..like.len()).flat_map(|a| like[a + 1..].iter().map(move |&b| [like[a], b]));
        pairs.into_iter().find(|pair| {
            let of = |it: &(usize, usize)| match it.0 == class {
                true => &pair[..],
                false => &tokens[task.classes[it.0].slots.clone()][..it.1],
            };
            let placement = Vec::from_iter(self.pattern.kept.iter().flat_map(of).copied());
            self.entries[self.numbering.pack(&placement).0 as usize] == 0
        })
    }
}

/// The placements that wait, by distance.
struct Layers<'a> {
    entries: &'a mut [u16],
    waiting: Vec<Vec<Placement>>,
    held: usize,
}

impl Layers<'_> {
    #[inline]
    fn add(&mut self, placement: Placement) {
        let (entry, distance) = (&mut self.entries[placement.number as usize], placement.distance);
        if *entry < !(distance as u16) {
            *entry = !(distance as u16);
            if self.waiting.len() <= distance as usize {
                self.waiting.resize(distance as usize + 1, Vec::new());
            }
            self.waiting[distance as usize].push(placement);
            self.held += 1;
        }
    }

    fn check(&self, meter: &Meter<'_>) -> Result<(), Stop> {
        meter.could_take(2 * size_of::<Placement>() * self.held).then_some(()).ok_or(Stop::Memory)
    }
}

impl Sweep<'_> {
    fn run(
        &self,
        mut layers: Layers<'_>,
        cells: &mut Vec<Symbol>,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Stop> {
        let (mut distance, mut reached, mut found) = (0, 0, Vec::new());
        while let Some(waiting) = layers.waiting.get_mut(distance) {
            // An action that costs nothing here adds to the same layer.
            let layer = std::mem::take(waiting);
            distance += usize::from(layer.is_empty());
            for part in layer.chunks(HELD_JOBS * JOB) {
                let entries = &*layers.entries;
                if part.len() < SHARED_JOBS * JOB {
                    self.expand(part, entries, cells, &mut found);
                    found.drain(..).for_each(|placement| layers.add(placement));
                } else {
                    let found = meter.share(part.len().div_ceil(JOB), |job, cells, _| {
                        let mut found = Vec::with_capacity(2 * JOB);
                        let end = part.len().min((job + 1) * JOB);
                        self.expand(&part[job * JOB..end], entries, cells, &mut found);
                        Ok(found)
                    })?;
                    found.into_iter().flatten().for_each(|placement| layers.add(placement));
                }
                layers.check(meter)?;
                meter.work(self.projection.work * part.len())?;
            }
            reached += layer.len();
            layers.held -= layer.len();
        }
        Ok(reached)
    }

    /// Lists the placements that these lead back to, where that may be a nearer way.
    fn expand(
        &self,
        placements: &[Placement],
        entries: &[u16],
        cells: &mut Vec<Symbol>,
        found: &mut Vec<Placement>,
    ) {
        let Self { task, numbering, projection } = self;
        if cells.is_empty() {
            cells.clone_from(&task.empty);
        }
        let (mut tokens, mut next) = ([0; MOST_TOKENS], [0; MOST_TOKENS]);
        for from in placements {
            let tokens = numbering.unpack(from.packed, &mut tokens);
            let mut make = |action: Action| {
                let (number, packed) = match action.moves {
                    None => (from.number.wrapping_add(action.adds), from.packed ^ action.flips),
                    Some(list) => {
                        let next = &mut next[..tokens.len()];
                        moved(tokens, projection.moves.of(list as usize), next);
                        numbering.pack(next)
                    }
                };
                found.push(Placement {
                    packed,
                    number,
                    distance: FARTHEST.min(from.distance + action.cost),
                });
            };
            let lists = projection
                .offsets
                .iter()
                .map(|&(slot, offset)| offset.wrapping_add(tokens[slot] as usize));
            match &projection.filed {
                Filed::Bits(guards) => {
                    let all = tokens.iter().zip(&projection.all_offsets);
                    let bits = all.fold(0, |bits, (&place, offset)| {
                        bits | guards.bits(offset.wrapping_add(place as usize))
                    });
                    lists.for_each(|list| guards.each(list, bits, &mut make));
                }
                Filed::Cells(triggers) => {
                    task.put(tokens, cells);
                    lists.for_each(|list| triggers.each(list, cells, &mut make));
                    task.take(tokens, cells);
                }
            }
        }
        // Apart and with no branch, so that the reads overlap.
        let mut kept = 0;
        for at in 0..found.len() {
            let placement = found[at];
            found[kept] = placement;
            kept += usize::from(entries[placement.number as usize] < !(placement.distance as u16));
        }
        found.truncate(kept);
    }
}

/// The tokens after some moves, in order.
#[inline]
fn moved(tokens: &[Place], moves: &[[Place; 2]], next: &mut [Place]) {
    for (mut at, &place) in tokens.iter().enumerate() {
        let place =
            moves.iter().fold(place, |now, &[from, to]| if from == place { to } else { now });
        while at > 0 && next[at - 1] > place {
            next[at] = next[at - 1];
            at -= 1;
        }
        next[at] = place;
    }
}
