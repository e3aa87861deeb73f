use glam::ivec2;

use super::Route;
use super::backdrop::Backdrop;
use super::medals::medal_of;
use super::route::Next;
use crate::sim::Rect;
use crate::store::{Pack, Progress};
use crate::text::{on_one_line, printable};
use crate::ui::{Item, Menu, Screen, Signal, Ui, icon, panel};
use crate::view::{Align, DrawList, LINE, SCREEN, art, colour};

const MEDALS_A_ROW: usize = 24;
const MOST_MEDALS: usize = 4 * MEDALS_A_ROW;
const WIDTH: i32 = 480;

/// The end of any pack but the campaign: the player's medals, and its author's last words.
pub struct PackEnding {
    text: String,
    /// A clip for each level.
    medals: Vec<&'static str>,
    backdrop: Backdrop,
    menu: Menu,
}

impl PackEnding {
    pub fn new(pack: &Pack, progress: &Progress, ui: &Ui) -> Self {
        let ((levels, deaths), about) = (pack.tally(progress), &pack.about);
        let title = ui.words.signed(printable(&about.name), &about.author);
        let tally = ui.say_with(
            "pack-ending",
            &[
                ("pack", &title),
                ("levels", &levels),
                ("all", &pack.levels.len()),
                ("deaths", &deaths),
            ],
        );
        let medals =
            pack.levels.iter().map(|entry| medal_of(entry.key, entry.file.level.par, progress));
        Self {
            text: format!("{tally}\n\n{}", on_one_line(&about.ending)).trim_end().into(),
            medals: medals.take(MOST_MEDALS).collect(),
            backdrop: Backdrop::new(
                pack.levels.last().map(|last| last.file.level.place).unwrap_or_default(),
            ),
            menu: Menu::default(),
        }
    }
}

fn items(ui: &Ui) -> Vec<Item<()>> {
    ui.row(1, ui.strip_top(), 120).map(|area| Item::button(area, ui.say("done"), ())).collect()
}

impl Screen<Route> for PackEnding {
    fn name(&self) -> &'static str {
        "pack-ending"
    }

    fn handle(&mut self, signal: &Signal, ui: &mut Ui) -> Option<Next> {
        self.menu.choose(&items(ui), (), signal, ui).map(|()| Next::Back)
    }

    fn draw(&self, list: &mut DrawList, ui: &Ui) {
        self.backdrop.draw(list, &ui.say("to-the-end"));
        let medals = self.medals.len().div_ceil(MEDALS_A_ROW) as i32 * 20 + 6;
        let words = art().font.wrap(&self.text, WIDTH).len().min(12) as i32 * LINE;
        let area =
            Rect::new((SCREEN.x - WIDTH) / 2, 175 - (medals + words) / 2, WIDTH, medals + words);
        panel(list, area.grown(14));
        for (row, clips) in (0..).zip(self.medals.chunks(MEDALS_A_ROW)) {
            for (column, clip) in (0..).zip(clips) {
                let left = SCREEN.x / 2 - 10 * (clips.len() as i32 - 1);
                icon(list, clip, ivec2(left + 20 * column, area.min.y + 8 + 20 * row));
            }
        }
        let below = Rect { min: area.min + ivec2(0, medals), ..area };
        list.paragraph(&self.text, below, Align::Centre, colour::WAX);
        self.menu.draw(list, &items(ui));
    }
}
