use std::time::Duration;

use glam::ivec2;

use crate::job::Jobs;
use crate::run::Playback;
use crate::screens::tiles::medal;
use crate::sim::Rect;
use crate::store::settings::Control;
use crate::store::{Best, Replay};
use crate::ui::{Item, Menu, Signal, Ui, icon, panel, strip, time_text};
use crate::view::{Align, DrawList, LINE, RunView, art, colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Onward,
    Again,
    Watch,
    Save,
    Leave,
}

/// The figures of a clear, over the last turn playing with every life at once.
pub struct Results {
    pub replay: Replay,
    beaten: Vec<Best>,
    /// The id of the first button's label, if there is anywhere to go on to.
    onward: Option<&'static str>,
    view: RunView<Playback>,
    menu: Menu,
}

impl Results {
    pub fn new(replay: Replay, beaten: Vec<Best>, onward: Option<&'static str>) -> Self {
        let mut view = RunView::new(replay.playback());
        view.start_turn(replay.recording.last_turn());
        Self { replay, beaten, onward, view, menu: Menu::default() }
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let always = [
            ("play-again", Choice::Again),
            ("watch", Choice::Watch),
            ("save-replay", Choice::Save),
            ("leave-level", Choice::Leave),
        ];
        let choices: Vec<_> =
            self.onward.map(|id| (id, Choice::Onward)).into_iter().chain(always).collect();
        ui.row(choices.len(), ui.strip_top(), 120)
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

    pub fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.view.draw(list, &self.view.frame(ui.options()));
        strip(list);
        self.menu.draw(list, &self.items(ui));

        let (header, par) = (&self.replay.header, self.replay.arena.level.par);
        let area = Rect::new(110, 6, 420, 62);
        panel(list, area);
        let (clip, verdict) = medal(Some(header.deaths), par);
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

        let deaths = match par {
            Some(par) => {
                ui.say_with("deaths-and-par", &[("deaths", &header.deaths), ("par", &par)])
            }
            None => ui.say_with("deaths", &[("deaths", &header.deaths)]),
        };
        let figures = [
            (deaths, Some(Best::Deaths)),
            (ui.say_with("time", &[("time", &time_text(header.length))]), Some(Best::Time)),
            (ui.say_with("score", &[("score", &header.score)]), None),
        ];
        for (place, (text, best)) in (-1..).zip(figures) {
            let at = ivec2(area.centre().x + place * 132, area.min.y + 26);
            list.text(&text, at, Align::Centre, colour::WAX);
            if best.is_some_and(|best| self.beaten.contains(&best)) {
                list.text(&ui.say("new-best"), at + ivec2(0, LINE), Align::Centre, colour::LIME);
            }
        }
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
