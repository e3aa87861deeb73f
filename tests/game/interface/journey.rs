//! The house, and the story.

use deadweight::screens::Route;
use deadweight::store::{Progress, Splits, campaign};
use deadweight::ui::Words;
use deadweight::view::{Sheet, art};
use glam::IVec2;

use super::Player;
use super::menus::solved;
use crate::support::{Desk, index_of};

/// At the title, with scenes on, having cleared a level.
fn having_cleared(level: Option<usize>) -> Player {
    let desk = Desk::new();
    desk.write("settings.toml", "cards = true");
    if let Some(level) = level {
        Progress::record(&desk.files(), &solved(&campaign::levels()[level])).unwrap();
    }
    Player::new(desk, |_| Route::Title)
}

fn playing(player: &mut Player) -> Option<usize> {
    campaign::pack().index_of(&player.world().arena().level)
}

#[test]
fn the_opening_is_told_once_a_picture_at_a_press() {
    let mut player = having_cleared(None);
    player.tap("Enter Enter").finish_jobs().watch(2).sees("scene");
    player.tap("Space Space Space").watch(30).sees("scene").tap("Space").watch(30).sees("scene");
    player.tap("Space").watch(2).sees("card");
    let mut player = player.reopen(|_| Route::Title);
    player.tap("Enter Enter").finish_jobs().watch(2);
    assert_ne!(player.game.screen_name(), "scene");
}

#[test]
fn a_home_with_all_of_the_first_release_cleared_keeps_its_medals_and_goes_on_past_the_belfry() {
    let desk = crate::samples::unpacked("home-0.1.0.zip");
    desk.write("settings.toml", "cards = true");
    let (progress, news) = Progress::load(&desk.files()).unwrap();
    for entry in campaign::pack().way().take(40).map(|level| &campaign::levels()[level]) {
        let deaths = progress.bests(entry.key).map(|bests| bests.deaths);
        assert!(news.is_none() && deaths == entry.file.level.par, "{}: {deaths:?}", entry.slug);
    }
    let mut player = Player::new(desk, |_| Route::Title);
    player.tap("Enter").reads("Cleared 40 of 100").reads("At par 40").tap("Escape");
    player.tap("Enter Enter").finish_jobs().watch(30).sees("scene").tap("Escape").watch(2);
    assert_ne!(player.game.screen_name(), "scene");
    assert_eq!(Vec::from_iter(&player.game.settings().seen_scenes), ["cellar", "conservatory"]);
    assert_eq!(playing(&mut player), campaign::pack().way().nth(40));
}

#[test]
fn a_room_is_reached_by_keys_or_by_a_finger() {
    let kitchen = Sheet::house().clips.still("room-kitchen").rect_at(IVec2::ZERO).centre();
    let mut player = having_cleared(campaign::pack().way().nth(16));
    assert_eq!(
        playing(player.tap("Enter Q D Enter").finish_jobs()),
        Some(index_of("through-the-crust"))
    );
    let mut player = having_cleared(campaign::pack().way().nth(16)).by_touch();
    player.touch(256, 130).touch(kitchen.x, kitchen.y).sees("levels").touch(240, 100);
    assert_eq!(playing(player.finish_jobs()), Some(index_of("through-the-crust")));
}

#[test]
fn every_place_has_a_room_and_a_scene_of_two_lines_at_most() {
    for chapter in &campaign::pack().chapters {
        let name = chapter.place.name();
        assert!(Sheet::house().clips.find(&format!("room-{name}")).is_some(), "{name}");
        assert!(Sheet::story().unwrap().clips.find(&format!("{name}-1")).is_some(), "{name}");
    }
    let english = crate::words::text_file("en", "game");
    let told = english.lines().filter_map(|line| line.strip_prefix("scene-")?.split(' ').next());
    for clip in told {
        assert!(Sheet::story().unwrap().clips.find(clip).is_some(), "{clip}");
    }
    for words in crate::words::languages().into_iter().map(Words::new) {
        for (clip, _) in Sheet::story().unwrap().clips.clips() {
            let text = words.say(&format!("scene-{clip}"));
            assert!(text.lines().count() <= 2, "{text}");
            assert!(text.lines().all(|line| art().font.width(line) <= 480), "{text}");
        }
    }
}

#[test]
fn every_authors_time_is_beaten_by_the_stored_solution() {
    for entry in campaign::levels() {
        let time = campaign::authors_time(&entry.file.level).unwrap();
        assert!(solved(entry).recording.time() < time, "{}", entry.slug);
    }
}

#[test]
fn a_time_trial_keeps_its_best_splits_and_leaves_unfinished_runs_alone() {
    let (desk, levels) = (Desk::new(), &campaign::levels()[..8]);
    let mut player = Player::new(desk, |_| Route::Trial(0));
    player.finish_jobs().tap("Enter").sees("trial");
    for entry in levels {
        Progress::record(&player.desk.files(), &solved(entry)).unwrap();
    }
    let mut player = player.reopen(|_| Route::PlayIn(campaign::pack().clone(), 0));
    player.finish_jobs().hold("D", 9).die();
    let mut player = player.reopen(|_| Route::Trial(0)).by_touch();
    let unfinished = player.desk.path(&format!("replays/unfinished/{}.dwr", levels[0].key));
    let before = std::fs::read(&unfinished).unwrap();

    let slugs = Vec::from_iter(levels.iter().map(|entry| entry.slug.clone()));
    let mut bests = Vec::new();
    for dawdling in [30, 60, 0] {
        player.finish_jobs().touch(150, 340).watch(40);
        for (index, entry) in levels.iter().enumerate() {
            assert_eq!(playing(&mut player), Some(index));
            if dawdling > 0 {
                player.tap("S").watch(dawdling).tap("R");
            }
            player.watch(1).touch(0, 0).finish_jobs();
            player.play_by_touch(&solved(entry).recording).watch(50);
        }
        player.finish_jobs().sees("trial");
        bests.push(Splits::best(&player.desk.files(), Default::default(), &slugs).unwrap().total());
    }
    let played = levels.iter().map(|entry| solved(entry).recording.time().0).sum::<u32>() / 60;
    assert!(bests[1] == bests[0] && bests[2] < bests[0], "{bests:?}");
    assert!((played..played + 12).contains(&(bests[2].as_secs() as u32)), "{bests:?}, {played}");
    assert_eq!(std::fs::read(unfinished).unwrap(), before);
}
