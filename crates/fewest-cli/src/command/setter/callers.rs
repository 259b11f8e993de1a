//! The command line as judging systems write it for a checker or a validator.

use std::ffi::OsString;

use clap::{Arg, ArgAction, Parser};

use super::FAILED;
use super::message::end;
use crate::command::Command;
use crate::exit::Status;

impl Command {
    /// Parses the command line. Bad usage of a checker or a validator is the protocol's failure,
    /// since the usual status of 2 would blame the contestant.
    pub(crate) fn parse_line<Cli: Parser>(mut words: Vec<OsString>) -> Result<Cli, Status> {
        let follows_protocol = matches!(&words[..], [_, setter, tool, ..]
            if setter == "setter" && (tool == "check" || tool == "validate"));
        if !follows_protocol {
            return Ok(crate::args::parse_with_dashed_states(words));
        }
        set_kattis_flags_apart(&mut words);
        for word in words.iter_mut().take_while(|word| *word != "--") {
            if word.eq_ignore_ascii_case("-appes") {
                *word = "--appes".into();
            }
        }
        Cli::try_parse_from(words).map_err(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            let text = error.to_string();
            let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
            end(FAILED, &format!("FAIL {}", cause.split_whitespace().collect::<Vec<_>>().join(" ")))
        })
    }
}

/// A Kattis problem's own flags come last, and may look like options.
fn set_kattis_flags_apart(words: &mut Vec<OsString>) {
    let names_kattis = |pair: &[OsString]| {
        (pair[0] == "--protocol" && pair[1] == "kattis") || pair[1] == "--protocol=kattis"
    };
    let Some(at) = words.windows(2).position(names_kattis) else { return };
    let is_flag = |word: &OsString| {
        word.as_encoded_bytes().starts_with(b"-") && word != "-" && word != "-h" && word != "--help"
    };
    let first = (at + 2..words.len()).find(|&at| is_flag(&words[at]));
    if let Some(first) = first.filter(|&first| words[first] != "--") {
        words.insert(first, "--".into());
    }
}

/// Options that testlib's callers add, and that change no verdict here.
pub(super) fn ignored(names: &[&'static str]) -> impl Iterator<Item = Arg> {
    names.iter().map(|&name| {
        let option = Arg::new(name).long(name).value_parser(clap::value_parser!(OsString));
        option.action(ArgAction::Append).allow_hyphen_values(true).hide(true)
    })
}
