//! Functions of the C library, which wasm does not have.

use std::{
    ffi::{c_char, c_void},
    ptr::null,
};

/// SQLite without its date functions still links to this and the next, for `CURRENT_TIME`, which no query asks for.
#[unsafe(no_mangle)]
extern "C" fn gmtime(_: *const c_void) -> *const c_void {
    null()
}

#[unsafe(no_mangle)]
extern "C" fn strftime(_: *mut c_char, _: usize, _: *const c_char, _: *const c_void) -> usize {
    0
}
