//! The home screen: when it opens, and where its entries lead.

use std::time::Duration;

use wiggleroom_core::{Direction, Level};
use wiggleroom_play::presenter::{Sheet, Tab};
use wiggleroom_play::{Action, Command, Look, Memory, Setting, Start};

use crate::player::{Player, deal, level};

#[test]
fn a_first_start_offers_the_lesson_and_a_later_one_opens_the_game() {
    let store = Memory::default();
    assert!(Player::on(store.clone(), Start::Resume).quit().is_empty());
    let mut player = Player::on(store.clone(), Start::Resume);
    assert!(player.is_home());
    assert_eq!(player.presenter.home().lead.name, "First Lesson");
    assert!(player.presenter.press("Enter"));
    assert_eq!(player.presenter.numbered_title(), "1. The Way Out");
    let shown = player.presenter.demonstration().unwrap();
    player.click("A", Direction::Down);
    assert_eq!((player.presenter.demonstration(), player.round().mark()), (None, None));
    assert_eq!(shown.steps(), [player.shown().played()[0].first(); 2]);
    player.quit();
    let player = Player::on(store, Start::Resume);
    assert_eq!((player.is_home(), player.moves()), (false, 1));
}

#[test]
fn at_home_the_clock_stands_and_the_game_is_out_of_reach() {
    let mut player = Player::new(deal(4, 4, 1));
    player.make(&player.solution()[0]);
    player.wait(2000);
    player.does(Command::Home);
    let position = player.position();
    for key in ["↑", "↓", "←", "→", "U", "H", "Shift+R", "Shift+N", "P", "Ctrl+C", "Ctrl+S"]
    {
        player.presenter.press(key);
    }
    player.wait(60_000);
    assert!(player.is_home() && player.presenter.take_requests().is_empty());
    let lead = player.presenter.home().lead.clone();
    assert_eq!(lead.board.as_ref(), Some(player.round().game().start()));
    player.does(lead.action);
    assert_eq!((player.position(), player.time()), (position, Duration::from_secs(2)));
    assert_eq!((player.is_timing(), player.round().mark()), (true, None));
}

#[test]
fn the_three_games_stand_first_and_each_entry_leads_to_what_it_names() {
    let mut player = Player::new(Start::Resume);
    let home = player.presenter.home();
    let titles = ["Beginner", "The Time Waster", "Eight", "Pull Out", "Fifteen"];
    for (entry, title) in home.games.iter().zip(titles) {
        player.does(Command::Home);
        player.does(entry.action.clone());
        assert_eq!((player.presenter.title().as_str(), player.takes_moves()), (title, true));
    }
    player.does(Command::Home);
    player.does(Action::SolveMine);
    assert_eq!(player.presenter.sheet().unwrap().title(), "Solve My Puzzle");
}

#[test]
fn after_a_win_continue_and_the_campaign_lead_to_the_next_level_still_to_be_won() {
    let mut player = Player::new(level("round-the-corner"));
    player.win(1000);
    player.does(Command::Start(level("excuse-me")));
    player.win(1000);
    player.does(Command::Home);
    let home = player.presenter.home();
    assert_eq!([&home.lead.lines[0], &home.campaign.lines[0]], ["4. After You"; 2]);
    assert_eq!(home.campaign.progress.unwrap().worded(), "6 of 318 stars");
}

#[test]
fn in_wood_let_me_out_leads_to_every_traditional_layout_and_so_does_the_classic() {
    let mut player = Player::new(level("expert"));
    player.turn_on(Setting::Look(Look::Wood));
    assert!(player.presenter.guidance().contains("Cao Cao"));
    let action = player.presenter.home().games[0].action.clone();
    assert_eq!(action, Action::Show(Sheet::Picker(Tab::Traditional)));
    let cards = player.cards(Tab::Traditional);
    let mut named = Level::all().filter(|level| level.chinese_name.is_some());
    assert!(named.all(|level| cards.iter().any(|card| card.name == level.name)));
    player.win(1000);
    player.does(Action::Next);
    assert!(player.round().level().unwrap().chinese_name.is_some());
}

#[test]
fn with_let_me_out_all_won_continue_leads_to_the_campaign() {
    let mut player = Player::new(level("beginner"));
    player.win(1000);
    assert_eq!(player.presenter.home().lead.lines[0], "Intermediate");
    for _ in 0..2 {
        player.does(Action::Next);
        player.win(1000);
    }
    assert_eq!(player.presenter.home().lead.lines[0], "1. The Way Out");
}
