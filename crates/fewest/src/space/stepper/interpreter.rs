//! Makes any move on the cells themselves, with the pictures that then apply by themselves.

use super::Stepper;
use crate::model::{
    Automatic, Direction, Heading, Matcher, Move, Operator, Puzzle, Rule, Step, Symbol,
};
use crate::run::{Meter, Stop};
use crate::space::operators::operators;
use crate::space::packed::Packing;
use crate::space::successors::{Edge, Edges, NONE};

/// For a state that a move leads to, beside its cells.
const EDGE_WORK: usize = 60;

/// An own move that is drawn.
struct Drawn {
    matcher: Option<Matcher>,
    /// By heading.
    then: Vec<Automatic>,
    /// The number of its first move. The others follow, by laying or else by heading.
    first: u32,
}

pub(crate) struct Interpreter<'a> {
    puzzle: &'a Puzzle,
    packing: Packing,
    /// These are the first moves.
    operators: Vec<Operator>,
    /// Then come these, if the pieces' shapes are not known.
    slides: Vec<(Symbol, Heading)>,
    drawn: Vec<Drawn>,
    settle: Automatic,
    steps: Vec<(Step, u64)>,
    /// Whether a move that is made again and again is one edge.
    has_runs: bool,
}

impl<'a> Interpreter<'a> {
    /// With the moves whose costs are `wanted`.
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        has_runs: bool,
        wanted: fn(u64) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut operators = operators(puzzle, Direction::Forward, meter)?;
        operators.retain(|it| wanted(it.cost) && it.step.action.placed().is_none());
        let (mut steps, mut drawn) =
            (Vec::from_iter(operators.iter().map(|it| (it.step, it.cost))), Vec::new());
        let has_shapes = puzzle.places.is_some() || puzzle.compiled.is_some();
        let mut slides = Vec::new();
        if let Some(cost) = puzzle.rules.cost(Rule::SLIDE).filter(|&it| wanted(it) && !has_shapes) {
            meter.take(4 * size_of::<(Step, u64, u64)>() * puzzle.alphabet.len() as usize)?;
            let pieces = (0..puzzle.alphabet.len()).filter(|&it| Some(it) != puzzle.rules.blank);
            slides.extend(pieces.flat_map(|piece| Heading::ALL.map(|heading| (piece, heading))));
            let once =
                |&(piece, to): &(_, _)| (Step { action: Move::Slide(piece, to), times: 1 }, cost);
            steps.extend(slides.iter().map(once));
        }
        let mut lay = |picture, ways: usize| {
            let layings = puzzle.most_layings(picture).saturating_mul(ways as u64) / 4;
            let bytes = usize::try_from(layings)
                .unwrap_or(usize::MAX)
                .saturating_mul(Matcher::BYTES_A_LAYING);
            meter.take(bytes).and_then(|()| meter.work(bytes / 4))
        };
        puzzle.rules.settle.iter().try_for_each(|it| lay(it, if it.rotates { 4 } else { 1 }))?;
        for (index, own) in
            puzzle.rules.own.iter().enumerate().filter(|it| it.1.is_drawn() && wanted(it.1.cost))
        {
            let (headings, first) = (own.headings(), steps.len() as u32);
            own.picture.iter().try_for_each(|it| lay(it, headings.len()))?;
            own.then
                .iter()
                .try_for_each(|it| lay(it, headings.len() * if it.rotates { 4 } else { 1 }))?;
            let matcher =
                own.picture.as_ref().map(|it| puzzle.matcher(it, headings, 0..puzzle.cells()));
            let once = |action| (Step { action, times: 1 }, own.cost);
            match &matcher {
                Some(matcher) => {
                    steps.extend(matcher.layings.iter().map(|it| once(it.action(index))))
                }
                None => steps.extend(headings.iter().map(|&it| once(Move::Everywhere(index, it)))),
            }
            let then = headings.iter().map(|&it| Automatic::new(puzzle, &own.then, it)).collect();
            drawn.push(Drawn { matcher, then, first });
        }
        let settle = Automatic::new(puzzle, &puzzle.rules.settle, Heading::Right);
        Ok(Self {
            puzzle,
            packing: Packing::new(puzzle),
            operators,
            slides,
            drawn,
            settle,
            steps,
            has_runs,
        })
    }

    /// Calls `each` with the number of every legal move, and the state that it leads to.
    pub(crate) fn each_move(
        &self,
        state: &[Symbol],
        meter: &mut Meter<'_>,
        each: &mut dyn FnMut(u32, &[Symbol]),
    ) -> Result<(), Stop> {
        let (puzzle, mut next, mut work) = (self.puzzle, state.to_vec(), 4 * self.operators.len());
        let mut finish = |number: u32, next: &mut [Symbol], work: &mut usize| {
            if next != state {
                self.settle.settle(puzzle, next, work)?;
                if puzzle.allowed.as_ref().is_none_or(|it| it.matches(next))
                    && puzzle.forbids(next).is_none()
                {
                    each(number, next);
                }
                *work += EDGE_WORK + state.len() * (1 + puzzle.forbidden.len());
                next.copy_from_slice(state);
            }
            Ok(())
        };
        for (number, operator) in (0..).zip(&self.operators) {
            // Whether the state is allowed is asked once it has settled.
            if operator.makes(state, &mut next) {
                finish(number, &mut next, &mut work)?;
            } else {
                operator.restore(state, &mut next);
            }
        }
        for (number, &(piece, heading)) in (self.operators.len() as u32..).zip(&self.slides) {
            let cells = Vec::from_iter(puzzle.open_cells().filter(|&cell| state[cell] == piece));
            let blank = puzzle.rules.blank.unwrap_or(piece);
            let is_free = |&cell: &usize| [blank, piece].contains(&state[cell]);
            if let Some(onto) = puzzle.slid(&cells, heading).filter(|it| it.iter().all(is_free)) {
                cells.iter().for_each(|&cell| next[cell] = blank);
                onto.iter().for_each(|&cell| next[cell] = piece);
                finish(number, &mut next, &mut work)?;
            }
            meter.work(state.len())?;
        }
        for Drawn { matcher, then, first } in &self.drawn {
            let Some(matcher) = matcher else {
                for (number, then) in (*first..).zip(then) {
                    then.pass(puzzle, (&mut next, &[]), &mut work)?;
                    finish(number, &mut next, &mut work)?;
                }
                continue;
            };
            work += matcher.work();
            for (at, meant) in matcher.matches(state, &[]) {
                let laid = &matcher.layings[at];
                if laid.writes(&meant).all(|(cell, symbol)| symbol < puzzle.size(cell)) {
                    laid.writes(&meant).for_each(|(cell, symbol)| next[cell] = symbol);
                    then[laid.heading as usize].pass(puzzle, (&mut next, &meant), &mut work)?;
                    finish(first + at as u32, &mut next, &mut work)?;
                }
                meter.work(std::mem::take(&mut work))?;
            }
        }
        meter.work(work)
    }
}

