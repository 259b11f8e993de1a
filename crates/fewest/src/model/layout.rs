//! Where the cells lie, and which of them touch.

use crate::math::{Lists, Sort};

#[derive(Debug, Clone)]
pub(crate) struct Layout {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) join_ends: bool,
    pub(crate) neighbours: Neighbours,
    /// Pairs of cells side by side that are not joined, the lower first, in order. With any, the neighbours are listed.
    pub(crate) fences: Vec<[u32; 2]>,
}

#[derive(Debug, Clone, Default)]
pub(crate) enum Neighbours {
    /// Cells that share an edge.
    #[default]
    Grid,
    King,
    Knight,
    All,
    /// Sorted lists; and for each entry the cost of a swap, or 0 for the rule's, unless none has one.
    Listed(Lists<u32>, Vec<u64>),
}

const KING: &[[isize; 2]] = &[[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
const KNIGHT: &[[isize; 2]] =
    &[[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

impl Layout {
    /// `costs` are by edge, 0 or missing for the rule's. Of an edge that is listed twice, the last counts.
    pub(crate) fn set_edges(&mut self, edges: &[[u32; 2]], costs: &[u64]) {
        let arcs = edges.iter().flat_map(|&[a, b]| [(a as usize, b), (b as usize, a)]);
        let (mut lists, mut sorted) = (Lists::new(), Vec::new());
        for heads in Lists::grouped(self.rows * self.columns, arcs).iter() {
            heads.clone_into(&mut sorted);
            sorted.order();
            sorted.dedup();
            lists.push(sorted.iter().copied());
        }
        let mut by_arc = vec![0; if costs.is_empty() { 0 } else { lists.items.len() }];
        for (index, &[a, b]) in edges.iter().enumerate().filter(|_| !costs.is_empty()) {
            for (tail, head) in [(a as usize, b), (b as usize, a)] {
                let arc = lists.first[tail] + lists.of(tail).partition_point(|&other| other < head);
                by_arc[arc] = costs.get(index).copied().unwrap_or(0);
            }
        }
        self.neighbours = Neighbours::Listed(lists, by_arc);
    }

    /// The cells that touch `cell`, each once, walls or not.
    pub(crate) fn around(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let (mut listed, mut near, mut all) = (&[][..], [None; 8], 0..0);
        match &self.neighbours {
            Neighbours::Grid => near[..4].copy_from_slice(&self.sides(cell)),
            Neighbours::King => near = self.leaps(cell, KING),
            Neighbours::Knight => near = self.leaps(cell, KNIGHT),
            Neighbours::All => all = 0..self.rows * self.columns,
            Neighbours::Listed(lists, _) => listed = lists.of(cell),
        }
        let (listed, count) =
            (listed.iter().map(|&other| other as usize), if self.is_grid() { 4 } else { 8 });
        listed
            .chain(near.into_iter().take(count).flatten())
            .chain(all.filter(move |&other| other != cell))
    }

    pub(crate) fn touch(&self, a: usize, b: usize) -> bool {
        match &self.neighbours {
            Neighbours::Grid => self.sides(a).contains(&Some(b)),
            Neighbours::All => a != b,
            Neighbours::Listed(lists, _) => lists.of(a).binary_search(&(b as u32)).is_ok(),
            _ => self.around(a).any(|other| other == b),
        }
    }

    /// Whether a picture or a slide may go between two cells that lie side by side.
    pub(crate) fn are_joined(&self, a: usize, b: usize) -> bool {
        if self.fences.is_empty() {
            !self.is_listed() || self.touch(a, b)
        } else {
            !self.is_fenced(a, b)
        }
    }

    fn is_fenced(&self, a: usize, b: usize) -> bool {
        self.fences.binary_search(&[a.min(b) as u32, a.max(b) as u32]).is_ok()
    }

    pub(crate) fn set_fences(&mut self, fences: impl Iterator<Item = [u32; 2]>) {
        self.fences =
            Vec::from_iter(crate::math::set_of(fences.map(|[a, b]| [a.min(b), a.max(b)])));
        if !self.fences.is_empty() {
            let later = |a: usize| self.around(a).filter(move |&b| a < b).map(move |b| [a, b]);
            let pairs = (0..self.rows * self.columns).flat_map(later);
            let open =
                pairs.filter(|&[a, b]| !self.is_fenced(a, b)).map(|pair| pair.map(|it| it as u32));
            self.set_edges(&Vec::from_iter(open), &[]);
        }
    }

    /// What a swap of two neighbours costs, if not what the rule says.
    #[inline]
    pub(crate) fn edge_cost(&self, a: usize, b: usize) -> Option<u64> {
        let Neighbours::Listed(lists, costs) = &self.neighbours else { return None };
        let arc = || Some(lists.first[a] + lists.of(a).binary_search(&(b as u32)).ok()?);
        Some(costs[(!costs.is_empty()).then(arc)??]).filter(|&cost| cost > 0)
    }

    pub(crate) fn edge_costs(&self) -> impl Iterator<Item = u64> {
        let costs =
            if let Neighbours::Listed(_, costs) = &self.neighbours { &costs[..] } else { &[] };
        costs.iter().copied().filter(|&cost| cost > 0)
    }

    /// Twice the number of edges, at most.
    pub(crate) fn arcs(&self) -> usize {
        let cells = self.rows * self.columns;
        match &self.neighbours {
            Neighbours::Grid => 4 * cells,
            Neighbours::King | Neighbours::Knight => 8 * cells,
            Neighbours::All => cells.saturating_mul(cells - 1),
            Neighbours::Listed(lists, _) => lists.items.len(),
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

    /// The cell so many rows down and columns right, if need be `around` the border.
    pub(crate) fn beside(
        &self,
        cell: usize,
        [down, right]: [isize; 2],
        around: bool,
    ) -> Option<usize> {
        let along = |at: usize, by: isize, length: usize| match at as isize + by {
            beyond if around => Some(beyond.rem_euclid(length as isize) as usize),
            within => usize::try_from(within).ok().filter(|&within| within < length),
        };
        Some(
            along(cell / self.columns, down, self.rows)? * self.columns
                + along(cell % self.columns, right, self.columns)?,
        )
    }

    fn leaps(&self, cell: usize, leaps: &[[isize; 2]]) -> [Option<usize>; 8] {
        let mut found = [None; 8];
        for (index, &leap) in leaps.iter().enumerate() {
            let other = self.beside(cell, leap, self.join_ends);
            found[index] = other.filter(|&it| it != cell && !found.contains(&other));
        }
        found
    }

    /// Whether a side of this length gains an edge from `join_ends`.
    pub(crate) fn joins(&self, length: usize) -> bool {
        self.join_ends && length > 2
    }

    pub(crate) fn is_grid(&self) -> bool {
        matches!(self.neighbours, Neighbours::Grid)
    }

    pub(crate) fn is_listed(&self) -> bool {
        matches!(self.neighbours, Neighbours::Listed(..))
    }

    /// Whether it is a graph that a file has listed, and no board.
    pub(crate) fn has_own_edges(&self) -> bool {
        self.is_listed() && self.fences.is_empty()
    }

    /// Whether the cells form one path, in the order of their numbers.
    pub(crate) fn is_line(&self) -> bool {
        let (short, long) = (self.rows.min(self.columns), self.rows.max(self.columns));
        self.is_grid() && short == 1 && !self.joins(long)
    }
}
