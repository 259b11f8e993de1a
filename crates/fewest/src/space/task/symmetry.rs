//! The symmetries of a task: mirrors of the board, and rows, columns or symbols that can trade places.
//!
//! A renaming of facts is a symmetry if it takes the actions to themselves, with their costs and runs,
//! and the goals to themselves. Each candidate is tested for just that. Two states that a symmetry
//! joins are equally far from the goal, so a search may keep either for both. It keeps the least key
//! that mirroring and sorting give. That need not be the least of all, which only costs speed.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::successors::TaskSuccessors;
use super::{Fact, Place, Rewrite, Task};
use crate::math::Sort;
use crate::model::Symbol;
use crate::run::{Meter, Stop};
use crate::space::Edges;

/// The search for symmetries ends after so many candidates that looked right have failed.
const MOST_FAILURES: usize = 16;
/// A square has so many mirrors, with the identity. Keys of so many words go through them all at once.
const MIRRORS: usize = 8;
const MOST_MIRRORED_WORDS: usize = 4;

#[derive(Default)]
pub(crate) struct Symmetry {
    /// Where each takes each place. The identity is left out. A small group is listed here whole.
    mirrors: Vec<Vec<Place>>,
    /// By place and then word: its bits in a key under each mirror. Empty if keys cannot be made so.
    mirrored: Vec<[u64; MIRRORS]>,
    /// By cell: its line, and its position along that. Empty if no lines trade places.
    lines: Vec<[u32; 2]>,
    /// How far apart the cells of neighbouring lines are.
    stride: u32,
    /// Sets of lines, and of symbols, whose members may be put in any order.
    line_sets: Vec<Vec<u32>>,
    symbol_sets: Vec<Vec<Symbol>>,
    /// By symbol, the first of its set.
    leaders: Vec<Symbol>,
}

/// One thread's working space. It holds where the last sort took each line and each symbol.
#[derive(Default)]
pub(crate) struct Arrangement {
    tokens: Vec<Place>,
    images: Vec<Place>,
    key: Vec<u64>,
    ranks: Vec<u64>,
    lines: Vec<u32>,
    symbols: Vec<Symbol>,
}

struct Tester<'a> {
    task: &'a Task,
    /// Made when a candidate first gets so far.
    actions: FxHashMap<&'a [Rewrite], usize>,
    failures: usize,
    /// Enough of those that passed to tell whether their group is small.
    found: Vec<Vec<Place>>,
}

fn hash(value: impl Hash) -> u64 {
    let hash = FxBuildHasher.hash_one(value);
    // Sums of these must not cancel, as those of a linear hash would.
    FxBuildHasher.hash_one(hash ^ hash >> 29)
}

impl Symmetry {
    /// `None` if there is none. No state is barred.
    pub(crate) fn of(
        space: &TaskSuccessors,
        columns: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let (found, generators) = Self::found(space, columns, meter)?;
        match small_group(&generators) {
            (group, true) => Self::listed(space, group, meter),
            _ => Ok(Some(found)),
        }
    }

    /// A group of them that is small enough to list, so that each orbit has just one key that is kept.
    pub(crate) fn few_of(
        space: &TaskSuccessors,
        columns: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        Self::listed(space, small_group(&Self::found(space, columns, meter)?.1).0, meter)
    }

    fn listed(
        space: &TaskSuccessors,
        mirrors: Vec<Vec<Place>>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let mut this = Self { mirrors, ..Self::default() };
        if !this.mirrors.is_empty() && space.words() <= MOST_MIRRORED_WORDS {
            meter.take(size_of::<[u64; MIRRORS]>() * space.task.facts.len() * space.words())?;
            this.mirrored = this.mirrored_bits(space).unwrap_or_default();
        }
        Ok((!this.mirrors.is_empty()).then_some(this))
    }

