//! Lock files that mix every key at random.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Rng, conditions, pick, random_edges, rows, shuffled, sprinkle, thinned_grid};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moves {
    Turn,
    Carry,
    Both,
    /// Moves with conditions, and now and then any of the others beside them.
    Look,
}

struct Shape {
    width: usize,
    sizes: Vec<u32>,
    start: Vec<char>,
}

impl Shape {
    fn open(&self) -> Vec<usize> {
        (0..self.start.len()).filter(|&cell| self.start[cell] != '#').collect()
    }

    fn state(&self, rng: &mut Rng) -> Vec<char> {
        let symbol = |(&cell, &size)| {
            if cell == '#' { '#' } else { char::from_digit(rng.random_range(0..size), 36).unwrap() }
        };
        self.start.iter().zip(&self.sizes).map(symbol).collect()
    }

    fn pattern(&self, rng: &mut Rng, moves: Moves, blanks: &[f64]) -> String {
        let mut cells = if (moves == Moves::Carry || moves == Moves::Look) && rng.random_bool(0.9) {
            shuffled(rng, &self.start)
        } else {
            self.state(rng)
        };
        let share = pick(rng, blanks);
        sprinkle(rng, &mut cells, '?', share);
        match rng.random_range(0..25) {
            0 => "all:same".into(),
            1 => "all:0".into(),
            _ => rows(&cells, self.width),
        }
    }

    fn own_move(&self, rng: &mut Rng, moves: Moves, number: usize) -> String {
        let mut text =
            format!("[[move]]\nname = 'm{number}'\ncost = {}\n", pick(rng, &[1, 1, 2, 5]));
        text += pick(rng, &["", "", "one_way = true\n", "one_way = false\n"]);
        let mut cells = self.open();
        cells.shuffle(rng);
        if moves != Moves::Turn && rng.random_bool(0.5) {
            cells.truncate(rng.random_range(2..5));
            text += &format!(
                "cycles = [{:?}]\n",
                cells.iter().map(|cell| cell + 1).collect::<Vec<_>>()
            );
        } else if moves != Moves::Turn {
            let from = |(cell, &shown)| 1 + if shown == '#' { cell } else { cells.pop().unwrap() };
            text += &format!(
                "from = {:?}\n",
                self.start.iter().enumerate().map(from).collect::<Vec<_>>()
            );
        }
        if moves != Moves::Carry {
            let by =
                |&cell| if cell == '#' { 0 } else { pick(rng, &[0, 0, 0, 1, 1, -1, 2, -2, 3, 4]) };
            text += &format!("turn = {:?}\n", self.start.iter().map(by).collect::<Vec<_>>());
        }
        text
    }

    fn links(&self, rng: &mut Rng) -> String {
        let letter = |cell: usize| char::from(b'A' + cell as u8);
        let pairs =
            self.open().into_iter().flat_map(|a| self.open().into_iter().map(move |b| (a, b)));
        let link = |(a, b)| {
            (a != b && rng.random_bool(0.3))
                .then(|| format!("{}:{}{};", letter(a), letter(b), pick(rng, &['+', '-'])))
        };
        pairs.filter_map(link).collect()
    }
}

