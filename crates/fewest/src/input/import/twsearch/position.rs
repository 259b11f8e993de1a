//! The blocks that give a permutation and orientations for each set of pieces, as stickers.

use crate::math::Sort;
use crate::text::{Text, fold, folded};
use crate::words::{Result, counted, quoted};

pub(super) struct Set<'a> {
    pub(super) name: &'a str,
    pub(super) pieces: usize,
    pub(super) twists: usize,
    /// Its first sticker.
    pub(super) first: usize,
}

impl Set<'_> {
    /// A piece's sticker, which is one for all if its orientation does not matter.
    pub(super) fn sticker(&self, number: usize, piece: usize, twist: Option<usize>) -> String {
        let letters = number
            .to_string()
            .bytes()
            .map(|digit| char::from(digit - b'0' + b'A'))
            .collect::<String>();
        match twist.filter(|_| self.twists > 1) {
            Some(twist) => format!("{letters}{}.{}", piece + 1, twist % self.twists),
            None => format!("{letters}{}", piece + 1),
        }
    }
}

/// The words of each line that is neither blank nor a comment.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    pub(super) text: &'a Text,
    rest: std::str::Split<'a, [char; 2]>,
}

impl<'a> Lines<'a> {
    pub(super) fn of(text: &'a Text) -> Self {
        Self { text, rest: text.as_str().split(['\n', '\r']) }
    }

    pub(super) fn number(&self, word: &str, low: usize, high: usize) -> Result<usize> {
        let number = folded(word).parse().ok().filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| {
            self.text.error_at(
                word,
                format!("expected a number from {low} to {high}, found {}", quoted(word)),
            )
        })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Vec<&'a str>;

    fn next(&mut self) -> Option<Vec<&'a str>> {
        let words = |line: &'a str| {
            Vec::from_iter(line.split(|c| fold(c) == ' ').filter(|it| !it.is_empty()))
        };
        self.rest
            .by_ref()
            .map(words)
            .find(|words| words.first().is_some_and(|it| !it.starts_with('#')))
    }
}

/// What stands at one place of a set.
#[derive(Clone, Copy)]
pub(super) struct Place {
    piece: usize,
    /// `None` for `?`, where the orientation does not matter.
    twist: Option<usize>,
}

/// The places of each set.
pub(super) type Position = Vec<Vec<Place>>;

/// The places of each set that a block gives.
type Block = Vec<Option<Vec<Place>>>;

fn in_order(set: &Set<'_>) -> Vec<Place> {
    (0..set.pieces).map(|piece| Place { piece, twist: Some(0) }).collect()
}

