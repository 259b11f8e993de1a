//! Puzzles and queries from numbers, with no text. Cells count from 0.

use std::sync::Arc;

use super::build::unequal_sizes;
use crate::limits;
use crate::math::Sort;
use crate::model::{
    ANY, Alphabet, Link, Lock, Neighbours, OwnMove, Pattern, Puzzle, Query, Rule, Rules, Symbol,
    WALL,
};
use crate::words::{Error, Message, Result, counted, is_unprintable, quoted};

/// A [`Puzzle`] in the making. Each method is the lock file's key of that name.
#[derive(Debug, Clone)]
#[must_use]
pub struct PuzzleBuilder {
    puzzle: Puzzle,
    edges: Option<Vec<[usize; 2]>>,
    edge_costs: Vec<u64>,
    walls: Vec<usize>,
    own: Vec<CustomMove>,
}

/// A move of your own: it carries symbols, and then turns cells.
#[derive(Debug, Clone)]
#[must_use]
pub struct CustomMove(OwnMove);

impl CustomMove {
    /// A move that does nothing yet, at a cost of 1.
    pub fn new(name: impl Into<String>) -> Self {
        Self(OwnMove {
            name: name.into(),
            takes: Vec::new(),
            turns: Vec::new(),
            cost: 1,
            one_way: false,
            ..OwnMove::default()
        })
    }

    /// Carries each of these cells' symbols to the next, and the last to the first.
    pub fn cycle(mut self, cells: &[usize]) -> Self {
        self.0.takes.extend(cells.iter().copied().cycle().skip(1).zip(cells.iter().copied()));
        self
    }

    /// Turns a cell.
    pub fn turn(mut self, cell: usize, by: i32) -> Self {
        self.0.turns.extend((by != 0).then_some((cell, by.into())));
        self
    }

    /// Sets its cost.
    pub fn cost(self, cost: u64) -> Self {
        Self(OwnMove { cost, ..self.0 })
    }

    /// It cannot be made backward.
    pub fn one_way(self) -> Self {
        Self(OwnMove { one_way: true, ..self.0 })
    }
}

impl Puzzle {
    /// Begins a puzzle whose cells show the symbols from 0 up to, but not including, `symbols`.
    ///
    /// ```
    /// # use fewest::{Puzzle, Query, Solver};
    /// let dial = Puzzle::grid(1, 4, 9).turn(1).swap(1).build()?;
    /// let report = Solver::new().report(&dial.ask(Query::new([0, 1, 2, 3], [1, 0, 3, 3]))?)?;
    /// assert_eq!(report.best.unwrap().cost(), 2);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn grid(rows: usize, columns: usize, symbols: u32) -> PuzzleBuilder {
        let puzzle =
            Self::new(rows, columns, Alphabet::Range { from: 0, len: symbols }, Rules::default());
        PuzzleBuilder {
            puzzle,
            edges: None,
            edge_costs: Vec::new(),
            walls: Vec::new(),
            own: Vec::new(),
        }
    }

    /// Pairs it with a query. What a state holds at a wall is ignored, and the start is left to settle.
    ///
    /// # Errors
    /// If a state has the wrong number of cells, or a symbol that its cell cannot show.
    pub fn ask(self: &Arc<Self>, mut query: Query) -> Result<Lock> {
        self.check_state("the start", &mut query.start, false)?;
        self.check_patterns("a goal", &mut query.goals)?;
        if let Some(cell) =
            self.rules.cost(Rule::STACK).and_then(|_| self.buried_blank(&query.start))
        {
            return Err(Error::new(format!("the start has a blank under a piece, in cell {cell}")));
        }
        if !self.rules.settle.is_empty() && crate::verify::settle(self, &mut query.start).is_err() {
            self.check_rules()?;
        }
        let lock = Lock { puzzle: Arc::clone(self), query };
        lock.against_rounds().map_or(Ok(lock), |cause| Err(Error::new(cause)))
    }

    fn check_patterns(&self, what: &str, patterns: &mut [Pattern]) -> Result<()> {
        patterns.iter_mut().try_for_each(|pattern| match pattern {
            Pattern::Cells(cells) => self.check_state(what, cells, true),
            Pattern::Same => Ok(()),
            sight => ensure(self.sights.contains(sight), || {
                format!("{what} is drawn for another puzzle")
            }),
        })
    }

    fn check_state(&self, what: &str, state: &mut [Symbol], is_pattern: bool) -> Result<()> {
        let (given, cells) = (state.len(), self.cells());
        ensure(given == cells, || {
            format!("{what} has {}, but the puzzle has {cells}", counted(given, "cell"))
        })?;
        state.iter_mut().enumerate().try_for_each(|(cell, symbol)| {
            *symbol = if self.is_wall(cell) { WALL } else { *symbol };
            let fits =
                self.is_wall(cell) || *symbol < self.size(cell) || (is_pattern && *symbol == ANY);
            ensure(fits, || {
                format!(
                    "{what} has {symbol} in cell {cell}, which shows only 0 to {}",
                    self.size(cell) - 1
                )
            })
        })
    }
}

