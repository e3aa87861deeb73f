//! The toolkit that screens are made with: input, controls, widgets, words and the stack. It knows no screen.

mod chooser;
mod controls;
mod feedback;
mod labels;
mod machine;
mod mistakes;
mod notices;
mod places;
mod question;
mod screen;
mod stack;
mod state;
mod text_question;
mod thumb_buttons;
mod touches;
mod viewport;
mod voices;
mod waiting;
mod widgets;
mod words;

pub use chooser::Chooser;
pub use controls::{
    Controls, Device, Input, Key, Keymap, Layout, Nav, PadButtons, Signal, Stick, TouchPhase,
};
pub use feedback::{Feedback, Request};
pub use labels::{Label, key_name};
pub use machine::Machine;
pub use notices::banner;
pub use question::Question;
pub use screen::{Next, Pace, Reply, Screen};
pub use stack::Stack;
pub use state::Ui;
pub use text_question::TextQuestion;
pub use touches::{TouchUse, Touches};
pub use viewport::{Monitor, Viewport};
pub use voices::Voices;
pub use waiting::{Waiting, progress_banner};
pub use widgets::{
    Gesture, Item, Menu, ROW, STRIP, TextField, WHOLE, Widget, dim, dots, dotted_line, icon, panel,
    strip, tooltip,
};
pub use words::{Values, Word, Words, time_text};
