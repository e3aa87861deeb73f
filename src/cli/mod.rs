//! The commands, one small file each.

mod check;
mod export;
mod output;
mod preview;
mod render;
mod report;
mod run;
mod verify;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::ui::Opening;

/// A puzzle platformer in which dying is how you get help.
///
/// Exit status is 0 for yes, 1 for no and 2 for input that cannot be used.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A level or a replay to open; with none, the title screen
    file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Play(window::Play),
    Watch(window::Watch),
    Edit(window::Edit),
    Run(run::Run),
    Verify(verify::Verify),
    Export(export::Export),
    Render(render::Render),
    Check(check::Check),
    Preview(preview::Preview),
}

impl Command {
    fn run(self) -> anyhow::Result<Answer> {
        match self {
            Self::Play(command) => command.run(),
            Self::Watch(command) => command.run(),
            Self::Edit(command) => command.run(),
            Self::Run(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Render(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Preview(command) => command.run(),
        }
    }
}

/// What a command found, when its input could be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Yes,
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let answer = match (arguments.command, arguments.file) {
        (Some(command), _) => command.run(),
        (None, Some(file)) => Opening::of(&file).and_then(window::open),
        (None, None) => window::open(Opening::Title),
    };
    match answer {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => {
            output::complain(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
