//! The one set of widgets that every screen is made of. Each works by keyboard alone, by mouse
//! alone and by gamepad alone.

mod item;
mod menu;
mod scrolling;
mod shapes;
mod text_field;

pub use item::{Item, Widget};
pub use menu::{Gesture, Menu};
pub use shapes::{ROW, STRIP, WHOLE, dim, dots, dotted_line, icon, panel, strip, tooltip};
pub use text_field::TextField;
