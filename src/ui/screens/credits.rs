use super::backdrop::{Backdrop, back_button};
use crate::level::Place;
use crate::sim::Rect;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::screen::{Next, Screen};
use crate::ui::widgets::{Menu, panel};
use crate::view::{Align, DrawList, LINE, colour};

pub struct Credits {
    backdrop: Backdrop,
    menu: Menu,
}

impl Default for Credits {
    fn default() -> Self {
        Self {
            backdrop: Backdrop::new(Place::named("chapel").unwrap_or_default()),
            menu: Menu::default(),
        }
    }
}

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        let pressed = self.menu.handle(&[back_button((), context)], signal, context).is_some();
        (pressed || signal.is_back()).then_some(Next::Back)
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.backdrop.draw(list, &context.say("credits"));
        panel(list, Rect::new(110, 56, 420, 232));
        let mut top = 72;
        for part in ["made", "font", "libraries", "licence"] {
            top += list.paragraph(
                &context.say(&format!("credits-{part}")),
                Rect::new(126, top, 388, LINE),
                Align::Centre,
                colour::GOLD,
            );
            top += list.paragraph(
                &context.say(&format!("credits-{part}-text")),
                Rect::new(126, top, 388, 3 * LINE),
                Align::Centre,
                colour::WAX,
            ) + LINE;
        }
        self.menu.draw(list, &[back_button((), context)]);
    }
}
