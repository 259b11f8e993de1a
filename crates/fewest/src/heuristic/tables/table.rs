//! One pattern database: Dijkstra's search back from the goals, and the reading of its entries.

use smallvec::SmallVec;

use super::pattern::{MOST_TOKENS, Numbering, Pattern};
use super::projection::{Projection, goal_placements};
use crate::model::Symbol;
use crate::run::{Meter, Pages, Stop};
use crate::space::task::{Place, Task};

/// An entry is a distance with its bits inverted. So 0 is no way at all, and a nearer one is larger.
const FARTHEST: u32 = u16::MAX as u32 - 1;
/// About the nanoseconds that a placement takes to go through.
pub(super) const PLACEMENT_WORK: usize = 48;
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
    /// How many placements lead to a goal.
    pub(super) reached: usize,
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
                layers.check(meter).and_then(|()| meter.work(PLACEMENT_WORK))
            })?;
        }
        let reached =
            Sweep { task, numbering: &numbering, projection }.run(layers, cells, meter)?;
        let (mut whole, mut partial, mut slot) = (Vec::new(), [0..0, 0..0], 0);
        for &(class, tokens) in &pattern.kept {
            let (own, slots) = (slot..slot + tokens, task.classes[class].slots.clone());
            slot = own.end;
            match tokens < slots.len() {
                true => partial = [own, slots],
                false => whole.extend(own.zip(slots).map(<[usize; 2]>::from)),
            }
        }
        Ok(Self { pattern, numbering, entries, whole, partial, reached })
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
        let least = if own.is_empty() {
            entries[0]
        } else {
            let mut weights = SmallVec::<[u32; 64]>::new();
            for slot in &numbering.slots[own] {
                weights.extend(tokens[slots.clone()].iter().map(|&it| numbering.weight(slot, it)));
            }
            least_entry(entries, &weights, slots.len(), 0)
        };
        (least > 0).then(|| u32::from(!least))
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

/// Over every choice of a token for each row of `weights`, in order and from `first` on.
fn least_entry(entries: &[u16], weights: &[u32], tokens: usize, first: usize) -> u16 {
    let (row, rest) = weights.split_at(tokens);
    let mut least = u16::MAX;
    if rest.is_empty() {
        row[first..].iter().for_each(|&it| least = least.min(entries[it as usize]));
    } else if rest.len() == tokens {
        for at in first..tokens {
            rest[at + 1..]
                .iter()
                .for_each(|&it| least = least.min(entries[(row[at] + it) as usize]));
        }
    } else {
        for at in first..tokens - rest.len() / tokens {
            least = least.min(least_entry(&entries[row[at] as usize..], rest, tokens, at + 1));
        }
    }
    least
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
                meter.work(PLACEMENT_WORK * part.len())?;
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
            task.put(tokens, cells);
            for (&place, offset) in tokens.iter().zip(&projection.offsets) {
                projection.triggers.each(offset.wrapping_add(place as usize), cells, |action| {
                    let (number, packed) = match action.moves {
                        None => (from.number.wrapping_add(action.adds), from.packed ^ action.flips),
                        Some(list) => {
                            let next = &mut next[..tokens.len()];
                            moved(tokens, projection.moves.of(list as usize), next);
                            numbering.pack(next)
                        }
                    };
                    let distance = FARTHEST.min(from.distance + action.cost);
                    found.push(Placement { packed, number, distance });
                });
            }
            task.take(tokens, cells);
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
