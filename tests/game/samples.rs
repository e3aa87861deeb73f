//! What players stored with each released format still opens whole, and plays the same. The files in
//! `samples/` are never regenerated; `docs/architecture.md` says what to do instead.

use std::fs;
use std::path::{Path, PathBuf};

use deadweight::level::{Cell, Level, Piece, Place};
use deadweight::run::{Feat, Followed, Turns};
use deadweight::sim::{Outcome, Tick};
use deadweight::store::code::{self, Shared};
use deadweight::store::settings::{Control, MouseButton, Settings, Source};
use deadweight::store::{Best, Bests, LevelKey, Progress, Splits, campaign, names};
use keyboard_types::Code;

use crate::support::{Desk, import, load_level, load_replay, pack_in};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/samples")
}

fn sample(name: &str) -> PathBuf {
    samples().join("v1").join(name)
}

/// A copy, since the game may write to its home.
fn home_with(names: &[&str]) -> Desk {
    let desk = Desk::new();
    names.iter().for_each(|name| desk.write(name, fs::read(sample(name)).unwrap()));
    desk
}

/// Each folder's `digests.txt` lists its replays.
#[test]
fn every_replay_plays_to_its_digest_and_every_mechanism_has_one() {
    let mut levels: Vec<Level> = Vec::new();
    for folder in fs::read_dir(samples()).unwrap().map(|entry| entry.unwrap().path()) {
        for line in fs::read_to_string(folder.join("digests.txt")).unwrap().lines() {
            let (digest, name) = line.split_once(' ').unwrap();
            let replay = load_replay(&folder.join(name)).unwrap();
            let mut playback = replay.playback();
            assert_eq!(playback.verified(), Ok(()), "{name}");
            assert_eq!(playback.world().digest().to_string(), digest, "{name}");
            assert_eq!(
                replay.header.false_claim(&replay.recording, playback.world()),
                None,
                "{name}"
            );
            levels.push(replay.arena.level.clone());
        }
    }
    for piece in Piece::all() {
        let is_used = |level: &Level| {
            level.map.cells().any(|(_, cell)| cell.kind == piece.kind())
                || level.objects.iter().any(|object| Piece::of(object) == piece)
        };
        assert!(
            levels.iter().any(is_used),
            "no sample replay has {piece:?}; docs/architecture.md says how to add one"
        );
    }
}

#[test]
fn settings_with_the_newer_names_open_whole() {
    let (settings, errors) =
        Settings::parse(&fs::read_to_string(samples().join("v2/settings.toml")).unwrap());
    assert_eq!((settings.language.tag(&[]), errors), ("zh-Hant", Vec::new()));
    let sources = [
        Source::Mouse(MouseButton::Back),
        Source::Key(Code::MetaLeft),
        Source::Marked('x'),
        Source::Key(Code::KeyQ),
    ];
    assert_eq!(
        sources.map(|source| settings.controls.control(source)),
        [Control::Rewind, Control::Rewind, Control::Die, Control::Jump].map(Some)
    );
}

#[test]
fn a_header_opens_whole() {
    let header = load_replay(&sample("played.dwr")).unwrap().header;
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
    let file = load_level(&sample("level.toml"));
    assert_eq!(
        (file.level.name.as_str(), file.level.hint.as_str(), file.level.par),
        ("Going Up", "Ride, then rest.", Some(1))
    );
    let arena = load_replay(&sample("played.dwr")).unwrap().arena;
    assert_eq!(Level { solution: None, ..file.level.clone() }, arena.level);
    let solution = file.solution().unwrap().unwrap().script;
    assert_eq!(solution.play(arena, Turns::All).unwrap().outcome(), Outcome::Cleared);

    let (progress, news) = Progress::load(&home_with(&["progress.toml"]).files()).unwrap();
    assert_eq!(
        (progress.bests(LevelKey::of(&file.level)), news.is_some()),
        (Some(Bests { deaths: 1, ticks: Tick(1171) }), false)
    );
}

#[test]
fn the_settings_open_whole() {
    let (settings, news) = Settings::load(&home_with(&["settings.toml"]).files());
    assert!(news.is_empty(), "{news:?}");
    assert_eq!((settings.language.tag(&[]), settings.name.0.as_str()), ("zh-Hans", "小烛"));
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
        [Source::Key(Code::KeyZ), Source::Marked('y')].map(|key| settings.controls.control(key)),
        [Some(Control::Jump), Some(Control::Die)]
    );
}

