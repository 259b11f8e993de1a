//! Cells, symbols, moves and constraints, apart from any start or goal.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use super::allowed::Allowed;
use super::alphabet::{Alphabet, Symbol, WALL};
use super::drawing::Drawing;
use super::features::{Feature, Features};
use super::layout::{Layout, Neighbours};
use super::operator::Operator;
use super::pattern::Pattern;
use super::pictures::{Floors, Unrest};
use super::places::Places;
use super::rules::{Rule, Rules};
use super::step::{Move, Step, Totals};

/// A puzzle's rules. [`Puzzle::grid`] builds one from numbers, and a [`Lock`](crate::Lock) has one.
/// It can be [asked](Puzzle::ask) any number of queries.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub(crate) name: Option<String>,
    pub(crate) alphabet: Alphabet,
    /// How many symbols each cell uses, if not all.
    pub(crate) sizes: Option<Vec<u32>>,
    pub(crate) wrap: bool,
    pub(crate) layout: Layout,
    /// Empty if there are none. A state holds [`WALL`] at each.
    pub(crate) walls: Vec<bool>,
    pub(crate) floors: Option<Arc<Floors>>,
    pub(crate) drawing: Option<Arc<Drawing>>,
    pub(crate) rules: Rules,
    /// The goals that are [sights](Pattern::is_sight). No others may be asked of it.
    pub(crate) sights: Vec<Pattern>,
    /// The first fault that has shown in its automatic pictures.
    pub(crate) unrest: Arc<OnceLock<Unrest>>,
    pub(crate) forbidden: Vec<Pattern>,
    pub(crate) allowed: Option<Arc<Allowed>>,
    /// Where its pieces may lie, once a start has shown their shapes.
    pub(crate) places: Option<Arc<Places>>,
    /// Operators that stand in for those of the rules, in a puzzle that is searched in another's place. In
    /// a plan, a slide then has its operator's number for a piece.
    pub(crate) compiled: Option<Arc<[Operator]>>,
    /// Worked out by [`Puzzle::finished`].
    pub(crate) features: Features,
}

impl Puzzle {
    pub(crate) const APART: u32 = u32::MAX;

    pub(crate) fn new(rows: usize, columns: usize, alphabet: Alphabet, rules: Rules) -> Self {
        let layout = Layout {
            rows,
            columns,
            join_ends: false,
            neighbours: Neighbours::Grid,
            fences: Vec::new(),
        };
        let (walls, forbidden, features) = Default::default();
        Self {
            name: None,
            alphabet,
            sizes: None,
            wrap: true,
            layout,
            walls,
            floors: None,
            drawing: None,
            rules,
            sights: Vec::new(),
            unrest: Arc::default(),
            forbidden,
            allowed: None,
            places: None,
            compiled: None,
            features,
        }
    }

    pub(crate) fn finished(mut self) -> Arc<Self> {
        // With no `..`, so that a new field does not compile until it is weighed here.
        let Self {
            wrap,
            rules,
            forbidden,
            allowed,
            places,
            compiled,
            name: _,
            alphabet: _,
            sizes: _,
            layout,
            walls: _,
            floors: _,
            drawing: _,
            sights,
            unrest: _,
            features: _,
        } = &self;
        let Layout { rows: _, columns: _, join_ends: _, neighbours: _, fences: _ } = layout;
        let Rules {
            turn,
            swap,
            press,
            others: _,
            blank,
            settings: _,
            bends: _,
            links,
            one_way,
            own,
            settle,
        } = rules;
        let pass = &rules.cost(Rule::PASS);
        let is_idle = |own: &super::rules::OwnMove| {
            own.takes.is_empty() && own.turns.is_empty() && !own.is_drawn()
        };
        let (own_turns, turn_rule) =
            (own.iter().any(|own| !own.turns.is_empty()), turn.or(*press).is_some());
        let all = [
            (Feature::Turn, turn.is_some()),
            (Feature::Swap, swap.is_some() && blank.is_none()),
            (
                Feature::EdgeCosts,
                [swap, pass]
                    .into_iter()
                    .flatten()
                    .any(|&cost| layout.edge_costs().any(|other| other != cost)),
            ),
            (Feature::Press, press.is_some()),
            (Feature::Links, !links.is_empty()),
            (Feature::OwnTurns, own_turns),
            (Feature::OwnCarries, own.iter().any(|own| !own.takes.is_empty())),
            (Feature::OwnIdles, own.iter().any(is_idle)),
            (
                Feature::OneWay,
                (*one_way && turn_rule) || own.iter().any(|own| own.one_way && !own.is_drawn()),
            ),
            (Feature::EndStops, !wrap && (turn_rule || own_turns)),
            (Feature::Forbidden, !forbidden.is_empty()),
            (Feature::BlankSwap, swap.is_some() && blank.is_some()),
        ];
        let later =
            rules.chosen().filter(|rule| !rule.is_basic()).map(|it| match it.family().feature {
                // Its rows are stacks no longer.
                Feature::Stack if compiled.is_some() => Feature::Rewrites,
                feature => feature,
            });
        let slides = later.clone().any(|feature| feature == Feature::Slide);
        let is_interpreted = !settle.is_empty() || own.iter().any(|own| !self.can_list(own));
        // The interpreter needs no shapes, but it does not follow a step round a bend.
        let needs_shapes = slides && (!is_interpreted || rules.bends);
        let last = [
            (Feature::Shapeless, needs_shapes && places.is_none() && compiled.is_none()),
            (Feature::Pictures, own.iter().any(|own| own.is_drawn()) || !settle.is_empty()),
            (Feature::Allowed, allowed.is_some()),
            (Feature::Sights, !sights.is_empty() || forbidden.iter().any(Pattern::is_sight)),
            (Feature::Free, self.rules.costs().any(|cost| cost == 0)),
            (Feature::Interpreted, is_interpreted),
        ];
        let had = |(feature, has): (Feature, bool)| has.then_some(feature);
        let features =
            all.into_iter().filter_map(had).chain(later).chain(last.into_iter().filter_map(had));
        self.features = Features(features.collect());
        Arc::new(self)
    }

