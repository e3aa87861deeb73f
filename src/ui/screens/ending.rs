use glam::ivec2;

use super::credits::Credits;
use crate::level::Place;
use crate::sim::Rect;
use crate::store::campaign;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::screen::{Next, Pace, Screen};
use crate::ui::widgets::{Item, Menu, STRIP, row, strip};
use crate::view::{Align, DrawList, LINE, Lens, SCREEN, Style, art, colour};

#[derive(Default)]
pub struct Ending {
    menu: Menu,
}

fn items(context: &Context) -> Vec<Item<()>> {
    row(1, STRIP.min.y + 11, 120)
        .map(|area| Item::button(area, context.say("credits"), ()))
        .collect()
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        let pressed = self.menu.handle(&items(context), signal, context).is_some();
        (pressed || signal.is_back()).then(|| Next::replace(Credits::default()))?
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let picture = art().ui.clip("ending").at(context.time.into());
        list.through(Lens { tile: 2 * Lens::NONE.tile, ..Lens::NONE }, |list| {
            list.sprite(picture, ivec2(SCREEN.x / 4, 66), Style::PLAIN)
        });
        let (levels, deaths) = campaign::tally(&context.progress);
        list.paragraph(
            &context.say_with("ending", &[("levels", &levels), ("deaths", &deaths)]),
            Rect::new(80, 260, 480, 4 * LINE),
            Align::Centre,
            colour::WAX,
        );
        strip(list);
        self.menu.draw(list, &items(context));
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }

    fn music(&self) -> Option<Place> {
        Some(Place::named("belfry").unwrap_or_default())
    }
}
