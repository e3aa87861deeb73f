//! What the editor draws over a level to explain it. Every path is found by playing the real rules.

use std::sync::Arc;

use glam::{IVec2, ivec2};

use super::edits;
use crate::job::Effort;
use crate::level::{Cell, Kind, Level, Object, Wiring};
use crate::run::{Flight, Followed, Recording, Run};
use crate::sim::{Action, Aim, Arena, BODY, Body, Life, Outcome, Tick, World};
use crate::ui::dotted_line;
use crate::view::{DrawList, Style, art, colour};

/// The reach of a jump and of a throw from one cell.
#[derive(Default)]
pub struct Reach {
    jumps: Vec<Vec<IVec2>>,
    throws: Vec<Vec<IVec2>>,
}

impl Reach {
    /// In mid-air, as if there were a ledge there.
    pub async fn of(mut level: Level, cell: IVec2, effort: &Effort) -> Self {
        // Making a large level ready is too much for the frame that asks.
        effort.pause().await;
        let row = level.map.get(cell).kind.row();
        let is_open = matches!(level.map.get(cell).kind, Kind::Empty | Kind::Start | Kind::Exit)
            || row.wiring == Wiring::SwitchesOn;
        edits::set(&mut level, cell, Cell::START);
        if !matches!(level.map.get(cell + IVec2::Y).kind, Kind::Solid | Kind::Cracked) {
            level.map.set(cell + IVec2::Y, Cell::of(Kind::Shelf));
        }
        let is_under_block =
            |object: &Object| object.far_end().is_some() && object.fits(&level.map).is_err();
        if !is_open || level.objects.iter().any(is_under_block) {
            return Self::default();
        }
        let arena = Arena::of(level);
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
        let mut throws = Vec::new();
        for aim in [20, 45, 70, 90, 110, 135, 160].map(|angle| Aim::new(angle, Aim::FULL_POWER)) {
            throws.push(
                Flight::of_throw(carrier.world().clone(), &carrier.recording().turns, aim, effort)
                    .await
                    .arc,
            );
        }
        Self { jumps: [-1, 0, 1].map(jump).into(), throws }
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

    pub async fn of(arena: Arc<Arena>, recording: &Recording, effort: &Effort) -> Self {
        let turn = recording.last_turn();
        if recording.is_empty() || turn.number() > Self::MOST_BODIES {
            return Self::default();
        }
        let longest =
            recording.each_turn().map(|turn| recording.length(turn)).max().unwrap_or_default();
        let (mut world, mut events) = (World::new(arena, turn), Vec::new());
        let (mut paths, mut player) = (vec![Vec::new(); turn.number()], *world.player());
        while world.played() < (longest + Tick::seconds(2)).min(Self::LONGEST) {
            world.step(
                &recording.turns[..turn.index()],
                &recording.turns[turn.index()],
                &mut events,
            );
            events.clear();
            effort.spend(world.cost()).await;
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
            let tint = if is_player { colour::WAX } else { colour::of_ghost(end.turn) };
            dotted_line(list, path, tint);
            if end.life != Life::Melted {
                let sprite = if is_player { &art().candle } else { &art().ghost }
                    .still(if end.is_alive() { "idle" } else { "corpse" });
                list.sprite(
                    sprite,
                    end.position + ivec2(BODY.x / 2, BODY.y),
                    Style::tinted(tint.faded(0.7)),
                );
            }
        }
    }
}
