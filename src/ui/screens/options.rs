use super::backdrop::{Backdrop, back_button};
use super::bindings::BindingsScreen;
use super::name_entry::NameEntry;
use crate::level::Place;
use crate::store::settings::{Language, Within};
use crate::text::printable;
use crate::ui::context::Context;
use crate::ui::controls::Signal;
use crate::ui::screen::{Next, Screen};
use crate::ui::widgets::{Gesture, Item, Kind, Menu, column};
use crate::ui::words::Words;
use crate::view::DrawList;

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
        Self {
            backdrop: Backdrop::new(Place::named("library").unwrap_or_default()),
            menu: Menu::default(),
        }
    }
}

fn slider<const LEAST: u8, const MOST: u8>(value: Within<LEAST, MOST>) -> Kind {
    Kind::Slider(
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
    fn items(context: &Context) -> Vec<Item<Choice>> {
        let settings = &context.settings;
        let switch = |on: bool| Kind::Choice(context.say(if on { "on" } else { "off" }));
        let language = context.say(&format!("language-{:?}", settings.language).to_lowercase());
        let scale = match settings.scale.get().min(context.monitor.largest_scale()) {
            0 => context.say("scale-auto"),
            scale => format!("{scale}x"),
        };
        let name = if settings.name.0.is_empty() {
            context.say("no-name")
        } else {
            printable(&settings.name.0)
        };
        let rows = [
            ("language", Kind::Choice(language), Choice::Language),
            ("name-is", Kind::Button, Choice::Name),
            ("controls", Kind::Button, Choice::Controls),
            ("fullscreen", switch(settings.fullscreen), Choice::Fullscreen),
            ("scale", Kind::Choice(scale), Choice::Scale),
            ("music-volume", slider(settings.music_volume), Choice::Music),
            ("effects-volume", slider(settings.effects_volume), Choice::Effects),
            ("ghost-opacity", slider(settings.ghost_opacity), Choice::GhostOpacity),
            ("shake", switch(settings.shake), Choice::Shake),
            ("flashing", switch(settings.flashing), Choice::Flashing),
            ("game-speed", slider(settings.game_speed), Choice::Speed),
            ("freeze-while-aiming", switch(settings.freeze_while_aiming), Choice::Freeze),
        ];
        let items = column(140, 44, 360).zip(rows).map(|(area, (id, kind, choice))| {
            Item::new(area, context.say_with(id, &[("name", &name)]), kind, choice)
        });
        items.chain([back_button(Choice::Back, context)]).collect()
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn handle(&mut self, signal: &Signal, context: &mut Context) -> Option<Next> {
        let back = signal.is_back().then_some((Choice::Back, Gesture::Press));
        let (choice, gesture) =
            self.menu.handle(&Self::items(context), signal, context).or(back)?;
        let settings = &mut context.settings;
        match choice {
            Choice::Language => {
                settings.language = gesture.cycle(&Language::ALL, settings.language);
                context.words = Words::new(settings.language);
            }
            Choice::Name => return Next::push(NameEntry::new(context)),
            Choice::Controls => return Next::push(BindingsScreen::default()),
            Choice::Fullscreen => settings.fullscreen ^= true,
            Choice::Scale => {
                let largest = context.monitor.largest_scale();
                let scales: Vec<_> = (0..=largest).map(Within::clamped).collect();
                let shown = Within::clamped(settings.scale.get().min(largest));
                settings.scale = gesture.cycle(&scales, shown);
            }
            Choice::Music => slide(&mut settings.music_volume, gesture),
            Choice::Effects => slide(&mut settings.effects_volume, gesture),
            Choice::GhostOpacity => slide(&mut settings.ghost_opacity, gesture),
            Choice::Shake => settings.shake ^= true,
            Choice::Flashing => settings.flashing ^= true,
            Choice::Speed => slide(&mut settings.game_speed, gesture),
            Choice::Freeze => settings.freeze_while_aiming ^= true,
            Choice::Back => return Some(Next::Back),
        }
        context.save_settings();
        None
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        self.backdrop.draw(list, &context.say("options"));
        self.menu.draw(list, &Self::items(context));
    }
}
