use std::time::Duration;

use crate::sim::Tick;

/// The most time that one frame may stand for. After a stall the game goes on from where it was.
pub const LONGEST_FRAME: Duration = Duration::from_millis(70);

/// Turns real time into whole ticks, at any frame rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The part of a tick that has passed but not been played.
    owed: f64,
}

impl Clock {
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

/// As minutes, seconds and tenths.
pub fn time_text(time: Tick) -> String {
    let tenths = time.0 / (Tick::SECOND.0 / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
