//! The kernel compiled for AVX2, with a transposition of 14 operations a line.
//!
//! Byte shuffles first gather byte b of every eighth row into one register. Eight such registers
//! then trade bits within their bytes.

use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};

use super::super::transpose::Tile;
use super::pull::{Operations, Window};
use super::{Batch, Chunk, Line, Workshop};

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Debug, Clone, Copy)]
pub(in super::super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        found.then_some(Self(()))
    }

    #[allow(unsafe_code)]
    pub(super) fn pull<'a>(self, batch: Batch<'a, '_>, workshop: &mut Workshop) -> Chunk<'a> {
        // SAFETY: `pull` is safe code that needs only these features, and `self` exists only if
        // `detect` found them.
        unsafe { pull(batch, workshop) }
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn pull<'a>(batch: Batch<'a, '_>, workshop: &mut Workshop) -> Chunk<'a> {
    let operations = Operations {
        or: |a, b| cast(_mm256_or_si256(cast(a), cast(b))),
        window: |bytes: &Window, by: u32, mask| {
            let low =
                _mm256_srl_epi64(pod_read_unaligned(&bytes[..32]), _mm_cvtsi32_si128(by as i32));
            let high = _mm256_sll_epi64(
                pod_read_unaligned(&bytes[8..]),
                _mm_cvtsi32_si128(64 - by as i32),
            );
            cast(_mm256_and_si256(_mm256_or_si256(low, high), cast(mask)))
        },
        transpose: |tile: &mut Tile, spare: &mut Tile| transpose(tile, spare),
        prefetch: |line: &Line| _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().cast()),
    };
    operations.pull(batch, workshop)
}

#[target_feature(enable = "avx2")]
#[inline(never)]
fn transpose(tile: &mut Tile, spare: &mut Tile) {
    for row in 0..8 {
        for half in 0..2 {
            let part = |row: usize| cast::<_, [__m128i; 2]>(tile[row])[half];
            let mut bytes = [_mm256_setzero_si256(); 16];
            for (index, bytes) in bytes.iter_mut().enumerate() {
                *bytes = _mm256_set_m128i(part(128 + 8 * index + row), part(8 * index + row));
            }
            let bytes = interleave(interleave(interleave(interleave(bytes))));
            for (byte, bytes) in bytes.into_iter().enumerate() {
                spare[128 * half + 8 * byte + row] = cast(bytes);
            }
        }
    }
    for (from, to) in spare.as_chunks::<8>().0.iter().zip(tile.as_chunks_mut::<8>().0) {
        let mut rows: [__m256i; 8] = cast(*from);
        trade::<4>(&mut rows, 0x0f);
        trade::<2>(&mut rows, 0x33);
        trade::<1>(&mut rows, 0x55);
        *to = cast(rows);
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn interleave(rows: [__m256i; 16]) -> [__m256i; 16] {
    let mut mixed = rows;
    for index in 0..8 {
        mixed[2 * index] = _mm256_unpacklo_epi8(rows[index], rows[index + 8]);
        mixed[2 * index + 1] = _mm256_unpackhi_epi8(rows[index], rows[index + 8]);
    }
    mixed
}

/// Each row's high bits change places with the low bits of the row `APART` further on.
#[target_feature(enable = "avx2")]
#[inline]
fn trade<const APART: i32>(rows: &mut [__m256i; 8], low_bits: i8) {
    let apart = APART as usize;
    for pair in 0..4 {
        let row = pair / apart * 2 * apart + pair % apart;
        let differing = _mm256_xor_si256(_mm256_srli_epi64::<APART>(rows[row]), rows[row + apart]);
        let differing = _mm256_and_si256(differing, _mm256_set1_epi8(low_bits));
        rows[row] = _mm256_xor_si256(rows[row], _mm256_slli_epi64::<APART>(differing));
        rows[row + apart] = _mm256_xor_si256(rows[row + apart], differing);
    }
}
