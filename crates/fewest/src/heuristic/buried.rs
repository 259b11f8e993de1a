//! A bound for stacks: the pieces that must leave their rows.
//!
//! A piece must leave if it, or one under it, is not what the goal wants there. Each takes a move of its
//! own; or where like pieces go together, each run of them does, since a move takes at most one of the
//! runs that a row has now. Where every row is to show one symbol, the bottom run may stay, but in no
//! more rows than that symbol can fill.

use smallvec::SmallVec;

use crate::math::Sort;
use crate::model::{ANY, Feature, Lock, Pattern, Rule, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Effort, Estimate, Heuristic, State};

pub(super) struct Buried<'a> {
    /// `None` if each row is to show one symbol.
    goal: Option<&'a [Symbol]>,
    rows: Vec<Vec<usize>>,
    /// By symbol: how many rows it can fill.
    fills: Vec<usize>,
    blank: Symbol,
    cost: u128,
    is_together: bool,
}

impl<'a> Buried<'a> {
    pub(super) fn new(lock: &Lock, goal: &'a Pattern) -> Option<Self> {
        use Feature::{Allowed, Forbidden, Sights, Stack};
        let cost = lock
            .rules
            .cost(Rule::STACK)
            .filter(|_| lock.features.within(&[Stack, Sights, Forbidden, Allowed]))?;
        (matches!(goal, Pattern::Cells(_) | Pattern::Rows(_))
            && lock.alphabet.len() as usize <= lock.cells() + 1024)
            .then_some(())?;
        let rows = Vec::from_iter(
            (0..lock.layout.rows)
                .map(|row| Vec::from_iter(lock.row(row)))
                .filter(|it| !it.is_empty()),
        );
        let (shortest, mut fills) =
            (rows.iter().map(Vec::len).min()?, vec![0; lock.alphabet.len() as usize]);
        lock.open_cells().for_each(|cell| fills[lock.query.start[cell] as usize] += 1);
        fills.iter_mut().for_each(|count| *count /= shortest);
        Some(Self {
            goal: goal.cells(),
            rows,
            fills,
            blank: lock.rules.blank?,
            cost: cost.into(),
            is_together: lock.stacks_together(),
        })
    }

    /// To take away what some cells of a row hold.
    #[inline]
    fn moves(&self, cells: &[usize], state: &[Symbol]) -> usize {
        let (mut moves, mut below) = (0, self.blank);
        for piece in cells.iter().map(|&cell| state[cell]) {
            moves += usize::from((piece != self.blank) & (!self.is_together | (piece != below)));
            below = piece;
        }
        moves
    }
}

impl Heuristic for Buried<'_> {
    fn estimate(
        &self,
        State { cells: state, .. }: State<'_>,
        _: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        meter.work(2 * state.len())?;
        // Each bottom run's symbol, and the moves that it would take, the most first.
        let (mut moves, mut bottoms) = (0, SmallVec::<[u64; 32]>::new());
        for row in &self.rows {
            let bottom = state[row[0]];
            let may_stay = |&&cell: &&usize| {
                self.goal
                    .map_or(state[cell] == bottom, |goal| [ANY, state[cell]].contains(&goal[cell]))
            };
            let (kept, rest) = row.split_at(row.iter().take_while(may_stay).count());
            moves += self.moves(rest, state);
            if self.goal.is_none() && bottom != self.blank {
                bottoms.push(
                    u64::from(bottom) << u32::BITS | u64::from(!(self.moves(kept, state) as u32)),
                );
            }
        }
        bottoms.order();
        for alike in bottoms.chunk_by(|a, b| a >> u32::BITS == b >> u32::BITS) {
            let leaving = alike.iter().skip(self.fills[(alike[0] >> u32::BITS) as usize]);
            moves += leaving.map(|&it| !(it as u32) as usize).sum::<usize>();
        }
        Ok(Some(Estimate::of_cost(self.cost * moves as u128)))
    }

    fn is_sharp(&self) -> bool {
        true
    }
}
