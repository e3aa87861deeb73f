use glam::ivec2;

use crate::level::{Cell, Level, Map, Place};
use crate::sim::TILE;
use crate::ui::{Item, Ui, dim, strip};
use crate::view::{DrawList, LevelView, SCREEN, VIEW, colour};

/// An empty room behind a menu.
pub struct Backdrop {
    level_view: LevelView,
}

impl Backdrop {
    pub fn new(place: Place) -> Self {
        Self {
            level_view: LevelView::new(&Level {
                place,
                ..Level::from_map(Map::from_fn(VIEW / TILE, |_| Cell::EMPTY))
            }),
        }
    }

    pub fn named(place: &str) -> Self {
        Self::new(Place::named(place).unwrap_or_default())
    }

    pub fn draw(&self, list: &mut DrawList, heading: &str) {
        self.level_view.draw_room(list);
        dim(list, 0.45);
        strip(list);
        list.heading(heading, ivec2(SCREEN.x / 2, 2), colour::GOLD);
    }
}

/// In the same corner of every screen.
pub fn back_button<A>(action: A, ui: &Ui) -> Item<A> {
    Item::button(ui.button_at(8, ui.strip_top(), 96), ui.say("back"), action).fixed()
}
