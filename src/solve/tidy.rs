//! Takes out of a script whatever it clears the level without.

use fastrand::Rng;

use super::chance::below;
use super::changes::{all_presses, cut, without};
use super::judge::Judge;
use crate::job::Effort;
use crate::run::Script;
use crate::sim::{Channel, Tick};

/// A script that clears, and is made ever simpler.
pub(super) struct Tidying<'a> {
    judge: Judge<'a>,
    pub script: Script,
    /// Of the last turn.
    pub played: Tick,
}

impl<'a> Tidying<'a> {
    /// A changed script may take this much longer than the best so far.
    const GRACE: Tick = Tick(40);
    const CUTS_TRIED: usize = 400;

    /// None if `script` does not clear the level.
    pub async fn of(judge: Judge<'a>, script: Script, effort: &Effort) -> Option<Self> {
        let played = judge.time(&script, effort).await?;
        Some(Self { judge, script, played })
    }

    /// Takes the first of `changed` that still clears, and returns its place among them.
    async fn take_first(&mut self, mut changed: Vec<Script>, effort: &Effort) -> Option<usize> {
        for script in &mut changed {
            script.end = Some(self.played + Self::GRACE);
        }
        let judge = self.judge;
        for (first, batch) in
            (0..).step_by(effort.cores() * 4).zip(changed.chunks(effort.cores() * 4))
        {
            let play = |index: usize, effort: Effort| async move {
                judge.time(&batch[index], &effort).await
            };
            let times = effort.unreported().each(batch.len(), play).await;
            if let Some((index, played)) =
                times.into_iter().enumerate().find_map(|(index, time)| Some((index, time?)))
            {
                (self.script, self.played) = (batch[index].clone(), played);
                return Some(first + index);
            }
        }
        None
    }

    pub async fn drop_spare_turns(&mut self, effort: &Effort) {
        loop {
            let without_turn = |turn| {
                let mut script = self.script.clone();
                script.turns.remove(turn);
                script
            };
            let changed = (0..self.script.turns.len() - 1).map(without_turn).collect();
            if self.take_first(changed, effort).await.is_none() {
                break;
            }
        }
    }

    /// Runs of `count` presses, from the last to the first.
    async fn drop_presses(&mut self, count: usize, only: Option<Channel>, effort: &Effort) {
        let mut tried = 0;
        loop {
            let places =
                all_presses(&self.script).into_iter().rev().skip(tried).step_by(count.div_ceil(4));
            let changed = places
                .map(|at| (at, without(&self.script, at.turn, at.index..at.index + count, only)));
            let (places, changed): (Vec<_>, Vec<_>) =
                changed.filter(|(_, script)| script.turns != self.script.turns).take(32).unzip();
            let taken = self.take_first(changed, effort).await;
            let Some(last) = taken.map(|index| places[index]).or(places.last().copied()) else {
                break;
            };
            let first_tried = (last.turn, last.index);
            tried = all_presses(&self.script)
                .iter()
                .filter(|at| (at.turn, at.index) >= first_tried)
                .count();
        }
    }

    /// Waits and detours, drawn by chance.
    async fn cut_time(&mut self, random: &mut Rng, effort: &Effort) {
        let mut tried = 0;
        while tried < Self::CUTS_TRIED {
            let presses = all_presses(&self.script);
            if presses.is_empty() {
                break;
            }
            let cuts = [(); 16].map(|()| {
                let at = presses[below(random, presses.len())];
                let end = self.script.turns[at.turn].presses[at.index].tick;
                let longest = 16 << random.u32(0..6);
                let length = Tick(random.u32(longest / 2..=longest));
                cut(&self.script, random.bool().then_some(at.turn), end.saturating_sub(length)..end)
            });
            let changed =
                cuts.into_iter().filter(|script| script.turns != self.script.turns).collect();
            tried += self.take_first(changed, effort).await.map_or(16, |index| index + 1);
        }
    }

    pub async fn simplify(&mut self, effort: &Effort) {
        let mut random = Rng::with_seed(0);
        for pass in 0..3 {
            effort.report(pass, 3);
            self.drop_spare_turns(effort).await;
            if pass > 0 {
                self.cut_time(&mut random, effort).await;
            }
            for (count, only) in
                [(32, None), (8, None), (4, Some(Channel::Jump)), (2, None), (1, None)]
            {
                self.drop_presses(count, only, effort).await;
            }
        }
    }
}
