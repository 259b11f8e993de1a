//! A batch in AVX2: check and gather 32 cases, transpose them, solve them, and print them.
//!
//! Vector i takes case i in its low half and case i + 16 in its high half. A byte shuffle and three
//! rounds of interleaving then leave each digit's 32 values in a vector of their own, in order.

use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};

use super::template::{Template, WINDOW};
use crate::engine::dial::four::{self, LANES, Lanes};

/// Proof that the processor has AVX2.
#[derive(Debug, Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[allow(unsafe_code)]
    pub(super) fn answer(
        self,
        template: &Template,
        bytes: &[u8],
        most: usize,
        text: &mut Vec<u8>,
    ) -> usize {
        // With the length known, a batch is read with no loop and no checks of bounds.
        let answer = match template.len {
            10 => answer::<10>,
            11 => answer::<11>,
            12 => answer::<12>,
            13 => answer::<13>,
            14 => answer::<14>,
            _ => answer::<{ WINDOW - 1 }>,
        };
        // SAFETY: `answer` is safe code that needs only AVX2, and `self` exists only if `detect`
        // found that.
        unsafe { answer(template, bytes, most, text) }
    }
}

/// `LEN` is the template's.
#[target_feature(enable = "avx2")]
fn answer<const LEN: usize>(
    template: &Template,
    bytes: &[u8],
    most: usize,
    text: &mut Vec<u8>,
) -> usize {
    let twice = |half: [u8; WINDOW]| -> __m256i { cast([half, half]) };
    let (low, span) = (twice(template.low), twice(template.span));
    let gather = twice(std::array::from_fn(|i| (i % 4 + i / 4 % 2 * template.goal) as u8));
    let (mut done, mut end) = (0, text.len());
    // Three bytes a line at most, and the last store may overshoot.
    text.resize(end + 3 * most.min(bytes.len() / template.len) + 16, 0);
    for batch in template.batches(bytes, most) {
        let (batch, mut over) = (&batch[..(LANES - 1) * LEN + WINDOW], _mm256_setzero_si256());
        let mut cases = [_mm256_setzero_si256(); 16];
        for (case, digits) in cases.iter_mut().enumerate() {
            let window = |case: usize| pod_read_unaligned(&batch[case * LEN..][..WINDOW]);
            let windows = _mm256_set_m128i(window(case + 16), window(case));
            over = _mm256_or_si256(over, _mm256_subs_epu8(_mm256_sub_epi8(windows, low), span));
            *digits = _mm256_shuffle_epi8(windows, gather);
        }
        if _mm256_testz_si256(over, over) == 0 {
            break;
        }
        end += print(four::fewest_moves(&transpose(cases)), &mut text[end..]);
        done += LANES;
    }
    text.truncate(end);
    done
}

/// From 8 digits at the foot of each half of 16 vectors, to 8 vectors of one digit each.
#[target_feature(enable = "avx2")]
#[inline]
fn transpose(cases: [__m256i; 16]) -> [Lanes; 8] {
    let mut rows = [_mm256_setzero_si256(); 8];
    for (i, row) in rows.iter_mut().enumerate() {
        *row = _mm256_unpacklo_epi8(cases[i], cases[i + 8]);
    }
    for _ in 0..3 {
        let before = rows;
        for i in 0..4 {
            rows[2 * i] = _mm256_unpacklo_epi8(before[i], before[i + 4]);
            rows[2 * i + 1] = _mm256_unpackhi_epi8(before[i], before[i + 4]);
        }
    }
    cast(rows)
}

/// For each set of four answers that have two digits: a shuffle that makes their lines out of the
/// bytes `'1'`, `'\n'` and their last digits, at 4, 5 and 0 to 3; and the lines' length.
const LINES: [([u8; 16], usize); 16] = {
    let mut table = [([0; 16], 0); 16];
    let mut long = 0;
    while long < 16 {
        let (mut answer, mut len) = (0, 0);
        while answer < 4 {
            table[long].0[len] = 4;
            len += long >> answer & 1;
            table[long].0[len] = answer;
            table[long].0[len + 1] = 5;
            (answer, len) = (answer + 1, len + 2);
        }
        table[long].1 = len;
        long += 1;
    }
    table
};

/// Returns the number of bytes that count.
#[target_feature(enable = "avx2")]
#[inline]
fn print(answers: Lanes, text: &mut [u8]) -> usize {
    let answers: __m256i = cast(answers);
    let is_long = _mm256_cmpgt_epi8(answers, _mm256_set1_epi8(9));
    let units = _mm256_sub_epi8(answers, _mm256_and_si256(is_long, _mm256_set1_epi8(10)));
    let last_digits: [i32; 8] = cast(_mm256_add_epi8(units, _mm256_set1_epi8(b'0' as i8)));
    let long = _mm256_movemask_epi8(is_long) as usize;
    let (mut end, text) = (0, &mut text[..3 * LANES + 16]);
    for (group, digits) in last_digits.into_iter().enumerate() {
        let (shuffle, len) = &LINES[long >> (4 * group) & 15];
        let pieces = _mm_set_epi32(0, 0, i32::from_le_bytes(*b"1\n\0\0"), digits);
        let lines: [u8; 16] = cast(_mm_shuffle_epi8(pieces, cast(*shuffle)));
        text[end..end + 16].copy_from_slice(&lines);
        end += (*len).min(12);
    }
    end
}
