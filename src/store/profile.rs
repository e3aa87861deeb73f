//! The player's files, as screens use them: nothing here waits.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::campaign::keys_of;
use super::ledger::Ledger;
use super::settings::Settings;
use super::{
    Archive, Best, Draft, DraftPlace, Files, Imported, LevelKey, Name, News, Progress, Replay,
    Save, campaign, names,
};
use crate::job::{Effort, Job, Jobs};
use crate::level::Level;

/// What the shell reads before there is a window.
pub struct Profile {
    pub settings: Settings,
    files: Files,
    progress: Progress,
    news: Vec<News>,
}

impl Profile {
    pub fn load(files: Files) -> Self {
        let (settings, mut news) = Settings::load(&files);
        let (progress, found) = Progress::load(&files)
            .unwrap_or_else(|error| (Progress::default(), Some(News::NotOpened(error))));
        news.extend(found);
        Self { settings, files, progress, news }
    }
}

/// Saves and reads, done as jobs in the order asked for. Copies share everything.
#[derive(Clone)]
pub struct Store {
    files: Files,
    jobs: Jobs,
    ledger: Ledger,
    progress: Rc<RefCell<Progress>>,
    /// The newest pass over the ledger.
    writing: Rc<RefCell<Option<Job<()>>>>,
    since_writing: Rc<Cell<Duration>>,
}

impl Store {
    /// How soon what failed is tried again, if no other save comes first.
    const RETRY: Duration = Duration::from_secs(5);

    pub fn new(profile: Profile, jobs: Jobs) -> Self {
        Self {
            files: profile.files,
            jobs,
            ledger: Ledger::new(profile.settings, profile.news),
            progress: Rc::new(RefCell::new(profile.progress)),
            writing: Rc::default(),
            since_writing: Rc::default(),
        }
    }

    pub fn progress(&self) -> Ref<'_, Progress> {
        self.progress.borrow()
    }

    /// Counts a clear at once and saves it. Returns the bests that it beat.
    pub fn count_clear(&self, replay: &Replay) -> Vec<Best> {
        self.save(Save::Last(replay.clone()));
        self.save(Save::Clear(replay.clone()));
        // Anyone could build a level that gives a feat away.
        if !replay.recording.mode.borrowed
            && campaign::pack().index_of(&replay.arena.level).is_some()
        {
            self.save(Save::Feats(replay.clone()));
        }
        self.progress.borrow_mut().count(replay)
    }

    /// The same for a clear's sconce.
    pub fn count_sconce(&self, replay: &Replay) {
        self.save(Save::Sconce(replay.clone()));
        self.progress.borrow_mut().count_sconce(LevelKey::of(&replay.arena.level));
    }

    pub fn save(&self, save: Save) {
        self.ledger.add(save);
        self.write_all();
    }

    fn write_all(&self) {
        let (ledger, files) = (self.ledger.clone(), self.files.clone());
        self.since_writing.take();
        self.writing.replace(Some(self.jobs.queue(|effort| async move {
            ledger.write(&files, &effort).await;
            Ok(())
        })));
    }

    /// Tries all that is due once more, and gives the causes of whatever is still unsaved.
    pub fn flush(&self) -> Job<Vec<String>> {
        let ledger = self.ledger.clone();
        self.write_all();
        self.read(move |_| Ok(ledger.failures()))
    }

    /// Does `work` after the saves that were asked for before it.
    pub fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Files) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let files = self.files.clone();
        self.jobs.queue(|_| async move { work(&files) })
    }

    /// The same, for work on many files, which must come in slices so that a browser is not held up.
    pub fn in_slices<T, Work>(&self, work: impl FnOnce(Files, Effort) -> Work) -> Job<T>
    where
        T: Send + 'static,
        Work: Future<Output = Result<T>> + Send + 'static,
    {
        self.jobs.queue(|effort| work(self.files.clone(), effort))
    }

    /// Like [`Self::read`], for a write that the player is waiting for. If it fails it is not tried again.
    pub fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Files) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let files = self.files.clone();
        self.jobs.queue(|effort| async move { files.confirmed(work(&files), &effort).await })
    }

    /// Adds what is in `archive` to the player's files.
    pub fn import(&self, archive: Archive) -> Job<Imported> {
        let ledger = self.ledger.clone();
        self.in_slices(|files, effort| async move {
            let imported = archive.merge_into(&files, &effort).await?;
            ledger.entries().progress.push(Progress::load(&files)?.0);
            files.confirmed(Ok(imported), &effort).await
        })
    }

    /// The level's unfinished run, even if it has not been written yet.
    pub fn unfinished(&self, level: &Level) -> Job<Option<Replay>> {
        let (ledger, key) = (self.ledger.clone(), LevelKey::of(level));
        // One from before the level was mended serves until the level has been cleared as it is now.
        let count = if self.progress().is_cleared_as_it_is(key) { 1 } else { usize::MAX };
        let (name, keys) = (names::unfinished(key), Vec::from_iter(keys_of(key).take(count)));
        self.read(move |files| {
            let due =
                ledger.due().into_iter().rfind(|save| save.replay_name().as_ref() == Some(&name));
            match due.as_deref() {
                Some(Save::Unfinished(replay)) => Ok(Some(replay.clone())),
                Some(_) => Ok(None),
                None => {
                    let load = |key| {
                        Files::if_present(Replay::load_autosaved(files, &names::unfinished(key)))
                    };
                    keys.into_iter().find_map(|key| load(key).transpose()).transpose()
                }
            }
        })
    }

    pub fn abandoned_draft(&self, of: Option<Name>) -> Job<Option<(DraftPlace, Draft)>> {
        let ledger = self.ledger.clone();
        self.read(move |files| {
            let mut news = Vec::new();
            let found = DraftPlace::abandoned(files, of.as_ref(), &mut news);
            ledger.entries().news.extend(news);
            Ok(found)
        })
    }

    /// For handing to jobs, and for [`Storage::describe`](super::Storage::describe).
    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn has_failures(&self) -> bool {
        !self.ledger.failures().is_empty()
    }

    /// Whether anything is unsaved, or has news to give.
    pub fn is_busy(&self) -> bool {
        self.writing.borrow().is_some()
            || !self.ledger.due().is_empty()
            || !self.ledger.entries().news.is_empty()
    }

    /// To be called each frame.
    pub fn advance(&self, elapsed: Duration) -> Vec<News> {
        self.jobs.collect(&mut self.writing.borrow_mut());
        self.since_writing.set(self.since_writing.get() + elapsed);
        if self.writing.borrow().is_none()
            && self.since_writing.get() >= Self::RETRY
            && !self.ledger.due().is_empty()
        {
            self.write_all();
        }
        let mut entries = self.ledger.entries();
        entries.progress.drain(..).for_each(|stored| self.progress.borrow_mut().merge(&stored));
        std::mem::take(&mut entries.news)
    }
}
