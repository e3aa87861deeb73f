use glam::IVec2;

use crate::level::{Kind, Piece};
use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::look::{CENTRE, Layer, Look, Reaction, thing};
use crate::view::{DrawList, Frame, colour};

pub(super) const LOOK: Look = Look::new(icon, &[(Layer::Cells, draw)]).reacting(&[Reaction::new(
    EventKind::WentThrough,
    "hatch",
)
.showing(&[("smoke", CENTRE)])]);

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    if let Piece::Cell(cell) = piece {
        thing(list, &format!("hatch-{}", cell.symbol()), Millis(0), corner);
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for (at, cell) in frame.cells(list, Kind::Hatch) {
        thing(list, &format!("hatch-{}", cell.symbol()), frame.time(), at * TILE);
        if let Some(next) = frame.world().arena().way_from(at).filter(|&next| next != at) {
            draw_way_on(list, frame, at, next);
        }
    }
}

/// Motes drift off towards the hatch that this one leads to.
fn draw_way_on(list: &mut DrawList, frame: &Frame, at: IVec2, next: IVec2) {
    const MOTES: u32 = 3;
    const LIFE: u32 = 1500;
    for mote in 0..MOTES {
        let age = ((frame.time().0 + mote * LIFE / MOTES) % LIFE) as f32 / LIFE as f32;
        let gone = (next - at).as_vec2().normalize() * (9.0 + 18.0 * age);
        let spot = Rect::at(Rect::of_cell(at).centre() + gone.as_ivec2() - 1, IVec2::splat(2));
        list.fill(spot.grown(1), colour::INK.faded(0.6 * (1.0 - age)));
        list.fill(spot, colour::WAX.faded(1.3 - age));
    }
}
