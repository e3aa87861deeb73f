use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::Effort;

/// Where a task leaves its result. The task holds it weakly, and stops once nobody wants that.
pub(super) type Slot<T> = Mutex<Option<Result<T>>>;

/// Work that is under way. Dropping it cancels the work.
pub struct Job<T> {
    pub(super) slot: Arc<Slot<T>>,
    pub(super) effort: Effort,
}

impl<T> Job<T> {
    /// What it made, once, when it has finished. A panic comes as an error.
    pub fn result(&mut self) -> Option<Result<T>> {
        self.slot.lock().ok()?.take()
    }

    /// The result of `job` if it has finished, which is then gone.
    pub fn take_finished(job: &mut Option<Self>) -> Option<Result<T>> {
        let result = job.as_mut()?.result()?;
        *job = None;
        Some(result)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.effort.progress()
    }
}
