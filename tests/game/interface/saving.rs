//! Nothing that a player does is lost, and watching changes nothing.

use std::fs;

use deadweight::run::{Followed, Plan, Run};
use deadweight::screens::Route;
use deadweight::sim::{Action, Arena, Record, Tick, Tuning, Turn};
use deadweight::store::settings::Settings;
use deadweight::store::{
    Best, Files, LevelFile, LevelKey, Memory, Name, Progress, Replay, campaign, names,
};
use deadweight::ui::Input;

use super::Player;
use crate::support::{
    Desk, arena, carried_out, hall, level, level_text, load_replay, own, replay, seek,
};

const SHORT: &str = "@....*";
/// From the top of the pause menu.
const TO_SLOTS: &str = "Escape S D D Enter";

impl Player {
    fn best_deaths(&mut self, text: &str) -> Option<u32> {
        Some(
            Progress::load(&self.desk.files()).unwrap().0.bests(LevelKey::of(&level(text)))?.deaths,
        )
    }

    fn watching(name: &str, bytes: Vec<u8>) -> Self {
        let desk = Desk::new();
        desk.write(name, bytes);
        Self::new(desk, |desk| {
            deadweight::job::finish(async |effort| {
                Route::of_file(&desk.files(), &Name::Outside(desk.path(name)), "", effort).await
            })
            .unwrap()
        })
    }
}

#[test]
fn the_last_run_is_written_at_a_death_before_a_restart_and_at_a_clear() {
    let mut player = Player::in_level(SHORT);
    assert_eq!(player.wait(9).die().stored("last").header.length.0, 10);
    assert_eq!(player.wait(70).tap("R").stored("last").header.length.0, 80);
    assert_eq!(player.tap("U").when(), (2, 70));
    assert!(player.hold("D", 120).sees("results").stored("last").header.score > 0);
    assert_eq!(player.best_deaths(SHORT), Some(1));
    assert_eq!(
        player.reopen(Player::level).sees("play").when(),
        (1, 0),
        "a cleared run is not offered"
    );
}

#[test]
fn an_unfinished_run_is_offered_on_coming_back() {
    let mut player = Player::in_level(&hall(30, 4));
    let digest = player.hold("D", 20).die().hold("D", 45).world().digest();
    let mut player = player.reopen(Player::level);
    assert_eq!(player.sees("question").tap("Enter").wait(30).sees("play").world().digest(), digest);
    let mut player = player.reopen(Player::level);
    player.tap("Escape").sees("title");
    let mut player = player.reopen(Player::level);
    assert_eq!(player.tap("ArrowRight Enter").when(), (1, 0));
    assert_eq!(player.tap("U").world().digest(), digest, "even starting afresh can be taken back");
}

#[test]
fn a_turn_is_struck_out_at_the_timeline() {
    let mut player = Player::in_level(&hall(30, 4));
    player.hold("D", 20).die().die().tap("Escape D D Enter W Delete Escape").sees("play").wait(40);
    assert_eq!((player.when().0, player.world().bodies()[0].position), (2, player.body().position));
}

#[test]
fn a_failed_save_is_shown() {
    let mut player = Player::in_level(SHORT);
    player.desk.write("replays", "a file where the folder should be");
    player.wait(5).die().is_told("last.dwr: not saved").sees("play");
}

#[test]
fn slots_ask_before_overwriting_or_deleting_and_a_damaged_one_spoils_no_other() {
    let mut player = Player::in_level(SHORT);
    player.desk.write("replays/00.dwr", "damaged");
    player
        .wait(30)
        .tap(TO_SLOTS)
        .sees("replays")
        .tap("Enter")
        .is_told("Slot 01")
        .wait(3)
        .sees("replays");
    player.tap("Escape Escape").wait(30).tap(TO_SLOTS).tap("W Enter Enter Enter");
    assert_eq!(player.stored("01").header.length.0, 30, "a hasty Enter cancels");
    assert_eq!(player.tap("Enter Enter A Enter").stored("01").header.length.0, 60);
    player.tap("W").wait(3).sees("replays").tap("Enter D Enter Enter");
    assert_eq!(player.desk.read("replays/00.dwr"), "damaged");
    player.tap("Enter D Enter A Enter");
    assert!(!player.desk.path("replays/00.dwr").exists());
}

