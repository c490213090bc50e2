//! The `parlour` program.

fn main() -> std::process::ExitCode {
    parlour::run(parlour::games())
}
