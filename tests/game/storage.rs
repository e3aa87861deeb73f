//! Progress and safe writes.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use deadweight::desktop::Folder;
use deadweight::level::Level;
use deadweight::store::replay::envelope;
use deadweight::store::settings::Settings;
use deadweight::store::{
    Best, Files, LevelKey, MAX_FILE_BYTES, Memory, News, Pack, Progress, Replay, names,
};

use crate::support::{Desk, level, level_text, load_replay, own, replay};

const LEVEL: &str = "@....*";
const QUICK: &str = "0 die | 0 right";
const FRUGAL: &str = "90 right";

fn desk_with_bests() -> (Desk, Progress) {
    let desk = Desk::new();
    let [_, progress] = [QUICK, FRUGAL]
        .map(|keys| Progress::record(&desk.files(), &replay(LEVEL, keys)).unwrap().0);
    (desk, progress)
}

#[test]
fn each_best_keeps_its_own_replay() {
    let ((desk, progress), key) = (desk_with_bests(), LevelKey::of(&level(LEVEL)));
    let bests = progress.bests(key).unwrap();
    assert_eq!((bests.deaths, bests.ticks), (0, replay(LEVEL, QUICK).header.length));
    let deaths = |best| Replay::load(&desk.files(), &names::best(key, best)).unwrap().header.deaths;
    assert_eq!([Best::Deaths, Best::Time].map(deaths), [0, 1]);
    assert!(matches!(Progress::load(&desk.files()).unwrap(), (loaded, None) if loaded == progress));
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
    Progress::record(&desk.files(), &replay("@...*.", FRUGAL)).unwrap();
    assert_eq!(desk.files().of_kind(&names::bests(), "dwr").len(), 4);
}

#[test]
fn a_borrowed_run_clears_but_earns_no_best() {
    let (desk, mut borrowed) = (Desk::new(), replay(LEVEL, FRUGAL));
    borrowed.recording.mode.borrowed = true;
    let (progress, _) = Progress::record(&desk.files(), &borrowed).unwrap();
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
        let (rebuilt, Some(News::ProgressSetAside(aside))) = Progress::load(&desk.files()).unwrap()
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
    assert!(matches!(
        Progress::record(&desk.files(), &replay(LEVEL, FRUGAL)).unwrap().1,
        Some(News::ProgressIsNewer)
    ));
    assert_eq!(desk.read("progress.toml"), "version = 2\nstars = 9\n");
    assert!(Progress::load(&desk.files()).unwrap().0.is_cleared(LevelKey::of(&level(LEVEL))));
}

#[test]
fn copies_that_run_at_once_lose_none_of_each_others_clears() {
    let desk = Desk::new();
    let levels: Vec<String> = (0..24).map(|length| format!("@.{}*", ".".repeat(length))).collect();
    std::thread::scope(|scope| {
        for share in levels.chunks(8) {
            scope.spawn(|| {
                share.iter().for_each(|level| {
                    _ = Progress::record(&desk.files(), &replay(level, FRUGAL)).unwrap()
                })
            });
        }
    });
    let (progress, _) = Progress::load(&desk.files()).unwrap();
    assert!(levels.iter().all(|text| progress.bests(LevelKey::of(&level(text))).is_some()));
}

#[test]
fn a_save_that_fails_part_way_leaves_the_old_file_and_nothing_else() {
    let desk = Desk::new();
    desk.write("a.txt", "old");
    let failed = desk.files().write_with(&own("a.txt"), |file| {
        file.write_all(&[b'x'; 100_000])?;
        Err(std::io::Error::from(std::io::ErrorKind::StorageFull).into())
    });
    assert!(format!("{:#}", failed.unwrap_err()).contains("a.txt: not saved"));
    assert!(desk.files().write(&own("a.txt"), &vec![0; MAX_FILE_BYTES + 1]).is_err());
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
        let free = desk.files().free_name(&names::levels(), name, "toml");
        assert!(free.folder() == names::levels() && !desk.files().exists(&free), "{name}");
        desk.files().write(&free, b"").unwrap();
    }
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_changes_the_file_that_it_points_to() {
    let desk = Desk::new();
    desk.write("dotfiles/a.toml", "old");
    std::os::unix::fs::symlink("dotfiles/a.toml", desk.path("a.toml")).unwrap();
    desk.files().write(&own("a.toml"), b"new").unwrap();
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
        let found = Files::if_present(load_replay(&desk.path("a.dwr")))
            .unwrap()
            .map(|replay| replay.header.length.0);
        assert!(found == stored || found == Some(last_tick + 1));
        delay = delay.mul_f32(if found == stored { 1.1 } else { 0.9 });
        stored = found;
    }
    assert!(stored.is_some());
    desk.run("run level.toml keys.txt --save a.dwr");
    assert_eq!(
        fs::read_dir(desk.path("")).unwrap().count(),
        4,
        "the next save clears away what kills left"
    );
}

