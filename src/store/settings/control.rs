use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Something that a player can do in a level.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Control {
    Left,
    Right,
    Jump,
    Die,
    Grab,
    Drop,
    AimUp,
    AimDown,
    Retry,
    Rewind,
    Forward,
    Restart,
    RemoveGhost,
    TakeBack,
    Timeline,
    Inspect,
    Hint,
    Pause,
}

impl Control {
    /// As `settings.toml` spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
