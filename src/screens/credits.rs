use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::route::Next;
use crate::sim::Rect;
use crate::ui::{Menu, Screen, Signal, Ui, panel};
use crate::view::{Align, DrawList, LINE, colour};

pub struct Credits {
    backdrop: Backdrop,
    menu: Menu,
}

impl Default for Credits {
    fn default() -> Self {
        Self { backdrop: Backdrop::named("chapel"), menu: Menu::default() }
    }
}

impl Screen<Route> for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        self.menu.choose(&[back_button((), ui)], (), signal, ui).map(|()| Next::Back)
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("credits"));
        panel(list, Rect::new(70, 36, 500, 276));
        let mut top = 48;
        for part in ["made", "translations", "font", "libraries", "licence"] {
            top += list.paragraph(
                &ui.say(&format!("credits-{part}")),
                Rect::new(86, top, 468, LINE),
                Align::Centre,
                colour::GOLD,
            );
            top += list.paragraph(
                &ui.say(&format!("credits-{part}-text")),
                Rect::new(86, top, 468, 2 * LINE),
                Align::Centre,
                colour::WAX,
            ) + LINE * 2 / 3;
        }
        self.menu.draw(list, &[back_button((), ui)]);
    }
}
