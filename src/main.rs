//! The `codenav` command.

use std::ffi::c_void;

use libmimalloc_sys::{mi_calloc, mi_free, mi_malloc, mi_option_purge_delay, mi_option_set, mi_realloc};

// Parsing and resolving make many small allocations on all cores, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // SAFETY: no other thread or tree-sitter object exists yet, and the four are of one family and never give null.
    unsafe { tree_sitter::set_allocator(Some(tree_sitter::Allocator { malloc, calloc, realloc, free: mi_free })) };
    let code = codenav::run_command_line();
    // At exit the allocator would hand its pages back one by one, which the system does sooner by itself.
    // SAFETY: it only stores a number.
    unsafe { mi_option_set(mi_option_purge_delay, -1) };
    code
}

unsafe extern "C" fn malloc(size: usize) -> *mut c_void {
    granted(unsafe { mi_malloc(size) })
}

unsafe extern "C" fn calloc(count: usize, size: usize) -> *mut c_void {
    granted(unsafe { mi_calloc(count, size) })
}

unsafe extern "C" fn realloc(old: *mut c_void, size: usize) -> *mut c_void {
    granted(unsafe { mi_realloc(old, size) })
}

fn granted(memory: *mut c_void) -> *mut c_void {
    if memory.is_null() {
        eprintln!("error: out of memory while parsing");
        std::process::abort();
    }
    memory
}
