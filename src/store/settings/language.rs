use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub enum Language {
    System,
    En,
    ZhHans,
    ZhHant,
}

impl Language {
    /// For a locale such as `zh-TW` or `en_GB.UTF-8`, if the game has its language.
    fn of_locale(locale: &str) -> Option<Self> {
        let tag: LanguageIdentifier = locale.split(['.', '@']).next()?.parse().ok()?;
        let script = tag.script.as_ref().map(|script| script.as_str());
        match (tag.language.as_str(), script, tag.region.as_ref().map(|region| region.as_str())) {
            ("zh", Some("Hant"), _) | ("zh", None, Some("TW" | "HK" | "MO")) => Some(Self::ZhHant),
            ("zh", ..) => Some(Self::ZhHans),
            ("en", ..) => Some(Self::En),
            _ => None,
        }
    }

    /// Its folder in `resources/text/`. The system's is the first of `locales` that the game has.
    pub fn tag(self, locales: &[String]) -> &'static str {
        match self {
            Self::System => locales
                .iter()
                .find_map(|locale| Self::of_locale(locale))
                .unwrap_or(Self::En)
                .tag(&[]),
            Self::En => "en",
            Self::ZhHans => "zh-Hans",
            Self::ZhHant => "zh-Hant",
        }
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let known = if name == "system" { Some(Self::System) } else { Self::of_locale(&name) };
        known.ok_or_else(|| {
            format!("unknown language `{name}`; the languages are: system en zh-hans zh-hant")
        })
    }
}
