//! Moves a script's presses to where being a little early or late matters least.

use fastrand::Rng;

use super::chance::{below, by_share};
use super::changes::{At, Scope, all_presses, shifted, without};
use super::humane::{TICKS_OFF, sloppy};
use super::judge::Judge;
use crate::job::Effort;
use crate::run::Script;

/// More slack than this either way is no help.
const ENOUGH: i32 = 2 * TICKS_OFF;
/// How many sloppy tries tell two scripts apart.
const SAMPLES: u64 = 24;

impl Judge<'_> {
    /// Puts each press in the middle of the ticks on which it works.
    pub(super) async fn centre(self, mut script: Script, effort: &Effort) -> Script {
        for at in all_presses(&script) {
            for scope in [Scope::Press, Scope::Aim, Scope::RestOfTurn, Scope::RestOfRun] {
                let (now, ways) = (&script, [-1, 1]);
                let reach = |way: usize, effort: Effort| async move {
                    self.slack(now, at, scope, ways[way], &effort).await
                };
                let slack = effort.unreported().each(ways.len(), reach).await;
                if let Some(centred) = shifted(&script, at, scope, (slack[1] - slack[0]) / 2)
                    && centred != script
                    && self.clears(&centred, effort).await
                {
                    script = centred;
                }
            }
        }
        script
    }

    /// About how far the press can go one `way`.
    async fn slack(self, script: &Script, at: At, scope: Scope, way: i32, effort: &Effort) -> i32 {
        for by in [ENOUGH, ENOUGH / 2, ENOUGH / 4] {
            if let Some(script) = shifted(script, at, scope, by * way)
                && self.clears(&script, effort).await
            {
                return by;
            }
        }
        0
    }

    /// Tries changes by chance, and keeps those that stand up better to sloppy keys. The keys start
    /// hardly sloppy at all, since otherwise a tight script would fail every try whatever was changed.
    pub(super) async fn harden(
        self,
        mut script: Script,
        rounds: usize,
        random: &mut Rng,
        effort: &Effort,
    ) -> Script {
        let mut ticks_off = 1;
        for _ in 0..rounds {
            let (seed, now) = (random.u64(..u64::MAX / 2), &script);
            let play = |sample: usize, effort: Effort| async move {
                self.clears(&sloppy(now, seed + sample as u64, ticks_off), &effort).await
            };
            let cleared = effort.unreported().each(SAMPLES as usize, play).await;
            let (passed, failed): (Vec<u64>, Vec<u64>) =
                (0..SAMPLES).partition(|&sample| cleared[sample as usize]);
            if failed.is_empty() && ticks_off == TICKS_OFF {
                break;
            }

            let changed: Vec<Script> = (0..16).filter_map(|_| changed(&script, random)).collect();
            let (changed, passed, failed) = (&changed, &passed, &failed);
            let gain = |index: usize, effort: Effort| async move {
                let mut gain = 0;
                let clears = async |sample| {
                    self.clears(&sloppy(&changed[index], seed + sample, ticks_off), &effort).await
                };
                if !self.clears(&changed[index], &effort).await {
                    return 0;
                }
                // Most changes mend nothing, and are not worth the rest of the tries.
                for (tried, &sample) in failed.iter().enumerate() {
                    gain += i32::from(clears(sample).await);
                    if gain == 0 && tried >= 7 {
                        break;
                    }
                }
                for &sample in passed {
                    if gain > 0 && !clears(sample).await {
                        gain -= 1;
                    }
                }
                gain
            };
            let gains = effort.unreported().each(changed.len(), gain).await;
            if let Some((_, best)) = gains
                .into_iter()
                .zip(changed)
                .filter(|&(gain, _)| gain > 0)
                .max_by_key(|&(gain, _)| gain)
            {
                script = best.clone();
            }
            if failed.len() as u64 <= SAMPLES / 3 {
                ticks_off = TICKS_OFF.min(ticks_off + 1);
            }
        }
        script
    }
}

fn changed(script: &Script, random: &mut Rng) -> Option<Script> {
    let presses = all_presses(script);
    let at = *presses.get(below(random, presses.len().max(1)))?;
    let scopes = [
        (Some(Scope::Press), 5),
        (Some(Scope::RestOfTurn), 4),
        (Some(Scope::RestOfRun), 2),
        (None, 1),
    ];
    let Some(scope) = by_share(random, &scopes) else {
        return Some(without(script, at.turn, at.index..at.index + 1 + below(random, 2), None));
    };
    let furthest = 4 << random.u32(0..4);
    let by = random.i32(2..=furthest) * if random.bool() { 1 } else { -1 };
    shifted(script, at, Scope::Aim, by.clamp(-6, 6))
        .filter(|_| random.bool())
        .or_else(|| shifted(script, at, scope, by))
}
