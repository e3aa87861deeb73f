//! A board, and over it what it says: to a player who is near, and always in the editor.

use glam::{IVec2, ivec2};

use crate::level::{Kind, Object};
use crate::sim::{Rect, TILE};
use crate::text::on_one_line;
use crate::view::look::{Layer, Look, is_in_sight, named_icon, thing};
use crate::view::{Align, DrawList, Frame, Lens, Prose, VIEW, colour};

pub(super) const LOOK: Look =
    Look::new(named_icon, &[(Layer::Behind, draw_boards), (Layer::Words, draw_text)]);

const NEAR: IVec2 = ivec2(3 * TILE, 2 * TILE);
const MOST_READ: usize = 16;

fn signs<'a>(list: &DrawList, frame: &'a Frame) -> Vec<&'a Object> {
    let objects = frame.world().arena().level.objects.iter();
    objects.filter(|object| object.kind == Kind::Sign && is_in_sight(list, object.at)).collect()
}

fn draw_boards(list: &mut DrawList, frame: &Frame) {
    for sign in signs(list, frame) {
        thing(list, "sign", frame.time(), sign.at * TILE);
    }
}

fn draw_text(list: &mut DrawList, frame: &Frame) {
    let (mut signs, player) = (signs(list, frame), frame.world().player().centre());
    let apart = |sign: &Object| (Rect::of_cell(sign.at).centre() - player).abs();
    signs.retain(|sign| {
        !sign.text.trim().is_empty() && (!frame.lit || apart(sign).cmple(NEAR).all())
    });
    signs.sort_by_key(|sign| apart(sign).length_squared());
    for sign in signs.into_iter().take(if frame.lit { 1 } else { MOST_READ }) {
        let text = on_one_line(&sign.text);
        let prose = Prose::new(&text, list.prose_scale, 200, VIEW * 2 / 3);
        // Text keeps its size however the editor zooms.
        let (size, board) =
            (prose.size + ivec2(10, 6), list.lens.to_screen(Rect::of_cell(sign.at).centre()));
        let area = Rect::at(
            (board - ivec2(size.x / 2, size.y + 22)).min(VIEW - size - 1).max(IVec2::ONE),
            size,
        );
        list.through(Lens::NONE, |list| {
            list.fill(area, colour::SOOT.faded(0.85));
            list.outline(area, colour::COPPER);
            prose.draw(list, area.min + ivec2(5, 2), Align::Centre, colour::WAX);
        });
    }
}