fn block(
    sets: &[Set<'_>],
    lines: &mut Lines<'_>,
    is_from_zero: bool,
    is_move: bool,
) -> Result<Block> {
    let (text, mut block, mut open) = (lines.text, vec![None; sets.len()], None::<(usize, usize)>);
    loop {
        let words = lines.next().ok_or_else(|| {
            text.error_at(&text.as_str()[text.as_str().len()..], "expected 'End'")
        })?;
        let is_numbers = folded(words[0]).starts_with(|c: char| c.is_ascii_digit() || c == '?');
        let Some((number, rows)) = open.as_mut().filter(|open| is_numbers && open.1 < 2) else {
            let found = sets
                .iter()
                .position(|set| set.name == words[0])
                .filter(|&it| words.len() == 1 && block[it].is_none());
            match (open, found) {
                (Some((_, 0)), _) => {
                    return Err(
                        text.error_at(words[0], "expected the numbers of the set before this")
                    );
                }
                _ if words == ["End"] => return Ok(block),
                (_, Some(number)) => open = Some((number, 0)),
                _ => {
                    return Err(text.error_at(
                        words[0],
                        format!(
                            "expected the name of another set or 'End', found {}",
                            quoted(words[0])
                        ),
                    ));
                }
            }
            continue;
        };
        let (set, low) = (&sets[*number], usize::from(!is_from_zero));
        if words.len() != set.pieces {
            return Err(text.error_at(
                words[0],
                format!(
                    "this line has {}, but the set has {}",
                    counted(words.len(), "number"),
                    set.pieces
                ),
            ));
        }
        let places = block[*number]
            .get_or_insert_with(|| vec![Place { piece: usize::MAX, twist: Some(0) }; set.pieces]);
        for (at, word) in words.into_iter().enumerate() {
            if *rows == 1 {
                places[at].twist = (is_move || word != "?")
                    .then(|| lines.number(word, 0, set.twists - 1))
                    .transpose()?
                    .or((set.twists == 1).then_some(0));
                continue;
            }
            let piece =
                lines.number(word, low, if is_move { set.pieces - 1 + low } else { 255 })? - low;
            if is_move && places.iter().any(|place| place.piece == piece) {
                return Err(text.error_at(word, "a move names each piece once"));
            }
            places[at].piece = piece;
        }
        *rows += 1;
    }
}

/// The block after `heading`, which is `Solved` or `StartState`.
pub(super) fn solved(sets: &[Set<'_>], lines: &mut Lines<'_>, heading: &str) -> Result<Position> {
    let given = block(sets, lines, heading != "Solved", false)?;
    let checked = |(set, given): (&Set<'_>, Option<Vec<Place>>)| {
        let places = given.unwrap_or_else(|| in_order(set));
        if places.iter().any(|it| it.twist.is_some() && is_free(&places, it.piece)) {
            let cause = format!("in {}, only some of the like pieces have a ?", quoted(set.name));
            return Err(lines.text.error_at(heading, cause));
        }
        Ok(places)
    };
    sets.iter().zip(given).map(checked).collect()
}

/// The block after `heading`. A set that it leaves out has its pieces as when solved, but each with
/// orientation 0.
pub(super) fn scrambled(
    sets: &[Set<'_>],
    lines: &mut Lines<'_>,
    heading: &str,
    solved: &Position,
) -> Result<Position> {
    let given = block(sets, lines, heading != "Scramble", false)?;
    let sorted = |places: &[Place]| {
        let mut pieces: Vec<_> = places.iter().map(|place| place.piece).collect();
        pieces.order();
        pieces
    };
    let mut position = Vec::new();
    for ((set, solved), given) in sets.iter().zip(solved).zip(given) {
        let fault = |why| lines.text.error_at(heading, format!("in {}, {why}", quoted(set.name)));
        let upright = || solved.iter().map(|&place| Place { twist: Some(0), ..place }).collect();
        let mut places = given.unwrap_or_else(upright);
        if sorted(&places) != sorted(solved) {
            return Err(fault("the scramble has other pieces than the solved state"));
        }
        for place in &mut places {
            if is_free(solved, place.piece) {
                place.twist = None;
            } else if place.twist.is_none() {
                return Err(fault("the scramble has a ? for a piece that has none when solved")
                    .with_hint(
                        "give the piece a ? in the solved state too, or an orientation here",
                    ));
            }
        }
        position.push(places);
    }
    Ok(position)
}

fn is_free(places: &[Place], piece: usize) -> bool {
    places.iter().any(|place| place.piece == piece && place.twist.is_none())
}

pub(super) fn stickers(sets: &[Set<'_>], position: &Position) -> Vec<String> {
    let mut stickers = Vec::new();
    for (number, (set, places)) in sets.iter().zip(position).enumerate() {
        for &Place { piece, twist } in places {
            stickers.extend(
                (0..set.twists).map(|by| set.sticker(number, piece, twist.map(|twist| twist + by))),
            );
        }
    }
    stickers
}

/// For each sticker, the one whose place it takes. In the old form, which counts from 1, an orientation
/// is listed at the place that its piece leaves.
pub(super) fn permutation(
    sets: &[Set<'_>],
    lines: &mut Lines<'_>,
    is_from_zero: bool,
) -> Result<Vec<usize>> {
    let mut from = Vec::new();
    for (set, given) in sets.iter().zip(block(sets, lines, is_from_zero, true)?) {
        let places = given.unwrap_or_else(|| in_order(set));
        for &Place { piece, twist: own } in &places {
            let twist = if is_from_zero { own } else { places[piece].twist }.unwrap_or(0);
            from.extend(
                (0..set.twists)
                    .map(|by| set.first + piece * set.twists + (by + twist) % set.twists),
            );
        }
    }
    Ok(from)
}
