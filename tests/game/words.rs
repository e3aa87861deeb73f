//! No message or glyph is missing in any language.

use std::collections::BTreeSet;
use std::sync::Arc;

use deadweight::level::Level;
use deadweight::store::campaign;
use deadweight::store::settings::{Language, Settings};
use deadweight::text::lines_of;
use deadweight::ui::{Word, Words};
use deadweight::view::{Align, Colour, DrawList, SCREEN, art, painter, resource};
use glam::IVec2;

/// All of them, or only the one that `LANGUAGE_UNDER_TEST` names.
pub fn languages() -> Vec<&'static str> {
    let only = std::env::var("LANGUAGE_UNDER_TEST").ok();
    let tags = Language::all().map(|language| language.tag(&[]));
    tags.filter(|tag| only.as_ref().is_none_or(|only| only == tag)).collect()
}

pub fn text_file(language: &str, file: &str) -> String {
    let bytes = resource(&format!("text/{language}/{file}.ftl")).unwrap_or_default();
    String::from_utf8(bytes.into()).unwrap()
}

fn ids(file: &str) -> BTreeSet<&str> {
    let starts = file.lines().filter(|line| !line.starts_with(['#', ' ']));
    starts.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

#[track_caller]
fn assert_drawable(text: &str) {
    assert_eq!(
        text.chars().find(|&letter| letter != '\n' && !art().font.has(letter)),
        None,
        "{text}"
    );
}

#[test]
fn every_message_is_in_every_language_with_all_its_values() {
    for (file, least) in [("game", 600), ("mistakes", 90)] {
        let (english, original) = (text_file("en", file), Words::new("en"));
        let names = BTreeSet::from_iter(
            english.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()),
        );
        let marks = Vec::from_iter(names.iter().map(|name| format!("<{name}>")));
        let values: Vec<(&str, &dyn Word)> =
            names.iter().zip(&marks).map(|(&name, mark)| (name, mark as _)).collect();
        assert!(ids(&english).len() > least);
        // English errors are shown as they are made.
        for language in languages().into_iter().filter(|&tag| (tag, file) != ("en", "mistakes")) {
            let (own, words) = (text_file(language, file), Words::new(language));
            let odd = Vec::from_iter(
                ids(&own).symmetric_difference(&ids(&english)).map(|id| id.to_string()),
            );
            assert_eq!(odd, [""; 0], "{language}/{file}.ftl");
            for id in ids(&english) {
                let [text, original] = [&words, &original].map(|words| {
                    words.find(id, &values).unwrap_or_else(|| panic!("{language}: {id}"))
                });
                assert_drawable(&text);
                assert!(
                    marks.iter().all(|mark| text.contains(mark) == original.contains(mark)),
                    "{language}: {id}: {text}"
                );
            }
        }
    }
}

#[test]
fn every_level_has_its_name_hint_and_idea_in_every_language() {
    for language in languages() {
        let (words, mut names) = (Words::new(language), BTreeSet::new());
        for entry in campaign::levels() {
            let level = &entry.file.level;
            let (name, hint, idea) = (
                words.level_name(level),
                words.level_hint(level),
                words.level_idea(level).unwrap(),
            );
            [&name, &hint, &idea].into_iter().for_each(|text| assert_drawable(text));
            let has_name = words.find(&format!("{}-name", entry.slug), &[]).is_some();
            assert_eq!(
                [has_name, hint != level.hint, idea != level.idea],
                [language != "en"; 3],
                "{language}: {}",
                entry.slug
            );
            assert!(art().font.width(&name) <= 144, "{language}: {name} is too wide for its tile");
            assert!(names.insert(name), "{language}: {} has another's name", entry.slug);
        }
        let parts = if language == "en" { 0 } else { 3 * campaign::levels().len() };
        assert_eq!(
            ids(&text_file(language, "levels")).len(),
            parts,
            "{language} has a level that is gone"
        );
    }
}

#[test]
fn a_mistake_in_a_level_or_the_settings_is_told_in_the_players_language() {
    let objects = |object: &str| format!("map = '@..*'\nobjects = [{{ {object} }}]");
    let levels = [
        "map = '..*'",
        "map = '@?*'",
        "map = '@＃*'",
        "map = '@@*'",
        "map = '''\n@.*\n. .  #'''",
        "name = 'x'",
        "map = '@*'\npar = 'one'",
        "map = '@*'\npar = -1",
        "map = '@*'\npar = 99999",
        "map = '@*'\ncolour = 1",
        "map = '@*'\nname = Bob",
        "map = '@*'\nname = 'Bob",
        "map = '@*'\nname = “Bob”",
        "map = '@*'\nmap = '@*'",
        "map = '@*'\nplace = 'attic'",
        "map = '@*'\nneeds = ['luck']",
        "map = '@*'\nobjects = [",
        "map = '''\n@*",
        "map = \"@\\/*\"",
        "map = '@*'\nname",
    ];
    let levels = levels.map(String::from).into_iter().chain(
        [
            "kind = 'gong', at = [1, 0]",
            "kind = 'bell', at = [9, 0], letter = 'a'",
            "kind = 'bell', at = 1",
            "kind = 'bell', at = [1, 0], letter = 'z'",
            "kind = 'lift', at = [1, 0], to = [1, 0]",
            "kind = 'lift', at = [1, 0], to = [2, 0], speed = 99",
            "kind = 'heavy', at = [1, 0]",
            "kind = 'bell' at = [1, 0]",
        ]
        .map(objects),
    );
    let settings = [
        "language = 'tlh'",
        "music_volume = 900",
        "shake = 'yes'",
        "colour = 1",
        "controls.jump = 'Nothing'",
        "controls.fly = 'Space'",
        "controls.jump = 'KeyP'\ncontrols.die = 'KeyP'",
        "scale 2",
    ];
    let errors = levels.map(|text| Level::parse(&text).expect_err(&text));
    let errors = errors.chain(settings.map(|text| Settings::parse(text).1.remove(0)));
    let lines = Vec::from_iter(errors.flat_map(|error| lines_of(&error.in_file("a.toml"))));
    for line in &lines {
        assert_eq!(&Words::new("en").explain(line), line);
        // In Chinese, two plain English words in a row can only have been left over.
        let said = Words::new("zh-Hans").explain(line);
        let unquoted: String = said.split('`').step_by(2).collect();
        let before_list = unquoted.rsplit_once('：').map_or(&*unquoted, |(before, _)| before);
        let is_word =
            |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let words = Vec::from_iter(before_list.split(' '));
        assert!(
            said.starts_with("a.toml:")
                && said != *line
                && !words.windows(2).any(|pair| pair.iter().all(is_word)),
            "{said}"
        );
    }
}

