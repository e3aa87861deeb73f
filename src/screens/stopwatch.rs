//! The clock of a time trial, which goes with the player from level to level.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use glam::ivec2;

use crate::sim::{Rect, Tick};
use crate::store::{Splits, campaign};
use crate::ui::time_text;
use crate::view::{Align, Colour, DrawList, art, colour};

/// Copies share their times.
#[derive(Clone)]
pub struct Stopwatch {
    /// Places in the campaign.
    levels: Vec<usize>,
    best: Option<Splits>,
    /// Those of the levels that have been cleared, and the time so far in the next.
    times: Arc<Mutex<(Splits, Duration)>>,
}

pub fn clock_text(time: Duration) -> String {
    time_text(Tick((time.as_millis() * u128::from(Tick::SECOND.0) / 1000) as u32))
}

impl Stopwatch {
    pub fn new(levels: Vec<usize>, best: Option<Splits>) -> Self {
        Self { levels, best, times: Arc::default() }
    }

    fn times(&self) -> MutexGuard<'_, (Splits, Duration)> {
        self.times.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn splits(&self) -> Splits {
        self.times().0.clone()
    }

    /// The one to be played now, or None at the finish.
    pub fn level(&self) -> Option<usize> {
        self.levels.get(self.times().0.0.len()).copied()
    }

    /// In each level it waits for the first move, and from then on it runs through deaths and rewinds.
    pub fn advance(&self, elapsed: Duration, is_waiting: bool) {
        let time = &mut self.times().1;
        if !is_waiting || !time.is_zero() {
            *time += elapsed;
        }
    }

    pub fn split(&self) {
        if let Some(level) = self.level() {
            let (splits, time) = &mut *self.times();
            let time = Duration::from_millis(std::mem::take(time).as_millis() as u64);
            splits.0.push((campaign::levels()[level].slug.clone(), time));
        }
    }

    /// How the first `levels` went against the best, and the colour to say it in.
    pub fn gap_after(&self, levels: usize) -> Option<(String, Colour)> {
        let (own, best) = (self.times().0.total_of(levels)?, self.best.as_ref()?.total_of(levels)?);
        let (sign, ink) = if own < best { ('-', colour::LIME) } else { ('+', colour::ROSE) };
        Some((format!("{sign}{:.1}", own.abs_diff(best).as_secs_f32()), ink)).filter(|_| levels > 0)
    }

    pub fn draw(&self, list: &mut DrawList) {
        let (splits, time) = self.times().clone();
        let level = self.levels.len().min(splits.0.len() + 1);
        let clock =
            format!("{level}/{}   {}", self.levels.len(), clock_text(splits.total() + time));
        let (gap, ink) = self.gap_after(splits.0.len()).unwrap_or((String::new(), colour::WAX));
        let (left, right) = (art().font.width(&clock), art().font.width(&gap));
        list.fill(
            Rect::new(2, 2, left + right + if gap.is_empty() { 10 } else { 20 }, 18),
            colour::INK.faded(0.7),
        );
        list.text(&clock, ivec2(7, 3), Align::Left, colour::GOLD);
        list.text(&gap, ivec2(left + 17, 3), Align::Left, ink);
    }
}
