//! Random input through every screen.

use std::collections::BTreeSet;

use deadweight::screens::Route;
use deadweight::store::campaign;
use deadweight::store::settings::{MouseButton, PadButton};
use deadweight::ui::{Input, Stick};
use deadweight::view::painter;
use fastrand::Rng;
use glam::{ivec2, vec2};

use super::Player;
use crate::support::{Desk, STAND_IN, STAND_IN_SOLUTION, level_text, own, replay};

const FILES: [&str; 2] = ["replays/00.dwr", "levels/a.toml"];
const KEYS: &str = "A D W S Space Enter Enter Escape Y J Q E R U H Tab Backspace Delete B F G I L M T Period \
    PageDown End Equal Minus F3 ControlLeft+Z ControlLeft+S ControlLeft+C ControlLeft+V ControlLeft+A";

fn fidget(player: &mut Player, random: &mut Rng) {
    let key = random.choice(KEYS.split_whitespace().collect::<Vec<_>>()).unwrap();
    let [from, to] = [(); 2].map(|()| ivec2(random.i32(-20..660), random.i32(-20..380)));
    match random.u8(0..24) {
        0..8 => player.tap(key),
        8 | 9 => player.hold(key.rsplit('+').next().unwrap(), random.u32(1..40)),
        10..14 => player.drag(from, to),
        14 => player.click(from.x, random.i32(320..360)),
        15 if random.u8(0..10) == 0 => player.send(Input::Dropped(own(FILES[random.usize(0..2)]))),
        _ => player.send(event(random)),
    };
}

fn event(random: &mut Rng) -> Input {
    use PadButton::*;
    match random.u8(0..8) {
        0 => Input::Mouse(
            random.choice([MouseButton::Left, MouseButton::Right, MouseButton::Middle]).unwrap(),
            random.bool(),
        ),
        1..4 => Input::Pad(
            random.choice([South, East, West, North, Up, Down, Left, Right, Start]).unwrap(),
            random.bool(),
        ),
        4 => Input::Stick(
            random.choice([Stick::Left, Stick::Right]).unwrap(),
            vec2(random.f32(), random.f32()) * 2.0 - 1.0,
        ),
        5 => Input::Text("烛\u{1b}é".into()),
        6 => Input::Wheel(random.i32(-2..3)),
        _ => random
            .choice([
                Input::Focus(false),
                Input::Focus(true),
                Input::PadPlugged(false),
                Input::Composing(String::new()),
            ])
            .unwrap(),
    }
}

#[test]
fn no_input_crashes_any_screen() {
    let mut seen = BTreeSet::new();
    let seeds = std::env::var("MONKEY_SEEDS").map_or(24, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let (desk, mut random) = (Desk::new(), Rng::with_seed(seed));
        desk.write(FILES[0], replay(STAND_IN, STAND_IN_SOLUTION).encode());
        desk.write(FILES[1], level_text("@*"));
        let file = &campaign::levels()[random.usize(0..campaign::levels().len())].file;
        let mut player = Player::new(desk, |desk| match seed % 4 {
            0 => Route::Play(file.clone()),
            1 => Route::Edit(Some(file.copy_for(&desk.files()))),
            _ => Route::Title,
        });
        println!("seed {seed}");
        for step in 0..300 {
            fidget(&mut player, &mut random);
            let list = player.wait(1).game.draw();
            // Painting them all would be slow.
            if step % 5 == 0 {
                painter::paint(&list);
            }
            seen.insert(player.game.screen_name());
        }
    }
    assert!(seen.len() >= 12, "{seen:?}");
}
