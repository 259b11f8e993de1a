//! The one error type: what is wrong with some input, where, and what to do about it.

use std::fmt;

use super::message::Message;
use super::phrases::{Language, printable};

/// Bad input or bad usage. Its text holds no control characters, so it is safe to print.
///
/// A lock that cannot be opened is no error: see [`Outcome`](crate::Outcome).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Details {
    /// With its English.
    cause: (Message, String),
    hint: Option<Message>,
    /// What an option of the command could do about it. A page has no options.
    option: Option<String>,
    /// The hint and the option, in English.
    help: Option<String>,
    file: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
    excerpt: Option<(String, String)>,
    io: Option<std::io::ErrorKind>,
    gave_up: bool,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

fn with_english(message: Message) -> (Message, String) {
    let english = printable(&message.said(Language::English).unwrap_or_default());
    (message, english)
}

impl Error {
    pub(crate) fn new(cause: impl Into<Message>) -> Self {
        Self(Box::new(Details { cause: with_english(cause.into()), ..Details::default() }))
    }

    pub(crate) fn io(doing: &str, error: &std::io::Error) -> Self {
        let mut this = Self::new(format!("cannot {doing}: {error}"));
        this.0.io = Some(error.kind());
        this
    }

    pub(crate) fn giving_up(mut self) -> Self {
        self.0.gave_up = true;
        self
    }

    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(printable(name));
        self
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Points between two parts of a line, which may be megabytes long.
    pub(crate) fn between(mut self, before: &str, after: &str) -> Self {
        const SHOWN: usize = 36;
        let from = before.char_indices().rev().nth(SHOWN).map(|(at, _)| at);
        let to = after.char_indices().nth(SHOWN).map(|(at, _)| at);
        self.0.column = Some(before.chars().count() as u64 + 1);
        self.0.excerpt = Some((
            printable(&from.map_or(before.into(), |at| format!("...{}", &before[at..]))),
            printable(&to.map_or(after.into(), |at| format!("{}...", &after[..at]))),
        ));
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Message>) -> Self {
        self.0.hint = Some(hint.into());
        self.with_help()
    }

    pub(crate) fn with_option(mut self, advice: impl Into<String>) -> Self {
        self.0.option = Some(advice.into());
        self.with_help()
    }

    fn with_help(mut self) -> Self {
        let hint = self.0.hint.as_ref().and_then(|hint| hint.said(Language::English));
        let parts = Vec::from_iter(hint.into_iter().chain(self.0.option.clone()));
        self.0.help = Some(printable(&parts.join("; ")));
        self
    }

    /// Suggests the known word nearest to a mistyped one, or else lists them all.
    pub(crate) fn suggesting(self, typed: &str, known: &[&str]) -> Self {
        let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
        let scored = known.iter().map(|word| (strsim::jaro(&typed, word), word));
        match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((score, word)) if score > 0.7 => {
                self.with_hint(Message::DidYouMean { word: (*word).into() })
            }
            _ => self.with_hint(Message::ChooseFrom { known: known.join(", ") }),
        }
    }

    /// What is wrong, without the file and the line.
    pub fn message(&self) -> &str {
        &self.0.cause.1
    }

    /// The message and the hint in a language, as far as it has them, without the command's options.
    pub fn in_language(&self, language: Language) -> (Option<String>, Option<String>) {
        let said = |message: &Message| message.said(language).map(|text| printable(&text));
        (said(&self.0.cause.0), self.0.hint.as_ref().and_then(said))
    }

    /// Whether an engine was forced that does not fit the lock.
    pub fn is_misfit(&self) -> bool {
        matches!(self.0.cause.0, Message::Misfit { .. })
    }

    /// The name of the file or the text that is at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.column
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The text just before the fault, and from the fault on.
    pub fn excerpt(&self) -> Option<(&str, &str)> {
        let (before, after) = self.0.excerpt.as_ref()?;
        Some((before, after))
    }

    /// What would probably mend it.
    pub fn hint(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Whether the input was sound, but a [`Judge`](crate::Judge) ran out of budget on it.
    pub fn gave_up(&self) -> bool {
        self.0.gave_up
    }

    /// The kind of the failure, if reading or writing failed.
    pub fn io_kind(&self) -> Option<std::io::ErrorKind> {
        self.0.io
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.0.file {
            write!(f, "{file}: ")?;
        }
        match (self.0.line, self.0.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
