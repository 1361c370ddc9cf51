//! SQLite without its date functions still links to these, for `CURRENT_TIME`, which no query of ours asks for.

use std::{
    ffi::{c_char, c_void},
    ptr::null,
};

#[unsafe(no_mangle)]
extern "C" fn gmtime(_: *const c_void) -> *const c_void {
    null()
}

#[unsafe(no_mangle)]
extern "C" fn strftime(_: *mut c_char, _: usize, _: *const c_char, _: *const c_void) -> usize {
    0
}
