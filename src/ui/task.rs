use std::thread::JoinHandle;

use crate::check::Cancel;

/// Long work on a thread of its own. Dropping it stops the work.
pub struct Task<T> {
    thread: Option<JoinHandle<T>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce(Cancel) -> T + Send + 'static) -> Self {
        let cancel = Cancel::default();
        let shared = cancel.clone();
        Self { thread: Some(std::thread::spawn(move || work(shared))), cancel }
    }

    /// What it made, once, when it has finished.
    pub fn result(&mut self) -> Option<T> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
        // Waiting lets it clear away a half-written file.
        self.thread.take().map(JoinHandle::join);
    }
}