impl Stepper for Interpreter<'_> {
    fn words(&self) -> usize {
        self.packing.words
    }

    fn pack(&self, state: &[Symbol]) -> Vec<u64> {
        self.packing.pack(state)
    }

    fn unpack(&self, key: &[u64], state: &mut Vec<Symbol>) {
        self.packing.unpacked(key, state);
    }

    fn expand(&self, key: &[u64], edges: &mut Edges, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (state, first, words) = (&mut Vec::new(), edges.list.len(), key.len());
        self.each_move(self.packing.unpacked(key, state), meter, &mut |operator, next| {
            edges.push(Edge { operator, times: 1, before: NONE }, &self.pack(next));
        })?;
        // Each run goes on until its move is illegal, or it comes back to where it has been.
        let mut at = first;
        while let Some(&edge) = edges.list.get(at).filter(|_| self.has_runs) {
            self.packing.unpacked(&edges.keys[at * words..][..words], state);
            self.each_move(state, meter, &mut |operator, next| {
                let next = &self.pack(next)[..];
                let mut run = std::iter::successors(Some(at), |&it| {
                    Some(edges.list[it].before).filter(|&it| it != NONE).map(|it| it as usize)
                });
                if self.step(operator).0 == self.step(edge.operator).0
                    && next != key
                    && !run.any(|it| edges.keys[it * words..][..words] == *next)
                {
                    edges.push(Edge { operator, times: edge.times + 1, before: at as u32 }, next);
                }
            })?;
            at += 1;
        }
        Ok(())
    }

    fn step(&self, operator: u32) -> (Step, u64) {
        self.steps[operator as usize]
    }
}
