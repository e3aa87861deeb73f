//! Help in steps: a nudge, the idea, the first life, and the whole solution.

use anyhow::Result;

use super::Play;
use crate::run::Script;
use crate::screens::Route;
use crate::screens::route::Next;
use crate::store::Solution;
use crate::store::settings::Control;
use crate::ui::{Question, Ui, Waiting};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    #[default]
    Nudge,
    Idea,
    FirstLife,
}

impl Play {
    /// As far as the player has asked before.
    pub(super) fn show_hint(&mut self) -> Option<Next> {
        self.live.interrupt();
        self.is_asking = true;
        let file = self.file.clone();
        Waiting::new(self.store.read(move |_| file.solution()), Self::offer_steps).show()
    }

    fn offer_steps(&mut self, solution: Result<Option<Solution>>, ui: &mut Ui) -> Option<Next> {
        let (hint, idea) =
            (ui.words.level_hint(&self.file.level), ui.words.level_idea(&self.file.level));
        let has_more = idea.is_some() && self.hint_step == Step::Nudge;
        let text =
            idea.filter(|_| !has_more).map_or(hint.clone(), |idea| format!("{hint}\n\n{idea}"));
        let has_lives = matches!(&solution, Ok(Some(solution)) if solution.script.turns.len() > 1);
        let offers_life = !has_more && has_lives;
        let offers_all = !has_more
            && !matches!(solution, Ok(None))
            && (!has_lives || self.hint_step == Step::FirstLife);
        let first_life =
            solution.as_ref().ok().and_then(Option::as_ref).map(|Solution { script, label }| {
                // A life that only dies on the spot would show nothing, so the next comes with it.
                let idle = script.turns.iter().take_while(|turn| turn.presses.len() < 2).count();
                let lives = (idle + 1).min(script.turns.len().saturating_sub(1)).max(1);
                Solution {
                    script: Script { turns: script.turns[..lives].to_vec(), end: None },
                    label: label.clone(),
                }
            });
        Question::new(text)
            .answer_if(has_more, "hint-more", |play: &mut Self, _| {
                play.hint_step = Step::Idea;
                play.show_hint()
            })
            .answer_if(offers_life, "watch-first-life", |play: &mut Self, ui| {
                (play.hint_step, play.returns_to_hint) = (Step::FirstLife, true);
                play.watch(first_life?, ui)
            })
            .answer_if(offers_all, "watch-solution", |play: &mut Self, ui| {
                let solution = ui.opened(solution)??;
                play.watch(solution, ui)
            })
            .cautious()
            .closed_by(Control::Hint)
            .ask_or("back")
    }

    fn watch(&mut self, Solution { script, label }: Solution, ui: &mut Ui) -> Option<Next> {
        self.save(ui);
        self.live.wait();
        Route::push_when_ready::<Self>(Route::of_script(
            self.file.level.clone(),
            script,
            label,
            &ui.jobs,
        ))
    }
}
