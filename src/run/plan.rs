//! Every way of changing a run other than playing it. Each is planned at once, which changes
//! nothing, and then carried out as long work.

use std::sync::Arc;

use super::closing::Closing;
use super::{Digests, Edit, Followed, Recording, Run};
use crate::job::{Effort, Job, Jobs};
use crate::level::Level;
use crate::sim::{Action, Arena, Outcome, Records, Tick, Tuning, Turn};

/// Records to make a run of.
pub struct Plan {
    arena: Arc<Arena>,
    recording: Recording,
    /// The first turn that may not go as it was recorded.
    changed_from: Turn,
}

impl Plan {
    /// To carry on from the end of `recording`.
    pub fn resume(arena: Arc<Arena>, recording: Recording) -> Self {
        Self { arena, changed_from: recording.last_turn(), recording }
    }

    /// To press the keys of `recording`, which was played in `was`, in `level` instead.
    pub fn in_level(level: Level, was: &Arena, recording: Recording) -> Self {
        if level.plays_like(&was.level) {
            return Self::resume(Arena::new(level, was.tuning), recording);
        }
        Self { arena: Arena::of(level), recording, changed_from: Turn::FIRST }
    }

    /// The level and rules that the run will be in.
    pub fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    /// By today's rules, whatever the run was begun under.
    pub fn restart(run: &Run) -> Self {
        let is_current = run.arena().tuning == Tuning::default();
        let arena =
            if is_current { run.arena().clone() } else { Arena::of(run.arena().level.clone()) };
        Self::resume(arena, Recording::default())
    }

    /// This turn again, with the same ghosts.
    pub fn retry(run: &Run) -> Self {
        match run.turn() {
            Turn::FIRST => Self::restart(run),
            turn => Self::cut(run, turn, Tick::ZERO),
        }
    }

    /// With one ghost's keys changed, and the present turn's pressed again as far as they had got.
    pub fn edit(run: &Run, turn: Turn, edit: Edit) -> Self {
        let mut recording = run.recording().clone();
        edit.apply(&mut recording.turns[turn.index()]);
        recording.mode.edited = true;
        Self { arena: run.arena().clone(), recording, changed_from: turn }
    }

    /// For a `run` that was cut back from `before`, and whose turn has ended: with the turns that came
    /// after that one.
    pub fn rejoin(run: &Run, before: &Recording) -> Self {
        let (mut recording, next) = (run.recording().clone(), run.turn().number());
        recording.turns.extend_from_slice(&before.turns[next..]);
        recording.digests.extend_from_slice(&before.digests[next..]);
        (recording.played, recording.mode.edited) = (before.played, true);
        Self { arena: run.arena().clone(), recording, changed_from: Turn::at(next) }
    }

    /// The end of the turn before, if this one is still at its start.
    pub fn turn_before(run: &Run) -> Option<Self> {
        /// Nobody can press again within a tick of letting go, so a moment's play counts as none.
        const STILL_AT_START: Tick = Tick(20);
        let previous = Turn::at(run.turn().index().checked_sub(1)?);
        let last_tick = run.recording().length(previous) - Tick::ONE;
        (run.recording().played < STILL_AT_START).then(|| Self::cut(run, previous, last_tick))
    }

    /// As it was after so many ticks of `turn`, or on the last tick of that turn's life.
    pub fn cut(run: &Run, turn: Turn, played: Tick) -> Self {
        let is_over = turn < run.turn() || run.turn_is_over();
        let played = played.min(run.recording().length(turn) - Tick(is_over.into()));
        let mut recording = run.recording().clone();
        recording.cut(turn, played);
        Self::resume(run.arena().clone(), recording)
    }

    /// Without one earlier turn, and at the start of the present one.
    pub fn strike_out(run: &Run, turn: Turn) -> Self {
        let mut recording = run.recording().clone();
        recording.turns.remove(turn.index());
        recording.digests.remove(turn.index());
        if run.outcome() == Outcome::Died {
            recording.turns.push(Records::default());
            recording.digests.push(Some(Digests::default()));
        }
        recording.played = Tick::ZERO;
        // A turn that was only ever a ghost has no end of its own that could now be different.
        let was_played =
            |later: &Turn| *later >= turn && recording.digests[later.index()].is_some();
        let changed_from = recording.each_turn().find(was_played).unwrap_or(recording.last_turn());
        Self { arena: run.arena().clone(), recording, changed_from }
    }

    pub fn start(self, jobs: &Jobs) -> Job<Run> {
        jobs.start(|effort| async move { Ok(self.carry_out(&effort).await) })
    }

    /// Each turn that is played again ends at whatever now kills it, or just short of the exit.
    pub async fn carry_out(self, effort: &Effort) -> Run {
        let Self { arena, recording: keys, changed_from } = self;
        let limits: Vec<Tick> = keys.each_turn().map(|turn| keys.length(turn)).collect();
        let (mut settled, last) = (keys.clone(), keys.last_turn().index());
        let closing = Closing { arena: &arena, limits: &limits, wants_digests: true };
        // The last turn costs about as much as two average ones.
        let earlier = last - changed_from.index();
        let closed = closing
            .close(
                &mut settled.turns,
                changed_from.index()..last,
                &effort.part(0..earlier, earlier + 2),
            )
            .await;
        let first = Turn::at(changed_from.index() + closed.len());
        for (kept, digests) in settled.digests[changed_from.index()..].iter_mut().zip(closed) {
            *kept = Some(digests);
        }
        settled.cut(first, Tick::ZERO);

        let effort = effort.part(first.index() - changed_from.index()..earlier + 2, earlier + 2);
        let moves = |turn: Turn| turn.number() * keys.length(turn).0 as usize;
        let turns = || keys.each_turn().skip(first.index());
        let (mut done, all) = (0, turns().map(moves).sum());
        let mut run = Run::at_last_turn(arena, settled);
        for turn in turns() {
            run.load_turn(keys.turns[turn.index()].clone());
            while !run.turn_is_over() && run.world().played() < keys.length(turn) {
                run.advance();
                done += turn.number();
                effort.report(done, all);
                effort.spend(run.world().cost()).await;
            }
            run.drop_unplayed();
            if turn == keys.last_turn() {
                break;
            }
            if run.outcome() == Outcome::Cleared {
                run.rewind_to(run.seek_back(Tick::ONE).run(&effort.part(done..done, all)).await);
                run.press(Action::Die);
                run.tick();
            }
            run.next_turn();
        }
        run.fresh = Tick::ZERO;
        run
    }
}