#[test]
fn the_viewer_seeks_every_way_and_live_keys_never_reach_the_playback() {
    let original = replay(SHORT, "99 die | 49 die | 10 right");
    let mut player = Player::watching("a.dwr", original.encode());
    assert_eq!(player.wait(10).tap("Period Period Comma").wait(10).sees("viewer").when(), (1, 11));
    assert_eq!(player.tap("Digit3").when(), (3, 0));
    assert_eq!(player.tap("PageUp Minus Minus Space").wait(40).when(), (2, 10));
    assert_eq!(player.tap("Equal Equal Equal Equal Equal Equal").wait(2).when(), (2, 42));
    assert_eq!(player.click(8, 330).when(), (1, 0));
    player.tap("Y J Backspace R U").down("Q").wait(200).sees("viewer");
    assert_eq!(player.world().digest(), original.recording.digests[2].as_ref().unwrap().last);
    player.send(Input::Close).game.shut_down();
    assert_eq!(
        (
            fs::read(player.desk.path("a.dwr")).unwrap(),
            fs::read_dir(player.desk.path("")).unwrap().count()
        ),
        (original.encode(), 1)
    );
}

#[test]
fn taking_over_plays_on_and_earns_a_best_only_from_ones_own_replay() {
    for (name, best) in [("replays/03.dwr", Some(1)), ("from a friend.dwr", None)] {
        let mut player = Player::watching(name, replay(SHORT, "9 die | 200 right").encode());
        assert_eq!(player.tap("Digit2").wait(50).tap("T").sees("play").when(), (2, 50));
        assert_eq!(player.hold("D", 120).sees("results").best_deaths(SHORT), best);
    }
}

#[test]
fn taking_over_a_solution_asks_before_replacing_a_run_and_earns_no_best() {
    let mut player = Player::in_level(&format!("{SHORT}\n+++\nsolution = \"turn\\n50 right\""));
    player.hold("D", 5).tap("H").sees("question").tap("A Enter").sees("viewer").wait(20);
    player.tap("T Enter").sees("viewer").tap("T A Enter").sees("play");
    assert_eq!(player.hold("D", 120).sees("results").best_deaths(SHORT), None);
}

#[test]
fn the_viewer_saves_a_gif_and_takes_the_level_out() {
    let mut player =
        Player::watching("a.dwr", replay("@*\n+++\nname = '../Two'", "0 right").encode());
    player.click(540, 348).tap("Enter").wait(3).sees("viewer").is_told("two.gif");
    assert_eq!(player.desk.files().sorted(&names::gifs()), [own("gifs/two.gif")]);
    player.click(540, 348).tap("D D Enter").is_told("two.toml");
    assert!(player.desk.read("levels/two.toml").contains("@*"));
    assert_eq!(player.click(540, 348).tap("D Enter").sees("play").when(), (1, 0));
}

#[test]
fn a_saved_file_is_reloaded_to_the_same_tick_and_an_error_keeps_the_last_good_level() {
    let mut player = Player::in_level("@.........");
    player.hold("D", 60).die().wait(70).desk.write("level.toml", level_text("@..#......."));
    assert_eq!(
        (player.send(Input::Focus(false)).wait(12).when(), player.world().bodies()[0].rect().max.x),
        ((2, 70), 48)
    );
    let quads = |player: &Player| {
        player.game.draw().batches.iter().map(|batch| batch.quads.len()).sum::<usize>()
    };
    let plain = quads(&player);
    player.desk.write("level.toml", level_text("@?"));
    assert_eq!(player.wait(12).world().arena().level, level("@..#......."));
    assert!(quads(&player) > plain + 60, "the error is on screen");
    player.desk.write("level.toml", level_text("@........."));
    assert!(player.wait(12).world().bodies()[0].position.x > 100);
}

#[test]
fn a_dropped_level_or_replay_opens_and_the_run_before_it_is_kept() {
    let mut player = Player::in_level(SHORT);
    player.desk.write("no extension", replay(SHORT, "0 right").encode());
    player.desk.write("bad.toml", level_text("@?"));
    let [replay, bad, level] = ["no extension", "bad.toml", "level.toml"]
        .map(|name| Input::Dropped(Name::Outside(player.desk.path(name))));
    player
        .hold("D", 5)
        .send(bad)
        .is_told("bad.toml:2")
        .sees("play")
        .send(replay)
        .sees("viewer")
        .send(level)
        .sees("question");
}

#[test]
fn a_long_seek_goes_a_frame_at_a_time_and_can_be_stopped() {
    let ghosts = vec![vec![Record { tick: Tick::ZERO, action: Action::Die }].into(); 999];
    let mut run = Run::with_ghosts(arena(SHORT), ghosts);
    (0..1200).for_each(|_| run.tick());
    let mut player = Player::watching("a.dwr", Replay::of(&run).encode());
    assert_eq!(player.tap("Space End").wait(5).sees("viewer").when(), (1, 0));
    assert_eq!(player.tap("Minus").finish_jobs().when(), (1, 0));
    assert_eq!(player.tap("End").finish_jobs().world().digest(), run.world().digest());

    player.tap("T").wait(15).sees("waiting").tap("Escape").sees("viewer");
    assert_eq!(player.tap("T").finish_jobs().sees("play").world().digest(), run.world().digest());
}