pub(crate) fn random_lock(rng: &mut Rng, moves: Moves) -> String {
    let (size, height, width) = match moves {
        Moves::Look => pick(
            rng,
            &[
                (2, 3, 3),
                (2, 2, 4),
                (3, 2, 3),
                (3, 2, 3),
                (4, 2, 3),
                (4, 1, 5),
                (5, 1, 3),
                (6, 2, 2),
                (4, 3, 3),
                (5, 3, 3),
            ],
        ),
        Moves::Carry => pick(
            rng,
            &[(2, 3, 3), (3, 2, 4), (3, 1, 6), (4, 2, 3), (6, 2, 3), (6, 1, 6), (5, 1, 5)],
        ),
        _ => pick(
            rng,
            &[
                (1, 1, 2),
                (2, 3, 3),
                (2, 2, 4),
                (3, 2, 3),
                (4, 1, 4),
                (4, 2, 2),
                (6, 1, 3),
                (7, 1, 3),
                (12, 1, 2),
                (8, 3, 1),
            ],
        ),
    };
    let mut shape =
        Shape { width, sizes: vec![size; height * width], start: vec!['0'; height * width] };
    let mut text = format!("symbols = '{}'\n", &"0123456789ab"[..size as usize]);
    if moves == Moves::Turn && rng.random_bool(0.25) {
        shape.sizes.iter_mut().for_each(|own| *own = rng.random_range(1..=size));
        text += &format!("sizes = {:?}\n", shape.sizes);
    }
    let walls = pick(rng, &[0.0, 0.0, 0.0, 0.2]);
    sprinkle(rng, &mut shape.start[1..], '#', walls);
    shape.start = shape.state(rng);
    if moves == Moves::Carry && size as usize == shape.start.len() && rng.random_bool(0.7) {
        shape
            .start
            .iter_mut()
            .zip('0'..)
            .filter(|(cell, _)| **cell != '#')
            .for_each(|(cell, own)| *cell = own);
    }
    // On the larger boards, other moves would reach too many states for plain search.
    let is_roomy = moves == Moves::Look && size > 3 && shape.start.len() == 9;
    let rules: &[&str] = match moves {
        Moves::Look if is_roomy => &["slide"],
        Moves::Look => pick(rng, conditions::RULES),
        Moves::Turn => {
            pick(rng, &[&[][..], &[], &["turn"], &["turn"], &["press"], &["turn", "press"]])
        }
        Moves::Carry => pick(rng, &[&[][..], &["swap"], &["swap"]]),
        Moves::Both => pick(
            rng,
            &[&[][..], &["swap"], &["turn", "swap"], &["turn", "swap"], &["swap", "press"]],
        ),
    };
    let symbols = Vec::from_iter(('0'..='9').take(size as usize));
    if rules.contains(&"slide") {
        conditions::pieces(rng, &mut shape.start, width, &symbols);
    }
    let goals: Vec<_> = (0..pick(rng, &[1, 1, 1, 2, 3]))
        .map(|_| match rules.contains(&"slide") && rng.random_bool(0.7) {
            true => rows(&conditions::moved_piece(rng, &shape.start), width),
            false => shape.pattern(rng, moves, &[0.0, 0.0, 0.3]),
        })
        .collect();
    let forbidden: Vec<_> =
        (0..pick(rng, &[0, 0, 0, 1, 6])).map(|_| shape.pattern(rng, moves, &[0.0, 0.3])).collect();
    text += &format!(
        "rules = {rules:?}\nstart = {:?}\ngoal = {goals:?}\nforbidden = {forbidden:?}\n",
        rows(&shape.start, width)
    );
    text += &format!("minimize = '{}'\n", pick(rng, &["cost", "cost,steps", "steps,cost"]));
    for (chance, line) in [
        (0.3, "wrap = false".into()),
        (0.2, "one_way = true".into()),
        (0.2, "join_ends = true".into()),
        (
            0.3,
            "costs = { turn = 2, swap = 3, press = 4, slide = 2, flip = 5, pass = 2, fill = 3 }"
                .into(),
        ),
        match moves == Moves::Look && rng.random_bool(0.3) {
            true => (1.0, format!("edges = {:?}", thinned_grid(rng, shape.start.len(), width))),
            false => (0.3, neighbours(rng, shape.start.len())),
        },
        (
            if rules.contains(&"turn") { 0.5 } else { 0.0 },
            format!("links = '{}'", shape.links(rng)),
        ),
    ] {
        if rng.random_bool(chance) {
            text += &(line + "\n");
        }
    }
    if moves == Moves::Look {
        let allowed: Vec<_> = (0..rng.random_range(0..12))
            .map(|_| shape.pattern(rng, moves, &[0.0, 0.7, 0.9]))
            .collect();
        let chance = if rules.contains(&"slide") { 1.0 } else { 0.8 };
        let keys = [
            (chance, "blank = '0'".into()),
            (0.4, "lengthwise = true".into()),
            (0.4, "bends = true".into()),
            (0.2, format!("allowed = {allowed:?}")),
        ];
        text.extend(keys.into_iter().filter(|key| rng.random_bool(key.0)).map(|key| key.1 + "\n"));
        let pictures =
            if rules.is_empty() { rng.random_range(1..4) } else { pick(rng, &[0, 0, 0, 0, 1]) };
        text.extend(
            (0..pictures)
                .filter(|_| !is_roomy)
                .map(|number| conditions::picture(rng, &symbols, number)),
        );
        let kind = pick(rng, &[Moves::Turn, Moves::Carry]);
        return if !is_roomy && rng.random_bool(0.15) {
            text + &shape.own_move(rng, kind, 0)
        } else {
            text
        };
    }
    let own = if rules.is_empty() { rng.random_range(1..7) } else { pick(rng, &[0, 0, 0, 1, 2]) };
    (0..own).fold(text, |text, number| text + &shape.own_move(rng, moves, number))
}

/// Four plates of seven places, with random links.
pub(crate) fn linked_plates(rng: &mut Rng) -> String {
    let shape = Shape { width: 4, sizes: vec![7; 4], start: vec!['0'; 4] };
    let (start, links) = (String::from_iter(shape.state(rng)), shape.links(rng));
    let objective = pick(rng, &["cost,steps", "steps,cost"]);
    let keys = "symbols = '0123456'\nrules = ['turn']\nwrap = false\ngoal = 'all:3'";
    format!("{keys}\nstart = '{start}'\nlinks = '{links}'\nminimize = '{objective}'")
}

fn neighbours(rng: &mut Rng, cells: usize) -> String {
    let edges = random_edges(rng, cells, 2 * cells);
    match rng.random_range(0..5) {
        0 => format!("neighbours = '{}'", pick(rng, &["king", "knight", "all"])),
        1 => {
            let priced = |&[a, b]: &[usize; 2]| {
                [a, b, rng.random_range(1..6)][..rng.random_range(2..=3)].to_vec()
            };
            format!("edges = {:?}", edges.iter().map(priced).collect::<Vec<_>>())
        }
        _ => format!("edges = {edges:?}"),
    }
}
