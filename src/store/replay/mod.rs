//! The `.dwr` replay: a run with the level and tuning that it was played with.

pub mod envelope;
mod header;
mod packing;

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use header::{Ending, Header, MAX_PLAYER_NAME};

use super::files;
use crate::level::Level;
use crate::run::{Playback, Recording, Run};
use crate::sim::{Arena, Tick, Tuning, Turn};
use crate::text::FileError;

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
    pub fn of(run: &Run, player: &str, frame_rate: u16) -> Self {
        let (arena, recording) = (run.arena().clone(), run.sealed());
        let header =
            Header::new(&arena.level, &recording, Ending::of(run.world()), player, frame_rate);
        Self { header, arena, recording }
    }

    pub fn playback(&self) -> Playback {
        Playback::new(self.arena.clone(), self.recording.clone())
    }

    pub fn load(path: &Path) -> anyhow::Result<Self> {
        Self::decode(&files::read(path)?).map_err(|error| error.in_file(path.display()))
    }

    /// A replay from a newer version of the game is never written over.
    pub fn save(&self, path: &Path) -> anyhow::Result<()> {
        let newer =
            path.is_file() && files::read(path).is_ok_and(|old| envelope::is_from_newer_game(&old));
        anyhow::ensure!(
            !newer,
            "{}: not saved, as the file there is from a newer version of the game",
            path.display()
        );
        files::write(path, &self.encode())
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
            recording.turns.push(records);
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
