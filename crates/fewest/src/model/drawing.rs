//! How a lock asks to be drawn. No move and no engine depends on it.

/// How the cells are laid out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Board,
    /// Each row upright, from its bottom.
    Stacks,
    /// Six rows as the faces U, R, F, D, L and B of an unfolded cube.
    Net,
    /// Four symbols as quarter turns.
    Arrows,
}

impl Arrangement {
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("board", Self::Board),
        ("stacks", Self::Stacks),
        ("net", Self::Net),
        ("arrows", Self::Arrows),
    ];
}

/// What a symbol or a floor looks like.
#[derive(Debug, Clone, Default)]
pub(crate) struct Paint {
    /// One of [`Paint::COLOURS`], or `#` and hex digits.
    pub(crate) colour: Option<String>,
    pub(crate) shape: Option<&'static str>,
    /// Shown in place of its name.
    pub(crate) mark: Option<String>,
}

impl Paint {
    /// Where two have one initial, that letter stands for the first.
    pub(crate) const COLOURS: [&str; 20] = [
        "red", "orange", "yellow", "lime", "green", "teal", "cyan", "blue", "navy", "violet",
        "pink", "maroon", "white", "black", "brown", "grey", "gray", "purple", "olive", "gold",
    ];
    pub(crate) const SHAPES: [&str; 4] = ["ball", "crate", "player", "empty"];
}

/// The key `draw`. What it leaves out has a default.
#[derive(Debug, Clone, Default)]
pub(crate) struct Drawing {
    pub(crate) arrangement: Option<Arrangement>,
    /// By name, since a level need not have every symbol.
    pub(crate) symbols: Vec<(String, Paint)>,
    pub(crate) floors: Vec<(String, Paint)>,
}
