//! The `tilery` program.

fn main() -> std::process::ExitCode {
    tilery::run()
}
