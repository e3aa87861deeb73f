//! Text fits its place on each screen, in every language and at both sizes. It is read back from what
//! is drawn, so a new screen needs only a stop on the tour.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use deadweight::level::Piece;
use deadweight::screens::Route;
use deadweight::sim::Rect;
use deadweight::store::{Name, Progress, campaign};
use deadweight::ui::{Input, WHOLE};
use deadweight::view::{
    Align, Colour, DrawList, LINE, OwnLetters, Picture, Quad, SCREEN, colour, resource,
};
use glam::{IVec2, ivec2};

use super::Player;
use super::editor::centre;
use super::menus::solved;
use crate::support::{Desk, index_of};
use crate::words::{languages, text_file};

struct Line {
    text: String,
    area: Rect,
    tint: Colour,
}

struct Reader {
    language: &'static str,
    /// By picture and corner.
    letters: HashMap<(usize, IVec2), char>,
    /// What those were found with. Each game has its own.
    own_letters: Option<Arc<OwnLetters>>,
    faults: BTreeSet<String>,
}

fn key(picture: &Picture, source: Rect) -> (usize, IVec2) {
    (Arc::as_ptr(picture).addr(), source.min)
}

/// The middle of a button or panel, a dark box for words, or a dimming of everything.
fn is_frame(quad: &Quad) -> bool {
    let (source, size) = (quad.source.size(), quad.target.size());
    let is_box = source == IVec2::ONE && quad.tint.0[3] > 170 && size.y >= LINE;
    (size.x > 16 && (is_box || (source == IVec2::splat(8) && size.y != 8))) || quad.target == WHOLE
}

impl Reader {
    fn new(language: &'static str) -> Self {
        Self { language, letters: HashMap::new(), own_letters: None, faults: BTreeSet::new() }
    }

    fn learn_letters(&mut self, own: &Option<Arc<OwnLetters>>) {
        let [wanted, known] = [own, &self.own_letters].map(|own| own.as_ref().map(Arc::as_ptr));
        if wanted == known && !self.letters.is_empty() {
            return;
        }
        let text = ["game", "levels"].map(|file| text_file(self.language, file)).concat();
        let letters = BTreeSet::from_iter(text.chars().chain('!'..='~')).into_iter();
        let letters = letters.filter(|letter| !letter.is_whitespace()).map(|letter| {
            let mut list = DrawList { own_letters: own.clone(), ..DrawList::new(SCREEN) };
            list.flat_text(&letter.to_string(), IVec2::ZERO, Align::Left, Colour::PLAIN);
            (key(&list.batches[0].picture, list.batches[0].quads[0].source), letter)
        });
        (self.letters, self.own_letters) = (letters.collect(), own.clone());
    }

    /// Notes each line that is cut short, or runs off the screen, out of its frame or into another.
    fn read(&mut self, list: &DrawList, screen: &str) {
        self.learn_letters(&list.own_letters);
        // A panel, button or dimming hides whatever it is drawn over.
        let (mut lines, mut frames): (Vec<(Line, Vec<Rect>)>, Vec<Rect>) = Default::default();
        let mut is_writing = false;
        for (batch, quad) in
            list.batches.iter().flat_map(|batch| batch.quads.iter().map(move |quad| (batch, quad)))
        {
            let (area, tint) = (quad.target, quad.tint);
            match self.letters.get(&key(&batch.picture, quad.source)) {
                Some(_) if tint.0[..3] == colour::INK.0[..3] => {}
                Some(&letter) => match lines.last_mut() {
                    Some((line, _))
                        if is_writing
                            && line.tint == tint
                            && line.area.min.y == area.min.y
                            && (0..=2 * area.size().y)
                                .contains(&(area.min.x - line.area.max.x)) =>
                    {
                        line.text.extend(
                            (area.min.x > line.area.max.x)
                                .then_some(' ')
                                .into_iter()
                                .chain([letter]),
                        );
                        line.area = line.area.union(area);
                    }
                    _ => {
                        is_writing = true;
                        lines.push((Line { text: letter.into(), area, tint }, frames.clone()))
                    }
                },
                None if is_frame(quad) => {
                    is_writing = false;
                    lines.retain(|(line, _)| !line.area.overlaps(area));
                    frames.retain(|frame| !frame.overlaps(area));
                    frames.push(area);
                }
                None => {}
            }
        }
        for (index, (Line { text, area, .. }, frames)) in lines.iter().enumerate() {
            let ink = Rect { min: area.min + ivec2(0, 3), max: area.max - ivec2(1, 3) };
            let leaves = |frame: &Rect| {
                frame.overlaps(ink) && (ink.min.x < frame.min.x - 7 || ink.max.x > frame.max.x + 7)
            };
            let other = lines[..index].iter().find(|(other, _)| other.area.overlaps(ink));
            let fault = match other {
                _ if text.ends_with("...") => "is cut short".into(),
                _ if ink.min.x < 0 || ink.max.x > SCREEN.x => "runs off the screen".into(),
                _ if frames.iter().any(leaves) => "runs over the edge of a button or panel".into(),
                Some((other, _)) => format!("runs into `{}`", other.text),
                None => continue,
            };
            self.faults.insert(format!("{screen}: `{text}` {fault}"));
        }
    }

    fn look(&mut self, player: &mut Player) {
        let list = player.finish_jobs().watch(1).game.draw();
        self.read(&list, player.game.screen_name());
    }

    /// After each of these keys.
    fn follow(&mut self, player: &mut Player, keys: &str) {
        keys.split_whitespace().for_each(|key| self.look(player.tap(key)));
    }

