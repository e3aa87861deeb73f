use std::time::Duration;

use glam::ivec2;

use super::backdrop::{Backdrop, back_button};
use crate::level::Place;
use crate::sim::Rect;
use crate::store::settings::{Bindings, Conflict, Control, Source};
use crate::ui::context::Context;
use crate::ui::controls::{Label, Signal, bound_as};
use crate::ui::notices::banner;
use crate::ui::screen::{Next, Pace, Screen};
use crate::ui::widgets::{BUTTON, Item, Menu, STRIP, dim};
use crate::view::{Align, DrawList, SCREEN, colour};

/// Any press could be the new binding, so waiting is the way out that every device has.
const PATIENCE: Duration = Duration::from_secs(5);
/// The game itself listens to these everywhere.
const RESERVED: [Source; 2] = [Source::Key("F3"), Source::Key("F11")];
const LEFT: i32 = 208;
const TOP: i32 = 47;
const CELL: (i32, i32) = (102, 18);

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    control: Control,
    pad: bool,
    place: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Bind(Cell),
    Reset,
    Back,
}

pub struct BindingsScreen {
    backdrop: Backdrop,
    menu: Menu,
    /// The cell that the next press goes into, and how long it will wait.
    listening: Option<(Cell, Duration)>,
}

impl Default for BindingsScreen {
    fn default() -> Self {
        Self {
            backdrop: Backdrop::new(Place::named("library").unwrap_or_default()),
            menu: Menu::default(),
            listening: None,
        }
    }
}

fn control_name(control: Control, context: &Context) -> String {
    context.say(&format!("control-{}", control.name()))
}

impl BindingsScreen {
    fn items(context: &Context) -> Vec<Item<Choice>> {
        let cell = |(control, column): (Control, usize)| {
            let area = Rect::new(
                LEFT + column as i32 * (CELL.0 + 2),
                TOP + control as i32 * CELL.1,
                CELL.0,
                CELL.1,
            );
            Item::button(
                area,
                String::new(),
                Choice::Bind(Cell {
                    control,
                    pad: column >= Bindings::A_DEVICE,
                    place: column % Bindings::A_DEVICE,
                }),
            )
        };
        let cells = Control::ALL
            .into_iter()
            .flat_map(|control| (0..2 * Bindings::A_DEVICE).map(move |column| (control, column)))
            .map(cell);
        let reset = Item::button(
            Rect::new(SCREEN.x - 148, STRIP.min.y + 11, 140, BUTTON),
            context.say("reset-controls"),
            Choice::Reset,
        );
        cells.chain([back_button(Choice::Back, context), reset]).collect()
    }

    fn listen(&mut self, cell: Cell, signal: &Signal, context: &mut Context) {
        let Some(source) = signal.pressed_source() else { return };
        self.listening = None;
        let cancels = source == Source::Key("Escape") && cell.control != Control::Pause;
        if cancels || source.is_pad() != cell.pad || RESERVED.contains(&source) {
            return context.sound("menu-back");
        }
        let known_as = signal.key().map_or(source, |key| bound_as(key, &context.settings.controls));
        match context.settings.controls.bind(cell.control, cell.place, source, known_as) {
            Some(Conflict::TakenFrom(other)) => {
                context.tell("binding-taken", &[("control", &control_name(other, context))])
            }
            Some(Conflict::Needed(other)) => {
                context.tell("binding-needed", &[("control", &control_name(other, context))])
            }
            None => context.sound("menu-ok"),
        }
        context.save_settings();
    }
}

impl Screen for BindingsScreen {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        if let Some((cell, _)) = self.listening {
            self.listen(cell, signal, context);
            return None;
        }
        match self
            .menu
            .handle(&Self::items(context), signal, context)
            .map(|(choice, _)| choice)
            .or(signal.is_back().then_some(Choice::Back))?
        {
            Choice::Bind(cell) => self.listening = Some((cell, PATIENCE)),
            Choice::Reset => {
                context.settings.controls = Bindings::default();
                context.save_settings();
            }
            Choice::Back => return Some(Next::Back),
        }
        None
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Option<Next> {
        self.listening =
            self.listening.and_then(|(cell, left)| Some((cell, left.checked_sub(elapsed)?)));
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.backdrop.draw(list, &context.say("controls"));
        for (device, id) in (0..).zip(["keyboard-and-mouse", "gamepad"]) {
            list.text(
                &context.say(id),
                ivec2(LEFT + (2 * device + 1) * (CELL.0 + 2), TOP - 15),
                Align::Centre,
                colour::MIST,
            );
        }
        let items = Self::items(context);
        self.menu.draw(list, &items);
        for item in &items {
            let Choice::Bind(cell) = item.action else { continue };
            if let Some(&source) =
                context.settings.controls.on_device(cell.control, cell.pad).get(cell.place)
            {
                Label::draw_row(
                    list,
                    &Label::spelled_out(source, context),
                    item.area.centre(),
                    1.0,
                );
            }
            if !cell.pad && cell.place == 0 {
                list.text(
                    &control_name(cell.control, context),
                    item.area.min + ivec2(-8, 2),
                    Align::Right,
                    colour::WAX,
                );
            }
        }
        if let Some((cell, left)) = self.listening {
            dim(list, 0.6);
            let values: [(&str, &dyn std::fmt::Display); 2] = [
                ("control", &control_name(cell.control, context)),
                ("seconds", &(left.as_secs() + 1)),
            ];
            banner(
                list,
                &context.say_with(if cell.pad { "press-a-button" } else { "press-a-key" }, &values),
                150,
                colour::WAX,
            );
        }
    }

    fn pace(&self) -> Pace {
        if self.listening.is_some() { Pace::Moving } else { Pace::Still }
    }
}
