use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;

use super::{Effort, Job, Task};

/// How a shell gets tasks done.
pub trait Runner {
    /// Steps it until it is over, alongside any others.
    fn run(&self, task: Task);

    /// The same, but one at a time and in the order given. Storage is used this way, so that a read
    /// comes after the saves before it.
    fn queue(&self, task: Task);
}

/// Starts jobs.
#[derive(Clone)]
pub struct Jobs {
    runner: Rc<dyn Runner>,
    /// Each job that is running holds this weakly.
    running: Arc<()>,
    has_started_any: Rc<Cell<bool>>,
    failures: Rc<RefCell<Vec<anyhow::Error>>>,
}

impl Jobs {
    pub fn new(runner: Rc<dyn Runner>) -> Self {
        Self {
            runner,
            running: Arc::default(),
            has_started_any: Rc::default(),
            failures: Rc::default(),
        }
    }

    /// The first slice is done at once, so small work is finished before this returns.
    pub fn start<T, Work>(&self, work: impl FnOnce(Effort) -> Work) -> Job<T>
    where
        T: Send + 'static,
        Work: Future<Output = Result<T>> + Send + 'static,
    {
        let job = Job { slot: Arc::default(), effort: Effort::default() };
        let (work, running) = (work(job.effort.clone()), Arc::downgrade(&self.running));
        let counted = async move {
            let _running = running;
            work.await
        };
        self.has_started_any.set(true);
        let mut task = Task::new(counted, &job.slot, true);
        if task.step() {
            self.runner.run(task);
        }
        job
    }

    /// For work that may wait for a disk. It is done in its turn even if the job is dropped.
    pub fn queue<T, Work>(&self, work: impl FnOnce(Effort) -> Work) -> Job<T>
    where
        T: Send + 'static,
        Work: Future<Output = Result<T>> + Send + 'static,
    {
        let job = Job { slot: Arc::default(), effort: Effort::default() };
        self.runner.queue(Task::new(work(job.effort.clone()), &job.slot, false));
        job
    }

    /// Whether any job is running, or has been started since this was last asked.
    pub fn take_activity(&self) -> bool {
        self.has_started_any.take() || Arc::weak_count(&self.running) > 0
    }

    /// What a job in the background made, if it has finished. Its error waits to be shown.
    pub fn collect<T>(&self, job: &mut Option<Job<T>>) -> Option<T> {
        Job::take_finished(job)?.map_err(|error| self.failures.borrow_mut().push(error)).ok()
    }

    pub fn take_failures(&self) -> Vec<anyhow::Error> {
        self.failures.take()
    }
}

/// A runner with no threads, whose owner gives the work a slice between frames.
#[derive(Default)]
pub struct Slices(RefCell<VecDeque<Task>>);

impl Slices {
    /// Gives each task one slice. Returns whether any is left.
    pub fn step(&self) -> bool {
        let mut tasks = self.0.borrow_mut();
        tasks.retain_mut(Task::step);
        !tasks.is_empty()
    }

    /// Gives one slice to the task that has waited longest. Returns whether any is left.
    pub fn step_one(&self) -> bool {
        let mut tasks = self.0.borrow_mut();
        if let Some(mut task) = tasks.pop_front()
            && task.step()
        {
            tasks.push_back(task);
        }
        !tasks.is_empty()
    }
}

impl Runner for Slices {
    fn run(&self, task: Task) {
        self.0.borrow_mut().push_back(task);
    }

    fn queue(&self, mut task: Task) {
        while task.step() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::Panicked;

    fn jobs() -> (Jobs, Rc<Slices>) {
        let slices = Rc::new(Slices::default());
        (Jobs::new(slices.clone()), slices)
    }

    #[test]
    fn work_goes_a_slice_at_a_time_and_stops_when_its_job_is_dropped() {
        let ((jobs, slices), steps) = (jobs(), Arc::new(std::sync::Mutex::new(0)));
        let count = |steps: Arc<std::sync::Mutex<usize>>| {
            jobs.start(|effort| async move {
                for step in 0..3 {
                    *steps.lock().unwrap() += 1;
                    effort.report(step + 1, 4);
                    effort.pause().await;
                }
                Ok("done")
            })
        };
        let mut job = count(Arc::default());
        assert!(job.result().is_none() && job.progress() == 0.25);
        assert_eq!([(); 3].map(|()| slices.step()), [true, true, false]);
        assert_eq!(job.result().unwrap().unwrap(), "done");

        drop(count(steps.clone()));
        assert_eq!((slices.step(), *steps.lock().unwrap()), (false, 1));
    }

    #[test]
    fn a_panic_is_an_error_with_its_message() {
        let mut job: Job<()> = jobs().0.start(|_| async { panic!("bang {}", 1) });
        let error = job.result().unwrap().unwrap_err();
        assert!(error.is::<Panicked>() && error.to_string() == "bang 1");
    }
}
