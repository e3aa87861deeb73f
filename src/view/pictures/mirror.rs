use glam::ivec2;

use crate::level::Kind;
use crate::sim::EventKind;
use crate::view::look::{CENTRE, Layer, Look, Reaction, named_cells, named_icon, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look = Look::new(
    named_icon,
    &[
        (Layer::Cells, |list, frame| named_cells(list, frame, Kind::Mirror)),
        (Layer::Words, draw_marks),
    ],
)
.reacting(&[Reaction::new(EventKind::Mirrored, "mirror").showing(&[("ring", CENTRE)])]);

/// Under each ghost whose left and right are swapped.
fn draw_marks(list: &mut DrawList, frame: &Frame) {
    const MOST: usize = 40;
    let bodies = frame.world().bodies().iter().rev();
    for body in bodies.filter(|body| body.is_mirrored && body.is_alive()).take(MOST) {
        let area = frame.rect_of(body);
        thing(list, "swapped", frame.time(), ivec2(area.centre().x, area.max.y + 2));
    }
}
