//! Meeting in the middle: the cheapest pairs of a state and a word that together settle more levels.
//!
//! The words are kept in a trie by the points that they bring to the base points. A state follows
//! the branches that bring the colours wanted, cheapest first.

use rustc_hash::FxHashSet;

use super::words::{Moves, Word, fingerprint};
use crate::math::Sort;
use crate::math::permutation::{Point, permuted};
use crate::run::{Meter, Stop};
use crate::space::group::stabilizer_chain::Level;
use crate::space::group::transporter::suits;

/// Many pairs give one state, so a join takes this many for each state that it wants.
const SURPLUS: usize = 3;
/// The trie and a join's own lists take about so much for each word.
pub(super) const BYTES_A_WORD: usize = 6 * size_of::<Node>() + 4 * SURPLUS * size_of::<Pair>() + 48;

/// A cost, a state's number and a word's.
type Pair = (u64, u32, u32);

struct Node {
    /// The cheapest word below, and its cost.
    word: u32,
    cost: u64,
    /// What the words below bring to the parent's base point.
    source: Point,
    first_child: u32,
    children: u16,
}

pub(super) struct Trie<'a> {
    words: &'a [Word],
    levels: &'a [Level],
    nodes: Vec<Node>,
}

struct Query<'a> {
    goal: &'a [Point],
    /// How many of the trie's levels are to be settled.
    depth: usize,
    most: usize,
    bound: u64,
    pairs: Vec<Pair>,
    work: usize,
}

impl<'a> Trie<'a> {
    /// `words` are in order of cost, and in the group of the first of `levels`.
    pub(super) fn new(
        words: &'a [Word],
        levels: &'a [Level],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let root = Node { word: 0, cost: words[0].cost, source: 0, first_child: 0, children: 0 };
        let mut trie = Self { words, levels, nodes: vec![root] };
        trie.split(
            0,
            0,
            &mut (0..words.len() as u32).map(|word| (0, word)).collect::<Vec<_>>(),
            meter,
        )?;
        Ok(trie)
    }

    fn split(
        &mut self,
        node: usize,
        depth: usize,
        below: &mut [(Point, u32)],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Some(level) = self.levels.get(depth).filter(|_| below.len() > 1) else { return Ok(()) };
        meter.work(30 * below.len())?;
        below.iter_mut().for_each(|at| at.0 = self.words[at.1 as usize].image[level.base]);
        below.order_by_key(|at| u64::from(at.0) << 32 | u64::from(at.1));
        let mut parts: Vec<_> = below.chunk_by_mut(|a, b| a.0 == b.0).collect();
        parts.order_by_key(|part| part[0].1);
        let first = self.nodes.len();
        (self.nodes[node].first_child, self.nodes[node].children) =
            (first as u32, parts.len() as u16);
        self.nodes.extend(parts.iter().map(|part| {
            let (source, word) = part[0];
            Node { word, cost: self.words[word as usize].cost, source, first_child: 0, children: 0 }
        }));
        (first..).zip(parts).try_for_each(|(child, part)| self.split(child, depth + 1, part, meter))
    }

    /// Up to `most` cheap pairs that settle the first `depth` levels, cheapest first.
    pub(super) fn pairs<'s>(
        &self,
        states: impl Iterator<Item = &'s Word>,
        goal: &[Point],
        depth: usize,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Pair>, Stop> {
        let mut query = Query { goal, depth, most, bound: u64::MAX, pairs: Vec::new(), work: 0 };
        // With few colours, a state fits much of the trie. The cheapest states then have to do.
        let mut allowance = self.words.len().saturating_mul(2000);
        for (index, state) in (0..).zip(states) {
            if state.cost >= query.bound || allowance == 0 {
                break;
            }
            self.visit(&self.nodes[0], 0, (index, state), &mut query);
            allowance = allowance.saturating_sub(query.work);
            meter.work(std::mem::take(&mut query.work))?;
        }
        meter.work(30 * query.pairs.len())?;
        query.pairs.order();
        query.pairs.truncate(most);
        Ok(query.pairs)
    }

    fn visit(
        &self,
        node: &Node,
        depth: usize,
        (index, state): (u32, &Word),
        query: &mut Query<'_>,
    ) {
        query.work += 45 + usize::from(node.children);
        let settles = |node: &Node, level: &Level, goal: &[Point]| {
            let image = &self.words[node.word as usize].image;
            level.settles.iter().all(|&at| suits(state.image[usize::from(image[at])], goal[at]))
        };
        let levels = &self.levels[depth.min(query.depth)..query.depth];
        if node.children == 0 && levels.iter().all(|level| settles(node, level, query.goal)) {
            query.pairs.push((state.cost + node.cost, index, node.word));
            if query.pairs.len() == 2 * query.most {
                query.bound = query.pairs.select_nth_unstable(query.most).1.0;
                query.pairs.truncate(query.most);
            }
        }
        for child in &self.nodes[node.first_child as usize..][..node.children.into()] {
            if state.cost + child.cost >= query.bound {
                break;
            }
            if levels.first().is_none_or(|level| {
                suits(state.image[usize::from(child.source)], query.goal[level.base])
                    && (level.settles.len() == 1 || settles(child, level, query.goal))
            }) {
                self.visit(child, depth + 1, (index, state), query);
            }
        }
    }

    /// The `width` cheapest distinct states that settle the first `depth` levels, cheapest first.
    pub(super) fn join(
        &self,
        states: &[Word],
        goal: &[Point],
        depth: usize,
        width: usize,
        moves: &Moves,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Word>, Stop> {
        let (mut joined, mut seen) = (Vec::new(), FxHashSet::default());
        for (_, state, word) in self.pairs(states.iter(), goal, depth, SURPLUS * width, meter)? {
            let (state, word) = (&states[state as usize], &self.words[word as usize]);
            meter.work(2 * state.work())?;
            let image = permuted(&state.image, &word.image);
            if seen.insert(fingerprint(&image)) {
                let product = moves.joined(state, word, image);
                meter.take(product.bytes())?;
                joined.push(product);
                if joined.len() == width {
                    break;
                }
            }
        }
        joined.order_stably_by_key(|word| word.cost);
        Ok(joined)
    }
}
