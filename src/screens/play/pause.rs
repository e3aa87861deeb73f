use glam::ivec2;

use crate::run::{Followed, Run};
use crate::screens::live::{Change, Live};
use crate::sim::{Rect, Turn};
use crate::store::settings::Control;
use crate::ui::{Item, Menu, ROW, Signal, Ui, Widget, panel};
use crate::view::{Align, DrawList, SCREEN, colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Change(Change),
    ChooseTurn,
    Hint,
    Replays,
    Options,
    Leave,
}

const WIDTH: i32 = 176;
const TOP: i32 = 58;
/// As many as fit.
const ROWS: i32 = 11;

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
        Self {
            menu: Menu::within(Rect::new(left, TOP, WIDTH, ROWS * ROW)),
            left,
            turn: run.turn().index().saturating_sub(1),
            has_extras,
        }
    }

    fn items(&self, live: &Live, ui: &Ui) -> Vec<Item<Choice>> {
        let run = live.run();
        let has_ghosts = run.turn() > Turn::FIRST;
        let turn = Turn::at(self.turn.min(run.turn().index().saturating_sub(1)));
        let choices = [
            ("resume", Choice::Resume, true),
            ("retry", Choice::Change(Change::Retry), true),
            ("restart", Choice::Change(Change::Restart), true),
            ("take-back", Choice::Change(Change::TakeBack), live.can_take_back()),
            ("hud-turn", Choice::ChooseTurn, has_ghosts),
            ("strike-out", Choice::Change(Change::StrikeOut(turn)), has_ghosts),
            ("hint", Choice::Hint, self.has_extras),
            ("save-replay", Choice::Replays, self.has_extras),
            ("options", Choice::Options, true),
            ("leave-level", Choice::Leave, true),
        ];
        let item = |(area, (id, choice, enabled))| {
            let label = ui.say_with(id, &[("turn", &turn)]);
            let item = if choice == Choice::ChooseTurn {
                Item::new(area, String::new(), Widget::Choice(label), choice)
            } else {
                Item::button(area, label, choice)
            };
            item.enabled_if(enabled)
        };
        // A finger's buttons are tall, so they stand in two columns.
        let places: Vec<Rect> = match ui.is_touch() {
            true => (0..)
                .flat_map(|row| ui.row(2, TOP + row * ui.row_step(), WIDTH))
                .take(choices.len())
                .collect(),
            false => ui.column(self.left, TOP, WIDTH).take(choices.len()).collect(),
        };
        places.into_iter().zip(choices).map(item).collect()
    }

    pub fn handle(&mut self, live: &Live, signal: &Signal, ui: &mut Ui) -> Option<Choice> {
        match (self.menu.handle(&self.items(live, ui), signal, ui), signal.control) {
            (Some((Choice::ChooseTurn, gesture)), _) => {
                self.turn = gesture.wrap(self.turn, live.run().turn().index());
                None
            }
            (Some((choice, _)), _) => Some(choice),
            _ if signal.is_back() || signal.presses(Control::Pause) => Some(Choice::Resume),
            (None, Some((control, true))) => Change::of(control).map(Choice::Change),
            _ => None,
        }
    }

    pub fn draw(&self, list: &mut DrawList, live: &Live, ui: &Ui) {
        let items = self.items(live, ui);
        let all =
            self.menu.shown(&items).map(|(.., area)| area).reduce(Rect::union).unwrap_or_default();
        panel(list, Rect { min: all.min - ivec2(10, 28), max: all.max + ivec2(10, 12) });
        list.text(&ui.say("paused"), ivec2(all.centre().x, 39), Align::Centre, colour::GOLD);
        self.menu.draw(list, &items);
    }
}
