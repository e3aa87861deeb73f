//! Changes to one ghost's keys.

use crate::sim::{Action, Record, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// It stands still from `from` until `until`. All that it does after comes `by` ticks later.
    Wait { from: Tick, until: Tick, by: i32 },
    /// One of its records comes `by` ticks later. A jump takes its release along.
    Move { index: usize, by: i32 },
}

impl Edit {
    pub fn by(self) -> i32 {
        let (Self::Wait { by, .. } | Self::Move { by, .. }) = self;
        by
    }

    /// The same edit by as near to `wanted` ticks as `records` have room for.
    pub fn with_room(self, wanted: i32, records: &[Record]) -> Self {
        let at = |index: usize| records[index].tick.0 as i32;
        let (death, to_spare) =
            (records.len() - 1, Tick::HOUR.0 as i32 - 1 - at(records.len() - 1));
        match self {
            Self::Wait { from, until, .. } => Self::Wait {
                from,
                until,
                by: wanted.clamp(from.0 as i32 - until.0 as i32, to_spare),
            },
            Self::Move { index, .. } if index == death => {
                Self::Move { index, by: wanted.clamp(-at(index), to_spare) }
            }
            // A press cannot pass another of the same keys, or the ghost's death.
            Self::Move { index, .. } => {
                let last = partner(records, index).unwrap_or(index);
                let is_alike = |other: &usize| {
                    records[*other].action.channel() == records[index].action.channel()
                };
                let earliest = (0..index).rev().find(is_alike).map_or(0, |other| at(other) + 1);
                let latest =
                    (last + 1..death).find(is_alike).map_or(at(death), |other| at(other) - 1);
                Self::Move { index, by: wanted.min(latest - at(last)).max(earliest - at(index)) }
            }
        }
    }

    /// `records` are a closed turn's, and are so afterwards.
    pub(super) fn apply(self, records: &mut Vec<Record>) {
        let edit = self.with_room(self.by(), records);
        let moved: Vec<usize> = match edit {
            Self::Wait { until, .. } => {
                (records.partition_point(|record| record.tick < until)..records.len()).collect()
            }
            Self::Move { index, .. } => {
                [index].into_iter().chain(partner(records, index)).collect()
            }
        };
        for index in moved {
            records[index].tick.0 = records[index].tick.0.saturating_add_signed(edit.by());
        }
        records.sort_by_key(|record| (record.tick, record.action.channel() as u8));
        if let Some(death) = records.iter().position(|record| record.action == Action::Die) {
            records.truncate(death + 1);
        }
    }
}

/// The release that ends the jump at `index`.
fn partner(records: &[Record], index: usize) -> Option<usize> {
    let channel = records[index].action.channel();
    let next =
        (index + 1..records.len()).find(|&other| records[other].action.channel() == channel)?;
    (records[index].action == Action::Jump && records[next].action == Action::Release)
        .then_some(next)
}
