use serde::{Deserialize, Serialize};

use super::recorder::is_closed;
use crate::sim::{Digest, Records, Tick, Turn, World};

/// Everything that is kept of a run. With its level and tuning, it decides every tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// Never empty. Every list but the last ends in `die`; the last does once its life is over.
    pub turns: Vec<Records>,
    /// For each turn. A turn that was only ever a ghost, never played, has none.
    pub digests: Vec<Option<Digests>>,
    /// How many ticks of the last turn were played.
    pub played: Tick,
    pub mode: Mode,
}

/// Digests along one turn, which tell where a playback departs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Digests {
    /// The low bits of the digest after each whole second.
    pub seconds: Vec<u16>,
    pub last: Digest,
}

impl Digests {
    /// The entry for `seconds` that is due now, if one is.
    pub(super) fn due(world: &World, turn: Turn) -> Option<u16> {
        world.played().0.is_multiple_of(Tick::SECOND.0).then(|| world.digest_up_to(turn).0 as u16)
    }
}

/// The help that a run had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mode {
    pub rewinds: u32,
    /// Part of it was played below full speed.
    pub slowed: bool,
    /// Time was frozen for aiming.
    pub frozen_aim: bool,
    /// It comes from a script, a solution or someone else's file, so it earns no best.
    pub borrowed: bool,
    /// A ghost's keys were changed, or a turn played again under later ones.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub edited: bool,
}

impl Default for Recording {
    fn default() -> Self {
        Self {
            turns: vec![Records::default()],
            digests: vec![Some(Digests::default())],
            played: Tick::ZERO,
            mode: Mode::default(),
        }
    }
}

impl Recording {
    pub fn last_turn(&self) -> Turn {
        Turn::at(self.turns.len() - 1)
    }

    pub fn is_empty(&self) -> bool {
        self.turns.len() == 1 && self.played == Tick::ZERO
    }

    pub fn deaths(&self) -> u32 {
        let last = &self.turns[self.turns.len() - 1];
        (self.turns.len() - usize::from(!is_closed(last))) as u32
    }

    /// How many ticks `turn` lasted.
    pub fn length(&self, turn: Turn) -> Tick {
        match self.turns[turn.index()].last() {
            Some(die) if turn != self.last_turn() => die.tick + Tick::ONE,
            _ => self.played,
        }
    }

    pub fn each_turn(&self) -> impl DoubleEndedIterator<Item = Turn> + use<> {
        (0..self.turns.len()).map(Turn::at)
    }

    /// All turns added up. Ten thousand hours of ticks still fit.
    pub fn time(&self) -> Tick {
        Tick(self.each_turn().map(|turn| self.length(turn).0).sum())
    }

    /// Forgets all that came after `played` ticks of `turn`.
    pub fn cut(&mut self, turn: Turn, played: Tick) {
        self.turns.truncate(turn.number());
        self.digests.truncate(turn.number());
        let records = &mut self.turns[turn.index()];
        let kept = records.partition_point(|record| record.tick < played);
        records.truncate(kept);
        if let Some(digests) = &mut self.digests[turn.index()] {
            digests.seconds.truncate((played.0 / Tick::SECOND.0) as usize);
        }
        self.played = played;
    }
}

/// 10,000, plus 1,000 for each death under par or less 1,000 for each over, less 10 a second.
pub fn score(par: Option<u32>, deaths: u32, time: Tick) -> u32 {
    let spared = i64::from(par.unwrap_or(0)) - i64::from(deaths);
    (10_000 + 1_000 * spared - i64::from(time.0) * 10 / i64::from(Tick::SECOND.0)).max(0) as u32
}
