//! What there is in a level to point at, and what each is called.

use glam::{IVec2, ivec2};

use crate::level::{Cell, Kind, Letter};
use crate::run::Trails;
use crate::screens::cards::Card;
use crate::sim::{Life, Rect, TILE, Turn, World};
use crate::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum What {
    Body(Turn),
    Part(Kind, Option<Letter>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Thing {
    pub what: What,
    /// In the level's pixels.
    pub area: Rect,
}

/// Those in the pixels `seen`, foremost first. Cells that are alike and side by side are one thing.
pub(super) fn things(world: &World, seen: Rect) -> Vec<Thing> {
    let (level, mechanisms) = (&world.arena().level, world.mechanisms());
    let part = |kind, letter, area| Thing { what: What::Part(kind, letter), area };
    let bodies = world.bodies().iter().rev().filter(|body| body.life != Life::Melted);
    let mut all: Vec<Thing> =
        bodies.map(|body| Thing { what: What::Body(body.turn), area: body.rect() }).collect();
    all.extend(mechanisms.lifts.iter().map(|lift| part(Kind::Lift, lift.letter, lift.rect())));
    all.extend(mechanisms.lamps.iter().map(|lamp| part(Kind::Lamp, None, lamp.rect())));
    all.extend(mechanisms.vents.iter().map(|vent| {
        part(Kind::Vent, None, Rect::of_cell(vent.draught.cell).union(vent.draught.area()))
    }));
    for object in level
        .objects
        .iter()
        .filter(|object| object.kind != Kind::Lift && !object.kind.row().is_scenery)
    {
        all.push(part(
            object.kind,
            object.letter().or(level.map.get(object.at).letter()),
            Rect::of_cell(object.at).union(Rect::of_cell(object.far_end().unwrap_or(object.at))),
        ));
    }

    let broken: Vec<IVec2> = mechanisms
        .cracked
        .iter()
        .filter(|wall| wall.is_broken(world.fixtures()))
        .map(|wall| wall.cell)
        .chain(mechanisms.ice.iter().filter(|ice| ice.is_gone()).map(|ice| ice.cell))
        .collect();
    let cell_at = |at: IVec2| if broken.contains(&at) { Cell::EMPTY } else { level.map.get(at) };
    let mut runs: Vec<(Cell, Rect)> = Vec::new();
    for at in seen.intersection(world.arena().bounds()).cells() {
        let (cell, area) = (cell_at(at), Rect::of_cell(at));
        let is_listed = || {
            matches!(cell.kind, Kind::Lamp | Kind::Vent)
                || level
                    .objects
                    .iter()
                    .any(|object| object.at == at && object.kind.goes_on().is_some())
        };
        if matches!(cell.kind, Kind::Empty | Kind::Solid | Kind::Slope) || is_listed() {
            continue;
        }
        let goes_on = |run: &Rect| {
            run.union(area).size() == run.size() + ivec2(TILE, 0) && run.size().y == TILE
                || run.union(area).size() == run.size() + ivec2(0, TILE) && run.size().x == TILE
        };
        match runs.iter_mut().find(|(other, run)| *other == cell && goes_on(run)) {
            Some((_, run)) => *run = run.union(area),
            None => runs.push((cell, area)),
        }
    }
    all.extend(runs.into_iter().map(|(cell, area)| part(cell.kind, cell.letter(), area)));
    all.retain(|thing| thing.area.overlaps(seen));
    all
}

impl What {
    pub fn describe(self, world: &World, trails: &Trails, ui: &Ui) -> String {
        match self {
            Self::Body(turn) if turn == world.turn() => ui.say("thing-you"),
            Self::Body(turn) => {
                let body = world.body(turn);
                let lines = [
                    (true, if body.is_alive() { "thing-ghost" } else { "thing-corpse" }),
                    (trails.is_astray(body, world.played()), "thing-astray"),
                    (body.handled, "thing-handled"),
                    (body.is_mirrored && body.is_alive(), "thing-mirrored"),
                ];
                let lines = lines.into_iter().filter(|&(is_so, _)| is_so);
                Vec::from_iter(lines.map(|(_, id)| ui.say_with(id, &[("turn", &turn)]))).join("\n")
            }
            Self::Part(kind, letter) => {
                let name = ui.say(&format!("thing-{}", kind.name()));
                let symbol = letter.map(|letter| ui.words.letter(letter.to_owned()));
                let name = symbol.map_or(name.clone(), |symbol| format!("{name} ({symbol})"));
                Card::about(kind)
                    .map_or(name.clone(), |card| format!("{name}\n{}", card.sentence(ui)))
            }
        }
    }
}
