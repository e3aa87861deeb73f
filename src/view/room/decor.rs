use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};

use glam::IVec2;

use crate::level::Place;
use crate::view::resources::{embedded_image, is_at_hand};
use crate::view::{DrawList, Picture, Sheet, Sprite, Style};

/// One place's pictures.
pub(super) struct Decor {
    folder: String,
    pub far: Picture,
    pub wall: Picture,
    pub pieces: Sheet,
    /// The only one that frames are drawn from, and so that a graphics card holds.
    pub parts: Sheet,
}

impl Decor {
    /// False until a browser has fetched it.
    pub(in crate::view) fn is_at_hand(place: Place) -> bool {
        is_at_hand(&format!("places/{}/pieces.fra", place.art()))
    }

    /// Shared by the rooms that use it. The newest outlives them, since the next room is often in the same place.
    pub(super) fn of(place: Place) -> Arc<Self> {
        type Loaded = (BTreeMap<&'static str, Weak<Decor>>, Option<Arc<Decor>>);
        static LOADED: Mutex<Loaded> = Mutex::new((BTreeMap::new(), None));
        let (all, newest) = &mut *LOADED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let known = all.entry(place.art()).or_default();
        known.upgrade().unwrap_or_else(|| {
            let folder = format!("places/{}", place.art());
            *newest = None;
            let [far, wall] = ["far", "wall"]
                .map(|name| Arc::new(embedded_image(&format!("{folder}/{name}.png"))));
            let [pieces, parts] = ["pieces", "parts"].map(|name| Sheet::load(&folder, name));
            let decor = newest.insert(Arc::new(Self { folder, far, wall, pieces, parts }));
            *known = Arc::downgrade(decor);
            decor.clone()
        })
    }

    /// The gloom, and the pieces' lights. They are large and seldom wanted, so they are not kept.
    pub(super) fn read_lights(&self) -> (Picture, Sheet) {
        (
            Arc::new(embedded_image(&format!("{}/light.png", self.folder))),
            Sheet::load(&self.folder, "lights"),
        )
    }

    /// The clips `family-1`, `family-2` and so on.
    pub(super) fn members(&self, family: &str) -> impl Iterator<Item = String> {
        let names = (1..).map(move |number| format!("{family}-{number}"));
        names.take_while(|name| self.pieces.clips.find(name).is_some())
    }

    /// One of them, chosen by `hash`.
    pub(super) fn member(&self, family: &str, hash: u32) -> Option<String> {
        let count = self.members(family).count() as u32;
        Some(format!("{family}-{}", 1 + hash.checked_rem(count)?))
    }

    pub(super) fn draw(&self, list: &mut DrawList, sprite: Sprite, at: IVec2) {
        self.pieces.draw(list, sprite, at, Style::PLAIN);
    }
}

/// The same for the same cell and `salt`, every time.
pub(super) fn cell_hash(cell: IVec2, salt: u32) -> u32 {
    let bytes = [cell.x, cell.y, salt as i32].map(i32::to_le_bytes);
    xxhash_rust::xxh3::xxh3_64(bytes.as_flattened()) as u32
}
