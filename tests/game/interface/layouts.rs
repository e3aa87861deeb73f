//! Every control works on every keyboard, and is called by what is marked on its key.

use deadweight::level::Level;
use deadweight::screens::Route;
use deadweight::store::settings::{Bindings, Control, MouseButton};
use deadweight::ui::{Controls, Input, Key};
use keyboard_types::Code;
use strum::VariantArray;

use super::Player;
use crate::support::{Desk, hall, replay};

const PLACES: &str = "Minus Equal KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight KeyA KeyS KeyD KeyF KeyG \
    KeyH KeyJ KeyK KeyL Semicolon Quote KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash Digit6";

/// What those keys type; then the marks for left, right, grab, rewind, die, restart, take back and hint.
const LAYOUTS: [(&str, &str, &str); 7] = [
    ("us", "-=qwertyuiop[]asdfghjkl;'zxcvbnm,./6", "ADJQYRUH"),
    ("fr", ")=azertyuiop^$qsdfghjklmùwxcvbn,;:!-", "QDJAYRUH"),
    ("de", "ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-6", "ADJQYRUH"),
    ("ru", "-=йцукенгшщзхъфывапролджэячсмитьбю.6", "ADJQYRUH"),
    ("Dvorak", "[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz6", "AED'YRUH"),
    ("Colemak", "-=qwfpgjluy;[]arstdhneio'zxcvbkm,./6", "ASNQYRUH"),
    ("Workman", "-=qdrwbjfup;[]ashtgyneoi'zxmcvkl,./6", "AHNQYRUO"),
];

fn keys(typed: &str) -> Vec<Key> {
    let key = |(place, types): (&str, char)| Key {
        types: Some(types),
        symbol: Some(types),
        ..super::key(place)
    };
    PLACES.split_whitespace().zip(typed.chars()).map(key).collect()
}

fn told(typed: &str) -> Input {
    Input::Layout(keys(typed).iter().map(|key| (key.place, key.types.unwrap())).collect())
}

#[test]
fn each_control_has_a_key_and_its_prompt_names_that_key() {
    for (name, typed, marks) in LAYOUTS {
        let mut player = Player::in_level(&hall(9, 3));
        // Dropping from the keyboard makes the prompts speak of keys, and not of the mouse.
        player.send(told(typed)).send(Input::Key(keys(typed)[21], true));
        use Control::{Die, Grab, Hint, Left, Restart, Rewind, Right, TakeBack};
        let shown = [Left, Right, Grab, Rewind, Die, Restart, TakeBack, Hint]
            .map(|control| player.game.key_name(control));
        assert_eq!(shown.concat(), marks, "{name}");

        for &control in Control::VARIANTS {
            let works = |key: Key| {
                let mut controls = Controls::new(&Bindings::default());
                controls.read(&told(typed), true, false);
                controls.read(
                    &Input::Mouse(
                        MouseButton::Left,
                        matches!(control, Control::AimUp | Control::AimDown),
                    ),
                    true,
                    false,
                );
                let is_named =
                    controls.layout.mark_on(key.place) == Some(player.game.key_name(control));
                is_named && controls.read(&Input::Key(key, true), true, false).presses(control)
            };
            let is_elsewhere = matches!(
                control,
                Control::Jump
                    | Control::Retry
                    | Control::RemoveGhost
                    | Control::Inspect
                    | Control::Pause
            );
            assert!(is_elsewhere || keys(typed).into_iter().any(works), "{name}: {control:?}");
        }
    }
}

#[test]
fn where_the_platform_cannot_tell_the_first_press_still_works() {
    for (name, typed, _) in &LAYOUTS[..6] {
        for (letter, control) in [
            ('y', Control::Die),
            ('r', Control::Restart),
            ('u', Control::TakeBack),
            ('h', Control::Hint),
        ] {
            let marked = typed
                .chars()
                .position(|types| types == letter)
                .or(LAYOUTS[0].1.find(letter))
                .unwrap();
            let signal = Controls::new(&Bindings::default()).read(
                &Input::Key(keys(typed)[marked], true),
                true,
                false,
            );
            assert!(signal.presses(control), "{name}: {letter}");
        }
    }
}

#[test]
fn the_viewers_marks_go_by_what_is_typed() {
    for (name, typed, _) in LAYOUTS {
        let mut player = Player::new(Desk::new(), |_| Route::Watch(replay(&hall(9, 3), "200 end")));
        let minus = keys(typed).into_iter().find(|key| key.types == Some('-')).unwrap();
        assert_eq!(
            player.send(told(typed)).send(Input::Key(minus, true)).wait(40).when(),
            (1, 20),
            "{name}"
        );
    }
}

#[test]
fn a_caps_lock_made_escape_or_control_is_that_key() {
    let caps = |code| Input::Key(Key { code, ..super::key("CapsLock") }, true);
    Player::in_level(&hall(9, 3)).send(caps(Code::Escape)).sees("pause");
    let mut player = Player::new(Desk::new(), |_| Route::Edit(None));
    player.click(100, 100).send(caps(Code::ControlLeft)).tap("Z");
    assert_eq!(player.world().arena().level, Level::blank());

    let mut player = Player::in_level_with(&hall(9, 5), "controls.jump = 'CapsLock'");
    assert!(
        player.send(caps(Code::Backspace)).wait(1).body().keys.jump,
        "unless the player has bound it"
    );
}
