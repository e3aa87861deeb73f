//! A level as its author wrote it, and the table of what can be in one: text to [`Level`], and back.

mod cell;
mod clipping;
mod contents;
mod kinds;
mod map;
mod need;
mod object;
mod object_toml;
mod piece;
mod place;
mod read;
mod row;
pub mod tiled;
mod value;
mod write;

pub use cell::Cell;
pub use clipping::Clipping;
pub use contents::{Level, MAX_HINT, MAX_MECHANISMS, MAX_NAME, MAX_NEEDS, MAX_PAR};
pub use kinds::Kind;
pub use map::{MAX_SIDE, Map};
pub use need::{Act, Deed, Need, Who};
pub use object::{MAX_TEXT, Object};
pub use piece::Piece;
pub use place::Place;
pub use row::{Group, Key, Row, Shape, Traits, Variants, Wiring};
pub use value::{Direction, Letter, Prompt, Value};
