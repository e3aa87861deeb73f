//! Packs, codes and races, through the screens.

use deadweight::screens::Route;
use deadweight::store::{Name, code};
use deadweight::ui::{Input, Request};

use super::Player;
use crate::support::{Desk, corridor, level, replay, zipped};

impl Player {
    fn drops(&mut self, name: &str, contents: impl AsRef<[u8]>) -> &mut Self {
        self.desk.write(name, contents);
        self.send(Input::Dropped(Name::Outside(self.desk.path(name)))).finish_jobs()
    }

    fn walks_out(&mut self) -> &mut Self {
        self.sees("play").hold("D", 200).sees("results")
    }
}

#[test]
fn a_pack_is_made_exported_and_played_to_its_end_from_an_empty_home() {
    let mut maker = Player::at_title();
    for (name, cells) in [("First", 1), ("Second", 2), ("Third", 3)] {
        maker.desk.write(&format!("levels/{name}.toml"), corridor(name, cells));
    }
    maker.picks("My levels").picks("Make a pack").types("Trio").tap("Enter").sees("pack-maker");
    for name in ["Third", "First", "Second"] {
        maker.picks("Add a level").picks(name);
    }
    maker.click(530, 58).finish_jobs().click(530, 80).reads("1. First").reads("3. Third");
    maker
        .picks("Name and author")
        .picks("Last words:")
        .types("Thanks!")
        .tap("Enter")
        .picks("Export the zip");
    let [Request::Give(name, zip)] = &maker.requests[..] else { panic!("{:?}", maker.requests) };

    let mut friend = Player::at_title();
    friend.drops(name, zip).reads("Trio").tap("Enter");
    friend
        .reads("First")
        .walks_out()
        .picks("Next level")
        .reads("Second")
        .walks_out()
        .picks("Next level");
    friend
        .walks_out()
        .picks("The end")
        .reads("cleared 3 of 3")
        .reads("Thanks!")
        .picks("Done")
        .reads("Cleared 3 of 3");
    friend
        .picks("Add to My levels")
        .tap("Escape")
        .picks("My levels")
        .reads("Trio     Cleared 3 of 3");

    let newer = zipped(&[
        ("1.toml", corridor("New", 9).as_bytes()),
        ("2.toml", corridor("Renamed", 2).as_bytes()),
    ]);
    friend.drops("trio-2.zip", newer).reads("Cleared 1 of 2");
}

#[test]
fn a_code_that_is_pasted_on_any_menu_opens_and_a_damaged_one_says_why() {
    let code = code::of_level(&level("@..*\n+++\nname = 'Sent'\nauthor = 'Ana'")).unwrap();
    for menu in ["Options", "Replays", "Make a level", "My levels"] {
        Player::at_title().picks(menu).pastes(&code).sees("play").reads("Sent, by Ana");
    }
    Player::at_title().pastes(&code[..50]).is_told("cut short").sees("title");
    Player::at_title().pastes("milk, eggs").is_told("neither a code nor a level");
}

#[test]
fn a_run_is_copied_from_the_results_raced_by_a_friend_and_listed_under_its_name() {
    let mut ana = Player::in_level_with("@....*", "name = 'Ana'");
    ana.wait(60).walks_out().picks("Share").picks("Copy run's code");

    let mut friend = Player::at_title();
    friend
        .pastes(&ana.clipboard)
        .reads("Ana: deaths 0")
        .picks("Race this run")
        .reads("Ana: turn 1");
    let alone = Player::in_level("@....*").walks_out().world().digest();
    assert_eq!(
        friend.walks_out().reads("1.00 s ahead of Ana").world().digest(),
        alone,
        "it touches nothing"
    );

    friend
        .picks("Race")
        .reads("Ana: deaths 0")
        .picks("Your best time")
        .wait(30)
        .walks_out()
        .reads("0.50 s behind");
    friend
        .tap("Escape")
        .picks("Replays")
        .reads("Name: Ana")
        .picks("Sent")
        .picks("Watch")
        .sees("viewer");
    friend
        .picks("More")
        .picks("Lay another over it")
        .picks("Your best time")
        .reads("Your best time: turn 1");
}

#[test]
fn the_authors_solution_can_be_raced_only_once_the_level_is_cleared() {
    let mut player = Player::in_level("@....*\n+++\nsolution = \"turn\\n0 right\"");
    player.tap("Escape").picks("Race or share").tap("Enter").sees("chooser");
    assert_eq!(player.finds("The author's solution"), None);
    player
        .tap("Escape Escape")
        .walks_out()
        .picks("Race")
        .picks("The author's solution")
        .walks_out()
        .reads("A dead heat");
}

#[test]
fn a_replay_that_is_put_among_ones_own_is_listed() {
    let mut player = Player::at_title();
    player.desk.write("replays/from-bo.dwr", replay("@.*", "0 right").encode());
    player.picks("Replays").reads("from-bo");
}

#[test]
fn other_peoples_words_stay_text() {
    let words = r"\u001b[2J\u202e../{ $x }<b>";
    let text = format!(
        "name = \"{words}\"\nauthor = \"{words}\"\nmap = '@.*'\nobjects = [{{ kind = 'sign', at = [1, 0], text = \"{words}\" }}]"
    );
    let zip = zipped(&[
        ("1.toml", text.as_bytes()),
        ("pack.toml", format!("name = \"{words}\"").as_bytes()),
    ]);
    let mut player = Player::at_title();
    player.drops("p.zip", zip).reads(r"\u{1b}[2J\u{202e}../{ $x }<b>").picks("Add to My levels");
    assert!(player.desk.path("levels/2j-x-b.zip").is_file());
    assert!(
        !player
            .tap("Escape")
            .drops("l.toml", text)
            .sees("play")
            .game
            .title()
            .contains(['\u{1b}', '\u{202e}'])
    );
}

#[test]
fn a_broken_file_shows_its_mistakes_and_plays_once_it_is_mended() {
    let desk = Desk::new();
    desk.write("level.toml", "parr = 1\nmap = '@?*'");
    let mut player =
        Player::new(desk, |desk| Route::Broken(Name::Outside(desk.path("level.toml"))));
    player.watch(20).reads("level.toml:1: unknown field").reads("level.toml:2: unknown cell");
    player.desk.write("level.toml", "map = '@.*'");
    player.watch(20).sees("play");
}
