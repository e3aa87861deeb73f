//! A page of levels as thumbnails with medals, for the campaign and for the player's own.

use std::cmp::Ordering;

use anyhow::Result;
use glam::{IVec2, ivec2};

use crate::job::{Effort, Jobs, Latest};
use crate::level::Level;
use crate::sim::{Arena, Rect};
use crate::store::{LevelKey, Progress};
use crate::ui::{Item, Ui, Widget, icon, time_text};
use crate::view::{Align, Colour, DrawList, LevelView, Picture, Style, art, colour};

pub const A_PAGE: usize = 8;
const THUMBNAIL: IVec2 = ivec2(144, 72);

/// The top of a row of buttons between the heading and the tiles.
pub fn above_tiles(ui: &Ui) -> i32 {
    if ui.is_touch() { 28 } else { 38 }
}

/// The medal's clip and the id of its words, for a clear with so many `deaths`.
pub fn medal(deaths: Option<u32>, par: Option<u32>) -> (&'static str, &'static str) {
    match deaths.zip(par).map(|(deaths, par)| deaths.cmp(&par)) {
        Some(Ordering::Less) => ("medal-under", "under-par"),
        Some(Ordering::Equal) => ("medal-par", "at-par"),
        _ => ("medal-clear", "cleared"),
    }
}

pub async fn thumbnail(level: Level, width: i32, effort: Effort) -> Result<Picture> {
    effort.pause().await;
    LevelView::wait_for_art(level.place, &effort).await;
    Ok(LevelView::new(&level).thumbnail(&Arena::of(level), width as u32))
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
        tile.draw_details(list, progress, ui);
    }
}

pub struct Tile {
    /// Or the file's name and what is wrong with it.
    level: Result<(Level, LevelKey), (String, String)>,
    pub locked: bool,
    thumbnail: Latest<(), Picture>,
}

impl Tile {
    pub fn new(level: &Level, locked: bool) -> Self {
        Self {
            level: Ok((level.clone(), LevelKey::of(level))),
            locked,
            thumbnail: Latest::default(),
        }
    }

    pub fn broken(name: String, error: String) -> Self {
        Self { level: Err((name, error)), locked: false, thumbnail: Latest::default() }
    }

    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref().ok().map(|(level, _)| level)
    }

    /// Paints its thumbnail in the background, so that a page opens at once and fills in.
    pub fn tend(&mut self, jobs: &Jobs) {
        if let Ok((level, _)) = &self.level {
            self.thumbnail
                .want(Some(()), jobs, |effort| thumbnail(level.clone(), THUMBNAIL.x, effort));
        }
    }

    pub fn item<A>(&self, place: usize, action: A) -> Item<A> {
        let corner = ivec2(11, 66) + ivec2(place as i32 % 4 * 156, place as i32 / 4 * 104);
        Item::new(Rect::at(corner, THUMBNAIL + ivec2(6, 26)), String::new(), Widget::Bare, action)
            .enabled_if(!self.locked)
    }

    fn draw(&self, list: &mut DrawList, area: Rect, focused: bool, progress: &Progress, ui: &Ui) {
        list.nine_slice(
            art().ui.still(if focused { "button-focus" } else { "button" }),
            area,
            Colour::PLAIN,
        );
        let picture = Rect::at(area.min + 3, THUMBNAIL);
        list.fill(picture, colour::INK);
        let (name, badge) = match &self.level {
            Ok((level, key)) => {
                let shade = if self.locked {
                    70
                } else if focused {
                    255
                } else {
                    200
                };
                if let Some(thumbnail) = self.thumbnail.get() {
                    list.picture(thumbnail, picture.min, Style::tinted(Colour::grey(shade)));
                }
                let deaths = progress.bests(*key).map(|bests| bests.deaths);
                (
                    ui.words.level_name(level),
                    if progress.is_cleared(*key) {
                        medal(deaths, level.par).0
                    } else {
                        "medal-none"
                    },
                )
            }
            Err((name, _)) => {
                list.text(
                    &ui.say("broken"),
                    picture.centre() - IVec2::Y * 7,
                    Align::Centre,
                    colour::ROSE,
                );
                (name.clone(), "icon-changed")
            }
        };
        if self.locked {
            icon(list, "lock", picture.centre());
        }
        icon(list, badge, ivec2(area.min.x + 13, area.max.y - 12));
        let ink = if self.locked {
            colour::PEWTER
        } else if focused {
            colour::WHITE
        } else {
            colour::TALLOW
        };
        list.text(
            &art().font.fit(&name, THUMBNAIL.x - 20),
            ivec2(area.min.x + 24, area.max.y - 20),
            Align::Left,
            ink,
        );
    }

    /// Its par and bests, or why it cannot be played, under the page.
    fn draw_details(&self, list: &mut DrawList, progress: &Progress, ui: &Ui) {
        let (text, ink) = match &self.level {
            Err((_, error)) => (error.clone(), colour::ROSE),
            Ok(_) if self.locked => (ui.say("locked"), colour::MIST),
            Ok((level, key)) => {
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
                (par.into_iter().chain([standing]).collect::<Vec<_>>().join("     "), colour::WAX)
            }
        };
        list.paragraph(&text, Rect::new(12, 275, 616, 42), Align::Centre, ink);
    }
}
