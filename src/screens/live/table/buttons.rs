//! The row of buttons under the timeline.

use super::layout::Layout;
use crate::ui::{Item, Ui};
use crate::view::{SCREEN, art};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Close,
    /// By so many ticks.
    Wait(i32),
    Again,
    AgainFromHere,
    Remove,
    TakeBack,
}

/// A tenth of a second.
const STEP: i32 = 6;

const ALL: [(&str, Button); 7] = [
    ("table-close", Button::Close),
    ("table-sooner", Button::Wait(-STEP)),
    ("table-later", Button::Wait(STEP)),
    ("table-again", Button::Again),
    ("table-again-here", Button::AgainFromHere),
    ("table-remove", Button::Remove),
    ("table-undo", Button::TakeBack),
];

/// Each is as wide as its words, and they share what is left.
pub(super) fn items(
    layout: &Layout,
    is_enabled: impl Fn(Button) -> bool,
    ui: &Ui,
) -> Vec<Item<Button>> {
    let labels = ALL.map(|(id, _)| ui.say(id));
    let needed: i32 = labels.iter().map(|label| art().font.width(label)).sum();
    let (spare, mut left) = ((SCREEN.x - 6 - needed) / ALL.len() as i32, 4);
    let item = |(label, (_, button)): (String, (&str, Button))| {
        let width = art().font.width(&label) + spare;
        left += width;
        Item::button(ui.button_at(left - width, layout.buttons_top, width - 2), label, button)
            .enabled_if(is_enabled(button))
    };
    labels.into_iter().zip(ALL).map(item).collect()
}
