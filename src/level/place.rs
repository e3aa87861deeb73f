//! The parts of the house, as the campaign's `pack.toml` lists them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::from_toml;

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    name: String,
    art: String,
    music: String,
}

#[derive(Deserialize)]
struct PackFile {
    places: Vec<Listing>,
}

/// The art, music and words that a level is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Place(#[serde(skip)] &'static Listing);

impl Place {
    pub fn all() -> impl Iterator<Item = Self> {
        static PACK: LazyLock<PackFile> = LazyLock::new(|| {
            from_toml(include_str!("../../levels/pack.toml"), &[])
                .unwrap_or_else(|error| panic!("levels/pack.toml: {error}"))
        });
        PACK.places.iter().map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|place| place.name() == name)
    }

    /// Also the id of its words.
    pub fn name(self) -> &'static str {
        &self.0.name
    }

    /// A folder of `resources/places/`.
    pub fn art(self) -> &'static str {
        &self.0.art
    }

    /// A file of `resources/music/`, without its extension.
    pub fn music(self) -> &'static str {
        &self.0.music
    }
}

impl Default for Place {
    fn default() -> Self {
        Self::all().next().expect("levels/pack.toml lists a place")
    }
}

impl TryFrom<String> for Place {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| {
            let known: Vec<_> = Self::all().map(Self::name).collect();
            format!("unknown place `{name}`; the places are: {}", known.join(" "))
        })
    }
}
