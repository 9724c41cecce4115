//! Every game waits where it was left, and New, Restart and Remove can be undone.

use wiggleroom_core::Direction::Right;
use wiggleroom_core::{Dice, Size, text};
use wiggleroom_play::presenter::{Arrival, Tab};
use wiggleroom_play::{Command, Mark, Memory, PictureChoice, Start, Store};

use crate::player::{Player, deal, level, puzzle};

fn tiles(side: usize) -> Command {
    Command::Start(Start::tiles(Size::new(side, side)))
}

fn recent(player: &mut Player) -> Vec<String> {
    player.cards(Tab::Recent).into_iter().map(|card| card.name).collect()
}

#[test]
fn every_level_daily_own_puzzle_and_size_keeps_its_own_game() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), puzzle("AB../CD..\n\n...A/...."));
    player.keep_level("Mine");
    let choices = [
        Command::Start(level("expert")).into(),
        Command::Start(level("beginner")).into(),
        Command::Start(puzzle("1 2 3/4 0 5/6 7 8")).into(),
        Command::Daily(wiggleroom_play::Day::read("2026-12-25").unwrap()).into(),
        tiles(3).into(),
        tiles(5).into(),
        player.cards(Tab::Own).remove(0).action,
    ];
    let left = choices.clone().map(|choice| {
        player.does(choice);
        player.wander(5, &mut Dice::new(1));
        player.wait(2000);
        (player.round().game().clone(), player.time())
    });
    for _ in 0..2 {
        for (choice, (game, time)) in choices.iter().zip(&left) {
            player.does(choice.clone());
            player.does(choice.clone());
            assert_eq!((player.round().game(), player.time()), (game, *time), "{choice:?}");
        }
        player.quit();
        player = Player::on(store.clone(), level("expert"));
        assert_eq!(player.round().game(), &left[0].0);
    }
    // The puzzle that the own level was made from is there too.
    assert_eq!(recent(&mut player).len(), choices.len() + 1);
}

#[test]
fn a_link_takes_up_the_game_of_its_puzzle_and_one_with_moves_leaves_that_be() {
    let mut player = Player::new(level("expert"));
    player.click("I", Right);
    let own = player.position();
    player.presenter.receive(Arrival::Link("puzzle=expert".into()));
    assert_eq!(player.position(), own);
    for _ in 0..2 {
        player.presenter.receive(Arrival::Link("puzzle=expert&moves=J:L".into()));
    }
    let cards = player.cards(Tab::Recent);
    let shown: Vec<String> = cards.iter().map(|card| text::position(&card.board)).collect();
    assert_eq!(shown, [player.position(), own]);
}

#[test]
fn restart_and_new_are_undone_and_redone_after_a_reload_too() {
    for command in [Command::Restart, Command::New] {
        let store = Memory::default();
        let mut player = Player::on(store.clone(), deal(3, 3, 1));
        player.keys("RD");
        player.wait(3000);
        let old = player.round().game().clone();
        player.does(command);
        let new = player.position();
        player.quit();

        let mut player = Player::on(store, Start::Resume);
        player.does(Command::Undo);
        assert_eq!((player.round().game(), player.time().as_secs()), (&old, 3));
        assert_eq!((player.round().mark(), player.is_timing()), (None, true));
        player.does(Command::Redo);
        assert_eq!((player.position(), player.moves()), (new, 0));
    }
}

#[test]
fn once_the_new_game_has_a_move_undo_stops_at_its_start_and_the_old_one_is_listed() {
    let mut player = Player::new(level("expert"));
    player.click("I", Right);
    player.does(Command::Restart);
    player.click("I", Right);
    (0..5).for_each(|_| player.does(Command::Undo));
    assert_eq!((player.moves(), player.round().game().undone().len()), (0, 1));
    assert_eq!(recent(&mut player), ["Expert", "Expert"]);
}

