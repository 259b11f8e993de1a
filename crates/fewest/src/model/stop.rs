//! The one type for "gave up".

/// Why work ended without an answer.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant names its fields")]
pub enum Stop {
    /// The time ran out.
    Time,
    /// The memory ran out.
    Memory,
    /// It was [cancelled](crate::Cancel).
    Cancelled,
    /// A table of up to 2^`state_bits` states, or just so many if that `is_exact`, needs about
    /// 2^`needed_bits` bytes, over the `budget`.
    TooLarge { state_bits: f64, is_exact: bool, needed_bits: f64, budget: u64 },
    /// The work ahead is more than any budget allows.
    TooManyCombinations,
    /// The space is too large to sweep, and climbing from the goal `found` too few starts.
    Climbing { found: usize },
    /// A [quick](crate::Solver::quick) plan was asked for, and has been found.
    Quick,
    /// A solve gave a generated start another distance than the sweep did, which is a fault.
    Unconfirmed,
    /// No engine is known to be exact for such a puzzle.
    NoEngine,
    /// Automatic pictures clash, or never come to rest. [`Puzzle::check_rules`](crate::Puzzle::check_rules) says where.
    BadRules,
}

impl Stop {
    /// Whether it ends all work, and not only that which met it.
    pub(crate) fn is_interruption(self) -> bool {
        matches!(self, Self::Time | Self::Cancelled | Self::Quick | Self::BadRules)
    }
}
