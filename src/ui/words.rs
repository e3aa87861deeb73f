//! The game's text in each language, from `resources/text/`.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

use crate::level::Level;
use crate::store::settings::Language;
use crate::store::{campaign, files};
use crate::text::printable;
use crate::view::resource;

/// The language for a system locale such as `zh-TW`.
pub fn language_of(locale: &str) -> Language {
    let tag: LanguageIdentifier =
        locale.split(['.', '@']).next().and_then(|tag| tag.parse().ok()).unwrap_or_default();
    let script = tag.script.as_ref().map(|script| script.as_str());
    match (tag.language.as_str(), script, tag.region.as_ref().map(|region| region.as_str())) {
        ("zh", Some("Hant"), _) | ("zh", None, Some("TW" | "HK" | "MO")) => Language::ZhHant,
        ("zh", ..) => Language::ZhHans,
        _ => Language::En,
    }
}

pub struct Words {
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let tag = match language {
            Language::System => {
                return Self::new(language_of(&sys_locale::get_locale().unwrap_or_default()));
            }
            Language::En => "en",
            Language::ZhHans => "zh-Hans",
            Language::ZhHant => "zh-Hant",
        };
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for bytes in ["game", "levels"]
            .into_iter()
            .filter_map(|file| resource(&format!("text/{tag}/{file}.ftl")))
        {
            // A test proves that no message is lost to an error in these files.
            let text = files::decode(&bytes).unwrap_or_default();
            bundle.add_resource_overriding(
                FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self { bundle }
    }

    pub fn find(&self, id: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let values: FluentArgs =
            values.iter().map(|&(name, value)| (name, value.to_string())).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        errors.is_empty().then_some(text)
    }

    pub fn say(&self, id: &str) -> String {
        self.say_with(id, &[])
    }

    pub fn say_with(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let text = self.find(id, values);
        debug_assert!(text.is_some(), "the message `{id}` is missing, or lacks a value");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A campaign level's `part` in this language; English is in the level itself.
    fn translated(&self, level: &Level, part: &str) -> Option<String> {
        let is_it = |entry: &&campaign::Entry| {
            entry.file.level.name == level.name && entry.file.level.hint == level.hint
        };
        self.find(&format!("{}-{part}", campaign::levels().iter().find(is_it)?.slug), &[])
    }

    pub fn level_name(&self, level: &Level) -> String {
        let own = || {
            if level.name.trim().is_empty() { self.say("untitled") } else { printable(&level.name) }
        };
        self.translated(level, "name").unwrap_or_else(own)
    }

    pub fn level_hint(&self, level: &Level) -> String {
        let own = || {
            if level.hint.trim().is_empty() {
                self.say("no-hint")
            } else {
                level.hint.split_whitespace().map(printable).collect::<Vec<_>>().join(" ")
            }
        };
        self.translated(level, "hint").unwrap_or_else(own)
    }
}
