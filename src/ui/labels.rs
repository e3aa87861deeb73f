//! How a key or button is shown.

use glam::{IVec2, ivec2};

use super::{Device, Ui};
use crate::sim::Rect;
use crate::store::settings::{Control, MouseButton, PadButton, Source};
use crate::view::{Align, Colour, DrawList, Style, art, colour};

/// One piece of a prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Keycap(String),
    Icon(&'static str),
    Words(String),
}

impl Label {
    pub const HEIGHT: i32 = 16;
    const GAP: i32 = 3;

    pub fn of_source(source: Source, ui: &Ui) -> Self {
        match source {
            Source::Mouse(MouseButton::Left) => Self::Icon("mouse-left"),
            Source::Mouse(MouseButton::Right) => Self::Icon("mouse-right"),
            Source::Mouse(MouseButton::Middle) => Self::Icon("mouse-middle"),
            Source::Pad(PadButton::South) => Self::Icon("pad-south"),
            Source::Pad(PadButton::East) => Self::Icon("pad-east"),
            Source::Pad(PadButton::West) => Self::Icon("pad-west"),
            Source::Pad(PadButton::North) => Self::Icon("pad-north"),
            named => Self::Keycap(name_of(named, ui)),
        }
    }

    /// Its name, after its picture if it has one.
    pub fn spelled_out(source: Source, ui: &Ui) -> Vec<Self> {
        let icon = Some(Self::of_source(source, ui)).filter(|label| matches!(label, Self::Icon(_)));
        icon.into_iter().chain([Self::Words(name_of(source, ui))]).collect()
    }

    /// The control's binding on the device in use. One that has none is in the pause menu.
    pub fn of_control(control: Control, ui: &Ui) -> Self {
        if ui.is_touch() {
            let (clip, word) = super::thumb_buttons::face(control);
            return word.map_or(Self::Icon(clip), |word| Self::Keycap(ui.say(word)));
        }
        match source_in_use(control, ui).or_else(|| source_in_use(Control::Pause, ui)) {
            Some(source) => Self::of_source(source, ui),
            None => Self::Keycap("Esc".into()),
        }
    }

    fn width(&self) -> i32 {
        match self {
            Self::Keycap(name) => (art().font.width(name) + 8).max(Self::HEIGHT),
            Self::Icon(clip) => art().ui.still(clip).source.size().x,
            Self::Words(words) => art().font.width(words) + 1,
        }
    }

    pub fn row_width(labels: &[Self]) -> i32 {
        labels.iter().map(|label| label.width() + Self::GAP).sum::<i32>() - Self::GAP
    }

    pub fn draw_row(list: &mut DrawList, labels: &[Self], centre: IVec2, opacity: f32) {
        let mut corner = centre - ivec2(Self::row_width(labels), Self::HEIGHT) / 2;
        for label in labels {
            let area = Rect::at(corner, ivec2(label.width(), Self::HEIGHT));
            match label {
                Self::Keycap(name) => {
                    list.nine_slice(art().ui.still("keycap"), area, Colour::PLAIN.faded(opacity));
                    list.flat_text(
                        name,
                        ivec2(area.centre().x, corner.y),
                        Align::Centre,
                        colour::NIGHT.faded(opacity),
                    );
                }
                Self::Icon(clip) => {
                    list.sprite(art().ui.still(clip), area.centre(), Style::faded(opacity))
                }
                Self::Words(words) => {
                    _ = list.text(
                        words,
                        corner + IVec2::ONE,
                        Align::Left,
                        colour::WAX.faded(opacity),
                    )
                }
            }
            corner.x = area.max.x + Self::GAP;
        }
    }
}

fn source_in_use(control: Control, ui: &Ui) -> Option<Source> {
    let device = ui.controls.device;
    let sources = ui.settings.controls.on_device(control, device == Device::Pad);
    let suits = |source: &Source| device != Device::Keys || !matches!(source, Source::Mouse(_));
    sources.iter().copied().find(suits).or(sources.first().copied())
}

fn name_of(source: Source, ui: &Ui) -> String {
    let source = ui.controls.keymap.place_of(source).map_or(source, Source::Key);
    let mark =
        if let Source::Key(place) = source { ui.controls.layout.mark_on(place) } else { None };
    let name = source.to_string();
    let translated = || ui.words.find(&format!("key-{}", name.to_lowercase()), &[]);
    mark.or_else(translated).unwrap_or_else(|| name.replace("Numpad", "Num "))
}

/// For the middle of a sentence, such as "U takes it back".
pub fn key_name(control: Control, ui: &Ui) -> String {
    if ui.is_touch() {
        let has_button = matches!(control, Control::Rewind | Control::Forward);
        return if has_button { ui.words.control(control) } else { ui.say("key-none") };
    }
    source_in_use(control, ui).map_or_else(|| ui.say("key-none"), |source| name_of(source, ui))
}
