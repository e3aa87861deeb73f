use glam::IVec2;

use super::cell::Cell;
use super::kinds::Kind;
use super::map::Map;
use super::need::Need;
use super::object::Object;
use super::place::Place;

/// The most objects and cells with a state in a level, added up.
pub const MAX_MECHANISMS: usize = 4096;
pub const MAX_PAR: u32 = 9_999;
pub const MAX_NEEDS: usize = 8;
/// In letters.
pub const MAX_NAME: usize = 80;
pub const MAX_HINT: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub author: String,
    /// The first step of help, and the second, which gives the puzzle away.
    pub hint: String,
    pub idea: String,
    /// In deaths.
    pub par: Option<u32>,
    /// What a clear must do, if it is to have used the level's idea.
    pub needs: Vec<Need>,
    pub place: Place,
    /// The place whose music it has, if that is not its own.
    pub music: Option<Place>,
    pub map: Map,
    pub objects: Vec<Object>,
    /// An input script.
    pub solution: Option<String>,
}

impl Level {
    pub fn from_map(map: Map) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            hint: String::new(),
            idea: String::new(),
            par: None,
            needs: Vec::new(),
            place: Place::default(),
            music: None,
            map,
            objects: Vec::new(),
            solution: None,
        }
    }

    /// One screen with walls, a start and an exit.
    pub fn blank() -> Self {
        let size = IVec2::new(40, 20);
        let is_air = |at: IVec2| (1..size.x - 1).contains(&at.x) && (1..size.y - 2).contains(&at.y);
        let mut map = Map::from_fn(size, |at| if is_air(at) { Cell::EMPTY } else { Cell::SOLID });
        map.set(IVec2::new(3, size.y - 3), Cell::START);
        map.set(size - IVec2::new(4, 3), Cell::EXIT);
        Self::from_map(map)
    }

    /// Whether `text` is meant as a level's file, with mistakes or without.
    pub fn is_in(text: &str) -> bool {
        let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
        keys.any(|key| key.eq_ignore_ascii_case("map"))
    }

    /// The place whose music is heard in it.
    pub fn tune(&self) -> Place {
        self.music.unwrap_or(self.place)
    }

    pub fn start(&self) -> Option<IVec2> {
        self.map.filled().find(|&(_, cell)| cell == Cell::START).map(|(at, _)| at)
    }

    pub fn mechanism_count(&self) -> usize {
        self.objects.len() + self.map.filled().filter(|(_, cell)| cell.kind.row().has_state).count()
    }

    /// The first object that is one more of its kind than a level may have, and how many it may.
    pub fn one_too_many(&self) -> Option<(usize, usize)> {
        Kind::all().find_map(|kind| {
            let most = kind.row().most?;
            let mut of_kind = self.objects.iter().enumerate().filter(|(_, one)| one.kind == kind);
            of_kind.nth(most).map(|(index, _)| (index, most))
        })
    }

    /// Whether the same keys have the same result in both.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.map == other.map && self.mechanism_objects().eq(other.mechanism_objects())
    }

    fn mechanism_objects(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(|object| !object.kind.row().is_scenery)
    }

    /// Identifies what can be played. Names, hints, par, signs, art and music play no part in it.
    pub fn fingerprint(&self) -> u64 {
        let mut content = self.map.to_string();
        content.extend(self.mechanism_objects().map(Object::canonical));
        xxhash_rust::xxh3::xxh3_64(content.as_bytes())
    }
}
