//! The legal actions of a few tokens on many places, found a pair of tokens at a time.
//!
//! A piece that slides until it is stopped has an action for each length and each thing that may stop it.
//! Those of one place are the bits of a word here, and each other token shuts some of them and opens some.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::keys::Keys;
use super::{Place, Task};
use crate::math::Lists;
use crate::space::successors::{Edge, Edges, NONE};

/// A state reads the square of its tokens, out of a table of the square of the places.
const MOST_TOKENS: usize = 12;
const MOST_PLACES: usize = 1 << 11;

/// What a token means to the actions of another's place. To those of its own, it opens all that need no other.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Effect {
    shuts: u64,
    opens: u64,
}

pub(super) struct Pairs {
    /// By the mover's place and then the other token's: which of the mover's `effects` that has.
    table: Vec<u8>,
    effects: Lists<Effect>,
    /// By place and then bit: an action, and where it takes the token.
    actions: Lists<(u32, Place)>,
}

impl Pairs {
    /// `None` unless each action moves one token and needs at most one other.
    pub(super) fn new(task: &Task) -> Option<Self> {
        let places = task.facts.len();
        let is_small = task.start.len() <= MOST_TOKENS && places <= MOST_PLACES;
        (is_small && task.moves.iter().all(|it| it.len() == 1)).then_some(())?;
        task.facts.iter().all(|it| it.symbol != task.background).then_some(())?;
        let movers = task.moves.iter().zip(0..).map(|(it, action)| (it[0][0] as usize, action));
        let on_cells = task.facts.iter().zip(0..).map(|(it, place)| (it.cell as usize, place));
        let on_cells = Lists::<usize>::grouped(task.empty.len(), on_cells);
        let mut this = Self { table: Vec::new(), effects: Lists::new(), actions: Lists::new() };
        for (from, actions) in Lists::<usize>::grouped(places, movers).iter().enumerate() {
            let (mut row, mut distinct) = (vec![Effect::default(); places], Vec::<usize>::new());
            for &action in actions {
                let needs = task.rewrites.of(action).iter().map(|it| it.needs());
                let held = needs.clone().filter_map(|it| task.holder(it));
                let mut others = held.filter(|&it| it as usize != from);
                let other = others.next().map_or(from, |it| it as usize);
                others.next().is_none().then_some(())?;
                // Actions that differ only in what stops them share a bit.
                if distinct.last().is_none_or(|&last| !are_alike(task, last, action)) {
                    let bit = 1_u64.checked_shl(distinct.len() as u32)?;
                    for fact in needs.filter(|it| it.symbol == task.background) {
                        on_cells.of(fact.cell as usize).iter().for_each(|&it| row[it].shuts |= bit);
                    }
                    distinct.push(action);
                }
                row[other].opens |= 1 << (distinct.len() - 1);
            }
            let (mut effects, mut numbers) = (vec![Effect::default()], FxHashMap::default());
            for effect in row {
                let mut number = || (effects.push(effect), effects.len() - 1).1;
                let is_none = effect == Effect::default();
                let number =
                    if is_none { 0 } else { *numbers.entry(effect).or_insert_with(&mut number) };
                this.table.push(u8::try_from(number).ok()?);
            }
            this.effects.push(effects);
            this.actions.push(distinct.iter().map(|&it| (it as u32, task.moves.of(it)[0][1])));
        }
        Some(this)
    }

    /// Appends the edges of a state.
    #[inline]
    pub(super) fn expand(&self, keys: &Keys, key: &[u64], edges: &mut Edges) {
        let mut tokens = SmallVec::<[Place; MOST_TOKENS]>::new();
        keys.for_each_token(key, |place| tokens.push(place));
        for &from in &tokens {
            let (effects, actions) =
                (self.effects.of(from as usize), self.actions.of(from as usize));
            let row = &self.table[from as usize * self.actions.len()..];
            let all = tokens.iter().fold(Effect::default(), |all, &other| {
                let effect = effects[usize::from(row[other as usize])];
                Effect { shuts: all.shuts | effect.shuts, opens: all.opens | effect.opens }
            });
            let mut legal = all.opens & !all.shuts;
            while legal != 0 {
                let (operator, to) = actions[legal.trailing_zeros() as usize];
                keys.shift(
                    edges.push(Edge { operator, times: 1, before: NONE }, key),
                    &[[from, to]],
                );
                legal &= legal - 1;
            }
        }
    }
}

/// Whether two actions of one token are the same move, and need the same cells empty.
fn are_alike(task: &Task, a: usize, b: usize) -> bool {
    let empty = |action: usize| {
        task.rewrites.of(action).iter().filter(|it| it.before == task.background).map(|it| it.cell)
    };
    let [first, second] =
        [a, b].map(|it| (task.actions[it].step, task.actions[it].cost, task.moves.of(it)));
    first == second && empty(a).eq(empty(b))
}
