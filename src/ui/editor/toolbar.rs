//! The palette and the buttons under the level, and their shortcuts.

use glam::{IVec2, ivec2};

use super::tools::{Tool, Tools};
use crate::level::Piece;
use crate::sim::Rect;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::widgets::{Item, Kind, STRIP, icon, strip, tooltip};
use crate::view::{Align, DrawList, LevelView, colour};

const SIDE: i32 = 20;
const BRUSHES_A_ROW: i32 = 19;
const BUTTONS_A_ROW: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tool(Tool),
    Choose(Piece),
    Undo,
    Redo,
    Zoom(i32),
    Guides,
    Details,
    Play,
    Check,
    Save,
    Leave,
    Copy,
    Cut,
    Paste,
    Delete,
    SelectAll,
}

/// Each with the end of its icon's clip and its message's id, and its shortcut as shown.
const BUTTONS: [(Command, &str, &str); 17] = [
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
    (Command::Leave, "leave", "Esc"),
];

pub fn shortcut(signal: &Signal, context: &Context) -> Option<Command> {
    let (key, controls) = (signal.repeating_key()?, &context.controls);
    let command = match (controls.has_command(), key.mark(), key.position) {
        (true, Some('z'), _) if controls.has_shift() => Command::Redo,
        (true, Some('z'), _) => Command::Undo,
        (true, Some('y'), _) => Command::Redo,
        (true, Some('s'), _) => Command::Save,
        (true, Some('c'), _) => Command::Copy,
        (true, Some('x'), _) => Command::Cut,
        (true, Some('v'), _) => Command::Paste,
        (true, Some('a'), _) => Command::SelectAll,
        (false, Some(letter), _) => {
            BUTTONS.iter().find(|(.., keys)| keys.eq_ignore_ascii_case(&letter.to_string()))?.0
        }
        (.., "Delete" | "Backspace") => Command::Delete,
        (.., "Tab") => Command::Play,
        _ if key.types == Some('-') => Command::Zoom(-1),
        _ if matches!(key.types, Some('+' | '=')) => Command::Zoom(1),
        _ => return None,
    };
    (!signal.is_repeat || matches!(command, Command::Undo | Command::Redo)).then_some(command)
}

pub fn items(context: &Context) -> Vec<Item<Command>> {
    let place = |left: i32, column: i32, row: i32| {
        Rect::at(ivec2(left + column * SIDE, STRIP.min.y + row * SIDE), IVec2::splat(SIDE))
    };
    let palette = (0..).zip(Piece::all()).map(|(index, piece)| {
        Item::new(
            place(0, index % BRUSHES_A_ROW, index / BRUSHES_A_ROW),
            context.say(&piece.words()),
            Kind::Bare,
            Command::Choose(piece),
        )
    });
    let buttons = (0..).zip(BUTTONS).map(|(index, (command, name, keys))| {
        let label = format!("{}  [{keys}]", context.say(&format!("tool-{name}")));
        Item::new(
            place(390, index % BUTTONS_A_ROW, index / BUTTONS_A_ROW),
            label,
            Kind::Bare,
            command,
        )
    });
    palette.chain(buttons).collect()
}

/// `notes` are two short lines for the corner.
pub fn draw(
    list: &mut DrawList,
    tools: &Tools,
    guides: bool,
    level_view: &LevelView,
    notes: [String; 2],
    context: &Context,
) {
    strip(list);
    let items = items(context);
    let hovered = items.iter().find(|item| item.area.contains(context.controls.pointer));
    for item in &items {
        let chosen = match item.action {
            Command::Tool(tool) => tool == tools.tool,
            Command::Choose(piece) => piece == tools.piece,
            other => other == Command::Guides && guides,
        };
        list.fill(item.area.grown(-1), if chosen { colour::SLATE } else { colour::NIGHT });
        match item.action {
            Command::Choose(piece) => level_view.draw_icon(list, piece, item.area.min + 2),
            command => {
                BUTTONS.iter().find(|button| button.0 == command).into_iter().for_each(
                    |(_, name, _)| icon(list, &format!("tool-{name}"), item.area.centre()),
                )
            }
        }
        if chosen || hovered.is_some_and(|hovered| hovered.area == item.area) {
            list.outline(item.area, if chosen { colour::GOLD } else { colour::MIST });
        }
    }
    for (row, note) in (0..).zip(notes) {
        list.text(
            &note,
            ivec2(STRIP.max.x - 4, STRIP.min.y + 4 + row * SIDE),
            Align::Right,
            colour::TALLOW,
        );
    }
    hovered.into_iter().for_each(|item| tooltip(list, &item.label, item.area));
}
