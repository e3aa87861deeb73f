use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::Result;

use crate::sim::{Tick, Turn};
use crate::store::{Replay, files};
use crate::ui::context::Context;
use crate::ui::film::Film;
use crate::ui::task::Task;

/// A GIF being written while the viewer goes on.
pub struct GifExport {
    task: Task<Result<PathBuf>>,
    percent: Arc<AtomicU32>,
}

impl GifExport {
    pub fn start(replay: Replay, path: PathBuf) -> Self {
        let percent = Arc::new(AtomicU32::new(0));
        let shared = percent.clone();
        let task = Task::start(move |cancel| {
            let mut progress = |done: Tick, all: Tick| {
                shared.store(
                    (u64::from(done.0) * 100 / u64::from(all.0.max(1))) as u32,
                    Ordering::Relaxed,
                );
                if cancel.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            files::make_folder_for(&path)?;
            files::write_with(&path, |file| {
                Film::new(&replay).gif(
                    file,
                    (Turn::FIRST, Tick::ZERO),
                    replay.recording.last_turn(),
                    &mut progress,
                )
            })?;
            Ok(path)
        });
        Self { task, percent }
    }

    pub fn percent(&self) -> u32 {
        self.percent.load(Ordering::Relaxed)
    }

    /// Tells the player how it went, if it is over.
    pub fn has_finished(&mut self, context: &mut Context) -> bool {
        context.changed = true;
        match self.task.result() {
            Some(Ok(path)) => context.tell("saved-as", &[("file", &path.display())]),
            Some(Err(error)) => context.fail("save-failed", &error),
            None => return false,
        }
        true
    }
}
