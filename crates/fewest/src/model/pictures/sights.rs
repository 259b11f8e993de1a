//! A set of states that is given by pictures.

use super::matcher::Matcher;
use crate::model::alphabet::Symbol;

#[derive(Debug)]
pub(crate) struct Sights {
    /// Each of these appears somewhere.
    pub(crate) some: Vec<Matcher>,
    /// And none of these does.
    pub(crate) none: Vec<Matcher>,
}

impl Sights {
    pub(crate) fn matches(&self, state: &[Symbol]) -> bool {
        self.some.iter().all(|it| it.appears(state))
            && !self.none.iter().any(|it| it.appears(state))
    }
}

/// They are laid on one puzzle's board, so two are the same only if they are one.
impl PartialEq for Sights {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Sights {}
