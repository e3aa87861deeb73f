use glam::IVec2;

use crate::level::{Kind, Letter, Piece};
use crate::sim::{EventKind, TILE};
use crate::view::fra::Millis;
use crate::view::look::{Layer, Look, Reaction, is_in_sight, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look = Look::new(icon, &[(Layer::Walls, draw)]).reacting(&[
    Reaction::new(EventKind::DoorOpened, "door-open"),
    Reaction::new(EventKind::DoorShut, "door-shut"),
]);

/// Gates are drawn with the doors.
pub(super) const GATE: Look = Look::new(icon, &[]);

fn clip(is_gate: bool, letter: Letter, is_open: bool) -> String {
    let (kind, way) =
        (if is_gate { "gate" } else { "door" }, if is_open { "opens" } else { "shuts" });
    format!("{kind}-{}-{way}", letter.symbol())
}

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    if let Piece::Cell(cell) = piece
        && let Some(letter) = cell.letter()
    {
        thing(list, &clip(cell.kind == Kind::Gate, letter, false), Millis::LONG_AFTER, corner);
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for door in &frame.world().mechanisms().doors {
        if is_in_sight(list, door.cell) {
            let is_open = door.is_open(frame.world().fixtures());
            let moved = if is_open { EventKind::DoorOpened } else { EventKind::DoorShut };
            let age = frame.since(moved, door.cell).unwrap_or(Millis::LONG_AFTER);
            thing(list, &clip(door.is_gate, door.letter, is_open), age, door.cell * TILE);
        }
    }
}
