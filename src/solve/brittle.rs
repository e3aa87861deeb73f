//! Which press makes a script fail in human hands.

use std::collections::BTreeMap;

use super::humane::{TICKS_OFF, TRIES, sloppy};
use super::judge::Judge;
use crate::job::Effort;
use crate::run::{Script, Turns};
use crate::sim::{Action, Record, Turn};

#[derive(Clone, Debug)]
pub struct Brittle {
    pub turn: Turn,
    pub press: Record,
    /// That press as it is in `failure`.
    pub slipped: Record,
    /// The script with as few slips as make it fail.
    pub failure: Script,
}

impl Brittle {
    /// Negative if it was early.
    pub fn ticks_late(&self) -> i32 {
        self.slipped.tick.0 as i32 - self.press.tick.0 as i32
    }

    pub fn degrees_off(&self) -> u32 {
        let (Action::Throw(meant), Action::Throw(made)) = (self.press.action, self.slipped.action)
        else {
            return 0;
        };
        let apart = meant.angle().abs_diff(made.angle());
        apart.min(360 - apart)
    }
}

impl Judge<'_> {
    /// The press that is to blame in the most of a few failed tries. None if no try fails.
    pub async fn brittle(self, script: &Script, effort: &Effort) -> Option<Brittle> {
        const FAILURES: usize = 9;
        let mut blamed: BTreeMap<(Turn, u32), Vec<Brittle>> = BTreeMap::new();
        for seed in 0..u64::from(TRIES) {
            let failure = sloppy(script, seed, TICKS_OFF);
            if !self.clears(&failure, effort).await {
                let failure = self.least_slips(script, failure, effort).await;
                let Some(brittle) = worst_slip(script, failure) else { continue };
                blamed.entry((brittle.turn, brittle.press.tick.0)).or_default().push(brittle);
            }
            if blamed.values().map(Vec::len).sum::<usize>() == FAILURES {
                break;
            }
        }
        let most_blamed = blamed.into_values().max_by_key(Vec::len)?;
        let mut brittle = most_blamed.into_iter().min_by_key(size)?;
        // A life that should have ended in a hazard and now does not is where the failure stops.
        while brittle.failure.play_as_job(self.arena.clone(), Turns::All, effort).await.is_err() {
            brittle.failure.turns.pop();
        }
        Some(brittle)
    }

    /// Mends whole turns and then single presses, for as long as it still fails.
    async fn least_slips(self, script: &Script, mut failure: Script, effort: &Effort) -> Script {
        const MOST_PRESSES: usize = 100;
        for (turn, meant) in script.turns.iter().enumerate() {
            let presses = (0..meant.presses.len().min(MOST_PRESSES)).map(|index| index..index + 1);
            for mended in std::iter::once(0..meant.presses.len()).chain(presses) {
                let mut tried = failure.clone();
                let presses = &mut tried.turns[turn].presses;
                presses[mended.clone()].copy_from_slice(&meant.presses[mended]);
                if presses.is_sorted_by_key(|press| press.tick)
                    && tried != failure
                    && !self.clears(&tried, effort).await
                {
                    failure = tried;
                }
            }
        }
        failure
    }
}

fn size(slip: &Brittle) -> u32 {
    slip.ticks_late().unsigned_abs() + slip.degrees_off()
}

fn worst_slip(script: &Script, failure: Script) -> Option<Brittle> {
    let turns = script.turns.iter().zip(&failure.turns).enumerate();
    let pairs = turns.flat_map(|(turn, (meant, made))| {
        meant.presses.iter().zip(&made.presses).map(move |pair| (turn, pair))
    });
    let slips = pairs.filter(|(_, (meant, made))| meant != made).take(16);
    let slips = slips.map(|(turn, (&press, &slipped))| Brittle {
        turn: Turn::at(turn),
        press,
        slipped,
        failure: failure.clone(),
    });
    slips.max_by_key(size)
}
