use glam::IVec2;

use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::look::{CENTRE, Layer, Look, Reaction, shine, thing};
use crate::view::{DrawList, Frame, colour};

pub(super) const LOOK: Look = Look::new(
    |list, _, corner| thing(list, "beacon-a", Millis(0), corner),
    &[(Layer::Light, draw_light), (Layer::Behind, draw), (Layer::InFront, draw_sparks)],
)
.reacting(&[
    Reaction::new(EventKind::CordLit, "cord-light").showing(&[("sparks", CENTRE)]),
    Reaction::new(EventKind::CordBurntOut, "cord-end").showing(&[("ring", CENTRE)]),
]);

fn draw_light(list: &mut DrawList, frame: &Frame) {
    for cord in &frame.world().mechanisms().cords {
        if let Some(at) = cord.spark().or(cord.has_burnt_out().then(|| cord.path()[1])) {
            shine(list, frame, "lamp", at, 0.7);
        }
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for cord in &frame.world().mechanisms().cords {
        let ([from, to], seen) = (cord.path(), list.seen().grown(TILE));
        for along in (0..cord.length()).step_by(2) {
            let (at, strand) = (from + (to - from).signum() * along, along as usize / 2 % 2);
            if !seen.contains(at) {
                continue;
            } else if along >= cord.burnt() {
                list.fill(Rect::at(at - 1, IVec2::splat(3)), colour::INK);
                list.fill(
                    Rect::at(at - 1, IVec2::splat(2)),
                    [colour::WAX, colour::LETTERS[cord.letter as usize]][strand],
                );
            } else if strand == 0 {
                list.fill(Rect::at(at, IVec2::ONE), colour::PEWTER);
            }
        }
        if cord.burnt() == 0 {
            thing(list, "wick", frame.time(), cord.ends[0] * TILE);
        }
        let lit = if cord.has_burnt_out() { "-lit" } else { "" };
        thing(
            list,
            &format!("beacon-{}{lit}", cord.letter.symbol()),
            frame.time(),
            cord.ends[1] * TILE,
        );
    }
}

fn draw_sparks(list: &mut DrawList, frame: &Frame) {
    for spark in frame.world().mechanisms().cords.iter().filter_map(|cord| cord.spark()) {
        thing(list, "spark", frame.time(), spark);
    }
}