#[test]
fn a_level_that_was_won_or_restarted_is_not_taken_up_from_an_older_try() {
    for wins in [false, true] {
        let mut player = Player::new(level("beginner"));
        player.wander(3, &mut Dice::new(1));
        player.does(Command::Restart);
        if wins {
            player.win(10);
        }
        player.does(tiles(3));
        (0..30).for_each(|_| player.does(Command::New));
        player.does(Command::Start(level("beginner")));
        assert_eq!(player.moves(), 0);
        assert_eq!(recent(&mut player), ["Beginner"]);
    }
}

#[test]
fn games_that_hold_nothing_do_not_pile_up() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), deal(3, 2, 1));
    for round in 0..100 {
        if round % 2 == 0 {
            player.win(10);
        }
        player.does(Command::New);
    }
    assert_eq!((store.list("games").unwrap().len(), player.records().len()), (20, 50));
}

#[test]
fn removing_a_game_or_a_level_is_undone() {
    for tab in [Tab::Recent, Tab::Own] {
        let mut player = Player::new(puzzle("1 2/0 3"));
        player.keep_level("Mine");
        player.does(Command::Start(level("expert")));
        player.click("I", Right);
        let mut cards = player.cards(tab);
        player.does(cards.last_mut().unwrap().more.pop().unwrap());
        assert_eq!(player.cards(tab).len(), cards.len() - 1);
        player.does(Command::Undo);
        assert_eq!((player.cards(tab).len(), player.moves()), (cards.len(), 1));
    }
}

#[test]
fn two_copies_that_go_on_from_one_game_keep_both_ways() {
    let store = Memory::default();
    let mut one = Player::on(store.clone(), level("expert"));
    one.click("I", Right);
    one.presenter.close();
    let [mut other, mut idle] = [0, 1].map(|_| Player::on(store.clone(), Start::Resume));
    one.click("I", Right);
    other.click("H", wiggleroom_core::Direction::Down);
    let left = [one.position(), other.position()];
    [one, other].into_iter().for_each(|player| drop(player.quit()));
    idle.wait(60_000);
    idle.quit();

    let mut player = Player::on(store, Start::Resume);
    let cards = player.cards(Tab::Recent);
    let shown: Vec<String> = cards.iter().map(|card| text::position(&card.board)).collect();
    assert!(shown.len() == 2 && left.iter().all(|one| shown.contains(one)), "{shown:?}");
}

#[test]
fn a_timed_deal_is_listed_by_its_start() {
    let mut player = Player::new(deal(3, 3, 1));
    player.keys("RD");
    assert_eq!(&player.cards(Tab::Recent)[0].board, player.shown().start());
    player.does(Command::Hint);
    assert_eq!(player.round().mark(), Some(Mark::Helped));
    assert_eq!(&player.cards(Tab::Recent)[0].board, player.board());
}

#[test]
fn the_photo_stays_for_another_size_and_for_the_picture_card() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), deal(3, 3, 1));
    let picture = |player: &Player| player.round().picture().map(|it| it.bytes().to_vec());
    player.presenter.receive(Arrival::Picture(vec![7]));
    player.does(tiles(5));
    assert_eq!((player.board().size().width, picture(&player)), (5, Some(vec![7])));
    player.does(Command::Picture(PictureChoice::BuiltIn(vec![1])));
    player.quit();

    let mut player = Player::on(store, Start::Resume);
    player.wander(1, &mut Dice::new(1));
    let before = player.position();
    player.does(Command::Picture(PictureChoice::Deal(vec![1])));
    assert_eq!(picture(&player), Some(vec![7]));
    assert_ne!(player.position(), before);
}

#[test]
fn next_level_takes_up_that_levels_latest_try() {
    for (restarts, moves) in [(false, 1), (true, 0)] {
        let mut player = Player::new(level("expert"));
        player.click("I", Right);
        if restarts {
            player.does(Command::Restart);
        }
        player.does(Command::Start(level("intermediate")));
        player.does(Command::New);
        assert_eq!((player.round().title().as_str(), player.moves()), ("Expert", moves));
    }
}
