use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::envelope::FORMAT_VERSION;
use crate::level::{Level, MAX_NAME};
use crate::run::{Mode, Recording, score};
use crate::sim::{Outcome, Tick, World};
use crate::text::{FileError, printable};

/// In letters.
pub const MAX_PLAYER_NAME: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Cleared,
    Unfinished,
}

impl Ending {
    pub fn of(world: &World) -> Self {
        if world.outcome() == Outcome::Cleared { Self::Cleared } else { Self::Unfinished }
    }
}

/// What a menu shows of a replay without playing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub level: String,
    pub mode: Mode,
    pub score: u32,
    /// Only ever what the player typed.
    pub player: String,
    /// Seconds since 1970, UTC.
    pub saved: i64,
    /// Frames a second on average; 0 with no window.
    pub frame_rate: u16,
    pub deaths: u32,
    pub length: Tick,
    pub outcome: Ending,
    pub game_version: String,
    pub format_version: u16,
}

impl Header {
    pub(super) fn new(level: &Level, recording: &Recording, outcome: Ending) -> Self {
        let (deaths, length) = (recording.deaths(), recording.time());
        Self {
            level: level.name.clone(),
            mode: recording.mode,
            score: if outcome == Ending::Cleared { score(level.par, deaths, length) } else { 0 },
            player: String::new(),
            saved: 0,
            frame_rate: 0,
            deaths,
            length,
            outcome,
            game_version: env!("CARGO_PKG_VERSION").into(),
            format_version: FORMAT_VERSION,
        }
    }

    pub(super) fn check(&self) -> Result<(), FileError> {
        let fields = [
            ("level", &self.level, MAX_NAME),
            ("player", &self.player, MAX_PLAYER_NAME),
            ("game_version", &self.game_version, 40),
        ];
        match fields.into_iter().find(|(_, text, most)| text.chars().count() > *most) {
            Some((name, _, most)) => {
                Err(FileError::new(format!("its header's `{name}` is over {most} letters")))
            }
            None => Timestamp::from_second(self.saved)
                .map(drop)
                .map_err(|_| FileError::new("its header's date is out of range")),
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.outcome == Ending::Cleared
    }

    pub fn date(&self) -> Timestamp {
        Timestamp::from_second(self.saved).unwrap_or_default()
    }

    /// The first of its claims that the run, played to `end`, does not bear out.
    pub fn false_claim(&self, recording: &Recording, end: &World) -> Option<&'static str> {
        let real = Self::new(&end.arena().level, recording, Ending::of(end));
        let claims = [
            ("outcome", self.outcome == real.outcome),
            ("deaths", self.deaths == real.deaths),
            ("length", self.length == real.length),
            ("score", self.score == real.score),
        ];
        claims.into_iter().find_map(|(name, holds)| (!holds).then_some(name))
    }

    /// As a script's comment lines.
    pub fn comments(&self) -> String {
        let Mode { rewinds, slowed, frozen_aim, borrowed, edited } = self.mode;
        let flags = [
            (slowed, ", slowed"),
            (frozen_aim, ", frozen aim"),
            (borrowed, ", borrowed"),
            (edited, ", edited"),
        ];
        let flags: String =
            flags.into_iter().filter_map(|(set, name)| set.then_some(name)).collect();
        let fields = [
            ("level", printable(&self.level)),
            ("player", printable(&self.player)),
            ("date", self.date().to_string()),
            ("mode", format!("{rewinds} rewinds{flags}")),
            ("outcome", format!("{:?}", self.outcome).to_lowercase()),
            ("score", self.score.to_string()),
            ("deaths", self.deaths.to_string()),
            ("length", format!("{} ticks", self.length)),
            ("frame rate", self.frame_rate.to_string()),
            ("game version", printable(&self.game_version)),
            ("format version", self.format_version.to_string()),
        ];
        fields
            .into_iter()
            .map(|(name, value)| format!("# {name}: {value}").trim_end().to_owned() + "\n")
            .collect()
    }
}
