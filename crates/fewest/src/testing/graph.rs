//! A lock written out in full, with the plain engine's moves, and searched the textbook way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::engine::plain::{Effect, after, effects};
use crate::model::{Lock, Step, Symbol};

struct Edge {
    to: usize,
    cost: u128,
    step: Step,
}

pub(crate) struct Graph {
    pub(crate) states: IndexSet<Vec<Symbol>, FxBuildHasher>,
    edges: Vec<Vec<Edge>>,
}

impl Graph {
    /// Every state that is not forbidden.
    pub(crate) fn whole(lock: &Lock) -> Self {
        let mut states = vec![lock.query.start.clone()];
        for cell in lock.open_cells() {
            let with = |state: &Vec<Symbol>, symbol| {
                [&state[..cell], &[symbol], &state[cell + 1..]].concat()
            };
            states = (0..lock.size(cell))
                .flat_map(|s| states.iter().map(move |state| with(state, s)))
                .collect();
        }
        let free = lock.relaxed();
        let is_own_inverse = |effect: &Effect| {
            states
                .iter()
                .all(|state| after(&free, effect, state, 1) == after(&free, effect, state, -1))
        };
        Self::new(lock, states.clone(), is_own_inverse)
    }

    /// The states that the start leads to. Good for costs, but not for counting plans.
    pub(crate) fn from_start(lock: &Lock) -> Self {
        Self::new(lock, vec![lock.query.start.clone()], |_| false)
    }

    fn new(lock: &Lock, roots: Vec<Vec<Symbol>>, is_own_inverse: impl Fn(&Effect) -> bool) -> Self {
        let mut moves = Vec::new();
        for effect in effects(lock) {
            let directions =
                if effect.reversible && !is_own_inverse(&effect) { &[1, -1][..] } else { &[1] };
            moves.extend(directions.iter().map(|&direction| (effect.clone(), direction)));
        }
        let allowed =
            roots.into_iter().filter(|state| !lock.forbidden.iter().any(|p| p.matches(state)));
        let mut this = Self { states: allowed.collect(), edges: Vec::new() };
        while let Some(state) = this.states.get_index(this.edges.len()).cloned() {
            let edges = moves.iter().filter_map(|(effect, times)| {
                let to = this.states.insert_full(after(lock, effect, &state, *times)?).0;
                Some(Edge {
                    to,
                    cost: effect.cost.into(),
                    step: Step { action: effect.action, times: *times },
                })
            });
            let edges = edges.collect();
            this.edges.push(edges);
        }
        this
    }

    /// Whether moves, made or undone, lead from a state to each.
    pub(crate) fn linked_to(&self, state: &[Symbol]) -> Vec<bool> {
        let mut both = vec![Vec::new(); self.states.len()];
        for (from, edges) in self.edges.iter().enumerate() {
            for edge in edges {
                both[from].push((edge.to, 1));
                both[edge.to].push((from, 1));
            }
        }
        dijkstra(&both, self.states.get_index_of(state)).iter().map(Option::is_some).collect()
    }

    /// Every move, as the states before and after it.
    pub(crate) fn moves(&self) -> impl Iterator<Item = [&[Symbol]; 2]> {
        let pairs = self.states.iter().zip(&self.edges);
        pairs.flat_map(|(from, edges)| {
            edges.iter().map(|edge| [&from[..], &self.states[edge.to][..]])
        })
    }

    pub(crate) fn costs_from(&self, state: &[Symbol]) -> Vec<Option<u128>> {
        let ahead =
            self.edges.iter().map(|edges| edges.iter().map(|edge| (edge.to, edge.cost)).collect());
        dijkstra(&ahead.collect::<Vec<_>>(), self.states.get_index_of(state))
    }

    pub(crate) fn costs_to_goal(&self, lock: &Lock) -> Vec<Option<u128>> {
        let mut back = vec![Vec::new(); self.states.len()];
        for (from, edges) in self.edges.iter().enumerate() {
            edges.iter().for_each(|edge| back[edge.to].push((from, edge.cost)));
        }
        let is_goal =
            |&state: &usize| lock.query.goals.iter().any(|goal| goal.matches(&self.states[state]));
        dijkstra(&back, (0..back.len()).filter(is_goal))
    }

