//! Puzzles of pieces, written both as lock files and for twsearch.

struct Turn {
    name: String,
    /// Cell i takes the piece of cell `from[i]`, counted from 1, and then gains `twist[i]`.
    from: Vec<usize>,
    twist: Vec<usize>,
}

pub(crate) struct Puzzle {
    twists: usize,
    turns: Vec<Turn>,
    /// Each turn's powers up to this one are moves too, as they are in twsearch.
    powers: usize,
}

impl Puzzle {
    pub(crate) fn pancakes(count: usize) -> Self {
        let flip = |top: usize| Turn {
            name: format!("Flip{}", char::from(b'a' + top as u8)),
            from: (1..=top).rev().chain(top + 1..=count).collect(),
            twist: vec![0; count],
        };
        Self { twists: 1, turns: (2..=count).map(flip).collect(), powers: 1 }
    }

    /// Any four neighbours on a ring are reversed.
    pub(crate) fn top_spin(count: usize) -> Self {
        let four = |first| Vec::from_iter((first..first + 4).map(|cell| cell % count));
        Self::rearranging(count, (0..count).map(four), 1, <[usize]>::reverse)
    }

    pub(crate) fn loopover(side: usize) -> Self {
        let line = |first, step| Vec::from_iter((first..).step_by(step).take(side));
        let lines = (0..side).flat_map(|at| [line(at * side, 1), line(at, side)]);
        Self::rearranging(side * side, lines, side - 1, |line| line.rotate_right(1))
    }

    /// A turn for each of these sets of cells.
    fn rearranging(
        cells: usize,
        sets: impl Iterator<Item = Vec<usize>>,
        powers: usize,
        rearrange: fn(&mut [usize]),
    ) -> Self {
        let turn = |(set, letter): (Vec<usize>, char)| {
            let (mut from, mut sources) = (Vec::from_iter(1..=cells), set.clone());
            rearrange(&mut sources);
            set.iter().zip(sources).for_each(|(&cell, source)| from[cell] = source + 1);
            Turn { name: format!("M{letter}"), from, twist: vec![0; cells] }
        };
        Self { twists: 1, turns: sets.zip('a'..).map(turn).collect(), powers }
    }

    /// The seven corners that U, R and F move, in the half-turn metric.
    pub(crate) fn pocket_cube() -> Self {
        let face = |name: &str, corners: [usize; 4], twists: [usize; 4]| {
            let mut turn = Turn { name: name.into(), from: (1..=7).collect(), twist: vec![0; 7] };
            for (index, corner) in corners.into_iter().enumerate() {
                turn.from[corner - 1] = corners[(index + 3) % 4];
                turn.twist[corner - 1] = twists[index];
            }
            turn
        };
        let turns = vec![
            face("U", [1, 2, 3, 4], [0; 4]),
            face("R", [1, 4, 7, 5], [2, 1, 2, 1]),
            face("F", [1, 5, 6, 2], [1, 2, 1, 2]),
        ];
        Self { twists: 3, turns, powers: 3 }
    }

    fn cells(&self) -> usize {
        self.turns[0].from.len()
    }

    pub(crate) fn lock_file(&self) -> String {
        let cells = self.cells();
        let mut text =
            format!("symbols = {{ from = 1, to = {} }}\none_way = true\n", cells * self.twists);
        text += &format!("start = '{}'\n", spaced(1..=cells));
        for Turn { name, from, twist } in &self.turns {
            let (mut all_from, mut all_twist) = (Vec::from_iter(1..=cells), vec![0; cells]);
            for power in 1..=self.powers {
                all_from = from.iter().map(|&cell| all_from[cell - 1]).collect();
                all_twist = from
                    .iter()
                    .zip(twist)
                    .map(|(&cell, by)| (all_twist[cell - 1] + by) % self.twists)
                    .collect();
                let turn: Vec<_> = all_twist.iter().map(|by| by * cells).collect();
                text += &format!(
                    "[[move]]\nname = '{name}{power}'\nfrom = {all_from:?}\nturn = {turn:?}\n"
                );
            }
        }
        text
    }

    pub(crate) fn twsearch_file(&self) -> String {
        let block = |head: &str, from: &[usize], twist: &[usize]| {
            format!("{head}\nPIECE\n{}\n{}\nEnd\n", spaced(from), spaced(twist))
        };
        let cells = self.cells();
        let mut text = format!("Name puzzle\nSet PIECE {cells} {}\n", self.twists);
        text += &block("Solved", &Vec::from_iter(1..=cells), &vec![0; cells]);
        for Turn { name, from, twist } in &self.turns {
            // twsearch gives a twist at the cell that the piece leaves.
            let mut leaving = vec![0; cells];
            from.iter().zip(twist).for_each(|(&cell, &by)| leaving[cell - 1] = by);
            text += &block(&format!("Move {name}"), from, &leaving);
        }
        text
    }
}

pub(crate) fn spaced(numbers: impl IntoIterator<Item: ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}
