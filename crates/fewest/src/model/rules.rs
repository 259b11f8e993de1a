//! The moves that a puzzle allows, as they were stated.

use super::alphabet::Symbol;
use super::heading::Heading;
use super::pictures::Picture;

/// A family of moves, by its place in the list of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rule(pub(super) u8);

impl Rule {
    /// Engines read the costs of these, which are the first.
    pub(crate) const TURN: Self = Self(0);
    pub(crate) const SWAP: Self = Self(1);
    pub(crate) const PRESS: Self = Self(2);
    pub(crate) const STACK: Self = Self::named("stack").unwrap();
    pub(crate) const PASS: Self = Self::named("pass").unwrap();
    pub(crate) const SLIDE: Self = Self::named("slide").unwrap();

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Whether it is one of the first three, which the first lock files had.
    pub(crate) fn is_basic(self) -> bool {
        self <= Self::PRESS
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Rules {
    /// The cost of each family of moves that the lock has.
    pub(crate) turn: Option<u64>,
    pub(crate) swap: Option<u64>,
    pub(crate) press: Option<u64>,
    pub(crate) others: [Option<u64>; Rule::COUNT - 3],
    /// With one, a swap needs an empty cell.
    pub(crate) blank: Option<Symbol>,
    /// The keys that single rules read, with their values.
    pub(crate) settings: Vec<[&'static str; 2]>,
    pub(crate) bends: bool,
    pub(crate) links: Vec<Link>,
    /// For `turn` and `press`. A swap is its own inverse.
    pub(crate) one_way: bool,
    pub(crate) own: Vec<OwnMove>,
    /// Automatic pictures, for the state after every move.
    pub(crate) settle: Vec<Picture>,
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
    /// If it has either, it has no `takes` or `turns`.
    pub(crate) picture: Option<Box<Picture>>,
    pub(crate) then: Vec<Picture>,
    /// Whether those may be turned any way.
    pub(crate) rotates: bool,
    /// What players write for it, by heading.
    pub(crate) letters: Option<[char; 4]>,
    /// Pairs of a cell and the other cell whose symbol it takes.
    pub(crate) takes: Vec<(usize, usize)>,
    /// Pairs of a cell and how far it then turns, never by 0.
    pub(crate) turns: Vec<(usize, i64)>,
    pub(crate) cost: u64,
    pub(crate) one_way: bool,
}

impl OwnMove {
    pub(crate) fn is_drawn(&self) -> bool {
        self.picture.is_some() || !self.then.is_empty()
    }

    /// Those in which it may differ.
    pub(crate) fn headings(&self) -> &'static [Heading] {
        let is_a_dot = self.then.is_empty()
            && self.picture.iter().all(|it| it.cells.len() == 1 && it.runs.is_empty());
        if self.rotates && !is_a_dot { &Heading::ALL } else { &[Heading::Right] }
    }
}

impl Rules {
    /// Those of the moves, and the automatic ones.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Picture> + Clone {
        self.own
            .iter()
            .flat_map(|own| own.picture.as_deref().into_iter().chain(&own.then))
            .chain(&self.settle)
    }

    #[inline]
    pub(crate) fn cost(&self, rule: Rule) -> Option<u64> {
        match rule {
            Rule::TURN => self.turn,
            Rule::SWAP => self.swap,
            Rule::PRESS => self.press,
            _ => self.others[rule.index() - 3],
        }
    }

    pub(crate) fn add(&mut self, rule: Rule, cost: u64) {
        *self.cost_mut(rule) = Some(cost);
    }

    pub(crate) fn cost_mut(&mut self, rule: Rule) -> &mut Option<u64> {
        match rule {
            Rule::TURN => &mut self.turn,
            Rule::SWAP => &mut self.swap,
            Rule::PRESS => &mut self.press,
            _ => &mut self.others[rule.index() - 3],
        }
    }

    /// The rules that the lock has.
    pub(crate) fn chosen(&self) -> impl Iterator<Item = Rule> + Clone + '_ {
        Rule::all().filter(|&rule| self.cost(rule).is_some())
    }

    pub(crate) fn setting(&self, key: &str) -> Option<&'static str> {
        self.settings.iter().find(|setting| setting[0] == key).map(|setting| setting[1])
    }

    /// Whether no own move may have the rule's name. Released files use the later ones.
    pub(crate) fn reserves(&self, rule: Rule) -> bool {
        rule.is_basic() || self.cost(rule).is_some()
    }

    /// The cost of every kind of move.
    pub(crate) fn costs(&self) -> impl Iterator<Item = u64> + '_ {
        let families = [self.turn, self.swap, self.press].into_iter().chain(self.others).flatten();
        families.chain(self.own.iter().map(|own| own.cost))
    }
}
