//! LeetCode 752, Open the Lock: from 0000 to a target, around dead ends, in JSON.

mod arguments;

use std::io::{BufReader, Read, Write};

use super::dead_ends::Maze;
use super::{Chosen, DIGITS, Input, Judge, Output, Rng, Strict, locks, write_cost};
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["leetcode752"],
    about: "four wheels of 0-9 with dead ends, in JSON: the fewest turns from 0000, or -1",
    answer,
    output: Output::Numbers,
    validate,
    samples: &[
        "[\"0201\",\"0101\",\"0102\",\"1212\",\"2002\"]\n\"0202\"\n",
        "[\"8888\"]\n\"0009\"\n",
        "[\"8887\",\"8889\",\"8878\",\"8898\",\"8788\",\"8988\",\"7888\",\"9888\"]\n\"8888\"\n",
    ],
    chosen,
    random: |rng| text(&Maze::random(0, rng)),
};

const MOST_DEAD_ENDS: usize = 500;
/// Room for every code many times over.
const MOST_BYTES: usize = 1 << 20;

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    if input.at_end()? {
        return Err(input.error("the input is empty: expected a JSON array of dead ends"));
    }
    let (first_line, mut text) = (input.scanner.line(), String::new());
    // The scanner needs room for a whole character at each read.
    let read =
        BufReader::new(&mut input.scanner).take(MOST_BYTES as u64 + 4).read_to_string(&mut text);
    if text.len() > MOST_BYTES {
        return Err(input.error(format!("the input is over the limit of {MOST_BYTES} bytes")));
    }
    read.map_err(|error| input.error(format!("cannot read it: {error}")))?;
    let (dead_ends, goal) = arguments::read(&text)
        .map_err(|fault| input.scanner.error(first_line + fault.lines_above, fault.cause))?;
    write_cost(output, input.cost_avoiding(&locks::wheels(vec![0; 4], goal.into()), &dead_ends)?)
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    let code = |strict: &mut Strict<'_>, what| {
        strict.byte(b'"')?;
        let digits = strict.word(what, DIGITS, 4..=4)?;
        strict.byte(b'"').map(|()| digits)
    };
    strict.byte(b'[')?;
    let mut dead_ends = vec![code(strict, "a dead end")?];
    while strict.skip(b',')? {
        strict.require(
            dead_ends.len() < MOST_DEAD_ENDS,
            &format!("there are over {MOST_DEAD_ENDS} dead ends"),
        )?;
        dead_ends.push(code(strict, "a dead end")?);
    }
    strict.byte(b']')?;
    strict.end_line()?;
    let target = code(strict, "the target")?;
    strict.require(!dead_ends.contains(&target), "the target is a dead end")?;
    strict.end_line()
}

fn text(maze: &Maze) -> String {
    let dead_ends: Vec<_> = maze.dead_ends.iter().map(|code| format!("\"{code:04}\"")).collect();
    format!("[{}]\n\"{:04}\"\n", dead_ends.join(","), maze.goal)
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    let open = |goal, dead_end| Maze { start: 0, goal, dead_ends: vec![dead_end] };
    for (kind, maze) in [
        ("start-is-goal", open(0, 8888)),
        ("start-is-dead", open(8888, 0)),
        ("wrap", open(9898, 1)),
        ("detour", open(2, 1)),
        ("start-walled-in", Maze::walled(0, 202, 0, 0)),
        ("goal-walled-in", Maze::walled(0, 5555, 5555, 0)),
        ("one-way-in", Maze::walled(0, 3333, 3333, 1)),
        ("largest", Maze::scattered(0, 4646, MOST_DEAD_ENDS, rng)),
        ("farthest", Maze::scattered(0, 0, MOST_DEAD_ENDS, rng).at_its_hardest(rng)?),
        ("corridor", Maze::corridor(0, MOST_DEAD_ENDS, rng).at_its_hardest(rng)?),
    ] {
        tests.add(kind, text(&maze));
    }
    Ok(())
}
