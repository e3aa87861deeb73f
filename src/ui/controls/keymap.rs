//! Which key works which control, on this keyboard. Some are bound by their place and some by their
//! letter, so on other layouts two controls can want one key.

use keyboard_types::Code;

use crate::store::settings::{Bindings, Control, Source};
use crate::ui::{Key, Layout};

#[derive(Clone, Copy, Debug)]
struct Binding {
    place: Code,
    control: Control,
    source: Source,
}

#[derive(Clone, Debug, Default)]
pub struct Keymap(Vec<Binding>);

/// These do nothing unless the grab is held, so they can share a key.
fn is_for_aiming(control: Control) -> bool {
    matches!(control, Control::AimUp | Control::AimDown)
}

/// Of two that want a key, the lower has it.
fn rank(control: Control, source: Source) -> u8 {
    match (control, source) {
        _ if !control.usual().contains(&source) => 0,
        (Control::Left | Control::Right | Control::Jump, _) => 1,
        (Control::Timeline | Control::Inspect, _) => 4,
        (_, Source::Marked(_)) => 2,
        _ => 3,
    }
}

impl Keymap {
    pub fn new(bindings: &Bindings, layout: &Layout) -> Self {
        let mut wanted: Vec<_> = bindings.all().collect();
        wanted.sort_by_key(|&(control, source)| rank(control, source));
        let (mut keymap, mut displaced) = (Self::default(), Vec::new());
        for (control, source) in wanted {
            let place = match source {
                Source::Key(place) => Some(place),
                Source::Marked(letter) => layout.place_of(letter),
                Source::Mouse(_) | Source::Pad(_) | Source::Touch(_) => continue,
            };
            match place.filter(|&place| {
                keymap
                    .bindings_of(place)
                    .all(|other| is_for_aiming(other.control) != is_for_aiming(control))
            }) {
                Some(place) => keymap.0.push(Binding { place, control, source }),
                None => displaced.push((
                    control,
                    source,
                    place.and_then(|place| layout.letter_on(place)),
                )),
            }
        }
        // One that lost its key goes where a US keyboard has the letter on it, or else to any free one.
        for (control, source, letter) in displaced {
            let mut places =
                letter.into_iter().chain("lhgfoiumnpbvctzx".chars()).filter_map(Layout::us_place);
            let free = places.find(|&place| keymap.bindings_of(place).next().is_none());
            keymap.0.extend(free.map(|place| Binding { place, control, source }));
        }
        keymap
    }

    fn bindings_of(&self, place: Code) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.place == place)
    }

    /// The control that a key works, and how it is bound to it.
    pub fn binding(&self, key: Key, is_aiming: bool) -> Option<(Control, Source)> {
        let best = |place| {
            self.bindings_of(place)
                .min_by_key(|binding| is_for_aiming(binding.control) != is_aiming)
        };
        best(key.place).or_else(|| best(key.code)).map(|binding| (binding.control, binding.source))
    }

    /// The key that a source has come to be.
    pub fn place_of(&self, source: Source) -> Option<Code> {
        self.0.iter().find(|binding| binding.source == source).map(|binding| binding.place)
    }
}
