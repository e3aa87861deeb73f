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
    pub near: Picture,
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
            let [far, near, light, wall] = ["far", "near", "light", "wall"]
                .map(|name| Arc::new(embedded_image(&format!("{folder}/{name}.png"))));
            let script = embedded_script(&folder, "place", &mut packer);
            let decor = Arc::new(Self { far, near, light, wall, pieces: packer.finish(), script });
            *known = Arc::downgrade(&decor);
            decor
        })
    }

    /// One of the clips `family-1`, `family-2` and so on, chosen by `hash`.
    pub(super) fn variation(&self, family: &str, hash: u32) -> Option<Sprite> {
        let member = |number: u32| self.script.find(&format!("{family}-{number}"));
        let count = (1..).take_while(|&number| member(number).is_some()).count() as u32;
        member(1 + hash.checked_rem(count)?).map(|clip| clip.at(Default::default()))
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
