//! The allocator, and each thread's count of its use, which `bench` reports. The counting allocators on offer share
//! atomic counters among threads, which a busy server pays for on every frame.
#![expect(unsafe_code, reason = "an allocator cannot be wrapped without it")]

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;

use aggrod_lab::bench::Heap;
use mimalloc::MiMalloc;

#[global_allocator]
static ALLOCATOR: Counted = Counted;

thread_local! {
    // Constant and with no destructor, so that using it never allocates or fails.
    static USE: Cell<Heap> = const { Cell::new(Heap { bytes_in_use: 0, allocations: 0 }) };
}

/// Only differences mean something, as a thread may free what another has allocated.
pub fn of_this_thread() -> Heap {
    USE.get()
}

fn count(allocations: usize, bytes_taken: usize, bytes_freed: usize) {
    let heap = USE.get();
    USE.set(Heap {
        bytes_in_use: heap.bytes_in_use.wrapping_add(bytes_taken).wrapping_sub(bytes_freed),
        allocations: heap.allocations.wrapping_add(allocations),
    });
}

struct Counted;

// SAFETY: each call is passed on unchanged to an allocator with the same contract, and counting cannot unwind.
unsafe impl GlobalAlloc for Counted {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size(), 0);
        unsafe { MiMalloc.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size(), 0);
        unsafe { MiMalloc.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(1, new_size, layout.size());
        unsafe { MiMalloc.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, 0, layout.size());
        unsafe { MiMalloc.dealloc(block, layout) }
    }
}
