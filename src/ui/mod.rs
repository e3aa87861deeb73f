//! Controls, widgets, screens and the editor: plain input events in, a draw list and sounds out.

mod clock;
mod context;
mod controls;
mod editor;
pub mod film;
mod game;
mod notices;
mod play;
mod screen;
mod screens;
mod show;
mod task;
mod viewport;
mod voices;
mod widgets;
mod words;

pub use controls::{Input, Key, Stick};
pub use editor::Document;
pub use game::{Game, Opening};
pub use play::aim_through;
pub use screen::Pace;
pub use viewport::{Monitor, Viewport};
pub use voices::Voices;
pub use words::{Words, language_of};
