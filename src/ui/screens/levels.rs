use std::ops::Range;
use std::time::Duration;

use glam::ivec2;

use super::Viewer;
use super::backdrop::{Backdrop, back_button};
use super::tiles::{A_PAGE, Tile};
use crate::level::Place;
use crate::sim::Rect;
use crate::store::settings::{PadButton, Source};
use crate::store::{Best, Progress, Replay, campaign};
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::editor::{Document, Editor};
use crate::ui::play::Play;
use crate::ui::screen::{Next, Pace, Screen};
use crate::ui::widgets::{Item, Menu, Question, STRIP, row};
use crate::view::{Align, DrawList, SCREEN, colour};

/// How many levels past the furthest one cleared are open, so that one hard puzzle blocks nobody.
const OPEN_AHEAD: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Level(usize),
    Place(Place),
    Back,
}

#[derive(Clone, Copy)]
enum Answer {
    Play,
    Watch(Best),
    Copy,
    Cancel,
}

/// The campaign, a place to a page.
pub struct Levels {
    place: Place,
    /// As it was when the page was made.
    frontier: usize,
    backdrop: Backdrop,
    tiles: Vec<Tile>,
    menu: Menu,
    /// What to do with a level that is cleared already.
    asking: Option<(usize, Question<Answer>)>,
}

/// The level after the furthest one cleared.
fn frontier(progress: &Progress) -> usize {
    campaign::levels()
        .iter()
        .rposition(|entry| progress.is_cleared(entry.key))
        .map_or(0, |index| index + 1)
}

fn page(place: Place) -> Range<usize> {
    let count = campaign::levels().len();
    (number(place) * A_PAGE).min(count)..((number(place) + 1) * A_PAGE).min(count)
}

impl Levels {
    pub fn new(context: &Context) -> Self {
        let next = frontier(&context.progress).min(campaign::levels().len().saturating_sub(1));
        Self {
            menu: Menu::at(next % A_PAGE),
            ..Self::showing(Place::all().collect::<Vec<_>>()[next / A_PAGE], context)
        }
    }

    fn showing(place: Place, context: &Context) -> Self {
        let frontier = frontier(&context.progress);
        let tiles: Vec<Tile> = page(place)
            .map(|index| {
                Tile::new(&campaign::levels()[index].file.level, index >= frontier + OPEN_AHEAD)
            })
            .collect();
        Self {
            place,
            frontier,
            backdrop: Backdrop::new(place),
            menu: Menu::at(tiles.len() + number(place)),
            tiles,
            asking: None,
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        let tiles = self
            .tiles
            .iter()
            .zip(page(self.place))
            .map(|(tile, index)| tile.item(index % A_PAGE, Choice::Level(index)));
        let tabs = row(Place::all().collect::<Vec<_>>().len(), 38, 120)
            .zip(Place::all().collect::<Vec<_>>())
            .map(|(area, place)| {
                Item::button(area, context.say(place.name()), Choice::Place(place))
            });
        tiles.chain(tabs).chain([back_button(Choice::Back, context)]).collect()
    }

    fn answer(index: usize, answer: Answer, context: &mut Context) -> Option<Next> {
        let entry = &campaign::levels()[index];
        match answer {
            Answer::Play => Next::push(Play::new(entry.file.clone(), context)),
            Answer::Watch(best) => {
                context.wait_for_saves();
                Next::push(Viewer::new(
                    context.opened(Replay::load(&context.home.best(entry.key, best)))?,
                ))
            }
            Answer::Copy => Next::push(Editor::new(Some(Document::copy_of(&entry.file)), context)),
            Answer::Cancel => None,
        }
    }
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        if let Some((index, question)) = &mut self.asking {
            let (index, answer) = (*index, question.handle(signal, context)?);
            self.asking = None;
            return Self::answer(index, answer, context);
        }
        let turn_page = match signal.pressed_source() {
            Some(Source::Key("PageUp" | "KeyQ") | Source::Pad(PadButton::LeftShoulder)) => {
                Some(Place::all().collect::<Vec<_>>().len() - 1)
            }
            Some(Source::Key("PageDown" | "KeyE") | Source::Pad(PadButton::RightShoulder)) => {
                Some(1)
            }
            _ => None,
        };
        if let Some(pages) = turn_page {
            *self = Self {
                menu: self.menu,
                ..Self::showing(
                    Place::all().collect::<Vec<_>>()
                        [(number(self.place) + pages) % Place::all().collect::<Vec<_>>().len()],
                    context,
                )
            };
        }
        match self
            .menu
            .handle(&self.items(context), signal, context)
            .map(|(choice, _)| choice)
            .or(signal.is_back().then_some(Choice::Back))?
        {
            Choice::Level(index)
                if context.progress.bests(campaign::levels()[index].key).is_some() =>
            {
                let answers = [
                    ("play", Answer::Play),
                    ("fewest-deaths", Answer::Watch(Best::Deaths)),
                    ("best-time", Answer::Watch(Best::Time)),
                    ("edit-copy", Answer::Copy),
                    ("back", Answer::Cancel),
                ];
                self.asking = Some((
                    index,
                    Question::new(
                        context.words.level_name(&campaign::levels()[index].file.level),
                        &answers,
                        context,
                    ),
                ));
            }
            Choice::Level(index) => return Self::answer(index, Answer::Play, context),
            Choice::Place(place) => *self = Self::showing(place, context),
            Choice::Back => return Some(Next::Back),
        }
        None
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Next> {
        Tile::paint_one(&mut self.tiles);
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.backdrop.draw(list, &context.say("the-house"));
        let items = self.items(context);
        self.menu.draw(list, &items);
        for (place, (tile, item)) in self.tiles.iter().zip(&items).enumerate() {
            tile.draw(list, item.area, place == self.menu.focus, context);
        }
        self.tiles
            .get(self.menu.focus)
            .into_iter()
            .for_each(|tile| tile.draw_details(list, context));
        let tab = items[self.tiles.len() + number(self.place)].area;
        list.fill(Rect::new(tab.min.x + 4, tab.max.y + 1, tab.size().x - 8, 2), colour::GOLD);

        let levels = campaign::levels();
        let cleared = levels.iter().filter(|entry| context.progress.is_cleared(entry.key)).count();
        let at_par = levels
            .iter()
            .filter(|entry| {
                context
                    .progress
                    .bests(entry.key)
                    .is_some_and(|bests| Some(bests.deaths) <= entry.file.level.par)
            })
            .count();
        let tally = context
            .say_with("tally", &[("cleared", &cleared), ("par", &at_par), ("all", &levels.len())]);
        list.text(&tally, ivec2(SCREEN.x - 10, STRIP.min.y + 14), Align::Right, colour::TALLOW);
        self.asking.iter().for_each(|(_, question)| question.draw(list));
    }

    fn pace(&self) -> Pace {
        if self.tiles.iter().any(Tile::lacks_thumbnail) { Pace::Moving } else { Pace::Still }
    }

    fn music(&self) -> Option<Place> {
        Some(self.place)
    }

    /// If more has been opened meanwhile, it goes to where the player has got to.
    fn resume(&mut self, context: &mut Context) {
        if self.frontier != frontier(&context.progress) {
            *self = Self::new(context);
        }
    }
}

fn number(place: Place) -> usize {
    Place::all().position(|other| other == place).unwrap_or(0)
}
