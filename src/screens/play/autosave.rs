//! The saves that happen by themselves, so that nothing a player does is lost.

use crate::run::Followed;
use crate::screens::live::Live;
use crate::store::{Best, Replay, Save, Store};
use crate::ui::Ui;

/// Saves `last.dwr` and the level's unfinished run. Merely looking at a level replaces no run.
pub fn save_run(live: &Live, store: &Store, ui: &Ui) {
    let Some(replay) = live.replay(ui).filter(|replay| !replay.header.is_cleared()) else { return };
    if replay.recording.turns.iter().any(|records| !records.is_empty()) {
        store.save(Save::Unfinished(replay.clone()));
    }
    store.save(Save::Last(replay));
}

/// Counts and saves a clear, and returns its replay and the bests that it beat.
pub fn save_clear(live: &Live, store: &Store, ui: &Ui) -> Option<(Replay, Vec<Best>)> {
    let mut replay = live.replay(ui)?;
    replay.recording.mode.borrowed |= !replay.arena.tuning.is_released();
    replay.header.mode = replay.recording.mode;
    let beaten = store.count_clear(&replay);
    if !replay.recording.mode.borrowed
        && live.run().world().mechanisms().is_sconce_lit() == Some(true)
    {
        store.count_sconce(&replay);
    }
    Some((replay, beaten))
}
