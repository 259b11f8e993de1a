//! Cases that all share one layout, a batch at a time: the portable way, and the choice of a faster.

use super::template::{Template, WINDOW};
use crate::engine::dial::four::{self, LANES};

#[derive(Debug, Clone, Copy)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
}

impl Kernel {
    pub(super) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Answers whole batches while all their cases fit the template. Returns the number of cases.
    pub(super) fn answer(
        self,
        template: &Template,
        bytes: &[u8],
        most: usize,
        text: &mut Vec<u8>,
    ) -> usize {
        match self {
            Self::Portable => answer_portably(template, bytes, most, text),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.answer(template, bytes, most, text),
        }
    }
}

fn answer_portably(template: &Template, bytes: &[u8], most: usize, text: &mut Vec<u8>) -> usize {
    let mut done = 0;
    for batch in template.batches(bytes, most) {
        let (mut digits, mut over) = ([[0; LANES]; 8], [0; WINDOW]);
        for lane in 0..LANES {
            let window = &batch[lane * template.len..][..WINDOW];
            for (at, over) in over.iter_mut().enumerate() {
                *over |=
                    window[at].wrapping_sub(template.low[at]).saturating_sub(template.span[at]);
            }
            for wheel in 0..4 {
                digits[wheel][lane] = window[wheel];
                digits[4 + wheel][lane] = window[template.goal + wheel];
            }
        }
        if over != [0; WINDOW] {
            break;
        }
        write_lines(&four::fewest_moves(&digits), text);
        done += LANES;
    }
    done
}

/// Each answer, which is under 20, on a line.
pub(super) fn write_lines(answers: &[u8], text: &mut Vec<u8>) {
    for &answer in answers {
        if answer >= 10 {
            text.push(b'1');
        }
        text.extend([b'0' + answer % 10, b'\n']);
    }
}
