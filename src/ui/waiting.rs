use std::any::Any;
use std::time::Duration;

use anyhow::Result;
use glam::ivec2;

use super::{Item, Menu, Next, Pace, Reply, Screen, Signal, Ui, dim, panel};
use crate::job::Job;
use crate::sim::Rect;
use crate::view::{Align, DrawList, LINE, SCREEN, art, colour};

/// A wait shorter than this is not shown.
const UNNOTICED: Duration = Duration::from_millis(200);

type Poll<Route> = dyn FnMut() -> Result<Reply<Route>, f32>;

/// Stands over a screen that cannot go on until a job is done, with its progress and a way out.
pub struct Waiting<Route> {
    /// The reply once the job has finished, and until then its progress.
    poll: Box<Poll<Route>>,
    /// None if it cannot be cancelled.
    on_cancel: Option<Reply<Route>>,
    progress: f32,
    waited: Duration,
    menu: Menu,
}

impl<Route: 'static> Waiting<Route> {
    /// `then` is given the screen that waits, and the job's result. Cancelling does nothing more.
    pub fn new<Asker: Any, T: 'static>(
        mut job: Job<T>,
        then: impl FnOnce(&mut Asker, Result<T>, &mut Ui) -> Option<Next<Route>> + 'static,
    ) -> Self {
        let mut then = Some(then);
        let poll = move || {
            let (result, then) = job
                .result()
                .and_then(|result| Some((result, then.take()?)))
                .ok_or(job.progress())?;
            Ok(Reply::new(|asker, ui| then(asker, result, ui)))
        };
        Self {
            poll: Box::new(poll),
            on_cancel: Some(Reply::nothing()),
            progress: 0.0,
            waited: Duration::ZERO,
            menu: Menu::default(),
        }
    }

    /// Waits for something to be opened. If it cannot be, the player is told why.
    pub fn to_open<Asker: Any, T: 'static>(
        job: Job<T>,
        then: impl FnOnce(&mut Asker, T, &mut Ui) -> Option<Next<Route>> + 'static,
    ) -> Option<Next<Route>> {
        Self::new(job, |asker, result, ui| then(asker, ui.opened(result)?, ui)).show()
    }

    pub fn on_cancel(self, on_cancel: Option<Reply<Route>>) -> Self {
        Self { on_cancel, ..self }
    }

    pub fn show(self) -> Option<Next<Route>> {
        Some(Next::Ask(Box::new(self)))
    }

    fn items(&self, ui: &Ui) -> Vec<Item<()>> {
        let places = ui.row(self.on_cancel.iter().len(), 176, 90);
        places.map(|area| Item::button(area, ui.say("cancel"), ())).collect()
    }
}

impl<Route: 'static> Screen<Route> for Waiting<Route> {
    fn name(&self) -> &'static str {
        "waiting"
    }

    fn enter(&mut self, ui: &mut Ui) -> Option<Next<Route>> {
        self.advance(Duration::ZERO, ui)
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next<Route>> {
        self.menu.choose(&self.items(ui), (), signal, ui)?;
        self.on_cancel.take().map(Next::Reply)
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Ui) -> Option<Next<Route>> {
        self.waited += elapsed;
        (self.poll)().map_err(|progress| self.progress = progress).ok().map(Next::Reply)
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        if !self.is_passing() {
            dim(list, 0.5);
            progress_banner(list, &ui.say("working"), self.progress, 136);
            self.menu.draw(list, &self.items(ui));
        }
    }

    fn pace(&self) -> Pace {
        Pace::Moving
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_passing(&self) -> bool {
        self.waited < UNNOTICED
    }
}

/// Some words over a bar that is filled to `share`, centred across the picture.
pub fn progress_banner(list: &mut DrawList, text: &str, share: f32, top: i32) {
    let width = art().font.width(text).max(160);
    let bar = Rect::new((SCREEN.x - width) / 2, top + LINE + 9, width, 4);
    panel(list, Rect::new(bar.min.x - 12, top, width + 24, LINE + 21));
    list.text(text, ivec2(SCREEN.x / 2, top + 6), Align::Centre, colour::WAX);
    list.fill(bar, colour::INK);
    list.fill(Rect::at(bar.min + 1, ivec2(((width - 2) as f32 * share) as i32, 2)), colour::AMBER);
}
