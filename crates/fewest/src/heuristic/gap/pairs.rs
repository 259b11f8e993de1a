//! Which pairs of cells and of symbols make gaps, and what each move does to them.

use rustc_hash::FxHashSet;

use crate::engine::ida::Moves;
use crate::math::Lists;
use crate::math::permutation::inverse;
use crate::model::{ANY, Lock, Symbol};

/// Two cells. The plate is paired with a cell as if that cell were paired with itself.
pub(super) type Pair = [u16; 2];

pub(super) struct Pairs {
    pub(super) all: Vec<Pair>,
    /// By two symbols; and then by one, for the plate.
    is_gap: Vec<bool>,
    pub(super) symbols: usize,
    /// By move: a pair that it parts, and one that it brings together.
    pub(super) changes: Lists<[Pair; 2]>,
}

fn image(way: &[u16], pair: Pair) -> Pair {
    let [a, b] = pair.map(|cell| way[usize::from(cell)]);
    [a.min(b), a.max(b)]
}

/// Those that no sequence of moves can part, such as the two faces of a piece.
fn lasting(pairs: &[Pair], moves: &Moves) -> FxHashSet<Pair> {
    let mut lasting = FxHashSet::from_iter(pairs.iter().copied());
    loop {
        let before = lasting.clone();
        lasting.retain(|&pair| moves.goes.iter().all(|goes| before.contains(&image(goes, pair))));
        if lasting.len() == before.len() {
            return lasting;
        }
    }
}

impl Pairs {
    pub(super) fn new(
        lock: &Lock,
        goals: &[impl AsRef<[Symbol]>],
        moves: &Moves,
        mut all: Vec<Pair>,
    ) -> Self {
        let lasting = lasting(&all, moves);
        all.retain(|pair| !lasting.contains(pair));
        let (known, mut changes) = (FxHashSet::from_iter(all.iter().copied()), Lists::new());
        for goes in &moves.goes {
            let comes = inverse(goes);
            let parted = all.iter().filter(|&&pair| !known.contains(&image(goes, pair)));
            let joined =
                all.iter().map(|&pair| image(&comes, pair)).filter(|it| !known.contains(it));
            changes.push(parted.zip(joined).map(|(&parted, joined)| [parted, joined]));
        }
        let symbols = lock.alphabet.len() as usize;
        let mut this = Self { all, is_gap: vec![true; symbols * (symbols + 1)], symbols, changes };
        goals.iter().for_each(|goal| this.allow(lock, goal.as_ref()));
        this
    }

    /// Symbols that may be neighbours in this goal make no gap.
    fn allow(&mut self, lock: &Lock, goal: &[Symbol]) {
        // A `?` shows one of the symbols that the goal leaves over.
        let mut spare = vec![0; self.symbols];
        for cell in lock.open_cells() {
            spare[lock.query.start[cell] as usize] += 1;
            spare.get_mut(goal[cell] as usize).into_iter().for_each(|count| *count -= 1);
        }
        let spare: Vec<_> =
            (0..self.symbols as Symbol).filter(|&it| spare[it as usize] > 0).collect();
        let shown = |symbol| if symbol == ANY { spare.clone() } else { vec![symbol] };
        let ends = |&[a, b]: &Pair| (a == b, goal[usize::from(a)], goal[usize::from(b)]);
        for (is_plate, a, b) in FxHashSet::from_iter(self.all.iter().map(ends)) {
            for (a, b) in
                shown(a).into_iter().flat_map(|a| shown(b).into_iter().map(move |b| (a, b)))
            {
                for (a, b) in [(a, b), (b, a)] {
                    let index = self.index(is_plate, a, b);
                    self.is_gap[index] = false;
                }
            }
        }
    }

    #[inline(always)]
    fn index(&self, is_plate: bool, a: Symbol, b: Symbol) -> usize {
        a as usize + self.symbols * if is_plate { self.symbols } else { b as usize }
    }

    /// The symbols that make no gap with this one. The plate comes after the last.
    pub(super) fn mates(&self, symbol: usize) -> impl Iterator<Item = usize> {
        (0..=self.symbols).filter(move |mate| !self.is_gap[symbol + self.symbols * mate])
    }

    #[inline(always)]
    pub(super) fn is_gap(&self, state: &[Symbol], [a, b]: Pair) -> bool {
        self.is_gap[self.index(a == b, state[usize::from(a)], state[usize::from(b)])]
    }

    pub(super) fn gaps(&self, state: &[Symbol]) -> usize {
        self.all.iter().filter(|&&pair| self.is_gap(state, pair)).count()
    }

    /// From those of the state before a move.
    #[inline(always)]
    pub(super) fn gaps_after(&self, state: &[Symbol], gaps: u32, step: u16) -> u32 {
        self.changes.of(step.into()).iter().fold(gaps, |gaps, &[parted, joined]| {
            gaps + u32::from(self.is_gap(state, joined)) - u32::from(self.is_gap(state, parted))
        })
    }
}
