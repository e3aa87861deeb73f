use std::sync::Arc;

use crate::job::Effort;
use crate::run::{Script, Turns, unwatched};
use crate::sim::{Arena, Outcome};

/// Whether playing `script` reaches the exit. One that cannot be played does not.
pub(super) async fn clears(
    arena: &Arc<Arena>,
    script: &Script,
    turns: Turns,
    effort: &Effort,
) -> bool {
    let run = script.play_as_job(arena.clone(), turns, unwatched, effort).await;
    run.is_ok_and(|run| run.outcome() == Outcome::Cleared)
}