impl PuzzleBuilder {
    fn with(mut self, change: impl FnOnce(&mut Puzzle)) -> Self {
        change(&mut self.puzzle);
        self
    }

    /// A cell may turn by one, at this cost.
    pub fn turn(self, cost: u64) -> Self {
        self.with(|puzzle| puzzle.rules.turn = Some(cost))
    }

    /// Two neighbours may swap.
    pub fn swap(self, cost: u64) -> Self {
        self.with(|puzzle| puzzle.rules.swap = Some(cost))
    }

    /// A cell and its neighbours may turn by one.
    pub fn press(self, cost: u64) -> Self {
        self.with(|puzzle| puzzle.rules.press = Some(cost))
    }

    /// A cell holds as much as its symbol says, and may pass one unit to a neighbour that has room.
    pub fn pass(self, cost: u64) -> Self {
        self.with(|puzzle| puzzle.rules.add(Rule::PASS, cost))
    }

    /// Turning `driver` turns `driven` too.
    pub fn link(self, driver: usize, driven: usize, same_way: bool) -> Self {
        self.with(|puzzle| {
            puzzle.rules.links.push(Link { driver, driven, by: if same_way { 1 } else { -1 } })
        })
    }

    /// Adds a move of your own.
    pub fn custom(mut self, own: CustomMove) -> Self {
        self.own.push(own);
        self
    }

    /// `false` gives every cell end stops.
    pub fn wrap(self, wrap: bool) -> Self {
        self.with(|puzzle| puzzle.wrap = wrap)
    }

    /// No move can be made backward.
    pub fn one_way(self) -> Self {
        self.with(|puzzle| puzzle.rules.one_way = true)
    }

    /// A row is a ring, and a board a torus.
    pub fn join_ends(self) -> Self {
        self.with(|puzzle| puzzle.layout.join_ends = true)
    }

    /// How many of the symbols each cell uses.
    pub fn sizes(self, sizes: impl Into<Vec<u32>>) -> Self {
        self.with(|puzzle| puzzle.sizes = Some(sizes.into()))
    }

    /// A pattern that no state of a plan may match.
    pub fn forbid(self, pattern: impl Into<Vec<Symbol>>) -> Self {
        self.with(|puzzle| puzzle.forbidden.push(Pattern::Cells(pattern.into())))
    }

    /// Neighbours in place of the grid's.
    pub fn edges(self, edges: impl Into<Vec<[usize; 2]>>) -> Self {
        Self { edges: Some(edges.into()), ..self }
    }

    /// What a swap or a pass costs along each of those edges, in their order.
    pub fn edge_costs(self, costs: impl Into<Vec<u64>>) -> Self {
        Self { edge_costs: costs.into(), ..self }
    }

    /// Any two cells are neighbours.
    pub fn all_neighbours(self) -> Self {
        self.with(|puzzle| puzzle.layout.neighbours = Neighbours::All)
    }

    /// Cells with no neighbours and no moves.
    pub fn walls(self, walls: impl Into<Vec<usize>>) -> Self {
        Self { walls: walls.into(), ..self }
    }

