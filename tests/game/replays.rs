//! Replays never drift, and damage never passes for a replay.

use deadweight::run::{Followed, Run};
use deadweight::sim::{Action, Aim, Arena, SubPixels, Tick, Tuning};
use deadweight::store::Replay;
use deadweight::store::replay::envelope;

use crate::support::{
    Desk, PLAYGROUND, STAND_IN, STAND_IN_SOLUTION, arena, hall, level, own, random_run, replay,
};

#[test]
fn a_replay_plays_by_its_own_tuning_and_not_the_default() {
    let tuning = Tuning { gravity: SubPixels(40), run_speed: SubPixels(700), ..Tuning::default() };
    let run = random_run(&Arena::new(level(PLAYGROUND), tuning), 1, 4, true, |_| ());
    let mut replay = Replay::decode(&Replay::of(&run).encode()).unwrap();
    assert_eq!(replay.playback().verified(), Ok(()));
    replay.arena = arena(PLAYGROUND);
    assert!(replay.playback().verified().is_err());
}

#[test]
fn every_truncation_and_every_changed_byte_is_refused_with_its_cause() {
    let bytes = replay(STAND_IN, STAND_IN_SOLUTION).encode();
    for length in 0..bytes.len() {
        assert!(
            Replay::decode(&bytes[..length]).unwrap_err().cause.contains("cut short"),
            "{length}"
        );
    }
    for (place, change) in
        (0..bytes.len()).flat_map(|place| (1..=255).map(move |change| (place, change)))
    {
        let mut damaged = bytes.clone();
        damaged[place] ^= change;
        let cause = match place {
            ..6 => "magic number",
            _ if place >= bytes.len() - 4 => "end marker",
            _ => "checksum",
        };
        assert!(Replay::decode(&damaged).unwrap_err().cause.contains(cause), "{place}");
    }
    assert!(Replay::decode(&[&bytes[..], b"\0"].concat()).is_err());
}

#[test]
fn hostile_tuning_is_refused() {
    let mut replay = replay(STAND_IN, STAND_IN_SOLUTION);
    replay.arena =
        Arena::new(level(STAND_IN), Tuning { gravity: SubPixels(i32::MAX), ..Tuning::default() });
    assert!(Replay::decode(&replay.encode()).unwrap_err().cause.contains("`gravity`"));
}

#[test]
fn a_replay_from_a_newer_game_says_so_and_is_never_written_over() {
    let (desk, newer) =
        (Desk::new(), envelope::seal_as(envelope::FORMAT_VERSION + 1, b"who knows"));
    desk.write("a.dwr", &newer);
    desk.run("verify a.dwr").says(2, "newer version");
    assert!(replay(STAND_IN, STAND_IN_SOLUTION).save(&desk.files(), &own("a.dwr")).is_err());
    assert_eq!(std::fs::read(desk.path("a.dwr")).unwrap(), newer);
}

#[test]
fn a_minute_at_five_changes_a_second_adds_at_most_1_kb() {
    let keys = [
        Action::Right,
        Action::Jump,
        Action::Left,
        Action::Release,
        Action::Grab,
        Action::Throw(Aim::new(359, 10)),
    ];
    let (mut run, mut keys) = (Run::new(arena(&hall(9, 9))), keys.into_iter().cycle());
    let mut size_after_a_minute = || {
        for _ in 0..300 {
            run.press(keys.next().unwrap());
            (0..12).for_each(|_| run.tick());
        }
        Replay::of(&run).encode().len()
    };
    let (first, second) = (size_after_a_minute(), size_after_a_minute());
    assert!(second - first <= 1000, "{}", second - first);
}

#[test]
fn the_header_tells_the_run_and_the_file_gives_no_solution_away() {
    let text = format!("{STAND_IN}\nname = 'Stand-in'\nsolution = 'turn'");
    let loaded = Replay::decode(&replay(&text, STAND_IN_SOLUTION).encode()).unwrap();
    let header = &loaded.header;
    assert_eq!(
        (header.level.as_str(), header.player.as_str(), header.deaths, header.frame_rate),
        ("Stand-in", "", 1, 60)
    );
    assert_eq!(
        (header.length, header.score),
        (Tick(41) + loaded.recording.played, 10_000 - header.length.0 / 6)
    );
    assert_eq!(loaded.arena.level.solution, None);
}
