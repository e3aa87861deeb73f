use std::time::Duration;

use anyhow::Result;

use crate::job::Job;
use crate::store::{LevelFile, Name, Stamp, Store};
use crate::text::printable;
use crate::ui::Ui;

const LOOK_EVERY: Duration = Duration::from_millis(150);

/// The file's stamp, and the file too if that has changed.
type Look = (Option<Stamp>, Option<Result<LevelFile>>);

/// Notices when a level's file is saved.
pub struct FileWatch {
    name: Name,
    /// None until the first look.
    stamp: Option<Option<Stamp>>,
    looking: Option<Job<Look>>,
    next_look: Duration,
    /// What is wrong with the file as it is now.
    pub error: Option<String>,
}

impl FileWatch {
    pub fn new(name: Name) -> Self {
        Self { name, stamp: None, looking: None, next_look: Duration::ZERO, error: None }
    }

    /// The file, each time that it is saved without an error.
    pub fn poll(&mut self, store: &Store, ui: &mut Ui) -> Option<LevelFile> {
        if self.looking.is_none() && ui.time >= self.next_look {
            let (name, known) = (self.name.clone(), self.stamp);
            self.next_look = ui.time + LOOK_EVERY;
            self.looking = Some(store.read(move |files| {
                let stamp = files.stamp(&name);
                Ok((stamp, (known != Some(stamp)).then(|| LevelFile::open(files, &name))))
            }));
        }
        let (stamp, file) = ui.jobs.collect(&mut self.looking)?;
        self.stamp = Some(stamp);
        self.error = file.as_ref()?.as_ref().err().map(|error| printable(&format!("{error:#}")));
        ui.feedback.needs_drawing = true;
        file?.ok()
    }
}
