//! Sets of levels in a folder or a zip, and a file's mistakes listed together.

use deadweight::job::{Effort, finish};
use deadweight::store::{Name, Pack, PackFolder, my_levels};

use crate::support::{Desk, corridor, own, zipped};

fn names(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|entry| &*entry.file.level.name).collect()
}

fn opened(zip: &[u8]) -> anyhow::Result<Pack> {
    crate::support::pack_in(zip)
}

#[test]
fn a_zip_opens_as_people_make_it() {
    let [two, ten] = [corridor("Two", 2), corridor("Ten", 3)].map(String::into_bytes);
    let (about, keys, junk) =
        (b"Name = 'Mine'\nauthor = 'Ana'", b"turn\n0 right", b"\0\x05\x16\x07");
    for files in [
        &[("10-b.toml", &ten[..]), ("2-a.toml", &two), ("2-a.txt", keys), ("pack.toml", about)][..],
        &[
            ("Top/10 B.TOML", &ten),
            ("Top/2 A.TOML", &two),
            ("Top/2 A.TXT", keys),
            ("Top/PACK.TOML", about),
        ],
        &[
            ("top\\10.toml", &ten),
            ("top\\2.toml", &two),
            ("top\\2.txt", keys),
            ("top\\pack.toml", about),
        ],
        &[
            ("__MACOSX/top/._2-a.toml", junk),
            ("top/.DS_Store", junk),
            ("top/._10-b.toml", junk),
            ("top/2-late/1-b.toml", &ten),
            ("top/1-early/1-a.toml", &two),
            ("top/1-early/1-a.txt", keys),
            ("top/pack.toml", about),
        ],
    ] {
        let pack = opened(&zipped(files)).unwrap();
        assert_eq!(
            (names(&pack), &*pack.about.name, &*pack.about.author),
            (vec!["Two", "Ten"], "Mine", "Ana")
        );
        assert!(
            pack.mistakes.is_empty() && pack.levels[0].file.solution().unwrap().is_some(),
            "{:?}",
            files[0].0
        );
    }
}

#[test]
fn one_broken_or_damaged_level_does_not_spoil_the_rest_and_each_has_its_row() {
    let [one, two] = [corridor("One", 2), corridor("Two", 3)].map(String::into_bytes);
    let mut zip = zipped(&[
        ("0.toml", &two),
        ("1.toml", &one),
        ("2.toml", b"map = '@?*'"),
        ("pack.toml", b"nome = 1"),
    ]);
    zip[45] ^= 0xff;
    let pack = opened(&zip).unwrap();
    assert_eq!((names(&pack), pack.mistakes.len(), &*pack.about.name), (vec!["One"], 3, "pack"));

    let desk = Desk::new();
    desk.write("p.zip", zip);
    let ran = desk.run("check p.zip --bound 500");
    ran.says(1, "p.zip/2.toml:1: unknown cell");
    let rows = Vec::from_iter(
        ran.out.lines().map(|row| row.split("  ").take(2).collect::<Vec<_>>().join(" ")),
    );
    assert_eq!(
        rows,
        ["FAIL p.zip/pack.toml", "FAIL p.zip/0.toml", "pass p.zip/1.toml", "FAIL p.zip/2.toml"]
    );
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1, "nothing is unpacked");
}

#[test]
fn a_pack_past_its_limits_or_with_no_levels_is_refused() {
    let cause = |zip: &[u8]| opened(zip).err().unwrap().to_string();
    let many: Vec<String> = (0..=5_000).map(|number| format!("{number}.toml")).collect();
    assert!(
        cause(&zipped(&Vec::from_iter(many.iter().map(|name| (&**name, &b""[..])))))
            .contains("at most 5000 files")
    );
    let large = vec![b' '; 13 << 20];
    assert!(
        cause(&zipped(&["1", "2", "3", "4", "5"].map(|name| (name, &large[..]))))
            .contains("64 MiB")
    );
    assert!(cause(&zipped(&[("../1.toml", b"")])).contains("leads out of its folder"));
    assert!(cause(&zipped(&[("a.png", b"")])).contains("pack.zip: it has no levels"));
    assert!(cause(&zipped(&[("1.toml", b"map = '@*'")])[..60]).contains("cut short"));
}

#[test]
fn reordering_keeps_each_level_with_its_solution_and_the_zip_has_nothing_else() {
    let desk = Desk::new();
    desk.write("levels/p/a.toml", corridor("A", 1));
    desk.write("levels/p/a.txt", "turn\n0 right");
    desk.write("levels/p/b.toml", corridor("B", 2));
    desk.write("levels/p/diary.txt", "Private.");
    let folder = || {
        finish(async |effort| PackFolder::open(&desk.files(), &own("levels/p"), effort).await)
            .unwrap()
    };
    folder().shift(&own("levels/p/a.toml"), 1).unwrap();
    let zip = deadweight::job::finish(async |effort| folder().to_zip(effort).await).unwrap();
    let pack = opened(&zip).unwrap();
    assert_eq!(names(&pack), ["B", "A"]);
    assert!(
        pack.levels[1].file.level.solution.is_some() && crate::support::unzipped(&zip).len() == 2
    );
}

