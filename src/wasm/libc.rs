//! Functions of the C library, which wasm does not have.

use std::{
    ffi::{c_char, c_int, c_void},
    ptr::null,
    slice,
};

use wide::u8x16;

/// Every comparison of texts comes here, and the compiler's own goes byte by byte.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(one: *const u8, other: *const u8, length: usize) -> c_int {
    if length == 0 {
        return 0;
    }
    // SAFETY: C requires both to be readable for `length` bytes.
    let (mut one, mut other) = unsafe { (slice::from_raw_parts(one, length), slice::from_raw_parts(other, length)) };
    while let (Some((block, rest)), Some((its, its_rest))) = (one.split_first_chunk(), other.split_first_chunk())
        && is_same_block(block, its)
    {
        (one, other) = (rest, its_rest);
    }
    while let (Some((word, rest)), Some((its, its_rest))) = (one.split_first_chunk(), other.split_first_chunk())
        && u64::from_le_bytes(*word) == u64::from_le_bytes(*its)
    {
        (one, other) = (rest, its_rest);
    }
    while let ([byte, rest @ ..], [its, its_rest @ ..]) = (one, other) {
        if byte != its {
            return c_int::from(*byte) - c_int::from(*its);
        }
        (one, other) = (rest, its_rest);
    }
    0
}

#[inline(always)]
fn is_same_block(one: &[u8; 64], other: &[u8; 64]) -> bool {
    let [[a, b, c, d], [e, f, g, h]]: [[u8x16; 4]; 2] = [bytemuck::cast(*one), bytemuck::cast(*other)];
    ((a ^ e) | (b ^ f) | (c ^ g) | (d ^ h)).simd_eq(u8x16::splat(0)).all()
}

/// SQLite without its date functions still links to this and the next, for `CURRENT_TIME`, which no query asks for.
#[unsafe(no_mangle)]
extern "C" fn gmtime(_: *const c_void) -> *const c_void {
    null()
}

#[unsafe(no_mangle)]
extern "C" fn strftime(_: *mut c_char, _: usize, _: *const c_char, _: *const c_void) -> usize {
    0
}
