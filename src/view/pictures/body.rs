//! What bodies do whatever is in the level.

use crate::sim::{Cause, EventKind};
use crate::view::look::{CENTRE, FEET, Reaction, SMOKE, WICK};

pub(super) const REACTIONS: &[Reaction] = &[
    Reaction::new(EventKind::Jumped, "jump").showing(&[("jump-dust", FEET)]),
    Reaction::new(EventKind::Landed, "land").showing(&[("land-dust", FEET), ("wax-drip", FEET)]),
    Reaction::new(EventKind::Thudded, "thud").showing(&[("thud", FEET)]),
    Reaction::new(EventKind::Died(Cause::Willed), "snuff").showing(SMOKE),
    Reaction::new(EventKind::Died(Cause::BurntOut), "snuff").showing(SMOKE).shaking(),
    Reaction::new(EventKind::Died(Cause::Crushed), "crush")
        .showing(&[("smoke", WICK), ("thud", FEET), ("wax-drip", FEET)])
        .shaking(),
    Reaction::new(EventKind::Grabbed, "grab").showing(&[("grab", CENTRE)]),
    Reaction::new(EventKind::Whiffed, "whiff").showing(&[("whiff", CENTRE)]),
    Reaction::new(EventKind::Threw, "throw"),
    Reaction::new(EventKind::Dropped, "drop"),
];
