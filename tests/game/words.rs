//! No message or glyph is missing in any language.

use std::collections::BTreeSet;
use std::sync::Arc;

use deadweight::store::campaign;
use deadweight::store::settings::Language;
use deadweight::ui::{Word, Words};
use deadweight::view::{Align, Colour, DrawList, SCREEN, art, resource};
use glam::IVec2;

const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];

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
    let values: Vec<(&str, &dyn Word)> =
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
            for text in
                [words.level_name(level), words.level_hint(level), words.level_idea(level).unwrap()]
            {
                assert_drawable(&text);
                assert_eq!(text.is_ascii(), language == "en", "{text}");
            }
        }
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
    for (letter, is_on_atlas) in [('é', true), ('回', true), ('熊', false)] {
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
fn the_language_follows_the_system() {
    let locales =
        ["en-GB", "C", "", "zh_CN.UTF-8", "zh-SG", "zh-Hans-HK", "zh_TW.UTF-8", "zh-HK", "zh-Hant"];
    assert_eq!(
        locales.map(|locale| Language::System.tag(&[locale.into()])).to_vec(),
        LANGUAGES.map(|language| [language; 3]).concat()
    );
}

#[test]
fn a_later_system_language_serves_when_the_game_lacks_the_first() {
    let tag = |locales: [&str; 3]| Language::System.tag(&locales.map(String::from));
    assert_eq!(
        [tag(["ja-JP", "zh-TW", "en"]), tag(["ja", "en-US", "zh"]), tag(["ja", "ko", "fr"])],
        ["zh-Hant", "en", "en"]
    );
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
