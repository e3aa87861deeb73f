//! The cards that introduce each mechanism and move, and the notebook that keeps them.

mod card;
mod film;
mod notebook;
mod showing;

pub use card::Card;
pub use notebook::Notebook;
pub use showing::Showing;
