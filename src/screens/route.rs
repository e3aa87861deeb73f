use std::any::Any;

use anyhow::Result;

use crate::job::{Job, Jobs};
use crate::level::{Level, Place};
use crate::run::{Run, Script, Turns};
use crate::sim::Arena;
use crate::store::replay::envelope;
use crate::store::{Archive, Files, LevelFile, Name, Replay, campaign};
use crate::ui::Waiting;

/// A screen that can be gone to, with what it opens on.
pub enum Route {
    Title,
    Levels,
    MyLevels,
    /// Given a run, to save it in a slot.
    Replays(Option<Replay>),
    Options,
    Controls,
    Name,
    Credits,
    /// In the look of this place.
    Notebook(Place),
    /// Exporting and importing; given an archive, to import that.
    MyData(Option<Archive>),
    Ending,
    /// From its start, or from its unfinished run.
    Play(LevelFile),
    TakeOver(Box<Run>),
    /// The toy, with this many ghosts.
    Crowd(usize),
    Watch(Replay),
    /// With no file, a new level.
    Edit(Option<LevelFile>),
}

pub type Next = crate::ui::Next<Route>;

impl Route {
    /// For a replay, a level or exported data, by what is in it, or for a campaign level's name. It reads the file.
    pub fn of_file(files: &Files, name: &Name, player: &str) -> Result<Self> {
        let bytes = if files.is_file(name) { files.bytes(name)? } else { Vec::new() };
        if Archive::is_zip(&bytes) {
            Archive::parse(&bytes)
                .map(|archive| Self::MyData(Some(archive)))
                .map_err(|error| error.in_file(files.describe(name)))
        } else if name.has_extension(Replay::EXTENSION) || envelope::is_replay(&bytes) {
            Replay::load_for(player, files, name).map(Self::Watch)
        } else {
            campaign::file_or_level(files, name).map(Self::Play)
        }
    }

    /// Plays a script through, to watch it. `label` names its file in an error.
    pub fn of_script(level: Level, script: Script, label: String, jobs: &Jobs) -> Job<Self> {
        jobs.start(|effort| async move {
            let run = script.play_as_job(Arena::of(level), Turns::All, &effort).await;
            Ok(Self::Watch(Replay::of(&run.map_err(|error| error.in_file(label))?)))
        })
    }

    /// Has `Asker` wait for a route that takes work to find, and goes there.
    pub fn push_when_ready<Asker: Any>(job: Job<Self>) -> Option<Next> {
        Waiting::to_open(job, |_: &mut Asker, route, _| Some(Next::Push(route)))
    }
}
