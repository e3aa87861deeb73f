use std::any::Any;
use std::time::Duration;

use super::{Signal, Ui};
use crate::level::Place;
use crate::sim::World;
use crate::view::DrawList;

/// How often the game needs waking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Only by input.
    Still,
    /// A few times a second, to see whether something has changed.
    Watching,
    /// Every frame.
    Moving,
}

/// What a screen wants done once its question is answered, or its wait is over.
pub struct Reply<Route>(Box<Callback<Route>>);

type Callback<Route> = dyn FnOnce(&mut dyn Any, &mut Ui) -> Option<Next<Route>>;

impl<Route> Reply<Route> {
    /// `Asker` is the screen that asks, which `then` is given back.
    pub fn new<Asker: Any>(
        then: impl FnOnce(&mut Asker, &mut Ui) -> Option<Next<Route>> + 'static,
    ) -> Self {
        Self(Box::new(|asker, ui| {
            then(asker.downcast_mut().expect("a reply goes to the screen that asked"), ui)
        }))
    }

    pub fn nothing() -> Self {
        Self(Box::new(|_, _| None))
    }

    pub(super) fn give(self, asker: &mut dyn Any, ui: &mut Ui) -> Option<Next<Route>> {
        self.0(asker, ui)
    }
}

/// Where a screen sends the player. A `Route` names a screen without making it.
pub enum Next<Route> {
    Push(Route),
    Back,
    Replace(Route),
    /// Leaves whatever level is open, which saves its run, and only then makes the new screen.
    Open(Route),
    /// Puts a question or a wait over this screen.
    Ask(Box<dyn Screen<Route>>),
    /// Takes that away again.
    Reply(Reply<Route>),
    Quit,
}

/// Only the screen on top of the stack hears input and advances.
pub trait Screen<Route>: Any {
    /// What tests know it by.
    fn name(&self) -> &'static str;

    /// It has come on top: for the first time, or because a whole screen over it has closed.
    fn enter(&mut self, _ui: &mut Ui) -> Option<Next<Route>> {
        None
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next<Route>>;

    fn advance(&mut self, _elapsed: Duration, _ui: &mut Ui) -> Option<Next<Route>> {
        None
    }

    /// Starts and collects its jobs before each frame, even from under a question.
    fn tend(&mut self, _ui: &mut Ui) {}

    fn draw(&self, list: &mut DrawList, ui: &Ui);

    fn pace(&self) -> Pace {
        Pace::Still
    }

    /// With none, the music of the screen beneath goes on.
    fn music(&self) -> Option<Place> {
        None
    }

    /// The level on show.
    fn world(&self) -> Option<&World> {
        None
    }

    /// Whether the screen beneath shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// It is likely to be gone in a moment, so input waits for the screen that follows.
    fn is_passing(&self) -> bool {
        false
    }

    /// Whether presses go to the level rather than to a menu.
    fn is_playing(&self) -> bool {
        false
    }

    fn is_typing(&self) -> bool {
        false
    }

    /// Whether a drag anywhere is its own, and so is pasting.
    fn takes_drags(&self) -> bool {
        false
    }

    /// Whether [`Next::Open`] closes it.
    fn is_replaced_by_open(&self) -> bool {
        false
    }

    /// The player wants to close it from outside. Returns the question that must be answered first.
    fn objection(&mut self, _ui: &mut Ui) -> Option<Next<Route>> {
        None
    }

    /// Saves what would be lost if it were never closed, as a browser's tab may not be.
    fn checkpoint(&mut self, _ui: &mut Ui) {}

    /// It is going, or the window is.
    fn close(&mut self, _ui: &mut Ui) {}
}
