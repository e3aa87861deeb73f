use std::time::Duration;

use glam::ivec2;
use keyboard_types::Code;
use strum::VariantArray;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::route::Next;
use crate::sim::Rect;
use crate::store::settings::{Bindings, Conflict, Control, Source};
use crate::ui::{Item, Label, Menu, Pace, STRIP, Screen, Signal, Ui, Word, banner, dim};
use crate::view::{Align, DrawList, LINE, SCREEN, colour};

/// Any press could be the new binding, so waiting is the way out that every device has.
const PATIENCE: Duration = Duration::from_secs(5);
/// The game itself listens to these everywhere.
const RESERVED: [Source; 2] = [Source::Key(Code::F3), Source::Key(Code::F11)];
const LEFT: i32 = 208;
const TOP: i32 = 47;
const SPOT: (i32, i32) = (102, 18);

#[derive(Clone, Copy, PartialEq)]
struct Spot {
    control: Control,
    pad: bool,
    place: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Bind(Spot),
    Reset,
    Back,
}

pub struct BindingsScreen {
    backdrop: Backdrop,
    menu: Menu,
    /// The spot that the next press goes into, and how long it will wait.
    listening: Option<(Spot, Duration)>,
}

impl Default for BindingsScreen {
    fn default() -> Self {
        Self {
            backdrop: Backdrop::named("library"),
            menu: Menu::within(Rect::new(LEFT, TOP, 4 * (SPOT.0 + 2), STRIP.min.y - TOP)),
            listening: None,
        }
    }
}

fn control_name(control: Control, ui: &Ui) -> String {
    ui.words.control(control)
}

impl BindingsScreen {
    fn items(ui: &Ui) -> Vec<Item<Choice>> {
        let height = if ui.is_touch() { ui.row_step() } else { SPOT.1 };
        let spot = |(control, column): (Control, usize)| {
            let area = Rect::new(
                LEFT + column as i32 * (SPOT.0 + 2),
                TOP + control as i32 * height,
                SPOT.0,
                height,
            );
            Item::button(
                area,
                String::new(),
                Choice::Bind(Spot {
                    control,
                    pad: column >= Bindings::A_DEVICE,
                    place: column % Bindings::A_DEVICE,
                }),
            )
        };
        let spots = Control::VARIANTS
            .iter()
            .copied()
            .flat_map(|control| (0..2 * Bindings::A_DEVICE).map(move |column| (control, column)))
            .map(spot);
        let reset = Item::button(
            ui.button_at(SCREEN.x - 148, ui.strip_top(), 140),
            ui.say("reset-controls"),
            Choice::Reset,
        )
        .fixed();
        spots.chain([back_button(Choice::Back, ui), reset]).collect()
    }

    fn listen(&mut self, spot: Spot, signal: &Signal, ui: &mut Ui) {
        let Some(source) = signal.pressed_source() else { return };
        self.listening = None;
        let cancels =
            signal.shortcut() == Some(Source::Key(Code::Escape)) && spot.control != Control::Pause;
        if cancels || source.is_pad() != spot.pad || RESERVED.contains(&source) {
            return ui.sound("menu-back");
        }
        let known_as = signal
            .key()
            .and_then(|key| ui.controls.keymap.binding(key, false))
            .map_or(source, |(_, bound)| bound);
        match ui.settings.controls.bind(spot.control, spot.place, source, known_as) {
            Some(Conflict::TakenFrom(other)) => {
                ui.tell("binding-taken", &[("control", &control_name(other, ui))])
            }
            Some(Conflict::Needed(other)) => {
                ui.tell("binding-needed", &[("control", &control_name(other, ui))])
            }
            None => ui.sound("menu-ok"),
        }
    }
}

impl Screen<Route> for BindingsScreen {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        if let Some((spot, _)) = self.listening {
            self.listen(spot, signal, ui);
            return None;
        }
        match self.menu.choose(&Self::items(ui), Choice::Back, signal, ui)? {
            Choice::Bind(spot) => self.listening = Some((spot, PATIENCE)),
            Choice::Reset => {
                ui.settings.controls = Bindings::default();
            }
            Choice::Back => return Some(Next::Back),
        }
        None
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Ui) -> Option<Next> {
        self.listening =
            self.listening.and_then(|(spot, left)| Some((spot, left.checked_sub(elapsed)?)));
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("controls"));
        for (device, id) in (0..).zip(["keyboard-and-mouse", "gamepad"]) {
            list.text(
                &ui.say(id),
                ivec2(LEFT + (2 * device + 1) * (SPOT.0 + 2), TOP - 15),
                Align::Centre,
                colour::MIST,
            );
        }
        let items = Self::items(ui);
        self.menu.draw(list, &items);
        for (_, item, area) in self.menu.shown(&items) {
            let Choice::Bind(spot) = item.action else { continue };
            if let Some(&source) =
                ui.settings.controls.on_device(spot.control, spot.pad).get(spot.place)
            {
                Label::draw_row(list, &Label::spelled_out(source, ui), area.centre(), 1.0);
            }
            if !spot.pad && spot.place == 0 {
                list.text(
                    &control_name(spot.control, ui),
                    ivec2(area.min.x - 8, area.centre().y - LINE / 2),
                    Align::Right,
                    colour::WAX,
                );
            }
        }
        if let Some((spot, left)) = self.listening {
            dim(list, 0.6);
            let values: [(&str, &dyn Word); 2] =
                [("control", &control_name(spot.control, ui)), ("seconds", &(left.as_secs() + 1))];
            banner(
                list,
                &ui.say_with(if spot.pad { "press-a-button" } else { "press-a-key" }, &values),
                150,
                colour::WAX,
            );
        }
    }

    fn pace(&self) -> Pace {
        if self.listening.is_some() { Pace::Moving } else { Pace::Still }
    }
}
