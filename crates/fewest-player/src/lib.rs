//! The step player of `fewest`, as one HTML file that fetches nothing.
//!
//! Its source is the TypeScript in `player/`, which the solver page shares. `bundle/` is made from
//! that and committed, so that cargo alone builds this crate.

use std::io::{self, BufWriter, Write};

use serde_json::Value;

const STYLE: &str = include_str!("../bundle/saved.css");
const SCRIPT: &str = include_str!("../bundle/saved.js");

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>fewest</title>
<link rel="icon" href="data:,">
"#;

/// Writes the page for a lock and its outcome or its distances. `player/saved.ts` types `data`.
///
/// # Errors
/// If `out` cannot be written.
pub fn write_page(data: &Value, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    writeln!(out, "{HEAD}<style>\n{STYLE}</style>")?;
    writeln!(out, "<body>\n<noscript>This page draws its lock with JavaScript.</noscript>")?;
    // With no '<' in it, no name can end the element or open a comment.
    let data = data.to_string().replace('<', r"\u003c");
    writeln!(out, r#"<script type="application/json" id="saved">{data}</script>"#)?;
    writeln!(out, "<script type=\"module\">\n{SCRIPT}</script>")?;
    out.flush()
}
