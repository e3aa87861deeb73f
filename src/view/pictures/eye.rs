use glam::IVec2;

use crate::level::Direction;
use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::look::{Layer, Look, Reaction, is_in_sight, thing, with_beams};
use crate::view::{DrawList, Frame, colour};

pub(super) const LOOK: Look = Look::new(
    |list, _, corner| {
        thing(list, "eye-a-sees", Millis(0), corner);
        thing(list, "pupil", Millis(0), corner);
    },
    &[(Layer::Machines, draw)],
)
.reacting(&[
    Reaction::new(EventKind::EyeWoke, "eye-wake"),
    Reaction::new(EventKind::EyeDozed, "eye-doze"),
]);

/// From one mote of its gaze to the next, in pixels.
const SPACING: i32 = 8;

fn draw(list: &mut DrawList, frame: &Frame) {
    for eye in &with_beams(frame).mechanisms().eyes {
        let (gaze, ink) = (eye.gaze, colour::LETTERS[eye.letter as usize]);
        let (step, line) = (gaze.way.step(), gaze.area());
        if line.grown(TILE).overlaps(list.seen()) {
            list.fill(line, ink.faded(if eye.sees { 0.4 } else { 0.14 }));
            // They drift into the eye, as light does, and so the other way from a draught.
            let drift = SPACING - 1 - (frame.time().0 / 70) as i32 % SPACING;
            for along in (drift..gaze.reach).step_by(SPACING as usize) {
                let mote = Rect::at(gaze.mouth() + step * along - 1, IVec2::splat(2));
                list.fill(mote, if eye.sees { colour::WHITE } else { ink });
            }
        }
        if is_in_sight(list, gaze.cell) {
            let (corner, letter) = (gaze.cell * TILE, eye.letter.symbol());
            let badge = IVec2::Y * if gaze.way == Direction::Up { 13 } else { -13 };
            thing(list, &format!("sign-{letter}"), Millis(0), corner + TILE / 2 + badge);
            let pose = if eye.sees { "-sees" } else { "" };
            thing(list, &format!("eye-{letter}{pose}"), frame.time(), corner);
            thing(list, "pupil", Millis(0), corner + step * IVec2::new(3, 1));
        }
    }
}
