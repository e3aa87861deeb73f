use crate::sim::{EventKind, TILE};
use crate::view::look::{CENTRE, Layer, Look, Reaction, is_in_sight, named_icon, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look =
    Look::new(named_icon, &[(Layer::Walls, draw)]).reacting(&[Reaction::new(
        EventKind::WallBroke,
        "crack",
    )
    .showing(&[("splinters", CENTRE)])
    .shaking()]);

fn draw(list: &mut DrawList, frame: &Frame) {
    let world = frame.world();
    for wall in &world.mechanisms().cracked {
        if is_in_sight(list, wall.cell) && !wall.is_broken(world.fixtures()) {
            thing(list, "cracked", frame.time(), wall.cell * TILE);
        }
    }
}
