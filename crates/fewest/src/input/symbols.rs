//! The forms of the `symbols` key.

use indexmap::IndexSet;

use super::toml::{Value, unknown};
use crate::limits;
use crate::model::Alphabet;
use crate::text::{Text, fold, folded};
use crate::words::{Message, Result};
use crate::words::{is_unprintable, quoted};

/// Far enough inside `i64` that sums and differences of two such numbers fit.
const LARGEST_NUMBER: i64 = 1_000_000_000_000_000_000;

pub(super) fn from_value(value: &Value) -> Result<Alphabet> {
    let alphabet = if value.is_table() {
        let (mut from, mut to) = (None, None);
        value.entries(|key, number| {
            let end = match key.as_str() {
                "from" => &mut from,
                "to" => &mut to,
                _ => {
                    return Err(unknown(|name| Message::UnknownKey { name }, key, &["from", "to"]));
                }
            };
            *end = Some(number.integer(-LARGEST_NUMBER..=LARGEST_NUMBER)?);
            Ok(())
        })?;
        let ends =
            from.zip(to).ok_or("a range needs both ends, as in { from = 1, to = 100 }".into());
        ends.and_then(range).map_err(|cause| value.error(cause))?
    } else if value.is_array() {
        named(value.items()?.map(|name| name.text()))?
    } else {
        named(characters(&value.text()?))?
    };
    match alphabet.len() {
        0 => Err(value.error("there are no symbols")),
        _ => Ok(alphabet),
    }
}

/// `abc`, `red,green,blue` or `1..100`.
pub(super) fn from_short_form(text: &Text) -> Result<Alphabet> {
    let plain = folded(text.as_str());
    let number = |end: &str| {
        end.trim().parse().ok().filter(|n| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(n))
    };
    if let Some(ends) = plain.split_once("..").and_then(|(a, b)| number(a).zip(number(b))) {
        return range(ends).map_err(|cause| text.error(cause));
    }
    let words = text.as_str().split(|c| matches!(fold(c), ' ' | ','));
    match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [] => Err(text.error("there are no symbols")),
        [word] => named(characters(&text.part(word))),
        ref words => named(words.iter().map(|name| Ok(text.part(name)))),
    }
}

fn characters(text: &Text) -> impl Iterator<Item = Result<Text>> {
    text.as_str().split_inclusive(|_| true).map(|name| Ok(text.part(name)))
}

fn range((from, to): (i64, i64)) -> Result<Alphabet, String> {
    match u32::try_from(to - from + 1) {
        Ok(len @ 1..=limits::SYMBOLS) => Ok(Alphabet::Range { from, len }),
        _ if to < from => Err(format!("the range from {from} to {to} is empty")),
        _ => Err(format!("the range is over the limit of {} symbols", limits::SYMBOLS)),
    }
}

fn named(names: impl Iterator<Item = Result<Text>>) -> Result<Alphabet> {
    let mut known = IndexSet::default();
    for text in names {
        let text = text?;
        let name = text.as_str();
        if !known.insert(checked_name(name).map_err(|cause| text.error(cause))?.into()) {
            return Err(text.error(Message::SymbolTwice { name: quoted(name) }));
        }
    }
    Ok(Alphabet::Named(known.into()))
}

/// The name as states will spell it, or why they could not.
pub(super) fn checked_name(name: &str) -> Result<String, String> {
    let plain = folded(name);
    let fault = match &*plain {
        "" => "it is empty",
        "#" => "it marks a wall",
        "?" => "it matches any symbol",
        _ if plain.len() > limits::SYMBOL_BYTES => "it is too long",
        _ if plain.contains([' ', ',', '/']) => "spaces, commas and '/' separate cells",
        _ if plain.contains(is_unprintable) => "it holds a control character",
        _ if plain.contains(char::REPLACEMENT_CHARACTER) => "it is not text in a known encoding",
        _ => return Ok(plain.into_owned()),
    };
    Err(format!("{} cannot be a symbol: {fault}", quoted(name)))
}

/// One symbol's name, which needs no quotes if it is a number.
pub(super) fn name(value: &Value) -> Result<Text> {
    let is_number = !value.is_text() && value.integer(i64::MIN..=i64::MAX).is_ok();
    if is_number { Ok(value.span().clone().into()) } else { value.text() }
}