#[test]
fn what_is_deleted_comes_back_newest_first_and_replaces_nothing() {
    let (desk, back) = (Desk::new(), |desk: &Desk| {
        my_levels::bring_back(&desk.files(), &my_levels::last_deleted(&desk.files()).unwrap())
            .unwrap()
    });
    desk.write("levels/a.toml", "old");
    desk.write("levels/a.txt", "keys");
    desk.write("levels/p/1.toml", "in a pack");
    ["levels/a.toml", "levels/p"]
        .iter()
        .for_each(|name| my_levels::delete(&desk.files(), &own(name)).unwrap());
    assert_eq!(my_levels::all(&desk.files()), Vec::<Name>::new());
    desk.write("levels/a.toml", "new");
    back(&desk);
    assert_eq!(desk.read("levels/p/1.toml"), "in a pack");
    back(&desk);
    assert_eq!(
        ["a.toml", "a-2.toml", "a-2.txt"].map(|name| desk.read(&format!("levels/{name}"))),
        ["new", "old", "keys"]
    );
    assert_eq!(my_levels::last_deleted(&desk.files()), None);
}

#[test]
fn packs_and_friends_replays_move_with_a_players_data_and_stay_whole() {
    let (from, to) = (Desk::new(), Desk::new());
    for name in
        ["levels/p/1.toml", "levels/p/2.toml", "levels/z.zip", "levels/m.tmx", "friends/f.dwr"]
    {
        from.write(name, name);
    }
    to.write("levels/p/1.toml", "theirs");
    let import =
        || crate::support::import(&crate::support::export(&from.files()), &to.files()).files;
    assert_eq!([import(), import()], [5, 0]);
    assert_eq!(
        ["levels/p/1.toml", "levels/p-2/1.toml", "levels/z.zip", "levels/m.tmx", "friends/f.dwr"]
            .map(|name| to.read(name)),
        ["theirs", "levels/p/1.toml", "levels/z.zip", "levels/m.tmx", "friends/f.dwr"]
    );
}

#[test]
fn a_files_mistakes_are_listed_together() {
    let desk = Desk::new();
    desk.write("l.toml", "nmae = 'A'\npar = 'one'\nhint = oops\nmap = '''\n.?.\n..\n..*\n'''\nobjects = [{ kind = 'bel' }]\n");
    let ran = desk.run("run l.toml");
    let lines = Vec::from_iter(ran.error.lines().map(|line| line.split(':').nth(2).unwrap()));
    assert_eq!(lines, ["1", "2", "3", "5", "5", "6", "9"], "{}", ran.error);
}

#[test]
fn the_map_that_a_level_was_saved_from_goes_wherever_it_does() {
    let desk = Desk::new();
    for name in ["1-hall.toml", "2-stair.toml", "2-stair.tmx"] {
        desk.write(&format!("levels/p/{name}"), corridor(name, 3));
    }
    let pack = || {
        finish(async |effort| PackFolder::open(&desk.files(), &own("levels/p"), effort).await)
            .unwrap()
    };
    let names = || Vec::from_iter(pack().names().map(|name| name.file_name()));
    pack().shift(&own("levels/p/2-stair.toml"), -1).unwrap();
    assert_eq!(names(), ["1-stair.toml", "2-hall.toml"]);
    pack().take_out(&own("levels/p/1-stair.toml")).unwrap();
    assert!(names() == ["2-hall.toml"] && desk.path("levels/stair.tmx").exists());
}

#[test]
fn a_level_too_deep_in_a_pack_is_refused_and_one_just_inside_is_exported() {
    let pack = |depth: usize| {
        let desk = Desk::new();
        desk.write(&format!("levels/p/{}a.toml", "d/".repeat(depth)), corridor("A", 3));
        (Pack::load(&desk.files(), &own("levels/p")), crate::support::export(&desk.files()))
    };
    assert!(pack(7).0.is_err_and(|error| error.to_string().contains("at most 6 deep")));
    assert!(pack(6).0.is_ok() && crate::support::unzipped(&pack(6).1).len() == 2);
}

/// A browser does this on the page's own thread.
#[test]
fn a_large_zip_is_listed_in_slices() {
    let names: Vec<_> = (0..2_000).map(|number| format!("{number}.toml")).collect();
    let files: Vec<_> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let (zip, mut slices) = (zipped(&files), 0);
    let open = async |effort: &Effort| PackFolder::of_zip(&zip, "pack.zip", effort).await;
    assert_eq!(Effort::finish(open, |_| slices += 1).unwrap().names().count(), 2_000);
    assert!(slices >= 10, "{slices}");
}
