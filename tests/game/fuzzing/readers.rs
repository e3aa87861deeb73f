//! Each of our readers with the rules behind it, as a function of bytes that must never panic or hang.

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use deadweight::job::finish;
use deadweight::level::{Clipping, Level, tiled};
use deadweight::run::{Followed, Plan, Run, Script, Turns};
use deadweight::sim::{Arena, SubPixels, Tick, Tuning, World};
use deadweight::store::replay::envelope;
use deadweight::store::{
    Archive, Entry, Opened, Pack, PackFolder, Replay, campaign, code, frames, script, zip,
};
use deadweight::text::decode;
use deadweight::view::fra::{FrameScript, Millis, Packer};
use deadweight::view::{preview::Preview, resource};

pub struct Reader {
    pub name: &'static str,
    pub read: fn(&[u8]),
    /// Good input to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const READERS: [Reader; 8] = [
    Reader { name: "level", read: read_level, seeds: level_seeds },
    Reader {
        name: "script",
        read: read_script,
        seeds: || seeds(|run| script::write(&Script::of(&run.sealed())).into()),
    },
    Reader { name: "frames", read: read_script, seeds: || seeds(table_seed) },
    Reader { name: "fra", read: read_frame_script, seeds: frame_script_seeds },
    Reader { name: "replay", read: read_replay, seeds: replay_seeds },
    Reader { name: "code", read: read_code, seeds: code_seeds },
    Reader { name: "zip", read: read_zip, seeds: zip_seeds },
    Reader { name: "tiled", read: read_tiled, seeds: tiled_seeds },
];

const EVERYTHING: &str = include_str!("everything.toml");

static ARENA: LazyLock<Arc<Arena>> = LazyLock::new(|| Arena::of(Level::parse(EVERYTHING).unwrap()));

