use glam::IVec2;

use crate::level::{Group, Letter, Piece};
use crate::sim::{EventKind, TILE};
use crate::view::fra::Millis;
use crate::view::look::{Layer, Look, Reaction, is_in_sight, thing};
use crate::view::{DrawList, Frame, Style, art};

pub(super) const LOOK: Look = Look::new(icon, &[(Layer::Machines, draw)]).reacting(&[
    Reaction::new(EventKind::PlatePressed, "plate-down"),
    Reaction::new(EventKind::PlateReleased, "plate-up"),
]);

/// Heavy plates are drawn with the others.
pub(super) const HEAVY: Look = Look::new(icon, &[]);

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    let letter = if let Piece::Cell(cell) = piece { cell.letter() } else { None };
    let clip = format!("{}-{}", piece.kind().name(), letter.unwrap_or(Letter::A).symbol());
    thing(list, &clip, Millis::LONG_AFTER, corner - IVec2::Y * 7);
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for plate in &frame.world().mechanisms().plates {
        if !is_in_sight(list, plate.cell) {
            continue;
        }
        let (corner, is_heavy) = (plate.cell * TILE, plate.weight > 1);
        let (kind, down) = (
            if is_heavy { "heavy" } else { "plate" },
            if plate.is_pressed() { "-down" } else { "" },
        );
        // Its label is on the floor under it, but must not hide ice or the like.
        let floor = frame.world().arena().level.map.get(plate.cell + IVec2::Y);
        let drop = if floor.kind.row().group == Group::Ground { 0 } else { TILE };
        let tally = is_heavy.then(|| format!("tally-{}-{}", plate.load, plate.weight));
        for clip in [format!("{kind}-{}{down}", plate.letter.symbol())].into_iter().chain(tally) {
            let [top, label] = art().things.still(&clip).cut_across(TILE);
            list.sprite(top, corner, Style::PLAIN);
            list.sprite(label, corner + IVec2::Y * drop, Style::PLAIN);
        }
    }
}
