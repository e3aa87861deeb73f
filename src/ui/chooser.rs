use std::any::Any;

use glam::ivec2;

use super::{Item, Menu, Next, Reply, Screen, Signal, Ui, dim, panel};
use crate::sim::Rect;
use crate::view::{Align, DrawList, LINE, SCREEN, colour};

const WIDTH: i32 = 400;
const MOST_HEIGHT: i32 = 220;

/// A question with any number of answers, in a list that scrolls.
pub struct Chooser<Route> {
    heading: String,
    choices: Vec<(String, Reply<Route>)>,
    menu: Menu,
}

impl<Route: 'static> Chooser<Route> {
    pub fn new(heading: String) -> Self {
        Self { heading, choices: Vec::new(), menu: Menu::default() }
    }

    pub fn add<Asker: Any>(
        &mut self,
        label: String,
        then: impl FnOnce(&mut Asker, &mut Ui) -> Option<Next<Route>> + 'static,
    ) {
        self.choices.push((label, Reply::new(then)));
    }

    pub fn ask(self, ui: &Ui) -> Option<Next<Route>> {
        Some(Next::Ask(Box::new(Self { menu: Menu::within(self.window(ui)), ..self })))
    }

    fn window(&self, ui: &Ui) -> Rect {
        let height = (self.choices.len() as i32).min(MOST_HEIGHT / ui.row_step()) * ui.row_step();
        Rect::new((SCREEN.x - WIDTH) / 2, 162 - height / 2, WIDTH, height)
    }

    /// The last, which has no choice, is Back.
    fn items(&self, ui: &Ui) -> Vec<Item<usize>> {
        let window = self.window(ui);
        let rows = ui.column(window.min.x, window.min.y, WIDTH).zip(&self.choices).enumerate();
        let back = ui
            .row(1, window.max.y + 6, 96)
            .map(|area| Item::button(area, ui.say("back"), self.choices.len()).fixed());
        rows.map(|(index, (area, (label, _)))| Item::button(area, label.clone(), index))
            .chain(back)
            .collect()
    }
}

impl<Route: 'static> Screen<Route> for Chooser<Route> {
    fn name(&self) -> &'static str {
        "chooser"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next<Route>> {
        let chosen = self.menu.choose(&self.items(ui), self.choices.len(), signal, ui)?;
        Some(Next::Reply(
            self.choices.drain(..).nth(chosen).map_or_else(Reply::nothing, |(_, reply)| reply),
        ))
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let Rect { min, max } = self.window(ui);
        dim(list, 0.5);
        panel(
            list,
            Rect { min: min - ivec2(16, 2 * LINE + 18), max: max + ivec2(16, ui.row_step() + 14) },
        );
        list.paragraph(
            &self.heading,
            Rect::new(min.x, min.y - 2 * LINE - 8, WIDTH, 2 * LINE),
            Align::Centre,
            colour::WAX,
        );
        self.menu.draw(list, &self.items(ui));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
