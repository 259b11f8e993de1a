//! Steps as a player says them, such as `B down` or `pour 3 into 5`. Only the state tells their moves.

use super::names::{Names, heading};
use crate::model::{Feature, Lock, Move, Rule, Step};
use crate::text::folded;
use crate::verify::{Replay, Written};
use crate::words::{Legal, quoted, row_and_column};

/// `None` if the text has no such form.
pub(super) fn step(lock: &Lock, names: &Names<'_>, text: &str) -> Option<Written> {
    if !lock.features.has_any(&[Feature::Pictures, Feature::Stack]) {
        return None;
    }
    let text = folded(text);
    let mut words = Vec::from_iter(text.split_whitespace());
    let count = words.pop_if(|word| word.starts_with(['+', '-']) && word.parse::<i64>().is_ok());
    let times = count.map_or(Ok(1), str::parse).ok()?;
    let action = between_stacks(lock, names, &words).or_else(|| of_picture(lock, names, &words))?;
    Some(action.map(|action| Step { action, times }))
}

fn between_stacks(lock: &Lock, names: &Names<'_>, words: &[&str]) -> Option<Result<Move, String>> {
    let is =
        |word: &str, known: &str| word.eq_ignore_ascii_case(known) && names.own(word).is_none();
    let (piece, rows) = match *words {
        _ if !lock.features.has(Feature::Stack) => return None,
        [pour, from, "into", to] if is(pour, "pour") && lock.pours_rows() => (None, [from, to]),
        [verb, piece, "from", from, "to", to] if is(verb, "move") || is(verb, "disk") => {
            (Some(piece), [from, to])
        }
        _ => return None,
    };
    let [from, to] = rows.map(|row| row.parse::<usize>().ok()?.checked_sub(1));
    let (from, to) = (from?, to?);
    let top =
        lock.top(from, &names.replay.as_ref()?.borrow().state).map(|it| lock.alphabet.name(it));
    Some(match piece.zip(top) {
        Some((piece, top)) if piece != top => {
            Err(format!("the top of row {} is {}, not {}", from + 1, quoted(&top), quoted(piece)))
        }
        _ => Ok(Rule::STACK.action([from, to])),
    })
}

fn of_picture(lock: &Lock, names: &Names<'_>, words: &[&str]) -> Option<Result<Move, String>> {
    let (way, before) = words.split_last().filter(|_| lock.has_pictures())?;
    let (way, own) = (heading(way)?, |words: &[&str]| names.own(&words.join(" ")).map(|it| it.0));
    let is_picture =
        |words: &[&str]| own(words).is_some_and(|it| lock.rules.own[it].picture.is_some());
    let is_symbol = |word: &str| lock.alphabet.find(word).is_some();
    // After a name that places its picture by cells, a cell and a direction are that picture's own.
    let may_be_cell = |name: &[&str], word: &str| {
        let is_cell =
            row_and_column(word).is_some() || (word.parse::<usize>().is_ok() && !lock.names_rows());
        is_cell && own(name).is_some_and(|it| lock.is_placed_by_cells(it))
    };
    let has_slides = lock.features.has_any(&[Feature::Slide, Feature::BlankSwap]);
    let is_spoken = own(words).is_none()
        && match before {
            _ if is_picture(before) => true,
            [name @ .., "from", _] => is_picture(name),
            [piece] => is_symbol(piece) && !has_slides && own(before).is_none(),
            [name @ .., piece] => is_picture(name) && is_symbol(piece) && !may_be_cell(name, piece),
            [] => false,
        };
    let said = format!("{} {}", before.join(" "), way.name());
    let fits = |replay: &Replay<'_>, it: &Legal| {
        replay
            .teller
            .phrases(it, &replay.state)
            .iter()
            .any(|phrase| folded(&phrase.0).split_whitespace().eq(said.split(' ')))
    };
    is_spoken.then(|| names.legal_move((&said, None, None), fits))
}
