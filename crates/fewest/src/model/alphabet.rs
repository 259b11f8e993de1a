//! The symbols that cells show, in turning order.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// What a cell shows: a place in the alphabet, from 0.
pub type Symbol = u32;

/// `#`, in states and patterns.
pub(crate) const WALL: Symbol = u32::MAX;
/// In a goal or a forbidden pattern, it matches any symbol, as `?` does.
pub const ANY: Symbol = u32::MAX - 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Named(Arc<IndexSet<Box<str>, FxBuildHasher>>),
    /// Consecutive integers, never expanded.
    Range {
        from: i64,
        len: u32,
    },
}

impl Alphabet {
    pub(crate) fn named(names: impl IntoIterator<Item: Into<Box<str>>>) -> Self {
        Self::Named(Arc::new(names.into_iter().map(Into::into).collect()))
    }

    pub(crate) fn len(&self) -> u32 {
        match self {
            Self::Named(names) => names.len() as u32,
            Self::Range { len, .. } => *len,
        }
    }

    pub(crate) fn name(&self, symbol: Symbol) -> Cow<'_, str> {
        match (self, symbol) {
            (_, WALL) => "#".into(),
            (_, ANY) => "?".into(),
            (Self::Named(names), _) => Cow::Borrowed(&names[symbol as usize]),
            (Self::Range { from, .. }, _) => (from + i64::from(symbol)).to_string().into(),
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<Symbol> {
        match self {
            Self::Named(names) => names.get_index_of(name).map(|index| index as Symbol),
            Self::Range { from, len } => {
                let offset = name.parse::<i64>().ok()?.checked_sub(*from)?;
                Symbol::try_from(offset).ok().filter(|symbol| symbol < len)
            }
        }
    }

    /// Whether symbols may stand side by side in a state.
    pub(crate) fn is_single_characters(&self) -> bool {
        match self {
            Self::Named(names) => names.iter().all(|name| name.chars().nth(1).is_none()),
            Self::Range { from, len } => *from >= 0 && from + (i64::from(*len) - 1) <= 9,
        }
    }
}
