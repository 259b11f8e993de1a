//! A reader that yields UTF-8. `chardetng` names the encoding, and `encoding_rs_io` decodes it.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes that the detector is shown, after those that made it necessary.
const SAMPLE_BYTES: u64 = 4096;

/// What to try for text that has zero bytes.
pub(super) const WIDE_ADVICE: &str =
    "if it is UTF-16 with no byte order mark, give --encoding utf-16le or utf-16be";

/// Bytes that are no text in the encoding come out as U+FFFD, which no reader accepts.
pub(crate) struct Utf8Reader<'a> {
    inner: Box<dyn Read + 'a>,
    /// Unknown while all is ASCII, which passes at once: a judge answers each case as it is typed.
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) is_guessed: bool,
    at_start: bool,
}

impl<'a> Utf8Reader<'a> {
    pub(crate) fn new(inner: Box<dyn Read + 'a>) -> Self {
        Self { inner, encoding: None, is_guessed: false, at_start: true }
    }

    /// Decodes `pending`, and then the rest.
    pub(super) fn decode_as(&mut self, encoding: &'static Encoding, pending: Vec<u8>) {
        let rest =
            Cursor::new(pending).chain(std::mem::replace(&mut self.inner, Box::new(io::empty())));
        let mut builder = DecodeReaderBytesBuilder::new();
        self.inner =
            Box::new(builder.encoding(Some(encoding)).bom_override(self.at_start).build(rest));
        self.encoding = Some(encoding);
    }
}

impl Read for Utf8Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        let bytes = &buffer[..count];
        if self.encoding.is_some() || bytes.is_ascii() {
            self.at_start = false;
            return Ok(count);
        }
        let mut sample = bytes.to_vec();
        let more = self.inner.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
        let encoding = match Encoding::for_bom(&sample) {
            Some((marked, _)) if self.at_start => marked,
            _ => {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(&sample, (more as u64) < SAMPLE_BYTES);
                let guess = detector.guess(Some(b"cn"), Utf8Detection::Allow);
                self.is_guessed = guess != UTF_8;
                guess
            }
        };
        self.decode_as(encoding, sample);
        self.inner.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.1.min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }

    #[test]
    fn every_encoding_reads_alike_however_the_bytes_arrive() {
        let text = "12\n再破难关，１２\n".repeat(900);
        let wide = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        };
        for bytes in [
            text.clone().into_bytes(),
            format!("\u{feff}{text}").into_bytes(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            encoding_rs::GBK.encode(&text).0.into_owned(),
        ] {
            for chunk in [1, 2, 3, 7, 1 << 16] {
                let mut read = String::new();
                let mut reader = Utf8Reader::new(Box::new(Trickle(&bytes, chunk)));
                reader.read_to_string(&mut read).unwrap();
                assert_eq!(read, text);
            }
        }
    }
}
