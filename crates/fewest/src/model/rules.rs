//! The moves that a puzzle allows, as they were stated.

use super::alphabet::Symbol;
use super::picture::Picture;

/// A family of moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    Turn,
    Swap,
    Press,
    Slide,
    Flip,
    Set,
    Pass,
    Pour,
    Fill,
    Empty,
}

impl Rule {
    pub(crate) const ALL: [Self; 10] = {
        use Rule::*;
        [Turn, Swap, Press, Slide, Flip, Set, Pass, Pour, Fill, Empty]
    };
    pub(crate) const NAMES: [&str; 10] =
        ["turn", "swap", "press", "slide", "flip", "set", "pass", "pour", "fill", "empty"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Rules {
    /// The cost of each family of moves that the lock has.
    pub(crate) turn: Option<u64>,
    pub(crate) swap: Option<u64>,
    pub(crate) press: Option<u64>,
    /// From `slide` on.
    pub(crate) others: [Option<u64>; 7],
    /// With one, a swap needs an empty cell.
    pub(crate) blank: Option<Symbol>,
    pub(crate) lengthwise: bool,
    pub(crate) bends: bool,
    pub(crate) links: Vec<Link>,
    /// For `turn` and `press`. A swap is its own inverse.
    pub(crate) one_way: bool,
    pub(crate) own: Vec<OwnMove>,
}

/// Turning `driver` by one turns `driven` by `by`, which is 1 or -1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) driver: usize,
    pub(crate) driven: usize,
    pub(crate) by: i64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct OwnMove {
    pub(crate) name: String,
    /// What it is called when it is made backward.
    pub(crate) backward: Option<Box<str>>,
    /// If it has one, it has no `takes` or `turns`.
    pub(crate) picture: Option<Box<Picture>>,
    /// Pairs of a cell and the other cell whose symbol it takes.
    pub(crate) takes: Vec<(usize, usize)>,
    /// Pairs of a cell and how far it then turns, never by 0.
    pub(crate) turns: Vec<(usize, i64)>,
    pub(crate) cost: u64,
    pub(crate) one_way: bool,
}

impl Rules {
    #[inline]
    pub(crate) fn cost(&self, rule: Rule) -> Option<u64> {
        match rule {
            Rule::Turn => self.turn,
            Rule::Swap => self.swap,
            Rule::Press => self.press,
            _ => self.others[rule as usize - 3],
        }
    }

    pub(crate) fn add(&mut self, rule: Rule, cost: u64) {
        *match rule {
            Rule::Turn => &mut self.turn,
            Rule::Swap => &mut self.swap,
            Rule::Press => &mut self.press,
            _ => &mut self.others[rule as usize - 3],
        } = Some(cost);
    }

    /// Whether no own move may have the rule's name. Released files use the later ones.
    pub(crate) fn reserves(&self, rule: Rule) -> bool {
        matches!(rule, Rule::Turn | Rule::Swap | Rule::Press) || self.cost(rule).is_some()
    }

    /// The cost of every kind of move.
    pub(crate) fn costs(&self) -> impl Iterator<Item = u64> + '_ {
        let families = [self.turn, self.swap, self.press].into_iter().chain(self.others).flatten();
        families.chain(self.own.iter().map(|own| own.cost))
    }
}
