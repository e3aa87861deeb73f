//! A page of levels as thumbnails with medals, for the campaign and for the player's own.

use anyhow::Result;
use glam::{IVec2, ivec2};

use super::medals::medal_of;
use crate::job::{Effort, Jobs, Latest};
use crate::level::Level;
use crate::sim::{Arena, Rect};
use crate::store::{Entry, LevelKey, Progress};
use crate::text::printable;
use crate::ui::{Item, Ui, Widget, icon, time_text};
use crate::view::{Align, Colour, DrawList, LevelView, Picture, Style, art, colour};

pub const A_PAGE: usize = 8;
const THUMBNAIL: IVec2 = ivec2(144, 72);

/// The top of a row of buttons between the heading and the tiles.
pub fn above_tiles(ui: &Ui) -> i32 {
    if ui.is_touch() { 28 } else { 38 }
}

pub async fn thumbnail(level: Level, width: i32, effort: Effort) -> Result<Picture> {
    effort.pause().await;
    LevelView::wait_for_art(level.place, &effort).await;
    let (view, arena) = (LevelView::new(&level), Arena::of(level));
    effort.pause().await;
    Ok(view.thumbnail(&arena, width as u32))
}

/// The tiles that are a menu's first items, and under them the details of the one with the focus.
pub fn draw_tiles<A>(
    list: &mut DrawList,
    tiles: &[Tile],
    items: &[Item<A>],
    focus: usize,
    progress: &Progress,
    ui: &Ui,
) {
    for (place, (tile, item)) in tiles.iter().zip(items).enumerate() {
        tile.draw(list, item.area, place == focus, progress, ui);
    }
    if let Some(tile) = tiles.get(focus) {
        let (text, ink) = tile.details(progress, ui);
        list.paragraph(&text, Rect::new(12, 274, 616, 30), Align::Centre, ink);
    }
}

enum Face {
    Level(LevelKey),
    /// With the key of each of its levels.
    Pack {
        name: String,
        author: String,
        keys: Vec<LevelKey>,
    },
    /// With its file's name, and what is wrong with it.
    Broken(String, String),
}

/// Why a level is not open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lock {
    Ahead,
    /// It wants so many more.
    Sconces(usize),
}

pub struct Tile {
    face: Face,
    /// What it has a picture of.
    level: Option<Level>,
    lock: Option<Lock>,
    thumbnail: Latest<(), Picture>,
}

impl Tile {
    fn of(face: Face, level: Option<Level>) -> Self {
        Self { face, level, lock: None, thumbnail: Latest::default() }
    }

    pub fn new(level: &Level, lock: Option<Lock>) -> Self {
        Self { lock, ..Self::of(Face::Level(LevelKey::of(level)), Some(level.clone())) }
    }

    pub fn of_pack(name: &str, author: &str, levels: &[Entry]) -> Self {
        let keys = levels.iter().map(|entry| entry.key).collect();
        let face = Face::Pack { name: printable(name), author: author.into(), keys };
        Self::of(face, levels.first().map(|entry| entry.file.level.clone()))
    }

    pub fn broken(name: String, error: String) -> Self {
        Self::of(Face::Broken(name, error), None)
    }

    pub fn can_be_played(&self) -> bool {
        self.level.is_some()
    }

    pub fn name(&self, ui: &Ui) -> String {
        match (&self.face, &self.level) {
            (Face::Pack { name, .. } | Face::Broken(name, _), _) => name.clone(),
            (_, level) => level.iter().map(|level| ui.words.level_name(level)).collect(),
        }
    }

    /// Paints its thumbnail in the background, so that a page opens at once and fills in.
    pub fn tend(&mut self, jobs: &Jobs) {
        if let Some(level) = &self.level {
            self.thumbnail
                .want(Some(()), jobs, |effort| thumbnail(level.clone(), THUMBNAIL.x, effort));
        }
    }

    pub fn item<A>(&self, place: usize, action: A) -> Item<A> {
        let corner = ivec2(11, 66) + ivec2(place as i32 % 4 * 156, place as i32 / 4 * 104);
        Item::new(Rect::at(corner, THUMBNAIL + ivec2(6, 26)), String::new(), Widget::Bare, action)
            .enabled_if(self.lock.is_none())
    }

