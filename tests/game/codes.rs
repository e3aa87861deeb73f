//! Levels and replays as one line of text.

use deadweight::store::code::{self, Shared};
use deadweight::store::{campaign, script};

use crate::support::{Desk, STAND_IN, STAND_IN_SOLUTION, level, replay};

fn stand_in() -> String {
    code::of_level(&level(STAND_IN)).unwrap()
}

fn cause(text: &str) -> String {
    code::read(text).err().unwrap_or_else(|| panic!("{text} was read")).cause
}

#[test]
fn every_campaign_level_fits_a_chat_message_with_its_solution_and_comes_back_whole() {
    for entry in campaign::levels() {
        let code = entry.file.code().unwrap();
        assert!(
            code.len() < 2_000 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            "{}",
            entry.slug
        );
        let Ok(Shared::Level(mut level)) = code::read(&code) else { panic!("{}", entry.slug) };
        assert_eq!(
            level.solution.take(),
            Some(script::write(&entry.file.solution().unwrap().unwrap().script))
        );
        assert_eq!(level, entry.file.level);
    }
}

#[test]
fn it_survives_what_chat_and_mail_do_to_it() {
    let code = stand_in();
    let wrapped = |width: usize, between: &str| {
        Vec::from_iter(code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()))
            .join(between)
    };
    for text in [
        wrapped(3, "\r\n"),
        format!("> > {}\n", wrapped(60, "\n> > ")),
        format!("```text\n    {}\n```", wrapped(72, "\n    ")),
        format!("Try my dwcode! “{code}”, it took 2 hours"),
        format!("https://example.org/dwcodes/index.html?a=1#{code}."),
        wrapped(40, "\u{ad}\u{200b}"),
        code.to_uppercase(),
    ] {
        assert!(code::is_in(&text), "{text}");
        assert!(
            matches!(code::read(&text), Ok(Shared::Level(read)) if read == level(STAND_IN)),
            "{text}"
        );
    }
}

#[test]
fn one_that_is_cut_short_or_changed_anywhere_is_refused_with_that_cause() {
    let code = stand_in();
    for at in "dwcode1".len()..code.len() {
        assert!(cause(&code[..at]).contains("cut short"), "{at}");
        let other = if &code[at..=at] == "q" { "r" } else { "q" };
        assert!(cause(&[&code[..at], other, &code[at + 1..]].concat()).contains("changed"), "{at}");
    }
    assert!(cause(&code.replacen('1', "2", 1)).contains("newer version"));
}

#[test]
fn a_code_works_wherever_a_level_or_a_replay_does() {
    let desk = Desk::with_level();
    desk.write("run.dwr", replay(STAND_IN, STAND_IN_SOLUTION).encode());
    let [level, run] = ["level.toml", "run.dwr"].map(|file| desk.run(&format!("share {file}")));
    assert_eq!([level.out.lines().count(), run.out.lines().count(), level.error.len()], [1, 1, 0]);
    let (level, run) = (level.out.trim(), run.out.trim());
    desk.write("saved.txt", format!("From Ana:\n{level}\n"));
    for line in [
        format!("run {level}"),
        format!("check {level} --bound 500"),
        format!("solve {level} --deaths 1"),
        format!("verify {run}"),
        format!("export {run}"),
        format!("render {run} -o out.png"),
        "run saved.txt".into(),
    ] {
        desk.run(&line).says(0, "");
    }
    assert_eq!(desk.run(&format!("share {level}")).out.trim(), level);
    desk.run(&format!("verify {level}")).says(2, "the code: this is a level, not a replay");
    desk.run(&format!("run {}", &level[..90])).says(2, "the code: the code is cut short");
}

#[test]
fn a_code_in_a_levels_comment_is_only_a_comment() {
    let desk = Desk::new();
    desk.write("level.toml", format!("# After {}\nmap = '@?*'", stand_in()));
    desk.run("run level.toml").says(2, "level.toml:2: unknown cell");
}
