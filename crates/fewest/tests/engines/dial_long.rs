//! Dials too long for plain search, against the textbook table over subsets and against themselves.

use fewest::Lock;
use rand::RngExt;

use crate::random::{Rng, pick, seeded};
use crate::support::{gives_up_honestly, has_one_plan_on_any_threads, lock, solved_by};

#[derive(Debug, Clone)]
struct Dial {
    size: u64,
    /// "wrap = true", "wrap = false" or "one_way = true".
    ends: &'static str,
    turn: u64,
    swap: u64,
    start: Vec<u64>,
    goal: Vec<Option<u64>>,
}

impl Dial {
    fn random(rng: &mut Rng, len: usize, (size, turn, swap): (u64, u64, u64)) -> Self {
        let blanks = pick(rng, &[0.0, 0.0, 0.3]);
        Self {
            size,
            ends: pick(rng, &["wrap = true", "wrap = true", "wrap = false", "one_way = true"]),
            turn,
            swap,
            start: (0..len).map(|_| rng.random_range(0..size)).collect(),
            goal: (0..len)
                .map(|_| (!rng.random_bool(blanks)).then(|| rng.random_range(0..size)))
                .collect(),
        }
    }

    fn lock(&self) -> Lock {
        let Self { size, ends, turn, swap, .. } = self;
        let start: String = self.start.iter().map(|wheel| format!("{wheel} ")).collect();
        let goal: String = self
            .goal
            .iter()
            .map(|slot| slot.map_or("? ".into(), |slot| format!("{slot} ")))
            .collect();
        lock(&format!(
            "symbols = {{ from = 0, to = {} }}\n{ends}\nrules = ['turn', 'swap']\ncosts = {{ turn = {turn}, swap = {swap} }}\nstart = '{start}'\ngoal = '{goal}'",
            size - 1
        ))
    }

    fn cost(&self) -> u128 {
        solved_by("dial", &self.lock()).unwrap().cost()
    }

    fn by_subsets(&self) -> u128 {
        let turns = |from: u64, to: u64| match self.ends {
            "wrap = false" => from.abs_diff(to),
            "wrap = true" => from.abs_diff(to).min(self.size - from.abs_diff(to)),
            _ => (to + self.size - from) % self.size,
        };
        let len = self.start.len();
        let mut best = vec![u64::MAX; 1 << len];
        best[0] = 0;
        for used in 0..(1_usize << len) - 1 {
            let slot = self.goal[used.count_ones() as usize];
            for (passed, wheel) in (0..len).filter(|wheel| used >> wheel & 1 == 0).enumerate() {
                let turning = slot.map_or(0, |slot| turns(self.start[wheel], slot));
                let cost = best[used] + passed as u64 * self.swap + turning * self.turn;
                best[used | 1 << wheel] = best[used | 1 << wheel].min(cost);
            }
        }
        best[(1 << len) - 1].into()
    }

    /// Between long runs of a symbol that is dear to turn from, which no cheap plan crosses.
    fn padded(&self, before: usize, after: usize) -> Self {
        let far = self.size + 60;
        let pad = |cells: Vec<Option<u64>>| {
            [vec![Some(far); before], cells, vec![Some(far); after]].concat()
        };
        Self {
            size: far + 1,
            start: pad(self.start.iter().copied().map(Some).collect())
                .into_iter()
                .flatten()
                .collect(),
            goal: pad(self.goal.clone()),
            ..self.clone()
        }
    }
}

/// Symbols, and the costs of a turn and a swap.
const KINDS: [(u64, u64, u64); 9] = [
    (9, 1, 1),
    (9, 1, 1),
    (26, 1, 1),
    (2, 9, 1),
    (3, 20, 1),
    (5, 3, 2),
    (16, 2, 7),
    (100_000_000, 1, 9_000_000),
    (1000, 100, 1),
];

#[test]
fn up_to_18_wheels_agree_with_the_subset_table() {
    let mut rng = seeded(3);
    for (len, count) in [(8, 1500), (11, 600), (14, 100), (16, 20), (18, 9)] {
        for kind in KINDS.into_iter().cycle().take(count) {
            let dial = Dial::random(&mut rng, len, kind);
            assert_eq!(dial.cost(), dial.by_subsets(), "{dial:?}");
        }
    }
}

/// Padding brings in the packed words, and puts the seam of the two halves inside the lock.
#[test]
fn a_short_lock_costs_the_same_inside_a_long_one() {
    let mut rng = seeded(4);
    for kind in KINDS[..7].iter().copied().cycle().take(280) {
        let mut dial = Dial::random(&mut rng, 12, kind);
        dial.ends = "wrap = false";
        dial.goal.iter_mut().for_each(|slot| *slot = slot.or(Some(0)));
        let before = rng.random_range(2100 - 12..=2100);
        assert_eq!(dial.padded(before, 4200 - 12 - before).cost(), dial.by_subsets(), "{dial:?}");
    }
}

/// Scaling the prices past 32 bits takes the wide path; a mirror image takes other prunings.
#[test]
fn long_locks_cost_the_same_mirrored_and_scaled() {
    let mut rng = seeded(5);
    let kinds = [(9, 1, 1), (9, 1, 1), (4, 1, 1), (2, 30, 1), (5, 3, 2), (12, 2, 3), (9, 2, 3)];
    for (kind, len) in kinds.into_iter().cycle().zip([300, 5001].repeat(14)) {
        let mut dial = Dial::random(&mut rng, len, kind);
        let cost = dial.cost();
        dial.start.reverse();
        dial.goal.reverse();
        (dial.turn, dial.swap) = (dial.turn << 33, dial.swap << 33);
        assert_eq!(dial.cost(), cost << 33, "{kind:?} {len} {}", dial.ends);
    }
}

#[test]
fn blocks_that_cross_outgrow_the_packed_words() {
    let (start, goal) =
        ([vec![0; 20], vec![1; 20], vec![0; 5000]].concat(), [vec![1; 20], vec![0; 5020]].concat());
    let goal = goal.into_iter().map(Some).collect();
    assert_eq!(
        Dial { size: 2, ends: "wrap = true", turn: 100, swap: 1, start, goal }.cost(),
        20 * 20
    );
}

/// So long a dial is swept from both ends at once, though only one end reports its progress.
#[test]
fn the_plan_does_not_depend_on_the_threads() {
    has_one_plan_on_any_threads("dial", &Dial::random(&mut seeded(6), 40_000, (9, 1, 1)).lock());
}

#[test]
fn giving_up_names_the_budget_and_a_true_bound() {
    let mut rng = seeded(7);
    for _ in 0..20 {
        let dial = Dial::random(&mut rng, 15, (1000, 100, 1));
        gives_up_honestly(&dial.lock(), dial.by_subsets());
    }
}
