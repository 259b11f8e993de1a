//! A plan in its players' notation: a letter for each move, as `uurDD`, or the moves' names, as `R U2 R'`.

use smallvec::SmallVec;

use super::names::{Arguments, Names};
use crate::model::{Lock, Step};
use crate::text::{fold, folded};
use crate::verify::{Replay, Written};
use crate::words::Legal;

/// Counts such as `3r` and `2(ul)` are written out up to so many letters in a line.
const MOST_LETTERS: usize = 1 << 20;
/// What may stand before a plan, as in a Sokoban program's file.
const LABELS: [&str; 3] = ["notation", "solution", "scramble"];

pub(super) enum Word {
    Letter(char),
    Named(Written),
}

/// The rest of a line that says that a plan follows.
pub(super) fn after_label(line: &str) -> Option<&str> {
    let is_label =
        |label: &&str| line.get(..label.len()).is_some_and(|it| it.eq_ignore_ascii_case(label));
    LABELS.into_iter().find(is_label).map(|_| line.split_once(':').map_or("", |it| it.1))
}

/// `None` if the text is in no notation of this lock.
pub(super) fn words(lock: &Lock, names: &Names<'_>, text: &str) -> Option<SmallVec<[Word; 1]>> {
    if lock.has_lettered_moves() {
        return Some(letters(lock, text)?.into_iter().map(Word::Letter).collect());
    }
    lock.has_only_named_moves().then_some(())?;
    let (text, mut steps) = (folded(text), SmallVec::new());
    let is_gap = |c: char| c.is_whitespace() || ",()[]".contains(c);
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let longest = rest.floor_char_boundary(crate::limits::SYMBOL_BYTES + '’'.len_utf8());
        let mut ends = (1..=longest).rev().filter(|&end| rest.is_char_boundary(end));
        let (name, after) = rest.split_at(ends.find(|&end| names.own(&rest[..end]).is_some())?);
        let digits = if name.ends_with(is_gap) {
            0
        } else {
            after.len() - after.trim_start_matches(|c: char| c.is_ascii_digit()).len()
        };
        let count: i64 = if digits == 0 { 1 } else { after[..digits].parse().ok()? };
        let undone = after[digits..].strip_prefix(['\'', '’']).filter(|_| digits > 0);
        steps.push(Word::Named(names.step(
            name,
            Arguments::default(),
            if undone.is_some() { -count } else { count },
        )));
        rest = undone.unwrap_or(&after[digits..]).trim_start_matches(is_gap);
    }
    Some(steps)
}

fn letters(lock: &Lock, text: &str) -> Option<Vec<char>> {
    let is_known = |letter: char| {
        lock.rules
            .own
            .iter()
            .flat_map(|own| own.letters)
            .flatten()
            .any(|it| it.eq_ignore_ascii_case(&letter))
    };
    // Where each open group begins, and how often it stands.
    let (mut all, mut groups, mut count) = (Vec::new(), Vec::new(), None::<usize>);
    for mark in text.chars().map(fold).filter(|&c| !c.is_whitespace() && c != ',') {
        if let Some(digit) = mark.to_digit(10) {
            count = Some((10 * count.unwrap_or(0) + digit as usize).min(MOST_LETTERS + 1));
            continue;
        }
        let (from, times) = match (mark, count.take().unwrap_or(1)) {
            ('(', times) => {
                groups.push((all.len(), times));
                continue;
            }
            (')', _) => groups.pop()?,
            (_, times) => (is_known(mark).then(|| all.push(mark)).map(|()| all.len() - 1)?, times),
        };
        let run = from..all.len();
        (times > 0 && from + run.len() * times <= MOST_LETTERS).then_some(())?;
        (1..times).for_each(|_| all.extend_from_within(run.clone()));
    }
    (groups.is_empty() && count.is_none()).then_some(all)
}

impl Word {
    /// Programs for Sokoban pay no heed to a letter's case, so the other serves if no move has this one.
    pub(super) fn step(self, names: &Names<'_>) -> Written {
        let letter = match self {
            Self::Named(step) => return step,
            Self::Letter(letter) => letter,
        };
        let said = letter.to_string();
        let find = |is_it: fn(&char, &char) -> bool| {
            let fits = |replay: &Replay<'_>, it: &Legal| {
                replay.teller.letter(it).is_some_and(|own| is_it(&own, &letter))
            };
            names.legal_move((&said, None, None), fits)
        };
        let action =
            find(char::eq).or_else(|why| find(char::eq_ignore_ascii_case).map_err(|_| why));
        action.map(|action| Step { action, times: 1 })
    }
}
