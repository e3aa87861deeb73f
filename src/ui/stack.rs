use std::time::Duration;

use super::{Next, Screen, Signal, Ui, dim};
use crate::view::DrawList;

const FADE: Duration = Duration::from_millis(180);

type Router<Route> = dyn Fn(Route, &mut Ui) -> Box<dyn Screen<Route>>;

/// The screens that are open, and the going between them.
pub struct Stack<Route> {
    screens: Vec<Box<dyn Screen<Route>>>,
    router: Box<Router<Route>>,
    /// What is left of fading in the top screen.
    fade: Duration,
}

impl<Route: 'static> Stack<Route> {
    /// `router` makes the screen that a route names.
    pub fn new(router: impl Fn(Route, &mut Ui) -> Box<dyn Screen<Route>> + 'static) -> Self {
        Self { screens: Vec::new(), router: Box::new(router), fade: FADE }
    }

    pub fn top(&self) -> Option<&dyn Screen<Route>> {
        self.screens.last().map(|top| &**top)
    }

    /// The top screen first.
    pub fn downwards(&self) -> impl Iterator<Item = &dyn Screen<Route>> {
        self.screens.iter().rev().map(|screen| &**screen)
    }

    /// The topmost screen that fills the picture.
    pub fn whole(&self) -> Option<&dyn Screen<Route>> {
        self.downwards().find(|screen| !screen.is_overlay())
    }

    fn first_seen(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)
    }

    pub fn go(&mut self, mut next: Option<Next<Route>>, ui: &mut Ui) {
        while let Some(step) = next {
            next = self.take(step, ui);
        }
    }

    fn take(&mut self, step: Next<Route>, ui: &mut Ui) -> Option<Next<Route>> {
        let (count, top) = (self.screens.len(), self.screens.len().saturating_sub(1));
        ui.feedback.needs_drawing = true;
        let (staying, route) = match step {
            Next::Ask(overlay) => {
                self.screens.push(overlay);
                return self.screens.last_mut()?.enter(ui);
            }
            Next::Reply(reply) => {
                self.close_from(top, ui);
                return reply.give(&mut **self.screens.last_mut()?, ui);
            }
            Next::Push(route) => (count, Some(route)),
            Next::Back => (top, None),
            Next::Replace(route) => (top, Some(route)),
            Next::Open(route) => (
                self.screens
                    .iter()
                    .position(|screen| screen.is_replaced_by_open())
                    .unwrap_or(count),
                Some(route),
            ),
            Next::Quit => (0, None),
        };
        self.close_from(staying, ui);
        self.screens.extend(route.map(|route| (self.router)(route, ui)));
        self.fade = FADE;
        self.screens.last_mut()?.enter(ui)
    }

    pub fn close_from(&mut self, index: usize, ui: &mut Ui) {
        while self.screens.len() > index
            && let Some(mut screen) = self.screens.pop()
        {
            screen.close(ui);
        }
    }

    /// For before going somewhere that no screen asked to go.
    pub fn close_overlays(&mut self, ui: &mut Ui) {
        self.close_from(self.first_seen() + 1, ui);
    }

    /// If a screen has unsaved work, brings it to the top to ask about it, and returns true.
    pub fn raise_objection(&mut self, ui: &mut Ui) -> bool {
        for index in (0..self.screens.len()).rev() {
            if let Some(question) = self.screens[index].objection(ui) {
                self.close_from(index + 1, ui);
                self.go(Some(question), ui);
                return true;
            }
        }
        false
    }

    pub fn handle(&mut self, signal: &Signal, ui: &mut Ui) {
        let next = self.screens.last_mut().and_then(|top| top.handle(signal, ui));
        self.go(next, ui);
    }

    pub fn advance(&mut self, elapsed: Duration, ui: &mut Ui) {
        self.fade = self.fade.saturating_sub(elapsed);
        let next = self.screens.last_mut().and_then(|top| top.advance(elapsed, ui));
        self.go(next, ui);
        let first = self.first_seen();
        self.screens.iter_mut().skip(first).for_each(|screen| screen.tend(ui));
    }

    pub fn checkpoint(&mut self, ui: &mut Ui) {
        self.screens.iter_mut().for_each(|screen| screen.checkpoint(ui));
    }

    pub fn is_fading(&self) -> bool {
        !self.fade.is_zero()
    }

    pub fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.screens.iter().skip(self.first_seen()).for_each(|screen| screen.draw(list, ui));
        dim(list, self.fade.div_duration_f32(FADE));
    }
}