    /// All that it finds, and the first few as renamings of the places.
    fn found(
        space: &TaskSuccessors,
        columns: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(Self, Vec<Vec<Place>>), Stop> {
        let task = &*space.task;
        let (cells, columns) = (task.empty.len(), columns as u32);
        // What a cell or a symbol must share with any that it can be traded for.
        let (mut of_cell, mut of_symbol) = (vec![0_u64; cells], vec![0_u64; task.symbols]);
        let needed = task.rewrites.items.iter().map(|it| (it.needs(), false));
        for (fact, is_goal) in needed.chain(task.goals.iter().flatten().map(|&it| (it, true))) {
            let (cell, symbol) = (fact.cell as usize, fact.symbol as usize);
            of_cell[cell] = of_cell[cell].wrapping_add(hash((symbol, is_goal, true)));
            of_symbol[symbol] = of_symbol[symbol].wrapping_add(hash((cell, is_goal, true)));
        }
        meter.work(8 * task.rewrites.items.len())?;
        let tester =
            &mut Tester { task, actions: FxHashMap::default(), failures: 0, found: Vec::new() };
        let mirrors = tester.mirrors(&of_cell, columns, meter)?;
        of_symbol[task.background as usize] = 0;
        let symbol_sets = sets(&of_symbol, |a, b| {
            let traded = |fact: Fact| Fact { symbol: trade(fact.symbol, a, b), ..fact };
            Ok(tester.images(traded, meter)?.is_some())
        })?;
        let mut leaders = Vec::from_iter(0..task.symbols as Symbol);
        for set in &symbol_sets {
            set.iter().for_each(|&symbol| leaders[symbol as usize] = set[0]);
        }
        let mut this = Self { mirrors, symbol_sets, leaders, ..Self::default() };
        for (are_rows, stride) in [(true, columns), (false, 1)] {
            let split = |cell: u32| match are_rows {
                true => [cell / columns, cell % columns],
                false => [cell % columns, cell / columns],
            };
            let mut of_line = vec![0_u64; split(cells as u32 - 1)[0] as usize + 1];
            for (cell, &looks) in (0..).zip(&of_cell).filter(|it| *it.1 != 0) {
                let [line, along] = split(cell).map(|it| it as usize);
                of_line[line] = of_line[line].wrapping_add(hash((along, looks)));
            }
            this.line_sets = sets(&of_line, |a, b| {
                let traded = |fact: Fact| {
                    let line = split(fact.cell)[0];
                    Fact { cell: fact.cell - line * stride + trade(line, a, b) * stride, ..fact }
                };
                Ok(tester.images(traded, meter)?.is_some())
            })?;
            if !this.line_sets.is_empty() {
                (this.lines, this.stride) = ((0..cells as u32).map(split).collect(), stride);
                break;
            }
        }
        Ok((this, std::mem::take(&mut tester.found)))
    }

    fn mirrored_bits(&self, space: &TaskSuccessors) -> Option<Vec<[u64; MIRRORS]>> {
        let mut all = Vec::new();
        for place in 0..space.task.facts.len() as Place {
            for word in 0..space.words() {
                let mut bits = [space.keys.bits(place, word)?; MIRRORS];
                for (bits, mirror) in bits[1..].iter_mut().zip(&self.mirrors) {
                    *bits = space.keys.bits(mirror[place as usize], word)?;
                }
                all.push(bits);
            }
        }
        Some(all)
    }

    /// Whether it has mirrors, lines and symbols.
    #[cfg(test)]
    pub(super) fn kinds(&self) -> [bool; 3] {
        [!self.mirrors.is_empty(), !self.line_sets.is_empty(), !self.symbol_sets.is_empty()]
    }

    fn sorts(&self) -> bool {
        !self.line_sets.is_empty() || !self.symbol_sets.is_empty()
    }

    /// About the work of [`Symmetry::reduce`].
    pub(crate) fn work(&self, task: &Task) -> usize {
        let rounds = if self.mirrored.is_empty() { 1 + self.mirrors.len() } else { 1 };
        rounds * (8 + task.start.len() * if self.sorts() { 12 } else { 2 })
    }

    /// Makes a key that of the state which is kept for it. Returns the mirror that this took, from 1.
    #[inline]
    pub(crate) fn reduce(
        &self,
        space: &TaskSuccessors,
        key: &mut [u64],
        work: &mut Arrangement,
    ) -> usize {
        space.keys.unpack(key, &mut work.tokens);
        if !self.mirrored.is_empty() {
            return self.mirror(&work.tokens, key);
        }
        work.key.resize(key.len(), 0);
        let (first, mut best) = (usize::from(!self.sorts()), 0);
        for mirror in first..=self.mirrors.len() {
            self.arrange(&space.task, mirror, work);
            space.keys.pack(&mut work.images, &mut work.key);
            if mirror == 0 || work.key[..] < *key {
                key.iter_mut().zip(&work.key).for_each(|(word, &least)| *word = least);
                best = mirror;
            }
        }
        best
    }

    /// Reduces the keys of the edges from `first` on, which are those of one state.
    #[inline]
    pub(crate) fn reduce_edges(
        &self,
        (space, key): (&TaskSuccessors, &[u64]),
        (edges, first): (&mut Edges, usize),
        work: &mut Arrangement,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let nexts = edges.keys[first * key.len()..].chunks_exact_mut(key.len());
        if key.len() > 1 || self.mirrored.is_empty() || space.skips_states() || space.task.has_runs
        {
            return nexts.into_iter().try_for_each(|next| {
                self.reduce(space, next, work);
                meter.work(self.work(&space.task))
            });
        }
        // Each edge is one action, so its mirrors are a few bits away from those of the state.
        let flip = |images: &mut [u64; MIRRORS], place: Place| {
            images
                .iter_mut()
                .zip(&self.mirrored[place as usize])
                .for_each(|(it, bits)| *it ^= bits);
        };
        let mut origin = [0; MIRRORS];
        space.keys.for_each_token(key, |place| flip(&mut origin, place));
        for (next, edge) in nexts.zip(&edges.list[first..]) {
            let (mut images, moves) = (origin, space.task.moves.of(edge.operator as usize));
            moves.as_flattened().iter().for_each(|&place| flip(&mut images, place));
            next[0] = images.into_iter().fold(u64::MAX, u64::min);
        }
        meter.work(self.work(&space.task) + MIRRORS * (edges.list.len() - first))
    }

    /// Appends the images of a key under a [listed](Symmetry::few_of) group, but for the key itself.
    pub(crate) fn add_images(
        &self,
        space: &TaskSuccessors,
        key: &[u64],
        keys: &mut Vec<u64>,
        work: &mut Arrangement,
    ) {
        space.keys.unpack(key, &mut work.tokens);
        for mirror in 1..=self.mirrors.len() {
            self.arrange(&space.task, mirror, work);
            let end = keys.len();
            keys.resize(end + key.len(), 0);
            space.keys.pack(&mut work.images, &mut keys[end..]);
        }
    }

    /// Makes a key the least of its mirrors, a word at a time, and returns which that is.
    #[inline]
    fn mirror(&self, tokens: &[Place], key: &mut [u64]) -> usize {
        let (words, mut beaten) = (key.len(), [0; MIRRORS]);
        for (word, least) in key.iter_mut().enumerate() {
            let mut images = beaten;
            for &place in tokens {
                let bits = &self.mirrored[place as usize * words + word];
                images.iter_mut().zip(bits).for_each(|(image, bits)| *image |= bits);
            }
            *least = images.into_iter().fold(u64::MAX, u64::min);
            let lost = images.map(|image| if image == *least { 0 } else { u64::MAX });
            beaten.iter_mut().zip(lost).for_each(|(beaten, lost)| *beaten |= lost);
        }
        beaten.iter().position(|&it| it == 0).unwrap_or(0)
    }

    /// Reduces a key, and takes `places` by the same symmetry.
    pub(crate) fn reduce_with(
        &self,
        space: &TaskSuccessors,
        key: &mut [u64],
        places: &mut [Place],
    ) {
        let work = &mut Arrangement::default();
        let mirror = self.reduce(space, key, work);
        self.arrange(&space.task, mirror, work);
        for place in places {
            *place = mirror.checked_sub(1).map_or(*place, |it| self.mirrors[it][*place as usize]);
            *place = self.sorted(&space.task, *place, &work.lines, &work.symbols);
        }
    }

    /// Mirrors the tokens, and sorts the lines by what they hold and the symbols by where they first are.
    #[inline]
    fn arrange(&self, task: &Task, mirror: usize, work: &mut Arrangement) {
        let Arrangement { tokens, images, ranks, lines, symbols, .. } = work;
        images.clear();
        match mirror.checked_sub(1).map(|it| &self.mirrors[it]) {
            Some(mirror) => images.extend(tokens.iter().map(|&place| mirror[place as usize])),
            None => images.extend_from_slice(tokens),
        }
        let facts = images.iter().map(|&place| task.facts[place as usize]);
        if let Some(&[last, _]) = self.lines.last() {
            ranks.clear();
            ranks.resize(last as usize + 1, 0);
            for fact in facts.clone() {
                let [line, along] = self.lines[fact.cell as usize];
                let looks = hash((along, self.leaders[fact.symbol as usize], true));
                ranks[line as usize] = ranks[line as usize].wrapping_add(looks);
            }
            sort_sets(&self.line_sets, ranks, lines);
        }
        if !self.symbol_sets.is_empty() {
            ranks.clear();
            ranks.resize(self.leaders.len(), u64::MAX);
            for Fact { cell, symbol } in facts {
                let rank = &mut ranks[symbol as usize];
                *rank = self.moved(cell, lines).min(*rank as u32).into();
            }
            sort_sets(&self.symbol_sets, ranks, symbols);
        }
        if self.sorts() {
            images.iter_mut().for_each(|place| *place = self.sorted(task, *place, lines, symbols));
        }
    }

    #[inline]
    fn moved(&self, cell: u32, lines: &[u32]) -> u32 {
        let shifted =
            |it: &[u32; 2]| cell - it[0] * self.stride + lines[it[0] as usize] * self.stride;
        self.lines.get(cell as usize).map_or(cell, shifted)
    }

    #[inline]
    fn sorted(&self, task: &Task, place: Place, lines: &[u32], symbols: &[Symbol]) -> Place {
        let Fact { cell, symbol } = task.facts[place as usize];
        let symbol = symbols.get(symbol as usize).copied().unwrap_or(symbol);
        task.place(Fact { cell: self.moved(cell, lines), symbol }).expect("it is a symmetry")
    }
}

/// A group of at most [`MIRRORS`] renamings, without the identity, that as many of these generate as it can
/// hold; and whether that is all of them.
fn small_group(generators: &[Vec<Place>]) -> (Vec<Vec<Place>>, bool) {
    let closure = |generators: &[&Vec<Place>]| {
        let (mut all, mut next) = (vec![Vec::from_iter(0..generators[0].len() as Place)], 0);
        while let Some(known) = all.get(next).filter(|_| all.len() <= MIRRORS).cloned() {
            for generator in generators {
                let product = Vec::from_iter(known.iter().map(|&it| generator[it as usize]));
                all.extend((!all.contains(&product)).then_some(product));
            }
            next += 1;
        }
        (all.len() <= MIRRORS).then(|| all.split_off(1))
    };
    let (mut taken, mut group) = (Vec::new(), Vec::new());
    for generator in generators {
        taken.push(generator);
        match closure(&taken) {
            Some(larger) => group = larger,
            None => _ = taken.pop(),
        }
    }
    (group, taken.len() == generators.len())
}

fn trade(item: u32, a: u32, b: u32) -> u32 {
    if item == a || item == b { a ^ b ^ item } else { item }
}

/// Sets `to` so that it puts the members of each set in the order of their ranks.
fn sort_sets(sets: &[Vec<u32>], ranks: &[u64], to: &mut Vec<u32>) {
    to.extend(to.len() as u32..ranks.len() as u32);
    for set in sets {
        let mut order = SmallVec::<[u32; 32]>::from(&set[..]);
        order.order_stably_by_key(|&member| ranks[member as usize]);
        order.iter().zip(set).for_each(|(&member, &target)| to[member as usize] = target);
    }
}

/// The sets whose first member `can_trade` with each other one, which gives every order of them. Only
/// items that look alike are tried, and none that looks like 0.
fn sets(
    looks: &[u64],
    mut can_trade: impl FnMut(u32, u32) -> Result<bool, Stop>,
) -> Result<Vec<Vec<u32>>, Stop> {
    let mut items = Vec::from_iter((0..looks.len() as u32).filter(|&it| looks[it as usize] != 0));
    items.order_stably_by_key(|&item| looks[item as usize]);
    let mut all = Vec::new();
    for alike in items.chunk_by(|&a, &b| looks[a as usize] == looks[b as usize]) {
        let mut sets = Vec::<Vec<u32>>::new();
        'items: for &item in alike {
            for set in sets.iter_mut().take(MOST_FAILURES) {
                if can_trade(set[0], item)? {
                    set.push(item);
                    continue 'items;
                }
            }
            sets.push(vec![item]);
        }
        all.extend(sets.into_iter().filter(|set| set.len() > 1));
    }
    Ok(all)
}

