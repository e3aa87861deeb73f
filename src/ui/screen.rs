use std::time::Duration;

use super::context::Context;
use super::controls::Signal;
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

type Maker = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

/// Where a screen sends the player.
pub enum Next {
    Push(Box<dyn Screen>),
    Back,
    Replace(Box<dyn Screen>),
    /// Leaves whatever level is open, which saves its run, and only then makes the new screen.
    Open(Maker),
    Quit,
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Push(Box::new(screen)))
    }

    pub fn replace(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Replace(Box::new(screen)))
    }
}

/// Only the screen on top of the stack hears input, advances and is drawn.
pub trait Screen {
    /// What tests know it by.
    fn name(&self) -> &'static str;

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next>;

    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) -> Option<Next> {
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context);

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

    /// Whether presses go to the level rather than to a menu.
    fn is_playing(&self) -> bool {
        false
    }

    fn is_typing(&self) -> bool {
        false
    }

    /// Whether [`Next::Open`] closes it.
    fn holds_level(&self) -> bool {
        false
    }

    /// It is on top again.
    fn resume(&mut self, _context: &mut Context) {}

    /// The player wants to close it from outside. Returns whether it has asked a question first.
    fn objects_to_closing(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// It is going, or the window is.
    fn close(&mut self, _context: &mut Context) {}
}
