//! Words in any letter case, and however their accents are encoded.

use super::super::keys::Keys;
use super::super::patterns::Patterns;
use super::super::reader::filler;
use super::super::state::Notation;
use super::spelling::{composed, with_line_breaks};
use super::word_list::Wanted;
use crate::model::Alphabet;
use crate::text::Text;
use crate::words::Result;

/// The keys with every word in one case: capitals if the start has only those.
pub(super) fn respelled(keys: &Keys, symbols: Option<&Alphabet>) -> Result<Keys> {
    let start = keys.start.clone().filter(|start| filler(start).is_none());
    let ends = Vec::from_iter(start.iter().chain(&super::written_goal(keys)).map(composed));
    let is_capital = ends.first().is_some_and(|word| !word.as_str().contains(char::is_lowercase));
    let in_case = |c: char| {
        let changed = match (c, is_capital) {
            ('’', _) => Some('\''),
            (_, true) => only(c.to_uppercase()),
            // Greek has another sigma for the end of a word.
            ('ς', false) => Some('σ'),
            (_, false) => only(c.to_lowercase()),
        };
        // Listed symbols have the case that they are given.
        changed.filter(|_| keys.symbols.is_none()).unwrap_or(c)
    };
    let word = |text: &Text| match filler(text) {
        Some(_) => text.clone(),
        None => text.respelled(text.as_str().chars().map(in_case).collect()),
    };
    let wanted = wanted(&ends, symbols);
    let each = |patterns: &Patterns, is_list: bool| {
        let texts = patterns.iter().map(|text| {
            let text = composed(&text?);
            Ok(word(&match wanted.as_ref().filter(|_| is_list) {
                Some(wanted) => wanted.list(&with_line_breaks(&text, symbols))?,
                None => text,
            }))
        });
        texts.collect::<Result<_>>().map(Patterns::Given)
    };
    Ok(Keys {
        start: keys.start.as_ref().map(|start| word(&composed(start))),
        goals: each(&keys.goals, false)?,
        forbidden: each(&keys.forbidden, true)?,
        allowed: keys.allowed.as_ref().map(|allowed| each(allowed, true)).transpose()?,
        ..keys.clone()
    })
}

/// A letter such as ß has no single capital.
fn only(mut letters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    (letters.len() == 1).then(|| letters.next())?
}

/// `None` unless the states are one row of characters, as words are.
fn wanted<'a>(ends: &[Text], symbols: Option<&'a Alphabet>) -> Option<Wanted<'a>> {
    let notation = Notation::new(symbols, ends.first()?.as_str());
    let length = notation.measure(&ends[0]).ok().filter(|shape| shape.rows == 1)?.columns;
    let mut cells = Vec::new();
    ends.iter().try_for_each(|end| notation.each_cell(end, |it| cells.push(it)).map(drop)).ok()?;
    let shown = cells.iter().map(|cell| cell.parse::<char>().ok()).collect::<Option<_>>()?;
    Some(Wanted { length, shown, symbols })
}
