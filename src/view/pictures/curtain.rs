//! What veils and wards share: touching cells make one sheet, which shows who may pass.

use glam::IVec2;

use crate::level::{Direction, Kind, Piece};
use crate::sim::TILE;
use crate::view::fra::Millis;
use crate::view::look::{thing, turned};
use crate::view::{DrawList, Frame, Style, art};

const SIDES: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Down, Direction::Up];

pub(super) fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    let name = piece.kind().name();
    thing(list, &format!("{name}-sign"), Millis(0), corner);
    thing(list, name, Millis(0), corner);
    let edge = art().things.still(&format!("{name}-edge"));
    for side in SIDES {
        list.sprite(edge, corner, turned(Direction::Up, side));
    }
}

/// Behind the bodies, so that one on its way through is not hidden.
pub(super) fn draw(list: &mut DrawList, frame: &Frame, kind: Kind) {
    let map = &frame.world().arena().level.map;
    let [sign, plain, edge] = ["sign", "back", "edge"]
        .map(|part| art().things.clip(&format!("{}-{part}", kind.name())).at(frame.time()));
    for (at, cell) in frame.cells(list, kind) {
        let is_open = |side: &Direction| map.get(at + side.step()) != cell;
        let has_sign = (at.x + at.y) % 2 == 0 || SIDES.iter().all(is_open);
        list.sprite(if has_sign { sign } else { plain }, at * TILE, Style::PLAIN);
        for side in SIDES.into_iter().filter(is_open) {
            list.sprite(edge, at * TILE, turned(Direction::Up, side));
        }
    }
}
