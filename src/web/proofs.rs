//! The `run` and `verify` commands' digests, for proving that a browser plays as a desktop does.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::job::finish;
use crate::run::{Followed, Turns};
use crate::sim::Arena;
use crate::solve::{Judge, Search};
use crate::store::{Replay, campaign, script};

/// After a campaign level's stored solution.
#[wasm_bindgen]
pub fn digest_of_solution(level: &str) -> Result<String, String> {
    let file = &campaign::pack().find(level).ok_or("there is no such level")?.file;
    let solution =
        file.solution().map_err(|error| error.to_string())?.ok_or("it has no solution")?;
    let run = solution
        .script
        .play(Arena::of(file.level.clone()), Turns::All)
        .map_err(|error| error.to_string())?;
    Ok(run.world().digest().to_string())
}

/// At the end of a replay that plays as it was recorded.
#[wasm_bindgen]
pub fn digest_of_replay(bytes: &[u8]) -> Result<String, String> {
    let mut playback = Replay::decode(bytes).map_err(|error| error.to_string())?.playback();
    playback.verified().map_err(|departure| departure.to_string())?;
    Ok(playback.world().digest().to_string())
}

/// What `solve` prints for a campaign level, given these bounds.
#[wasm_bindgen]
pub fn way_out(slug: &str, deaths: u32, tries: u32) -> Option<String> {
    let arena = Arena::of(campaign::pack().find(slug)?.file.level.clone());
    finish(async |effort| {
        let found = Search::new(arena.clone(), deaths, None, 0).until(tries.into(), effort).await?;
        let found = Judge::of(&arena).fewest_turns(found, effort).await?;
        Some(script::write(&Judge::of(&arena).polish(found, effort).await?.script))
    })
}
