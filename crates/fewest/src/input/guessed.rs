//! Catches a wrong guess at a file's encoding, which would make its letters other symbols.

use std::collections::BTreeSet;

use super::keys::Keys;
use super::patterns::Patterns;
use super::title::without_title;
use crate::math::set_of;
use crate::text::{Text, fold};
use crate::words::{Error, Result, quoted};

/// With listed symbols there is no need: a misread letter is none of them.
pub(super) fn check_letters(keys: &Keys) -> Result<()> {
    let lists = || [&keys.goals, &keys.forbidden].into_iter().chain(&keys.allowed);
    let is_guessed = |text: &Text| text.guessed_encoding().is_some();
    // The items of an array share a file, so the first tells.
    let firsts = |list: &'_ Patterns| match list {
        Patterns::Given(texts) => texts.iter().any(is_guessed),
        Patterns::Listed(_) | Patterns::Pictures(_) => {
            list.iter().flatten().take(1).any(|text| is_guessed(&text))
        }
    };
    if keys.symbols.is_some() || !(keys.start.iter().any(is_guessed) || lists().any(firsts)) {
        return Ok(());
    }
    // A text from each source, and the letters of all that source's texts.
    let mut sources = Vec::<(Text, BTreeSet<char>)>::new();
    for text in keys.start.iter().cloned().chain(lists().flat_map(|list| list.iter().flatten())) {
        let letters = letters(&text)?;
        match sources.iter_mut().find(|(other, _)| other.is_from_same_source(&text)) {
            Some((_, known)) => known.extend(letters),
            None => sources.push((text, letters)),
        }
    }
    sources.retain(|(_, letters)| !letters.is_empty());
    for (text, own) in sources.iter().filter(|(text, _)| is_guessed(text) && sources.len() > 1) {
        let mut others = sources.iter().filter(|(other, _)| !other.is_from_same_source(text));
        if others.all(|(_, letters)| letters.is_disjoint(own)) {
            return Err(mismatch(text, own.first()));
        }
    }
    check_ends(keys)
}

/// Wrong guesses at two files can share a letter by chance, so a goal must share all of its own.
fn check_ends(keys: &Keys) -> Result<()> {
    let (Some(start), Some(Ok(goal)), None) =
        (&keys.start, keys.goals.iter().next(), &keys.allowed)
    else {
        return Ok(());
    };
    let guessed = [&goal, start].into_iter().find(|text| text.guessed_encoding().is_some());
    let (has, needs) = (letters(start)?, letters(&goal)?);
    match guessed.filter(|_| !start.is_from_same_source(&goal) && !needs.is_subset(&has)) {
        Some(text) => Err(mismatch(text, needs.difference(&has).next())),
        None => Ok(()),
    }
}

/// The characters that depend on the encoding.
fn letters(text: &Text) -> Result<BTreeSet<char>> {
    let text = without_title(text, None)?;
    let letters = text.as_str().chars().map(fold).filter(|c| !c.is_ascii());
    Ok(set_of(letters.flat_map(char::to_lowercase)))
}

fn mismatch(text: &Text, letter: Option<&char>) -> Error {
    let letter = quoted(&String::from_iter(letter));
    text.error(format!("this file's letters do not match the lock's others, as {letter} shows"))
}
