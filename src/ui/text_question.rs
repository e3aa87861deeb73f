use std::any::Any;

use glam::ivec2;

use super::{Item, Menu, Next, Reply, Screen, Signal, TextField, Ui, dim, panel};
use crate::sim::Rect;
use crate::view::{Align, DrawList, colour};

/// High in the picture, where a phone's keyboard does not cover it.
const FIELD: Rect = Rect::new(130, 84, 380, 24);

/// A question whose answer is a line of text.
pub struct TextQuestion<Route> {
    text: String,
    field: TextField,
    then: Option<Box<dyn FnOnce(String) -> Reply<Route>>>,
    menu: Menu,
}

impl<Route: 'static> TextQuestion<Route> {
    /// `then` is not called if the player cancels.
    pub fn ask<Asker: Any>(
        text: String,
        field: TextField,
        then: impl FnOnce(&mut Asker, String, &mut Ui) -> Option<Next<Route>> + 'static,
    ) -> Option<Next<Route>> {
        let then = |answer| Reply::new(|asker, ui| then(asker, answer, ui));
        Some(Next::Ask(Box::new(Self {
            text,
            field,
            then: Some(Box::new(then)),
            menu: Menu::default(),
        })))
    }
}

fn items(ui: &Ui) -> Vec<Item<bool>> {
    let buttons = ui.row(2, FIELD.max.y + 10, 96).zip([("done", true), ("cancel", false)]);
    buttons.map(|(area, (id, is_done))| Item::button(area, ui.say(id), is_done)).collect()
}

impl<Route: 'static> Screen<Route> for TextQuestion<Route> {
    fn name(&self) -> &'static str {
        "text-question"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next<Route>> {
        if self.field.handle(signal, true) {
            self.menu.focus = 0;
            return None;
        }
        let is_done = self.menu.choose(&items(ui), false, signal, ui)?;
        let then = self.then.take().filter(|_| is_done);
        Some(Next::Reply(
            then.map_or_else(Reply::nothing, |then| then(self.field.text().trim().into())),
        ))
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        dim(list, 0.5);
        panel(
            list,
            Rect { min: FIELD.min - ivec2(16, 36), max: FIELD.max + ivec2(16, ui.row_step() + 20) },
        );
        list.text(
            &self.text,
            ivec2(FIELD.centre().x, FIELD.min.y - 22),
            Align::Centre,
            colour::WAX,
        );
        self.field.draw(list, FIELD, true);
        self.menu.draw(list, &items(ui));
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
