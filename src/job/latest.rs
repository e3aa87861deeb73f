use anyhow::Result;

use super::{Effort, Job, Jobs};

/// Something that is worked out in the background, and again whenever what it depends on changes.
pub struct Latest<Key, T> {
    /// What the newest job was started for.
    key: Option<Key>,
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<Key, T> Default for Latest<Key, T> {
    fn default() -> Self {
        Self { key: None, job: None, value: None }
    }
}

impl<Key: PartialEq, T: Send + 'static> Latest<Key, T> {
    /// To be called each frame. A job that is under way is let finish, so that there are results
    /// even while the key changes faster than they can be made. With no key there is no value.
    pub fn want<Work>(&mut self, key: Option<Key>, jobs: &Jobs, work: impl FnOnce(Effort) -> Work)
    where
        Work: Future<Output = Result<T>> + Send + 'static,
    {
        if key.is_none() {
            *self = Self::default();
        }
        self.collect(jobs);
        if self.job.is_none() && key != self.key {
            (self.key, self.job) = (key, Some(jobs.start(work)));
            self.collect(jobs);
        }
    }

    fn collect(&mut self, jobs: &Jobs) {
        self.value = jobs.collect(&mut self.job).or(self.value.take());
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }
}
