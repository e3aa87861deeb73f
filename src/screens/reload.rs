use std::time::Duration;

use anyhow::Result;

use crate::job::Job;
use crate::sim::Rect;
use crate::store::{LevelFile, Name, Stamp, Store};
use crate::text::{lines_of, printable};
use crate::ui::{Ui, panel};
use crate::view::{Align, DrawList, LINE, art, colour};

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
    mistakes: Vec<String>,
}

impl FileWatch {
    pub fn new(name: Name) -> Self {
        Self { name, stamp: None, looking: None, next_look: Duration::ZERO, mistakes: Vec::new() }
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
        // Its folder would be the same on every line, and leave no room for the cause.
        let (path, name) = (store.files().describe(&self.name), self.name.file_name());
        let lines = file.as_ref()?.as_ref().err().into_iter().flat_map(lines_of);
        self.mistakes = lines
            .map(|line| ui.words.explain(&line.replacen(&path, &printable(&name), 1)))
            .collect();
        ui.feedback.needs_drawing = true;
        file?.ok()
    }

    pub fn draw_mistakes(&self, list: &mut DrawList) {
        const ROOM: Rect = Rect::new(32, 44, 576, 18 * LINE);
        let text = self.mistakes.join("\n");
        if !text.is_empty() {
            let height =
                (art().font.wrap(&text, ROOM.size().x).len() as i32 * LINE).min(ROOM.size().y);
            panel(list, Rect::at(ROOM.min, ROOM.size().with_y(height)).grown(10));
            list.paragraph(&text, ROOM, Align::Left, colour::ROSE);
        }
    }
}
