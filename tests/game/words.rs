//! No message or glyph is missing in any language.

use std::collections::BTreeSet;
use std::fmt::Display;

use deadweight::store::campaign;
use deadweight::store::settings::Language;
use deadweight::ui::{Words, language_of};
use deadweight::view::{art, resource};

const LANGUAGES: [Language; 3] = [Language::En, Language::ZhHans, Language::ZhHant];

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
    let english = String::from_utf8(resource("text/en/game.ftl").unwrap().into()).unwrap();
    let ids: Vec<&str> =
        english.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    let names: BTreeSet<&str> =
        english.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).collect();
    let marks: Vec<String> = names.iter().map(|name| format!("<{name}>")).collect();
    let values: Vec<(&str, &dyn Display)> =
        names.iter().zip(&marks).map(|(&name, mark)| (name, mark as _)).collect();
    let words = LANGUAGES.map(Words::new);
    assert!(ids.len() > 200);
    for id in ids {
        let texts =
            words.each_ref().map(|words| words.find(id, &values).unwrap_or_else(|| panic!("{id}")));
        for text in &texts {
            assert_drawable(text);
            assert!(
                marks.iter().all(|mark| text.contains(mark) == texts[0].contains(mark)),
                "{id}: {text}"
            );
        }
    }
}

#[test]
fn every_level_has_its_name_and_hint_in_every_language() {
    for (language, words) in LANGUAGES.map(|language| (language, Words::new(language))) {
        for level in campaign::levels().iter().map(|entry| &entry.file.level) {
            for text in [words.level_name(level), words.level_hint(level)] {
                assert_drawable(&text);
                assert_eq!(text.is_ascii(), language == Language::En, "{text}");
            }
        }
    }
}

#[test]
fn the_language_follows_the_system() {
    let locales =
        ["en-GB", "C", "", "zh_CN.UTF-8", "zh-SG", "zh-Hans-HK", "zh_TW.UTF-8", "zh-HK", "zh-Hant"];
    assert_eq!(locales.map(language_of).to_vec(), LANGUAGES.map(|language| [language; 3]).concat());
}
