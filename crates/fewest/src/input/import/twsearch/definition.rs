//! A `.tws` file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::position::{self, Lines, Position, Set};
use crate::text::Text;
use crate::words::{Result, quoted};

const MOST_STICKERS: usize = 1 << 14;
/// In all the powers of all the moves.
const MOST_ENTRIES: usize = 1 << 23;

/// One power of a move. It serves its inverse too.
pub(super) struct Power {
    pub(super) name: String,
    pub(super) backward: Option<String>,
    pub(super) from: Vec<usize>,
    pub(super) is_searched: bool,
}

#[derive(Default)]
pub(super) struct Definition<'a> {
    pub(super) name: Option<String>,
    pub(super) sets: Vec<Set<'a>>,
    pub(super) solved_pieces: Position,
    /// The same, as stickers.
    pub(super) solved: Vec<String>,
    pub(super) moves: Vec<Power>,
    /// For each name, forward or backward, its place in `moves`.
    named: FxHashMap<String, usize>,
    /// The names that the file itself gives.
    defined: FxHashSet<String>,
    /// A cell, and a sticker that may never be there.
    pub(super) illegal: Vec<(usize, String)>,
    /// From the heading of the first scramble, if the same text has one.
    pub(super) scramble: Option<Lines<'a>>,
}

pub(super) fn is_scramble_heading(word: &str) -> bool {
    matches!(word, "Scramble" | "ScrambleState" | "ScrambleAlg" | "StartState")
}

fn inverse(from: &[usize]) -> Vec<usize> {
    let mut back = from.to_vec();
    from.iter().enumerate().for_each(|(to, &from)| back[from] = to);
    back
}

fn then(first: &[usize], second: &[usize]) -> Vec<usize> {
    second.iter().map(|&from| first[from]).collect()
}

/// As twsearch tells them: `x`, `y` and `z`, or capitals and then `v`.
fn is_rotation(name: &str) -> bool {
    let is_axis = |axis: &str| {
        !axis.is_empty() && axis.bytes().all(|it| it == b'_' || it.is_ascii_uppercase())
    };
    matches!(name.as_bytes(), [b'x'..=b'z'] | [b'x'..=b'z', b'2' | b'\''])
        || name.strip_suffix('v').is_some_and(is_axis)
}

impl<'a> Definition<'a> {
    pub(super) fn read(text: &'a Text) -> Result<Self> {
        let mut this = Self::default();
        let mut lines = Lines::of(text);
        let mut sequences = Vec::new();
        while let before = lines.clone()
            && let Some(words) = lines.next()
        {
            match (&words[..], this.solved.is_empty()) {
                (["Name", name @ ..], _) => this.name = Some(name.join(" ")),
                (&["Set", name, pieces, twists], true) => {
                    let first =
                        this.sets.last().map_or(0, |last| last.first + last.pieces * last.twists);
                    let (pieces, twists) =
                        (lines.number(pieces, 1, 255)?, lines.number(twists, 1, 127)?);
                    if first + pieces * twists > MOST_STICKERS {
                        return Err(text.error_at(
                            name,
                            format!("the puzzle is over the limit of {MOST_STICKERS} stickers"),
                        ));
                    }
                    this.sets.push(Set { name, pieces, twists, first });
                }
                (&[word @ ("Solved" | "StartState")], true) if !this.sets.is_empty() => {
                    this.solved_pieces = position::solved(&this.sets, &mut lines, word)?;
                    this.solved = position::stickers(&this.sets, &this.solved_pieces);
                }
                (&[word, ..], false) if is_scramble_heading(word) => {
                    this.scramble.get_or_insert(before);
                    lines.find(|words| words[0] == "End");
                }
                (&[word @ ("Ignore" | "Block" | "ForbiddenPairs" | "ForbiddenGroups"), ..], _) => {
                    let cause =
                        format!("ksolve's {word} is not read, as twsearch does not have it");
                    return Err(text.error_at(word, cause));
                }
                (&[word @ ("Move" | "MoveTransformation"), name], false) => {
                    let from = position::permutation(&this.sets, &mut lines, word != "Move")?;
                    this.add(text, name, from, true)?;
                }
                (&["MoveAlias", _, _] | &["MoveSequence", _, _, ..], false) => {
                    sequences.push(words)
                }
                (&["Illegal", set, place, ref pieces @ ..], false) => {
                    this.forbid(&lines, [set, place], pieces)?
                }
                _ => {
                    let error = text.error_at(
                        words[0],
                        format!(
                            "{} is not expected here, or has other words after it",
                            quoted(words[0])
                        ),
                    );
                    return Err(error.with_hint(
                        "a .tws file has Name, then Set lines, then Solved, and then Move blocks",
                    ));
                }
            }
        }
        // A sequence may use those that come after it.
        while let Some(first) = sequences.first().map(|words| words[1]) {
            let made = |words: &Vec<&str>| {
                let mut names = words[2..]
                    .iter()
                    .flat_map(|word| word.split(','))
                    .filter(|name| !name.is_empty());
                names.try_fold(Vec::from_iter(0..this.solved.len()), |all, name| {
                    Some(then(&all, &this.permutation(name)?))
                })
            };
            let found =
                sequences.iter().enumerate().find_map(|(at, words)| Some((at, made(words)?)));
            let (at, from) = found.ok_or_else(|| {
                text.error_at(first, "this uses a move that the puzzle does not have")
            })?;
            let words = sequences.remove(at);
            this.add(text, words[1], from, words[0] == "MoveSequence")?;
        }
        match this.moves.iter().any(|power| power.is_searched) {
            true => Ok(this),
            false => Err(text.error("the puzzle has no moves")),
        }
    }

