//! Plans as `solve` prints them for people: a step a line, as in `2. turn 3 -1 | any remark`.

use std::cell::RefCell;
use std::ops::ControlFlow;

use smallvec::{SmallVec, smallvec};

use super::names::{Arguments, Names, heading};
use super::notation::{self, Word};
use super::spoken;
use crate::model::{Argument, Family, Feature, Lock, Move, Rule, Step};
use crate::text::Scanner;
use crate::verify::{Replay, Written};
use crate::words::Result;
use crate::words::quoted;
use crate::words::{letter_index, row_and_column};

/// How the lines of `solve` that are not steps begin.
const HEADINGS: &[&str] = &[
    "Lock:",
    "Rule:",
    "Start:",
    "Fewest:",
    "Count:",
    "Plan:",
    "#",
    "Best:",
    "Gave up:",
    "A larger --time",
    "Layer:",
    "Path:",
];

pub(super) fn read(
    lock: &Lock,
    names: &Names<'_>,
    mut scanner: Scanner<'_>,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<()> {
    let (mut line, mut has_steps) = (String::new(), false);
    // Where a tile is named by its symbol, only the state tells its cell.
    let has_tiles = lock.features.has(Feature::BlankSwap) && !lock.features.has(Feature::Slide);
    while let Some(number) = scanner.rest_of_line(&mut line)? {
        let text = line.split('|').next().unwrap_or_default().trim();
        let tiles = names.replay.as_ref().filter(|_| has_tiles).map(RefCell::borrow);
        let said = || spoken::step(lock, names, labelled(text).unwrap_or(text));
        let by_symbol = said().or_else(|| with_symbol(lock, names, tiles.as_deref(), &line));
        drop(tiles);
        let is_heading = HEADINGS.iter().any(|heading| text.starts_with(heading));
        if by_symbol.is_none() && (text.is_empty() || (is_heading && names.own(text).is_none())) {
            continue;
        }
        let labelled = notation::after_label(text);
        let words = match by_symbol.or_else(|| step(lock, names, text)) {
            Some(step) => {
                has_steps = true;
                Some(smallvec![Word::Named(step)])
            }
            // `solve` gives a plan in both forms.
            None if labelled.is_some() && has_steps => continue,
            None => notation::words(lock, names, labelled.unwrap_or(text)),
        };
        let Some(words) = words else {
            let error = scanner.error(number, format!("{} is not a step", quoted(text)));
            return Err(error.with_hint(form_of_steps(lock)));
        };
        for word in words {
            let step = word.step(names);
            names.follow(&step);
            if visit(step).is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn form_of_steps(lock: &Lock) -> String {
    let own = lock.rules.own.iter();
    if lock.has_lettered_moves() {
        format!(
            "a plan is made of the letters {}",
            String::from_iter(own.flat_map(|own| own.letters).flatten())
        )
    } else if lock.has_only_named_moves() {
        format!("the moves are {}", Vec::from_iter(own.map(|own| &*own.name).take(24)).join(", "))
    } else {
        "steps look like 'turn 3 -2', 'swap 1 2' or 'swap r1c2 r2c2'".into()
    }
}

/// The rest of a line that begins with a number and a dot.
fn labelled(text: &str) -> Option<&str> {
    let (label, rest) = text.trim_start().split_once(". ")?;
    label.bytes().all(|byte| byte.is_ascii_digit()).then(|| rest.trim_start())
}

/// `A right 3`, `slide 7 up` or `set 2 to o`. The symbol may be anything, even the `|` of a remark.
fn with_symbol(
    lock: &Lock,
    names: &Names<'_>,
    tiles: Option<&Replay<'_>>,
    line: &str,
) -> Option<Written> {
    let ends_in_symbol = |family: &Family| matches!(family.signature, [_, (_, Argument::Symbol)]);
    let has_symbols = lock.features.has_any(&[Feature::Slide, Feature::BlankSwap])
        || lock.features.has(Feature::Rewrites)
            && lock.rules.chosen().map(Rule::family).any(ends_in_symbol);
    if !has_symbols {
        return None;
    }
    let words: Vec<_> = labelled(line).unwrap_or(line).split_whitespace().take(5).collect();
    let is = |word: &str, name| word.eq_ignore_ascii_case(name) && names.own(word).is_none();
    // Such a move is written as its name and a direction, as a piece's is.
    let goes_everywhere = |name: &str| {
        let own = names.own(name).map(|it| &lock.rules.own[it.0]);
        own.is_some_and(|it| it.name == name && it.picture.is_none() && it.is_drawn())
    };
    let mut with_symbols = Rule::all().map(Rule::family).filter(|family| ends_in_symbol(family));
    let (piece, way, rest) = match words[..] {
        [name, at, next, ref rest @ ..]
            if let Some(family) = with_symbols.find(|it| is(name, it.name)) =>
        {
            let (symbol, rest) = match rest {
                [symbol, rest @ ..] if next == family.signature[1].0 => (*symbol, rest),
                _ => (next, rest),
            };
            let step = |cell| {
                names.step(
                    family.name,
                    Arguments { cells: &[cell], symbol: Some(symbol), ..Arguments::default() },
                    1,
                )
            };
            return rest
                .first()
                .is_none_or(|it| it.starts_with('|'))
                .then_some(cell(lock, at)?.and_then(step));
        }
        [slide, piece, way, ref rest @ ..] if is(slide, "slide") => (piece, way, rest),
        [name, ..] if goes_everywhere(name) => return None,
        [piece, way, ref rest @ ..] if labelled(line).is_some() || piece != "|" => {
            (piece, way, rest)
        }
        _ => return None,
    };
    let (to, count) = (
        heading(way)?,
        rest.first().and_then(|it| it.split('|').next()).filter(|it| !it.is_empty()),
    );
    let times = count.map_or(Some(1), |count| count.parse().ok())?;
    // An own move may be called so too.
    if names.own(&format!("{piece} {way}")).is_some()
        && count.is_none_or(|it| it.starts_with(['+', '-']))
    {
        return None;
    }
    let Some(tiles) = tiles else {
        return Some(names.step(
            "slide",
            Arguments { symbol: Some(piece), heading: Some(way), ..Arguments::default() },
            times,
        ));
    };
    Some(names.symbol(piece).and_then(|tile| {
        let onto =
            |cell| lock.ahead(cell, to).filter(|&onto| Some(tiles.state[onto]) == lock.rules.blank);
        let held = lock.open_cells().filter(|&cell| tiles.state[cell] == tile);
        let mut swaps = held
            .filter_map(|cell| onto(cell).map(|onto| Move::Swap(cell.min(onto), cell.max(onto))));
        match (swaps.next(), swaps.next()) {
            (Some(action), None) if times == 1 => Ok(Step { action, times }),
            (Some(_), None) => Err("a tile slides one cell in a step".into()),
            (Some(_), _) => Err(format!(
                "several tiles {} could slide {way}: name the cells, as in 'swap 1 2'",
                quoted(piece)
            )),
            (None, _) => {
                Err(format!("the tile {} has no blank to slide {way} into", quoted(piece)))
            }
        }
    }))
}

/// `None` if the text has not the form of a step.
fn step(lock: &Lock, names: &Names<'_>, text: &str) -> Option<Written> {
    let labelled = labelled(text);
    let text = labelled.unwrap_or(text);
    let whole = text;
    let (text, times) = match text.rsplit_once([' ', ',']) {
        Some((rest, times)) if times.starts_with(['+', '-']) => (rest, times.parse().ok()),
        _ => (text, Some(1)),
    };
    // A name may itself end like a count. `solve` always writes the count, so that reading wins.
    for (name, times) in [(text, times), (whole, Some(1))] {
        if let (Some(_), Some(times)) = (names.own(name), times) {
            return Some(names.step(name, Arguments::default(), times));
        }
    }
    let times = times?;
    fn words(text: &str) -> SmallVec<[&str; 4]> {
        text.split([' ', ',']).filter(|word| !word.is_empty()).collect()
    }
    // A picture's name may have spaces, so the longest that fits is taken.
    let mut ends = text.rmatch_indices(' ').map(|(at, _)| text.split_at(at));
    let picture = lock
        .features
        .has(Feature::Pictures)
        .then(|| ends.find(|(name, _)| names.own(name).is_some()));
    let (name, mut rest) = match picture.flatten() {
        Some((name, rest)) => (name.to_owned(), words(rest)),
        None => {
            let mut rest = words(text);
            let name = rest.first()?.to_ascii_lowercase();
            if Rule::named(&name).is_none() {
                return labelled.map(|_| names.step(text, Arguments::default(), times));
            }
            rest.remove(0);
            (name, rest)
        }
    };
    let number = match rest[..] {
        [.., "match", number] => Some(number.parse().ok()?),
        _ => None,
    };
    rest.truncate(rest.len() - 2 * usize::from(number.is_some()));
    let way = rest.last().copied().filter(|word| heading(word).is_some());
    rest.truncate(rest.len() - usize::from(way.is_some()));
    let cells = rest.iter().filter(|word| !is_joining(word)).map(|word| cell(lock, word));
    let step = |cells: Vec<_>| {
        names.step(&name, Arguments { cells: &cells, symbol: None, heading: way, number }, times)
    };
    Some(cells.collect::<Option<Result<_, _>>>()?.and_then(step))
}

/// Whether some rule has this word before an argument, as in `pour 1 into 2`.
fn is_joining(word: &str) -> bool {
    let mut words = Rule::all().flat_map(|rule| rule.family().signature);
    word.bytes().all(|byte| byte.is_ascii_lowercase()) && words.any(|it| it.0 == word)
}

/// `7`, `G` or `r2c3`, as a number from 1.
fn cell(lock: &Lock, word: &str) -> Option<Result<usize, String>> {
    if let Some([row, column]) = row_and_column(word) {
        let inside =
            (1..=lock.layout.rows).contains(&row) && (1..=lock.columns()).contains(&column);
        let number = inside.then(|| (row - 1) * lock.columns() + column);
        return Some(number.ok_or_else(|| format!("there is no cell {word}")));
    }
    match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(Ok(letter_index(letter.into())? + 1)),
        [b'0'..=b'9', ..] => word.parse().ok().map(Ok),
        _ => None,
    }
}
