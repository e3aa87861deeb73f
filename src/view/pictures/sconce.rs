use glam::IVec2;

use crate::level::Kind;
use crate::sim::{EventKind, TILE};
use crate::view::look::{CENTRE, Layer, Look, Reaction, named_icon, shine, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look =
    Look::new(named_icon, &[(Layer::Light, draw_light), (Layer::Machines, draw)])
        .reacting(&[Reaction::new(EventKind::SconceLit, "cord-end").showing(&[("ring", CENTRE)])]);

/// Its cell's top left, and whether it is lit.
fn sconce(frame: &Frame) -> Option<(IVec2, bool)> {
    let is_lit = frame.world().mechanisms().is_sconce_lit()?;
    let mut objects = frame.world().arena().level.objects.iter();
    Some((objects.find(|object| object.kind == Kind::Sconce)?.at * TILE, is_lit))
}

fn draw_light(list: &mut DrawList, frame: &Frame) {
    if let Some((corner, true)) = sconce(frame) {
        shine(list, frame, "lamp", corner + TILE / 2, 1.0);
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    if let Some((corner, is_lit)) = sconce(frame) {
        thing(list, if is_lit { "sconce-lit" } else { "sconce" }, frame.time(), corner);
    }
}
