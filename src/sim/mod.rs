//! The rules. Integer and deterministic: no ggez, floats, clock, I/O or hash maps.
//!
//! [`World::step`] is the whole tick, and [`Record`]s are the only way in.

mod aim;
mod arena;
mod beam;
mod body;
mod crowd;
mod digest;
mod event;
mod fixtures;
mod grab_index;
mod grid;
mod hands;
mod head_marks;
mod heads;
mod machinery;
pub mod mask;
mod mechanism;
pub mod mechanisms;
mod movement;
mod order;
mod pages;
mod record;
mod rect;
mod terrain;
mod tuning;
mod units;
mod world;

pub use aim::Aim;
pub use arena::Arena;
pub use beam::Beam;
pub use body::{BODY, Body, Footing, Keys, Life};
pub use digest::Digest;
pub use event::{Cause, Event, EventKind};
pub use fixtures::{Block, Fixtures, Weight};
pub use record::{Action, Channel, Record, Records};
pub use rect::Rect;
pub use tuning::{Edition, Tuning};
pub use units::{SubPixels, SubVec, TILE, Tick, Turn};
pub use world::{Outcome, World};
