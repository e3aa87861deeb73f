use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use anyhow::Result;
use derive_more::Display;

use super::handle::Slot;

/// The error of work that panicked, with the panic's message.
#[derive(Debug, Display)]
pub struct Panicked(String);

impl std::error::Error for Panicked {}

/// A job as the shell sees it: something to step until it is over.
pub struct Task(Box<dyn FnMut() -> bool + Send>);

impl Task {
    /// Unless `can_cancel`, the work is done even if its result is no longer wanted.
    pub(super) fn new<T: Send + 'static>(
        work: impl Future<Output = Result<T>> + Send + 'static,
        slot: &Arc<Slot<T>>,
        can_cancel: bool,
    ) -> Self {
        let (mut work, slot) = (Box::pin(work), Arc::downgrade(slot));
        Self(Box::new(move || {
            if can_cancel && slot.strong_count() == 0 {
                return false;
            }
            let poll = || work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            let result = match catch_unwind(AssertUnwindSafe(poll)) {
                Ok(Poll::Pending) => return true,
                Ok(Poll::Ready(result)) => result,
                Err(panic) => Err(Panicked(message(&*panic)).into()),
            };
            if let Some(slot) = slot.upgrade()
                && let Ok(mut slot) = slot.lock()
            {
                *slot = Some(result);
            }
            false
        }))
    }

    /// Does one slice. Returns whether there is more to do; if not, it must not be stepped again.
    pub fn step(&mut self) -> bool {
        self.0()
    }
}

fn message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<&str>().copied();
    text.or(panic.downcast_ref::<String>().map(String::as_str)).unwrap_or_default().to_owned()
}
