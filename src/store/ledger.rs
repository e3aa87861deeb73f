use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::saves::Saved;
use super::settings::Settings;
use super::{Files, News, Progress, Save};
use crate::job::Effort;

/// The saves that are due. Each stays until it has been written, or a later one replaces it. The
/// game and its storage job share it, and neither holds it while waiting.
#[derive(Clone)]
pub(super) struct Ledger(Arc<Mutex<Entries>>);

#[derive(Default)]
pub(super) struct Entries {
    /// Oldest first, each with why it last failed.
    due: Vec<(Arc<Save>, Option<String>)>,
    stored_settings: Settings,
    /// The player has been told of a failure, and not yet that all is well.
    is_behind: bool,
    pub news: Vec<News>,
    pub progress: Vec<Progress>,
}

impl Ledger {
    pub fn new(stored_settings: Settings, news: Vec<News>) -> Self {
        Self(Arc::new(Mutex::new(Entries { stored_settings, news, ..Entries::default() })))
    }

    pub fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, save: Save) {
        let due = &mut self.entries().due;
        let replaced = due.extract_if(.., |(earlier, _)| save.replaces(earlier)).last();
        // The same failure again is not news.
        due.push((Arc::new(save), replaced.and_then(|(_, failure)| failure)));
    }

    pub fn due(&self) -> Vec<Arc<Save>> {
        self.entries().due.iter().map(|(save, _)| save.clone()).collect()
    }

    /// Why what is still due has not been saved.
    pub fn failures(&self) -> Vec<String> {
        let failures: BTreeSet<_> =
            self.entries().due.iter().filter_map(|(_, failure)| failure.clone()).collect();
        failures.into_iter().collect()
    }

    /// Tries each save that is due.
    pub async fn write(&self, files: &Files, effort: &Effort) {
        for save in self.due() {
            let stored_settings = self.entries().stored_settings.clone();
            let result = files.confirmed(save.write(files, &stored_settings), effort).await;
            self.entries().settle(&save, result);
        }
    }
}

impl Entries {
    fn settle(&mut self, save: &Arc<Save>, result: Result<Saved>) {
        let index = self.due.iter().position(|(due, _)| Arc::ptr_eq(due, save));
        match (result, index) {
            (Ok(saved), _) => {
                self.due.retain(|(due, _)| !Arc::ptr_eq(due, save));
                if let Save::Settings(settings) = &**save {
                    self.stored_settings.clone_from(settings);
                }
                if self.is_behind && self.due.is_empty() {
                    self.is_behind = false;
                    self.news.push(News::SavedAtLast);
                }
                self.news.extend(saved.news);
                self.progress.extend(saved.progress);
            }
            (Err(error), Some(index)) => {
                let cause = Some(format!("{error:#}"));
                if self.due[index].1 != cause {
                    self.news.push(News::NotSaved(error));
                }
                (self.due[index].1, self.is_behind) = (cause, true);
            }
            (Err(_), None) => {}
        }
    }
}
