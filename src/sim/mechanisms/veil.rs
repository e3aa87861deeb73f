//! Only ghosts and corpses pass a veil. Its trait in the table does that.

use crate::level::Kind;
use crate::sim::EventKind;
use crate::sim::mechanism::{Contact, Touch};

pub(super) struct Veil;

impl Touch for Veil {
    const KIND: Kind = Kind::Veil;

    fn touch(contact: &mut Contact) {
        if contact.enters(Self::KIND) {
            contact.mover.report(EventKind::EnteredVeil);
        }
    }
}
