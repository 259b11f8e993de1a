//! Pictures that apply by themselves: a move's `then`, and the lock's `settle`.

use super::alphabet::Symbol;
use super::heading::Heading;
use super::pictures::{Matcher, Picture, Unrest};
use super::puzzle::Puzzle;
use super::stop::Stop;

impl Puzzle {
    /// How many rounds a picture may take, and how many passes `settle`: enough to cross the board often.
    pub(crate) fn most_rounds(&self) -> usize {
        const LEAST: usize = 1000;
        LEAST + 2 * self.cells()
    }

    /// Keeps the first such fault, for [`Puzzle::check_rules`].
    pub(crate) fn note_unrest(&self, picture: &Picture, state: &[Symbol], clash: Option<usize>) {
        self.unrest.get_or_init(|| Unrest { picture: picture.clone(), state: state.into(), clash });
    }
}

pub(crate) struct Automatic(Vec<Matcher>);

impl Automatic {
    /// For pictures that turn with a move of this heading.
    pub(crate) fn new(puzzle: &Puzzle, pictures: &[Picture], heading: Heading) -> Self {
        let matcher = |picture: &Picture| {
            let headings = if picture.rotates { &Heading::ALL[..] } else { &[heading] };
            puzzle.matcher(picture, headings, 0..puzzle.cells())
        };
        Self(pictures.iter().map(matcher).collect())
    }

    /// Goes through them once. `outer` has what the move's names stand for. Returns the last that changed
    /// anything, and adds to the `work`.
    pub(crate) fn pass(
        &self,
        puzzle: &Puzzle,
        (state, outer): (&mut [Symbol], &[Symbol]),
        work: &mut usize,
    ) -> Result<Option<&Picture>, Stop> {
        let (mut writes, mut last) = (Vec::new(), None);
        for matcher @ Matcher { picture, .. } in &self.0 {
            for round in 0..if picture.once { 1 } else { usize::MAX } {
                *work += matcher.work();
                for (at, meant) in matcher.matches(state, outer) {
                    let written = matcher.layings[at].writes(&meant);
                    if written.clone().all(|(cell, symbol)| symbol < puzzle.size(cell)) {
                        writes.extend(written.filter(|&(cell, symbol)| state[cell] != symbol));
                    }
                }
                if writes.is_empty() {
                    break;
                }
                let mut clash = None;
                let shown = Vec::from_iter(writes.iter().map(|&(cell, _)| state[cell]));
                for (&(cell, symbol), &before) in writes.iter().zip(&shown) {
                    clash =
                        clash.or((state[cell] != before && state[cell] != symbol).then_some(cell));
                    state[cell] = symbol;
                }
                if clash.is_some() || round >= puzzle.most_rounds() {
                    writes.iter().zip(shown).for_each(|(&(cell, _), before)| state[cell] = before);
                    puzzle.note_unrest(picture, state, clash);
                    return Err(Stop::BadRules);
                }
                writes.clear();
                last = Some(picture);
            }
        }
        Ok(last)
    }

    /// Goes through them until a whole pass leaves the state as it was.
    pub(crate) fn settle(
        &self,
        puzzle: &Puzzle,
        state: &mut [Symbol],
        work: &mut usize,
    ) -> Result<(), Stop> {
        for pass in 0..if self.0.is_empty() { 0 } else { usize::MAX } {
            let before = state.to_vec();
            match self.pass(puzzle, (state, &[]), work)?.filter(|_| *state != before) {
                Some(picture) if pass >= puzzle.most_rounds() => {
                    puzzle.note_unrest(picture, state, None);
                    return Err(Stop::BadRules);
                }
                Some(_) => {}
                None => break,
            }
        }
        Ok(())
    }
}
