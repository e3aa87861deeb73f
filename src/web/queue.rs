use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen_futures::spawn_local;

use super::database::Database;
use super::dom::uptime;
use crate::job::{Runner, Slices, Task};

/// Runs jobs in slices between frames, and storage's a step to a transaction.
#[derive(Clone)]
pub struct Queue(Rc<Shared>);

struct Shared {
    database: Database,
    slices: Slices,
    /// The first is under way.
    storing: RefCell<VecDeque<Task>>,
    is_storing: Cell<bool>,
}

impl Shared {
    fn step_storing(&self) {
        let mut tasks = self.storing.borrow_mut();
        tasks.pop_front_if(|task| !task.step());
    }
}

impl Queue {
    pub fn new(database: Database) -> Self {
        Self(Rc::new(Shared {
            database,
            slices: Slices::default(),
            storing: RefCell::default(),
            is_storing: Cell::new(false),
        }))
    }

    /// At least one slice, and more until `deadline`.
    pub fn work_until(&self, deadline: Duration) {
        while self.0.slices.step_one() && uptime() < deadline {}
    }

    /// For a page that is closing.
    pub fn store_at_once(&self) {
        while !self.0.storing.borrow().is_empty() {
            self.0.step_storing();
        }
        self.0.database.write_at_once();
    }
}

impl Runner for Queue {
    fn run(&self, task: Task) {
        self.0.slices.run(task);
    }

    fn queue(&self, task: Task) {
        self.0.storing.borrow_mut().push_back(task);
        if !self.0.is_storing.replace(true) {
            let shared = self.0.clone();
            spawn_local(async move {
                while !shared.storing.borrow().is_empty() {
                    shared.database.exchange(|| shared.step_storing()).await;
                }
                shared.is_storing.set(false);
            });
        }
    }
}
