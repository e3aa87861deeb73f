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

const CLIPS: [&str; 3] = ["cracked", "cracked-2", "cracked-3"];

fn draw(list: &mut DrawList, frame: &Frame) {
    let world = frame.world();
    for wall in &world.mechanisms().cracked {
        if is_in_sight(list, wall.cell) && !wall.is_broken(world.fixtures()) {
            // The product keeps the clips from falling into stripes.
            let variation = (wall.cell.element_sum() + wall.cell.element_product() / 2) as usize;
            thing(list, CLIPS[variation % CLIPS.len()], frame.time(), wall.cell * TILE);
        }
    }
}
