//! A place against the clock: its levels, with the best splits and those of the last attempt.

use glam::ivec2;

use super::Route;
use super::backdrop::{Backdrop, back_button};
use super::route::Next;
use super::stopwatch::{Stopwatch, clock_text};
use crate::level::Place;
use crate::sim::Rect;
use crate::store::{Save, Splits, Store, campaign};
use crate::ui::{Gesture, Item, Menu, STRIP, Screen, Signal, Ui, Waiting, Widget, panel};
use crate::view::{Align, DrawList, SCREEN, art, colour};

const TABLE: Rect = Rect::new(90, 80, 460, 226);
/// The right edges of the best time, the last attempt's, and the gap.
const COLUMNS: [i32; 3] = [380, 470, 530];

#[derive(Clone, Copy)]
enum Choice {
    Place,
    Start,
    Back,
}

pub struct Trial {
    store: Store,
    chapter: usize,
    backdrop: Backdrop,
    best: Option<Splits>,
    attempt: Option<Stopwatch>,
    menu: Menu,
}

impl Trial {
    pub fn new(chapter: usize, store: Store) -> Self {
        let backdrop = Backdrop::new(campaign::pack().chapters[chapter].place);
        Self { store, chapter, backdrop, best: None, attempt: None, menu: Menu::at(1) }
    }

    fn place(&self) -> Place {
        campaign::pack().chapters[self.chapter].place
    }

    /// The hard ones are left out.
    fn levels(&self) -> Vec<usize> {
        let room = &campaign::pack().chapters[self.chapter].levels;
        campaign::pack().way().filter(|level| room.contains(level)).collect()
    }

    fn is_open(&self) -> bool {
        self.levels()
            .into_iter()
            .all(|level| self.store.progress().is_cleared(campaign::levels()[level].key))
    }

    fn items(&self, ui: &Ui) -> Vec<Item<Choice>> {
        let place = Widget::Choice(ui.say(self.place().name()));
        vec![
            Item::new(
                ui.button_at(220, 56 - ui.row_step() / 2, 200),
                String::new(),
                place,
                Choice::Place,
            ),
            Item::button(
                ui.button_at(108, ui.strip_top(), 96),
                ui.say("trial-start"),
                Choice::Start,
            )
            .enabled_if(self.is_open()),
            back_button(Choice::Back, ui),
        ]
    }

    fn read_best(&self) -> Option<Next> {
        let slugs = Vec::from_iter(
            self.levels().into_iter().map(|level| campaign::levels()[level].slug.clone()),
        );
        let place = self.place();
        Waiting::to_open(
            self.store.read(move |files| Ok(Splits::best(files, place, &slugs))),
            |trial: &mut Self, best, _| {
                trial.best = best;
                None
            },
        )
    }
}

impl Screen<Route> for Trial {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn enter(&mut self, ui: &mut Ui) -> Option<Next> {
        let Some(attempt) = &self.attempt else { return self.read_best() };
        let splits = attempt.splits();
        if attempt.level().is_none()
            && self.best.as_ref().is_none_or(|best| splits.total() < best.total())
        {
            self.store.save(Save::Trial(self.place(), splits.clone()));
            self.best = Some(splits);
            ui.tell("new-best", &[]);
            ui.sound("medal");
        }
        None
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        let back = signal.is_back().then_some((Choice::Back, Gesture::Press));
        match self.menu.handle(&self.items(ui), signal, ui).or(back)? {
            (Choice::Place, gesture) => {
                let chapter = gesture.wrap(self.chapter, campaign::pack().chapters.len());
                *self = Self { menu: self.menu, ..Self::new(chapter, self.store.clone()) };
                self.read_best()
            }
            (Choice::Start, _) => {
                let stopwatch =
                    self.attempt.insert(Stopwatch::new(self.levels(), self.best.clone()));
                Some(Next::Push(Route::PlayTimed(stopwatch.level()?, stopwatch.clone())))
            }
            (Choice::Back, _) => Some(Next::Back),
        }
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("trial"));
        panel(list, TABLE);
        let (levels, attempt) = (self.levels(), self.attempt.as_ref().map(Stopwatch::splits));
        for (id, x) in ["trial-best", "trial-last"].into_iter().zip(COLUMNS) {
            list.text(&ui.say(id), ivec2(x, TABLE.min.y + 12), Align::Right, colour::GOLD);
        }
        let step = (TABLE.size().y - 46) / levels.len().max(8) as i32;
        for (count, level) in (1..).zip(levels) {
            let y = TABLE.min.y + 14 + count as i32 * step;
            let name =
                art().font.fit(&ui.words.level_name(&campaign::levels()[level].file.level), 200);
            list.text(&name, ivec2(TABLE.min.x + 20, y), Align::Left, colour::TALLOW);
            for (splits, x) in [&self.best, &attempt].into_iter().zip(COLUMNS) {
                let time = splits.as_ref().and_then(|splits| splits.total_of(count));
                list.text(
                    &time.map_or("-".into(), clock_text),
                    ivec2(x, y),
                    Align::Right,
                    colour::WAX,
                );
            }
            if let Some((gap, ink)) =
                self.attempt.as_ref().and_then(|attempt| attempt.gap_after(count))
            {
                list.text(&gap, ivec2(COLUMNS[2], y), Align::Right, ink);
            }
        }
        self.menu.draw(list, &self.items(ui));
        let rule = ui.say(if self.is_open() { "trial-rule" } else { "trial-locked" });
        list.paragraph(
            &rule,
            Rect::new(214, STRIP.min.y + 7, SCREEN.x - 224, 28),
            Align::Right,
            colour::TALLOW,
        );
    }

    fn music(&self) -> Option<Place> {
        Some(self.place())
    }
}
