//! The `fogpost` program.

fn main() -> std::process::ExitCode {
    fogpost::main()
}
