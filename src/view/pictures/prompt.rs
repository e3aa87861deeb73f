//! A prompt names the player's own keys, so the screen that plays a level draws it.

use crate::sim::TILE;
use crate::view::look::Look;
use crate::view::{Style, art};

pub(super) const LOOK: Look = Look::new(
    |list, _, corner| list.sprite(art().ui.still("tool-prompt"), corner + TILE / 2, Style::PLAIN),
    &[],
);
