//! `settings.toml`, which people may also edit by hand.

mod bindings;
mod source;

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, TableLike};

pub use bindings::{Bindings, Conflict, Control};
pub use source::{MouseButton, PadButton, Source};

use super::files;
use super::replay::MAX_PLAYER_NAME;
use crate::text::{FileError, from_toml};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub language: Language,
    pub name: PlayerName,
    pub fullscreen: bool,
    /// Window pixels to one of the picture's; 0 suits the screen.
    pub scale: Within<0, 8>,
    pub music_volume: Within<0, 100>,
    pub effects_volume: Within<0, 100>,
    pub ghost_opacity: Within<20, 100>,
    pub shake: bool,
    pub flashing: bool,
    pub game_speed: Within<50, 100>,
    pub freeze_while_aiming: bool,
    pub controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::System,
            name: PlayerName::default(),
            fullscreen: false,
            scale: Within(0),
            music_volume: Within(70),
            effects_volume: Within(100),
            ghost_opacity: Within(80),
            shake: true,
            flashing: true,
            game_speed: Within(100),
            freeze_while_aiming: false,
            controls: Bindings::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    System,
    En,
    ZhHans,
    ZhHant,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::System, Self::En, Self::ZhHans, Self::ZhHant];
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Within<LEAST, MOST> {
    pub fn clamped(number: i32) -> Self {
        Self(number.clamp(LEAST.into(), MOST.into()) as u8)
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }

    /// As a percentage, from 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let fitting = u8::try_from(number).ok().filter(|number| (LEAST..=MOST).contains(number));
        fitting
            .map(Self)
            .ok_or_else(|| format!("expected a number from {LEAST} to {MOST}, not {number}"))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(pub String);

impl TryFrom<String> for PlayerName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let fits = name.chars().count() <= MAX_PLAYER_NAME;
        fits.then_some(Self(name))
            .ok_or_else(|| format!("a name is at most {MAX_PLAYER_NAME} letters"))
    }
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self, FileError> {
        from_toml(text, &["name"])
    }

    /// The defaults if there is no file.
    pub fn load(path: &Path) -> Result<Self> {
        Self::read(path).map(|(settings, _)| settings)
    }

    fn read(path: &Path) -> Result<(Self, String)> {
        let text = files::if_present(files::read_text(path))?.unwrap_or_default();
        Ok((Self::parse(&text).map_err(|error| error.in_file(path.display()))?, text))
    }

    /// Writes what has changed since `before` into the file as it is now, so comments and changes
    /// made meanwhile stay. A file with an error in it is left alone.
    pub fn save(&self, before: &Self, path: &Path) -> Result<()> {
        let (_, text) = Self::read(path)?;
        let document =
            |settings: &Self| anyhow::Ok(toml::to_string(settings)?.parse::<DocumentMut>()?);
        let (mut file, new) = (text.parse::<DocumentMut>()?, document(self)?);
        if text.is_empty() {
            file = new;
        } else {
            patch(file.as_table_mut(), document(before)?.as_table(), new.as_table());
        }
        let text = file.to_string();
        Self::parse(&text).map_err(|error| {
            FileError::new(format!("not saved, as it would clash with an edit: {}", error.cause))
                .in_file(path.display())
        })?;
        files::write(path, text.as_bytes())
    }
}

fn patch(file: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    for (key, new) in after.iter() {
        let Some(old) = before.get(key).filter(|old| old.to_string() != new.to_string()) else {
            continue;
        };
        let spelling = file
            .iter()
            .map(|(name, _)| name)
            .find(|name| name.eq_ignore_ascii_case(key))
            .unwrap_or(key)
            .to_owned();
        match (file.get_mut(&spelling), new) {
            (Some(Item::Value(written)), Item::Value(value)) => {
                let decor = written.decor().clone();
                written.clone_from(value);
                *written.decor_mut() = decor;
            }
            (Some(written), _) => {
                if let (Some(written), Some(old), Some(new)) =
                    (written.as_table_like_mut(), old.as_table_like(), new.as_table_like())
                {
                    patch(written, old, new);
                }
            }
            (None, _) => _ = file.insert(&spelling, new.clone()),
        }
    }
}
