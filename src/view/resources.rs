use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use image::RgbaImage;
use rust_embed::Embed;

use super::atlas::decode;
use crate::text;

/// A browser fetches sound, places, the story, translations and the large glyph sheet only when they are needed.
#[derive(Embed)]
#[folder = "resources"]
#[cfg_attr(
    target_family = "wasm",
    exclude = "{music,sounds,places}/*",
    exclude = "font/{glyphs.png,OFL.txt}",
    exclude = "sprites/story.png",
    exclude = "text/{[!e],e[!n]}*.{ftl,png,txt}"
)]
struct Resources;

/// What a shell has fetched, and the bundles that the picture has had to do without.
static FETCHED: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());
static MISSED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// A file of `resources/`.
pub fn resource(name: &str) -> Option<Cow<'static, [u8]>> {
    Resources::get(name)
        .map(|file| file.data)
        .or_else(|| Some(Cow::Borrowed(*FETCHED.lock().ok()?.get(name)?)))
}

/// Whether `file` is there. If not, a shell is told that the folder that it is in is missed.
pub fn is_at_hand(file: &str) -> bool {
    // Outside a browser a file that is not there is a fault, which reading it will name.
    let is_there = cfg!(not(target_family = "wasm")) || resource(file).is_some();
    if let (false, Ok(mut missed), Some((folder, _))) =
        (is_there, MISSED.lock(), file.rsplit_once('/'))
    {
        missed.insert(folder.to_owned());
    }
    is_there
}

/// Folders of `resources/` that must be supplied before the picture is whole.
pub fn take_missed() -> BTreeSet<String> {
    MISSED.lock().map(|mut missed| std::mem::take(&mut *missed)).unwrap_or_default()
}

pub fn supply(name: String, bytes: Vec<u8>) {
    if let Ok(mut fetched) = FETCHED.lock() {
        fetched.entry(name).or_insert_with(|| bytes.leak());
    }
}

pub(super) fn embedded_image(name: &str) -> RgbaImage {
    decode(&resource(name).unwrap_or_default())
        .unwrap_or_else(|cause| panic!("resources/{name}: {cause}"))
}

pub(super) fn embedded_text(name: &str) -> String {
    text::decode(&resource(name).unwrap_or_default())
        .unwrap_or_else(|error| panic!("resources/{name}: {error}"))
}
