use glam::ivec2;

use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::look::{CENTRE, Layer, Look, Reaction, chain, is_in_sight, thing};
use crate::view::{DrawList, Frame, colour};

pub(super) const LOOK: Look = Look::new(
    |list, _, corner| thing(list, "bell-a", Millis(0), corner),
    &[(Layer::Behind, draw_chains), (Layer::Machines, draw)],
)
.reacting(&[
    Reaction::new(EventKind::BellStruck, "bell").showing(&[("ring", CENTRE)]),
    Reaction::new(EventKind::BellEnded, "bell-end"),
]);

fn draw_chains(list: &mut DrawList, frame: &Frame) {
    for bell in &frame.world().mechanisms().bells {
        chain(list, frame, bell.cell);
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for bell in &frame.world().mechanisms().bells {
        if !is_in_sight(list, bell.cell) {
            continue;
        }
        let ringing = if bell.is_ringing() { "-ringing" } else { "" };
        thing(
            list,
            &format!("bell-{}{ringing}", bell.letter.symbol()),
            frame.time(),
            bell.cell * TILE,
        );
        if bell.is_ringing() {
            let gauge = Rect::at(bell.cell * TILE + ivec2(-2, TILE + 3), ivec2(TILE + 4, 2));
            let left = (gauge.size().x as u32 * bell.left.0).div_ceil(bell.rings_for.0) as i32;
            list.fill(gauge.grown(1), colour::INK);
            list.fill(
                Rect::at(gauge.min, gauge.size().with_x(left)),
                colour::LETTERS[bell.letter as usize],
            );
        }
    }
}
