//! The keyboard and the mouse, as the game's own input events.

use ggez::winit::event::{self, Ime, KeyEvent, MouseScrollDelta, WindowEvent};
use ggez::winit::keyboard::{self, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use glam::{DVec2, dvec2};
use keyboard_types::Code;

use crate::store::Name;
use crate::store::settings::{MouseButton, Source};
use crate::ui::{Input, Key, Viewport};

/// How far a trackpad scrolls for one notch of a wheel, in pixels.
const NOTCH: f64 = 40.0;

#[derive(Default)]
pub struct Devices {
    /// In the window's pixels.
    pointer: DVec2,
    /// The place reported on entering is no movement: the window may have come to the pointer.
    has_just_entered: bool,
    /// In notches, less those already reported.
    scrolled: f64,
    /// A window that has never been told counts as having it, as with no window manager.
    lost_focus: bool,
    has_had_focus: bool,
}

impl Devices {
    pub fn has_focus(&self) -> bool {
        !self.lost_focus
    }

    pub fn translate(&mut self, event: &WindowEvent, viewport: Viewport) -> Vec<Input> {
        match event {
            // The keys that are made up as the focus comes and goes are not the player's doing.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => keys(event),
            WindowEvent::Ime(Ime::Preedit(text, _)) => vec![Input::Composing(text.clone())],
            WindowEvent::Ime(Ime::Commit(text)) => vec![Input::Text(text.clone())],
            WindowEvent::CursorEntered { .. } => {
                self.has_just_entered = true;
                Vec::new()
            }
            WindowEvent::CursorMoved { position, .. } => {
                let before = std::mem::replace(&mut self.pointer, dvec2(position.x, position.y));
                // Gaining the focus reports a resting pointer too, which must not move a menu's.
                if std::mem::take(&mut self.has_just_entered) || before == self.pointer {
                    return Vec::new();
                }
                vec![Input::Pointer(viewport.to_picture(self.pointer))]
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    event::MouseButton::Left => MouseButton::Left,
                    event::MouseButton::Right => MouseButton::Right,
                    event::MouseButton::Middle => MouseButton::Middle,
                    event::MouseButton::Back => MouseButton::Back,
                    event::MouseButton::Forward => MouseButton::Forward,
                    event::MouseButton::Other(_) => return Vec::new(),
                };
                // The window may have been resized under a pointer that has not moved.
                vec![
                    Input::Pointer(viewport.to_picture(self.pointer)),
                    Input::Mouse(button, state.is_pressed()),
                ]
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled += match *delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH,
                };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                if notches == 0.0 { Vec::new() } else { vec![Input::Wheel(notches as i32)] }
            }
            // A new window is told that it lacks the focus before it is given it.
            &WindowEvent::Focused(has_focus) if has_focus || self.has_had_focus => {
                (self.lost_focus, self.has_had_focus) = (!has_focus, true);
                vec![Input::Focus(has_focus)]
            }
            WindowEvent::DroppedFile(path) => vec![Input::Dropped(Name::Outside(path.clone()))],
            WindowEvent::CloseRequested => vec![Input::Close],
            _ => Vec::new(),
        }
    }
}

pub fn code_of(key: PhysicalKey) -> Option<Code> {
    let PhysicalKey::Code(code) = key else { return None };
    Source::key_named(&format!("{code:?}"))
}

fn keys(event: &KeyEvent) -> Vec<Input> {
    let (plain, first) =
        (event.key_without_modifiers(), |key: &keyboard::Key| key.to_text()?.chars().next());
    let key = code_of(event.physical_key).map(|place| {
        let code = match &plain {
            keyboard::Key::Named(named) => Key::code_for(place, &format!("{named:?}")),
            _ => place,
        };
        Input::Key(
            Key { place, code, types: first(&plain), symbol: first(&event.logical_key) },
            event.state.is_pressed(),
        )
    });
    // With Control held, a key's text is a control character, and so not typing. macOS gives the
    // arrows and their like letters of its own, from the private-use area.
    let is_typing =
        |letter: char| !letter.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&letter);
    let text = event
        .text_with_all_modifiers()
        .filter(|text| event.state.is_pressed() && text.chars().all(is_typing));
    // The text goes first, so that a shortcut that opens a text field is not typed into it.
    text.map(|text| Input::Text(text.to_owned())).into_iter().chain(key).collect()
}
