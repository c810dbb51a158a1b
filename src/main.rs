//! The `codenav` command.

// Parsing and resolving make many small allocations on all cores, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    codenav::run_command_line()
}
