//! What a puzzle has that bears on which methods are exact for it.
//!
//! An engine or a heuristic lists the features that it takes, and is given no puzzle that has any
//! other. So a new feature fits nothing until someone lists it, and says why that is safe.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feature {
    Turn,
    Swap,
    /// Some swaps cost other than the rule says.
    EdgeCosts,
    Press,
    Links,
    /// A move of the puzzle's own that turns cells.
    OwnTurns,
    /// One that carries symbols.
    OwnCarries,
    /// One that does nothing.
    OwnIdles,
    OneWay,
    EndStops,
    Forbidden,
    /// Swaps that need a blank, in place of `Swap`.
    BlankSwap,
    Slide,
    /// No start has yet shown the shapes of the pieces that slide, so slides have no operators.
    Shapeless,
    Flip,
    Pass,
    /// A rule of which nothing is known but its operators, which may have a case for each symbol.
    Rewrites,
    Pictures,
    Allowed,
    Stack,
    /// A goal or a forbidden pattern is given by pictures, or row by row.
    Sights,
    /// Some move costs nothing.
    Free,
    /// Pictures have no operators: some apply by themselves, or their runs have too many cases.
    Interpreted,
    /// Stands for the next kind of move.
    #[cfg(test)]
    Undeclared,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Features(pub(crate) Vec<Feature>);

impl Features {
    /// Those that [operators](super::Operator) and forbidden patterns express in full.
    pub(crate) const OPERATORS: &[Feature] = {
        use Feature::*;
        &[
            Turn, Swap, EdgeCosts, Press, Links, OwnTurns, OwnCarries, OwnIdles, OneWay, EndStops,
            Forbidden, BlankSwap, Slide, Flip, Pass, Rewrites, Pictures, Allowed, Stack,
        ]
    };
    /// Those that only a search forward from the start can follow.
    pub(crate) const FORWARD: &[Feature] = &[Feature::Sights, Feature::Free, Feature::Interpreted];
    /// Both of those.
    pub(crate) const SEARCHED: &[Feature] = {
        use Feature::*;
        &[
            Turn,
            Swap,
            EdgeCosts,
            Press,
            Links,
            OwnTurns,
            OwnCarries,
            OwnIdles,
            OneWay,
            EndStops,
            Forbidden,
            BlankSwap,
            Slide,
            Flip,
            Pass,
            Rewrites,
            Pictures,
            Allowed,
            Stack,
            Sights,
            Free,
            Interpreted,
        ]
    };
    /// Symbols stay in their cells, and moves commute wherever they are legal.
    pub(crate) const TURNING: &[Feature] = {
        use Feature::*;
        &[Turn, Press, Links, OwnTurns, OwnIdles, OneWay, EndStops, Forbidden]
    };
    /// Symbols only change places.
    pub(crate) const PERMUTING: &[Feature] = {
        use Feature::*;
        &[
            Swap, EdgeCosts, OwnCarries, OwnIdles, OneWay, Forbidden, BlankSwap, Slide, Shapeless,
            Flip, Allowed,
        ]
    };
    /// Each symbol moves by itself, so that any arrangement of them is a state of the same pieces.
    pub(crate) const CARRYING: &[Feature] = {
        use Feature::*;
        &[Swap, EdgeCosts, OwnCarries, OwnIdles, OneWay, Forbidden, BlankSwap, Flip, Allowed]
    };
    /// Pieces slide, and that is all.
    pub(crate) const SLIDING: &[Feature] =
        &[Feature::Slide, Feature::Shapeless, Feature::Forbidden, Feature::Allowed];
    /// A move's name tells the cells that it reads and writes, and no state bars it.
    pub(crate) const LOCAL: &[Feature] = {
        use Feature::*;
        &[
            Turn, Swap, EdgeCosts, Press, Links, OwnTurns, OwnCarries, OwnIdles, OneWay, EndStops,
            BlankSwap, Flip, Pass, Rewrites, Pictures, Stack,
        ]
    };
    /// Neighbours swap, all at one cost, and that is all.
    pub(crate) const SWAPPING: &[Feature] = &[Feature::Swap, Feature::Forbidden];

    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.0.contains(&feature)
    }

    pub(crate) fn has_any(&self, features: &[Feature]) -> bool {
        self.0.iter().any(|feature| features.contains(feature))
    }

    /// Whether some operator has a [condition](super::Operator::condition), or cannot wrap.
    pub(crate) fn has_conditions(&self) -> bool {
        use Feature::*;
        self.has_any(&[BlankSwap, Slide, Pass, Rewrites, Pictures, Allowed, Stack])
    }

    /// Whether operators express all its moves, at least once a start has shown the shapes of its pieces.
    pub(crate) fn can_be_listed(&self) -> bool {
        use Feature::*;
        self.0
            .iter()
            .all(|it| [Shapeless, Sights, Free].contains(it) || Self::OPERATORS.contains(it))
    }

    /// Whether some move turns a cell through its symbols.
    pub(crate) fn has_turns(&self) -> bool {
        self.has_any(&[Feature::Turn, Feature::Press, Feature::OwnTurns])
    }

    /// The first that is not among `taken`.
    pub(crate) fn beyond(&self, taken: &[Feature]) -> Option<Feature> {
        self.0.iter().copied().find(|feature| !taken.contains(feature))
    }

    pub(crate) fn within(&self, taken: &[Feature]) -> bool {
        self.beyond(taken).is_none()
    }
}
