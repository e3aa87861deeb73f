use glam::ivec2;

use super::Route;
use super::route::Next;
use crate::level::Place;
use crate::sim::Rect;
use crate::ui::{Item, Menu, Pace, Screen, Signal, Ui, strip};
use crate::view::{Align, DrawList, LINE, Lens, SCREEN, Style, art, colour};

pub struct Ending {
    /// How many levels have a best, and the deaths in those.
    tally: (usize, u32),
    menu: Menu,
}

impl Ending {
    pub fn new(tally: (usize, u32)) -> Self {
        Self { tally, menu: Menu::default() }
    }
}

fn items(ui: &Ui) -> Vec<Item<()>> {
    ui.row(1, ui.strip_top(), 120).map(|area| Item::button(area, ui.say("credits"), ())).collect()
}

impl Screen<Route> for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        self.menu.choose(&items(ui), (), signal, ui).map(|()| Next::Replace(Route::Credits))
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let picture = art().ui.clip("ending").at(ui.time.into());
        list.through(Lens { tile: 2 * Lens::NONE.tile, ..Lens::NONE }, |list| {
            list.sprite(picture, ivec2(SCREEN.x / 4, 66), Style::PLAIN)
        });
        let (levels, deaths) = self.tally;
        list.paragraph(
            &ui.say_with("ending", &[("levels", &levels), ("deaths", &deaths)]),
            Rect::new(80, 260, 480, 4 * LINE),
            Align::Centre,
            colour::WAX,
        );
        strip(list);
        self.menu.draw(list, &items(ui));
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }

    fn music(&self) -> Option<Place> {
        Place::named("belfry")
    }
}
