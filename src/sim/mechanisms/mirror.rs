//! A ghost that comes into a mirror has its left and right swapped from then on. The player does not.

use crate::level::Kind;
use crate::sim::EventKind;
use crate::sim::mechanism::{Contact, Touch};

pub(super) struct Mirror;

impl Touch for Mirror {
    const KIND: Kind = Kind::Mirror;

    fn touch(contact: &mut Contact) {
        if contact.mover.body.is_alive() && !contact.is_player && contact.enters(Self::KIND) {
            let body = &mut contact.mover.body;
            (body.is_mirrored, body.keys.walk) = (!body.is_mirrored, -body.keys.walk);
            contact.mover.report(EventKind::Mirrored);
        }
    }
}
