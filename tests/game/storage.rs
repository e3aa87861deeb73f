//! Progress, settings and safe writes.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use deadweight::level::Level;
use deadweight::store::settings::{Settings, Within};
use deadweight::store::{Best, LevelKey, Progress, Replay, Trouble, files};

use crate::support::{Desk, level, replay};

const LEVEL: &str = "@....*";
const QUICK: &str = "0 die | 0 right";
const FRUGAL: &str = "90 right";

fn desk_with_bests() -> (Desk, Progress) {
    let desk = Desk::new();
    let [_, progress] =
        [QUICK, FRUGAL].map(|keys| Progress::record(&desk.home(), &replay(LEVEL, keys)).unwrap().0);
    (desk, progress)
}

#[test]
fn each_best_keeps_its_own_replay() {
    let ((desk, progress), key) = (desk_with_bests(), LevelKey::of(&level(LEVEL)));
    let bests = progress.bests(key).unwrap();
    assert_eq!((bests.deaths, bests.ticks), (0, replay(LEVEL, QUICK).header.length));
    let deaths = |best| Replay::load(&desk.home().best(key, best)).unwrap().header.deaths;
    assert_eq!([Best::Deaths, Best::Time].map(deaths), [0, 1]);
    assert_eq!(Progress::load(&desk.home()).unwrap(), (progress, None));
}

#[test]
fn bests_belong_to_what_can_be_played() {
    let (desk, progress) = desk_with_bests();
    assert!(progress.is_cleared(LevelKey::of(&Level {
        name: "Renamed".into(),
        par: Some(3),
        ..level(LEVEL)
    })));
    assert!(!progress.is_cleared(LevelKey::of(&level("@...*."))));
    Progress::record(&desk.home(), &replay("@...*.", FRUGAL)).unwrap();
    assert_eq!(files::list(&desk.home().bests(), "dwr").len(), 4);
}

#[test]
fn a_borrowed_run_clears_but_earns_no_best() {
    let (desk, mut borrowed) = (Desk::new(), replay(LEVEL, FRUGAL));
    borrowed.recording.mode.borrowed = true;
    let (progress, _) = Progress::record(&desk.home(), &borrowed).unwrap();
    let key = LevelKey::of(&level(LEVEL));
    assert_eq!((progress.is_cleared(key), progress.bests(key)), (true, None));
}

#[test]
fn damaged_progress_is_set_aside_and_rebuilt() {
    let (desk, progress) = desk_with_bests();
    let whole = desk.read("progress.toml");
    let damages = [
        String::new(),
        whole[..whole.len() / 2].to_owned(),
        whole.replace("deaths = 0", "deaths = 7"),
    ];
    let asides = damages.each_ref().map(|damaged| {
        desk.write("progress.toml", damaged);
        let (rebuilt, Some(Trouble::SetAside(aside))) = Progress::load(&desk.home()).unwrap()
        else {
            panic!("{damaged}")
        };
        assert_eq!(rebuilt, progress);
        aside
    });
    assert_eq!(asides.map(|aside| fs::read_to_string(aside).unwrap()), damages);
}

#[test]
fn progress_from_a_newer_game_is_left_untouched() {
    let desk = Desk::new();
    desk.write("progress.toml", "version = 2\nstars = 9\n");
    assert_eq!(
        Progress::record(&desk.home(), &replay(LEVEL, FRUGAL)).unwrap().1,
        Some(Trouble::Newer)
    );
    assert_eq!(desk.read("progress.toml"), "version = 2\nstars = 9\n");
    assert!(Progress::load(&desk.home()).unwrap().0.is_cleared(LevelKey::of(&level(LEVEL))));
}

#[test]
fn copies_that_run_at_once_lose_none_of_each_others_clears() {
    let desk = Desk::new();
    let levels: Vec<String> = (0..24).map(|length| format!("@.{}*", ".".repeat(length))).collect();
    std::thread::scope(|scope| {
        for share in levels.chunks(8) {
            scope.spawn(|| {
                share.iter().for_each(|level| {
                    _ = Progress::record(&desk.home(), &replay(level, FRUGAL)).unwrap()
                })
            });
        }
    });
    let (progress, _) = Progress::load(&desk.home()).unwrap();
    assert!(levels.iter().all(|text| progress.bests(LevelKey::of(&level(text))).is_some()));
}

