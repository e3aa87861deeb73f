//! Long work, done in slices, with progress and cancelling.
//!
//! Work is an `async fn` that takes an [`Effort`] and awaits [`Effort::spend`] as it goes. That is the
//! only thing it ever awaits, so it needs no runtime: the shell polls it on a thread or between frames.

mod cores;
mod effort;
mod handle;
mod latest;
mod runner;
mod task;

pub use effort::{Effort, finish};
pub use handle::Job;
pub use latest::Latest;
pub use runner::{Jobs, Runner, Slices};
pub use task::{Panicked, Task};
