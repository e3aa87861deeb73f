//! Only the player passes a ward, with empty hands. Its trait in the table does that.

use crate::level::Kind;
use crate::sim::EventKind;
use crate::sim::mechanism::{Contact, Touch};

pub(super) struct Ward;

impl Touch for Ward {
    const KIND: Kind = Kind::Ward;

    fn touch(contact: &mut Contact) {
        if contact.enters(Self::KIND) {
            contact.mover.report(EventKind::EnteredWard);
        }
    }
}
