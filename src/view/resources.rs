use std::borrow::Cow;

use rust_embed::Embed;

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