#[test]
fn every_wording_of_a_mistake_is_still_in_the_source() {
    let files = crate::layers::files(&crate::layers::source());
    for line in text_file("en", "mistakes").lines().filter(|line| !line.starts_with("toml-")) {
        let Some((_, wording)) = line.split_once(" = ") else { continue };
        let words = wording.split(['{', '}']).step_by(2).max_by_key(|words| words.len()).unwrap();
        assert!(
            files.iter().any(|(_, source)| source.contains(words.trim_matches([' ', ':']))),
            "{line}"
        );
    }
}

#[test]
fn the_font_has_all_of_latin_extended_a() {
    assert_drawable(&('\u{100}'..='\u{17f}').collect::<String>());
}

#[test]
fn a_letter_is_the_fonts_own_whether_or_not_it_is_on_the_atlas() {
    let sheet =
        image::load_from_memory(&resource("font/glyphs.png").unwrap()).unwrap().into_luma8();
    let codes = String::from_utf8(resource("font/glyphs.txt").unwrap().into()).unwrap();
    for (letter, is_on_atlas) in [('é', true), ('ж', true), ('回', false), ('鑫', false)] {
        let mut list = DrawList::new(SCREEN);
        list.flat_text(&letter.to_string(), IVec2::ZERO, Align::Left, Colour::PLAIN);
        let (picture, source) = (&list.batches[0].picture, list.batches[0].quads[0].source);
        assert_eq!(Arc::ptr_eq(picture, &art().atlas), is_on_atlas, "{letter}");

        let is_its_line = |line: &str| {
            u32::from_str_radix(line.split(' ').next().unwrap(), 16) == Ok(letter.into())
        };
        let cell = codes.lines().position(is_its_line).unwrap() as u32;
        let (corner, size) = (source.min.as_uvec2(), source.size().as_uvec2());
        for (x, y) in (0..size.x).flat_map(|x| (0..size.y).map(move |y| (x, y))) {
            let wanted = sheet[(cell % 85 * 12 + x, cell / 85 * 14 + y)].0[0];
            assert_eq!(picture[(corner.x + x, corner.y + y)].0[3], wanted, "{letter}");
        }
    }
}

#[test]
fn japanese_and_chinese_each_have_their_own_form_of_a_character() {
    let ink = |tag, text| {
        let own_letters = Words::new(tag).own_letters();
        let mut list = DrawList { own_letters, ..DrawList::new(IVec2::splat(14)) };
        list.flat_text(text, IVec2::ZERO, Align::Left, Colour::PLAIN);
        painter::paint(&list)
    };
    assert_ne!(ink("ja", "直"), ink("zh-Hans", "直"));
    assert_eq!(ink("zh-Hans", "直"), ink("en", "直"));
    assert_eq!(ink("ja", "鑫"), ink("en", "鑫"), "what a translation lacks is on the whole sheet");
}

#[test]
fn the_language_follows_the_system() {
    for (tag, locales) in [
        ("en", ["en-GB", "C", ""]),
        ("zh-Hans", ["zh_CN.UTF-8", "zh-SG", "zh-Hans-HK"]),
        ("zh-Hant", ["zh_TW.UTF-8", "zh-HK", "zh-Hant"]),
        ("pt-BR", ["pt_BR.UTF-8", "pt-PT", "pt"]),
        ("de", ["de_AT@euro", "de-CH", "DE"]),
    ] {
        assert_eq!(locales.map(|locale| Language::SYSTEM.tag(&[locale.into()])), [tag; 3]);
    }
}

#[test]
fn a_later_system_language_serves_when_the_game_lacks_the_first() {
    let tag = |locales: [&str; 3]| Language::SYSTEM.tag(&locales.map(String::from));
    assert_eq!(
        [tag(["ko-KR", "zh-TW", "en"]), tag(["ko", "en-US", "zh"]), tag(["fi", "ko", "nl"])],
        ["zh-Hant", "en", "en"]
    );
}

#[test]
fn each_language_is_stored_as_it_is_read() {
    for language in Language::all().chain([Language::SYSTEM]) {
        let text = format!("language = '{}'", String::from(language));
        assert_eq!(Settings::parse(&text).0.language, language);
    }
}

#[test]
fn words_agree_with_their_numbers() {
    let ending = |deaths: u32| {
        Words::new("en").say_with("ending", &[("levels", &2u32), ("deaths", &deaths)])
    };
    assert!(
        ending(1).contains("took 1 death in all")
            && ending(1200).contains("took 1200 deaths in all")
    );
}
