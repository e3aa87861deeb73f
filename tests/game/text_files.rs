//! Levels, scripts and settings as people really save them, and their errors and limits.

use deadweight::level::Level;
use deadweight::store::script;
use deadweight::store::settings::Settings;
use deadweight::text::decode;

use crate::support::{Desk, hall, level, level_text, script_text};

/// Ways to save a text that must not change what it means.
fn as_saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line = |before: &str, after: &str| {
        text.lines().map(|line| format!("{before}{line}{after}")).collect::<String>().into_bytes()
    };
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("CRLF", each_line("", "\r\n")),
        ("CR", each_line("", "\r")),
        ("indented", each_line(" \t", "\n")),
        ("trailing spaces", each_line("", "  \n")),
        ("blank lines", each_line("\n", "\n \n")),
        ("no last line end", text.trim_end().into()),
        ("fenced", format!("\n```toml\n{}\n```\n", text.trim_end()).into()),
        ("fenced with tildes", format!("~~~\r\n{}\r\n~~~", text.trim_end()).into()),
        ("byte-order mark", windows.clone().into_bytes()),
        ("UTF-16", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16 big-endian", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ]
}

#[test]
fn a_level_and_script_saved_any_way_give_the_same_result() {
    let desk = Desk::with_level();
    let clean = desk.run("run level.toml level.txt --json").out;
    let level = format!("NAME = \"替身\" # 注释\nPlace = \"Chapel\"\n{}", desk.read("level.toml"));
    let paths = ["我的 关卡/第 一.toml", "我的 关卡/解 法.txt", "我的 关卡/录 像.dwr"];
    for ((way, level), (_, keys)) in
        as_saved(&level).into_iter().zip(as_saved(&desk.read("level.txt").to_uppercase()))
    {
        desk.write(paths[0], level);
        desk.write(paths[1], keys);
        assert_eq!(
            desk.run_with(&["run", paths[0], paths[1], "--json", "--save", paths[2]]).out,
            clean,
            "{way}"
        );
        assert_eq!(desk.run_with(&["verify", paths[2], "--json"]).out, clean, "{way}");
    }
}

#[test]
fn settings_saved_any_way_give_the_same_result() {
    let (desk, text) = (
        Desk::new(),
        "name = \"小烛 Q\"\nLanguage = \"ZH-Hant\"\n[controls]\nJUMP = [\"keyz\", \"PadSouth\"]\n",
    );
    let clean = Settings::parse(text).0;
    assert!(clean.name.0 == "小烛 Q" && clean.controls != Settings::default().controls);
    for (way, bytes) in as_saved(text) {
        desk.write("settings.toml", bytes);
        let (settings, news) = Settings::load(&desk.files());
        assert_eq!((&settings, news.len()), (&clean, 0), "{way}");
    }
}

#[test]
fn a_space_inside_a_row_is_an_empty_cell() {
    assert_eq!(level("#####\n#@ \u{a0}*\n#   #"), level("#####\n#@..*\n#...#"));
}

#[test]
fn marks_that_only_look_right_are_named() {
    let of_level = |text: &str| Level::parse(text).unwrap_err().cause;
    for (cause, mark) in [
        (of_level("map = '@'\npar = １"), "full-width '１'"),
        (of_level("map = '@'\nobjects = ［］"), "full-width '［'"),
        (of_level("map = '@'\nobjects = [｛ kind = 'bell' ｝]"), "full-width '｛'"),
        (of_level("map = '@'\nobjects = 【】"), "'【'"),
        (script::parse("turn\n１０ right").unwrap_err().cause, "full-width '１'"),
    ] {
        assert!(cause.contains("plain ASCII") && cause.contains(mark), "{cause}");
    }
    for rows in ["@/\\.\n####", "@./\\\n####\n####", "@/\\b\n####", "@\\\\.\n####"] {
        let cause = of_level(&format!("map = \"\"\"\n{rows}\n\"\"\""));
        assert!(cause.contains("between ''' instead"), "{cause}");
    }
    assert_eq!(Level::parse("map = \"@\\\\\"").unwrap(), level("@\\"));
}