/// Stops the play after so many moves of a body or a mechanism.
fn cap() -> impl FnMut(&World) -> ControlFlow<()> {
    let mut left = 20_000usize;
    move |world| {
        assert!(!world.bodies().iter().any(|body| world.is_in_wall(body)), "a body is in a wall");
        left = left.saturating_sub(world.memory() / 64);
        if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Whatever can be played can be saved, and plays back.
fn play(script: &Script, arena: Arc<Arena>) -> Option<Run> {
    let run = script.watch(arena, Turns::All, &mut cap()).ok()?;
    let saved = Replay::decode(&Replay::of(&run).encode()).unwrap();
    assert_eq!(saved.playback().verify_watched(&mut cap()), Ok(()));
    Some(run)
}

fn own_solution(level: &Level) -> Option<Script> {
    script::parse(level.solution.as_ref()?).ok()
}

fn read_level(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let Ok(level) = Level::parse(&text) else { return };
    let objects = level.objects.iter().rev().skip(1).cloned().collect();
    let edited =
        Level { name: level.name.chars().rev().collect(), par: None, objects, ..level.clone() };
    assert_eq!(Level::parse(&edited.to_toml_over(&text)), Ok(edited));
    let script = own_solution(&level).or_else(|| own_solution(&ARENA.level)).unwrap();
    play(&script, Arena::of(level));
}

fn read_script(bytes: &[u8]) {
    if let Ok(script) = decode(bytes).and_then(|text| script::parse(&text)) {
        let _ = script.watch(ARENA.clone(), Turns::Last, &mut cap());
        play(&script, ARENA.clone());
    }
}

fn read_frame_script(bytes: &[u8]) {
    let mut sheet = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(48, 48).write_to(&mut sheet, image::ImageFormat::Bmp).unwrap();
    let read = |name: &str| {
        Ok([("a.fra", bytes), ("s.bmp", sheet.get_ref())]
            .iter()
            .find(|file| file.0 == name)
            .map(|file| file.1.to_vec()))
    };
    let mut packer = Packer::default();
    let Ok(script) = FrameScript::load("a.fra", &read, &mut packer) else { return };
    for (_, clip) in script.clips() {
        clip.at(Tick::HOUR.into());
        clip.sounds(clip.length(), clip.length() + Millis(17)).for_each(drop);
    }
    let _ = Preview::new(&script, &packer.finish(), true).map(|preview| preview.draw(Millis(0)));
}

/// The bytes are the payload, so its checksum is always right.
fn read_replay(bytes: &[u8]) {
    let Ok(replay) = Replay::decode(&envelope::seal(bytes)) else { return };
    assert_eq!(Replay::decode(&replay.encode()).unwrap().recording, replay.recording);
    let (mut playback, mut cap) = (replay.playback(), cap());
    let _ = playback.verify_watched(&mut cap);
    // The viewer plays on where the digests differ.
    playback.start_turn(replay.recording.last_turn());
    while playback.step() && cap(playback.world()).is_continue() {}
    let plan = Plan::resume(replay.arena.clone(), playback.so_far());
    Replay::of(&finish(async |effort| plan.carry_out(effort).await));
    replay.header.false_claim(&replay.recording, playback.world());
    frames::write(&replay.recording, &replay.header.comments(), 10_000);
}

/// As what was pasted, and also as what is inside a code whose checksums are right.
fn read_code(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = Opened::pasted(&text);
    if let Ok(clipping) = Clipping::parse(&text) {
        assert_eq!(
            Clipping::parse(&clipping.to_string()).map(|again| again.objects),
            Ok(clipping.objects)
        );
    }
    if let Some((&kind, contents)) = bytes.split_first() {
        let _ = code::read(&code::seal(kind, contents).unwrap());
    }
}

fn read_zip(bytes: &[u8]) {
    let _ = finish(async |effort| Archive::parse(bytes, effort).await);
    if let Ok(pack) = finish(async |effort| {
        Pack::read(PackFolder::of_zip(bytes, "pack.zip", effort).await?, effort).await
    }) {
        pack.levels.iter().for_each(|entry| drop(entry.file.solution()));
        let _ = finish(async |effort| pack.folder.to_zip(effort).await);
    }
}

/// Whatever file it names is what comes after the map's first zero byte.
fn read_tiled(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (map, beside) = text.split_once('\0').unwrap_or((&text, ""));
    if let Ok(level) = tiled::read(map, &|_| Ok(beside.into()), Level::parse_unfinished) {
        assert_eq!(Level::parse_unfinished(&level.to_toml()), Ok(level));
    }
}

fn code_seeds() -> Vec<Vec<u8>> {
    let replay = seeds(|run| Replay::of(run).encode()).remove(0);
    let clipping = Clipping { map: ARENA.level.map.clone(), objects: ARENA.level.objects.clone() };
    let codes = [
        code::of_level(&ARENA.level).unwrap(),
        code::seal(b'R', &replay).unwrap(),
        clipping.to_string(),
    ];
    codes.map(String::into_bytes).into_iter().chain([format!("L{EVERYTHING}").into()]).collect()
}

fn zip_seeds() -> Vec<Vec<u8>> {
    let files = [
        ("top/pack.toml", "name = 'A'"),
        ("top/1.toml", "map = '@*'"),
        ("top/1.txt", "turn"),
        ("deadweight-data.toml", "version = 1"),
    ];
    [3, 4]
        .map(|count| {
            let files = files[..count].iter().map(|&(name, text)| Ok((name.into(), text.into())));
            finish(async |effort| zip(files, effort).await).unwrap()
        })
        .into()
}

fn tiled_seeds() -> Vec<Vec<u8>> {
    vec![
        tiled::starter_map().into(),
        include_str!("everything.tmx").replace("<!-- beside -->", "\0").into(),
    ]
}

fn seeds(write: fn(&Run) -> Vec<u8>) -> Vec<Vec<u8>> {
    vec![write(&play(&own_solution(&ARENA.level).unwrap(), ARENA.clone()).unwrap())]
}

fn table_seed(run: &Run) -> Vec<u8> {
    frames::write(&run.sealed(), "", usize::MAX).unwrap().into()
}

fn level_seeds() -> Vec<Vec<u8>> {
    let with_solution = |entry: &Entry| {
        let solution =
            entry.file.solution().unwrap().map(|solution| script::write(&solution.script));
        Level { solution, ..entry.file.level.clone() }.to_toml_over(&entry.file.text).into()
    };
    campaign::levels().iter().step_by(3).map(with_solution).chain([EVERYTHING.into()]).collect()
}

fn frame_script_seeds() -> Vec<Vec<u8>> {
    let small =
        br#"loadbmp("s.bmp", "s"); call("a"); cut("s", 0, 0, 8, 8, -4, -8); wait(80); // One.
| y -= 1; x += 2; sound("step"); goto("b"); | call("b"); wait(5); goto("a"); | call("c"); stop; |"#;
    vec![small.into(), resource("sprites/candle.fra").unwrap()[..600].into()]
}

/// At the default tuning, and at the fastest that a file may ask for.
fn replay_seeds() -> Vec<Vec<u8>> {
    let most = SubPixels(4096);
    let speeds = Tuning {
        run_speed: most,
        acceleration: most,
        fall_speed: most,
        jump_speed: most,
        spring_speed: most,
        slide_speed: most,
        ..ARENA.tuning
    };
    let payload = |tuning| {
        let run =
            play(&own_solution(&ARENA.level).unwrap(), Arena::new(ARENA.level.clone(), tuning))
                .unwrap();
        envelope::open(&Replay::of(&run).encode()).unwrap().to_vec()
    };
    [
        ARENA.tuning,
        Tuning { throw_speed: SubPixels(409), corner_correction: 8, grab_reach: 32, ..speeds },
    ]
    .map(payload)
    .into()
}
