//! A lock's goals as facts. What pictures ask beyond that is left to a test of each state that has them.

use super::Fact;
use super::ground::{Ground, facts_of};
use crate::math::{Sort, set_of};
use crate::model::{Lock, Matcher, Pattern, Sights};

/// In all the goals together. Each is tested in turn, and each seeds every table.
const MOST_GOAL_CELLS: usize = 1 << 24;
/// The ways in which the pictures of a goal may appear.
const MOST_CASES: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Goals {
    /// Every goal state has all the facts of one of these, which are in order.
    pub(super) cases: Vec<Vec<Fact>>,
    /// And none of these, which are in order too.
    pub(super) shunned: Vec<Fact>,
    /// Whether every state that has a case is a goal.
    pub(super) are_exact: bool,
}

impl Goals {
    pub(super) fn are_few(lock: &Lock) -> bool {
        lock.each_goal().nth(MOST_GOAL_CELLS / lock.cells()).is_none()
    }

    pub(super) fn of(lock: &Lock, ground: &Ground) -> Self {
        match &lock.query.goals[..] {
            [Pattern::Pictures(sights)] => Self::of_pictures(lock, sights, ground),
            goals if goals.iter().any(Pattern::is_sight) => {
                Self { cases: vec![Vec::new()], ..Self::default() }
            }
            _ => Self {
                cases: lock.each_goal().map(|it| facts_of(&it).collect()).collect(),
                shunned: Vec::new(),
                are_exact: true,
            },
        }
    }

    fn of_pictures(lock: &Lock, sights: &Sights, ground: &Ground) -> Self {
        let mut this = Self { cases: vec![Vec::new()], shunned: Vec::new(), are_exact: true };
        for cases in sights.some.iter().map(|it| cases(lock, it, ground)) {
            match cases.filter(|it| it.len() * this.cases.len() <= MOST_CASES) {
                Some(cases) => this.require(&cases),
                None => this.are_exact = false,
            }
        }
        for cases in sights.none.iter().map(|it| cases(lock, it, ground)) {
            this.are_exact &= cases.as_ref().is_some_and(|all| all.iter().all(|it| it.len() == 1));
            this.shunned.extend(cases.into_iter().flatten().filter(|it| it.len() == 1).flatten());
        }
        this.shunned.order();
        this.shunned.dedup();
        // Tokens that are left just as many cells as they are must fill them all.
        let is_steady = ground.steady_symbols();
        for symbol in set_of(this.shunned.iter().map(|it| it.symbol))
            .into_iter()
            .filter(|&it| is_steady[it as usize])
        {
            let facts = lock.open_cells().map(|cell| Fact { cell: cell as u32, symbol });
            let is_left = |fact: &Fact| {
                ground.is_reached[ground.index(*fact)] && this.shunned.binary_search(fact).is_err()
            };
            let left = Vec::from_iter(facts.filter(is_left));
            match left.len().cmp(&lock.query.start.iter().filter(|&&it| it == symbol).count()) {
                std::cmp::Ordering::Less => this.cases.clear(),
                std::cmp::Ordering::Equal => this.require(&[left]),
                std::cmp::Ordering::Greater => continue,
            }
            this.shunned.retain(|it| it.symbol != symbol);
        }
        this.are_exact &= this.shunned.is_empty();
        this
    }

    /// One of these must hold too.
    fn require(&mut self, more: &[Vec<Fact>]) {
        let both = self.cases.iter().flat_map(|a| {
            more.iter().map(move |b| Vec::from_iter(set_of(a.iter().chain(b).copied())))
        });
        let is_possible =
            |facts: &Vec<Fact>| facts.windows(2).all(|pair| pair[0].cell != pair[1].cell);
        self.cases = Vec::from_iter(set_of(both.filter(is_possible)));
    }
}

/// Each way in which a picture may appear, as far as the start leads. `None` if they are many.
fn cases(
    lock: &Lock,
    Matcher { picture, layings, .. }: &Matcher,
    ground: &Ground,
) -> Option<Vec<Vec<Fact>>> {
    let symbols = lock.alphabet.len();
    let most = picture.cases(symbols, lock.longer_side() - 1).saturating_mul(layings.len());
    (most <= MOST_CASES * MOST_CASES / 16).then_some(())?;
    let instances = layings.iter().flat_map(|laid| laid.clone().instances(picture, symbols));
    let facts = instances.map(|it| {
        Vec::from_iter(it.iter().map(|&(cell, symbol, _)| Fact { cell: cell as u32, symbol }))
    });
    Some(
        facts.filter(|facts| facts.iter().all(|&it| ground.is_reached[ground.index(it)])).collect(),
    )
}
