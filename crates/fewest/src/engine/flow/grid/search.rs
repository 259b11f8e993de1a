//! A path for each source, depth first, for a goal with `?`. Slides would heap cargo on the nearest such
//! cell, and then fill just one more in each round.
//!
//! The search goes through reached cells by the most promising free arcs, and stays in registers while
//! it stays in a patch. The cells from which it finds no path stay closed for the round.

use super::band::Band;
use super::patch::beside;
use crate::engine::flow::augment::{Hop, Residual};
use crate::engine::flow::loads::Amount;

/// By the way down and the set of usable sides: that way, or to either hand, or else the opposite.
const PREFERRED: [[u8; 16]; 4] = {
    let (mut table, mut at) = ([[0; 16]; 4], 0);
    while at < 4 * 16 * 4 {
        let (way, sides) = (at / 64, at / 4 % 16);
        let side = way ^ [1, 3, 2, 0][at % 4];
        if sides >> side & 1 == 1 {
            table[way][sides] = side as u8;
        }
        at += 1;
    }
    table
};

/// What a step to each side adds to a bit's number, modulo 64, a byte a side.
const STEPS: u32 = u32::from_le_bytes([1, 63, 8, 56]);

enum Found {
    Sink(usize),
    Nothing,
    /// The search has come to the end of the band.
    Border,
}

impl<A: Amount> Band<'_, A> {
    /// Returns the sources that met a border. Once paths have cost about what a slide would, it stops.
    pub(super) fn deliver(&mut self, sources: &[u32], dead_ends: usize) -> Option<Vec<u32>> {
        let (mut path, mut put_off, mut patience) =
            (Vec::new(), Vec::new(), 8 * self.flow.len() + 1024);
        for source in sources.iter().map(|&source| source as usize) {
            self.change(source, A::zero());
            let (index, bit) = (source / 64, source % 64);
            while self.patches[index - self.first].reached >> bit & 1 == 1
                && self.load(source) > A::zero()
            {
                path.clear();
                let (found, work) = self.find_path(source, dead_ends, &mut path);
                match found {
                    Found::Sink(sink) => self.use_path([source, sink], &path),
                    Found::Nothing => {}
                    Found::Border => {
                        put_off.push(source as u32);
                        break;
                    }
                }
                patience = patience.checked_sub(work)?;
            }
        }
        Some(put_off)
    }

    /// Adds to a load, and keeps the mark of a sink true.
    fn change(&mut self, node: usize, amount: A) {
        self.add(node, amount);
        let at = node / 64 - self.first;
        self.patches[at].ends = self.summaries[at].sinks(self.loads.cargo);
    }

    fn use_path(&mut self, [source, sink]: [usize; 2], path: &[Hop]) {
        let most = self.load(source).min(self.loads.appetite(self.atlas.cell(sink)));
        let amount = path.iter().map(|&hop| self.capacity(hop)).fold(most, A::min);
        path.iter().for_each(|&hop| self.carry(hop, amount));
        self.change(source, -amount);
        self.change(sink, amount);
    }

    fn reopen(&mut self, path: &[Hop]) {
        for hop in path {
            self.patches[hop.from as usize / 64 - self.first].reached |= 1 << (hop.from % 64);
        }
    }

    /// It closes all on its way if it meets over so many `dead_ends`. Also returns the arcs looked at.
    fn find_path(
        &mut self,
        source: usize,
        mut dead_ends: usize,
        path: &mut Vec<Hop>,
    ) -> (Found, usize) {
        let ((mut index, mut bit), mut work) = ((source / 64, source as u32 % 64), 0);
        loop {
            let (place, here, at) = (self.atlas.places[index], index, index - self.first);
            if !self.surrounds(&place) {
                self.reopen(path);
                return (Found::Border, work);
            }
            let (patch, outside) = (self.patches[at].clone(), self.reached_beyond(&place));
            let mut open = patch.reached;
            while index == here {
                if patch.ends >> bit & 1 == 1 {
                    self.patches[at].reached = open;
                    self.reopen(path);
                    return (Found::Sink(64 * index + bit as usize), work);
                }
                work += 4;
                open &= !(1 << bit);
                // Which sides can be used is a coin toss to the branch predictor, so look at all.
                let inside = beside(open);
                let usable = |side: usize| {
                    ((patch.free[side] & (inside[side] | outside[side])) >> bit & 1) as usize
                };
                let sides = usable(0) | usable(1) << 1 | usable(2) << 2 | usable(3) << 3;
                if sides == 0 {
                    let Some(Hop { from, .. }) = path.pop().filter(|_| dead_ends > 0) else {
                        self.patches[at].reached = open;
                        return (Found::Nothing, work);
                    };
                    (index, bit, dead_ends) = (from as usize / 64, from % 64, dead_ends - 1);
                    continue;
                }
                let side = usize::from(PREFERRED[patch.way(bit)][sides] & 3);
                let (arc, from) = (side as u32, 64 * here as u32 + bit);
                if inside[side] >> bit & 1 == 1 {
                    bit = (bit + (STEPS >> (8 * side))) % 64;
                    path.push(Hop { arc, from, to: 64 * here as u32 + bit });
                    continue;
                }
                let to = place.step(from, side);
                // On a narrow torus the patch beyond is this one, and `outside` may be stale.
                if to as usize / 64 != here || open >> (to % 64) & 1 == 1 {
                    path.push(Hop { arc, from, to });
                    (index, bit) = (to as usize / 64, to % 64);
                }
                break;
            }
            self.patches[at].reached = open;
        }
    }
}
