//! The program that runs the command.

fn main() -> std::process::ExitCode {
    fewest_cli::run(std::env::args_os().collect()).into()
}
