use super::Route;
use super::bindings::BindingsScreen;
use super::broken::Broken;
use super::cards::{Card, Notebook};
use super::credits::Credits;
use super::editor::Editor;
use super::ending::Ending;
use super::feats::Feats;
use super::house::House;
use super::levels::Levels;
use super::my_data::MyData;
use super::my_levels::MyLevels;
use super::name_entry::NameEntry;
use super::options::Options;
use super::pack_ending::PackEnding;
use super::pack_maker::PackMaker;
use super::play::Play;
use super::replays::Replays;
use super::title::Title;
use super::trial::Trial;
use super::viewer::Viewer;
use crate::store::{Store, campaign};
use crate::ui::{Screen, Ui};

/// Makes the screen for a route, and gives it what it needs.
pub fn screen_for(route: Route, store: &Store, ui: &Ui) -> Box<dyn Screen<Route>> {
    let store = store.clone();
    match route {
        Route::Title => Box::new(Title::new(store)),
        Route::House => Box::new(House::new(store)),
        Route::Feats => Box::new(Feats::new(store)),
        Route::Trial(chapter) => Box::new(Trial::new(chapter, store)),
        Route::Page(level) => Box::new(Levels::new(campaign::pack().clone(), store).at(level)),
        Route::Levels(pack) => Box::new(Levels::new(pack, store)),
        Route::PackMaker(folder) => Box::new(PackMaker::new(folder, store)),
        Route::MyLevels => Box::new(MyLevels::new(store)),
        Route::Replays(to_save) => Box::new(Replays::new(to_save, store)),
        Route::Options => Box::new(Options::default()),
        Route::Controls => Box::new(BindingsScreen::default()),
        Route::Name => Box::new(NameEntry::new(ui)),
        Route::MyData(archive) => Box::new(MyData::new(archive, store)),
        Route::Credits => Box::new(Credits::default()),
        Route::Notebook(place) => {
            Box::new(Notebook::new(Card::known(&ui.settings, &store.progress()), place))
        }
        Route::Ending(pack) if campaign::is(&pack) => {
            Box::new(Ending::new(pack.tally(&store.progress()), &ui.words))
        }
        Route::Ending(pack) => Box::new(PackEnding::new(&pack, &store.progress(), ui)),
        Route::Play(file) => Box::new(Play::new(file, store)),
        Route::PlayIn(pack, index) => Box::new(Play::in_pack(pack, index, store)),
        Route::PlayTimed(index, stopwatch) => Box::new(Play::timed(index, stopwatch, store)),
        Route::Race(file, rival) => Box::new(Play::new(file, store).against(rival)),
        Route::Broken(name) => Box::new(Broken::new(name, store)),
        Route::Challenge(replay) => Box::new(Viewer::challenging(replay, store)),
        Route::TakeOver(run) => Box::new(Play::of_run(*run, store)),
        Route::Crowd(ghosts) => Box::new(Play::crowd(ghosts, store)),
        Route::Watch(replay) => Box::new(Viewer::new(replay, store)),
        Route::Edit(file) => Box::new(Editor::new(file, store)),
    }
}