    /// With the pointer on everything, for what it says about itself.
    fn sweep(&mut self, player: &mut Player) {
        let body = Rect::new(0, 0, 5, 16).points().map(|at| at * ivec2(126, 20) + ivec2(64, 8));
        let strip = Rect::new(0, 0, 40, 3).points().map(|at| at * ivec2(16, 19) + ivec2(8, 312));
        body.chain(strip).for_each(|at| self.look(player.send(Input::Pointer(at))));
    }
}

fn level(slug: &str) -> Route {
    Route::PlayIn(campaign::pack().clone(), index_of(slug))
}

fn tour(reader: &mut Reader, settings: &str) {
    let entry = &campaign::levels()[index_of("skittles")];
    let replay = solved(entry);
    let at = |route: Route| {
        let desk = Desk::new();
        desk.write("settings.toml", settings);
        Progress::record(&desk.files(), &replay).unwrap();
        desk.write("replays/00.dwr", replay.encode());
        desk.write(&format!("replays/sconces/{}.dwr", entry.key), "");
        desk.write("levels/a.toml", "map = '@.*'");
        desk.write("levels/b/1-room.toml", "map = '@..*'");
        let mut player = Player::new(desk, |_| route);
        player.finish_jobs().watch(20);
        player
    };
    let down = "ArrowDown ".repeat(40);
    for (route, keys) in [
        (Route::Title, ""),
        (Route::House, "D D D D Q E E"),
        (Route::Page(index_of("skittles")), "Enter Escape E D E E E E E E E E E E E E E E E E E"),
        (Route::Feats, ""),
        (Route::Trial(0), "ArrowUp D D D D D D D D D"),
        (Route::MyLevels, "Enter Escape ArrowRight Enter Escape"),
        (
            Route::PackMaker(Name::Own("levels/b".into())),
            "ArrowDown Enter Escape ArrowRight Enter Escape",
        ),
        (Route::MyData(None), ""),
        (Route::Replays(None), "Enter"),
        (Route::Replays(Some(replay.clone())), "Enter"),
        (Route::Options, &down),
        (Route::Controls, &format!("{down} Enter")),
        (Route::Name, ""),
        (Route::Credits, ""),
        (Route::Watch(replay.clone()), "End"),
        (Route::Edit(None), "PageDown N Escape L Escape K Escape"),
        (level("stepping-stone"), "H Enter Escape"),
    ] {
        let mut player = at(route);
        reader.sweep(&mut player);
        reader.follow(player.send(Input::Pointer(IVec2::ZERO)), keys);
        reader.look(&mut player.by_touch());
    }

    let mut player = at(Route::Edit(None));
    for &piece in Piece::all().iter().filter(|piece| matches!(piece, Piece::Object(..))) {
        player
            .choose(piece)
            .drag(centre(10, 10), centre(14, 10))
            .send(Input::Pointer(centre(10, 10)));
        reader.look(player.tap("T"));
        if player.game.screen_name() != "editor" {
            player.tap("Escape");
        }
        player.sees("editor").tap("ControlLeft+Z");
    }

    let mut player = at(level("skittles"));
    player.hold("D", 20).hold("Space", 10).watch(30).die();
    reader.look(&mut player);
    reader.sweep(player.tap("Escape").sees("pause"));
    reader.sweep(player.tap("T").watch(10).finish_jobs().sees("timeline"));
    reader.follow(&mut player, "ArrowUp Period Period Enter ArrowRight Enter Tab ArrowRight ArrowRight ArrowRight ArrowRight");

    let mut player = at(Route::TakeOver(Box::new(crate::support::sconce_run(entry))));
    reader.look(player.wait(1).tap("S").watch(120).sees("results"));
    reader.look(&mut player.by_touch());

    let mut player = at(Route::Ending(campaign::pack().clone()));
    (0..5).for_each(|_| reader.look(player.watch(25).tap("Space")));

    let cards = String::from_utf8(resource("cards/cards.toml").unwrap().into()).unwrap();
    let names = Vec::from_iter(
        cards.split("name = ").skip(1).filter_map(|rest| rest.split([',', '\n', ' ']).next()),
    );
    let desk = Desk::new();
    desk.write("settings.toml", format!("{settings}\nseen_cards = [{}]", names.join(", ")));
    assert!(names.len() > 30);
    reader.follow(&mut Player::new(desk, |_| Route::Notebook(Default::default())), &down);
}

#[test]
fn all_text_fits_in_every_language_at_both_sizes() {
    let mut faults = Vec::new();
    for language in languages() {
        let mut reader = Reader::new(language);
        for large in [false, true] {
            tour(&mut reader, &format!("language = '{language}'\nlarge_text = {large}"));
        }
        faults.extend(reader.faults.iter().map(|fault| format!("{language}: {fault}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_reader_sees_each_sort_of_misfit() {
    let (mut reader, mut list) = (Reader::new("en"), DrawList::new(SCREEN));
    deadweight::ui::panel(&mut list, Rect::new(0, 0, 60, 40));
    list.text("far too long for its panel", ivec2(4, 12), Align::Left, colour::WAX);
    list.paragraph("far too long for its line", Rect::new(0, 60, 60, 14), Align::Left, colour::WAX);
    list.text("at the edge", ivec2(620, 90), Align::Left, colour::WAX);
    for (text, x) in [("one thing", 0), ("another", 20), ("a third", 200)] {
        list.text(text, ivec2(x, 120), Align::Left, colour::WAX);
    }
    list.fill(Rect::new(0, 150, 60, 20), colour::INK);
    list.text("far too long for its box", ivec2(4, 152), Align::Left, colour::WAX);
    reader.read(&list, "test");
    assert_eq!(reader.faults.len(), 5, "{:?}", reader.faults);
}
