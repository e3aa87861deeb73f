//! The mouse and fingers.

use glam::{IVec2, ivec2};
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use super::dom::{element, listen, window};
use super::page::{Page, with_page};
use crate::store::settings::MouseButton;
use crate::ui::{Input, TouchPhase};

/// How far a trackpad scrolls for one notch of a wheel, in CSS pixels.
const NOTCH: f64 = 50.0;

fn place(event: &MouseEvent, page: &Page) -> IVec2 {
    page.canvas.to_picture(ivec2(event.client_x(), event.client_y()).as_dvec2())
}

/// The page keeps its presses to itself, so inside a frame it must take the keyboard by hand.
fn take_focus(page: &Page) {
    let _ = window().focus();
    if page.game.is_typing() {
        let _ = element::<HtmlElement>("typing").focus();
    }
}

fn on_button(event: &MouseEvent, down: bool) {
    use MouseButton::{Back, Forward, Left, Middle, Right};
    let Some(&button) = [Left, Middle, Right, Back, Forward].get(event.button() as usize) else {
        return;
    };
    event.prevent_default();
    with_page(|page| {
        take_focus(page);
        page.send(&Input::Focus(true));
        page.send(&Input::Pointer(place(event, page)));
        page.send(&Input::Mouse(button, down));
        page.allow_sound();
    });
}

fn on_finger(event: &PointerEvent, phase: TouchPhase) {
    if event.pointer_type() == "mouse" {
        return;
    }
    event.prevent_default();
    with_page(|page| {
        if phase == TouchPhase::Down {
            page.send(&Input::Focus(true));
        }
        page.send(&Input::Touch(event.pointer_id(), phase, place(event, page)));
        if phase == TouchPhase::Up {
            take_focus(page);
            page.allow_sound();
        }
    });
}

pub fn listen_for_pointers() {
    let window = window();
    listen(&window, "mousedown", |event| on_button(&event, true));
    listen(&window, "mouseup", |event| on_button(&event, false));
    listen(&window, "mousemove", |event: MouseEvent| {
        with_page(|page| page.send(&Input::Pointer(place(&event, page))))
    });
    for (name, phase) in [
        ("pointerdown", TouchPhase::Down),
        ("pointermove", TouchPhase::Move),
        ("pointerup", TouchPhase::Up),
        ("pointercancel", TouchPhase::Cancel),
    ] {
        listen(&window, name, move |event| on_finger(&event, phase));
    }
    for name in ["contextmenu", "touchend"] {
        listen(&window, name, |event: Event| event.prevent_default());
    }
    let mut scrolled = 0.0;
    listen(&window, "wheel", move |event: WheelEvent| {
        // With Control it zooms the page.
        if event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        scrolled -= (event.delta_y() / if is_in_pixels { NOTCH } else { 1.0 }).clamp(-1.0, 1.0);
        if scrolled.abs() >= 1.0 {
            with_page(|page| page.send(&Input::Wheel(std::mem::take(&mut scrolled) as i32)));
        }
    });
}
