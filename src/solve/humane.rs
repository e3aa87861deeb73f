//! Would a script survive human hands?

use fastrand::Rng;

use super::judge::Judge;
use crate::job::Effort;
use crate::run::Script;
use crate::sim::{Action, Aim, Tick};

pub const TRIES: u32 = 200;
/// The share of tries that must still clear.
pub const HUMANE_PERCENT: u32 = 70;
pub(super) const TICKS_OFF: i32 = 4;
const DEGREES_OFF: i32 = 3;

impl Judge<'_> {
    /// Of so many tries with sloppy keys, the share that clear.
    pub async fn humane_percent(self, script: &Script, effort: &Effort) -> u32 {
        let attempt = |seed: usize, effort: Effort| async move {
            self.clears(&sloppy(script, seed as u64, TICKS_OFF), &effort).await
        };
        let cleared =
            effort.each(TRIES as usize, attempt).await.into_iter().filter(|&cleared| cleared);
        cleared.count() as u32 * 100 / TRIES
    }
}

/// With each press up to `ticks` early or late, and each aim as much off in proportion.
pub(super) fn sloppy(script: &Script, seed: u64, ticks: i32) -> Script {
    let (mut script, mut random, degrees) =
        (script.clone(), Rng::with_seed(seed), DEGREES_OFF * ticks / TICKS_OFF);
    for turn in &mut script.turns {
        let shifted = |tick: Tick| Tick(tick.0.saturating_add_signed(random.i32(-ticks..=ticks)));
        // Sorting the ticks keeps the order of the keys, and moves none further than it was moved.
        let mut ticks: Vec<Tick> =
            turn.presses.iter().map(|press| press.tick).map(shifted).collect();
        ticks.sort();
        for (press, tick) in turn.presses.iter_mut().zip(ticks) {
            press.tick = tick;
            if let Action::Throw(aim) = &mut press.action {
                *aim = Aim::new(aim.angle() + random.i32(-degrees..=degrees), aim.power());
            }
        }
    }
    script
}