impl Tester<'_> {
    /// Those of the smallest rectangle that holds every cell that changes.
    fn mirrors(
        &mut self,
        looks: &[u64],
        columns: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Vec<Place>>, Stop> {
        let used = (0..looks.len() as u32).filter(|&cell| looks[cell as usize] != 0);
        let span = |along: &dyn Fn(u32) -> u32| {
            let low = used.clone().map(along).min().unwrap_or(0);
            (low, used.clone().map(along).max().unwrap_or(0) - low)
        };
        let ((top, height), (left, width)) = (span(&|it| it / columns), span(&|it| it % columns));
        let mut mirrors = Vec::<Vec<Place>>::new();
        for bits in 1..if height == width { 8 } else { 4 } {
            let image = |cell: u32| {
                let (row, column) = (cell / columns - top, cell % columns - left);
                let row = if bits & 1 == 0 { row } else { height - row };
                let column = if bits & 2 == 0 { column } else { width - column };
                let (row, column) = if bits & 4 == 0 { (row, column) } else { (column, row) };
                (top + row) * columns + left + column
            };
            if used.clone().all(|cell| looks[cell as usize] == looks[image(cell) as usize])
                && used.clone().any(|cell| image(cell) != cell)
                && let Some(images) =
                    self.images(|it| Fact { cell: image(it.cell), ..it }, meter)?
                && !mirrors.contains(&images)
            {
                mirrors.push(images);
            }
        }
        Ok(mirrors)
    }

    /// Where a renaming of the facts takes each place, if it is a symmetry.
    fn images(
        &mut self,
        rename: impl Fn(Fact) -> Fact,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Place>>, Stop> {
        if self.failures == MOST_FAILURES {
            return Ok(None);
        }
        meter.work(32 * self.task.rewrites.items.len())?;
        let images = self.places(&rename).filter(|_| self.keeps_goals(&rename));
        let images = images.filter(|_| self.keeps_actions(&rename));
        self.failures += usize::from(images.is_none());
        if self.found.len() <= MIRRORS {
            self.found.extend(images.clone().filter(|it| !self.found.contains(it)));
        }
        Ok(images)
    }

    /// Each class must go to one class, with as many tokens.
    fn places(&self, rename: &dyn Fn(Fact) -> Fact) -> Option<Vec<Place>> {
        let task = self.task;
        let images: Vec<_> =
            task.facts.iter().map(|&fact| task.place(rename(fact))).collect::<Option<_>>()?;
        let keeps_class = |class: &super::Class| {
            let other = &task.classes[task.class(images[class.places.start as usize])];
            let stays_in = |place: Place| other.places.contains(&images[place as usize]);
            other.slots.len() == class.slots.len() && class.places.clone().all(stays_in)
        };
        task.classes.iter().all(keeps_class).then_some(images)
    }

    fn keeps_goals(&self, rename: &dyn Fn(Fact) -> Fact) -> bool {
        let goals = FxHashSet::from_iter(&self.task.goals);
        self.task.goals.iter().all(|goal| {
            let mut image = Vec::from_iter(goal.iter().copied().map(rename));
            image.order();
            goals.contains(&image)
        })
    }

    fn keeps_actions(&mut self, rename: &dyn Fn(Fact) -> Fact) -> bool {
        let task = self.task;
        if self.actions.is_empty() {
            self.actions.extend(task.rewrites.iter().zip(0..));
        }
        // Which run each goes to, and which each comes from.
        let mut runs = [FxHashMap::default(), FxHashMap::default()];
        let mut image = Vec::new();
        task.actions.iter().zip(task.rewrites.iter()).all(|(action, rewrites)| {
            image.clear();
            image.extend(rewrites.iter().map(|rewrite| {
                let Fact { cell, symbol: before } = rename(rewrite.needs());
                Rewrite { cell, before, after: rename(rewrite.leaves()).symbol }
            }));
            image.order();
            let Some(other) = self.actions.get(&image[..]).map(|&it| task.actions[it]) else {
                return false;
            };
            let mut pairs = action.run.into_iter().zip(other.run).filter(|_| task.has_runs);
            other.cost == action.cost
                && pairs.all(|(from, to)| {
                    *runs[0].entry(from).or_insert(to) == to
                        && *runs[1].entry(to).or_insert(from) == from
                })
        })
    }
}
