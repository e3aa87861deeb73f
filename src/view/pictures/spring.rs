use glam::IVec2;

use crate::level::Kind;
use crate::sim::{EventKind, TILE};
use crate::view::look::{FEET, Layer, Look, Reaction, named_icon};
use crate::view::{DrawList, Frame, Style, art};

pub(super) const LOOK: Look = Look::new(
    |list, piece, corner| named_icon(list, piece, corner - IVec2::Y * 2),
    &[(Layer::Cells, draw)],
)
.reacting(&[Reaction::new(EventKind::Sprang, "spring").showing(&[("jump-dust", FEET)])]);

fn draw(list: &mut DrawList, frame: &Frame) {
    let (firing, resting) = (art().things.clip("spring-fires"), art().things.clip("spring"));
    for (at, _) in frame.cells(list, Kind::Spring) {
        let fired = frame.since(EventKind::Sprang, at).and_then(|age| firing.once(age));
        list.sprite(fired.unwrap_or(resting.at(frame.time())), at * TILE, Style::PLAIN);
    }
}
