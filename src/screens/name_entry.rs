use super::Route;
use super::backdrop::Backdrop;
use super::route::Next;
use crate::sim::Rect;
use crate::store::replay::MAX_PLAYER_NAME;
use crate::store::settings::PlayerName;
use crate::ui::{Item, Menu, ROW, Screen, Signal, TextField, Ui, panel};
use crate::view::{Align, DrawList, colour};

/// For a mouse or a gamepad. A touch screen has a keyboard of its own.
const KEYBOARD: [&str; 5] =
    ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789-. "];

#[derive(Clone, Copy)]
enum Choice {
    Letter(char),
    RubOut,
    Done,
    Cancel,
}

pub struct NameEntry {
    backdrop: Backdrop,
    field: TextField,
    menu: Menu,
}

impl NameEntry {
    pub fn new(ui: &Ui) -> Self {
        Self {
            backdrop: Backdrop::named("library"),
            field: TextField::new(&ui.settings.name.0, MAX_PLAYER_NAME),
            menu: Menu::default(),
        }
    }

    fn items(ui: &Ui) -> Vec<Item<Choice>> {
        let buttons = ui.row(3, ui.strip_top(), 110).zip([
            ("done", Choice::Done),
            ("rub-out", Choice::RubOut),
            ("cancel", Choice::Cancel),
        ]);
        let letters = (0..).zip(KEYBOARD).filter(|_| !ui.is_touch()).flat_map(|(line, letters)| {
            ui.row(letters.len(), 160 + line * ROW, 22).zip(letters.chars())
        });
        let letters = letters
            .map(|(area, letter)| Item::button(area, letter.to_string(), Choice::Letter(letter)));
        buttons
            .map(|(area, (id, choice))| Item::button(area, ui.say(id), choice))
            .chain(letters)
            .collect()
    }
}

impl Screen<Route> for NameEntry {
    fn name(&self) -> &'static str {
        "name"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        if self.field.handle(signal, false) {
            // Whoever types will finish with Enter, wherever the pointer happens to be.
            self.menu.focus = 0;
            return None;
        }
        match self.menu.choose(&Self::items(ui), Choice::Cancel, signal, ui)? {
            Choice::Letter(letter) => self.field.insert(&letter.to_string()),
            Choice::RubOut => self.field.rub_out(),
            Choice::Done => {
                ui.settings.name = PlayerName(self.field.text().trim().to_owned());
                return Some(Next::Back);
            }
            Choice::Cancel => return Some(Next::Back),
        }
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("your-name"));
        panel(list, Rect::new(104, 54, 432, 224));
        list.paragraph(
            &ui.say("name-use"),
            Rect::new(120, 66, 400, 42),
            Align::Centre,
            colour::WAX,
        );
        self.field.draw(list, Rect::new(200, 112, 240, 24), true);
        self.menu.draw(list, &Self::items(ui));
    }

    fn is_typing(&self) -> bool {
        true
    }
}
