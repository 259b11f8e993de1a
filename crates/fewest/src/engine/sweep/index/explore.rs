//! Finds the rows that moves can reach, and the links between them.

use rustc_hash::FxHashMap;

use super::super::column_map::{ColumnMap, Pair};
use super::super::matrix::{Link, Map};
use super::columns::Classes;
use super::patterns::matches_row;
use super::split::{Slots, Split};
use crate::model::{ANY, Puzzle, Symbol};
use crate::model::{Change, Operator};
use crate::run::{Meter, Stop};
use crate::space::StateTable;

/// Moves of one cost that make one link: a single move, or all that leave rows as they are.
struct Group<'a> {
    operators: Vec<&'a Operator>,
    keeps_rows: bool,
    cost: usize,
    filled_from_slots: Vec<usize>,
    /// Neighbouring rows mostly have the same signature, which then need not be hashed.
    last: (Vec<i64>, usize),
}

/// The columns of a row that a move takes to one other row.
struct Branch {
    /// For the group's `filled_from_slots`.
    symbols: Vec<Symbol>,
    class: usize,
    map: u32,
    keeps_columns: bool,
}

pub(super) struct Explorer<'a> {
    split: &'a Split,
    pub(super) rows: StateTable,
    pub(super) class_of: Vec<u32>,
    pub(super) classes: Classes,
    pub(super) maps: Vec<Map>,
    /// The links out of row r are `links[first_link[r]..first_link[r + 1]]`.
    pub(super) links: Vec<Link>,
    pub(super) first_link: Vec<usize>,
    signatures: FxHashMap<Vec<i64>, usize>,
    families: Vec<Vec<Branch>>,
    /// Cell updates left, if the space may well be too large.
    allowance: u64,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(puzzle: &Puzzle, split: &'a Split, allowance: u64) -> Self {
        Self {
            split,
            rows: StateTable::new(puzzle.cells(), puzzle.alphabet.len()),
            class_of: Vec::new(),
            classes: Classes::default(),
            maps: Vec::new(),
            links: Vec::new(),
            first_link: vec![0],
            signatures: FxHashMap::default(),
            families: Vec::new(),
            allowance,
        }
    }

    #[inline]
    fn spend(&mut self, work: usize, meter: &mut Meter<'_>) -> Result<(), Stop> {
        self.allowance = self.allowance.checked_sub(work as u64).ok_or(Stop::Memory)?;
        meter.work(work)
    }

    #[inline]
    fn add_row(
        &mut self,
        (row, code): (&[Symbol], u64),
        class: usize,
        meter: &mut Meter<'_>,
    ) -> Result<u32, Stop> {
        self.spend(32, meter)?;
        let (number, is_new) = self.rows.intern_coded(row, code);
        if is_new {
            self.spend(row.len(), meter)?;
            meter.take(2 * self.rows.bytes_a_key() + 96)?;
            self.class_of.push(class as u32);
        }
        u32::try_from(number).ok().filter(|&number| number < u32::MAX).ok_or(Stop::Memory)
    }

    /// Adds the row of each state that matches a pattern.
    pub(super) fn add_root(
        &mut self,
        puzzle: &Puzzle,
        root: &[Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let mut row: Vec<_> =
            root.iter().map(|&symbol| if symbol == ANY { 0 } else { symbol }).collect();
        let (mut slots, mut column) = (Slots::default(), Vec::new());
        self.split.divide(&mut row, &mut column);
        self.split.find_slots(&row, &mut slots);
        let class = self.classes.of(&self.split.pieces, &slots.cells, &column, meter)?;
        let free: Vec<_> =
            puzzle.open_cells().filter(|&cell| root[cell] == ANY && !slots.has(cell)).collect();
        loop {
            self.add_row((&row, self.rows.code(&row)), class, meter)?;
            let Some(turning) = free.iter().position(|&cell| row[cell] + 1 < puzzle.size(cell))
            else {
                return Ok(());
            };
            free[..turning].iter().for_each(|&cell| row[cell] = 0);
            row[free[turning]] += 1;
        }
    }

    pub(super) fn explore(
        &mut self,
        operators: &[Operator],
        costs: &[u64],
        forbidden: &[Vec<Symbol>],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let mut groups = groups(self.split, operators, costs);
        let (mut row, mut next, mut signature) = (Vec::new(), Vec::new(), Vec::new());
        let mut slots = Slots::default();
        while let Some(&class) = self.class_of.get(self.first_link.len() - 1) {
            let number = self.first_link.len() - 1;
            self.rows.key(number).clone_into(&mut row);
            next.clone_from(&row);
            let code = self.rows.code(&row);
            self.split.find_slots(&row, &mut slots);
            self.spend(row.len() * (1 + forbidden.len()) + 8 * groups.len(), meter)?;
            // Dead ends may wall in a small part of a vast space.
            let is_dead = slots.cells.is_empty()
                && forbidden.iter().any(|dead| matches_row(dead, &row, &slots));
            for (index, group) in (0..).zip(&mut groups).filter(|_| !is_dead) {
                signature.clear();
                signature.extend([
                    class.into(),
                    if self.split.slots_move() { group.cost as i64 } else { index },
                ]);
                let operator = group.operators[0];
                if group.keeps_rows
                    || self.split.advance(operator, (&row, &mut slots), &mut next, &mut signature)
                {
                    if !signature.iter().eq(&group.last.0) {
                        group.last.1 = match self.signatures.get(&signature) {
                            Some(&family) => family,
                            None => {
                                self.add_family(
                                    group,
                                    class as usize,
                                    (&row, &slots),
                                    &next,
                                    meter,
                                )?;
                                self.signatures.insert(signature.clone(), self.families.len() - 1);
                                self.families.len() - 1
                            }
                        };
                        group.last.0.clone_from(&signature);
                    }
                    self.add_links(group, (&row, code), &mut next, meter)?;
                }
                operator.restore(&row, &mut next);
            }
            self.first_link.push(self.links.len());
        }
        Ok(())
    }

    #[inline]
    fn add_links(
        &mut self,
        group: &Group<'_>,
        (row, code): (&[Symbol], u64),
        next: &mut [Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        for index in 0..self.families[group.last.1].len() {
            let Branch { ref symbols, class, map, keeps_columns } =
                self.families[group.last.1][index];
            group
                .filled_from_slots
                .iter()
                .zip(symbols)
                .for_each(|(&cell, &symbol)| next[cell] = symbol);
            let (mut next_code, mut is_changed) = (code, false);
            for &Change { to, .. } in &group.operators[0].changes {
                next_code = next_code
                    .wrapping_add(self.rows.term(to, next[to]))
                    .wrapping_sub(self.rows.term(to, row[to]));
                is_changed |= next[to] != row[to];
            }
            if is_changed || !keeps_columns {
                meter.take(Link::BYTES)?;
                let row = self.add_row((next, next_code), class, meter)?;
                self.links.push(Link { row, map });
            }
        }
        Ok(())
    }

    /// Makes a group's moves on every column of one row, which stands for all of its signature.
    fn add_family(
        &mut self,
        group: &Group<'_>,
        class: usize,
        (row, slots): (&[Symbol], &Slots),
        next_row: &[Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (mut next_slots, width) = (Slots::default(), self.classes.columns[class].len());
        self.split.find_slots(next_row, &mut next_slots);
        let mut fillings =
            StateTable::new(group.filled_from_slots.len(), self.split.pieces.symbols);
        let mut branches: Vec<(usize, Vec<Pair>)> = Vec::new();
        let (mut state, mut next) = (row.to_vec(), row.to_vec());
        let (mut column, mut filling) =
            (vec![0; slots.cells.len()], vec![0; group.filled_from_slots.len()]);
        let is_idle = group
            .operators
            .iter()
            .flat_map(|operator| &operator.changes)
            .all(|c| !slots.has(c.from))
            && group.operators[0].guards().iter().all(|guard| !slots.has(guard.cell))
            && slots.cells == next_slots.cells
            && !group.keeps_rows;
        for from in 0..if is_idle { 0 } else { width } {
            self.spend((32 + slots.cells.len()) * group.operators.len(), meter)?;
            Split::join(row, slots, self.classes.columns[class].key(from), &mut state);
            slots.cells.iter().for_each(|&cell| next[cell] = state[cell]);
            for operator in &group.operators {
                if operator.apply(&state, &mut next) {
                    for (part, &cell) in column.iter_mut().zip(&next_slots.cells) {
                        *part = Split::beside(next_row[cell], next[cell]);
                    }
                    filling
                        .iter_mut()
                        .zip(&group.filled_from_slots)
                        .for_each(|(f, &cell)| *f = next[cell]);
                    let (branch, is_new) = if filling.is_empty() && !branches.is_empty() {
                        (0, false)
                    } else {
                        fillings.intern(&filling)
                    };
                    if is_new {
                        let class = self.classes.of(
                            &self.split.pieces,
                            &next_slots.cells,
                            &column,
                            meter,
                        )?;
                        branches.push((class, Vec::new()));
                    }
                    let (class, pairs) = &mut branches[branch];
                    let to = self.classes.columns[*class]
                        .find(&column)
                        .expect("a class has every arrangement");
                    if to != from || !group.keeps_rows {
                        pairs.push(Pair { from: from as u16, to: to as u16 });
                    }
                }
                operator.restore(&state, &mut next);
            }
        }
        let mut family = Vec::new();
        let mut add = |symbols: &[Symbol], class, columns: ColumnMap, keeps_columns| {
            family.push(Branch {
                symbols: symbols.to_vec(),
                class,
                map: self.maps.len() as u32,
                keeps_columns,
            });
            let bytes = columns.bytes() + 256;
            self.maps.push(Map { columns, cost: group.cost });
            meter.take(bytes)
        };
        if is_idle {
            add(&[], class, ColumnMap::Same, true)?;
        }
        for (branch, (next_class, pairs)) in
            branches.iter().enumerate().filter(|(_, b)| !b.1.is_empty())
        {
            let keeps_columns =
                *next_class == class && pairs.iter().all(|pair| pair.from == pair.to);
            let is_whole = keeps_columns && pairs.len() == width;
            let columns = if is_whole { ColumnMap::Same } else { ColumnMap::new(pairs) };
            add(fillings.key(branch), *next_class, columns, keeps_columns)?;
        }
        self.families.push(family);
        Ok(())
    }
}

fn groups<'a>(split: &Split, operators: &'a [Operator], costs: &[u64]) -> Vec<Group<'a>> {
    let (mut groups, mut keeping) = (Vec::<Group<'_>>::new(), vec![None; costs.len()]);
    for operator in operators.iter().filter(|operator| !operator.changes.is_empty()) {
        let (keeps_rows, cost) =
            (split.keeps_rows(operator), costs.partition_point(|&cost| cost < operator.cost));
        let index =
            if keeps_rows { *keeping[cost].get_or_insert(groups.len()) } else { groups.len() };
        if index == groups.len() {
            let filled_from_slots = split.filled_from_slots(operator);
            groups.push(Group {
                operators: Vec::new(),
                keeps_rows,
                cost,
                filled_from_slots,
                last: (Vec::new(), 0),
            });
        }
        groups[index].operators.push(operator);
    }
    groups
}
