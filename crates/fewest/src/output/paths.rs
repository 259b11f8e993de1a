//! A plan as the ways that its tokens take, for machines that carry one at a time.

use crate::model::{Feature, Lock, Solution, Step};
use crate::words::{Error, Result};

impl Lock {
    /// Checks that this lock's plans have [paths](Lock::paths).
    ///
    /// # Errors
    /// Unless it has at most two symbols, which only swap or pass.
    pub fn check_paths(&self) -> Result<()> {
        use Feature::{Allowed, BlankSwap, EdgeCosts, Forbidden, Pass, Swap};
        if self.alphabet.len() <= 2
            && self.features.within(&[Swap, BlankSwap, Pass, EdgeCosts, Forbidden, Allowed])
        {
            return Ok(());
        }
        Err(Error::new("paths are for boards of two symbols, whose only rule is swap"))
    }

    /// For each token that moves, the cells that it passes, first to last. Made in order, each crosses
    /// only empty cells. The token is the later of the two symbols. In a plan of the `flow` engine, a
    /// token has just one path.
    ///
    /// # Errors
    /// As for [`Lock::check_paths`].
    pub fn paths<'a>(
        &self,
        solution: &'a Solution,
    ) -> Result<impl Iterator<Item = Vec<usize>> + use<'a>> {
        self.check_paths()?;
        let mut full: Vec<_> = self.query.start.iter().map(|&symbol| symbol == 1).collect();
        let hop = move |step: Step| {
            let mut cells = step.action.cells();
            let (a, b) = (cells.next()?, cells.next()?);
            full.swap(a, b);
            (full[a] != full[b]).then(|| if full[b] { [a, b] } else { [b, a] })
        };
        let mut hops = solution.plan().filter_map(hop).peekable();
        Ok(std::iter::from_fn(move || {
            let mut path = Vec::from(hops.next()?);
            while let Some([_, to]) = hops.next_if(|[from, _]| Some(from) == path.last()) {
                path.push(to);
            }
            Some(path)
        }))
    }
}
