//! Keys, and typing, which goes through a hidden field so that input methods and phones' keyboards work.

use keyboard_types::Code;
use web_sys::{CompositionEvent, HtmlInputElement, InputEvent, KeyboardEvent};

use super::dom::{ask_navigator, element, listen, window};
use super::page::with_page;
use crate::screens::Game;
use crate::ui::{Input, Key};

/// The field always holds this, so that a phone's keyboard has something to delete.
const FILLER: &str = " ";

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let (place, meaning) = (event.code().parse().ok()?, event.key());
    let symbol = meaning.chars().next().filter(|_| meaning.chars().count() == 1);
    // What it types alone can be told only when nothing that changes it is held.
    let is_plain = !event.alt_key() && !event.get_modifier_state("AltGraph");
    let types = symbol
        .filter(|symbol| is_plain && (!event.shift_key() || symbol.is_alphabetic()))
        .and_then(|symbol| symbol.to_lowercase().next());
    Some(Key { place, code: Key::code_for(place, &meaning), types, symbol })
}

/// Whether the browser should have this press too.
fn is_for_browser(event: &KeyboardEvent, key: Key, game: &Game) -> bool {
    let letter = key.types.filter(char::is_ascii).or(event
        .code()
        .to_lowercase()
        .strip_prefix("key")
        .and_then(|rest| rest.chars().next()));
    match key.code {
        Code::F5 | Code::F6 | Code::F11 | Code::F12 => true,
        _ if event.ctrl_key() || event.meta_key() => !letter.is_some_and(|letter| {
            letter == 'o' || (game.takes_drags() && "zysacx".contains(letter))
        }),
        // It must be possible to leave the game by keyboard.
        Code::Tab => game.world().is_none(),
        _ => game.is_typing() && (key.symbol.is_some() || event.key() == "Dead"),
    }
}

fn on_key(event: &KeyboardEvent, down: bool) {
    const OF_INPUT_METHOD: u32 = 229;
    let Some(key) = key_of(event).filter(|key| key.code != Code::F11) else { return };
    if down && (event.is_composing() || event.key_code() == OF_INPUT_METHOD) {
        return;
    }
    with_page(|page| {
        if !is_for_browser(event, key, &page.game) {
            event.prevent_default();
        }
        page.send(&Input::Key(key, down));
        // macOS reports no release while Command is held.
        if down && event.meta_key() && key.symbol.is_some() {
            page.send(&Input::Key(key, false));
        }
        page.allow_sound();
    });
}

fn take_typed() {
    let field: HtmlInputElement = element("typing");
    let typed = field.value();
    field.set_value(FILLER);
    let backspace =
        Key { place: Code::Backspace, code: Code::Backspace, types: None, symbol: None };
    with_page(|page| match typed.is_empty() {
        true => [true, false].into_iter().for_each(|down| page.send(&Input::Key(backspace, down))),
        false => page.send(&Input::Text(typed.strip_prefix(FILLER).unwrap_or(&typed).into())),
    });
}

/// Only some browsers tell, and none inside a frame.
pub async fn ask_layout() {
    let Ok(layout) = ask_navigator("keyboard", "getLayoutMap", &[]).await else { return };
    let entries = js_sys::Array::from(&layout).into_iter().map(|entry| js_sys::Array::from(&entry));
    let keys = entries.filter_map(|entry| {
        Some((entry.get(0).as_string()?.parse().ok()?, entry.get(1).as_string()?.chars().next()?))
    });
    let keys = Input::Layout(keys.collect());
    with_page(|page| page.send(&keys));
}

pub fn listen_for_keys() {
    listen(&window(), "keydown", |event| on_key(&event, true));
    listen(&window(), "keyup", |event| on_key(&event, false));
    let field: HtmlInputElement = element("typing");
    field.set_value(FILLER);
    listen(&field, "input", |event: InputEvent| {
        if !event.is_composing() {
            take_typed();
        }
    });
    listen(&field, "compositionupdate", |event: CompositionEvent| {
        with_page(|page| page.send(&Input::Composing(event.data().unwrap_or_default())));
    });
    listen(&field, "compositionend", |_: CompositionEvent| take_typed());
}
