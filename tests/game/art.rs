//! Frame scripts, and the pictures and sounds that the game ships.

use std::io::Cursor;

use deadweight::level::{Cell, Kind, Level, Place};
use deadweight::run::{Followed, Playback, Reel};
use deadweight::sim::mask::Mask;
use deadweight::sim::{Arena, Rect, Tick, Turn};
use deadweight::text::FileError;
use deadweight::ui::Words;
use deadweight::view::fra::{FrameScript, Millis, Packer};
use deadweight::view::preview::Preview;
use deadweight::view::{
    DrawList, Frame, GifWriter, LevelView, VIEW, art, painter, resource, sounds,
};
use glam::{IVec2, ivec2};

use crate::support::{PLAYGROUND, arena, level, random_run, seek};

/// With a sheet `s` of 32 x 32 px.
fn load(text: &str) -> Result<FrameScript, FileError> {
    let mut sheet = Cursor::new(Vec::new());
    image::RgbaImage::new(32, 32).write_to(&mut sheet, image::ImageFormat::Png).unwrap();
    let read = |name: &str| {
        Ok(match name {
            "Init.dat" => Some(br#"loadbmp("s.png", "s");"#.to_vec()),
            "s.png" => Some(sheet.get_ref().clone()),
            "a.fra" => Some(text.into()),
            _ => None,
        })
    };
    FrameScript::load("a.fra", &read, &mut Packer::default()).map_err(|(_, error)| error)
}

#[test]
fn frames_follow_their_waits_and_shifts_add_up_until_the_loop() {
    let script = load(
        r#"cut("s", 0, 0, 8, 8, -4, -8); wait(80); call("run"); // 跑
        | y -= 1; | cut("s", 8, 0, 8, 8, -4, -8); wait(20); y -= 2; x += 5; sound("step"); goto("run");
        | call("rest"); cut("s", 16, 0, 8, 8, 0, 0); wait(10); stop; | cut("s", 24, 0, 8, 8, 0, 0); |"#,
    )
    .unwrap();
    let shown = |clip, time| script.clip(clip).at(Millis(time));
    let frames = [0, 79, 80, 100, 180]
        .map(|time| (shown("run", time).source.min.x, shown("run", time).offset));
    let (first, second) = ((0, ivec2(-4, -8)), (8, ivec2(1, -11)));
    assert_eq!(frames, [first, first, second, first, second]);
    assert_eq!(script.clip("run").sounds(Millis(170), Millis(190)).collect::<Vec<_>>(), ["step"]);
    assert_eq!(shown("rest", 5000).source.min.x, 16);
}

#[test]
fn an_error_in_a_frame_script_names_its_line() {
    for (text, cause) in [
        (r#"cut("t", 0, 0, 8, 8, 0, 0);"#, "unknown sheet `t`"),
        (r#"wait(5); goto("b");"#, "unknown clip `b`"),
        (r#"cut("s", 30, 0, 8, 8, 0, 0);"#, "outside"),
        (r#"| goto("a");"#, "no wait"),
        (r#"loadbmp("gone.png", "g");"#, "no file `gone.png`"),
        ("wait(5) stop;", "expected `;`"),
    ] {
        let error = load(&format!("call(\"a\");\n{text}")).unwrap_err();
        assert!(error.line == Some(2) && error.cause.contains(cause), "{error}");
    }
}

#[test]
fn the_largest_scripts_have_a_preview() {
    let frame = r#"cut("s", 0, 0, 32, 32, 0, 0); wait(10);"#;
    for (frames, ending) in [(1, ""), (8, ""), (8, "stop;"), (8, "x += 60000; y += 60000; stop;")] {
        let clip = |number| {
            format!("call(\"{number:0100}\"); {} {ending} |", vec![frame; frames].join("|"))
        };
        let script = load(&(0..256).map(clip).collect::<String>()).unwrap();
        for still in [true, false] {
            let size = Preview::new(&script, &art().atlas, still).unwrap().draw(Millis(0)).size;
            assert!(size.max_element() <= 4096, "{size}");
        }
    }
}

#[test]
fn a_gif_keeps_time() {
    let (mut bytes, picture) = (Vec::new(), image::RgbaImage::new(32, 32));
    let mut gif = GifWriter::new(&mut bytes, std::slice::from_ref(&picture)).unwrap();
    let (lists, lasting) =
        (vec![DrawList::new(glam::ivec2(32, 32)); 3000], std::time::Duration::from_secs(1) / 30);
    deadweight::job::finish(async |effort| gif.add(&lists, lasting, effort).await).unwrap();
    gif.finish().unwrap();
    let mut gif = gif::Decoder::new(&bytes[..]).unwrap();
    let delays = std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay));
    assert!((9999..=10_000).contains(&delays.sum::<u16>()));
}

#[test]
fn spikes_hurt_exactly_where_they_are_drawn() {
    let spikes = art().things.still("spikes");
    for pixel in Rect::of_cell(IVec2::ZERO).points() {
        let at = spikes.source.min + pixel - spikes.offset;
        let drawn =
            spikes.source.contains(at) && art().atlas.get_pixel(at.x as u32, at.y as u32).0[3] > 0;
        assert_eq!(drawn, Mask::of(Cell::of(Kind::Spikes), Cell::EMPTY).has(pixel), "{pixel}");
    }
}

fn draw(level_view: &LevelView, playback: &Playback) -> DrawList {
    let mut list = DrawList::new(VIEW);
    level_view.draw(
        &mut list,
        level_view.camera_on(playback.world().player()).lens(),
        &Frame::of(playback.now()),
    );
    list
}

#[test]
fn every_place_has_its_words_its_music_and_the_picture_that_it_names() {
    let picture = |place| {
        let level = Level { place, ..level(PLAYGROUND) };
        let playback = Playback::new(Arena::of(level.clone()), Default::default());
        painter::paint(&draw(&LevelView::new(&level), &playback))
    };
    let pictures: Vec<_> = Place::all().map(|place| (place, picture(place))).collect();
    for (place, picture) in &pictures {
        assert!(resource(&format!("music/{}.ogg", place.music())).is_some(), "{place:?}");
        assert!(Words::new("en").find(place.name(), &[]).is_some(), "{place:?}");
        for (other, its) in &pictures {
            assert_eq!(picture == its, place.art() == other.art(), "{place:?}, {other:?}");
        }
    }
}

#[test]
fn every_backdrop_is_much_darker_than_its_walls() {
    for place in Place::all() {
        let brightnesses = |name: &str| {
            let file = resource(&format!("places/{}/{name}.png", place.art())).unwrap();
            let picture = image::load_from_memory(&file).unwrap().into_luma_alpha8();
            let drawn = picture.pixels().filter(|pixel| pixel[1] > 0);
            let mut levels: Vec<_> = drawn.map(|pixel| u32::from(pixel[0])).collect();
            levels.sort_unstable();
            levels
        };
        let wall = brightnesses("wall");
        let far = brightnesses("far");
        let (bright, usual) = (far[far.len() * 95 / 100], wall[wall.len() / 2]);
        assert!(3 * bright < 2 * usual, "{place:?}: {bright} against {usual}");
    }
}

#[test]
fn one_map_makes_another_room_under_another_name() {
    for place in Place::all() {
        let [one, other] = ["One", "Other"].map(|name| {
            let mut list = DrawList::new(VIEW);
            LevelView::new(&Level { place, name: name.into(), ..Level::blank() })
                .draw_room(&mut list);
            painter::paint(&list)
        });
        let differing = one.pixels().zip(other.pixels()).filter(|(one, other)| one != other);
        assert!(differing.count() > one.pixels().len() / 2, "{place:?}");
    }
}

#[test]
fn every_place_has_scenery_that_moves_and_that_answers_to_flames() {
    for place in Place::all() {
        let read =
            |file: &str| Ok(resource(&format!("places/{}/{file}", place.art())).map(Into::into));
        let script = FrameScript::load("parts.fra", &read, &mut Packer::default()).unwrap();
        let parts = |ends: &[&str]| {
            let own = script.clips().filter(|(name, _)| ends.iter().any(|end| name.ends_with(end)));
            own.filter(|(_, clip)| clip.pictures().count() > 1).count()
        };
        assert!(parts(&["-moves"]) >= 3 && parts(&["-stirs", "-wakes"]) >= 3, "{place:?}");
    }
}

#[test]
fn the_picture_after_a_seek_is_the_one_that_playing_gives() {
    let arena = arena(PLAYGROUND);
    let (level_view, recording) =
        (LevelView::new(&arena.level), random_run(&arena, 3, 6, true, |_| ()).sealed());
    let (mut played, mut sought) =
        (Playback::new(arena.clone(), recording.clone()), Playback::new(arena, recording));
    while played.step() {
        if played.position().0.is_multiple_of(37) {
            seek(&mut sought, played.length());
            seek(&mut sought, played.position());
            let quads = |playback| {
                draw(&level_view, playback)
                    .batches
                    .into_iter()
                    .flat_map(|batch| batch.quads)
                    .collect::<Vec<_>>()
            };
            assert_eq!(quads(&played), quads(&sought));
        }
    }
}

#[test]
fn ghosts_are_quieter_and_a_crowd_makes_each_sound_once() {
    let jump = || {
        deadweight::store::script::parse("turn\n0 jump\n50 die").unwrap().turns.remove(0).presses
    };
    let volumes = |player| {
        let mut reel = Reel::new(arena("..\n..\n@."), Turn::at(100));
        reel.step(&vec![jump().into(); 100], Vec::as_slice(&player));
        assert_eq!(reel.world().played(), Tick::ONE);
        sounds(reel.now(), reel.events()).iter().map(|sound| sound.volume).collect::<Vec<_>>()
    };
    assert_eq!((volumes(Vec::new()), volumes(jump())), (vec![0.4], vec![1.0]));
}
