//! Which symbols of a game are its pieces, and the ways to place them.

use crate::math::{Rng, Sort, set_of};
use crate::model::{Drawn, Feature, Lock, Pattern, Picture, Symbol};
use crate::verify;

/// So many arrangements take about a second to grade.
const MOST_GRADED: f64 = (1 << 20) as f64;

pub(super) struct Pieces<'a> {
    pub(super) lock: &'a Lock,
    /// Those whose symbols may trade places. The others show part of the board.
    pub(super) cells: Vec<usize>,
    /// For each symbol of the start, in order: the first of those that no rule and no goal tells from it.
    leaders: Vec<[Symbol; 2]>,
    /// Whether the start leads to all arrangements that make sense, which trading places would not list.
    pub(super) are_bound: bool,
    /// Whether some have several cells, so that only moves can rearrange them.
    pub(super) are_rigid: bool,
}

impl<'a> Pieces<'a> {
    pub(super) fn of(lock: &'a Lock) -> Self {
        let (start, has_stacks) = (&lock.query.start, lock.features.has(Feature::Stack));
        // Tubes to be sorted begin as full as the lock's own.
        let keeps_heights =
            has_stacks && lock.query.goals.iter().any(|it| matches!(it, Pattern::Rows(_)));
        let is_drawn =
            lock.rules.chosen().next().is_none() && lock.rules.own.iter().all(|own| own.is_drawn());
        let is_piece = |symbol: Symbol| match is_drawn {
            true => lock.rules.pictures().any(|picture| may_change(picture, symbol)),
            false => !keeps_heights || Some(symbol) != lock.rules.blank,
        };
        let symbols = set_of(lock.open_cells().map(|cell| start[cell]));
        let pieces = set_of(symbols.iter().copied().filter(|&it| is_piece(it)));
        let traits = Vec::from_iter(symbols.iter().map(|&symbol| (symbol, traits(lock, symbol))));
        let leader = |own: &(Symbol, _)| {
            [own.0, traits.iter().find(|it| it.1 == own.1).map_or(own.0, |it| it.0)]
        };
        let are_rigid = lock.features.has(Feature::Slide) || !(is_drawn || has_stacks);
        Self {
            lock,
            cells: lock.open_cells().filter(|&cell| pieces.contains(&start[cell])).collect(),
            leaders: traits.iter().map(leader).collect(),
            are_bound: are_rigid || has_stacks && !keeps_heights,
            are_rigid,
        }
    }

    pub(super) fn leader(&self, symbol: Symbol) -> Symbol {
        self.leaders
            .binary_search_by_key(&symbol, |it| it[0])
            .map_or(symbol, |at| self.leaders[at][1])
    }

    /// Whether to grade them all is worth a try.
    pub(super) fn are_few(&self) -> bool {
        let is_merged = !self.lock.features.has_any(&[Feature::Stack, Feature::Interpreted]);
        let shown = self.cells.iter().map(|&cell| self.lock.query.start[cell]);
        let mut shown =
            Vec::from_iter(shown.map(|it| if is_merged { self.leader(it) } else { it }));
        shown.order();
        let alike = shown.chunk_by(|a, b| a == b).flat_map(|run| 1..=run.len());
        let count: f64 =
            (1..).zip(alike).map(|(all, alike)| f64::from(all) / alike as f64).product();
        self.are_bound || count <= MOST_GRADED
    }

    /// Calls `each` with every arrangement of what these cells of a state show.
    pub(super) fn each_arrangement(&self, state: &[Symbol], mut each: impl FnMut(&[Symbol])) {
        let (mut state, mut shown) =
            (state.to_vec(), Vec::from_iter(self.cells.iter().map(|&cell| state[cell])));
        shown.order();
        loop {
            self.cells.iter().zip(&shown).for_each(|(&cell, &symbol)| state[cell] = symbol);
            each(&state);
            let Some(rise) = shown.windows(2).rposition(|pair| pair[0] < pair[1]) else { return };
            let larger = shown.iter().rposition(|&it| it > shown[rise]).unwrap_or(rise);
            shown.swap(rise, larger);
            shown[rise + 1..].reverse();
        }
    }

    /// Whether a level may begin so.
    pub(super) fn is_start(&self, state: &[Symbol]) -> bool {
        let (lock, mut settled) = (self.lock, state.to_vec());
        let is_at_rest = lock.rules.settle.is_empty()
            || verify::settle(lock, &mut settled).is_ok() && settled == state;
        is_at_rest && lock.can_mark(state) && lock.forbids(state).is_none()
    }

    /// Trades the places of two different symbols, so many times.
    pub(super) fn stirred(&self, state: &[Symbol], trades: usize, rng: &mut Rng) -> Vec<Symbol> {
        let (lock, mut state) = (self.lock, state.to_vec());
        for _ in 0..if self.cells.is_empty() { 0 } else { trades } {
            let first = self.cells[rng.below(self.cells.len())];
            let others =
                Vec::from_iter(self.cells.iter().filter(|&&cell| state[cell] != state[first]));
            if !others.is_empty() {
                state.swap(first, *others[rng.below(others.len())]);
            }
        }
        let is_ordered = lock.rules.setting("onto") == Some("larger");
        for row in (0..lock.layout.rows).filter(|_| lock.features.has(Feature::Stack)) {
            let mut stack = Vec::from_iter(lock.row(row).map(|cell| state[cell]));
            stack.order_stably_by_key(|&it| {
                (Some(it) == lock.rules.blank, if is_ordered { !it } else { 0 })
            });
            lock.row(row).zip(stack).for_each(|(cell, symbol)| state[cell] = symbol);
        }
        state
    }
}

fn may_change(picture: &Picture, symbol: Symbol) -> bool {
    let has_runs = !picture.runs.is_empty();
    picture
        .cells
        .iter()
        .filter(|it| {
            it[1] != Drawn::Any && (it[0] != it[1] || has_runs && matches!(it[0], Drawn::Run(_)))
        })
        .any(|it| match it[0] {
            Drawn::Any => true,
            Drawn::Symbol(drawn) => drawn == symbol,
            Drawn::Name(name) => picture.names[name].admits(symbol),
            Drawn::Run(run) => picture.runs[run].admits(symbol),
        })
}

/// The symbol itself if anything names it, and else which lists have it.
fn traits(lock: &Lock, symbol: Symbol) -> Result<Vec<bool>, Symbol> {
    let patterns = || lock.query.goals.iter().chain(&lock.forbidden);
    let sights = patterns()
        .filter_map(|it| if let Pattern::Pictures(sights) = it { Some(sights) } else { None });
    let pictures = Vec::from_iter(
        lock.rules
            .pictures()
            .chain(sights.flat_map(|it| it.some.iter().chain(&it.none)).map(|it| &it.picture)),
    );
    let is_named = Some(symbol) == lock.rules.blank
        || lock.rules.setting("onto") == Some("larger")
        || lock.features.has_turns()
        || patterns().filter_map(Pattern::cells).any(|cells| cells.contains(&symbol))
        || pictures.iter().any(|it| it.cells.as_flattened().contains(&Drawn::Symbol(symbol)))
        || lock.floors.iter().any(|floors| floors.name(symbol).is_some());
    let lists = pictures.iter().flat_map(|it| it.names.iter().chain(&it.runs));
    if is_named { Err(symbol) } else { Ok(lists.map(|list| list.admits(symbol)).collect()) }
}
