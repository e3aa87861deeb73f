use glam::IVec2;
use strum::EnumIter;

use super::Turn;

/// Something that the rules did, for the picture and the sound to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    /// The centre of the body or cell, in pixels.
    pub at: IVec2,
    pub who: Option<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum EventKind {
    Jumped,
    Landed,
    /// A corpse landed.
    Thudded,
    Died(Cause),
    Grabbed,
    /// A grab found nothing.
    Whiffed,
    Threw,
    Dropped,
    Stuck,
    Sprang,
    Splashed,
    Melted,
    EnteredVeil,
    EnteredWard,
    PlatePressed,
    PlateReleased,
    DoorOpened,
    DoorShut,
    LampStruck,
    LampLanded,
    WallBroke,
    BellStruck,
    BellEnded,
    LiftStarted,
    LiftStopped,
    EyeWoke,
    EyeDozed,
    IceWarmed,
    IceMelted,
    CordLit,
    CordBurntOut,
    SconceLit,
    Mirrored,
    /// Once where it goes into a hatch, and once where it comes out.
    WentThrough,
    Cleared,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum Cause {
    /// Its `die` record.
    #[default]
    Willed,
    Spikes,
    Water,
    Fire,
    Draught,
    Crushed,
    BurntOut,
}

impl Event {
    pub(super) fn of_thing(kind: EventKind, at: IVec2) -> Self {
        Self { kind, at, who: None }
    }
}
