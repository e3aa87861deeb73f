//! The palette and the buttons under the level, and their shortcuts.

use glam::{IVec2, ivec2};
use keyboard_types::Code;

use super::tools::{Tool, Tools};
use crate::level::Piece;
use crate::sim::{Rect, TILE};
use crate::ui::{Item, STRIP, Signal, Ui, Widget, icon, strip, tooltip};
use crate::view::{Align, DrawList, Lens, LevelView, colour};

const SIDE: i32 = 20;
const PIECES_A_ROW: i32 = 20;
const BUTTONS_A_ROW: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tool(Tool),
    Choose(Piece),
    /// By so many pages of the palette.
    TurnPage(i32),
    Undo,
    Redo,
    Zoom(i32),
    Guides,
    Details,
    Play,
    Check,
    Save,
    SaveAs,
    More,
    Overview,
    Leave,
    Copy,
    Cut,
    Delete,
    SelectAll,
}

/// Each with the end of its icon's clip and its message's id, and its shortcut as shown.
const BUTTONS: [(Command, &str, &str); 18] = [
    (Command::Tool(Tool::Paint), "paint", "B"),
    (Command::Tool(Tool::Erase), "erase", "E"),
    (Command::Tool(Tool::Rectangle), "rectangle", "R"),
    (Command::Tool(Tool::Fill), "fill", "F"),
    (Command::Tool(Tool::Pick), "pick", "I"),
    (Command::Tool(Tool::Select), "select", "M"),
    (Command::Tool(Tool::Settings), "settings", "T"),
    (Command::Guides, "guides", "G"),
    (Command::Details, "details", "L"),
    (Command::Undo, "undo", "Ctrl+Z"),
    (Command::Redo, "redo", "Ctrl+Y"),
    (Command::Zoom(-1), "zoom-out", "-"),
    (Command::Zoom(1), "zoom-in", "+"),
    (Command::Play, "play", "Tab"),
    (Command::Check, "check", "K"),
    (Command::Save, "save", "Ctrl+S"),
    (Command::More, "more", "N"),
    (Command::Leave, "leave", "Esc"),
];

pub fn shortcut(signal: &Signal, ui: &Ui) -> Option<Command> {
    let (key, controls) = (signal.repeating_key()?, &ui.controls);
    let command = match (controls.has_command(), signal.letter, key.code) {
        (true, Some('z'), _) if controls.has_shift() => Command::Redo,
        (true, Some('z'), _) => Command::Undo,
        (true, Some('y'), _) => Command::Redo,
        (true, Some('s'), _) if controls.has_shift() => Command::SaveAs,
        (true, Some('s'), _) => Command::Save,
        (true, Some('c'), _) => Command::Copy,
        (true, Some('x'), _) => Command::Cut,
        (true, Some('a'), _) => Command::SelectAll,
        (false, Some('o'), _) => Command::Overview,
        (false, Some(letter), _) => {
            BUTTONS.iter().find(|(.., keys)| keys.eq_ignore_ascii_case(&letter.to_string()))?.0
        }
        (.., Code::Delete | Code::Backspace) => Command::Delete,
        (.., Code::Tab) => Command::Play,
        (.., Code::PageUp) => Command::TurnPage(-1),
        (.., Code::PageDown) => Command::TurnPage(1),
        _ if [key.symbol, key.types].contains(&Some('-')) => Command::Zoom(-1),
        _ if [key.symbol, key.types].iter().any(|mark| matches!(mark, Some('+' | '='))) => {
            Command::Zoom(1)
        }
        _ => return None,
    };
    (!signal.is_repeat || matches!(command, Command::Undo | Command::Redo)).then_some(command)
}

/// Under a finger everything is twice the size, and shares one row between two arrows.
const UNDER_A_FINGER: usize = 14;

/// If they do not all fit, the last place is for turning the page.
fn pieces_a_page() -> usize {
    let places = 2 * PIECES_A_ROW as usize;
    places - usize::from(Piece::all().len() > places)
}

