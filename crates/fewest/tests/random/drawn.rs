//! Games with runs, floors, goals by picture, automatic pictures, free moves and stacks, among the older keys.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Rng, pick, rows, shuffled, sprinkle, thinned_grid, word};

const PICTURES: [[&str; 2]; 17] = [
    ["x~y", "~xy"],
    ["a.", ".a"],
    ["ar.", ".ar"],
    ["x.", ".x"],
    ["a~b", ".~a"],
    ["ab.", "..a"],
    ["ab.", ".ab"],
    ["#a", "#b"],
    ["b#", ".#"],
    ["ab", "ba"],
    ["x/.", "./x"],
    ["a./..", "../.a"],
    ["a~#", "~a#"],
    ["xx", ".."],
    ["a?.", ".?a"],
    ["yx.", "y.x"],
    ["a~br", "b~ar"],
];
const SIGHTS: [&str; 10] = ["b", "ab", "a#", "#a", "x/x", "a?b", "c", "a~b", ".a", "a/#"];
const ON_FLOORS: [&str; 5] = ["a on t", "b on _", "x on t", ". on t", "a on _"];

/// Its start leads to some thousands of states at most. Its automatic pictures may clash or never rest.
pub(crate) fn drawn_game(rng: &mut Rng) -> String {
    let minimize = pick(rng, &["cost", "cost", "cost", "cost", "cost,steps", "steps,cost"]);
    let game = if rng.random_bool(0.2) { stacks(rng) } else { pictures(rng) };
    format!("minimize = '{minimize}'\n{game}")
}

fn stacks(rng: &mut Rng) -> String {
    let [height, width] = pick(rng, &[[3, 2], [3, 3], [4, 2], [3, 4]]);
    let pieces = pick(rng, &["aabb", "abc", "aaabbb", "aabbcc", "abcd", "aab"]);
    let (pieces, is_ordered) =
        (&pieces[..pieces.len().min(height * width - 1)], rng.random_bool(0.3));
    let [start, goal] = [0; 2].map(|_| {
        let (mut stacks, mut pieces) =
            (vec![String::new(); height], Vec::from_iter(pieces.chars().rev()));
        if !is_ordered {
            pieces.shuffle(rng);
        }
        for piece in pieces {
            let roomy = Vec::from_iter((0..height).filter(|&row| stacks[row].len() < width));
            stacks[pick(rng, &roomy)].push(piece);
        }
        Vec::from_iter(stacks.iter().map(|it| format!("{it:.<width$}"))).join("/")
    });
    let goals =
        [&goal[..], &goal, "rows:same", &goal.replace('b', "?")].map(|it| format!("'{it}'"));
    let goal = pick(
        rng,
        &[&goals[0], &goals[1], &goals[2], &goals[3], "{ some = 'a/b' }", "{ some = '#ba' }"],
    );
    format!(
        "symbols = '{}'\nstart = '{start}'\ngoal = {goal}\nblank = '.'\nrules = ['stack']\nonto = '{}'\ntogether = {}\n{}",
        pick(rng, &[".abcd", "ab.cd"]),
        pick(rng, &["any", "same", "larger"]),
        rng.random_bool(0.4),
        pick(rng, &["", "", "", "never = 'bb'\n", "costs = { stack = 3 }\n"]),
    )
}

