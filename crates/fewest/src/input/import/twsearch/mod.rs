//! twsearch's puzzle definitions and scrambles, whose first form is that of ksolve.
//!
//! Each piece becomes a sticker for each of its orientations, and each power of a move becomes a move,
//! so costs are twsearch's own. Rotations of the whole puzzle only serve scrambles and sequences.

mod definition;
mod position;

use std::fmt::Write;

use super::{lines, string};
use crate::text::{Source, Text, folded};
use crate::words::{Result, quoted};
use definition::{Definition, is_scramble_heading};
use position::Lines;

/// The text of a lock file for a twsearch puzzle. The `scramble` is the text of a scramble file, of which
/// the first is taken, or else moves such as `R U2 F'`. With none, a scramble block after the
/// definition is taken, or else the lock starts solved.
///
/// ```
/// let ring = "Set P 3 1\nSolved\nP\n1 2 3\nEnd\nMove A\nP\n2 3 1\nEnd\n";
/// let lock = fewest::LockFile::parse(fewest::import_twsearch(ring, Some("A A".into()))?)?.build()?;
/// assert_eq!(fewest::solve(&lock).solution().unwrap().cost(), 1);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn import_twsearch(puzzle: impl Into<Source>, scramble: Option<Source>) -> Result<String> {
    let text = Text::from(puzzle.into().into_span("puzzle"));
    let puzzle = Definition::read(&text)?;
    let scramble = scramble.map(|it| Text::from(it.into_span("scramble")));
    let start = match scramble.as_ref().map(Lines::of).or(puzzle.scramble.clone()) {
        Some(lines) => scrambled(&puzzle, lines)?,
        None => puzzle.solved.clone(),
    };
    let state = |cells: &[String]| string(&cells.join(" "));
    let mut file = format!(
        "name = {}\nstart = {}\ngoal = {}\n",
        string(puzzle.name.as_deref().unwrap_or("Unnamed")),
        state(&start),
        state(&puzzle.solved)
    );
    if !puzzle.illegal.is_empty() {
        let pattern = |(cell, sticker): &(usize, String)| {
            let cells =
                (0..start.len()).map(|at| if at == *cell { sticker.clone() } else { "?".into() });
            format!("  {},\n", state(&cells.collect::<Vec<_>>()))
        };
        let _ = write!(
            file,
            "forbidden = [\n{}]\n",
            puzzle.illegal.iter().map(pattern).collect::<String>()
        );
    }
    for made in puzzle.moves.iter().filter(|made| made.is_searched) {
        let from: Vec<_> = made.from.iter().map(|cell| cell + 1).collect();
        let _ = write!(file, "\n[[move]]\nname = {}\n", string(&made.name));
        made.backward.iter().for_each(|name| _ = writeln!(file, "backward = {}", string(name)));
        let _ = writeln!(file, "from = {from:?}");
    }
    Ok(file)
}

/// Whether it has a whole `Set` line, or a faulty one and the end of a block.
pub(super) fn fits(text: &str) -> bool {
    let mut has_set = false;
    lines(text).map(folded).any(|line| {
        let is_number = |word: &str| word.parse::<u32>().is_ok();
        let words: Vec<_> = line.split_whitespace().collect();
        has_set |= words.first() == Some(&"Set") && words.len() > 2;
        match words[..] {
            ["Set", name, pieces, twists] => {
                !is_number(name) && is_number(pieces) && is_number(twists)
            }
            ["End"] => has_set,
            _ => false,
        }
    })
}

/// Cubers write remarks after `//`, and twsearch after `#`.
fn before_comment(mut words: Vec<&str>) -> Vec<&str> {
    if let Some(at) = words.iter().position(|word| word.contains("//") || word.starts_with('#')) {
        words.truncate(at + 1);
        words[at] = words[at].split(['/', '#']).next().unwrap_or_default();
    }
    words
}

fn scrambled(puzzle: &Definition<'_>, mut lines: Lines<'_>) -> Result<Vec<String>> {
    let text = lines.text;
    let first = lines.next().ok_or_else(|| text.error("the scramble is empty"))?;
    let words: Vec<_> = match first[0] {
        "ScrambleAlg" => {
            lines.take_while(|words| words[0] != "End").flat_map(before_comment).collect()
        }
        heading if is_scramble_heading(heading) => {
            let pieces =
                position::scrambled(&puzzle.sets, &mut lines, heading, &puzzle.solved_pieces)?;
            return Ok(position::stickers(&puzzle.sets, &pieces));
        }
        _ => [first].into_iter().chain(lines).flat_map(before_comment).collect(),
    };
    words.into_iter().flat_map(|word| word.split(',')).filter(|word| !word.is_empty()).try_fold(
        puzzle.solved.clone(),
        |state, word| {
            let unknown =
                || text.error_at(word, format!("the puzzle has no move called {}", quoted(word)));
            Ok(puzzle
                .permutation(word)
                .ok_or_else(unknown)?
                .iter()
                .map(|&from| state[from].clone())
                .collect())
        },
    )
}