#[test]
fn striking_out_one_of_a_crowd_does_not_play_turns_that_were_only_ever_ghosts() {
    let mut player = Player::new(Desk::new(), |_| Route::Crowd(1000));
    player.wait(2).tap("T").finish_jobs().tap(&"W ".repeat(1000)[..1999]).tap("Delete");
    assert_eq!(player.when(), (1000, 0), "it is done within the press");
    player.tap("Escape");
    let mut whole = Player::new(Desk::new(), |_| Route::Crowd(1000));
    let places = |player: &mut Player, first: usize| {
        player.wait(90).world().bodies()[first..first + 50]
            .iter()
            .map(|ghost| ghost.keys)
            .collect::<Vec<_>>()
    };
    assert_eq!(places(&mut player, 0), places(&mut whole, 1), "the first is the one that has gone");
}

impl Player {
    fn in_memory(memory: &Memory, text: &str) -> Self {
        let files = Files::new(memory.clone());
        Self::with_files(
            files.clone(),
            Route::Play(LevelFile::unsaved(&files, level(text))),
            Desk::new(),
        )
    }
}

#[test]
fn what_could_not_be_saved_is_saved_once_there_is_room() {
    let memory = Memory::default();
    let (mut player, files) = (Player::in_memory(&memory, SHORT), Files::new(memory.clone()));
    memory.set_full(true);
    player.hold("D", 120).sees("results").tap("F11").is_told("Not saved yet");
    player.tap("Enter").hold("A", 9).die().wait(600).game.take_errors();
    assert!(player.wait(600).game.take_errors().is_empty(), "the same failure is told once");

    memory.set_full(false);
    player.wait(310).is_told("Everything is saved now");
    let key = LevelKey::of(&level(SHORT));
    assert!(
        Progress::load(&files).unwrap().0.bests(key).is_some()
            && Settings::load(&files).0.fullscreen
    );
    assert!(files.exists(&names::best(key, Best::Time)));
    assert!(files.exists(&names::unfinished(key)), "a clear that is saved late ends no later run");
}

#[test]
fn quitting_with_something_unsaved_asks_first() {
    let memory = Memory::default();
    let mut player = Player::in_memory(&memory, SHORT);
    memory.set_full(true);
    player
        .hold("D", 9)
        .send(Input::Close)
        .sees("question")
        .tap("Enter")
        .sees("question")
        .tap("Escape")
        .sees("title");
    player.tap("D W Enter").sees("question");
    memory.set_full(false);
    assert!(player.tap("Enter").game.has_quit());
    Player::in_memory(&memory, SHORT).sees("question");

    let mut player = Player::in_memory(&memory, "@.*");
    memory.set_full(true);
    assert!(player.hold("A", 9).send(Input::Close).tap("D Enter").game.has_quit());
}

#[test]
fn starting_afresh_from_a_run_with_other_tuning_earns_a_best() {
    let (desk, tuning) = (Desk::new(), Tuning { grab_reach: 9, ..Tuning::default() });
    let mut run = Run::new(Arena::new(level(SHORT), tuning));
    run.press(Action::Left);
    run.tick();
    desk.write("level.toml", level_text(SHORT));
    Replay::of(&run).save(&desk.files(), &names::unfinished(LevelKey::of(&level(SHORT)))).unwrap();
    let mut player = Player::new(desk, Player::level);
    assert_eq!(player.tap("D Enter").hold("D", 120).sees("results").best_deaths(SHORT), Some(0));
}

#[test]
fn take_back_outlives_a_reload() {
    let mut player = Player::in_level("@.........");
    player
        .hold("D", 60)
        .die()
        .wait(70)
        .tap("R")
        .desk
        .write("level.toml", level_text("@..#......."));
    assert_eq!(
        (player.wait(12).tap("U").when(), player.world().bodies()[0].rect().max.x),
        ((2, 70), 48)
    );
}

#[test]
fn a_run_left_unfinished_in_a_level_since_mended_is_offered_in_the_new_map() {
    let old = load_replay(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/game/samples/v2/before-mending.dwr").as_ref(),
    )
    .unwrap();
    let (desk, mut playback) = (Desk::new(), old.playback());
    seek(&mut playback, old.recording.length(Turn::FIRST) + Tick(30));
    let run = carried_out(Plan::resume(old.arena.clone(), playback.so_far()));
    desk.write(
        &format!("replays/unfinished/{}.dwr", LevelKey::of(&old.arena.level)),
        Replay::of(&run).encode(),
    );
    let file = &campaign::pack().find("single-file").unwrap().file;
    let mut player = Player::new(desk, |_| Route::Play(file.clone()));
    assert_eq!(player.sees("question").tap("Enter").finish_jobs().watch(9).when(), (2, 30));
    assert_eq!(player.world().arena().level.map, file.level.map);
}
