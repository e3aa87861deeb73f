use std::time::Duration;

use glam::ivec2;

use crate::sim::{Rect, Tick};
use crate::store::{Best, Replay};
use crate::ui::clock::time_text;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::screens::medal;
use crate::ui::show::Show;
use crate::ui::widgets::{Item, Menu, STRIP, icon, panel, row, strip};
use crate::view::{Align, DrawList, LINE, art, colour};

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
    show: Show,
    menu: Menu,
}

impl Results {
    pub fn new(replay: Replay, beaten: Vec<Best>, onward: Option<&'static str>) -> Self {
        let mut show = Show::new(replay.playback());
        show.seek(|playback| playback.seek_in(replay.recording.last_turn(), Tick::ZERO));
        Self { replay, beaten, onward, show, menu: Menu::default() }
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        let always = [
            ("play-again", Choice::Again),
            ("watch", Choice::Watch),
            ("save-replay", Choice::Save),
            ("leave-level", Choice::Leave),
        ];
        let choices: Vec<_> =
            self.onward.map(|id| (id, Choice::Onward)).into_iter().chain(always).collect();
        row(choices.len(), STRIP.min.y + 11, 120)
            .zip(choices)
            .map(|(area, (id, choice))| Item::button(area, context.say(id), choice))
            .collect()
    }

    pub fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Choice> {
        let pressed =
            self.menu.handle(&self.items(context), signal, context).map(|(choice, _)| choice);
        pressed.or(signal.is_back().then_some(Choice::Leave))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.show.advance_looping(elapsed, self.replay.recording.last_turn());
    }

    pub fn draw(&self, list: &mut DrawList, context: &Context) {
        self.show.draw(list, context);
        strip(list);
        self.menu.draw(list, &self.items(context));

        let (header, par) = (&self.replay.header, self.replay.arena.level.par);
        let area = Rect::new(110, 6, 420, 62);
        panel(list, area);
        let (clip, verdict) = medal(Some(header.deaths), par);
        let title = format!(
            "{}  -  {}",
            art().font.fit(&context.words.level_name(&self.replay.arena.level), 220),
            context.say(verdict)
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
                context.say_with("deaths-and-par", &[("deaths", &header.deaths), ("par", &par)])
            }
            None => context.say_with("deaths", &[("deaths", &header.deaths)]),
        };
        let figures = [
            (deaths, Some(Best::Deaths)),
            (context.say_with("time", &[("time", &time_text(header.length))]), Some(Best::Time)),
            (context.say_with("score", &[("score", &header.score)]), None),
        ];
        for (place, (text, best)) in (-1..).zip(figures) {
            let at = ivec2(area.centre().x + place * 132, area.min.y + 26);
            list.text(&text, at, Align::Centre, colour::WAX);
            if best.is_some_and(|best| self.beaten.contains(&best)) {
                list.text(
                    &context.say("new-best"),
                    at + ivec2(0, LINE),
                    Align::Centre,
                    colour::LIME,
                );
            }
        }
        if header.mode.borrowed {
            list.text(
                &context.say("no-best"),
                ivec2(area.centre().x, area.min.y + 26 + LINE),
                Align::Centre,
                colour::MIST,
            );
        }
    }
}
