//! The `miyagi` binary.

fn main() -> std::process::ExitCode {
    miyagi::main()
}
