//! Each feat is done by a run that just does it, and not by one that just does not.

use deadweight::run::{Feat, Turns};
use deadweight::sim::Arena;
use deadweight::store::{Replay, campaign, script};

use crate::support::{hall, replay};

/// `count` turns of `ghost`, and then one of `player`.
fn crowd(count: usize, ghost: &str, player: &str) -> String {
    format!("{}{player}", format!("{ghost} | ").repeat(count))
}

/// `keys` so many times, each `apart` ticks after the last. A key is its delay and its action.
fn over_and_over(count: usize, apart: usize, keys: &[(usize, &str)]) -> String {
    let once = |round| keys.iter().map(move |(at, key)| format!("{} {key}; ", round * apart + at));
    format!("{}{} end", (0..count).flat_map(once).collect::<String>(), count * apart)
}

/// A level and keys for a number, and the least number that does the feat.
fn attempt(feat: &str, count: usize) -> (String, String, usize) {
    let (open, into) = (hall(9, 14), |map: &str| map.to_owned());
    let walking = crowd(count, "0 right; 200 die", "300 end");
    let staggered = |turn: &dyn Fn(usize) -> String, last: &str| {
        (0..count).map(|index| turn(index) + " | ").collect::<String>() + last
    };
    match feat {
        "plus-one" => (open, format!("0 die | 5 {}; 9 end", ["drop", "grab"][count]), 1),
        "threshold" => (open, format!("0 die | 0 jump; {} end", 5 + 60 * count), 1),
        "all-alight" => (open, crowd(count, "20 die", "10 end"), 5),
        "full-house" => (open, crowd(count, "0 die", "10 end"), 25),
        "tower" => {
            let drop = |index| format!("{} right; 900 die", index * 60);
            (format!("@.\n{}", "#.\n".repeat(12)), staggered(&drop, "900 end"), 10)
        }
        "five-hands" => {
            let lift = |index| format!("{0}1 grab; {0}3 drop; {0}4 right; 400 die", 3 * index + 3);
            (open, format!("0 die | {}", staggered(&lift, "300 end")), 5)
        }
        "catch" => {
            (open, format!("0 die | 1 grab; 5 throw 90 10; {} grab; 99 end", 25 - 19 * count), 1)
        }
        "juggler" => {
            (open, format!("0 die | {}", over_and_over(count, 9, &[(1, "grab"), (3, "drop")])), 20)
        }
        "mime" => (open, over_and_over(count, 9, &[(1, "grab")]), 20),
        "fidget" => (open, over_and_over(count, 40, &[(1, "jump"), (2, "release")]), 100),
        "long-wick" => (open, format!("{} end", count * 60), 300),
        "three-ends" => {
            let ends = ["0 die | ", "0 left | ", "0 right | "];
            (into("$.@.^"), ends[..count].concat() + "60 end", 3)
        }
        "pressed" => {
            let press =
                "...\n.@.\n+++\nobjects = [{ kind = 'lift', at = [2, 0], to = [2, 1], width = 1 }]";
            (into(press), walking, 3)
        }
        "regatta" => (
            format!("@{}\n#{}", ".".repeat(9), "~".repeat(9)),
            staggered(&|index| format!("{} right; 900 die", 60 * (count - index)), "900 end"),
            6,
        ),
        "fondue" => (into("@.$."), walking, 5),
        "pincushion" => (
            into("...<\n@..<"),
            crowd(count, "0 die", &over_and_over(count, 40, &[(1, "grab"), (3, "throw 10 10")])),
            4,
        ),
        "peal" => {
            let bell = "@...\n+++\nobjects = [{ kind = 'bell', at = [2, 0], letter = 'a', seconds = 0.1 }]";
            (into(bell), over_and_over(count, 60, &[(0, "right"), (14, "left")]), 12)
        }
        "bedsprings" => {
            (format!("{}@+", "..\n".repeat(12)), crowd(count, "0 right; 12 die", "13 end"), 30)
        }
        "second-thoughts" => (into("@.m."), crowd(count, "0 right; 20 die", "30 end"), 12),
        "spin-cycle" => (into("@1#1."), walking, 30),
        _ if let Some(place) = feat.strip_prefix("cat-") => (
            format!("@...\n+++\nplace = '{place}'\nobjects = [{{ kind = 'cat', at = [3, 0] }}]"),
            format!("0 right; {} end", 10 + 30 * count),
            1,
        ),
        _ => panic!("add an attempt at {feat} to tests/game/feats.rs"),
    }
}

#[test]
fn each_feat_needs_all_that_it_says() {
    let is_done = |feat: &Feat, count| {
        let (level, keys, _) = attempt(feat.name, count);
        Feat::done_in(replay(&level, &keys).playback()).iter().any(|done| done.name == feat.name)
    };
    let wrong = Feat::ALL.iter().filter_map(|feat| {
        let least = attempt(feat.name, 1).2;
        let results = [least - 1, least].map(|count| is_done(feat, count));
        (results != [false, true]).then_some((feat.name, results))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn each_feat_can_be_done_in_the_house() {
    for feat in Feat::ALL {
        let path = format!("{}/tests/game/feats/{}.txt", env!("CARGO_MANIFEST_DIR"), feat.name);
        let text = std::fs::read_to_string(&path).expect(&path);
        let slug = text.trim_start_matches("# ").split(':').next().unwrap();
        let arena = Arena::of(campaign::pack().find(slug).expect(slug).file.level.clone());
        let replay = Replay::of(&script::parse(&text).unwrap().play(arena, Turns::All).unwrap());
        let is_done = Feat::done_in(replay.playback()).iter().any(|done| done.name == feat.name);
        assert!(replay.header.is_cleared() && is_done, "{}", feat.name);
    }
}
