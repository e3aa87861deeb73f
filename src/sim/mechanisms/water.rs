//! Water snuffs the living. Corpses float by its trait in the table.

use crate::level::Kind;
use crate::sim::mechanism::{Contact, Touch};
use crate::sim::{Cause, EventKind};

pub(super) struct Water;

impl Touch for Water {
    const KIND: Kind = Kind::Water;

    fn touch(contact: &mut Contact) {
        if contact.enters(Self::KIND) {
            contact.mover.report(EventKind::Splashed);
        }
        if contact.mover.body.is_alive() && contact.touches(Self::KIND) {
            contact.snuff(Cause::Water);
        }
    }
}
