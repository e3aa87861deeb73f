use super::notices::Notices;
use crate::view::Sound;

/// What the game has to say and play, until the shell takes it.
#[derive(Default)]
pub struct Feedback {
    pub notices: Notices,
    pub sounds: Vec<Sound>,
    /// The picture has changed, though nothing in it is moving.
    pub needs_drawing: bool,
}
