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
use crate::sim::{Stage, Tick, Tuning, Turn};
use crate::text::Mistake;

#[derive(Clone, Debug)]
pub struct Replay {
    pub header: Header,
    pub stage: Arc<Stage>,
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
        let (stage, recording) = (run.stage().clone(), run.sealed());
        let header =
            Header::new(&stage.level, &recording, Ending::of(run.world()), player, frame_rate);
        Self { header, stage, recording }
    }

    pub fn playback(&self) -> Playback {
        Playback::new(self.stage.clone(), self.recording.clone())
    }

    pub fn load(path: &Path) -> anyhow::Result<Self> {
        Self::decode(&files::read(path)?).map_err(|mistake| mistake.in_file(path.display()))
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
        let Recording { turns, checks, played, .. } = &self.recording;
        // A friend who is sent an attempt should not be sent the answer with it.
        let level = Level { solution: None, ..self.stage.level.clone() }.to_toml();
        let setup = Setup {
            level,
            tuning: self.stage.tuning,
            turns: turns.len(),
            last_turn_ticks: *played,
        };
        let mut payload = Vec::new();
        write(&mut payload, &self.header);
        write(&mut payload, &setup);
        for (records, checks) in turns.iter().zip(checks) {
            write(&mut payload, &packing::pack(records, checks.as_ref()));
        }
        envelope::seal(&payload)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Mistake> {
        let mut payload = envelope::open(bytes)?;
        let header: Header = read(&mut payload, "header")?;
        header.check()?;
        let setup: Setup = read(&mut payload, "level and tuning")?;
        let level = Level::parse(&setup.level)
            .map_err(|mistake| Mistake::new(format!("its level, {mistake}")))?;
        if let Some(name) = setup.tuning.out_of_range() {
            return Err(Mistake::new(format!("its tuning value `{name}` is out of range")));
        }
        if !(1..=Turn::LIMIT).contains(&setup.turns) {
            return Err(Mistake::new(format!(
                "it has {} turns, and a run has from 1 to {}",
                setup.turns,
                Turn::LIMIT
            )));
        }
        let mut recording = Recording {
            turns: Vec::new(),
            checks: Vec::new(),
            played: setup.last_turn_ticks,
            mode: header.mode,
        };
        for turn in (0..setup.turns).map(Turn::at) {
            let played = (turn.number() == setup.turns).then_some(setup.last_turn_ticks);
            let (records, checks) = packing::unpack(read(&mut payload, "records")?, played)
                .map_err(|cause| Mistake::new(format!("turn {turn}: {cause}")))?;
            recording.turns.push(records);
            recording.checks.push(checks);
        }
        if !payload.is_empty() {
            return Err(Mistake::new("there is more in it after its last turn"));
        }
        Ok(Self { header, stage: Stage::new(level, setup.tuning), recording })
    }
}

fn write(payload: &mut Vec<u8>, value: &impl Serialize) {
    rmp_serde::encode::write_named(payload, value).expect("plain data always encodes into memory");
}

fn read<T: DeserializeOwned>(payload: &mut &[u8], part: &str) -> Result<T, Mistake> {
    let mut reader = rmp_serde::Deserializer::new(payload);
    reader.set_max_depth(8);
    T::deserialize(&mut reader)
        .map_err(|error| Mistake::new(format!("its {part} cannot be read: {error}")))
}
