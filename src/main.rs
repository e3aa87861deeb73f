fn main() -> std::process::ExitCode {
    deadweight::cli::main()
}
