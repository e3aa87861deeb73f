//! A level as its author wrote it: text to [`Level`], and back.

mod cell;
mod map;
mod object;
mod read;
mod write;

use glam::IVec2;
use serde::{Deserialize, Serialize};

pub use cell::{Cell, Direction, Letter};
pub use map::Map;
pub use object::{Bell, Lift, Object, Prompt, Tenths};

/// The most columns, and the most rows, in a map.
pub const MAX_SIDE: i32 = 512;
/// The most plates, doors, lamps, cracked walls, draughts and objects in a level, added up.
pub const MAX_MECHANISMS: usize = 4096;
pub const MAX_LIFTS: usize = 64;
pub const MAX_PAR: u32 = 9_999;
/// In letters.
pub const MAX_NAME: usize = 80;
pub const MAX_HINT: usize = 500;

/// The part of the house whose art and music a level uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    #[default]
    Cellar,
    Kitchen,
    Library,
    Chapel,
    Belfry,
}

impl Place {
    pub const ALL: [Self; 5] =
        [Self::Cellar, Self::Kitchen, Self::Library, Self::Chapel, Self::Belfry];

    pub fn name(self) -> &'static str {
        ["cellar", "kitchen", "library", "chapel", "belfry"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub hint: String,
    /// In deaths.
    pub par: Option<u32>,
    pub place: Place,
    pub map: Map,
    pub objects: Vec<Object>,
    /// An input script.
    pub solution: Option<String>,
}

impl Level {
    pub fn from_map(map: Map) -> Self {
        Self {
            name: String::new(),
            hint: String::new(),
            par: None,
            place: Place::default(),
            map,
            objects: Vec::new(),
            solution: None,
        }
    }

    pub fn start(&self) -> Option<IVec2> {
        self.map.cells().find(|&(_, cell)| cell == Cell::Start).map(|(at, _)| at)
    }

    pub fn mechanism_count(&self) -> usize {
        self.objects.len() + self.map.cells().filter(|(_, cell)| cell.has_state()).count()
    }

    /// Identifies what can be played. Names, hints, par, prompts and art play no part in it.
    pub fn fingerprint(&self) -> u64 {
        let mut content = self.map.to_string();
        content.extend(self.objects.iter().map(Object::canonical));
        xxhash_rust::xxh3::xxh3_64(content.as_bytes())
    }
}
