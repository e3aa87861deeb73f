//! A page of levels as thumbnails with medals, for the campaign and for the player's own.

use std::cmp::Ordering;

use glam::{IVec2, ivec2};

use crate::level::Level;
use crate::sim::{Arena, Rect};
use crate::store::LevelKey;
use crate::ui::clock::time_text;
use crate::ui::context::Context;
use crate::ui::widgets::{Item, Kind, icon};
use crate::view::{Align, Colour, DrawList, LevelView, Picture, Style, art, colour};

pub const A_PAGE: usize = 8;
const THUMBNAIL: IVec2 = ivec2(144, 72);

/// The medal's clip and the id of its words, for a clear with so many `deaths`.
pub fn medal(deaths: Option<u32>, par: Option<u32>) -> (&'static str, &'static str) {
    match deaths.zip(par).map(|(deaths, par)| deaths.cmp(&par)) {
        Some(Ordering::Less) => ("medal-under", "under-par"),
        Some(Ordering::Equal) => ("medal-par", "at-par"),
        _ => ("medal-clear", "cleared"),
    }
}

pub struct Tile {
    /// Or the file's name and what is wrong with it.
    level: Result<(Level, LevelKey), (String, String)>,
    pub locked: bool,
    thumbnail: Option<Picture>,
}

impl Tile {
    pub fn new(level: &Level, locked: bool) -> Self {
        Self { level: Ok((level.clone(), LevelKey::of(level))), locked, thumbnail: None }
    }

    pub fn broken(name: String, error: String) -> Self {
        Self { level: Err((name, error)), locked: false, thumbnail: None }
    }

    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref().ok().map(|(level, _)| level)
    }

    pub fn lacks_thumbnail(&self) -> bool {
        self.level.is_ok() && self.thumbnail.is_none()
    }

    /// Paints one missing thumbnail, so that a page opens at once and fills in.
    pub fn paint_one(tiles: &mut [Self]) {
        if let Some(tile) = tiles.iter_mut().find(|tile| tile.lacks_thumbnail()) {
            tile.thumbnail = tile.level().map(|level| {
                LevelView::new(level).thumbnail(&Arena::of(level.clone()), THUMBNAIL.x as u32)
            });
        }
    }

    pub fn item<A>(&self, place: usize, action: A) -> Item<A> {
        let corner = ivec2(11, 66) + ivec2(place as i32 % 4 * 156, place as i32 / 4 * 104);
        Item::new(Rect::at(corner, THUMBNAIL + ivec2(6, 26)), String::new(), Kind::Bare, action)
            .enabled_if(!self.locked)
    }

    pub fn draw(&self, list: &mut DrawList, area: Rect, focused: bool, context: &Context) {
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
                self.thumbnail.iter().for_each(|thumbnail| {
                    list.picture(thumbnail, picture.min, Style::tinted(Colour::grey(shade)))
                });
                let deaths = context.progress.bests(*key).map(|bests| bests.deaths);
                (
                    context.words.level_name(level),
                    if context.progress.is_cleared(*key) {
                        medal(deaths, level.par).0
                    } else {
                        "medal-none"
                    },
                )
            }
            Err((name, _)) => {
                list.text(
                    &context.say("broken"),
                    picture.centre() - IVec2::Y * 7,
                    Align::Centre,
                    colour::ROSE,
                );
                (name.clone(), "astray")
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
    pub fn draw_details(&self, list: &mut DrawList, context: &Context) {
        let (text, ink) = match &self.level {
            Err((_, error)) => (error.clone(), colour::ROSE),
            Ok(_) if self.locked => (context.say("locked"), colour::MIST),
            Ok((level, key)) => {
                let par = level.par.map(|par| context.say_with("par", &[("par", &par)]));
                let bests = context.progress.bests(*key).map(|bests| {
                    context.say_with(
                        "bests",
                        &[("deaths", &bests.deaths), ("time", &time_text(bests.ticks))],
                    )
                });
                let standing = bests.unwrap_or_else(|| {
                    context.say(if context.progress.is_cleared(*key) {
                        "cleared"
                    } else {
                        "not-cleared"
                    })
                });
                (par.into_iter().chain([standing]).collect::<Vec<_>>().join("     "), colour::WAX)
            }
        };
        list.paragraph(&text, Rect::new(12, 275, 616, 42), Align::Centre, ink);
    }
}
