//! Two things that are done for every field of every row, and that the standard library does slowly in wasm.

use wide::u8x16;

pub fn same_bytes(mut one: &[u8], mut other: &[u8]) -> bool {
    while let (Some((lane, rest)), Some((its_lane, its_rest))) = (one.split_first_chunk(), other.split_first_chunk()) {
        if !u8x16::new(*lane).simd_eq(u8x16::new(*its_lane)).all() {
            return false;
        }
        (one, other) = (rest, its_rest);
    }
    memchr::arch::all::is_equal(one, other)
}

/// Reads 1 to 19 digits, and nothing else.
#[inline(always)]
pub fn whole_number(mut digits: &[u8]) -> Option<u64> {
    let mut number = matches!(digits.len(), 1..=19).then_some(0)?;
    while let [digit @ b'0'..=b'9', rest @ ..] = digits {
        (number, digits) = (number * 10 + u64::from(digit - b'0'), rest);
    }
    digits.is_empty().then_some(number)
}