    /// Checks the parts against each other, and against the limits of lock files.
    pub fn build(self) -> Result<Arc<Puzzle>> {
        let Self { mut puzzle, edges, edge_costs, walls, own } = self;
        let (cells, symbols) =
            (puzzle.layout.rows.saturating_mul(puzzle.layout.columns), puzzle.alphabet.len());
        ensure((1..=limits::CELLS).contains(&cells), || {
            format!("a puzzle has from 1 to {} cells", limits::CELLS)
        })?;
        ensure((1..=limits::SYMBOLS).contains(&symbols), || {
            format!("a puzzle has from 1 to {} symbols", limits::SYMBOLS)
        })?;
        let fits = |sizes: &Vec<u32>| {
            sizes.len() == cells && sizes.iter().all(|size| (1..=symbols).contains(size))
        };
        ensure(puzzle.sizes.as_ref().is_none_or(fits), || {
            format!("each cell needs a size from 1 to {symbols}")
        })?;
        let mut named = walls.iter().chain(edges.iter().flatten().flatten());
        named.try_for_each(|&cell| {
            ensure(cell < cells, || Message::NoCell { name: cell.to_string(), cells })
        })?;
        puzzle.walls = vec![false; if walls.is_empty() { 0 } else { cells }];
        walls.into_iter().for_each(|cell| puzzle.walls[cell] = true);
        ensure(puzzle.open_cells().next().is_some(), || "every cell is a wall")?;
        let are_priced = edges.as_ref().is_some_and(|edges| edges.len() == edge_costs.len())
            && !edge_costs.contains(&0);
        ensure(edge_costs.is_empty() || are_priced, || "each edge needs a cost of 1 or more")?;
        if let Some(edges) = edges {
            ensure(edges.iter().all(|[a, b]| a != b), || "an edge joins two different cells")?;
            puzzle.layout.set_edges(
                &edges.iter().map(|ends| ends.map(|cell| cell as u32)).collect::<Vec<_>>(),
                &edge_costs,
            );
        }
        let one_way = puzzle.rules.one_way;
        puzzle.rules.own = own
            .into_iter()
            .map(|own| OwnMove { one_way: own.0.one_way || one_way, ..own.0 })
            .collect();
        puzzle.rules.links.order_stably_by_key(|link| link.driver);
        check_moves(&puzzle)?;
        puzzle.rules.own.iter_mut().for_each(|own| own.takes.retain(|(to, from)| to != from));
        let mut forbidden = std::mem::take(&mut puzzle.forbidden);
        puzzle.check_patterns("a forbidden pattern", &mut forbidden)?;
        match unequal_sizes(&puzzle) {
            Some([from, to]) => Err(Error::new(Message::UnequalSizes { from, to })),
            None => Ok(Puzzle { forbidden, ..puzzle }.finished()),
        }
    }
}

fn check_moves(puzzle: &Puzzle) -> Result<()> {
    let rules = &puzzle.rules;
    ensure(rules.costs().next().is_some(), || Message::NoMoves)?;
    let is_priced = rules
        .costs()
        .chain(puzzle.layout.edge_costs())
        .all(|cost| (1..=limits::MOVE_COST as u64).contains(&cost));
    ensure(is_priced, || format!("a move costs from 1 to {}", limits::MOVE_COST))?;
    ensure(rules.links.is_empty() || rules.turn.is_some(), || "links need the rule \"turn\"")?;
    let check = |what: &str, mut cells: Vec<usize>| {
        cells.order();
        let are_open = cells.iter().all(|&cell| cell < puzzle.cells() && !puzzle.is_wall(cell));
        let are_distinct = cells.windows(2).all(|pair| pair[0] != pair[1]);
        ensure(are_open && are_distinct, || {
            format!("{what} names a cell twice, a wall, or a cell that is not there")
        })
    };
    for links in rules.links.chunk_by(|a, b| a.driver == b.driver) {
        check("a link", links.iter().map(|link| link.driven).chain([links[0].driver]).collect())?;
    }
    let mut names = std::collections::BTreeSet::from(["", "turn", "swap", "press"]);
    names.extend(rules.cost(Rule::PASS).map(|_| "pass"));
    rules.own.iter().try_for_each(|own| {
        let (name, what) = (own.name.trim(), format!("the move {}", quoted(&own.name)));
        let is_plain =
            name.len() <= limits::SYMBOL_BYTES && !name.contains(|c| c == '|' || is_unprintable(c));
        ensure(is_plain && names.insert(name), || format!("{what} needs another name"))?;
        check(&what, own.takes.iter().map(|take| take.0).collect())?;
        check(&what, own.turns.iter().map(|turn| turn.0).collect())
    })
}

fn ensure<M: Into<Message>>(holds: bool, cause: impl FnOnce() -> M) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(cause())) }
}
