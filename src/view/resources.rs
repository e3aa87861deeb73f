use std::borrow::Cow;

use image::RgbaImage;
use rust_embed::Embed;

use super::atlas::decode;
use crate::text;

#[derive(Embed)]
#[folder = "resources"]
struct Resources;

/// A file of `resources/`, from inside the binary.
pub fn resource(name: &str) -> Option<Cow<'static, [u8]>> {
    Resources::get(name).map(|file| file.data)
}

pub fn resource_names() -> impl Iterator<Item = Cow<'static, str>> {
    Resources::iter()
}

pub(super) fn embedded_image(name: &str) -> RgbaImage {
    decode(&resource(name).unwrap_or_default())
        .unwrap_or_else(|cause| panic!("resources/{name}: {cause}"))
}

pub(super) fn embedded_text(name: &str) -> String {
    text::decode(&resource(name).unwrap_or_default())
        .unwrap_or_else(|error| panic!("resources/{name}: {error}"))
}
