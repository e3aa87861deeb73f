use glam::IVec2;

use crate::level::{Direction, Piece};
use crate::sim::{Cause, EventKind, TILE};
use crate::view::look::{Layer, Look, Reaction, SMOKE, turned};
use crate::view::{DrawList, Frame, art, colour};

pub(super) const LOOK: Look =
    Look::new(icon, &[(Layer::Cells, draw), (Layer::Danger, draw_danger)]).reacting(&[
        Reaction::new(EventKind::Died(Cause::Draught), "gust").showing(SMOKE).shaking(),
    ]);

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    if let Piece::Cell(cell) = piece
        && let Some(way) = cell.way()
    {
        list.sprite(art().things.still("vent"), corner, turned(Direction::Right, way));
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    let [block, wind] = ["vent", "wind"].map(|clip| art().things.clip(clip).at(frame.time()));
    for vent in &frame.world().mechanisms().vents {
        let style = turned(Direction::Right, vent.way);
        list.sprite(block, vent.cell * TILE, style);
        if !vent.draught().overlaps(list.seen()) {
            continue;
        }
        // The shadow keeps it plain against stained glass.
        list.fill(vent.draught().grown(3), colour::INK.faded(0.45));
        // The haze is exactly what kills; the streaks only say which way.
        list.fill(vent.draught(), colour::SILVER.faded(0.3));
        for blown in (0..vent.reach).step_by(TILE as usize) {
            let mut piece = wind;
            piece.source.max.x = piece.source.max.x.min(piece.source.min.x + vent.reach - blown);
            list.sprite(piece, vent.cell * TILE + vent.way.step() * (TILE + blown), style);
        }
    }
}

fn draw_danger(list: &mut DrawList, frame: &Frame) {
    for vent in &frame.world().mechanisms().vents {
        list.fill(vent.draught(), colour::EMBER.faded(0.7));
    }
}
