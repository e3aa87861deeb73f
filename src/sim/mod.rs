//! The rules. Integer and deterministic: no ggez, floats, clock, I/O or hash maps.
//!
//! [`World::step`] is the whole tick, and [`Record`]s are the only way in.

mod aim;
mod body;
mod digest;
mod event;
mod hands;
mod heads;
pub mod mask;
pub mod mechanism;
mod movement;
mod order;
mod pages;
mod record;
mod rect;
mod stage;
mod terrain;
mod tuning;
mod units;
mod whereabouts;
mod world;

pub use aim::Aim;
pub use body::{BODY, Body, Footing, Keys, Life};
pub use digest::Digest;
pub use event::{Cause, Event, What};
pub use record::{Action, Channel, Record};
pub use rect::Rect;
pub use stage::Stage;
pub use tuning::{Edition, Tuning};
pub use units::{SubPixels, SubVec, TILE, Tick, Turn};
pub use world::{Outcome, World};
