//! The saves that happen by themselves, so that nothing a player does is lost.

use anyhow::Result;

use super::Session;
use crate::level::Level;
use crate::sim::{Outcome, Tuning};
use crate::store::{Best, LevelKey, Progress, Replay, files};
use crate::ui::context::{Context, Saved};

/// None if not a tick has been played.
pub fn replay_of(session: &Session, context: &Context) -> Option<Replay> {
    (!session.run.recording().is_empty())
        .then(|| Replay::of(&session.run, &context.settings.name.0, session.frame_rate()))
}

/// Writes `last.dwr` and the level's unfinished run. Merely looking at a level replaces no run.
pub fn keep(session: &Session, context: &Context) {
    let Some(replay) =
        replay_of(session, context).filter(|_| session.run.outcome() != Outcome::Cleared)
    else {
        return;
    };
    if replay.recording.turns.iter().any(|records| !records.is_empty()) {
        context.save_replay(
            replay.clone(),
            context.home.unfinished(LevelKey::of(&replay.arena.level)),
        );
    }
    context.save_replay(replay, context.home.last());
}

/// Counts and stores a clear, and returns its replay and the bests that it beat.
pub fn keep_clear(session: &mut Session, context: &mut Context) -> (Replay, Vec<Best>) {
    session.run.mode_mut().borrowed |= session.run.arena().tuning != Tuning::default();
    let replay = Replay::of(&session.run, &context.settings.name.0, session.frame_rate());
    let beaten = context.progress.count(&replay);
    context.save_replay(replay.clone(), context.home.last());
    let (home, kept) = (context.home.clone(), replay.clone());
    context.save(move || {
        let (progress, trouble) = Progress::record(&home, &kept)?;
        let unfinished = home.unfinished(LevelKey::of(&kept.arena.level));
        // One that this version cannot read is not its to remove.
        if Replay::load(&unfinished).is_ok() {
            files::delete(&unfinished)?;
        }
        Ok(Saved::Progress(progress, trouble))
    });
    (replay, beaten)
}

pub fn unfinished(level: &Level, context: &mut Context) -> Result<Option<Replay>> {
    context.wait_for_saves();
    files::if_present(Replay::load(&context.home.unfinished(LevelKey::of(level))))
}
