use std::collections::VecDeque;

use crate::sim::{Action, Channel, Record, Records, Tick};

/// Gives presses their ticks. A channel changes at most once a tick and the rest wait their turn,
/// so a tap shorter than a tick is kept.
#[derive(Debug, Default)]
pub(super) struct Recorder {
    waiting: [VecDeque<Action>; Channel::COUNT],
}

impl Recorder {
    pub fn press(&mut self, action: Action) {
        self.waiting[action.channel() as usize].push_back(action);
    }

    pub fn waiting(&self) -> impl Iterator<Item = Action> {
        self.waiting.iter().flatten().copied()
    }

    pub fn write(&mut self, tick: Tick, records: &mut Records) {
        let due = self.waiting.iter_mut().filter_map(VecDeque::pop_front);
        due.for_each(|action| records.push(Record { tick, action }));
    }

    /// The records that pressing these keys at these ticks makes, up to the first `die`.
    pub fn schedule(presses: &[Record]) -> Records {
        let (mut recorder, mut records) = (Self::default(), Records::default());
        let (mut presses, mut tick) = (presses.iter().peekable(), Tick::ZERO);
        while !is_closed(&records) {
            if recorder.waiting().next().is_none() {
                let Some(next) = presses.peek() else { break };
                tick = next.tick;
            }
            if tick >= Tick::HOUR {
                break;
            }
            while let Some(press) = presses.next_if(|press| press.tick <= tick) {
                recorder.press(press.action);
            }
            recorder.write(tick, &mut records);
            tick += Tick::ONE;
        }
        records
    }
}

/// Whether a turn's list ends with its death.
pub fn is_closed(records: &[Record]) -> bool {
    records.last().is_some_and(|record| record.action == Action::Die)
}

/// Ends a turn's list with its death on `tick`.
pub(super) fn close(records: &mut Vec<Record>, tick: Tick) {
    records.truncate(records.partition_point(|record| record.tick <= tick));
    if !is_closed(records) {
        records.push(Record { tick, action: Action::Die });
    }
}
