//! The keeper's cat sleeps in the dark, and looks up when the player comes to it.

use crate::level::Kind;
use crate::sim::{Rect, TILE};
use crate::view::look::{Layer, Look, named_icon};
use crate::view::{DrawList, Frame, Style, art};

pub(super) const LOOK: Look = Look::new(named_icon, &[(Layer::Behind, draw)]);

/// From this far off, in pixels, it is only a shadow.
const UNSEEN: f32 = 90.0;

fn draw(list: &mut DrawList, frame: &Frame) {
    let (objects, player) = (&frame.world().arena().level.objects, frame.world().player());
    let Some(cat) = objects.iter().find(|object| object.kind == Kind::Cat) else { return };
    let area = Rect::of_cell(cat.at);
    let nearness = 1.0 - area.centre().as_vec2().distance(player.centre().as_vec2()) / UNSEEN;
    let clip = if area.overlaps(player.rect()) { "cat-found" } else { "cat" };
    let opacity = if frame.lit { (2.0 * nearness).max(0.22) } else { 1.0 };
    list.sprite(art().things.clip(clip).at(frame.time()), cat.at * TILE, Style::faded(opacity));
}
