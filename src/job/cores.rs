//! Sharing a job's work among the machine's cores, with the same result on any number of them.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};

use super::Effort;

impl Effort {
    /// How many pieces of work [`Self::each`] does at a time.
    pub fn cores(&self) -> usize {
        if self.is_for_one_core() { 1 } else { count() }
    }

    /// The results of `work` for each number below `count`, in that order.
    pub async fn each<T: Send, Work: Future<Output = T> + Send>(
        &self,
        count: usize,
        work: impl Fn(usize, Effort) -> Work + Sync,
    ) -> Vec<T> {
        let (next, work) = (&AtomicUsize::new(0), &work);
        let take_turns = |effort: Effort| async move {
            let mut done = Vec::new();
            while let index = next.fetch_add(1, Relaxed)
                && index < count
            {
                effort.report(index, count);
                done.push((index, work(index, effort.unreported()).await));
            }
            done
        };
        let mut done = Vec::new();
        if self.cores().min(count) <= 1 {
            done = take_turns(self.clone()).await;
        } else {
            let efforts: Vec<_> =
                (0..self.cores().min(count)).map(|_| Self::for_one_core()).collect();
            let mut shares: Vec<_> = efforts
                .iter()
                .map(|effort| (Box::pin(take_turns(effort.clone())), Poll::Pending))
                .collect();
            loop {
                side_by_side(&mut shares, |(share, state)| {
                    *state = share.as_mut().poll(&mut Context::from_waker(Waker::noop()));
                });
                shares.retain_mut(|(_, state)| match state {
                    Poll::Ready(results) => {
                        done.append(results);
                        false
                    }
                    Poll::Pending => true,
                });
                if shares.is_empty() {
                    break;
                }
                self.report(next.load(Relaxed), count);
                self.pause().await;
            }
            self.spend(efforts.iter().map(Self::spent).max().unwrap_or(0)).await;
        }
        done.sort_unstable_by_key(|&(index, _)| index);
        done.into_iter().map(|(_, result)| result).collect()
    }
}

#[cfg(not(target_family = "wasm"))]
fn count() -> usize {
    rayon::current_num_threads()
}

#[cfg(not(target_family = "wasm"))]
fn side_by_side<T: Send>(all: &mut [T], work: impl Fn(&mut T) + Sync) {
    // This thread takes one itself, which saves waking another for it.
    rayon::in_place_scope(|scope| {
        let Some((own, others)) = all.split_first_mut() else { return };
        for other in others {
            scope.spawn(|_| work(other));
        }
        work(own);
    });
}

/// A page has one thread.
#[cfg(target_family = "wasm")]
fn count() -> usize {
    1
}

#[cfg(target_family = "wasm")]
fn side_by_side<T>(all: &mut [T], work: impl Fn(&mut T)) {
    all.iter_mut().for_each(work);
}

#[cfg(test)]
mod tests {
    use crate::job::Effort;
    use crate::job::effort::SLICE;

    #[test]
    fn shared_work_comes_back_in_order_and_still_pauses() {
        let mut pauses = 0;
        let square = |number: usize, effort: Effort| async move {
            effort.spend(SLICE * (number % 3)).await;
            number * number
        };
        let squares =
            Effort::finish(async |effort| effort.each(300, square).await, |_| pauses += 1);
        assert_eq!(squares, Vec::from_iter((0..300).map(|number| number * number)));
        assert!(pauses > 0);
    }
}
