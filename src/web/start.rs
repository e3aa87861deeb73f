use std::rc::Rc;
use std::time::Duration;

use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::database::Database;
use super::dom::{document, listen, show_status, uptime, window};
use super::fetching::Fetcher;
use super::keyboard::{ask_layout, listen_for_keys};
use super::opening::listen_for_files;
use super::page::{Page, with_page};
use super::pointer::listen_for_pointers;
use super::queue::Queue;
use crate::job::Jobs;
use crate::screens::{Game, Route};
use crate::store::{Files, News, Profile, Storage};
use crate::ui::{Input, Machine, Monitor};

fn date() -> jiff::Zoned {
    let now = js_sys::Date::new_0();
    let offset =
        Offset::from_seconds(-60 * now.get_timezone_offset() as i32).unwrap_or(Offset::UTC);
    jiff::Timestamp::from_millisecond(now.get_time() as i64)
        .unwrap_or_default()
        .to_zoned(TimeZone::fixed(offset))
}

fn this_browser() -> Machine {
    Machine {
        locales: window()
            .navigator()
            .languages()
            .iter()
            .filter_map(|locale| locale.as_string())
            .collect(),
        date,
        uptime,
        monitor: Monitor::default(),
        is_browser: true,
        has_touch: window()
            .match_media("(pointer: coarse)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches()),
    }
}

fn ask_for_frame() {
    thread_local!(static ON_FRAME: Closure<dyn FnMut(f64)> = Closure::new(|milliseconds: f64| {
        with_page(|page| page.frame(Duration::from_secs_f64(milliseconds.max(0.0) / 1e3)));
        ask_for_frame();
    }));
    ON_FRAME
        .with(|on_frame| _ = window().request_animation_frame(on_frame.as_ref().unchecked_ref()));
}

fn listen_to_the_tab() {
    let on = |name, act: fn(&mut Page, Event)| {
        listen(&window(), name, move |event| with_page(|page| act(page, event)))
    };
    on("blur", |page, _| page.send(&Input::Focus(false)));
    on("focus", |page, _| {
        page.send(&Input::Focus(true));
        spawn_local(ask_layout());
    });
    on("visibilitychange", |page, _| page.send(&Input::Focus(!document().hidden())));
    on("fullscreenchange", |page, _| page.left_or_entered_fullscreen());
    on("fullscreenerror", |page, _| page.left_or_entered_fullscreen());
    on("beforeunload", |page, event| {
        if page.game.has_unsaved() {
            return event.prevent_default();
        }
        // This comes well before the page goes, but not on phones.
        page.game.checkpoint();
        page.queue.store_at_once();
    });
    on("pagehide", |page, _| {
        page.game.checkpoint();
        page.queue.store_at_once();
    });
}

/// Starts the game in `web/index.html`. `base` is the address of the folder with its resources.
#[wasm_bindgen]
pub async fn start(base: String) -> Result<(), JsValue> {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        show_status(
            Some(&format!(
                "The game has stopped at a fault of its own. Reload the page to go on. ({cause})"
            )),
            true,
        );
    }));
    let (fetcher, database) = (Fetcher::new(base), Database::new());
    let storage = database.storage.clone();
    let mut profile = database.exchange(|| Profile::load(Files::new(storage.clone()))).await;
    // A page cannot fill the screen until it is asked to.
    profile.settings.fullscreen = false;
    let queue = Queue::new(database);
    let mut game =
        Game::new(profile, Jobs::new(Rc::new(queue.clone())), this_browser(), Route::Title);
    if let Err(error) = storage.confirm() {
        game.report(News::NotSaved(error.into()));
    }
    Page::install(game, queue, storage, fetcher)?;
    listen_to_the_tab();
    listen_for_keys();
    listen_for_pointers();
    listen_for_files();
    spawn_local(ask_layout());
    ask_for_frame();
    Ok(())
}
