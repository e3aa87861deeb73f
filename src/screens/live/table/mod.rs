//! The timeline as a table to work at: looking at any moment, and changing what a ghost does.

mod advice;
mod buttons;
mod drawing;
mod layout;
mod state;
mod working;

pub(super) use state::{Standing, Table};
pub(super) use working::Wish;
