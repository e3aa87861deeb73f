//! A card's loop: its tiny level and script, played by the real rules.

use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, ivec2};

use super::card::{Card, Plays};
use crate::job::{Job, Jobs};
use crate::level::{Level, Place};
use crate::run::{Followed, Moment, Playback, Recording, Trails, Turns};
use crate::screens::live::lanes;
use crate::sim::{Arena, Rect, TILE, Tick, Turn};
use crate::store::script;
use crate::ui::{Ui, icon};
use crate::view::{DrawList, Frame, Lens, LevelView, Style, colour, painter};

/// Every card's level is this large. It is shown at twice the size.
const SIZE: IVec2 = ivec2(14 * TILE, 6 * TILE);
/// How long the end of a turn stays up.
const HOLD: u32 = 45;

pub(super) struct Film {
    level_view: LevelView,
    recording: Recording,
    plays: Plays,
    moments: Vec<Moment>,
    /// One for each sixtieth of a second: a moment, how long it has stayed up, and any icon.
    frames: Vec<(usize, Tick, Option<&'static str>)>,
    trails: Trails,
    tracing: Option<Job<Trails>>,
    shown_for: Duration,
}

impl Film {
    pub const SHOWN: IVec2 = ivec2(2 * SIZE.x, 2 * SIZE.y);

    pub fn new(card: &Card, place: Place, jobs: &Jobs) -> Self {
        let arena = Arena::of(Level { place, ..card.level() });
        let keys = script::parse(arena.level.solution.as_deref().unwrap_or_default());
        let run = keys.and_then(|keys| keys.play(arena.clone(), Turns::All));
        let recording = run
            .unwrap_or_else(|error| panic!("resources/cards/{}.toml: {error}", card.name))
            .sealed();
        let mut playback = Playback::new(arena.clone(), recording.clone());
        playback.start_turn(if card.plays == Plays::EveryTurn {
            Turn::FIRST
        } else {
            recording.last_turn()
        });
        let (mut moments, mut frames) = (Vec::new(), Vec::new());
        while playback.step() {
            let index = moments.len();
            moments.push(playback.now().clone());
            match card.plays {
                Plays::Fast if index > 50 => frames.extend((index % 4 == 0).then_some((
                    index,
                    Tick::ZERO,
                    Some("icon-forward"),
                ))),
                _ => frames.push((index, Tick::ZERO, None)),
            }
            if playback.turn_is_over() {
                frames.extend((0..HOLD).map(|held| (index, Tick(held), None)));
            }
        }
        if matches!(card.plays, Plays::Rewound | Plays::Scrubbed) {
            frames.extend(
                (0..moments.len())
                    .rev()
                    .step_by(2)
                    .map(|index| (index, Tick::ZERO, Some("icon-rewind"))),
            );
        }
        let (level_view, ghosts) = (LevelView::new(&arena.level), playback.ghosts());
        let tracing = Some(jobs.start(|effort| async move {
            Ok(Trails::default().traced(arena, &ghosts, 0..ghosts.turns.len(), &effort).await)
        }));
        Self {
            level_view,
            tracing,
            recording,
            plays: card.plays,
            moments,
            frames,
            trails: Trails::default(),
            shown_for: Duration::ZERO,
        }
    }

    pub fn advance(&mut self, elapsed: Duration, jobs: &Jobs) {
        self.shown_for += elapsed;
        if let Some(trails) = jobs.collect(&mut self.tracing) {
            self.trails = trails;
        }
    }

    pub fn draw(&self, list: &mut DrawList, corner: IVec2, ui: &Ui) {
        let frame =
            (self.shown_for.as_secs_f64() * f64::from(Tick::SECOND.0)) as usize % self.frames.len();
        let (index, held, clip) = self.frames[frame];
        let (moment, mut small) = (&self.moments[index], DrawList::new(SIZE));
        let frame = Frame {
            overtime: held.into(),
            options: ui.options(),
            trails: Some(&self.trails),
            ..Frame::of(moment)
        };
        self.level_view.draw(&mut small, Lens::NONE, &frame);
        if let Some(clip) = clip {
            icon(&mut small, clip, ivec2(SIZE.x - 10, 10));
        }
        if self.plays == Plays::Scrubbed {
            small.fill(Rect::new(0, SIZE.y - 14, SIZE.x, 14), colour::NIGHT);
            lanes::draw(
                &mut small,
                Rect::new(12, SIZE.y - 11, SIZE.x - 16, 10),
                &self.recording,
                &moment.world,
                None,
                &[],
            );
        }
        // It is painted apart, since a draw list cannot cut off what spills over an edge.
        let area = Rect::at(corner, Self::SHOWN);
        list.stretch(
            &Arc::new(painter::paint(&small)),
            Rect::at(IVec2::ZERO, SIZE),
            area,
            Style::PLAIN,
        );
        list.outline(area.grown(1), colour::INK);
    }
}