pub fn pages(ui: &Ui) -> usize {
    match ui.is_touch() {
        true => (BUTTONS.len() + Piece::all().len()).div_ceil(UNDER_A_FINGER),
        false => Piece::all().len().div_ceil(pieces_a_page()),
    }
}

/// With one `page` of the palette.
pub fn items(page: usize, ui: &Ui) -> Vec<Item<Command>> {
    let (page, side) = (page % pages(ui), if ui.is_touch() { 2 * SIDE } else { SIDE });
    let item = |left: i32, a_row: i32| {
        move |(index, (label, command)): (i32, (String, Command))| {
            let corner = ivec2(left, STRIP.min.y) + ivec2(index % a_row, index / a_row) * side;
            Item::new(Rect::at(corner, IVec2::splat(side)), label, Widget::Bare, command)
        }
    };
    let pieces =
        Piece::all().into_iter().map(|piece| (ui.say(&piece.message_id()), Command::Choose(piece)));
    let buttons = BUTTONS.into_iter().map(|(command, name, keys)| {
        let words = ui.say(&format!("tool-{name}"));
        (if ui.is_touch() { words } else { format!("{words}  [{keys}]") }, command)
    });
    let turn = |step| {
        (
            ui.say_with("palette-page", &[("page", &(page + 1)), ("pages", &pages(ui))]),
            Command::TurnPage(step),
        )
    };
    if ui.is_touch() {
        let shown = buttons.rev().chain(pieces).skip(page * UNDER_A_FINGER).take(UNDER_A_FINGER);
        let arrows = [(0, turn(-1)), (1 + UNDER_A_FINGER as i32, turn(1))];
        return (1..).zip(shown).chain(arrows).map(item(0, i32::MAX)).collect();
    }
    let shown = pieces.skip(page * pieces_a_page()).take(pieces_a_page());
    let more = (pages(ui) > 1).then(|| (2 * PIECES_A_ROW - 1, turn(1)));
    let palette = (0..).zip(shown).chain(more).map(item(0, PIECES_A_ROW));
    palette.chain((0..).zip(buttons).map(item(404, BUTTONS_A_ROW))).collect()
}

/// `notes` are two short lines for the corner.
pub fn draw(
    list: &mut DrawList,
    tools: &Tools,
    guides: bool,
    level_view: &LevelView,
    notes: [String; 2],
    ui: &Ui,
) {
    strip(list);
    let items = items(tools.page, ui);
    let hovered = items.iter().find(|item| item.area.contains(ui.controls.pointer));
    for item in &items {
        let chosen = match item.action {
            Command::Tool(tool) => tool == tools.tool,
            Command::Choose(piece) => piece == tools.piece,
            other => other == Command::Guides && guides,
        };
        list.fill(item.area.grown(-1), if chosen { colour::SLATE } else { colour::NIGHT });
        let scale = item.area.size().x / SIDE;
        let corner = item.area.min / scale;
        list.through(Lens { tile: TILE * scale, ..Lens::NONE }, |list| match item.action {
            Command::Choose(piece) => level_view.draw_icon(list, piece, corner + 2),
            Command::TurnPage(step) => {
                icon(list, if step < 0 { "icon-left" } else { "icon-right" }, corner + SIDE / 2)
            }
            command => {
                if let Some((_, name, _)) = BUTTONS.iter().find(|button| button.0 == command) {
                    icon(list, &format!("tool-{name}"), corner + SIDE / 2);
                }
            }
        });
        if chosen || hovered.is_some_and(|hovered| hovered.area == item.area) {
            list.outline(item.area, if chosen { colour::GOLD } else { colour::MIST });
        }
    }
    for (row, note) in (0..).zip(notes).filter(|_| !ui.is_touch()) {
        list.text(
            &note,
            ivec2(STRIP.max.x - 4, STRIP.min.y + 4 + row * SIDE),
            Align::Right,
            colour::TALLOW,
        );
    }
    if let Some(item) = hovered {
        tooltip(list, &item.label, item.area);
    }
}
