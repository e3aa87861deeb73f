//! How each kind looks and sounds, one file a kind.

mod bell;
mod belt;
mod body;
mod brazier;
mod cat;
mod cord;
mod cracked;
mod curtain;
mod door;
mod eye;
mod ground;
mod hatch;
mod ice;
mod lamp;
mod lift;
mod mirror;
mod plate;
mod prompt;
mod scenery;
mod sconce;
mod sign;
mod spikes;
mod spring;
mod veil;
mod vent;
mod ward;
mod water;

use glam::IVec2;

use super::look::{Layer, Look, Reaction};
use super::{DrawList, Frame};
use crate::level::{Kind, Piece};
use crate::sim::EventKind;

fn of(kind: Kind) -> &'static Look {
    match kind {
        Kind::Empty | Kind::Solid | Kind::Slope => &ground::ROOM,
        Kind::Start => &ground::START,
        Kind::Exit => &ground::EXIT,
        Kind::Shelf => &ground::SHELF,
        Kind::Cracked => &cracked::LOOK,
        Kind::Lamp => &lamp::LOOK,
        Kind::Spring => &spring::LOOK,
        Kind::Water => &water::LOOK,
        Kind::Brazier => &brazier::LOOK,
        Kind::Veil => &veil::LOOK,
        Kind::Ward => &ward::LOOK,
        Kind::Spikes => &spikes::LOOK,
        Kind::Lift => &lift::LOOK,
        Kind::Vent => &vent::LOOK,
        Kind::Plate => &plate::LOOK,
        Kind::Heavy => &plate::HEAVY,
        Kind::Door => &door::LOOK,
        Kind::Gate => &door::GATE,
        Kind::Bell => &bell::LOOK,
        Kind::Ice => &ice::LOOK,
        Kind::Mirror => &mirror::LOOK,
        Kind::Belt => &belt::LOOK,
        Kind::Hatch => &hatch::LOOK,
        Kind::Eye => &eye::LOOK,
        Kind::Cord => &cord::LOOK,
        Kind::Sconce => &sconce::LOOK,
        Kind::Prompt => &prompt::LOOK,
        Kind::Sign => &sign::LOOK,
        Kind::Cat => &cat::LOOK,
        Kind::Scenery => &scenery::LOOK,
    }
}

pub(super) fn all() -> impl Iterator<Item = &'static Look> {
    Kind::all().map(of)
}

pub(super) fn draw_layer(list: &mut DrawList, frame: &Frame, layer: Layer) {
    for (_, draw) in all().flat_map(|look| look.layers).filter(|(of, _)| *of == layer) {
        draw(list, frame);
    }
}

/// In the cell whose top left is `corner`. Walls and slopes are the room's to draw.
pub(super) fn draw_icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    (of(piece.kind()).icon)(list, piece, corner);
}

/// A test holds that every event has one.
pub(super) fn reaction(event: EventKind) -> Option<&'static Reaction> {
    let of_kinds = all().flat_map(|look| look.reactions);
    body::REACTIONS.iter().chain(of_kinds).find(|reaction| reaction.to == event)
}
