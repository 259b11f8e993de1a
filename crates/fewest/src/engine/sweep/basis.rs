//! Better coordinates for a lock whose moves only turn cells of one prime size, such as Lights Out.
//!
//! Its states are vectors, and the reachable ones are the root plus a combination of moves. Take as
//! many independent moves as there are, and name a state by how often each of them is made. Every
//! state so named is reachable, and each of those moves turns one coordinate alone.

use std::sync::Arc;

use crate::math::modular::{Residues, Vector, negated, quotient, times};
use crate::model::{ANY, Direction, Feature, OwnMove, Pattern, Puzzle, Rules, Symbol};
use crate::run::{Meter, Stop};
use crate::space;
use crate::space::echelon::Rows;

/// More coordinates than this could not be swept anyway.
const MOST_RANK: usize = 48;
const MOST_ENTRIES: usize = 1 << 20;

pub(super) struct Basis {
    /// The same graph of states, to be swept forward from all zeros.
    pub(super) puzzle: Arc<Puzzle>,
    root: Vec<Symbol>,
    /// For each coordinate: the cells that it turns, and how far.
    moves: Vec<Vec<(usize, u32)>>,
}

impl Basis {
    pub(super) fn of(
        puzzle: &Puzzle,
        roots: &[Pattern],
        direction: Direction,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        use Feature::*;
        let (prime, entries) = (puzzle.alphabet.len(), puzzle.actions().count() * puzzle.cells());
        let is_linear = puzzle.features.within(&[Turn, Press, Links, OwnTurns, OwnIdles, OneWay])
            && puzzle.sizes.is_none()
            && prime > 1
            && (2..=prime.isqrt()).all(|by| prime % by != 0);
        let root = match roots {
            [Pattern::Cells(root)]
                if is_linear && entries <= MOST_ENTRIES && !root.contains(&ANY) =>
            {
                root
            }
            _ => return Ok(None),
        };
        // A row a cell, and a column a move. Fully reduced, a column is that move's coordinates.
        let operators = space::operators(puzzle, direction, meter)?;
        let width = operators.len();
        let mut matrix =
            Rows { rows: vec![Residues::zeros(width); puzzle.cells()], width, modulus: prime };
        for (column, operator) in operators.iter().enumerate() {
            operator
                .changes
                .iter()
                .for_each(|turn| matrix.rows[turn.to].set(column, turn.by as u32));
        }
        let (mut reduced, mut moves) = (Vec::<Residues>::new(), Vec::new());
        for (column, operator) in operators.iter().enumerate() {
            let Some(pivot) = matrix.eliminate(column, meter)? else { continue };
            if moves.len() == MOST_RANK {
                return Ok(None);
            }
            let mut unit = Residues::zeros(width);
            unit.add(quotient(1, pivot.get(column), prime).unwrap_or(0), &pivot, prime);
            reduced
                .iter_mut()
                .for_each(|row| row.add(negated(row.get(column), prime), &unit, prime));
            reduced.push(unit);
            moves.push(operator.changes.iter().map(|turn| (turn.to, turn.by as u32)).collect());
        }
        let own = operators.iter().enumerate().map(|(column, operator)| {
            let turns = reduced.iter().map(|row| i64::from(row.get(column))).enumerate();
            let turns = turns.filter(|turn| turn.1 != 0).collect();
            OwnMove {
                name: String::new(),
                takes: Vec::new(),
                turns,
                cost: operator.cost,
                one_way: true,
                ..OwnMove::default()
            }
        });
        let rules = Rules { own: own.collect(), ..Rules::default() };
        let puzzle = Puzzle::new(1, moves.len().max(1), puzzle.alphabet.clone(), rules).finished();
        Ok(Some(Self { puzzle, root: root.clone(), moves }))
    }

    /// The state of the user's lock that has these coordinates.
    pub(super) fn state(&self, coordinates: &[Symbol]) -> Vec<Symbol> {
        let (mut state, prime) = (self.root.clone(), self.puzzle.alphabet.len());
        for (turns, &count) in self.moves.iter().zip(coordinates) {
            turns.iter().for_each(|&(cell, by)| {
                state[cell] = (state[cell] + times(by, count, prime)) % prime
            });
        }
        state
    }
}
