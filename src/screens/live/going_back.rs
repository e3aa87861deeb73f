//! Rewinding, for as long as its key is held.

use std::time::Duration;

use crate::job::Job;
use crate::run::{Followed, Reel, Run};
use crate::sim::Tick;
use crate::ui::Ui;
use crate::view::{RunView, Ticker};

/// The speeds that holding a key starts at and reaches, and how long that takes.
pub(super) struct Ramp(pub f32, pub f32, pub Duration);

impl Ramp {
    pub fn speed(&self, held: Duration) -> f32 {
        self.0 + (self.1 - self.0) * held.div_duration_f32(self.2).min(1.0)
    }
}

const REWIND: Ramp = Ramp(1.5, 6.0, Duration::from_millis(2500));
const SOUND: Duration = Duration::from_millis(250);

/// In a crowd a seek takes several frames, and the ticks to go back add up meanwhile.
#[derive(Default)]
pub(super) struct GoingBack {
    /// For how long, if it is.
    pub held: Option<Duration>,
    ticker: Ticker,
    owed: Tick,
    seeking: Option<Job<Reel>>,
}

impl GoingBack {
    pub fn is_under_way(&self) -> bool {
        self.held.is_some() || self.seeking.is_some()
    }

    pub fn advance(&mut self, view: &mut RunView<Run>, elapsed: Duration, ui: &mut Ui) {
        if let Some(held) = self.held.filter(|_| view.run.world().played() > Tick::ZERO) {
            let beat = |held: Duration| held.as_millis() / SOUND.as_millis();
            if held.is_zero() || beat(held) != beat(held + elapsed) {
                ui.sound("rewind");
            }
            self.held = Some(held + elapsed);
            self.owed += Tick(self.ticker.ticks(elapsed, REWIND.speed(held)));
            if self.seeking.is_none() && self.owed > Tick::ZERO {
                let seek = view.run.seek_back(std::mem::take(&mut self.owed));
                self.seeking =
                    Some(ui.jobs.start(|effort| async move { Ok(seek.run(&effort).await) }));
            }
        }
        if let Some(reel) = ui.jobs.collect(&mut self.seeking) {
            view.run.rewind_to(reel);
            view.sought();
        }
        view.follow(elapsed);
    }
}
