use super::notices::Notices;
use crate::view::Sound;

/// Something that only a shell can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    /// Let the player choose a file, which then comes as if it had been dropped.
    Open,
    /// Hand the player a file with this name: as a download, or wherever they choose.
    Give(String, Vec<u8>),
    /// Put text on the clipboard.
    Copy(String),
    /// Send what is on it, as [`Input::Pasted`](super::Input::Pasted).
    Paste,
}

/// What the game has to say and play, until the shell takes it.
#[derive(Default)]
pub struct Feedback {
    pub notices: Notices,
    pub requests: Vec<Request>,
    pub sounds: Vec<Sound>,
    /// The picture has changed, though nothing in it is moving.
    pub needs_drawing: bool,
}
