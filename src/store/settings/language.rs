//! The languages that `resources/text/languages.toml` lists, and which of them suits a locale.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use crate::text::from_toml;

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    tag: String,
    name: String,
    #[serde(default)]
    regions: Vec<String>,
}

#[derive(Deserialize)]
struct ListFile {
    languages: Vec<Listing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(Option<&'static Listing>);

fn listed() -> &'static [Listing] {
    static LIST: LazyLock<ListFile> = LazyLock::new(|| {
        from_toml(include_str!("../../../resources/text/languages.toml"), &["languages"])
            .unwrap_or_else(|error| panic!("resources/text/languages.toml: {error}"))
    });
    &LIST.languages
}

/// For a locale such as `zh-TW` or `en_GB.UTF-8`, if the game has its language.
fn suited_to(locale: &str) -> Option<&'static Listing> {
    let wanted: LanguageIdentifier = locale.split(['.', '@']).next()?.parse().ok()?;
    let nearness = |listing: &'static Listing| {
        let own: LanguageIdentifier = listing.tag.parse().ok()?;
        let has_region = wanted.region.is_some_and(|region| {
            own.region == Some(region)
                || listing.regions.iter().any(|other| other == region.as_str())
        });
        let has_script = wanted.script.is_some() && wanted.script == own.script;
        (own.language == wanted.language).then_some(((has_script, has_region), listing))
    };
    // Of equals, the last one seen is taken.
    listed()
        .iter()
        .rev()
        .filter_map(nearness)
        .max_by_key(|&(nearness, _)| nearness)
        .map(|(_, listing)| listing)
}

impl Language {
    pub const SYSTEM: Self = Self(None);

    /// But for the system's.
    pub fn all() -> impl Iterator<Item = Self> {
        listed().iter().map(|listing| Self(Some(listing)))
    }

    /// What it calls itself. The system's has no name.
    pub fn name(self) -> Option<&'static str> {
        self.0.map(|listing| listing.name.as_str())
    }

    /// Its folder in `resources/text/`. The system's is the first of `locales` that the game has.
    pub fn tag(self, locales: &[String]) -> &'static str {
        let of_system = || locales.iter().find_map(|locale| suited_to(locale));
        &self.0.or_else(of_system).unwrap_or(&listed()[0]).tag
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.0.map_or("system", |listing| &listing.tag).to_lowercase()
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let known = if name == "system" { Some(None) } else { suited_to(&name).map(Some) };
        known.map(Self).ok_or_else(|| {
            let tags = Vec::from_iter(Self::all().map(String::from)).join(" ");
            format!("unknown language `{name}`; the languages are: system {tags}")
        })
    }
}
