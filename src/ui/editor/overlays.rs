//! What the editor draws over a level to explain it. Every path is found by playing the real rules.

use glam::{IVec2, ivec2};

use super::edits;
use crate::level::{Cell, Level};
use crate::run::{Flight, Run};
use crate::sim::{Action, Aim, Arena, BODY, Body, Life, Outcome, Rect, Tick, Tuning, World};
use crate::ui::widgets::dotted_line;
use crate::view::{DrawList, Style, art, colour};

/// The reach of a jump and of a throw from one cell.
pub struct Reach {
    pub cell: IVec2,
    jumps: Vec<Vec<IVec2>>,
    throws: Vec<Vec<IVec2>>,
}

impl Reach {
    /// In mid-air, as if there were a ledge there.
    pub fn from(level: &Level, cell: IVec2) -> Self {
        let mut level = level.clone();
        let open =
            matches!(level.map.get(cell), Cell::Empty | Cell::Start | Cell::Plate(_) | Cell::Exit);
        edits::set(&mut level, cell, Cell::Start);
        if !matches!(level.map.get(cell + IVec2::Y), Cell::Solid | Cell::Cracked) {
            level.map.set(cell + IVec2::Y, Cell::Shelf);
        }
        if !open
            || level.objects.iter().any(|object| {
                matches!(object, crate::level::Object::Lift(_)) && object.fits(&level.map).is_err()
            })
        {
            return Self { cell, jumps: Vec::new(), throws: Vec::new() };
        }
        let arena = Arena::new(level, Tuning::default());
        let jump = |way: i8| {
            let mut run = Run::new(arena.clone());
            [Action::Jump, Action::walking(way)].into_iter().for_each(|action| run.press(action));
            let mut feet = Vec::new();
            while feet.len() < 120
                && (feet.is_empty()
                    || (!run.world().player().is_standing() && run.outcome() == Outcome::Playing))
            {
                run.tick();
                feet.push(
                    run.world().player().position + ivec2(BODY.x / 2 * i32::from(1 + way), BODY.y),
                );
            }
            feet
        };
        let mut carrier = Run::new(arena.clone());
        for action in [Action::Die, Action::Grab] {
            carrier.next_turn();
            carrier.press(action);
            carrier.tick();
        }
        let throw = |angle| {
            Flight::of_throw(
                carrier.world(),
                &carrier.recording().turns[..1],
                Aim::new(angle, Aim::FULL_POWER),
            )
            .arc
        };
        Self {
            cell,
            jumps: [-1, 0, 1].map(jump).into(),
            throws: [20, 45, 70, 90, 110, 135, 160].map(throw).into(),
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        self.throws.iter().for_each(|arc| dotted_line(list, arc, colour::GOLD));
        self.jumps.iter().for_each(|feet| dotted_line(list, feet, colour::LIME));
    }
}

/// How the recorded turns play out in the level as it now is.
#[derive(Default)]
pub struct Outcomes {
    paths: Vec<Vec<IVec2>>,
    ends: Vec<Body>,
}

impl Outcomes {
    const LONGEST: Tick = Tick::seconds(60);
    const MOST_BODIES: usize = 50;

    pub fn of(run: &Run) -> Self {
        let (recording, turn) = (run.recording(), run.turn());
        if recording.is_empty() || turn.number() > Self::MOST_BODIES {
            return Self::default();
        }
        let longest =
            recording.each_turn().map(|turn| recording.length(turn)).max().unwrap_or_default();
        let (mut world, mut events) = (World::new(run.arena().clone(), turn), Vec::new());
        let (mut paths, mut player) = (vec![Vec::new(); turn.number()], *world.player());
        while world.played() < (longest + Tick::seconds(2)).min(Self::LONGEST) {
            world.step(
                &recording.turns[..turn.index()],
                &recording.turns[turn.index()],
                &mut events,
            );
            events.clear();
            if world.played() <= recording.played {
                player = *world.player();
            }
            let bodies = world.bodies()[..turn.index()].iter().chain([&player]);
            paths.iter_mut().zip(bodies).for_each(|(path, body)| path.push(body.centre()));
        }
        Self {
            paths,
            ends: world.bodies()[..turn.index()].iter().copied().chain([player]).collect(),
        }
    }

    pub fn draw(&self, list: &mut DrawList) {
        for (index, (path, end)) in self.paths.iter().zip(&self.ends).enumerate() {
            let is_player = index + 1 == self.paths.len();
            dotted_line(list, path, if is_player { colour::WAX } else { colour::AZURE });
            if end.life != Life::Melted {
                let sprite = if is_player { &art().candle } else { &art().ghost }
                    .still(if end.is_alive() { "idle" } else { "corpse" });
                list.sprite(sprite, end.position + ivec2(BODY.x / 2, BODY.y), Style::faded(0.7));
            }
        }
    }
}

/// Lines from each plate and bell to the doors and lifts that it works, and where each lift ends up.
pub fn draw_links(list: &mut DrawList, world: &World) {
    const MOST_LINES: usize = 64;
    let (all, map, seen) = (world.mechanisms(), &world.arena().level.map, list.seen());
    for lift in &all.lifts {
        list.outline(lift.rect().moved(lift.ends[1] - lift.position), colour::SILVER.faded(0.6));
    }
    let centre = |cell| Rect::of_cell(cell).centre();
    let sources = all
        .plates
        .iter()
        .map(|plate| (plate.letter, centre(plate.cell) + IVec2::Y * 6))
        .chain(all.bells.iter().map(|bell| (bell.letter, centre(bell.cell))));
    // One line to a door, however many cells it has.
    let doors = all.doors.iter().filter(|door| {
        [IVec2::Y, IVec2::X].into_iter().all(|step| map.get(door.cell - step) != map.get(door.cell))
    });
    let lifts = all.lifts.iter().filter_map(|lift| Some((lift.letter?, lift.rect().centre())));
    let targets: Vec<_> = doors.map(|door| (door.letter, centre(door.cell))).chain(lifts).collect();
    let lines = sources.flat_map(|(letter, from)| {
        targets
            .iter()
            .filter(move |(of, _)| *of == letter)
            .map(move |&(_, to)| (letter, [from, to]))
    });
    for (letter, ends) in lines
        .take(MOST_LINES * MOST_LINES)
        .filter(|(_, ends)| ends.iter().any(|&end| seen.contains(end)))
        .take(MOST_LINES)
    {
        dotted_line(list, &ends, colour::LETTERS[letter as usize]);
    }
}
