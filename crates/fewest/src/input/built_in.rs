//! The lock files that ship with the library.

use crate::words::quoted;
use crate::words::{Error, Result};

pub(super) const LOCKS: &[(&str, &str)] = &[
    ("dial", include_str!("../../locks/dial.toml")),
    ("board", include_str!("../../locks/board.toml")),
    ("wheels", include_str!("../../locks/wheels.toml")),
    ("plates", include_str!("../../locks/plates.toml")),
    ("lights", include_str!("../../locks/lights.toml")),
    ("tiles", include_str!("../../locks/tiles.toml")),
    ("cars", include_str!("../../locks/cars.toml")),
    ("blocks", include_str!("../../locks/blocks.toml")),
    ("pancakes", include_str!("../../locks/pancakes.toml")),
    ("jugs", include_str!("../../locks/jugs.toml")),
    ("words", include_str!("../../locks/words.toml")),
    ("heaps", include_str!("../../locks/heaps.toml")),
    ("balls", include_str!("../../locks/balls.toml")),
    ("water", include_str!("../../locks/water.toml")),
    ("hanoi", include_str!("../../locks/hanoi.toml")),
    ("robots", include_str!("../../locks/robots.toml")),
    ("sokoban", include_str!("../../locks/sokoban.toml")),
    ("pegs", include_str!("../../locks/pegs.toml")),
    ("cube", include_str!("../../locks/cube.toml")),
];

pub(super) fn text(name: &str) -> Result<&'static str> {
    let found = LOCKS.iter().find(|(known, _)| *known == name);
    found.map(|(_, text)| *text).ok_or_else(|| {
        let names: Vec<_> = LOCKS.iter().map(|(name, _)| *name).collect();
        Error::new(format!("no built-in lock is called {}", quoted(name))).suggesting(name, &names)
    })
}
