//! A file with a plan for each level of a pack.

use std::ops::Range;

use super::notation::after_label;
use super::verify_text;
use crate::model::Lock;
use crate::text::Source;
use crate::verify::Verdict;
use crate::words::{Error, Result, counted};

/// The plans of so many levels: a paragraph each, or else a line each, as `solve --levels --json` prints them.
/// A line that begins with `;` is a title, and is passed over.
///
/// # Errors
/// If there are neither so many paragraphs nor so many lines.
pub fn plans_of_levels(
    plans: &Source,
    levels: usize,
) -> Result<impl Iterator<Item = Source> + Send + '_> {
    let text = plans.as_str();
    let parts = move |is_by_lines: bool| {
        let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
        let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
        let is_filled =
            |it: &(u64, &str)| !it.1.trim().is_empty() && !it.1.trim_start().starts_with(';');
        std::iter::from_fn(move || -> Option<(u64, Range<usize>)> {
            let (number, first) =
                lines.find(|it| is_filled(it) && after_label(it.1) != Some(""))?;
            let last = if is_by_lines { None } else { lines.by_ref().take_while(is_filled).last() };
            let last = last.map_or(first, |it| it.1);
            Some((number, offset(first)..offset(last) + last.len()))
        })
    };
    let [paragraphs, lines] = [false, true].map(|it| parts(it).count());
    if paragraphs != levels && lines != levels {
        let found = format!("{} in {}", counted(lines, "line"), counted(paragraphs, "paragraph"));
        let error =
            Error::new(format!("the pack has {}, but this has {found}", counted(levels, "level")));
        return Err(error
            .in_file(plans.name())
            .with_hint("give each level a plan on a line, or in a paragraph"));
    }
    Ok(parts(paragraphs != levels).map(|(line, part)| plans.part_from(line, text[part].into())))
}

/// As [`verify_text`], for one of the [`plans_of_levels`]. An answer of `solve` that has no plan is invalid.
///
/// # Errors
/// If it is no plan.
pub fn verify_level(lock: &Lock, plan: &Source) -> Result<Verdict> {
    let text = plan.as_str();
    if text.starts_with('{') && text.contains(r#""status""#) && !text.contains(r#""plan""#) {
        return Ok(Verdict::Invalid {
            step: None,
            reason: "there is no plan for this level".into(),
        });
    }
    verify_text(lock, plan.name(), text.as_bytes()).map_err(|error| {
        let line = plan.first_line() + error.line().unwrap_or(1) - 1;
        error.on_line(line)
    })
}
