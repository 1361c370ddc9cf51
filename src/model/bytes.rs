//! Two things that are done for every field of every row, and that the standard library does slowly in wasm.

use wide::u8x16;

pub fn same_bytes(mut one: &[u8], mut other: &[u8]) -> bool {
    if one.len() != other.len() {
        return false;
    }
    while let (Some((block, rest)), Some((its_block, its_rest))) = (one.split_first_chunk(), other.split_first_chunk())
    {
        let ([a, b, c, d], [e, f, g, h]) = (lanes(block), lanes(its_block));
        if !((a ^ e) | (b ^ f) | (c ^ g) | (d ^ h)).simd_eq(u8x16::splat(0)).all() {
            return false;
        }
        (one, other) = (rest, its_rest);
    }
    memchr::arch::all::is_equal(one, other)
}

#[inline(always)]
fn lanes(block: &[u8; 64]) -> [u8x16; 4] {
    bytemuck::cast(*block)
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
