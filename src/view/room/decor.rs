use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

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
    pub parts: Sheet,
    /// With how many more frames they may go unused.
    lights: Mutex<Option<(Arc<Lights>, u8)>>,
}

/// What a screenful's light is painted from.
pub(super) struct Lights {
    pub gloom: Picture,
    pub of_pieces: Sheet,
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
        let (all, newest) = &mut *LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.entry(place.art()).or_default();
        known.upgrade().unwrap_or_else(|| {
            let folder = format!("places/{}", place.art());
            *newest = None;
            let [far, wall] = ["far", "wall"]
                .map(|name| Arc::new(embedded_image(&format!("{folder}/{name}.png"))));
            let [pieces, parts] = ["pieces", "parts"].map(|name| Sheet::load(&folder, name));
            let lights = Mutex::default();
            let decor = newest.insert(Arc::new(Self { folder, far, wall, pieces, parts, lights }));
            *known = Arc::downgrade(decor);
            decor.clone()
        })
    }

    /// They are large, slow to read, and wanted in bursts, as by a page of thumbnails. So they are kept until
    /// [`Self::age_lights`] has been called for half a second's frames.
    pub(super) fn lights(&self) -> Arc<Lights> {
        const FRAMES_KEPT: u8 = 30;
        let mut kept = self.lights.lock().unwrap_or_else(PoisonError::into_inner);
        let read = || Lights {
            gloom: Arc::new(embedded_image(&format!("{}/light.png", self.folder))),
            of_pieces: Sheet::load(&self.folder, "lights"),
        };
        let lights = kept.take().map_or_else(|| Arc::new(read()), |(lights, _)| lights);
        kept.insert((lights, FRAMES_KEPT)).0.clone()
    }

    /// A frame never waits here for a thread that is reading them.
    pub(super) fn age_lights(&self) {
        if let Ok(mut kept) = self.lights.try_lock() {
            *kept = kept.take().and_then(|(lights, frames)| Some((lights, frames.checked_sub(1)?)));
        }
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
