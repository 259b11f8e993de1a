//! Files and standard streams.

mod arrays;
mod input;
mod output;

use std::io::Write;

pub(crate) use arrays::read_array;
pub(crate) use input::{Input, STANDARD_INPUT, open_bytes, protect};
pub(crate) use output::{Output, cannot_write, folder_of, inherit, link_target, standard_output};

/// A line on standard error. With that closed, there is nobody to tell.
pub(crate) fn remark(kind: &str, text: &str) {
    let _ = writeln!(std::io::stderr(), "{kind}: {}", text.replace(char::is_control, "?"));
}
