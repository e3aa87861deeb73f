//! The campaign's last scene, and then what it all cost.

use std::time::Duration;

use super::Route;
use super::route::Next;
use super::story::Scene;
use crate::level::Place;
use crate::sim::Rect;
use crate::store::campaign;
use crate::ui::{Item, Menu, Pace, Screen, Signal, Ui, Words, strip};
use crate::view::{Align, DrawList, LINE, colour};

pub struct Ending {
    scene: Scene,
    is_told: bool,
    /// How many levels have a best, and the deaths in those.
    tally: (usize, u32),
    menu: Menu,
}

impl Ending {
    pub fn new(tally: (usize, u32), words: &Words) -> Self {
        let scene = Scene::of(["end"], words).expect("game.ftl has `scene-end-1`");
        Self { scene, is_told: false, tally, menu: Menu::default() }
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
        if !self.is_told {
            self.is_told = self.scene.is_ended_by(signal, ui);
            return None;
        }
        self.menu.choose(&items(ui), (), signal, ui).map(|()| Next::Replace(Route::Credits))
    }

    fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Next> {
        self.scene.advance(elapsed, ui)
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        if !self.is_told {
            return self.scene.draw(list, ui);
        }
        self.scene.draw_picture(list, ui);
        let (levels, deaths) = self.tally;
        list.paragraph(
            &ui.say_with("ending", &[("levels", &levels), ("deaths", &deaths)]),
            Rect::new(80, 270, 480, 3 * LINE),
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
        campaign::pack().chapters.last().map(|chapter| chapter.place)
    }
}
