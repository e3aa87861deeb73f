//! The story: a scene as each place begins, and one at the end. A scene is the pictures `NAME-1`, `NAME-2`
//! and so on of `story.fra`, each with its words, `scene-NAME-N`.

use std::time::Duration;

use glam::ivec2;

use super::Route;
use super::route::Next;
use crate::sim::TILE;
use crate::store::Pack;
use crate::ui::{Pace, Reply, Screen, Signal, Ui, Words, dim};
use crate::view::{Align, DrawList, LINE, Lens, Prose, SCREEN, Sheet, Style, colour};

/// A press this soon was meant for what came before.
const UNSEEN: Duration = Duration::from_millis(350);
const FADE: Duration = Duration::from_millis(600);

pub struct Scene {
    /// Never empty.
    pictures: Vec<String>,
    shown: usize,
    shown_for: Duration,
}

impl Scene {
    /// The scenes of these names, one after another, if any has something to tell.
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>, words: &Words) -> Option<Self> {
        let pictures_of = |name: &'a str| {
            (1..)
                .map(move |number| format!("{name}-{number}"))
                .take_while(|clip| words.has(&format!("scene-{clip}")))
        };
        let pictures: Vec<_> = names.into_iter().flat_map(pictures_of).collect();
        (!pictures.is_empty()).then_some(Self { pictures, shown: 0, shown_for: Duration::ZERO })
    }

    /// What is still untold on coming to a level of the campaign, which from now on counts as seen. The
    /// opening is told first, however far on the level is.
    pub fn due(campaign: &Pack, level: usize, ui: &mut Ui) -> Option<Self> {
        let own = &campaign.chapters[campaign.chapter_of(level)];
        let names = [&campaign.chapters[0], own].map(|chapter| chapter.place.name());
        let untold = names.into_iter().filter(|&name| ui.settings.seen_scenes.insert(name.into()));
        Self::of(untold, &ui.words)
    }

    /// Goes on at a press, and says whether that was the end. Going back skips the rest.
    pub fn is_ended_by(&mut self, signal: &Signal, ui: &mut Ui) -> bool {
        if signal.pressed_source().is_none() || self.shown_for < UNSEEN {
            return false;
        }
        ui.sound("menu-ok");
        let last = self.pictures.len() - 1;
        if signal.is_back() || self.shown == last {
            self.shown = last;
            return true;
        }
        (self.shown, self.shown_for) = (self.shown + 1, Duration::ZERO);
        false
    }

    pub fn draw_picture(&self, list: &mut DrawList, ui: &Ui) {
        let Some(story) = Sheet::story() else { return };
        let picture = story.clips.clip(&self.pictures[self.shown]).at(ui.time.into());
        dim(list, 1.0);
        list.through(Lens { tile: 2 * TILE, ..Lens::NONE }, |list| {
            story.draw(list, picture, ivec2(SCREEN.x / 4, 66), Style::PLAIN);
        });
    }
}

impl Screen<Route> for Scene {
    fn name(&self) -> &'static str {
        "scene"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        self.is_ended_by(signal, ui).then(|| Next::Reply(Reply::nothing()))
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Ui) -> Option<Next> {
        self.shown_for += elapsed;
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.draw_picture(list, ui);
        let words = ui.say(&format!("scene-{}", self.pictures[self.shown]));
        let prose = Prose::new(&words, ui.prose_scale(), 480, ivec2(SCREEN.x - 8, 4 * LINE));
        prose.draw(list, ivec2(SCREEN.x / 2, 294) - prose.size / 2, Align::Centre, colour::WAX);
        dim(list, 1.0 - self.shown_for.div_duration_f32(FADE));
        let way_on = ui.say(if ui.is_touch() { "go-on-touch" } else { "go-on" });
        list.text(&way_on, ivec2(SCREEN.x / 2, SCREEN.y - LINE - 4), Align::Centre, colour::PEWTER);
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