#[test]
fn a_temporary_file_is_swept_away_only_once_its_writer_is_gone() {
    let (desk, name) = (Desk::new(), ".deadweight-saving-abc123");
    desk.write(name, "half");
    let writer = fs::File::open(desk.path(name)).unwrap();
    writer.lock().unwrap();
    desk.files().write(&own("a.txt"), b"a").unwrap();
    assert!(desk.path(name).exists());
    writer.unlock().unwrap();
    desk.files().write(&own("a.txt"), b"a").unwrap();
    assert!(!desk.path(name).exists());
}

#[cfg(unix)]
#[test]
fn a_read_only_file_and_a_link_to_nothing_are_left_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    for (name, mode) in [("locked", 0o444), ("private", 0o600)] {
        desk.write(name, "old");
        fs::set_permissions(desk.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    symlink("unplugged/a", desk.path("link")).unwrap();
    let write = |name| desk.files().write(&own(name), b"new").map_err(|error| format!("{error:#}"));
    assert!(write("locked").unwrap_err().ends_with("locked: not saved: it is read-only"));
    assert!(write("link").unwrap_err().contains("a link to a file that is not there"));
    write("private").unwrap();
    assert!(desk.read("locked") == "old" && desk.path("link").is_symlink());
    assert_eq!(desk.path("private").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn no_command_replaces_a_file_of_another_kind() {
    let desk = Desk::with_level();
    desk.write("keys.txt", desk.read("level.txt"));
    desk.write("a.fra", "");
    for line in ["run level.toml keys.txt --save a.dwr", "render a.dwr -o a.png"].repeat(2) {
        desk.run(line).says(0, "");
    }
    fs::copy(desk.path("a.dwr"), desk.path("replay.png")).unwrap();
    fs::copy(desk.path("a.png"), desk.path("still.gif")).unwrap();
    for (line, name, kind) in [
        ("run level.toml keys.txt --save", "level.txt", "a replay"),
        ("run level.toml keys.txt --save", "a.png", "a replay"),
        ("render a.dwr -o", "replay.png", "a PNG"),
        ("render a.dwr -o", "still.gif", "a GIF"),
    ] {
        let before = fs::read(desk.path(name)).unwrap();
        desk.run(&format!("{line} {name}"))
            .says(2, &format!("{name}: not saved, as the file there is not {kind}"));
        assert_eq!(fs::read(desk.path(name)).unwrap(), before);
    }
}

#[test]
fn a_newer_games_replay_is_never_written_over_whatever_makes_it_newer() {
    let ours = replay(LEVEL, FRUGAL);
    let mut later = ours.clone();
    later.header.game_version = "10.0.0".into();
    let payload = envelope::open(&ours.encode()).unwrap().to_vec();
    let new_cell =
        payload.iter().map(|&byte| if byte == b'*' { b'?' } else { byte }).collect::<Vec<_>>();
    for newer in [envelope::seal_as(99, &payload), later.encode(), envelope::seal(&new_cell)] {
        let (files, name) = (Files::new(Memory::default()), names::last());
        files.write(&name, &newer).unwrap();
        assert!(ours.save(&files, &name).unwrap_err().to_string().contains("from a newer version"));
        ours.autosave(&files, &name).unwrap();
        assert_eq!(files.bytes(&name).unwrap(), newer);
        assert_eq!(Replay::load_autosaved(&files, &name).unwrap().header, ours.header);
    }
}

#[test]
fn with_no_home_nothing_is_found_and_a_save_names_the_cure() {
    let files = Files::new(Folder::default());
    assert!(Settings::load(&files).1.is_empty() && Progress::load(&files).unwrap().1.is_none());
    assert!(
        format!("{:#}", files.write(&names::last(), b"").unwrap_err())
            .ends_with("set DEADWEIGHT_HOME")
    );
}

#[test]
fn a_pack_is_in_the_order_of_its_numbers() {
    let files = Files::new(Memory::default());
    for name in ["10-attic/1-d", "2-hall/10-c", "2-hall/2-b", "2-hall/1-a"] {
        files.write(&own(&format!("pack/{name}.toml")), level_text("@*").as_bytes()).unwrap();
    }
    let pack = Pack::load(&files, &own("pack")).unwrap();
    assert_eq!(pack.levels.iter().map(|entry| &*entry.slug).collect::<String>(), "abcd");
    assert_eq!(
        pack.chapters.iter().map(|chapter| chapter.levels.clone()).collect::<Vec<_>>(),
        [0..3, 3..4]
    );
}
