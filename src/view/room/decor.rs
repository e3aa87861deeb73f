use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};

use glam::IVec2;

use crate::level::Place;
use crate::view::art::embedded_script;
use crate::view::atlas::Packer;
use crate::view::fra::FrameScript;
use crate::view::resources::{embedded_image, is_at_hand};
use crate::view::{DrawList, Picture, Sprite, Style};

/// One place's pictures.
pub(super) struct Decor {
    pub far: Picture,
    pub light: Picture,
    pub wall: Picture,
    pub pieces: Picture,
    pub script: FrameScript,
}

impl Decor {
    /// False until a browser has fetched it.
    pub(in crate::view) fn is_at_hand(place: Place) -> bool {
        is_at_hand(&format!("places/{}/place.fra", place.art()))
    }

    /// Shared by the rooms that use it, and gone with the last of them.
    pub(super) fn of(place: Place) -> Arc<Self> {
        static LOADED: Mutex<BTreeMap<&str, Weak<Decor>>> = Mutex::new(BTreeMap::new());
        let mut loaded = LOADED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let known = loaded.entry(place.art()).or_default();
        known.upgrade().unwrap_or_else(|| {
            let (folder, mut packer) = (format!("places/{}", place.art()), Packer::default());
            let [far, light, wall] = ["far", "light", "wall"]
                .map(|name| Arc::new(embedded_image(&format!("{folder}/{name}.png"))));
            let script = embedded_script(&folder, "place", &mut packer);
            let decor = Arc::new(Self { far, light, wall, pieces: packer.finish(), script });
            *known = Arc::downgrade(&decor);
            decor
        })
    }

    /// The clips `family-1`, `family-2` and so on.
    pub(super) fn members(&self, family: &str) -> impl Iterator<Item = String> {
        let names = (1..).map(move |number| format!("{family}-{number}"));
        names.take_while(|name| self.script.find(name).is_some())
    }

    /// One of them, chosen by `hash`.
    pub(super) fn member(&self, family: &str, hash: u32) -> Option<String> {
        let count = self.members(family).count() as u32;
        Some(format!("{family}-{}", 1 + hash.checked_rem(count)?))
    }

    pub(super) fn draw(&self, list: &mut DrawList, sprite: Sprite, at: IVec2) {
        list.sprite_from(&self.pieces, sprite, at, Style::PLAIN);
    }
}

/// The same for the same cell and `salt`, every time.
pub(super) fn cell_hash(cell: IVec2, salt: u32) -> u32 {
    let bytes = [cell.x, cell.y, salt as i32].map(i32::to_le_bytes);
    xxhash_rust::xxh3::xxh3_64(bytes.as_flattened()) as u32
}
