//! A flow of tokens as moves, at constant time each. A token goes all its way at once.
//!
//! It follows the flow to a cell that has none left to send, and so none left to receive: there it
//! is in nobody's way. A token that it would run into has flow to send, and goes first.

use super::outflows::Outflows;

pub(super) struct Walks {
    flow: Outflows,
    full: Vec<bool>,
    next_token: usize,
    /// The ways of the tokens that wait, and then that of the one on the move.
    trail: Vec<u32>,
    /// Where each of those begins.
    firsts: Vec<usize>,
    /// The cells of the way that is being told, last to first.
    told: Vec<u32>,
}

impl Walks {
    pub(super) fn new(flow: Outflows, full: Vec<bool>) -> Self {
        let (trail, firsts, told) = Default::default();
        Self { flow, full, next_token: 0, trail, firsts, told }
    }

    fn set_out(&mut self, cell: usize) {
        self.full[cell] = false;
        self.firsts.push(self.trail.len());
        self.trail.push(cell as u32);
    }

    fn walk(&mut self) -> Option<()> {
        if self.trail.is_empty() {
            let moves = |&cell: &usize| self.full[cell] && self.flow.peek(cell).is_some();
            self.next_token = (self.next_token..self.full.len()).find(moves)?;
            self.set_out(self.next_token);
        }
        while let Some((head, _)) = self.flow.peek(*self.trail.last()? as usize) {
            let cell = *self.trail.last()? as usize;
            self.flow.take(cell, 1);
            self.trail.push(head as u32);
            if self.full[head] {
                self.set_out(head);
            }
        }
        self.told.clear();
        self.told.extend(self.trail.drain(self.firsts.pop()?..).rev());
        Some(())
    }
}

impl Iterator for Walks {
    /// From a cell to its neighbour.
    type Item = (usize, usize);

    fn next(&mut self) -> Option<Self::Item> {
        if self.told.len() < 2 {
            self.walk()?;
        }
        Some((self.told.pop()? as usize, *self.told.last()? as usize))
    }
}
