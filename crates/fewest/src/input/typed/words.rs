//! Words in any letter case, and word lists as they are published: as lines, columns, running text or JSON.

use serde_json::Value;

use super::super::keys::Keys;
use super::super::patterns::Patterns;
use super::super::reader::filler;
use crate::text::{Text, fold};
use crate::words::Result;

/// The keys with every word in one case: capitals if the start has only those.
pub(super) fn respelled(keys: &Keys) -> Result<Keys> {
    let first = keys.start.clone().or_else(|| super::written_goal(keys));
    let is_capital = first.is_some_and(|word| !word.as_str().contains(char::is_lowercase));
    let in_case = |c: char| {
        let changed = match is_capital {
            true => only(c.to_uppercase()),
            false => only(c.to_lowercase()),
        };
        // Listed symbols have the case that they are given.
        changed.filter(|_| keys.symbols.is_none()).unwrap_or(c)
    };
    let word = |text: &Text| match filler(text) {
        Some(_) => text.clone(),
        None => text.respelled(text.as_str().chars().map(in_case).collect()),
    };
    let each = |patterns: &Patterns, read: fn(&Text) -> Result<Text>| {
        let texts = patterns.iter().map(|text| Ok(word(&read(&text?)?)));
        texts.collect::<Result<_>>().map(Patterns::Given)
    };
    Ok(Keys {
        start: keys.start.as_ref().map(word),
        goals: each(&keys.goals, |goal| Ok(goal.clone()))?,
        forbidden: each(&keys.forbidden, list)?,
        allowed: keys.allowed.as_ref().map(|allowed| each(allowed, list)).transpose()?,
        ..keys.clone()
    })
}

/// A letter such as ß has no single capital.
fn only(mut letters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    (letters.len() == 1).then(|| letters.next())?
}

/// A word on each line.
fn list(text: &Text) -> Result<Text> {
    let trimmed = text.as_str().trim();
    if trimmed.starts_with(['[', '{'])
        && let Ok(json) = serde_json::from_str(trimmed)
    {
        return from_json(text, json);
    }
    let lines = || text.as_str().split_inclusive(['\n', '\r']);
    let listed = lines().filter(|line| fields(line).next().is_some()).count();
    let layout = if listed == 1 || trimmed.starts_with(['[', '{', '(']) {
        Layout::Running
    } else if 2 * lines().filter(|line| fields(line).nth(1).is_some()).count() > listed {
        Layout::Table
    } else {
        Layout::Column
    };
    let mut respelled = String::with_capacity(text.as_str().len());
    let mut words = Vec::new();
    for (index, line) in lines().enumerate() {
        words.clear();
        words.extend(fields(line));
        if words.len() > 1 && words.iter().all(|letter| letter.chars().nth(1).is_none()) {
            // One word, spelled out.
            respelled += line;
            continue;
        }
        if !layout.keep_listed(&mut words, index == 0) {
            let error = text.error_at(line, "it is not clear which of these words are in the list");
            return Err(error.with_hint("give one word on each line"));
        }
        let mut copied = 0;
        for word in &words {
            let at = word.as_ptr().addr() - line.as_ptr().addr();
            respelled.extend(line[copied..at].chars().map(|_| '\n'));
            respelled += word;
            copied = at + word.len();
        }
        respelled.extend(line[copied..].chars().map(|_| '\n'));
    }
    Ok(text.respelled(respelled))
}

#[derive(Clone, Copy)]
enum Layout {
    /// One line or one array, all of which is listed.
    Running,
    /// Most lines have several fields.
    Table,
    /// Most lines have one word.
    Column,
}

impl Layout {
    /// Keeps those of a line's fields that are words of the list. False if that is not clear.
    fn keep_listed(self, fields: &mut Vec<&str>, is_first_line: bool) -> bool {
        let is_word = |field: &&str| !field.starts_with(|c: char| c.is_ascii_digit());
        let length = |field: &&str| field.chars().count();
        match (self, &mut fields[..]) {
            (Self::Running, _) => {}
            // A spelling dictionary has flags after a slash.
            (_, [word]) => match word.split_once('/') {
                Some((stem, flags)) if flags.starts_with(char::is_uppercase) => *word = stem,
                _ => {}
            },
            // A rank or a count may stand beside each word.
            (Self::Table, all) if all.iter().copied().filter(is_word).count() == 1 => {
                fields.retain(is_word)
            }
            (Self::Table, all) if all.iter().all(|it| length(it) == length(&all[0])) => {}
            (Self::Table, _) if !is_first_line => return false,
            // Headings, a title or a phrase.
            _ => fields.clear(),
        }
        true
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|c| " ,;\n\r[](){}".contains(fold(c)));
    parts.map(|field| field.trim_matches(['"', '\''])).filter(|field| !field.is_empty())
}

/// An array of words; or an object with one such array, or with a key for each word.
fn from_json(text: &Text, json: Value) -> Result<Text> {
    let items = match json {
        Value::Object(object) => {
            match Vec::from_iter(object.values().filter_map(Value::as_array))[..] {
                [words] => words.clone(),
                _ => object.into_iter().map(|(word, _)| Value::String(word)).collect(),
            }
        }
        Value::Array(items) => items,
        _ => Vec::new(),
    };
    let words = items.iter().map(|item| match item {
        Value::String(word) => Ok(word.clone()),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err(text.error("this JSON is no list of words").with_hint("give an array of strings")),
    });
    let words = words.collect::<Result<Vec<_>>>()?;
    // An array of letters is one word.
    let is_one_word = words.iter().all(|word| word.chars().count() == 1);
    Ok(if is_one_word { text.clone() } else { text.replaced(words.join("\n")) })
}
