//! The two arguments, bare as in LeetCode's test box or named as in its statement:
//! `Input: deadends = ["8888"], target = "0009"`.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::DIGITS;
use crate::model::Symbol;
use crate::words::quoted;

pub(super) struct Fault {
    pub(super) lines_above: u64,
    pub(super) cause: String,
}

/// The dead ends and the target.
pub(super) fn read(text: &str) -> Result<(Vec<[Symbol; 4]>, [Symbol; 4]), Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\'', '‘', '’', '“', '”'], "\"");
    let mut reader = Reader { text: text.trim_end(), rest: text.trim_end() };
    while reader.takes(&["example", "示例", "input", "输入"]) {}
    let (dead_ends, goal) = if reader.takes(TARGET) {
        let goal = reader.target()?;
        (reader.dead_ends()?, goal)
    } else {
        (reader.dead_ends()?, reader.target()?)
    };
    // The rest of a pasted example is the statement's own answer.
    if reader.takes(&["output", "输出"]) || reader.rest.is_empty() {
        return Ok((dead_ends, goal));
    }
    let word = reader.rest.split_whitespace().next().unwrap_or_default();
    Err(reader.fault(0, format!("after the target and the dead ends: unexpected {}", quoted(word))))
}

const TARGET: &[&str] = &["target"];

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    /// Passes over separators and Markdown, and then over `NAME:` or `NAME =` if that is next.
    fn takes(&mut self, names: &[&str]) -> bool {
        self.rest = self.rest.trim_start_matches([' ', '\n', ',', ';', '{', '}', '*', '`']);
        let Some((label, rest)) = self.rest.split_once([':', '=']) else { return false };
        let name = label.trim_end_matches(|c: char| c.is_ascii_digit() || "* ".contains(c));
        let is_next = names.iter().any(|known| name.trim_matches('"').eq_ignore_ascii_case(known));
        if is_next {
            self.rest = rest;
        }
        is_next
    }

    fn dead_ends(&mut self) -> Result<Vec<[Symbol; 4]>, Fault> {
        self.takes(&["deadends", "dead_ends", "dead ends"]);
        let codes: Vec<Code> = self.value("the dead ends")?;
        Ok(codes.into_iter().map(|Code(code)| code).collect())
    }

    fn target(&mut self) -> Result<[Symbol; 4], Fault> {
        self.takes(TARGET);
        self.value("the target").map(|Code(code)| code)
    }

    fn value<T: DeserializeOwned>(&mut self, what: &str) -> Result<T, Fault> {
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter();
        match values.next() {
            Some(Ok(value)) => {
                self.rest = &self.rest[values.byte_offset()..];
                Ok(value)
            }
            Some(Err(error)) => {
                let message = error.to_string();
                let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
                let cause = &cause[..cause.floor_char_boundary(100)];
                Err(self.fault(error.line().saturating_sub(1), format!("in {what}: {cause}")))
            }
            None => Err(self.fault(0, format!("the input ends here: expected {what}"))),
        }
    }

    fn fault(&self, lines_on: usize, cause: String) -> Fault {
        let passed = &self.text[..self.text.len() - self.rest.len()];
        Fault { lines_above: (passed.matches('\n').count() + lines_on) as u64, cause }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Code([Symbol; 4]);

impl TryFrom<String> for Code {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut digits = text.bytes().filter(|&byte| byte != b' ').map(|byte| DIGITS.find(byte));
        match std::array::from_fn(|_| digits.next()) {
            [Some(Some(a)), Some(Some(b)), Some(Some(c)), Some(Some(d)), None] => {
                Ok(Self([a, b, c, d]))
            }
            _ => Err(format!("expected four digits, found {}", quoted(&text))),
        }
    }
}