fn pictures(rng: &mut Rng) -> String {
    let [height, width] = pick(rng, &[[1, 5], [2, 3], [3, 3], [2, 4], [2, 4]]);
    let (cells, has_floors) = (height * width, rng.random_bool(0.5));
    let symbols = pick(rng, &["...ab", "....b", "....abc#"]);
    let mut start = word(rng, &Vec::from_iter(symbols.chars()), cells);
    start[rng.random_range(0..cells)] = 'a';
    let mut goal = shuffled(rng, &start);
    let share = pick(rng, &[0.0, 0.8]);
    sprinkle(rng, &mut goal, '?', share);
    for cell in start.iter_mut().filter(|_| has_floors && rng.random_bool(0.25)) {
        *cell = match *cell {
            '.' => 't',
            'a' => 'A',
            other => other,
        };
    }
    let mut text = format!(
        "symbols = '.abc'\nstart = '{}'\nany = {{ x = '{}', y = {} }}\nruns = {{ '~' = '.', r = '{}' }}\n",
        rows(&start, width),
        pick(rng, &["ab", "abc", "bc"]),
        pick(rng, &["'abc#'", "{ not = '.' }", "'#'", "'b#'"]),
        pick(rng, &["ab", "b"]),
    );
    let sight = |rng: &mut Rng| {
        let sights = if has_floors && rng.random_bool(0.6) { &ON_FLOORS[..] } else { &SIGHTS };
        pick(rng, sights)
    };
    text += &match rng.random_range(0..5) {
        0 => format!("goal = {{ some = '{}' }}\n", sight(rng)),
        1 => format!("goal = {{ none = '{}' }}\n", sight(rng)),
        2 => format!("goal = {{ some = '{}', none = ['{}'] }}\n", sight(rng), sight(rng)),
        _ => format!("goal = '{}'\n", rows(&goal, width)),
    };
    if has_floors {
        text += "legend = { t = '. on t', A = 'a on t' }\n";
    }
    let corner = rng.random_range(1..=width);
    text += &match rng.random_range(0..16) {
        0..3 if height > 1 => format!("fences = [[{corner}, {}], [1, 2]]\n", corner + width),
        3 => format!("edges = {:?}\n", thinned_grid(rng, cells, width)),
        4 => format!("forbidden = ['{}']\n", rows(&shuffled(rng, &goal), width)),
        5 | 6 => format!("never = '{}'\n", sight(rng)),
        7 => "blank = '.'\nrules = ['swap']\n".into(),
        8 => "rules = ['flip']\n".into(),
        9 => format!(
            "blank = '.'\nrules = ['{0}']\nfree = '{0}'\n",
            pick(rng, &["swap", "slide", "flip"])
        ),
        _ => String::new(),
    };
    if rng.random_bool(0.15) {
        text += &format!("settle = [{}]\n", automatic(rng, has_floors));
    }
    let moves = Vec::from_iter((0..rng.random_range(1..4)).map(|number| {
        let drawing = match rng.random_range(0..20) {
            0..2 => format!("then = [{}]", automatic(rng, has_floors)),
            2..5 => {
                format!("{}, then = [{}]", picture(rng, has_floors), automatic(rng, has_floors))
            }
            _ => picture(rng, has_floors),
        };
        // Only pictures may share a name.
        let name = if drawing.starts_with("then") {
            ["t", "u", "v"][number]
        } else {
            pick(rng, &["m", "m", "n"])
        };
        let cost = pick(rng, &[1, 1, 1, 1, 0, 2]);
        format!(
            "{{ name = '{name}', {drawing}, rotate = {}, cost = {cost} }}",
            rng.random_bool(0.8)
        )
    }));
    text + &format!("move = [{}]\n", moves.join(", "))
}

fn picture(rng: &mut Rng, has_floors: bool) -> String {
    let [before, after] = pick(rng, &PICTURES);
    let mut floors = String::new();
    if has_floors && !before.contains('/') && rng.random_bool(0.25) {
        let floor = |mark| if "#y".contains(mark) { '?' } else { pick(rng, &['?', '?', '_', 't']) };
        floors = format!(" on {}", String::from_iter(before.chars().map(floor)));
    }
    format!("before = '{before}{floors}', after = '{after}'")
}

fn automatic(rng: &mut Rng, has_floors: bool) -> String {
    let more = pick(rng, &["", "", ", rotate = true", ", once = true"]);
    format!("{{ {}{more} }}", picture(rng, has_floors))
}
