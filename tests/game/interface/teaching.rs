//! Cards, the notebook, hints, and naming things.

use deadweight::level::{Group, Kind};
use deadweight::run::Turns;
use deadweight::screens::{Card, Route};
use deadweight::sim::Arena;
use deadweight::store::{campaign, script};
use deadweight::ui::{Input, Words};
use deadweight::view::colour;
use glam::{Mat3, Vec3, ivec2};

use super::Player;
use crate::support::{Desk, STAND_IN, STAND_IN_SOLUTION, script_text};

#[test]
fn every_mechanism_has_a_card_whose_loop_shows_it_and_a_name() {
    let words = Words::new("en");
    for kind in
        Kind::all().filter(|kind| kind.row().group != Group::Ground && !kind.row().is_scenery)
    {
        let level = Card::about(kind).unwrap_or_else(|| panic!("{kind:?} has no card")).level();
        assert!(
            level.map.cells().any(|(_, cell)| cell.kind == kind)
                || level.objects.iter().any(|object| object.kind == kind)
        );
        assert!(words.find(&format!("thing-{}", kind.name()), &[]).is_some(), "{kind:?}");
    }
    for card in Card::all() {
        let level = card.level();
        let keys = script::parse(level.solution.as_ref().unwrap()).unwrap();
        assert_eq!(level.map.size(), ivec2(14, 6), "{}", card.name);
        assert!(
            keys.play(Arena::of(level), Turns::All).unwrap().recording().played.0 > 50,
            "{}",
            card.name
        );
    }
}

#[test]
fn a_card_shows_once_goes_with_one_key_and_is_kept_in_the_notebook() {
    let mut player = Player::in_level_with(STAND_IN, "cards = true");
    player.watch(2).sees("card").tap("D").sees("card").watch(30).tap("D").watch(2).sees("play");
    assert_eq!(player.when(), (1, 0));
    player.die().watch(30).sees("card").tap("Space").watch(2).sees("play");
    assert_eq!(Vec::from_iter(&player.game.settings().seen_cards), ["ghost", "plate"]);

    let mut player = player.reopen(Player::level);
    player.tap("ArrowRight Enter").watch(3).sees("play").die().watch(3).sees("play");
    player
        .tap("Escape ArrowDown ArrowRight Enter")
        .watch(2)
        .sees("notebook")
        .tap("ArrowDown")
        .watch(200)
        .sees("notebook");
    player.tap("Escape").sees("pause");
}

#[test]
fn the_campaign_shows_the_card_of_all_that_is_in_it_and_each_can_be_drawn_at_both_sizes() {
    let is_unused = |&kind: &Kind| {
        let mut levels = campaign::levels().iter().map(|entry| &entry.file.level);
        !levels.any(|level| {
            level.map.cells().any(|(_, cell)| cell.kind == kind)
                || level.objects.iter().any(|object| object.kind == kind)
        })
    };
    for large in [false, true] {
        let mut desk = Desk::new();
        desk.write("settings.toml", format!("cards = true\nlarge_text = {large}"));
        for entry in campaign::levels() {
            let mut player = Player::new(desk, |_| Route::Play(entry.file.clone()));
            for _ in 0..2 {
                while player.watch(2).game.screen_name() == "card" {
                    player.watch(22).sees("card").tap("Space");
                }
                player.die();
            }
            player.send(Input::Close).game.shut_down();
            desk = player.desk;
        }
        assert_eq!(
            Player::new(desk, |_| Route::Title).game.settings().seen_cards.len(),
            Card::all().len() - Kind::all().filter(is_unused).filter_map(Card::about).count()
        );
    }
}

#[test]
fn hints_come_in_steps_and_their_key_closes_them() {
    let level = format!(
        "{STAND_IN}\nhint = 'Look.'\nidea = 'Stay.'\nsolution = '''\n{}'''",
        script_text(STAND_IN_SOLUTION)
    );
    let mut player = Player::in_level(&level);
    player.tap("H").sees("question").tap("H").sees("play");
    player
        .tap("H ArrowLeft Enter")
        .sees("question")
        .tap("ArrowLeft Enter")
        .finish_jobs()
        .watch(600)
        .sees("viewer");
    assert_eq!(player.when().0, 1, "only the first life is shown");
    player
        .tap("Escape")
        .sees("question")
        .tap("ArrowLeft Enter")
        .finish_jobs()
        .watch(600)
        .sees("viewer");
    assert_eq!(player.world().outcome(), deadweight::sim::Outcome::Cleared);
}

#[test]
fn things_are_named_only_while_time_stands_still() {
    let quads = |player: &mut Player| {
        player.game.draw().batches.iter().map(|batch| batch.quads.len()).sum::<usize>()
    };
    let mut player = Player::in_level(STAND_IN);
    let plain = quads(player.watch(1));
    assert!(quads(player.tap("Tab Tab")) > plain + 100, "the plate's name and sentence");
    assert_eq!(quads(player.send(Input::Pointer(ivec2(5, 5)))), plain);
    assert!(quads(player.tap("Tab Tab S").watch(1)) < plain);
}

/// By Machado, Oliveira and Fernandes' matrices for the three dichromacies.
#[test]
fn ghosts_colours_stay_apart_for_colour_blind_players() {
    let eyes = [
        [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
        [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
        [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
    ];
    for eye in eyes.map(|rows| Mat3::from_cols_array(&rows).transpose()) {
        let seen = colour::GHOSTS.map(|colour| {
            let linear = (Vec3::from_array([0, 1, 2].map(|channel| colour.0[channel].into()))
                / 255.0)
                .powf(2.2);
            (eye * linear).clamp(Vec3::ZERO, Vec3::ONE).powf(1.0 / 2.2) * 255.0
        });
        for (index, one) in seen.iter().enumerate() {
            assert!(seen[..index].iter().all(|other| one.distance(*other) > 70.0));
        }
    }
}