#[test]
fn text_in_an_unmarked_encoding_names_its_line() {
    let error = decode(b"par = 1\nname = \"\xcc\xe6\xc9\xed\"").unwrap_err();
    assert_eq!((error.line, error.cause.contains("UTF-8")), (Some(2), true));
}

#[test]
fn a_broken_level_exits_2_with_file_line_and_cause() {
    let desk = Desk::with_level();
    for (text, message) in [
        ("@..\n..", "3: this row has 2 cells, but the first has 3"),
        ("@..\n\n.?.", "4: unknown cell '?' in column 2"),
        ("@.\t*", "2: unknown cell '\\t' in column 3; an empty cell is `.`"),
        ("@  *\n #  ", "3: this row has 1 cells, but the first has 4; at either end"),
        ("# # #\n# @ *\n# # #", "2: every second column is a space"),
        ("@.＃", "2: unknown cell '＃' in column 3; type the plain ASCII mark"),
        ("@.\n.@", "3: a second start"),
        ("..*", "2: the map has no start"),
        ("@\n+++\nparr = 1", "5: unknown field `parr`"),
        ("@\n+++\npar = -1", "5: invalid value: integer `-1`, expected a whole number"),
        (
            "@\n+++\npar =\u{a0}'1'",
            "5: missing opening quote, expected `'`; type the plain ASCII mark in place of '\\u{a0}'",
        ),
        ("@\n+++\npar = 1\nPAR = 2", "5: `par` is given twice"),
        ("@\n+++\nplace = 'no-such-place'", "5: unknown place `no-such-place`"),
        ("@\n+++\nname = \"open", "5: "),
        (
            "@.\n+++\nobjects = [\n{ kind = 'heavy', at = [1, 0], weight = 2 }]",
            "6: there is no plate",
        ),
        (
            "@.\n+++\nobjects = [\n{ kind = 'lift', at = [1, 0], to = [9, 0] }]",
            "6: [9, 0] is outside the map",
        ),
    ] {
        desk.write("bad.toml", level_text(text));
        desk.run("run bad.toml level.txt").says(2, &format!("bad.toml:{message}"));
    }
}

#[test]
fn a_broken_script_exits_2_with_file_line_and_cause() {
    let desk = Desk::with_level();
    for (text, message) in [
        ("", "1: the script is empty"),
        ("0 right", "1: the script must start with a `turn` line"),
        ("turn\n0 fly", "2: unknown action `fly`"),
        ("turn\n-1 left", "2: a tick is a whole number"),
        ("turn\n9 left\n3 right", "3: tick 3 comes after tick 9"),
        ("turn\n40 die\n40 right", "3: this comes after the turn's `die`"),
        ("turn\n40 die\n50 die", "3: this comes after the turn's `die`"),
        ("deadweight frames\nturn\n00000010-0F\n01000000-1F\nend", "4: this comes after"),
        ("turn\n0 throw", "2: a throw needs an angle"),
        ("turn\n0 throw 45 11", "2: power is a whole number from 1 to 10"),
        ("turn\n5 end\nturn", "3: nothing may follow `end`"),
        (
            "turn\n0 die\nturn\n0 left\nturn",
            "3: turn 2 is still alive 600 ticks after its last line",
        ),
        ("deadweight frames\nturn\n01000000-0F", "3: the frame table is cut short"),
        ("deadweight frames\nturn\n01000000-1F\nend", "3: expected frame 0"),
    ] {
        desk.write("bad.txt", text);
        desk.run("run level.toml bad.txt").says(2, &format!("bad.txt:{message}"));
    }
    desk.write("bad.txt", script_text("0 left | 0 right"));
    desk.run("run level.toml bad.txt --last-turn").says(2, "bad.txt:1: turn 1 has no `die` line");
}

