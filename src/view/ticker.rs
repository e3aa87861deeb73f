use std::time::Duration;

use crate::sim::Tick;

/// Turns real time into whole ticks, at any frame rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ticker {
    /// The part of a tick that has passed but not been played.
    owed: f64,
}

impl Ticker {
    pub fn ticks(&mut self, elapsed: Duration, speed: f32) -> u32 {
        self.owed += elapsed.as_secs_f64() * f64::from(speed) * f64::from(Tick::SECOND.0);
        let whole = self.owed.floor();
        self.owed -= whole;
        whole as u32
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn between(self) -> f32 {
        self.owed as f32
    }
}
