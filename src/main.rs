// On Windows a double click opens no console. `cli` joins the terminal's, if there is one.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    deadweight::cli::main()
}
