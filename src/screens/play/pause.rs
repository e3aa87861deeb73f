use crate::screens::live::{Change, Live, draw_drawer};
use crate::store::settings::Control;
use crate::ui::{Item, Menu, Signal, Ui};
use crate::view::{DrawList, SCREEN};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Change(Change),
    Timeline,
    Hint,
    Notebook,
    Replays,
    More,
    Options,
    Leave,
}

const A_ROW: usize = 6;

/// It lies along the bottom, so that the room can be studied.
pub struct Pause {
    menu: Menu,
    has_extras: bool,
}

impl Pause {
    /// Without `has_extras` there is no hint and nothing to save.
    pub fn new(has_extras: bool) -> Self {
        Self { menu: Menu::default(), has_extras }
    }

    pub fn top(ui: &Ui) -> i32 {
        SCREEN.y - 2 * ui.row_step() - 7
    }

    fn items(&self, live: &Live, ui: &Ui) -> Vec<Item<Choice>> {
        let removal = Change::of(Control::RemoveGhost, live.run()).filter(|_| !live.is_retaking());
        let choices = [
            ("resume", Choice::Resume, true),
            ("retry", Choice::Change(Change::Retry), true),
            ("timeline", Choice::Timeline, true),
            ("remove-ghost", removal.map_or(Choice::Resume, Choice::Change), removal.is_some()),
            ("restart", Choice::Change(Change::Restart), true),
            ("take-back", Choice::Change(Change::TakeBack), live.can_take_back()),
            ("hint", Choice::Hint, self.has_extras),
            ("notebook", Choice::Notebook, true),
            ("save-replay", Choice::Replays, self.has_extras),
            ("options", Choice::Options, true),
            ("race-or-share", Choice::More, self.has_extras),
            ("leave-level", Choice::Leave, true),
        ];
        let rows = (0..).zip(choices.chunks(A_ROW)).flat_map(|(row, choices)| {
            let width = (SCREEN.x - 4) / choices.len() as i32 - 4;
            ui.row(choices.len(), Self::top(ui) + 7 + row * ui.row_step(), width).zip(choices)
        });
        rows.map(|(area, &(id, choice, enabled))| {
            Item::button(area, ui.say(id), choice).enabled_if(enabled)
        })
        .collect()
    }

    pub fn handle(&mut self, live: &Live, signal: &Signal, ui: &mut Ui) -> Option<Choice> {
        match (self.menu.handle(&self.items(live, ui), signal, ui), signal.control) {
            (Some((choice, _)), _) => Some(choice),
            _ if signal.is_back() || signal.presses(Control::Pause) => Some(Choice::Resume),
            (_, Some((Control::Timeline, true))) => Some(Choice::Timeline),
            (_, Some((Control::Hint, true))) if self.has_extras => Some(Choice::Hint),
            (_, Some((control, true))) => Change::of(control, live.run()).map(Choice::Change),
            _ => None,
        }
    }

    pub fn draw(&self, list: &mut DrawList, live: &Live, ui: &Ui) {
        draw_drawer(list, Self::top(ui));
        self.menu.draw(list, &self.items(live, ui));
    }
}