#[test]
fn each_limit_holds_to_the_unit() {
    let refusal = |text: String| Level::parse(&level_text(&text)).unwrap_err().cause;
    assert_eq!(level(&hall(512, 512)).map.size().to_array(), [512, 512]);
    assert!(
        refusal(hall(513, 1)).contains("512 x 512") && refusal(hall(1, 513)).contains("512 x 512")
    );

    let plates = |more: &str| {
        format!("{}@{more}{}", format!("{}\n", "a".repeat(512)).repeat(8), ".".repeat(510))
    };
    assert_eq!(level(&plates(".")).mechanism_count(), 4096);
    assert!(refusal(plates("a")).contains("4096"));
    let bells = |count| {
        format!(
            "@\n+++\nobjects = [\n{}]",
            "  { kind = 'bell', at = [ 0, 0 ], letter = 'a', seconds = 1.5 }, # Ding.\n"
                .repeat(count)
        )
    };
    assert_eq!(level(&bells(4096)).objects.len(), 4096);
    assert!(refusal(bells(4097)).contains("4096") && refusal(bells(20_000)).contains("500000"));

    assert_eq!(script::parse(&"turn\n".repeat(10_000)).unwrap().turns.len(), 10_000);
    assert_eq!(script::parse(&"turn\n".repeat(10_001)).unwrap_err().line, Some(10_001));
    assert!(
        script::parse("turn\n215999 end").is_ok() && script::parse("turn\n216000 end").is_err()
    );

    let desk = Desk::with_level();
    let padded =
        |size: usize| desk.read("level.txt") + &"#".repeat(size - desk.read("level.txt").len());
    desk.write("big.txt", padded(16 << 20));
    desk.run("run level.toml big.txt").says(0, "");
    desk.write("big.txt", padded((16 << 20) + 1));
    desk.run("run level.toml big.txt").says(2, "big.txt: a file is at most 16 MiB");
}

#[test]
fn saving_over_a_level_keeps_its_comments() {
    let text = "# Mine.\nname = 'Old' # short\npar = 2 # hard\nmap = '''\n@..\n'''\nobjects = [\n  # Rings.\n  { kind = 'bell', at = [1, 0], letter = 'a', seconds = 2 },\n]\n";
    let old = Level::parse(text).unwrap();
    let objects = vec![old.objects[0].clone().moved(glam::IVec2::X)];
    let new = Level {
        name: "It's \"new\" '''".into(),
        par: None,
        objects,
        solution: Some("turn\n0 right\n".into()),
        ..old
    };
    let saved = new.to_toml_over(text);
    assert_eq!(Level::parse(&saved).unwrap(), new);
    assert!(
        ["# Mine.", "# short", "# hard", "# Rings."].iter().all(|comment| saved.contains(comment)),
        "{saved}"
    );
}

#[test]
fn an_objects_comments_stay_with_it_and_go_with_it() {
    let bell = |x| format!("{{ kind = \"bell\", at = [{x}, 0], letter = \"a\", seconds = {x}.0 }}");
    let entry = |x| format!("  # Above {x}.\n  {}, # Beside {x}.\n", bell(x));
    let text = |entries: &[i32]| {
        let entries: String = entries.iter().map(|&x| entry(x)).collect();
        format!("map = '@....'\nobjects = [ # All.\n{entries}  # Last.\n]\n")
    };
    let whole = text(&[1, 2, 3]);
    for kept in [&[2, 3][..], &[1, 3], &[1, 2], &[3, 1, 2]] {
        assert_eq!(Level::parse(&text(kept)).unwrap().to_toml_over(&whole), text(kept));
    }
    let replaced = Level::parse(&text(&[1, 2, 4])).unwrap().to_toml_over(&whole);
    assert!(replaced.contains(&bell(4)) && !replaced.contains(" 3."), "{replaced}");
}
