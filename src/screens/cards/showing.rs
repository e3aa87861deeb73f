//! A card over the level in which it was first met.

use std::time::Duration;

use glam::ivec2;

use super::card::Card;
use super::film::Film;
use crate::level::Place;
use crate::screens::Route;
use crate::screens::route::Next;
use crate::sim::Rect;
use crate::ui::{Pace, Reply, Screen, Signal, Ui, dim, panel};
use crate::view::{Align, DrawList, LINE, Prose, SCREEN, colour};

/// A press this soon was on its way before the card could be seen.
const UNSEEN: Duration = Duration::from_millis(350);

pub struct Showing {
    card: &'static Card,
    film: Film,
    shown_for: Duration,
}

impl Showing {
    /// Shows `card`, which from now on counts as seen.
    pub fn show(card: &'static Card, place: Place, ui: &mut Ui) -> Option<Next> {
        ui.settings.seen_cards.insert(card.name.clone());
        Some(Next::Ask(Box::new(Self {
            card,
            film: Film::new(card, place, &ui.jobs),
            shown_for: Duration::ZERO,
        })))
    }
}

impl Screen<Route> for Showing {
    fn name(&self) -> &'static str {
        "card"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        signal.pressed_source().filter(|_| self.shown_for >= UNSEEN)?;
        ui.sound("menu-ok");
        Some(Next::Reply(Reply::nothing()))
    }

    fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Next> {
        self.shown_for += elapsed;
        self.film.advance(elapsed, &ui.jobs);
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        let sentence = self.card.sentence(ui);
        let prose =
            Prose::new(&sentence, ui.prose_scale(), Film::SHOWN.x, ivec2(SCREEN.x - 50, 6 * LINE));
        let size =
            ivec2(Film::SHOWN.x.max(prose.size.x), Film::SHOWN.y + prose.size.y + 2 * LINE + 16);
        let (area, middle) = (Rect::at((SCREEN - size) / 2, size), SCREEN.x / 2);
        dim(list, 0.55);
        panel(list, area.grown(12));
        list.text(&self.card.title(ui), ivec2(middle, area.min.y - 2), Align::Centre, colour::GOLD);
        let top = area.min.y + LINE + 2;
        self.film.draw(list, ivec2(middle - Film::SHOWN.x / 2, top), ui);
        prose.draw(
            list,
            ivec2(middle - prose.size.x / 2, top + Film::SHOWN.y + 7),
            Align::Centre,
            colour::WAX,
        );
        let way_on = ui.say(if ui.is_touch() { "card-go-on-touch" } else { "card-go-on" });
        list.text(&way_on, ivec2(middle, area.max.y - LINE + 2), Align::Centre, colour::MIST);
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
