//! Arithmetic modulo the size, on numbers and on vectors of them.

use num_integer::{ExtendedGcd, Integer, gcd};

/// How many times `value` must be added to come back to 0.
pub(crate) fn order(value: u32, modulus: u32) -> u32 {
    modulus / gcd(value, modulus)
}

#[inline]
pub(crate) fn times(a: u32, b: u32, modulus: u32) -> u32 {
    (u64::from(a) * u64::from(b) % u64::from(modulus)) as u32
}

#[inline]
pub(crate) fn negated(value: u32, modulus: u32) -> u32 {
    if value == 0 { 0 } else { modulus - value }
}

/// A factor that takes `value` to `product`, if there is one.
#[inline]
pub(crate) fn quotient(product: u32, value: u32, modulus: u32) -> Option<u32> {
    if value == 1 {
        return Some(product);
    }
    let ExtendedGcd { gcd, x, .. } = i64::from(value).extended_gcd(&modulus.into());
    let (divisor, factor) = (gcd as u32, x.rem_euclid(modulus.into()) as u32);
    product.is_multiple_of(divisor).then(|| times(product / divisor, factor, modulus))
}

pub(crate) trait Vector: Clone + Default {
    fn bytes(len: usize) -> usize;
    fn zeros(len: usize) -> Self;
    fn clear(&mut self);
    fn get(&self, index: usize) -> u32;
    /// The entry must be 0 so far.
    fn set(&mut self, index: usize, value: u32);
    fn add(&mut self, factor: u32, other: &Self, modulus: u32);
}

/// Modulo 2, at 64 entries a word.
#[derive(Clone, Default)]
pub(crate) struct Bits(Vec<u64>);

impl Vector for Bits {
    fn bytes(len: usize) -> usize {
        len / 8 + 48
    }

    fn zeros(len: usize) -> Self {
        Self(vec![0; len.div_ceil(64)])
    }

    fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    fn get(&self, index: usize) -> u32 {
        (self.0[index / 64] >> (index % 64) & 1) as u32
    }

    #[inline]
    fn set(&mut self, index: usize, value: u32) {
        self.0[index / 64] |= u64::from(value) << (index % 64);
    }

    #[inline]
    fn add(&mut self, factor: u32, other: &Self, _: u32) {
        if factor % 2 == 1 {
            self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word ^= other);
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Residues(Vec<u32>);

impl Vector for Residues {
    fn bytes(len: usize) -> usize {
        4 * len + 40
    }

    fn zeros(len: usize) -> Self {
        Self(vec![0; len])
    }

    fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    fn get(&self, index: usize) -> u32 {
        self.0[index]
    }

    #[inline]
    fn set(&mut self, index: usize, value: u32) {
        self.0[index] = value;
    }

    /// Shoup's multiplication: one division serves the whole vector. The modulus is under 2^31.
    fn add(&mut self, factor: u32, other: &Self, modulus: u32) {
        let factor = factor % modulus;
        let scaled = (u64::from(factor) << 32) / u64::from(modulus);
        let reduced = |value: u32| value.min(value.wrapping_sub(modulus));
        for (entry, &other) in self.0.iter_mut().zip(&other.0) {
            let wraps = ((u64::from(scaled as u32) * u64::from(other)) >> 32) as u32;
            let product = factor.wrapping_mul(other).wrapping_sub(wraps.wrapping_mul(modulus));
            *entry = reduced(*entry + reduced(product));
        }
    }
}
