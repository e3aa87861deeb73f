use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Bindings, Language};
use crate::store::replay::MAX_PLAYER_NAME;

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
    /// How bright the scenery behind a level is.
    pub backdrop: Within<20, 100>,
    pub large_text: bool,
    pub shake: bool,
    pub flashing: bool,
    pub game_speed: Within<50, 100>,
    pub freeze_while_aiming: bool,
    pub cards: bool,
    /// The names of those that have been shown.
    pub seen_cards: BTreeSet<String>,
    /// The places whose scenes have been.
    pub seen_scenes: BTreeSet<String>,
    pub controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::SYSTEM,
            name: PlayerName::default(),
            fullscreen: false,
            scale: Within(0),
            music_volume: Within(70),
            effects_volume: Within(100),
            ghost_opacity: Within(80),
            backdrop: Within(100),
            large_text: false,
            shake: true,
            flashing: true,
            game_speed: Within(100),
            freeze_while_aiming: false,
            cards: true,
            seen_cards: BTreeSet::new(),
            seen_scenes: BTreeSet::new(),
            controls: Bindings::default(),
        }
    }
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

    /// As a volume. It is squared, so that the middle of a slider sounds like the middle.
    pub fn gain(self) -> f32 {
        self.share().powi(2)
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