    fn add(&mut self, text: &Text, name: &str, from: Vec<usize>, is_searched: bool) -> Result<()> {
        if !self.defined.insert(name.into()) {
            return Err(text.error_at(name, format!("two moves are called {}", quoted(name))));
        }
        let (same, mut powers) = (Vec::from_iter(0..from.len()), vec![from]);
        while let Some(next) =
            Some(then(&powers[powers.len() - 1], &powers[0])).filter(|it| *it != same)
        {
            if (self.moves.len() + powers.len()) * same.len() > MOST_ENTRIES {
                return Err(text.error_at(name, "this move has too many powers"));
            }
            powers.push(next);
        }
        let order = powers.len() + 1;
        let is_searched = is_searched && !is_rotation(name);
        for (times, from) in (1..=order / 2).zip(powers) {
            let usual = if times == 1 { name.into() } else { format!("{name}{times}") };
            let is_repeated = self.named.get(&usual).is_some_and(|&earlier| {
                self.moves[earlier].is_searched >= is_searched
                    && self.permutation(&usual).as_ref() == Some(&from)
            });
            if !is_repeated {
                let forward = self.claim(usual.clone(), format!("{name}^{times}"));
                let backward = (2 * times < order)
                    .then(|| self.claim(format!("{usual}'"), format!("{name}^{times}'")));
                self.moves.push(Power { name: forward, backward, from, is_searched });
            }
        }
        Ok(())
    }

    /// A name for the next power. Where names clash, twsearch searches both moves, and a scramble
    /// means the first.
    fn claim(&mut self, usual: String, spare: String) -> String {
        let mut name = if self.named.contains_key(&usual) { spare } else { usual };
        while self.named.contains_key(&name) {
            name.push('^');
        }
        self.named.insert(name.clone(), self.moves.len());
        name
    }

    fn forbid(
        &mut self,
        lines: &Lines<'_>,
        [name, place]: [&str; 2],
        pieces: &[&str],
    ) -> Result<()> {
        let found = self.sets.iter().enumerate().find(|(_, set)| set.name == name);
        let (number, set) = found.ok_or_else(|| {
            lines.text.error_at(name, format!("there is no set {}", quoted(name)))
        })?;
        let cell = set.first + (lines.number(place, 1, set.pieces)? - 1) * set.twists;
        for word in pieces {
            let piece = lines.number(word, 1, 64)? - 1;
            let twists = (0..set.twists).filter(|_| set.twists > 1).map(Some).chain([None]);
            let stickers = twists.map(|twist| set.sticker(number, piece, twist));
            self.illegal
                .extend(stickers.filter(|it| self.solved.contains(it)).map(|it| (cell, it)));
        }
        Ok(())
    }

    pub(super) fn permutation(&self, name: &str) -> Option<Vec<usize>> {
        let power = &self.moves[*self.named.get(name)?];
        Some(if name == power.name { power.from.clone() } else { inverse(&power.from) })
    }
}
