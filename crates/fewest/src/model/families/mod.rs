//! The rules.

mod slide;
