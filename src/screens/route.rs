use std::any::Any;
use std::sync::Arc;

use anyhow::Result;

use super::stopwatch::Stopwatch;
use crate::job::{Effort, Job, Jobs};
use crate::level::{Level, Place};
use crate::run::{Rival, Run, Script, Turns};
use crate::sim::Arena;
use crate::store::{Archive, Files, LevelFile, Name, Opened, Pack, Replay, Store};
use crate::ui::Waiting;

/// A screen that can be gone to, with what it opens on.
pub enum Route {
    Title,
    House,
    Feats,
    /// Against the clock, in this chapter of the campaign.
    Trial(usize),
    /// Of the campaign, by a level that is on it.
    Page(usize),
    Levels(Arc<Pack>),
    MyLevels,
    /// To change the pack in this folder.
    PackMaker(Name),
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
    Ending(Arc<Pack>),
    /// From its start, or from its unfinished run.
    Play(LevelFile),
    /// The same, for so many levels into a pack.
    PlayIn(Arc<Pack>, usize),
    /// One of the campaign's, in a time trial.
    PlayTimed(usize, Stopwatch),
    Race(LevelFile, Rival),
    /// A level's file, to be played once its mistakes are mended.
    Broken(Name),
    TakeOver(Box<Run>),
    /// The toy, with this many ghosts.
    Crowd(usize),
    Watch(Replay),
    /// One that came as a code, which its sender may want raced.
    Challenge(Replay),
    /// With no file, a new level.
    Edit(Option<LevelFile>),
}

pub type Next = crate::ui::Next<Route>;

impl Route {
    /// The place that it is likely to show first.
    pub fn place(&self) -> Place {
        match self {
            Self::Play(file) | Self::Edit(Some(file)) => file.level.place,
            Self::Watch(replay) => replay.arena.level.place,
            _ => Place::default(),
        }
    }

    pub async fn of(opened: Opened, effort: &Effort) -> Result<Self> {
        Ok(match opened {
            Opened::Level(file) => Self::Play(file),
            Opened::Replay(replay) => Self::Watch(replay),
            Opened::Pack(folder) => Self::Levels(Arc::new(Pack::read(folder, effort).await?)),
            Opened::Data(zip, label) => Self::MyData(Some(
                Archive::parse(&zip, effort).await.map_err(|error| error.in_file(label))?,
            )),
        })
    }

    /// For anything that can be named, by what is in it. It reads the file.
    pub async fn of_file(
        files: &Files,
        name: &Name,
        player: &str,
        effort: &Effort,
    ) -> Result<Self> {
        match Opened::of(files, name, effort).await? {
            Opened::Replay(replay) => Ok(Self::Watch(replay.for_player(player, files, name))),
            other => Self::of(other, effort).await,
        }
    }

    /// The same, as a job.
    pub fn opening(store: &Store, name: Name, player: String) -> Job<Self> {
        store.in_slices(|files, effort| async move {
            Self::of_file(&files, &name, &player, &effort).await
        })
    }

    pub async fn of_pasted(text: &str, effort: &Effort) -> Result<Self> {
        match Opened::pasted(text)? {
            Opened::Replay(mut replay) => {
                replay.recording.mode.borrowed = true;
                Ok(Self::Challenge(replay))
            }
            other => Self::of(other, effort).await,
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
