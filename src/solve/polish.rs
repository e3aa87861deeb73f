//! From what a search found to a script that a person might play.

use fastrand::Rng;

use super::humane::HUMANE_PERCENT;
use super::judge::Judge;
use super::tidy::Tidying;
use crate::job::Effort;
use crate::run::Script;
use crate::sim::Tick;

/// A script that has been seen to clear its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WayOut {
    pub script: Script,
    /// Of the tries with sloppy keys, how many cleared.
    pub humane_percent: u32,
}

impl WayOut {
    pub fn is_humane(&self) -> bool {
        self.humane_percent >= HUMANE_PERCENT
    }
}

impl Judge<'_> {
    /// `script` without the turns that it has no need of. None if it does not clear.
    pub async fn fewest_turns(self, script: Script, effort: &Effort) -> Option<Script> {
        let mut tidying = Tidying::of(self, script, effort).await?;
        tidying.drop_spare_turns(effort).await;
        Some(tidying.script.with_time_to_spare(tidying.played))
    }

    /// `script` with no needless presses or waits, and as much slack as can be found for it.
    pub async fn polish(self, script: Script, effort: &Effort) -> Option<WayOut> {
        const PASSES: usize = 3;
        let mut tidying = Tidying::of(self, script, effort).await?;
        tidying.simplify(&effort.part(0..1, 1 + PASSES)).await;
        let (mut script, mut random) = (tidying.script, Rng::with_seed(0));
        let mut best = self.way_out(&script, effort).await?;
        for pass in 1..=PASSES {
            effort.report(pass, 1 + PASSES);
            if best.humane_percent >= 95 {
                break;
            }
            script.end = Some(self.time(&script, effort).await? + Self::LINGERING);
            script = self.centre(script, effort).await;
            script = self.harden(script, 12, &mut random, effort).await;
            let next = self.way_out(&script, effort).await?;
            if next.humane_percent >= best.humane_percent {
                best = next;
            }
        }
        Some(best)
    }

    /// How much longer than its script a sloppy try is waited for while slack is sought.
    const LINGERING: Tick = Tick(60);

    async fn way_out(self, script: &Script, effort: &Effort) -> Option<WayOut> {
        let script = script.clone().with_time_to_spare(self.time(script, effort).await?);
        Some(WayOut {
            humane_percent: self.humane_percent(&script, &effort.unreported()).await,
            script,
        })
    }
}
