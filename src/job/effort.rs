use std::ops::Range;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::task::{Context, Poll, Waker};

/// How much is done before work pauses, in moves of a body: three milliseconds or so.
pub(super) const SLICE: usize = 50_000;

#[derive(Debug, Default)]
struct Meter {
    /// Of this slice.
    spent: AtomicUsize,
    /// It is one core's share of some work, which is not shared out any further.
    is_share: bool,
    /// The bits of a share from 0 to 1.
    progress: AtomicU32,
}

/// What long work counts itself against.
#[derive(Clone, Debug)]
pub struct Effort {
    meter: Arc<Meter>,
    /// The shares of the whole job at which this part of it begins and ends.
    span: (f32, f32),
}

impl Default for Effort {
    fn default() -> Self {
        Self { meter: Arc::default(), span: (0.0, 1.0) }
    }
}

impl Effort {
    /// Counts work that costs about as much as so many `moves` of a body, and pauses if that ends
    /// the slice. A job that is cancelled never goes on from here.
    #[inline]
    pub async fn spend(&self, moves: usize) {
        let spent = self.meter.spent.load(Relaxed) + moves;
        self.meter.spent.store(spent, Relaxed);
        if spent >= SLICE {
            self.pause().await;
        }
    }

    /// Ends the slice now.
    pub async fn pause(&self) {
        self.meter.spent.store(0, Relaxed);
        let mut has_paused = false;
        std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }

    /// For one core's share of some work, which has slices of its own.
    pub(super) fn for_one_core() -> Self {
        Self { meter: Arc::new(Meter { is_share: true, ..Meter::default() }), span: (0.0, 1.0) }
    }

    pub(super) fn is_for_one_core(&self) -> bool {
        self.meter.is_share
    }

    /// Of the present slice.
    pub(super) fn spent(&self) -> usize {
        self.meter.spent.load(Relaxed)
    }

    fn share(&self, done: usize, all: usize) -> f32 {
        let (from, to) = self.span;
        from + (to - from) * (done as f32 / all.max(1) as f32).min(1.0)
    }

    /// Says how far this part has got.
    #[inline]
    pub fn report(&self, done: usize, all: usize) {
        self.meter.progress.store(self.share(done, all).to_bits(), Relaxed);
    }

    /// For the piece of this work that takes it over `steps`, out of `all`.
    pub fn part(&self, steps: Range<usize>, all: usize) -> Self {
        let span = (self.share(steps.start, all), self.share(steps.end, all));
        Self { meter: self.meter.clone(), span }
    }

    /// For work on the side, whose own progress is not the job's.
    pub fn unreported(&self) -> Self {
        Self { span: (self.progress(), self.progress()), ..self.clone() }
    }

    /// Of the whole job, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.meter.progress.load(Relaxed))
    }

    /// Does the work here and now, telling `watch` of its progress after each slice.
    pub fn finish<T>(work: impl AsyncFnOnce(&Self) -> T, mut watch: impl FnMut(f32)) -> T {
        let effort = Self::default();
        let mut work = pin!(work(&effort));
        loop {
            match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => return result,
                Poll::Pending => watch(effort.progress()),
            }
        }
    }
}

/// Does the work here and now: for commands, and for work that is known to be small.
pub fn finish<T>(work: impl AsyncFnOnce(&Effort) -> T) -> T {
    Effort::finish(work, |_| ())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_of_parts_report_their_share_of_the_whole() {
        let mut seen = Vec::new();
        let work = async |effort: &Effort| {
            let last_quarter = effort.part(1..2, 2).part(1..2, 2);
            for done in [0, 5, 99] {
                last_quarter.report(done, 10);
                last_quarter.spend(SLICE / 2).await;
                last_quarter.spend(SLICE / 2).await;
            }
        };
        Effort::finish(work, |share| seen.push(share));
        assert_eq!(seen, [0.75, 0.875, 1.0]);
    }
}
