use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

type Job<T> = Box<dyn FnOnce() -> T + Send>;

/// Does saves in order on a thread of its own, so that a slow disk never costs a frame. Dropping it
/// waits for them all.
pub struct Saver<T> {
    jobs: Option<Sender<Job<T>>>,
    results: Receiver<T>,
    finished: VecDeque<T>,
    under_way: Cell<usize>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Default for Saver<T> {
    fn default() -> Self {
        let (jobs, queue) = channel::<Job<T>>();
        let (report, results) = channel();
        let thread =
            std::thread::spawn(move || queue.into_iter().for_each(|job| drop(report.send(job()))));
        Self {
            jobs: Some(jobs),
            results,
            finished: VecDeque::new(),
            under_way: Cell::new(0),
            thread: Some(thread),
        }
    }
}

impl<T> Saver<T> {
    pub fn start(&self, job: impl FnOnce() -> T + Send + 'static) {
        if self.jobs.as_ref().is_some_and(|jobs| jobs.send(Box::new(job)).is_ok()) {
            self.under_way.set(self.under_way.get() + 1);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.under_way.get() > 0 || !self.finished.is_empty()
    }

    /// The result of the next save that has finished.
    pub fn next_result(&mut self) -> Option<T> {
        self.finished
            .pop_front()
            .or_else(|| self.results.try_recv().ok().inspect(|_| *self.under_way.get_mut() -= 1))
    }

    /// Waits for every save, before reading what they wrote.
    pub fn wait(&mut self) {
        self.finished.extend(self.results.iter().take(self.under_way.take()));
    }
}

impl<T> Drop for Saver<T> {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
