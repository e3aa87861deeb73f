use std::any::Any;

use anyhow::Result;

use super::route::Next;
use crate::store::Store;
use crate::text::printable;
use crate::ui::{Question, Ui, Waiting};

/// Quits once everything is saved, and asks if something cannot be. `Asker` is the screen on top.
pub fn quit<Asker: Any>(store: Store) -> Option<Next> {
    let flush = store.flush();
    let then = move |_: &mut Asker, unsaved: Result<Vec<String>>, ui: &mut Ui| {
        let unsaved = unsaved.unwrap_or_else(|error| vec![error.to_string()]);
        if unsaved.is_empty() {
            return Some(Next::Quit);
        }
        let causes: Vec<String> = unsaved.iter().take(3).map(|cause| printable(cause)).collect();
        Question::new(
            ui.say_with(
                "quit-unsaved",
                &[("count", &unsaved.len()), ("cause", &causes.join("\n"))],
            ),
        )
        .answer("try-again", |_: &mut Asker, _| quit::<Asker>(store))
        .answer("quit-anyway", |_: &mut Asker, _| Some(Next::Quit))
        .ask_or("cancel")
    };
    Waiting::new(flush, then).show()
}
