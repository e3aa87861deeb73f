use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use crate::job::{Jobs, Runner, Task};

/// Gives each job a thread, and storage one that takes its tasks in order.
pub struct Threads {
    queue: Sender<Task>,
    on_finish: Arc<dyn Fn() + Send + Sync>,
}

impl Threads {
    /// `on_finish` is called whenever a task is over, so that a window that sleeps can wake.
    pub fn new(on_finish: impl Fn() + Send + Sync + 'static) -> Self {
        let ((queue, tasks), on_finish) = (channel(), Arc::new(on_finish));
        let after_each = on_finish.clone();
        thread::spawn(move || tasks.into_iter().for_each(|task| carry_out(task, &*after_each)));
        Self { queue, on_finish }
    }

    /// Waits until all that was queued is done.
    pub fn wait(self: &Rc<Self>) {
        let (done, heard) = channel();
        Jobs::new(self.clone()).queue(|_| async move { Ok(done.send(())?) });
        let _ = heard.recv();
    }
}

fn carry_out(mut task: Task, on_finish: &(dyn Fn() + Send + Sync)) {
    while task.step() {}
    drop(task);
    on_finish();
}

impl Runner for Threads {
    fn run(&self, task: Task) {
        let on_finish = self.on_finish.clone();
        thread::spawn(move || carry_out(task, &*on_finish));
    }

    fn queue(&self, task: Task) {
        // The thread lives as long as this sender does, since a task catches its own panic.
        let _ = self.queue.send(task);
    }
}
