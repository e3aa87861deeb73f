use glam::ivec2;

use crate::run::Run;
use crate::sim::{Rect, Turn};
use crate::store::settings::Control;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::widgets::{Gesture, Item, Kind, Menu, ROW, column, panel};
use crate::view::{Align, DrawList, SCREEN, colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Command(Control),
    ChooseTurn,
    StrikeOut(Turn),
    Hint,
    Replays,
    Options,
    Leave,
}

const WIDTH: i32 = 176;

/// It stands to one side, away from the player, so that the ghosts' paths can be studied.
pub struct Pause {
    menu: Menu,
    left: i32,
    /// The turn that would be struck out.
    turn: usize,
    has_extras: bool,
}

impl Pause {
    /// Without `has_extras` there is no hint and nothing to save.
    pub fn new(run: &Run, has_extras: bool) -> Self {
        let player_is_left = run.world().player().centre().x < run.arena().bounds().centre().x;
        let left = if player_is_left { SCREEN.x - WIDTH - 20 } else { 20 };
        Self { menu: Menu::default(), left, turn: run.turn().index().saturating_sub(1), has_extras }
    }

    fn items(&self, run: &Run, context: &Context) -> Vec<Item<Choice>> {
        let has_ghosts = run.turn() > Turn::FIRST;
        let turn = Turn::at(self.turn.min(run.turn().index().saturating_sub(1)));
        let choices = [
            ("resume", Choice::Resume, true),
            ("retry", Choice::Command(Control::Retry), true),
            ("restart", Choice::Command(Control::Restart), true),
            ("take-back", Choice::Command(Control::TakeBack), run.can_take_back()),
            ("hud-turn", Choice::ChooseTurn, has_ghosts),
            ("strike-out", Choice::StrikeOut(turn), has_ghosts),
            ("hint", Choice::Hint, self.has_extras),
            ("save-replay", Choice::Replays, self.has_extras),
            ("options", Choice::Options, true),
            ("leave-level", Choice::Leave, true),
        ];
        let item = |(area, (id, choice, enabled))| {
            let label = context.say_with(id, &[("turn", &turn)]);
            let item = if choice == Choice::ChooseTurn {
                Item::new(area, String::new(), Kind::Choice(label), choice)
            } else {
                Item::button(area, label, choice)
            };
            item.enabled_if(enabled)
        };
        column(self.left, 58, WIDTH).zip(choices).map(item).collect()
    }

    pub fn handle(&mut self, run: &Run, signal: &Signal, context: &mut Context) -> Option<Choice> {
        match self.menu.handle(&self.items(run, context), signal, context) {
            Some((Choice::ChooseTurn, gesture)) => {
                self.turn = (self.turn as i32 + Gesture::step(gesture))
                    .rem_euclid(run.turn().index() as i32) as usize;
                None
            }
            Some((choice, _)) => Some(choice),
            None if signal.is_back() || signal.presses(Control::Pause) => Some(Choice::Resume),
            None => [Control::Restart, Control::Retry, Control::TakeBack]
                .into_iter()
                .find(|&control| signal.presses(control))
                .map(Choice::Command),
        }
    }

    pub fn draw(&self, list: &mut DrawList, run: &Run, context: &Context) {
        let items = self.items(run, context);
        panel(list, Rect::new(self.left - 10, 30, WIDTH + 20, items.len() as i32 * ROW + 38));
        list.text(
            &context.say("paused"),
            ivec2(self.left + WIDTH / 2, 39),
            Align::Centre,
            colour::GOLD,
        );
        self.menu.draw(list, &items);
    }
}
