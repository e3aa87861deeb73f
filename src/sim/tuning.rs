use serde::{Deserialize, Serialize};

use super::{SubPixels, Tick};

/// Which wording of the rules a run follows. A mended rule starts a new edition, so that stored
/// runs play as they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    First,
    /// Heads on lifts catch bodies, shelves hold against lifts, and springs need headroom.
    Second,
}

impl Edition {
    fn first() -> Self {
        Self::First
    }
}

/// Every number that decides how bodies move. A replay carries the ones it was played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    #[serde(default = "Edition::first")]
    pub edition: Edition,
    pub run_speed: SubPixels,
    pub acceleration: SubPixels,
    pub gravity: SubPixels,
    /// Gravity is halved in a held jump while the vertical speed is under this.
    pub hang_speed: SubPixels,
    pub fall_speed: SubPixels,
    pub jump_speed: SubPixels,
    pub carrying_jump_speed: SubPixels,
    /// The most that a body goes on rising at once jump is let go.
    pub released_speed: SubPixels,
    pub spring_speed: SubPixels,
    /// For each step of power.
    pub throw_speed: SubPixels,
    pub slide_speed: SubPixels,
    pub friction: SubPixels,
    pub float_speed: SubPixels,
    pub water_drag: SubPixels,
    pub coyote_time: Tick,
    pub jump_buffer: Tick,
    pub melt_time: Tick,
    /// How long a free-running lift waits at each end.
    pub lift_rest: Tick,
    /// In pixels.
    pub corner_correction: i32,
    /// In pixels, centre to centre.
    pub grab_reach: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            edition: Edition::Second,
            // 7.5 tiles a second, reached or lost in 4 ticks.
            run_speed: SubPixels(512),
            acceleration: SubPixels(128),
            gravity: SubPixels(56),
            hang_speed: SubPixels(128),
            fall_speed: SubPixels(2048),
            // 39 px: up 2 tiles, 3 from a head, and just short of 6 from a jumping ghost's head.
            jump_speed: SubPixels(1088),
            // 23 px: up 1 tile.
            carrying_jump_speed: SubPixels(840),
            released_speed: SubPixels(128),
            // 88 px: up 5 tiles.
            spring_speed: SubPixels(1620),
            // At full power, 6 tiles straight up or 13 along.
            throw_speed: SubPixels(173),
            // A slide ends within 12 px.
            slide_speed: SubPixels(768),
            friction: SubPixels(96),
            float_speed: SubPixels(192),
            water_drag: SubPixels(192),
            coyote_time: Tick(6),
            jump_buffer: Tick(6),
            melt_time: Tick(90),
            lift_rest: Tick(45),
            corner_correction: 4,
            grab_reach: 20,
        }
    }
}

impl Tuning {
    /// Whether some release of the game plays by it, so that a run with it can earn a best.
    pub fn is_released(&self) -> bool {
        *self == Self { edition: self.edition, ..Self::default() }
    }

    /// Names a value that is outside what the rules can work with. The ranges keep every sum
    /// from overflowing and every sweep short, whatever a file says.
    pub fn out_of_range(&self) -> Option<&'static str> {
        let speed = |name, value: SubPixels| (name, (1..=4096).contains(&value.0));
        let time = |name, value: Tick| (name, value <= Tick(250));
        [
            speed("run_speed", self.run_speed),
            speed("acceleration", self.acceleration),
            speed("gravity", self.gravity),
            speed("hang_speed", self.hang_speed),
            speed("fall_speed", self.fall_speed),
            speed("jump_speed", self.jump_speed),
            speed("carrying_jump_speed", self.carrying_jump_speed),
            speed("released_speed", self.released_speed),
            speed("spring_speed", self.spring_speed),
            ("throw_speed", (1..=409).contains(&self.throw_speed.0)),
            speed("slide_speed", self.slide_speed),
            speed("friction", self.friction),
            speed("float_speed", self.float_speed),
            speed("water_drag", self.water_drag),
            time("coyote_time", self.coyote_time),
            time("jump_buffer", self.jump_buffer),
            time("melt_time", self.melt_time),
            time("lift_rest", self.lift_rest),
            ("corner_correction", (0..=8).contains(&self.corner_correction)),
            ("grab_reach", (0..=32).contains(&self.grab_reach)),
        ]
        .into_iter()
        .find_map(|(name, in_range)| (!in_range).then_some(name))
    }

    /// The vertical speed after one more tick of free fall.
    pub fn pulled(&self, speed: SubPixels) -> SubPixels {
        (speed + self.gravity).min(self.fall_speed)
    }
}
