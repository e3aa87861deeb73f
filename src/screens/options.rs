use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::route::Next;
use crate::sim::Rect;
use crate::store::settings::{Language, Within};
use crate::text::printable;
use crate::ui::{Gesture, Item, Menu, ROW, STRIP, Screen, Signal, Ui, Widget};
use crate::view::{Align, DrawList, LINE, Prose, colour};

const LIST: Rect = Rect::new(140, 44, 360, 12 * ROW);

#[derive(Clone, Copy)]
enum Choice {
    Language,
    Name,
    Controls,
    Fullscreen,
    Scale,
    Music,
    Effects,
    GhostOpacity,
    Backdrop,
    LargeText,
    Cards,
    Shake,
    Flashing,
    Speed,
    Freeze,
    Back,
}

pub struct Options {
    backdrop: Backdrop,
    menu: Menu,
}

impl Default for Options {
    fn default() -> Self {
        Self { backdrop: Backdrop::named("library"), menu: Menu::within(LIST) }
    }
}

fn slider<const LEAST: u8, const MOST: u8>(value: Within<LEAST, MOST>) -> Widget {
    Widget::Slider(
        format!("{}%", value.get()),
        (value.get() - i32::from(LEAST)) as f32 / f32::from(MOST - LEAST),
    )
}

/// In steps of ten.
fn slide<const LEAST: u8, const MOST: u8>(value: &mut Within<LEAST, MOST>, gesture: Gesture) {
    *value = Within::clamped(match gesture {
        Gesture::Set(share) => {
            i32::from(LEAST) + (share * f32::from(MOST - LEAST) / 10.0).round() as i32 * 10
        }
        Gesture::Step(step) => value.get() + 10 * step,
        Gesture::Press => value.get(),
    });
}

impl Options {
    /// Each has the id of its words beside its choice.
    fn items(ui: &Ui) -> Vec<Item<(Choice, &'static str)>> {
        let settings = &ui.settings;
        let switch = |on: bool| Widget::Choice(ui.say(if on { "on" } else { "off" }));
        let language =
            settings.language.name().map_or_else(|| ui.say("language-system"), String::from);
        let scale = match settings.scale.get().min(ui.machine.monitor.largest_scale()) {
            0 => ui.say("scale-auto"),
            scale => format!("{scale}x"),
        };
        let name = if settings.name.0.is_empty() {
            ui.say("no-name")
        } else {
            printable(&settings.name.0)
        };
        let rows = [
            ("language", Widget::Choice(language), Choice::Language),
            ("name-is", Widget::Button, Choice::Name),
            ("controls", Widget::Button, Choice::Controls),
            ("fullscreen", switch(settings.fullscreen), Choice::Fullscreen),
            ("scale", Widget::Choice(scale), Choice::Scale),
            ("music-volume", slider(settings.music_volume), Choice::Music),
            ("effects-volume", slider(settings.effects_volume), Choice::Effects),
            ("ghost-opacity", slider(settings.ghost_opacity), Choice::GhostOpacity),
            ("backdrop", slider(settings.backdrop), Choice::Backdrop),
            ("large-text", switch(settings.large_text), Choice::LargeText),
            ("cards", switch(settings.cards), Choice::Cards),
            ("shake", switch(settings.shake), Choice::Shake),
            ("flashing", switch(settings.flashing), Choice::Flashing),
            ("game-speed", slider(settings.game_speed), Choice::Speed),
            ("freeze-while-aiming", switch(settings.freeze_while_aiming), Choice::Freeze),
        ];
        let rows = rows.into_iter().filter(|(id, ..)| *id != "scale" || !ui.machine.is_browser);
        let items = ui.column(LIST.min.x, LIST.min.y, LIST.size().x).zip(rows).map(
            |(area, (id, kind, choice))| {
                Item::new(area, ui.say_with(id, &[("name", &name)]), kind, (choice, id))
            },
        );
        items.chain([back_button((Choice::Back, "back"), ui)]).collect()
    }
}

impl Screen<Route> for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let back = signal.is_back().then_some(((Choice::Back, "back"), Gesture::Press));
        let ((choice, _), gesture) = self.menu.handle(&Self::items(ui), signal, ui).or(back)?;
        let settings = &mut ui.settings;
        match choice {
            Choice::Language => {
                let all = Vec::from_iter([Language::SYSTEM].into_iter().chain(Language::all()));
                settings.language = gesture.cycle(&all, settings.language)
            }
            Choice::Name => return Some(Next::Push(Route::Name)),
            Choice::Controls => return Some(Next::Push(Route::Controls)),
            Choice::Fullscreen => settings.fullscreen ^= true,
            Choice::Scale => {
                let largest = ui.machine.monitor.largest_scale();
                let scales: Vec<_> = (0..=largest).map(Within::clamped).collect();
                let shown = Within::clamped(settings.scale.get().min(largest));
                settings.scale = gesture.cycle(&scales, shown);
            }
            Choice::Music => slide(&mut settings.music_volume, gesture),
            Choice::Effects => slide(&mut settings.effects_volume, gesture),
            Choice::GhostOpacity => slide(&mut settings.ghost_opacity, gesture),
            Choice::Backdrop => slide(&mut settings.backdrop, gesture),
            Choice::LargeText => settings.large_text ^= true,
            Choice::Cards => settings.cards ^= true,
            Choice::Shake => settings.shake ^= true,
            Choice::Flashing => settings.flashing ^= true,
            Choice::Speed => slide(&mut settings.game_speed, gesture),
            Choice::Freeze => settings.freeze_while_aiming ^= true,
            Choice::Back => return Some(Next::Back),
        }
        None
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("options"));
        let items = Self::items(ui);
        self.menu.draw(list, &items);
        if let Some(line) = self
            .menu
            .focused(&items)
            .and_then(|item| ui.words.find(&format!("{}-means", item.action.1), &[]))
        {
            let prose = Prose::new(&line, 1, 500, ivec2(500, 2 * LINE));
            prose.draw(
                list,
                ivec2(120, STRIP.centre().y + 1 - prose.size.y / 2),
                Align::Left,
                colour::WAX,
            );
        }
    }
}