    /// The fewest steps from each state, whatever they cost.
    pub(crate) fn steps_to_goal(&self, lock: &Lock) -> Vec<Option<u128>> {
        let mut back = vec![Vec::new(); self.states.len()];
        for from in 0..self.states.len() {
            self.steps_from(lock, from).into_iter().for_each(|(to, _)| back[to].push((from, 1)));
        }
        dijkstra(&back, (0..back.len()).filter(|&state| lock.query.is_goal(&self.states[state])))
    }

    /// Entry n is the least cost from the start to a goal in n steps or fewer. It ends once more
    /// steps are no help.
    pub(crate) fn costs_by_steps(&self, lock: &Lock) -> Vec<Option<u128>> {
        let steps = Vec::from_iter((0..self.states.len()).map(|it| self.steps_from(lock, it)));
        let start = self.states.get_index_of(&lock.query.start);
        let mut costs = BTreeMap::from_iter(start.map(|start| (start, 0)));
        let mut least = Vec::new();
        loop {
            let at_goals = costs.iter().filter(|it| lock.query.is_goal(&self.states[*it.0]));
            least.push(at_goals.map(|it| *it.1).min());
            let before = costs.clone();
            for (&from, &cost) in &before {
                for &(to, more) in &steps[from] {
                    let known = costs.entry(to).or_insert(u128::MAX);
                    *known = (cost + more).min(*known);
                }
            }
            if costs == before {
                return least;
            }
        }
    }

    /// The states that one step leads to, and at what cost.
    fn steps_from(&self, lock: &Lock, from: usize) -> Vec<(usize, u128)> {
        let mut all = Vec::new();
        for first in &self.edges[from] {
            let mut run = indexmap::IndexMap::<_, _, FxBuildHasher>::default();
            run.insert(first.to, first.cost);
            let mut done = 0;
            while let Some((&state, &cost)) = run.get_index(done) {
                for edge in &self.edges[state] {
                    if edge.step == first.step || lock.bends(first.step.action, edge.step.action) {
                        run.entry(edge.to).or_insert(cost + edge.cost);
                    }
                }
                done += 1;
            }
            all.extend(run);
        }
        all
    }

    pub(crate) fn levels(costs: &[Option<u128>]) -> Vec<(u128, u64)> {
        let mut levels = BTreeMap::new();
        costs.iter().flatten().for_each(|&cost| *levels.entry(cost).or_insert(0) += 1);
        levels.into_iter().collect()
    }

    fn cheapest_edges(&self, state: usize, costs: &[Option<u128>]) -> impl Iterator<Item = &Edge> {
        self.edges[state].iter().filter(move |edge| {
            costs[edge.to].is_some_and(|rest| Some(rest + edge.cost) == costs[state])
        })
    }

    /// The number of cheapest plans from each state.
    pub(crate) fn ways(&self, costs: &[Option<u128>]) -> Vec<u128> {
        let (mut order, mut ways) = (Vec::from_iter(0..costs.len()), vec![0; costs.len()]);
        order.sort_by_key(|&state| costs[state]);
        for state in order {
            let onward: u128 = self.cheapest_edges(state, costs).map(|edge| ways[edge.to]).sum();
            ways[state] = onward + u128::from(costs[state] == Some(0));
        }
        ways
    }

    /// The first cheapest plans in move order, a move an entry.
    pub(crate) fn plans(
        &self,
        state: usize,
        costs: &[Option<u128>],
        most: usize,
    ) -> Vec<Vec<Step>> {
        let mut plans = Vec::from_iter((costs[state] == Some(0)).then(Vec::new));
        for edge in self.cheapest_edges(state, costs) {
            if plans.len() < most {
                let rests = self.plans(edge.to, costs, most - plans.len());
                plans.extend(rests.into_iter().map(|rest| [vec![edge.step], rest].concat()));
            }
        }
        plans
    }
}

fn dijkstra(
    edges: &[Vec<(usize, u128)>],
    roots: impl IntoIterator<Item = usize>,
) -> Vec<Option<u128>> {
    let mut queue: BinaryHeap<_> = roots.into_iter().map(|root| Reverse((0, root))).collect();
    let mut costs = vec![None; edges.len()];
    while let Some(Reverse((cost, state))) = queue.pop() {
        if costs[state].is_none() {
            costs[state] = Some(cost);
            let open = edges[state].iter().filter(|&&(to, _)| costs[to].is_none());
            queue.extend(open.map(|&(to, more)| Reverse((cost + more, to))));
        }
    }
    costs
}
