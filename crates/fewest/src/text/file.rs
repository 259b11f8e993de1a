//! A file or a stream, read as text.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::decode::{Utf8Reader, WIDE_ADVICE};
use super::source::Source;
use crate::limits;
use crate::words::quoted;
use crate::words::{Error, Result};

/// Named bytes, which it [reads](Read) as UTF-8. Their encoding is detected, unless it is given.
///
/// ```
/// # use fewest::{LockFile, TextFile};
/// let mut file = TextFile::new("start", &b"\xe0\xe1"[..]).with_encoding("windows-1251")?;
/// let lock = LockFile::built_in("board")?.start(file.to_source()?).goal("ба").build()?;
/// assert_eq!(lock.cells(), 2);
/// # Ok::<(), fewest::Error>(())
/// ```
pub struct TextFile<'a> {
    name: String,
    /// At least.
    bytes: u64,
    reader: Utf8Reader<'a>,
}

impl<'a> TextFile<'a> {
    /// Errors in the text will carry `name`.
    pub fn new(name: &str, reader: impl Read + 'a) -> Self {
        Self { name: name.into(), bytes: 0, reader: Utf8Reader::new(Box::new(reader)) }
    }

    /// Opens a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref().display().to_string();
        let failed = |error| Error::io("open it", &error).in_file(&name);
        let file = std::fs::File::open(path).map_err(failed)?;
        Ok(Self { bytes: file.metadata().map_err(failed)?.len(), ..Self::new(&name, file) })
    }

    /// Takes the encoding of this WHATWG label, such as `windows-1251` or `shift_jis`, for a file
    /// with no byte order mark.
    pub fn with_encoding(mut self, label: &str) -> Result<Self> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            let usual = ["utf-8", "utf-16le", "gbk", "big5", "shift_jis", "windows-1251", "latin1"];
            Error::new(format!("no encoding is called {}", quoted(label))).suggesting(label, &usual)
        })?;
        self.reader.decode_as(encoding, Vec::new());
        Ok(self)
    }

    /// The name that errors carry.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The encoding of what has been read so far, unless that is UTF-8.
    pub fn other_encoding(&self) -> Option<&'static str> {
        self.reader.encoding.filter(|&encoding| encoding != UTF_8).map(Encoding::name)
    }

    /// Reads it to its end.
    pub fn to_source(&mut self) -> Result<Source> {
        self.read_within(limits::FILE_BYTES)
    }

    pub(crate) fn read_within(&mut self, limit: u64) -> Result<Source> {
        let (name, mut bytes) = (&self.name, Vec::new());
        let failed = |error| Error::io("read it", &error).in_file(name);
        // In pieces, so that a spreadsheet's own format or an endless device is refused at once.
        while let before = bytes.len()
            && self.bytes.max(before as u64) <= limit
        {
            if self.reader.by_ref().take(1 << 20).read_to_end(&mut bytes).map_err(failed)? == 0 {
                let text =
                    String::from_utf8(bytes).map_err(|error| failed(io::Error::other(error)))?;
                let mut source = Source::new(name, text);
                source.guessed_encoding = self.other_encoding().filter(|_| self.reader.is_guessed);
                return Ok(source);
            }
            if bytes[before..].contains(&0) {
                let breaks =
                    bytes.iter().take_while(|&&byte| byte != 0).filter(|&&byte| byte == b'\n');
                let error = Error::new("this is not text: it has a zero byte").in_file(name);
                return Err(error
                    .on_line(breaks.count() as u64 + 1)
                    .with_hint("save it as plain text or CSV")
                    .with_option(WIDE_ADVICE));
            }
        }
        Err(Error::new(format!("the file is over the limit of {} MiB", limit >> 20)).in_file(name))
    }
}

impl Read for TextFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

impl Source {
    /// Reads text to its end, as a [`TextFile`] does.
    pub fn read(name: &str, reader: impl Read) -> Result<Self> {
        TextFile::new(name, reader).to_source()
    }

    /// Reads a file likewise.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        TextFile::open(path)?.to_source()
    }
}
