//! The commands, one small file each.

mod answer;
mod check;
#[cfg(windows)]
mod console;
mod export;
mod files;
mod output;
mod preview;
mod render;
mod run;
mod share;
mod solve;
mod state_printer;
mod tiled;
mod verify;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::answer::Answer;
use crate::screens::Route;

/// A puzzle platformer in which dying is how you get help.
///
/// Exit status is 0 for yes, 1 for no and 2 for input that cannot be used.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A level, a pack, a replay or a code to open; with none, the title screen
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
    Solve(solve::Solve),
    Share(share::Share),
    Tiled(tiled::Tiled),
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
            Self::Solve(command) => command.run(),
            Self::Share(command) => command.run(),
            Self::Tiled(command) => command.run(),
            Self::Preview(command) => command.run(),
        }
    }
}

pub fn main() -> ExitCode {
    #[cfg(windows)]
    console::join_terminal();
    let arguments = Arguments::parse();
    let answer = match (arguments.command, arguments.file) {
        (Some(command), _) => command.run(),
        (None, Some(file)) => window::open(|profile| {
            crate::job::finish(async |effort| {
                Route::of_file(
                    &files::files(),
                    &files::named(&file),
                    &profile.settings.name.0,
                    effort,
                )
                .await
            })
        }),
        (None, None) => window::open(|_| Ok(Route::Title)),
    };
    match answer {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => {
            output::print_errors(&error);
            #[cfg(windows)]
            console::show_if_unseen(&crate::text::printable(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}
