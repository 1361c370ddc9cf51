//! Each growth of a wasm memory can set off a garbage collection in the host, and the standard allocator
//! grows it 64 KiB at a time. This has it grow by half. What is never written to takes no real memory.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    arch::wasm32::memory_size,
    hint::black_box,
};

const PAGE_BYTES: usize = 64 << 10;
const MIN_STEP_BYTES: usize = 16 << 20;
const MAX_STEP_BYTES: usize = 128 << 20;

struct GrowingInSteps;

#[global_allocator]
static ALLOCATOR: GrowingInSteps = GrowingInSteps;

/// If `allocate` had to grow the memory, grows it further, and leaves that room free for the next.
fn with_room_to_spare(allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let pages = memory_size::<0>();
    let block = allocate();
    if memory_size::<0>() > pages {
        let step = (pages * (PAGE_BYTES / 2)).clamp(MIN_STEP_BYTES, MAX_STEP_BYTES);
        if let Ok(room) = Layout::from_size_align(step, 1) {
            // SAFETY: the layout is not empty, and the block is freed with it.
            unsafe {
                let spare = black_box(System.alloc(room));
                if !spare.is_null() {
                    System.dealloc(spare, room);
                }
            }
        }
    }
    block
}

// SAFETY: every call is passed on to `System` as it came.
unsafe impl GlobalAlloc for GrowingInSteps {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        with_room_to_spare(|| unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        with_room_to_spare(|| unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
