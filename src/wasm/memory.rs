//! Rust's own wasm allocator, dlmalloc, set to grow the memory in larger steps than its 64 KiB. Each growth can set off
//! a garbage collection in the host: the team benchmark takes a quarter longer without this. Memory that is never written
//! to takes no real room.

use std::{
    alloc::{GlobalAlloc, Layout},
    arch::wasm32::memory_size,
    cell::UnsafeCell,
};

use dlmalloc::Dlmalloc;

const PAGE_BYTES: usize = 64 << 10;
const GROWTH_BYTES: usize = 16 << 20;
/// Once the memory is this large, it grows in steps of this size. Only allocations of a page or more check that.
const LARGE_GROWTH_BYTES: usize = 128 << 20;

struct Allocator(UnsafeCell<Dlmalloc>);

#[global_allocator]
static ALLOCATOR: Allocator = {
    let mut dlmalloc = Dlmalloc::new();
    dlmalloc.set_granularity(GROWTH_BYTES);
    Allocator(UnsafeCell::new(dlmalloc))
};

// SAFETY: a wasm instance has one thread.
unsafe impl Sync for Allocator {}

// SAFETY: every call is passed on to dlmalloc as it came, and dlmalloc calls nothing that allocates.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= PAGE_BYTES && memory_size::<0>() >= LARGE_GROWTH_BYTES / PAGE_BYTES {
            unsafe { (*self.0.get()).set_granularity(LARGE_GROWTH_BYTES) };
        }
        unsafe { (*self.0.get()).malloc(layout.size(), layout.align()) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { (*self.0.get()).realloc(block, layout.size(), layout.align(), size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { (*self.0.get()).free(block, layout.size(), layout.align()) }
    }
}
