//! How a lock is drawn: as its `draw` says, and otherwise as its rules and its names suggest.

use serde_json::{Map, Value, json};

use crate::model::{Alphabet, Arrangement, Feature, Lock, Paint, Rule};

/// The faces of a cube, and their usual colours.
const FACES: [(&str, &str); 6] =
    [("U", "white"), ("R", "red"), ("F", "green"), ("D", "yellow"), ("L", "orange"), ("B", "blue")];
const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

impl Lock {
    pub(super) fn arrangement(&self) -> Arrangement {
        let is_twisty = || {
            self.has_six_faces()
                && self.alphabet.len() == 6
                && self.columns() > 1
                && self.has_only_named_moves()
                && !self.features.has_turns()
        };
        match self.drawing.as_ref().and_then(|it| it.arrangement) {
            Some(asked) => asked,
            None if self.rules.cost(Rule::STACK).is_some() => Arrangement::Stacks,
            None if is_twisty() => Arrangement::Net,
            None if self.alphabet.len() == 4
                && self.features.has_turns()
                && self.names() == COMPASS =>
            {
                Arrangement::Arrows
            }
            None => Arrangement::Board,
        }
    }

    fn names(&self) -> Vec<&str> {
        match &self.alphabet {
            Alphabet::Named(names) => names.iter().map(|name| &**name).collect(),
            Alphabet::Range { .. } => Vec::new(),
        }
    }

    /// By the names of the symbols that have one.
    pub(super) fn symbol_paints(&self) -> Value {
        let (names, arrangement) = (self.names(), self.arrangement());
        let has_pictures = self.features.has(Feature::Pictures);
        let empty = self.empty_symbol().filter(|_| !self.features.has_turns());
        let empty = empty.map(|it| self.alphabet.name(it));
        let shape = |name: &str| match name {
            "." if empty.as_deref() == Some(name) => Some("empty"),
            _ if !has_pictures => None,
            "-" | "_" if empty.as_deref() == Some(name) => Some("empty"),
            "@" => Some("player"),
            "$" => Some("crate"),
            _ => None,
        };
        let is_blank = |name: &str| self.rules.blank.is_some() && empty.as_deref() == Some(name);
        let pieces = || names.iter().filter(|name| shape(name).is_none() && !is_blank(name));
        let face = |name: &str| FACES.iter().find(|it| it.0 == name).map(|it| it.1);
        let has_faces = arrangement == Arrangement::Net && pieces().all(|it| face(it).is_some());
        // One letter may be an initial by chance, but hardly all of them.
        let has_initials = (has_pictures || arrangement != Arrangement::Board)
            && pieces().all(|it| colour_named(it).is_some());
        let colour = |name: &str| match name.len() {
            _ if has_faces => face(name),
            1 if !has_initials => None,
            _ => colour_named(name),
        };
        let usual = names.iter().map(|&name| {
            let colour = colour(name).map(String::from);
            (name, Paint { colour, shape: shape(name), mark: None })
        });
        table(usual, self.drawing.as_ref().map(|it| &*it.symbols))
    }

    pub(super) fn floor_paints(&self) -> Value {
        table([].into_iter(), self.drawing.as_ref().map(|it| &*it.floors))
    }
}

/// By its name in any case, or by a capital: its initial, or K for black.
fn colour_named(name: &str) -> Option<&'static str> {
    let fits = |colour: &&str| match name.as_bytes() {
        b"K" => *colour == "black",
        [initial] => colour.as_bytes()[0].to_ascii_uppercase() == *initial,
        _ => colour.eq_ignore_ascii_case(name),
    };
    Paint::COLOURS.into_iter().find(fits)
}

fn table<'a>(
    usual: impl Iterator<Item = (&'a str, Paint)>,
    asked: Option<&'a [(String, Paint)]>,
) -> Value {
    let usual = usual.filter(|it| it.1.colour.is_some() || it.1.shape.is_some());
    let asked = asked.into_iter().flatten().map(|(name, paint)| (&**name, paint.clone()));
    let entry = |(name, Paint { colour, shape, mark }): (&str, Paint)| {
        (name.to_owned(), json!({ "colour": colour, "shape": shape, "mark": mark }))
    };
    Value::Object(Map::from_iter(usual.chain(asked).map(entry)))
}
