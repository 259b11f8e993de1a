//! Lock files whose moves are all pictures, most of which cannot be undone.

use rand::RngExt;

use super::{Rng, conditions, pick, rows, shuffled, sprinkle, thinned_grid, word};

/// Moves of games, in which `0` is the floor: a walk, a push, a jump that takes, and a gulp.
const KNOWN: [[&str; 2]; 4] = [["10", "01"], ["120", "012"], ["220", "002"], ["12", "01"]];

/// Its space has at most 6,561 states.
pub(crate) fn picture_lock(rng: &mut Rng) -> String {
    let [height, width] = pick(rng, &[[1, 3], [1, 4], [1, 6], [2, 3], [2, 3], [2, 4]]);
    let symbols = ['0', '1', '2'];
    let mut start = word(rng, &['0', '0', '1', '2'], height * width);
    sprinkle(rng, &mut start[1..], '#', 0.05);
    let goal = |rng: &mut Rng| {
        let mut goal = shuffled(rng, &start);
        let share = pick(rng, &[0.0, 0.3, 0.6, 0.8]);
        sprinkle(rng, &mut goal, '?', share);
        rows(&goal, width)
    };
    let goals: Vec<_> = (0..pick(rng, &[1, 1, 2])).map(|_| goal(rng)).collect();
    let mut text = format!(
        "symbols = '012'\nstart = '{}'\ngoal = {goals:?}\nminimize = '{}'\n",
        rows(&start, width),
        pick(rng, &["cost", "cost,steps", "steps,cost"])
    );
    if rng.random_bool(0.3) {
        text += &format!("edges = {:?}\n", thinned_grid(rng, start.len(), width));
    }
    for number in 0..rng.random_range(1..5) {
        let [before, after] = pick(rng, &KNOWN);
        text += &match rng.random_range(0..4) {
            0 => conditions::picture(rng, &symbols, number),
            1 => crawl(rng, number),
            _ => format!(
                "[[move]]\nname = 'p{number}'\nbefore = '{before}'\nafter = '{after}'\nrotate = {}\n",
                rng.random_bool(0.8)
            ),
        };
    }
    text
}

/// Made again and again in one place, it changes other cells each time.
fn crawl(rng: &mut Rng, number: usize) -> String {
    let [first, last] = [0; 2].map(|_| pick(rng, &['0', '1', '2']));
    let cost = pick(rng, &[1, 1, 4]);
    format!(
        "[[move]]\nname = 'p{number}'\nany = {{ x = '{first}{last}' }}\nbefore = '{first}x'\nafter = 'x{last}'\ncost = {cost}\n"
    )
}
