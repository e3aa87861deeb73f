//! What players stored with each released format still opens whole, and plays the same. The files in
//! `samples/` are never regenerated; `docs/architecture.md` says what to do instead.

use std::path::{Path, PathBuf};

use deadweight::level::{Cell, Level, Piece};
use deadweight::run::{Turns, unwatched};
use deadweight::sim::{Outcome, Tick};
use deadweight::store::settings::{Control, Language, Settings, Source};
use deadweight::store::{Bests, LevelFile, LevelKey, Progress, Replay, files};

use crate::support::Desk;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/samples/v1").join(name)
}

/// A copy, since the game may write to its home.
fn home_with(names: &[&str]) -> Desk {
    let desk = Desk::new();
    names.iter().for_each(|name| desk.write(name, files::read(&sample(name)).unwrap()));
    desk
}

#[test]
fn every_replay_plays_to_its_digest_and_every_mechanism_has_one() {
    let mut levels: Vec<Level> = Vec::new();
    for line in files::read_text(&sample("digests.txt")).unwrap().lines() {
        let (digest, name) = line.split_once(' ').unwrap();
        let replay = Replay::load(&sample(name)).unwrap();
        let mut playback = replay.playback();
        assert_eq!(playback.verify(&mut unwatched), Ok(()), "{name}");
        assert_eq!(playback.world().digest().to_string(), digest, "{name}");
        assert_eq!(replay.header.false_claim(&replay.recording, playback.world()), None, "{name}");
        levels.push(replay.arena.level.clone());
    }
    for piece in Piece::all() {
        let is_used = |level: &Level| {
            level.map.cells().any(|(_, cell)| cell.kind == piece.kind())
                || level.objects.iter().any(|object| Piece::of(object) == piece)
        };
        assert!(levels.iter().any(is_used), "{piece:?}");
    }
}

#[test]
fn a_header_opens_whole() {
    let header = Replay::load(&sample("played.dwr")).unwrap().header;
    assert_eq!(
        (header.level.as_str(), header.player.as_str(), header.game_version.as_str()),
        ("Going Up", "小烛", "0.1.0")
    );
    assert_eq!(
        (header.saved, header.frame_rate, header.mode.rewinds, header.mode.slowed),
        (1798726454, 60, 1, true)
    );
}

#[test]
fn the_level_and_its_bests_open_whole() {
    let file = LevelFile::open(&sample("level.toml")).unwrap();
    assert_eq!(
        (file.level.name.as_str(), file.level.hint.as_str(), file.level.par),
        ("Going Up", "Ride, then rest.", Some(1))
    );
    let arena = Replay::load(&sample("played.dwr")).unwrap().arena;
    assert_eq!(Level { solution: None, ..file.level.clone() }, arena.level);
    let (solution, _) = file.solution().unwrap().unwrap();
    assert_eq!(
        solution.play(arena, Turns::All, &mut unwatched).unwrap().outcome(),
        Outcome::Cleared
    );

    let (progress, trouble) = Progress::load(&home_with(&["progress.toml"]).home()).unwrap();
    assert_eq!(
        (progress.bests(LevelKey::of(&file.level)), trouble),
        (Some(Bests { deaths: 1, ticks: Tick(1171) }), None)
    );
}

#[test]
fn the_settings_open_whole() {
    let settings = Settings::load(&sample("settings.toml")).unwrap();
    assert_eq!((settings.language, settings.name.0.as_str()), (Language::ZhHans, "小烛"));
    let numbers = [
        settings.scale.get(),
        settings.music_volume.get(),
        settings.effects_volume.get(),
        settings.ghost_opacity.get(),
        settings.game_speed.get(),
    ];
    assert_eq!(numbers, [1, 60, 90, 70, 90]);
    assert_eq!(
        [settings.fullscreen, settings.shake, settings.flashing, settings.freeze_while_aiming],
        [false, false, false, true]
    );
    assert_eq!(
        [Source::Key("KeyZ"), Source::Marked('y')].map(|key| settings.controls.control(key)),
        [Some(Control::Jump), Some(Control::Die)]
    );
}

#[test]
fn a_draft_is_recovered() {
    let desk = home_with(&["drafts/draft-1.toml"]);
    let (_, draft) = deadweight::store::DraftPlace::abandoned(&desk.home(), |_| true).unwrap();
    assert_eq!((draft.path, draft.level.map.get(glam::ivec2(5, 5))), (None, Cell::SOLID));
}
