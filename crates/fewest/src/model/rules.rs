//! The moves that a puzzle allows, as they were stated.

#[derive(Debug, Clone, Default)]
pub(crate) struct Rules {
    /// The cost of each family of moves that the lock has.
    pub(crate) turn: Option<u64>,
    pub(crate) swap: Option<u64>,
    pub(crate) press: Option<u64>,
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

#[derive(Debug, Clone)]
pub(crate) struct OwnMove {
    pub(crate) name: String,
    /// Pairs of a cell and the other cell whose symbol it takes.
    pub(crate) takes: Vec<(usize, usize)>,
    /// Pairs of a cell and how far it then turns, never by 0.
    pub(crate) turns: Vec<(usize, i64)>,
    pub(crate) cost: u64,
    pub(crate) one_way: bool,
}

impl Rules {
    /// The cost of every kind of move.
    pub(crate) fn costs(&self) -> impl Iterator<Item = u64> + '_ {
        let families = [self.turn, self.swap, self.press].into_iter().flatten();
        families.chain(self.own.iter().map(|own| own.cost))
    }
}
