//! States that begin with a dash, such as `-c/ba`, which would be taken for options.

use std::ffi::OsString;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

/// Parses the line, or exits. A word that is refused as an option and does not look like one gets a
/// space in front, which a state ignores.
pub(crate) fn parse_with_dashed_states<T: Parser>(mut words: Vec<OsString>) -> T {
    let takes_states = words
        .get(1)
        .is_some_and(|name| ["solve", "verify", "analyze", "generate"].iter().any(|it| name == it));
    loop {
        let error = match T::try_parse_from(&words) {
            Ok(parsed) => return parsed,
            Err(error) => error,
        };
        let refused = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        let refused =
            refused.filter(|_| takes_states && error.kind() == ErrorKind::UnknownArgument);
        let is_state = |word: &str| {
            refused.as_ref().is_some_and(|it| word.starts_with(it)) && !is_like_option(word)
        };
        match words.iter_mut().find(|word| word.to_str().is_some_and(is_state)) {
            Some(word) => *word = format!(" {}", word.display()).into(),
            None => error.exit(),
        }
    }
}

/// As `-q` and `--max-cots=3` are. So is any word with no dash in front, as it needs no help.
fn is_like_option(word: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
    };
    match (word.strip_prefix("--"), word.strip_prefix('-')) {
        (Some(long), _) => long.split('=').next().is_some_and(is_name),
        (_, Some(short)) => short.len() < 2 && short.chars().all(char::is_alphabetic),
        _ => true,
    }
}
