//! The `run` and `verify` commands' digests, for proving that a browser plays as a desktop does.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::run::{Followed, Turns};
use crate::sim::Arena;
use crate::store::{Replay, campaign};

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