#[test]
fn a_save_that_fails_part_way_leaves_the_old_file_and_nothing_else() {
    let desk = Desk::new();
    desk.write("a.txt", "old");
    let failed = files::write_with(&desk.path("a.txt"), |file| {
        file.write_all(&[b'x'; 100_000])?;
        Err(std::io::Error::from(std::io::ErrorKind::StorageFull).into())
    });
    assert!(format!("{:#}", failed.unwrap_err()).contains("a.txt: not saved"));
    assert!(files::write(&desk.path("a.txt"), &vec![0; files::MAX_FILE_BYTES + 1]).is_err());
    assert_eq!(
        (desk.read("a.txt").as_str(), fs::read_dir(desk.path("")).unwrap().count()),
        ("old", 1)
    );
}

#[test]
fn a_name_never_leads_out_of_the_levels_folder_or_on_to_another_file() {
    let desk = Desk::new();
    for name in
        ["../../up", "/etc/x", "C:\\x", "..", "", "a\0b", "CON", "替身", "替身", &"长".repeat(80)]
    {
        let path = desk.home().free_level_path(name);
        assert!(path.parent() == Some(&desk.home().levels()) && !path.exists(), "{name}");
        files::write(&path, b"").unwrap();
    }
}

#[test]
fn saving_settings_keeps_comments_and_edits_made_meanwhile() {
    let (desk, before) = (Desk::new(), Settings::default());
    desk.write("settings.toml", "# Mine.\nMusic_Volume = 70 # not too loud\nshake = false\n");
    Settings { music_volume: Within::clamped(20), ..before.clone() }
        .save(&before, &desk.home().settings())
        .unwrap();
    assert_eq!(
        desk.read("settings.toml"),
        "# Mine.\nMusic_Volume = 20 # not too loud\nshake = false\n"
    );
}

#[test]
fn an_error_in_the_settings_names_its_line_and_the_file_is_left_alone() {
    let desk = Desk::new();
    for (text, message) in [
        ("\ngame_speed = 10", "2: expected a number from 50 to 100"),
        ("\nshaek = true", "2: unknown field `shaek`"),
        ("[controls]\njump = ['Spacebar']", "2: unknown key or button"),
        ("\n[controls]\njump = ['KeyA']", "2: KeyA is given to both `left` and `jump`"),
    ] {
        desk.write("settings.toml", text);
        let error = Settings::load(&desk.home().settings()).unwrap_err().to_string();
        assert!(error.contains(&format!("settings.toml:{message}")), "{error}");
        let changed = Settings { shake: false, ..Settings::default() };
        assert!(changed.save(&Settings::default(), &desk.home().settings()).is_err());
        assert_eq!(desk.read("settings.toml"), text);
    }
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_changes_the_file_that_it_points_to() {
    let desk = Desk::new();
    desk.write("dotfiles/a.toml", "old");
    std::os::unix::fs::symlink("dotfiles/a.toml", desk.path("a.toml")).unwrap();
    files::write(&desk.path("a.toml"), b"new").unwrap();
    assert_eq!(desk.read("dotfiles/a.toml"), "new");
}

#[test]
fn a_process_killed_at_any_moment_of_200_saves_leaves_the_old_file_or_the_new() {
    let (desk, mut random) = (Desk::with_level(), fastrand::Rng::with_seed(1));
    // Each kill homes in on the save: later after one that came before it, else sooner.
    let (mut stored, mut delay) = (None, Duration::from_millis(2));
    for last_tick in 1..=200 {
        desk.write("keys.txt", format!("turn\n{last_tick} end"));
        let mut command = desk.command(&["run", "level.toml", "keys.txt", "--save", "a.dwr"]);
        let mut saving = command.stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(delay.mul_f32(0.8 + 0.4 * random.f32()));
        saving.kill().unwrap();
        saving.wait().unwrap();
        let found = files::if_present(Replay::load(&desk.path("a.dwr")))
            .unwrap()
            .map(|replay| replay.header.length.0);
        assert!(found == stored || found == Some(last_tick + 1));
        delay = delay.mul_f32(if found == stored { 1.1 } else { 0.9 });
        stored = found;
    }
    assert!(stored.is_some());
}
