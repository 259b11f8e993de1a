//! What lies under the symbols and never changes, and the marks that a start draws it with.

use crate::model::alphabet::Symbol;

/// A floor is numbered as the symbol of its name is, and otherwise after the last symbol.
#[derive(Debug)]
pub(crate) struct Floors {
    pub(crate) of_cell: Vec<Symbol>,
    /// Each floor, the plain one first.
    pub(crate) named: Vec<(Symbol, String)>,
    /// Each mark, with its symbol and its floor.
    pub(crate) legend: Vec<(String, [Symbol; 2])>,
}

impl Floors {
    pub(crate) const PLAIN: &str = "_";

    pub(crate) fn find(&self, name: &str) -> Option<Symbol> {
        self.named.iter().find(|floor| floor.1 == name).map(|floor| floor.0)
    }

    pub(crate) fn name(&self, floor: Symbol) -> Option<&str> {
        self.named.iter().find(|it| it.0 == floor).map(|it| &*it.1)
    }
}