    pub fn draw(
        &self,
        list: &mut DrawList,
        area: Rect,
        focused: bool,
        progress: &Progress,
        ui: &Ui,
    ) {
        list.nine_slice(
            art().ui.still(if focused { "button-focus" } else { "button" }),
            area,
            Colour::PLAIN,
        );
        let picture = Rect::at(area.min + 3, THUMBNAIL);
        list.fill(picture, colour::INK);
        if let Some(thumbnail) = self.thumbnail.get() {
            let shade = if self.lock.is_some() { 70 } else { 200 + 55 * u8::from(focused) };
            list.picture(thumbnail, picture.min, Style::tinted(Colour::grey(shade)));
        }
        let badge = match &self.face {
            Face::Level(key) => {
                medal_of(*key, self.level.as_ref().and_then(|level| level.par), progress)
            }
            Face::Pack { keys, .. } => {
                let band = Rect::new(picture.min.x, picture.max.y - 16, THUMBNAIL.x, 16);
                list.fill(band, colour::INK.faded(0.8));
                let count = ui.say_with("pack-of", &[("count", &keys.len())]);
                list.text(&count, ivec2(band.centre().x, band.min.y), Align::Centre, colour::GOLD);
                "icon-book"
            }
            Face::Broken(..) => {
                list.text(
                    &ui.say("broken"),
                    picture.centre() - IVec2::Y * 7,
                    Align::Centre,
                    colour::ROSE,
                );
                "icon-changed"
            }
        };
        if self.lock.is_some() {
            icon(list, "lock", picture.centre());
        }
        if matches!(self.face, Face::Level(key) if progress.has_sconce(key)) {
            list.sprite(art().things.still("sconce-lit"), picture.max - 18, Style::PLAIN);
        }
        icon(list, badge, picture.min + ivec2(THUMBNAIL.x - 10, 10));
        let ink = if self.lock.is_some() {
            colour::PEWTER
        } else if focused {
            colour::WHITE
        } else {
            colour::TALLOW
        };
        list.text(
            &art().font.fit(&self.name(ui), THUMBNAIL.x),
            ivec2(area.centre().x, area.max.y - 20),
            Align::Centre,
            ink,
        );
    }

    /// Its par and bests, or why it cannot be played, and the colour to say that in.
    pub fn details(&self, progress: &Progress, ui: &Ui) -> (String, Colour) {
        match &self.face {
            Face::Broken(_, error) => (ui.words.explain(error), colour::ROSE),
            _ if let Some(lock) = self.lock => match lock {
                Lock::Ahead => (ui.say("locked"), colour::MIST),
                Lock::Sconces(count) => {
                    (ui.say_with("wants-sconces", &[("count", &count)]), colour::AMBER)
                }
            },
            Face::Pack { name, author, keys } => {
                let cleared = keys.iter().filter(|&&key| progress.is_cleared(key)).count();
                let tally =
                    ui.say_with("pack-tally", &[("cleared", &cleared), ("all", &keys.len())]);
                (format!("{}     {tally}", ui.words.signed(name.clone(), author)), colour::WAX)
            }
            Face::Level(key) => {
                let Some(level) = &self.level else { return (String::new(), colour::WAX) };
                let author =
                    (!level.author.trim().is_empty()).then(|| ui.words.level_and_author(level));
                let par = level.par.map(|par| ui.say_with("par", &[("par", &par)]));
                let bests = progress.bests(*key).map(|bests| {
                    ui.say_with(
                        "bests",
                        &[("deaths", &bests.deaths), ("time", &time_text(bests.ticks))],
                    )
                });
                let standing = bests.unwrap_or_else(|| {
                    ui.say(if progress.is_cleared(*key) { "cleared" } else { "not-cleared" })
                });
                (
                    author
                        .into_iter()
                        .chain(par)
                        .chain([standing])
                        .collect::<Vec<_>>()
                        .join("     "),
                    colour::WAX,
                )
            }
        }
    }
}
