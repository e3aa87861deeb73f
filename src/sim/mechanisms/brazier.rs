//! A brazier snuffs the living, and melts a corpse away.

use crate::level::Kind;
use crate::sim::mechanism::{Contact, Touch};
use crate::sim::{Cause, EventKind, Life};

pub(super) struct Brazier;

impl Touch for Brazier {
    const KIND: Kind = Kind::Brazier;

    fn touch(contact: &mut Contact) {
        if !contact.touches(Self::KIND) {
            return;
        }
        if contact.mover.body.is_alive() {
            return contact.snuff(Cause::Fire);
        }
        let mover = &mut contact.mover;
        mover.body.heat = contact.heat + 1;
        if u32::from(mover.body.heat) > mover.tuning.melt_time.0 {
            mover.body.life = Life::Melted;
            mover.report(EventKind::Melted);
        }
    }
}
