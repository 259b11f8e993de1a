//! Where the cells lie, and which of them touch.

use crate::math::Lists;

#[derive(Debug, Clone)]
pub(crate) struct Layout {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) join_ends: bool,
    /// In place of the grid's neighbours; each list sorted.
    pub(crate) edges: Option<Lists<u32>>,
}

impl Layout {
    pub(crate) fn set_edges(&mut self, edges: &[[u32; 2]]) {
        let arcs = edges.iter().flat_map(|&[a, b]| [(a as usize, b), (b as usize, a)]);
        let (mut lists, mut sorted) = (Lists::new(), Vec::new());
        for heads in Lists::grouped(self.rows * self.columns, arcs).iter() {
            heads.clone_into(&mut sorted);
            sorted.sort_unstable();
            sorted.dedup();
            lists.push(sorted.iter().copied());
        }
        self.edges = Some(lists);
    }

    /// The cells that touch `cell`, each once, walls or not.
    pub(crate) fn around(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let (listed, sides) = match &self.edges {
            Some(edges) => (edges.of(cell), [None; 4]),
            None => (&[][..], self.sides(cell)),
        };
        let listed = listed.iter().map(|&other| other as usize);
        listed.chain(sides.into_iter().flatten())
    }

    pub(crate) fn touch(&self, a: usize, b: usize) -> bool {
        match &self.edges {
            Some(edges) => edges.of(a).binary_search(&(b as u32)).is_ok(),
            None => self.sides(a).contains(&Some(b)),
        }
    }

    fn sides(&self, cell: usize) -> [Option<usize>; 4] {
        let (row, column) = (cell / self.columns, cell % self.columns);
        let [up, down] = self.along(row, self.rows);
        let [left, right] = self.along(column, self.columns);
        [
            up.map(|row| row * self.columns + column),
            left.map(|column| row * self.columns + column),
            right.map(|column| row * self.columns + column),
            down.map(|row| row * self.columns + column),
        ]
    }

    fn along(&self, at: usize, length: usize) -> [Option<usize>; 2] {
        if self.joins(length) {
            [Some((at + length - 1) % length), Some((at + 1) % length)]
        } else {
            [at.checked_sub(1), Some(at + 1).filter(|&next| next < length)]
        }
    }

    /// Whether a side of this length gains an edge from `join_ends`.
    pub(crate) fn joins(&self, length: usize) -> bool {
        self.join_ends && length > 2
    }

    /// Whether the cells form one path, in the order of their numbers.
    pub(crate) fn is_line(&self) -> bool {
        let (short, long) = (self.rows.min(self.columns), self.rows.max(self.columns));
        self.edges.is_none() && short == 1 && !self.joins(long)
    }
}
