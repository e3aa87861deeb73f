//! Everything that the rules report, as whole lists. Each line is a tick, an event and its body.

use deadweight::level::{Kind, Level};
use deadweight::run::{Followed, Playback, Turns};
use deadweight::sim::{Arena, Event};
use deadweight::store::script;
use glam::ivec2;

use crate::kinds::{every_event, example};
use crate::support::{hall, level, script_text};

/// Of the last turn.
fn events(level: Level, keys: &str) -> Vec<(u32, Event)> {
    let run = script::parse(keys).unwrap().play(Arena::of(level), Turns::All).unwrap();
    let (mut playback, mut events) = (Playback::new(run.arena().clone(), run.sealed()), Vec::new());
    playback.start_turn(run.turn());
    while playback.step() {
        let tick = playback.world().played().0 - 1;
        events.extend(playback.events().iter().map(|&event| (tick, event)));
    }
    events
}

fn listed(events: Vec<(u32, Event)>) -> String {
    let line = |(tick, event): (u32, Event)| match event.who {
        Some(who) => format!("{tick} {:?} {who}", event.kind),
        None => format!("{tick} {:?}", event.kind),
    };
    events.into_iter().map(line).collect::<Vec<_>>().join("; ")
}

fn of_example(kind: Kind) -> Vec<(u32, Event)> {
    let level = example(kind);
    events(level.clone(), &level.solution.unwrap())
}

/// What each kind's example in `kinds/` reports.
const OF_KINDS: &[(Kind, &str)] = &[
    (Kind::Exit, "12 Cleared 1"),
    (Kind::Cracked, "0 Died(Willed) 1; 5 Grabbed 2; 10 Threw 2; 13 WallBroke; 13 WallBroke"),
    (
        Kind::Lamp,
        "0 Died(Willed) 1; 5 Grabbed 2; 10 Threw 2; 12 LampStruck; 24 LampLanded; 36 Thudded 1",
    ),
    (Kind::Spring, "3 Sprang 1"),
    (Kind::Water, "14 Splashed 1; 14 Died(Water) 1"),
    (Kind::Brazier, "11 Died(Fire) 1; 102 Melted 1"),
    (Kind::Veil, "10 EnteredVeil 1; 40 Died(Willed) 1"),
    (Kind::Ward, "10 EnteredWard 2; 40 Died(Willed) 1"),
    (Kind::Spikes, "5 Grabbed 2; 10 Threw 2; 23 Stuck 1; 23 Died(Spikes) 1"),
    (Kind::Lift, "45 LiftStarted; 64 LiftStopped"),
    (Kind::Vent, "15 Died(Draught) 1; 19 Thudded 1"),
    (Kind::Plate, "3 PlatePressed; 3 DoorOpened; 15 PlateReleased; 15 DoorShut"),
    (Kind::Door, "3 PlatePressed; 3 DoorOpened; 15 PlateReleased; 15 DoorShut"),
    (Kind::Gate, "3 PlatePressed; 3 DoorShut; 8 Died(Willed) 1"),
    (Kind::Heavy, "23 PlatePressed; 23 DoorOpened; 30 Died(Willed) 1"),
    (Kind::Bell, "2 BellStruck; 2 DoorOpened; 32 BellEnded; 32 DoorShut"),
    (Kind::Ice, "2 IceWarmed; 31 IceMelted"),
    (Kind::Mirror, "13 Mirrored 1; 40 Died(Willed) 1"),
    (Kind::Belt, ""),
    (Kind::Sconce, "3 SconceLit"),
    (Kind::Hatch, "5 WentThrough 1; 5 WentThrough 1"),
    (
        Kind::Eye,
        "0 EyeWoke; 0 DoorOpened; 5 Died(Willed) 2; 6 EyeDozed; 6 DoorShut; 10 Died(Willed) 1",
    ),
    (Kind::Cord, "4 CordLit; 34 CordBurntOut; 34 DoorOpened"),
];

/// Keys in an empty room, and what they report.
const OF_BODIES: &[(&str, &str)] = &[
    ("3 jump; 60 end", "3 Jumped 1; 44 Landed 1"),
    ("0 grab; 2 throw 45; 4 drop; 9 die", "0 Whiffed 1; 2 Threw 1; 9 Died(Willed) 1"),
    (
        "0 die | 5 grab; 6 grab; 10 jump; 20 drop; 60 end",
        "0 Died(Willed) 1; 5 Grabbed 2; 10 Jumped 2; 20 Dropped 2; 34 Thudded 1; 36 Landed 2",
    ),
    ("215999 end", "215999 Died(BurntOut) 1"),
];

const PRESS: &str = ".\n@\n+++\nobjects = [{ kind = 'lift', at = [0, 0], to = [0, 1], width = 1 }]";
const OF_PRESS: &str = "45 LiftStarted; 46 Died(Crushed) 1";

#[test]
fn each_mechanism_reports_what_it_does_and_nothing_else() {
    for &(kind, expected) in OF_KINDS {
        assert_eq!(listed(of_example(kind)), expected, "{kind:?}");
    }
}

#[test]
fn bodies_report_what_they_do_and_nothing_else() {
    for (keys, expected) in OF_BODIES {
        assert_eq!(listed(events(level(&hall(5, 5)), &script_text(keys))), *expected);
    }
    assert_eq!(listed(events(level(PRESS), "turn")), OF_PRESS);
}

#[test]
fn an_event_is_at_the_centre_of_its_body_or_cell() {
    let places = |kind| of_example(kind).into_iter().map(|(_, event)| event.at).collect::<Vec<_>>();
    assert_eq!(places(Kind::Plate), [ivec2(24, 8), ivec2(72, 8), ivec2(24, 8), ivec2(72, 8)]);
    assert_eq!(places(Kind::Spring), [ivec2(24, 104)]);
    let grab = events(level("@.."), &script_text("0 right; 5 die | 30 grab; 31 end"));
    assert_eq!(
        grab.iter().map(|(_, event)| event.at).collect::<Vec<_>>(),
        [ivec2(17, 8), ivec2(21, 8)]
    );
}

#[test]
fn every_kind_of_event_is_in_a_list() {
    let lists = OF_KINDS.iter().map(|list| list.1).chain(OF_BODIES.iter().map(|list| list.1));
    let all = lists.chain([OF_PRESS]).collect::<Vec<_>>().join("; ");
    for event in every_event() {
        let is_listed = all.split([' ', ';']).any(|word| word == format!("{event:?}"));
        assert!(is_listed, "add a list with {event:?} to tests/game/events.rs");
    }
}
