use super::backdrop::Backdrop;
use crate::level::Place;
use crate::sim::Rect;
use crate::store::replay::MAX_PLAYER_NAME;
use crate::store::settings::PlayerName;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::screen::{Next, Screen};
use crate::ui::widgets::{Item, Menu, ROW, STRIP, TextField, panel, row};
use crate::view::{Align, DrawList, colour};

/// For a mouse or a gamepad.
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
    pub fn new(context: &Context) -> Self {
        Self {
            backdrop: Backdrop::new(Place::named("library").unwrap_or_default()),
            field: TextField::new(&context.settings.name.0, MAX_PLAYER_NAME),
            menu: Menu::default(),
        }
    }

    fn items(context: &Context) -> Vec<Item<Choice>> {
        let buttons = row(3, STRIP.min.y + 11, 110).zip([
            ("done", Choice::Done),
            ("rub-out", Choice::RubOut),
            ("cancel", Choice::Cancel),
        ]);
        let letters = (0..).zip(KEYBOARD).flat_map(|(line, letters)| {
            row(letters.len(), 160 + line * ROW, 22).zip(letters.chars())
        });
        let letters = letters
            .map(|(area, letter)| Item::button(area, letter.to_string(), Choice::Letter(letter)));
        buttons
            .map(|(area, (id, choice))| Item::button(area, context.say(id), choice))
            .chain(letters)
            .collect()
    }
}

impl Screen for NameEntry {
    fn name(&self) -> &'static str {
        "name"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        if self.field.handle(signal, false) {
            // Whoever types will finish with Enter, wherever the pointer happens to be.
            self.menu.focus = 0;
            return None;
        }
        match self
            .menu
            .handle(&Self::items(context), signal, context)
            .map(|(choice, _)| choice)
            .or(signal.is_back().then_some(Choice::Cancel))?
        {
            Choice::Letter(letter) => self.field.insert(&letter.to_string()),
            Choice::RubOut => self.field.rub_out(),
            Choice::Done => {
                context.settings.name = PlayerName(self.field.text().trim().to_owned());
                context.save_settings();
                return Some(Next::Back);
            }
            Choice::Cancel => return Some(Next::Back),
        }
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.backdrop.draw(list, &context.say("your-name"));
        panel(list, Rect::new(104, 54, 432, 224));
        list.paragraph(
            &context.say("name-use"),
            Rect::new(120, 66, 400, 42),
            Align::Centre,
            colour::WAX,
        );
        self.field.draw(list, Rect::new(200, 112, 240, 24), true);
        self.menu.draw(list, &Self::items(context));
    }

    fn is_typing(&self) -> bool {
        true
    }
}
