//! `settings.toml`, as people edit it.

use deadweight::store::settings::{Control, Settings, Source, Within};
use deadweight::store::{News, names};
use keyboard_types::Code;

use crate::support::Desk;

#[test]
fn saving_settings_keeps_comments_and_edits_made_meanwhile() {
    let (desk, before) = (Desk::new(), Settings::default());
    desk.write("settings.toml", "# Mine.\nMusic_Volume = 70 # not too loud\nshake = false\n");
    Settings { music_volume: Within::clamped(20), ..before.clone() }
        .save(&before, &desk.files())
        .unwrap();
    assert_eq!(
        desk.read("settings.toml"),
        "# Mine.\nMusic_Volume = 20 # not too loud\nshake = false\n"
    );
}

#[test]
fn a_wrong_line_is_named_and_skipped_and_the_file_is_left_alone() {
    let desk = Desk::new();
    for (wrong, message) in [
        (&b"\ngame_speed = 10"[..], "3: expected a number from 50 to 100"),
        (b"\nshaek = true", "3: unknown field `shaek`"),
        (b"\nshake = maybe", "3: "),
        (b"\nSCALE = 3", "3: `scale` is given twice"),
        (b"\nname = \"\xcc\xe6\"", "3: this is not UTF-8"),
        (b"\nlanguage = 'ko'", "3: unknown language `ko`"),
        (b"\ncontrols.jump = ['Spacebar']", "3: unknown key or button"),
        (
            b"controls.jump = 'KeyZ'\ncontrols.die = 'KeyZ'",
            "3: KeyZ is given to both `jump` and `die`",
        ),
    ] {
        let bytes = [b"scale = 2\n", wrong, b"\nflashing = false\n"].concat();
        desk.write("settings.toml", &bytes);
        let (settings, news) = Settings::load(&desk.files());
        let [News::SettingsError(error)] = &news[..] else { panic!("{message}: {news:?}") };
        assert!(error.to_string().contains(&format!("settings.toml:{message}")), "{error}");
        assert_eq!((settings.scale.get(), settings.flashing), (2, false), "{message}");
        assert!(
            Settings { fullscreen: true, ..settings.clone() }
                .save(&settings, &desk.files())
                .is_err()
        );
        assert_eq!(desk.files().bytes(&names::settings()).unwrap(), bytes);
    }
}

#[test]
fn a_file_of_zeros_is_set_aside_and_only_what_is_changed_is_written_anew() {
    let desk = Desk::new();
    desk.write("settings.toml", [0; 300]);
    let (before, news) = Settings::load(&desk.files());
    assert!(
        matches!(&news[..], [News::SettingsSetAside(file)] if file.ends_with("settings-damaged.toml"))
    );
    let mut after = Settings { shake: false, ..before.clone() };
    after.controls.bind(Control::Jump, 0, Source::Key(Code::KeyZ), Source::Key(Code::KeyZ));
    after.save(&before, &desk.files()).unwrap();
    assert_eq!(
        desk.read("settings.toml"),
        "shake = false\n\n[controls]\njump = [\"KeyZ\", \"PadSouth\"]\n"
    );
}

#[test]
fn a_players_binding_wins_over_a_default_written_out_or_not() {
    for more in ["", "rewind = ['KeyQ', 'PadLeftShoulder']"] {
        let (settings, errors) = Settings::parse(&format!("[controls]\n{more}\njump = ['KeyQ']"));
        assert_eq!(
            (settings.controls.control(Source::Key(Code::KeyQ)), errors),
            (Some(Control::Jump), Vec::new())
        );
        assert_eq!(settings.controls.without_keys().collect::<Vec<_>>(), [Control::Rewind]);
    }
}

#[test]
fn a_locale_and_a_lone_key_read_as_their_usual_spellings() {
    let typed =
        Settings::parse("language = \"zh-CN\"\n[controls]\ndie = \"X\"\nhint = 'superleft'");
    let usual =
        Settings::parse("language = 'zh-hans'\n[controls]\ndie = ['X']\nhint = ['MetaLeft']");
    assert_eq!((&typed.0, usual.1), (&usual.0, Vec::new()));
}
