//! Word lists as they are published: as lines, columns, running text or JSON.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::super::reader::filler;
use super::lines::lines;
use crate::model::Alphabet;
use crate::text::{Text, fold};
use crate::words::{Result, quoted};

/// What the lock's own words are like.
pub(super) struct Wanted<'a> {
    pub(super) length: usize,
    /// The characters of the start and the goal.
    pub(super) shown: Vec<char>,
    pub(super) symbols: Option<&'a Alphabet>,
}

struct Line<'a> {
    text: &'a str,
    words: Vec<&'a str>,
    /// Whether a rank or a count stands beside them.
    has_number: bool,
}

impl Line<'_> {
    fn has_one_length(&self) -> bool {
        self.words.iter().all(|word| word.chars().count() == self.words[0].chars().count())
    }

    fn is_capital(&self) -> bool {
        self.words[0].starts_with(char::is_uppercase)
    }
}

impl Wanted<'_> {
    /// A word on each line.
    pub(super) fn list(&self, text: &Text) -> Result<Text> {
        let whole = text.as_str();
        // One that is no JSON, over several lines.
        let is_array = whole.trim_start().starts_with(['[', '{', '('])
            && !whole.trim().lines().next().is_some_and(|it| it.contains([']', '}', ')']));
        if whole.trim_start().starts_with(['[', '{'])
            && let Ok(json) = serde_json::from_str(whole)
        {
            let list = from_json(text, json)?;
            return if list.as_str() == whole { Ok(list) } else { self.list(&list) };
        }
        let mut lines = Vec::from_iter(lines(whole).filter_map(|line| self.line(text, line)));
        if lines.len() > 1 && lines[0].text.trim_end().ends_with(':') {
            lines.remove(0);
        }
        if lines.len() > 1 && !is_array {
            self.keep_listed(text, &mut lines)?;
        }
        let (mut respelled, mut copied) = (String::with_capacity(whole.len()), 0);
        for line in &lines {
            for word in &line.words {
                // In a sentence, `hot?` is more likely a question than a pattern of four letters.
                let is_question = word.strip_suffix('?').is_some_and(|it| !it.contains('?'));
                if is_question && !line.has_one_length() {
                    let cause = format!("{} could be a pattern, or end a question", quoted(word));
                    return Err(text.error_at(word, cause).with_hint("give one word on each line"));
                }
                let at = word.as_ptr().addr() - whole.as_ptr().addr();
                respelled.extend(whole[copied..at].chars().map(|_| '\n'));
                respelled += word;
                copied = at + word.len();
            }
        }
        Ok(text.respelled(respelled))
    }

    fn fits(&self, word: &str) -> bool {
        word.chars().count() == self.length
    }

    /// Whether it is punctuation, and no letter of this lock. A hyphen marks an affix, and stays.
    fn is_mark(&self, c: char) -> bool {
        let is_punctuation = fold(c).is_ascii_punctuation()
            || matches!(c, '—'..='⁞' | '、'..='〃' | '〈'..='】' | '«' | '»' | '¡' | '¿' | '·');
        is_punctuation
            && fold(c) != '-'
            && (c == '?' || !self.shown.contains(&c))
            && self.symbols.is_none_or(|symbols| symbols.find(&c.to_string()).is_none())
    }

    /// `None` if it has no word, or is a comment.
    fn line<'a>(&self, list: &Text, text: &'a str) -> Option<Line<'a>> {
        let trimmed = text.trim_matches(|c| fold(c).is_whitespace());
        if (trimmed.starts_with('#') && self.is_mark('#')) || trimmed.starts_with("//") {
            return None;
        }
        // A spelling dictionary has flags after a slash.
        let is_flags = |flags: &str| {
            let is_word = self.fits(flags) && flags.contains(char::is_lowercase);
            !is_word && !flags.contains(['/', ' '])
        };
        let entry = trimmed.split_once('/').filter(|it| is_flags(it.1)).map_or(trimmed, |it| it.0);
        let parts = |c: char| {
            matches!(fold(c), ' ' | ',' | '/')
                || (self.is_mark(c) && ";:=|[](){}—…。".contains(fold(c)))
        };
        let mut words = Vec::from_iter(entry.split(parts).filter(|field| !field.is_empty()));
        let is_spelled_out = self.length > 1
            && words.len() == self.length
            && words.iter().all(|it| it.trim_matches(['"', '\'']).chars().count() == 1);
        // In `all:12`, the word has a count.
        let is_filler = |name: &str| !name.starts_with(char::is_numeric);
        if is_spelled_out || filler(&list.part(trimmed)).is_some_and(is_filler) {
            return Some(Line { text, words: vec![trimmed], has_number: false });
        }
        for word in &mut words {
            let pattern = word.trim_matches(|c| self.is_mark(c) && fold(c) != '?');
            *word =
                if self.fits(pattern) { pattern } else { word.trim_matches(|c| self.is_mark(c)) };
        }
        // What is left of a bullet or a rule.
        words.retain(|word| !word.chars().all(|c| fold(c) == '-' && !self.shown.contains(&c)));
        let fields = words.len();
        if fields > 1 && !self.shown.iter().any(char::is_ascii_digit) {
            words.retain(|word| !word.starts_with(|c: char| c.is_ascii_digit()));
        }
        let has_number = words.len() < fields;
        (!words.is_empty()).then_some(Line { text, words, has_number })
    }

    /// Clears the lines whose several words are a title or a phrase. Where they may as well be
    /// entries, and that would change the list, it is an error.
    fn keep_listed(&self, text: &Text, lines: &mut [Line<'_>]) -> Result<()> {
        let is_column = 2 * lines.iter().filter(|line| line.words.len() == 1).count() > lines.len();
        let fitting = |line: &Line<'_>| line.words.iter().filter(|word| self.fits(word)).count();
        let (first, second) = (&lines[0], &lines[1]);
        let has_headings = second.words.len() == 1 && second.has_number && !first.has_number;
        let has_title = is_column && first.is_capital() && fitting(first) < first.words.len();
        // Such as `ice cream`.
        let is_phrase = |line: &Line<'_>| {
            2 * fitting(line) <= line.words.len() && line.text.trim() == line.words.join(" ")
        };
        let mut unclear = Vec::new();
        for (index, line) in lines.iter_mut().enumerate().filter(|it| it.1.words.len() > 1) {
            if (index == 0 && (has_headings || has_title)) || (is_column && is_phrase(line)) {
                line.words.clear();
            } else if is_column || !line.has_one_length() {
                unclear.extend(line.words.drain(..).filter(|word| self.fits(word)));
            }
        }
        let listed = lines.iter().flat_map(|line| &line.words).filter(|_| !unclear.is_empty());
        let listed = FxHashSet::from_iter(listed.map(|word| word.to_lowercase()));
        match unclear.iter().find(|word| !listed.contains(&word.to_lowercase())) {
            Some(word) => Err(text
                .error_at(word, "it is not clear which of these words are in the list")
                .with_hint("give one word on each line")),
            None => Ok(()),
        }
    }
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
