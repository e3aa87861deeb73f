//! Scenery never moves, so the room paints it.

use crate::view::look::{Look, named_icon};

pub(super) const LOOK: Look = Look::new(named_icon, &[]);
