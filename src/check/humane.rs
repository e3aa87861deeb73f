//! Would the solution survive human hands?

use std::sync::Arc;

use fastrand::Rng;

use super::trial::clears;
use crate::job::Effort;
use crate::run::{Script, Turns};
use crate::sim::{Action, Aim, Arena, Tick};

pub const TRIES: u32 = 200;
/// The share of tries that must still clear.
pub const HUMANE_PERCENT: u32 = 70;
const TICKS_OFF: i32 = 4;
const DEGREES_OFF: i32 = 3;

pub(super) async fn percent(arena: &Arc<Arena>, script: &Script, effort: &Effort) -> u32 {
    let mut cleared = 0;
    for seed in 0..TRIES as usize {
        let effort = effort.part(seed..seed + 1, TRIES as usize);
        cleared +=
            u32::from(clears(arena, &sloppy(script, seed as u64), Turns::All, &effort).await);
    }
    cleared * 100 / TRIES
}

fn sloppy(script: &Script, seed: u64) -> Script {
    let (mut script, mut random) = (script.clone(), Rng::with_seed(seed));
    for turn in &mut script.turns {
        let shifted =
            |tick: Tick| Tick(tick.0.saturating_add_signed(random.i32(-TICKS_OFF..=TICKS_OFF)));
        // Sorting the ticks keeps the order of the keys, and moves none further than it was moved.
        let mut ticks: Vec<Tick> =
            turn.presses.iter().map(|press| press.tick).map(shifted).collect();
        ticks.sort();
        for (press, tick) in turn.presses.iter_mut().zip(ticks) {
            press.tick = tick;
            if let Action::Throw(aim) = &mut press.action {
                *aim = Aim::new(aim.angle() + random.i32(-DEGREES_OFF..=DEGREES_OFF), aim.power());
            }
        }
    }
    script
}