    /// The number of cells, walls included.
    pub fn cells(&self) -> usize {
        self.layout.rows * self.layout.columns
    }

    /// The number of cells in a row.
    pub fn columns(&self) -> usize {
        self.layout.columns
    }

    /// Whether some symbol stands for an empty cell.
    pub fn has_blank(&self) -> bool {
        self.rules.blank.is_some()
    }

    /// Whether some move is a picture. The steps of such a puzzle are best told by a [`Replay`](crate::Replay).
    pub fn has_pictures(&self) -> bool {
        self.features.has(Feature::Pictures)
    }

    #[inline]
    pub(crate) fn has_lettered_moves(&self) -> bool {
        self.rules.chosen().next().is_none()
            && self.rules.own.iter().all(|own| own.letters.is_some())
    }

    /// Whether a name is all that any step needs.
    pub(crate) fn has_only_named_moves(&self) -> bool {
        self.rules.chosen().next().is_none() && !self.rules.own.iter().any(|own| own.is_drawn())
    }

    /// The blank, or else a symbol that people draw an empty cell with.
    pub(crate) fn empty_symbol(&self) -> Option<Symbol> {
        self.rules
            .blank
            .or_else(|| [".", "-", "_", "0"].iter().find_map(|it| self.alphabet.find(it)))
    }

    /// Whether its rows could be the faces of a cube.
    pub(crate) fn has_six_faces(&self) -> bool {
        self.layout.rows == 6 && self.columns().isqrt().pow(2) == self.columns()
    }

    pub(crate) fn is_wall(&self, cell: usize) -> bool {
        self.walls.get(cell).is_some_and(|&is_wall| is_wall)
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.cells()).filter(|&cell| !self.is_wall(cell))
    }

    /// The state with `symbol` in every open cell.
    pub(crate) fn filled(&self, symbol: Symbol) -> Vec<Symbol> {
        (0..self.cells()).map(|cell| if self.is_wall(cell) { WALL } else { symbol }).collect()
    }

    #[inline]
    pub(crate) fn size(&self, cell: usize) -> u32 {
        self.sizes.as_ref().map_or_else(|| self.alphabet.len(), |sizes| sizes[cell])
    }

    /// How many symbols every open cell has.
    pub(crate) fn shared_symbols(&self) -> u32 {
        self.open_cells().map(|cell| self.size(cell)).min().unwrap_or(1)
    }

    /// The first forbidden pattern that a state matches.
    #[inline]
    pub(crate) fn forbids(&self, state: &[Symbol]) -> Option<usize> {
        self.forbidden.iter().position(|pattern| pattern.matches(state))
    }

    /// Each neighbour once. A wall has none and is none.
    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let around = self.layout.around(cell);
        around.filter(move |&other| !self.is_wall(cell) && !self.is_wall(other))
    }

    /// The edges between `home` and each cell, or [`Puzzle::APART`].
    pub(crate) fn distances_from(&self, home: usize) -> Vec<u32> {
        let (mut distances, mut queue) = (vec![Self::APART; self.cells()], VecDeque::from([home]));
        distances[home] = 0;
        while let Some(cell) = queue.pop_front() {
            for next in self.neighbours(cell) {
                if distances[next] == Self::APART {
                    distances[next] = distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// The size of a plan of this puzzle's moves.
    pub(crate) fn totals(&self, plan: &[Step]) -> Totals {
        let mut totals = Totals::default();
        plan.iter().for_each(|&step| totals.add(step, self.cost(step.action)));
        totals.steps -=
            plan.windows(2).filter(|pair| self.bends(pair[0].action, pair[1].action)).count()
                as u64;
        totals
    }

    /// Whether two moves in a row are one step, though they differ.
    pub(crate) fn bends(&self, first: Move, second: Move) -> bool {
        let (Move::Slide(first, _), Move::Slide(second, _)) = (first, second) else { return false };
        let Some(compiled) = &self.compiled else { return self.rules.bends && first == second };
        let [first, second] = [first, second].map(|number| compiled.get(number as usize)?.run());
        first.zip(second).is_some_and(|(first, second)| first[1] == second[0])
    }

    /// Whether the order of moves may matter though they share no cell.
    pub(crate) fn has_barred_states(&self) -> bool {
        !self.forbidden.is_empty() || self.allowed.is_some()
    }

    pub(crate) fn cost(&self, action: Move) -> u64 {
        let own = match action {
            Move::Swap(a, b) | Move::Pass(a, b) => self.layout.edge_cost(a, b),
            _ => None,
        };
        let by_rule = || {
            action
                .label()
                .map_or_else(|own| Some(self.rules.own[own].cost), |it| self.rules.cost(it.0))
        };
        own.or_else(by_rule).unwrap_or(0)
    }

    pub(crate) fn cheapest_move(&self) -> u64 {
        self.costs().min().unwrap_or(1)
    }

    /// Every cost that some move may have.
    pub(crate) fn costs(&self) -> impl Iterator<Item = u64> {
        self.rules.costs().chain(
            self.layout
                .edge_costs()
                .filter(|_| self.rules.swap.or(self.rules.cost(Rule::PASS)).is_some()),
        )
    }
}
