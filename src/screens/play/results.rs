use std::sync::Arc;
use std::time::Duration;

use glam::ivec2;

use crate::job::Jobs;
use crate::level::Kind;
use crate::run::{Playback, Rival};
use crate::screens::medals::medal;
use crate::screens::racing::gap;
use crate::sim::{Rect, TILE, Tick};
use crate::store::settings::Control;
use crate::store::{Best, Bests, Replay, campaign};
use crate::ui::{Item, Menu, Signal, Ui, icon, panel, strip, time_text};
use crate::view::{Align, DrawList, LINE, RunView, Style, VIEW, art, colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Onward,
    Again,
    Watch,
    Save,
    Race,
    Share,
    Leave,
}

/// The figures of a clear, over the last turn playing with every life at once.
pub struct Results {
    pub replay: Replay,
    beaten: Vec<Best>,
    /// The player's own, with this clear counted.
    bests: Option<Bests>,
    /// Whether the player has ever lit the level's sconce, if it has one.
    sconce: Option<bool>,
    authors_time: Option<Tick>,
    /// The id of the first button's label, if there is anywhere to go on to.
    onward: Option<&'static str>,
    rival: Option<Arc<Rival>>,
    view: RunView<Playback>,
    menu: Menu,
}

impl Results {
    pub fn new(
        replay: Replay,
        beaten: Vec<Best>,
        bests: Option<Bests>,
        sconce: Option<bool>,
        onward: Option<&'static str>,
        rival: Option<Arc<Rival>>,
    ) -> Self {
        let mut view = RunView::new(replay.playback());
        view.start_turn(replay.recording.last_turn());
        let authors_time = campaign::authors_time(&replay.arena.level);
        Self {
            replay,
            beaten,
            bests,
            sconce,
            authors_time,
            onward,
            rival,
            view,
            menu: Menu::default(),
        }
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let always = [
            ("play-again", Choice::Again),
            ("watch", Choice::Watch),
            ("save-replay", Choice::Save),
            ("race", Choice::Race),
            ("share", Choice::Share),
            ("leave-level", Choice::Leave),
        ];
        let choices: Vec<_> =
            self.onward.map(|id| (id, Choice::Onward)).into_iter().chain(always).collect();
        ui.row(choices.len(), ui.strip_top(), 630 / choices.len() as i32 - 4)
            .zip(choices)
            .map(|(area, (id, choice))| Item::button(area, ui.say(id), choice))
            .collect()
    }

    pub fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Choice> {
        let chosen = self.menu.choose(&self.items(ui), Choice::Leave, signal, ui);
        chosen.or(signal.presses(Control::Restart).then_some(Choice::Again))
    }

    pub fn advance(&mut self, elapsed: Duration, jobs: &Jobs) {
        self.view.watch_looping(elapsed, self.replay.recording.last_turn());
        self.view.trace(jobs);
    }

    /// How a race went, or else what to try next: a clear of one's own, then par, the sconce, and time.
    fn next_goal(&self, ui: &Ui) -> String {
        let recording = &self.replay.recording;
        if let Some(rival) = &self.rival {
            return gap(rival, recording.deaths(), recording.time(), ui);
        }
        match (self.bests, self.replay.arena.level.par) {
            (None, _) => ui.say("goal-own"),
            (Some(bests), Some(par)) if bests.deaths > par => {
                ui.say_with("goal-par", &[("par", &par)])
            }
            _ if self.sconce == Some(false) => ui.say("goal-sconce"),
            (Some(bests), _) => match self.authors_time.filter(|&time| time <= bests.ticks) {
                Some(time) => ui.say_with("goal-authors-time", &[("time", &time_text(time))]),
                None => ui.say_with("goal-time", &[("time", &time_text(bests.ticks))]),
            },
        }
    }

    pub fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.view.draw(list, &self.view.frame(ui.options()));
        strip(list);
        self.menu.draw(list, &self.items(ui));

        let (header, par) = (&self.replay.header, self.replay.arena.level.par);
        let area = Rect::new(110, 6, 420, 80);
        let exit = self.replay.arena.level.map.filled().find(|(_, cell)| cell.kind == Kind::Exit);
        let hides_exit = exit.is_some_and(|(at, _)| area.grown(TILE).contains(at * TILE));
        let area = if hides_exit { area.moved(ivec2(0, VIEW.y - 92)) } else { area };
        panel(list, area);
        // A borrowed run shows the medal that the level list will.
        let deaths_counted = if header.mode.borrowed {
            self.bests.map(|bests| bests.deaths)
        } else {
            Some(header.deaths)
        };
        let (clip, verdict) = medal(deaths_counted, par);
        let title = format!(
            "{}  -  {}",
            art().font.fit(&ui.words.level_name(&self.replay.arena.level), 220),
            ui.say(verdict)
        );
        let width = list.text(
            &title,
            ivec2(area.centre().x + 10, area.min.y + 8),
            Align::Centre,
            colour::GOLD,
        );
        icon(list, clip, ivec2(area.centre().x - width / 2 - 4, area.min.y + 8 + LINE / 2));
        if let Some(is_lit) = self.sconce {
            let clip = art().things.clip(if is_lit { "sconce-lit" } else { "sconce" });
            let corner = ivec2(area.centre().x + width / 2 + 18, area.min.y + 8);
            list.sprite(clip.at(ui.time.into()), corner, Style::PLAIN);
        }

        let deaths = match par {
            Some(par) => {
                ui.say_with("deaths-and-par", &[("deaths", &header.deaths), ("par", &par)])
            }
            None => ui.say_with("deaths", &[("deaths", &header.deaths)]),
        };
        let figures = [
            (deaths, Best::Deaths),
            (ui.say_with("time", &[("time", &time_text(header.length))]), Best::Time),
        ];
        for (place, (text, best)) in [-1, 1].into_iter().zip(figures) {
            let at = ivec2(area.centre().x + place * 80, area.min.y + 26);
            list.text(&text, at, Align::Centre, colour::WAX);
            if self.beaten.contains(&best) {
                list.text(&ui.say("new-best"), at + ivec2(0, LINE), Align::Centre, colour::LIME);
            }
        }
        list.text(
            &self.next_goal(ui),
            ivec2(area.centre().x, area.min.y + 28 + 2 * LINE),
            Align::Centre,
            colour::ICE,
        );
        if header.mode.borrowed {
            list.text(
                &ui.say("no-best"),
                ivec2(area.centre().x, area.min.y + 26 + LINE),
                Align::Centre,
                colour::MIST,
            );
        }
    }
}
