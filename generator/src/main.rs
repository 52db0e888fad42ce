//! The `outflank` command.

// A large build spent a quarter of its time in the system allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    outflank::run_command_line()
}