#[test]
fn a_draft_is_recovered() {
    let desk = home_with(&["drafts/draft-1.toml"]);
    let (_, draft) =
        deadweight::store::DraftPlace::abandoned(&desk.files(), None, &mut Vec::new()).unwrap();
    assert_eq!((draft.file.name, draft.level.map.get(glam::ivec2(5, 5))), (None, Cell::SOLID));
}

#[test]
fn exported_data_opens_whole() {
    let (desk, bytes) = (Desk::new(), fs::read(samples().join("v2/deadweight-data.zip")).unwrap());
    let imported = import(&bytes, &desk.files());
    assert_eq!(imported.settings.unwrap().name.0, "小烛");
    assert!(
        Progress::load(&desk.files())
            .unwrap()
            .0
            .is_cleared(LevelKey::of(&load_level(&desk.path("levels/level.toml")).level))
    );
    assert_eq!(
        fs::read(desk.path("replays/00.dwr")).unwrap(),
        fs::read(sample("played.dwr")).unwrap()
    );
}

#[test]
fn a_level_that_was_cleared_before_it_was_mended_stays_cleared() {
    let (desk, mut replay) =
        (Desk::new(), load_replay(&samples().join("v2/before-mending.dwr")).unwrap());
    replay.recording.mode.borrowed = false;
    let (progress, _) = Progress::record(&desk.files(), &replay).unwrap();
    let (pack, old) = (campaign::pack(), LevelKey::of(&replay.arena.level));
    let new = pack.find("single-file").unwrap().key;
    assert!(new != old && progress.is_cleared(new) && progress.bests(new).unwrap().deaths == 3);
    assert_eq!(
        (progress.holder_of(new, Best::Time), pack.frontier(&progress)),
        (old, pack.index_of(&replay.arena.level).unwrap() + 1)
    );
}

#[test]
fn codes_and_a_pack_open_whole() {
    let text = |name: &str| fs::read_to_string(samples().join("v2").join(name)).unwrap();
    let (Ok(Shared::Level(level)), Ok(Shared::Replay(replay))) =
        (code::read(&text("level-code.txt")), code::read(&text("replay-code.txt")))
    else {
        panic!("a code does not open")
    };
    assert_eq!(
        (&*level.author, level.tune().name(), &*level.objects[0].text),
        ("小烛", "belfry", "Somebody has to stay.")
    );
    assert!(
        level.solution.is_some()
            && replay.arena.level.plays_like(&level)
            && replay.playback().verified().is_ok()
    );

    let zip = fs::read(samples().join("v2/pack.zip")).unwrap();
    let pack = pack_in(&zip).unwrap();
    assert_eq!(
        (pack.about.values().map(String::as_str), pack.levels.len()),
        (["Three Rooms", "Ana", "Thanks for playing"], 3)
    );
}

/// The folder as that version left it, with no import in between.
pub fn unpacked(zip: &str) -> Desk {
    let desk = Desk::new();
    for (path, bytes) in
        crate::support::unzipped(&fs::read(samples().join("v2").join(zip)).unwrap())
    {
        desk.write(path.to_str().unwrap(), bytes);
    }
    desk
}

#[test]
fn sconces_feats_and_time_trials_open_whole() {
    let (desk, cellar) = (unpacked("home-0.2.0.zip"), Place::named("cellar").unwrap());
    let (progress, news) = Progress::load(&desk.files()).unwrap();
    let key = |slug| campaign::pack().find(slug).unwrap().key;
    assert!(
        news.is_none()
            && progress.has_sconce(key("mind-the-step"))
            && !progress.has_sconce(key("leg-up"))
    );
    assert!(Feat::ALL.iter().any(|feat| desk.files().exists(&names::feat(feat))));
    let slugs = Vec::from_iter(campaign::levels()[..8].iter().map(|entry| entry.slug.clone()));
    assert_eq!(Splits::best(&desk.files(), cellar, &slugs).unwrap().total().as_millis(), 131_764);
    let (settings, news) = Settings::load(&desk.files());
    assert!(
        news.is_empty()
            && settings.language.tag(&[]) == "pt-BR"
            && settings.seen_scenes.contains("cellar")
    );
}
