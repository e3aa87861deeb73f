//! The `.dwr` replay: a run with the level and tuning that it was played with.

pub mod envelope;
mod header;
mod packing;

use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Files, Name, names};
use crate::level::Level;
use crate::run::{Followed, Playback, Recording, Run};
use crate::sim::{Arena, Tick, Tuning, Turn};
use crate::text::FileError;
pub use header::{Ending, Header, MAX_PLAYER_NAME};

#[derive(Clone, Debug)]
pub struct Replay {
    pub header: Header,
    pub arena: Arc<Arena>,
    pub recording: Recording,
}

/// Comes between the header and the turns.
#[derive(Serialize, Deserialize)]
struct Setup {
    /// As TOML.
    level: String,
    tuning: Tuning,
    turns: usize,
    last_turn_ticks: Tick,
}

impl Replay {
    pub const EXTENSION: &str = "dwr";

    /// `run` as it stands now.
    pub fn of(run: &Run) -> Self {
        let (arena, recording) = (run.arena().clone(), run.sealed());
        Self {
            header: Header::new(&arena.level, &recording, Ending::of(run.world())),
            arena,
            recording,
        }
    }

    /// With who played it, when, and at how many frames a second.
    pub fn signed(mut self, player: &str, date: jiff::Timestamp, frame_rate: u16) -> Self {
        self.header.player = player.chars().take(MAX_PLAYER_NAME).collect();
        (self.header.saved, self.header.frame_rate) = (date.as_second(), frame_rate);
        self
    }

    pub fn playback(&self) -> Playback {
        Playback::new(self.arena.clone(), self.recording.clone())
    }

    pub fn load(files: &Files, name: &Name) -> Result<Self> {
        Self::decode(&files.bytes(name)?).map_err(|error| error.in_file(files.describe(name)))
    }

    /// For playing on from. It is borrowed unless `name`, where it was, is among the player's own
    /// replays, and it has no other name on it.
    pub fn for_player(mut self, player: &str, files: &Files, name: &Name) -> Self {
        let is_own = match name {
            Name::Own(_) => names::is_among_replays(name),
            Name::Outside(path) => names::is_among_replays(&files.resolve(path)),
        };
        self.recording.mode.borrowed |= !is_own || !["", player].contains(&&*self.header.player);
        self
    }

    /// Whether a later version wrote the file: it says so, or it is undamaged and yet cannot be read,
    /// as one with a newer mechanism in its level cannot.
    pub fn is_from_newer_game(files: &Files, name: &Name) -> bool {
        let is_later = |replay: Self| {
            natord::compare(&replay.header.game_version, env!("CARGO_PKG_VERSION")).is_gt()
        };
        let bytes = files.is_file(name).then(|| files.bytes(name).ok()).flatten();
        bytes.is_some_and(|bytes| {
            envelope::is_whole(&bytes) && Self::decode(&bytes).map_or(true, is_later)
        })
    }

    pub fn save(&self, files: &Files, name: &Name) -> Result<()> {
        ensure!(
            !Self::is_from_newer_game(files, name),
            "{}: not saved, as the file there is from a newer version of the game",
            files.describe(name)
        );
        files.write(name, &self.encode())
    }

    /// Where the game saves by itself: at `name`, or beside it if a newer version's replay is there.
    pub fn autosave_name(files: &Files, name: &Name) -> Name {
        let mut name = name.clone();
        while Self::is_from_newer_game(files, &name) {
            name = name.with_extension("older.dwr");
        }
        name
    }

    pub fn autosave(&self, files: &Files, name: &Name) -> Result<()> {
        files.write(&Self::autosave_name(files, name), &self.encode())
    }

    pub fn load_autosaved(files: &Files, name: &Name) -> Result<Self> {
        let own = Self::autosave_name(files, name);
        Self::load(files, if files.exists(&own) { &own } else { name })
    }

    pub fn encode(&self) -> Vec<u8> {
        let Recording { turns, digests, played, .. } = &self.recording;
        // A friend who is sent an attempt should not be sent the answer with it.
        let level = Level { solution: None, ..self.arena.level.clone() }.to_toml();
        let setup = Setup {
            level,
            tuning: self.arena.tuning,
            turns: turns.len(),
            last_turn_ticks: *played,
        };
        let mut payload = Vec::new();
        write(&mut payload, &self.header);
        write(&mut payload, &setup);
        for (records, digests) in turns.iter().zip(digests) {
            write(&mut payload, &packing::pack(records, digests.as_ref()));
        }
        envelope::seal(&payload)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, FileError> {
        let mut payload = envelope::open(bytes)?;
        let header: Header = read(&mut payload, "header")?;
        header.check()?;
        let setup: Setup = read(&mut payload, "level and tuning")?;
        let level = Level::parse(&setup.level)
            .map_err(|error| FileError::new(format!("its level, {error}")))?;
        if let Some(name) = setup.tuning.out_of_range() {
            return Err(FileError::new(format!("its tuning value `{name}` is out of range")));
        }
        if !(1..=Turn::LIMIT).contains(&setup.turns) {
            return Err(FileError::new(format!(
                "it has {} turns, and a run has from 1 to {}",
                setup.turns,
                Turn::LIMIT
            )));
        }
        let mut recording = Recording {
            turns: Vec::new(),
            digests: Vec::new(),
            played: setup.last_turn_ticks,
            mode: header.mode,
        };
        for turn in (0..setup.turns).map(Turn::at) {
            let played = (turn.number() == setup.turns).then_some(setup.last_turn_ticks);
            let (records, digests) = packing::unpack(read(&mut payload, "records")?, played)
                .map_err(|cause| FileError::new(format!("turn {turn}: {cause}")))?;
            recording.turns.push(records.into());
            recording.digests.push(digests);
        }
        if !payload.is_empty() {
            return Err(FileError::new("there is more in it after its last turn"));
        }
        Ok(Self { header, arena: Arena::new(level, setup.tuning), recording })
    }
}

fn write(payload: &mut Vec<u8>, value: &impl Serialize) {
    rmp_serde::encode::write_named(payload, value).expect("plain data always encodes into memory");
}

fn read<T: DeserializeOwned>(payload: &mut &[u8], part: &str) -> Result<T, FileError> {
    let mut reader = rmp_serde::Deserializer::new(payload);
    reader.set_max_depth(8);
    T::deserialize(&mut reader)
        .map_err(|error| FileError::new(format!("its {part} cannot be read: {error}")))
}
