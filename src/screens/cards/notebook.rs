//! Every card that the player has met.

use std::time::Duration;

use glam::{IVec2, ivec2};

use super::card::Card;
use super::film::Film;
use crate::level::Place;
use crate::screens::Route;
use crate::screens::backdrop::{Backdrop, back_button};
use crate::screens::route::Next;
use crate::sim::Rect;
use crate::ui::{Item, Menu, Pace, ROW, Screen, Signal, Ui, banner};
use crate::view::{Align, DrawList, LINE, Prose, colour};

const LIST: Rect = Rect::new(12, 40, 148, 12 * ROW);
const PICTURE: IVec2 = ivec2(180, 40);

pub struct Notebook {
    backdrop: Backdrop,
    place: Place,
    cards: Vec<&'static Card>,
    menu: Menu,
    /// With its place among the cards.
    film: Option<(usize, Film)>,
}

impl Notebook {
    pub fn new(cards: Vec<&'static Card>, place: Place) -> Self {
        Self { backdrop: Backdrop::new(place), place, cards, menu: Menu::within(LIST), film: None }
    }

    /// Each says whether it is the way back.
    fn items(&self, ui: &Ui) -> Vec<Item<bool>> {
        let places = ui.column(LIST.min.x, LIST.min.y, LIST.size().x).zip(&self.cards);
        places
            .map(|(area, card)| Item::button(area, card.title(ui), false))
            .chain([back_button(true, ui)])
            .collect()
    }
}

impl Screen<Route> for Notebook {
    fn name(&self) -> &'static str {
        "notebook"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        self.menu.choose(&self.items(ui), true, signal, ui)?.then_some(Next::Back)
    }

    fn advance(&mut self, elapsed: Duration, ui: &mut Ui) -> Option<Next> {
        let focus = self.menu.focus;
        if let Some(card) = self.cards.get(focus)
            && self.film.as_ref().is_none_or(|(shown, _)| *shown != focus)
        {
            self.film = Some((focus, Film::new(card, self.place, &ui.jobs)));
        }
        self.film.as_mut()?.1.advance(elapsed, &ui.jobs);
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("notebook"));
        self.menu.draw(list, &self.items(ui));
        if self.cards.is_empty() {
            banner(list, &ui.say("notebook-empty"), 140, colour::WAX);
        }
        if let Some((shown, film)) = &self.film {
            film.draw(list, PICTURE, ui);
            let sentence = self.cards[*shown].sentence(ui);
            let prose = Prose::new(
                &sentence,
                ui.prose_scale(),
                Film::SHOWN.x,
                ivec2(Film::SHOWN.x, 8 * LINE),
            );
            prose.draw(
                list,
                PICTURE + ivec2((Film::SHOWN.x - prose.size.x) / 2, Film::SHOWN.y + 6),
                Align::Centre,
                colour::WAX,
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }
}
