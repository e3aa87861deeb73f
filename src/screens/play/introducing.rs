//! What is shown as a turn is about to begin: a place's scene, and cards for whatever is new.

use super::Play;
use crate::screens::cards::{Card, Showing};
use crate::screens::route::Next;
use crate::screens::story::Scene;
use crate::store::campaign;
use crate::ui::Ui;

impl Play {
    /// The story is told to those who come by way of the house.
    pub(super) fn show_scene(&mut self, ui: &mut Ui) -> Option<Next> {
        let (pack, index) = self
            .chosen_from
            .as_ref()
            .filter(|(pack, _)| ui.settings.cards && campaign::is(pack))?;
        let scene = Scene::due(pack, *index, ui)?;
        self.is_asking = true;
        Some(Next::Ask(Box::new(scene)))
    }

    /// The next card that is due as a turn begins, of the few that one turn may begin with.
    pub(super) fn show_card(&mut self, ui: &mut Ui) -> Option<Next> {
        const MOST_AT_ONCE: usize = 2;
        let turn = self.live.run().turn();
        if self.carded != Some(turn) && ui.settings.cards && self.is_ordinary() {
            let known = Card::known(&ui.settings, &self.store.progress());
            let mut new: Vec<_> = Card::met_in(self.level(), turn)
                .filter(|card| known.iter().all(|other| other.name != card.name))
                .collect();
            if new.len() > MOST_AT_ONCE {
                new.reverse();
                new.sort_by_key(|card| card.urgency());
            }
            (self.cards, self.carded) = (new.into_iter().take(MOST_AT_ONCE).collect(), Some(turn));
        }
        let card = self.cards.pop_front()?;
        self.is_asking = true;
        Showing::show(card, self.level().place, ui)
    }
}
