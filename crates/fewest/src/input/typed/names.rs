//! How people see the names of symbols: which look alike, and which comes first.

use crate::model::Alphabet;

/// With more symbols, counting the cells is quicker than comparing the names.
const MOST_COMPARED: u32 = 16;

/// Characters of other scripts, each before the Latin letter or the digit that it is taken for.
const LOOK_ALIKES: &str = "O0o0О0о0Ο0ο0○0〇0I1l1|1І1Ι1×x✕xХxхxΧx\
                           АaаaΑaВbΒbСcсcЕeеeΕeНhΗhКkΚkМmΜmΝnРpрpΡpТtΤtУyуyΥyΖz";

/// Two names look alike if they share one of these.
pub(super) fn looks(name: &str) -> [String; 2] {
    let plain = |c| {
        let mut pairs = LOOK_ALIKES.chars().zip(LOOK_ALIKES.chars().skip(1)).step_by(2);
        pairs.find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
    };
    [name.to_lowercase(), String::from_iter(name.chars().map(plain)).to_lowercase()]
}

/// False if surely no two of the symbols do.
pub(super) fn may_look_alike(alphabet: &Alphabet) -> bool {
    let mut seen = Vec::new();
    alphabet.len() > MOST_COMPARED
        || (0..alphabet.len()).any(|symbol| {
            let own = looks(&alphabet.name(symbol));
            let is_seen = own.iter().any(|look| seen.contains(look));
            seen.extend(own);
            is_seen
        })
}

/// Whether this one of the names, which are in order, is a letter that counts on from 9: it is
/// hexadecimal or follows the letter before it, and every name is one character.
pub(super) fn goes_on_digits(names: &[String], at: usize) -> bool {
    let value = |name: &String| name.parse::<char>().ok()?.to_digit(36);
    let before = at.checked_sub(1).and_then(|before| value(&names[before]));
    value(&names[at]).is_some_and(|own| own < 16 || before == Some(own - 1))
        && names.iter().all(|name| value(name).is_some())
}

/// Whether anyone would put the first before the second: letters in either case, and numbers by value.
pub(super) fn precedes(first: &str, second: &str) -> bool {
    let (first, second) = (first.to_lowercase(), second.to_lowercase());
    match (split(&first), split(&second)) {
        // Amounts in two units have no order that their text shows.
        (Some(("", a, unit)), Some(("", b, other_unit))) => unit == other_unit && a < b,
        (Some((stem, a, _)), Some((other_stem, b, _))) if stem == other_stem && a != b => a < b,
        _ => first < second,
    }
}

/// What stands before the name's first number, the number, and what follows it.
fn split(name: &str) -> Option<(&str, f64, &str)> {
    let digit = name.find(|c: char| c.is_ascii_digit())?;
    let from = if matches!(&name[..digit], "-" | "." | "-.") { 0 } else { digit };
    let rest = name[digit..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    Some((&name[..from], name[from..name.len() - rest.len()].parse().ok()?, rest))
}
