//! The toolkit that screens are made with: input, controls, widgets, words and the stack. It knows no screen.

mod controls;
mod feedback;
mod labels;
mod machine;
mod notices;
mod question;
mod screen;
mod stack;
mod state;
mod viewport;
mod voices;
mod waiting;
mod widgets;
mod words;

pub use controls::{Controls, Device, Input, Key, Keymap, Layout, Nav, Signal, Stick};
pub use feedback::Feedback;
pub use labels::{Label, key_name};
pub use machine::Machine;
pub use notices::banner;
pub use question::Question;
pub use screen::{Next, Pace, Reply, Screen};
pub use stack::Stack;
pub use state::Ui;
pub use viewport::{Monitor, Viewport};
pub use voices::Voices;
pub use waiting::{Waiting, progress_banner};
pub use widgets::{
    BUTTON, Gesture, Item, Menu, ROW, STRIP, TextField, Widget, column, dim, dots, dotted_line,
    icon, panel, row, strip, tooltip,
};
pub use words::{Values, Word, Words, time_text};
