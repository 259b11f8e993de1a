//! Heights that prove a flow's plan cheapest: see `verify::heights`.

use std::io::{self, Write};
use std::ops::Deref;

/// By cell, in whatever memory and width the engine had them.
pub(crate) struct Heights(usize, Box<dyn Fn(usize) -> i64 + Send + Sync>);

impl Heights {
    pub(crate) fn new<H: Copy + Into<i64>>(
        all: impl Deref<Target = [H]> + Send + Sync + 'static,
    ) -> Self {
        Self(all.len(), Box::new(move |cell| all[cell].into()))
    }
}

pub(crate) struct Certificate {
    /// `None` if cells hold amounts.
    pub(crate) token: Option<String>,
    /// What a height of 1 costs. `None` if that is any one swap, which is all that version 1 knows.
    pub(crate) unit: Option<u64>,
    pub(crate) columns: usize,
    pub(crate) heights: Heights,
}

impl Certificate {
    pub(super) fn write(&self, cost: u128, out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        writeln!(out, "fewest certificate {}", if self.unit.is_some() { 2 } else { 1 })?;
        match &self.token {
            Some(token) => writeln!(out, "token {}", serde_json::to_string(token)?)?,
            None => writeln!(out, "amounts")?,
        }
        writeln!(out, "cost {cost}\nheights")?;
        for cell in 0..self.heights.0 {
            let height = i128::from(self.heights.1(cell)) * i128::from(self.unit.unwrap_or(1));
            out.write_all(itoa::Buffer::new().format(height).as_bytes())?;
            out.write_all(if (cell + 1) % self.columns == 0 { b"\n" } else { b" " })?;
        }
        out.flush()
    }
}
