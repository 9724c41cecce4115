//! What is said of a win, and what it adds to a pack.

use wiggleroom_core::{Direction, Pack};
use wiggleroom_play::presenter::Tab;
use wiggleroom_play::{Command, Start};

use crate::player::{Player, deal, level};

fn said(player: &Player) -> Vec<String> {
    let card = player.presenter.win_card();
    let lines = card.lines.iter().map(|line| line.text.clone());
    [card.headline.clone(), card.verdict.clone()].into_iter().chain(lines).collect()
}

/// Wins Excuse Me, whose par is 2, after so many moves there and back.
fn win_with_detours(player: &mut Player, detours: usize, milliseconds: u64) -> Vec<String> {
    player.does(Command::Restart);
    for way in [Direction::Right, Direction::Left].repeat(detours) {
        player.click(if way == Direction::Right { "B" } else { "A" }, way);
        player.click(if way == Direction::Right { "A" } else { "B" }, way);
    }
    player.win(milliseconds);
    said(player)
}

#[test]
fn a_win_is_held_against_par_and_every_new_best_is_said() {
    let mut player = Player::new(level("excuse-me"));
    let first = win_with_detours(&mut player, 1, 9000);
    let (length, over) = (player.moves(), player.moves() - 2);
    assert_eq!(first[..2], ["Solved!".into(), format!("{length} moves: {over} over the par of 2")]);
    assert_eq!(
        first[2..],
        [format!("New best: {length} moves"), "Two stars for 3 moves or fewer".into()]
    );
    let shorter = win_with_detours(&mut player, 0, 20_000);
    assert_eq!(shorter[..2], ["Perfect, a new best!", "2 moves: exactly par"]);
    assert_eq!(shorter[2..], [format!("New best: 2 moves, down from {length} moves")]);
    let quicker = win_with_detours(&mut player, 0, 4000);
    assert_eq!(quicker[2..], ["New best: 0:04, down from 0:09", "Your best: 2 moves"]);
    let neither = win_with_detours(&mut player, 0, 5000);
    assert_eq!(neither, ["Perfect!", "2 moves: exactly par", "Your best: 2 moves"]);
}

#[test]
fn a_deal_is_held_against_the_best_time() {
    let mut player = Player::new(deal(3, 3, 1));
    for (milliseconds, line) in [
        (8000, "New best: 8.000"),
        (9000, "Your best: 8.000"),
        (7250, "New best: 7.250, down from 8.000"),
    ] {
        player.win(milliseconds);
        assert!(said(&player).contains(&line.into()), "{:?}", said(&player));
        assert!(player.presenter.press("Space") && player.takes_moves());
    }
}

#[test]
fn a_win_with_hints_finishes_a_level_with_one_star() {
    let mut player = Player::new(level("the-way-out"));
    player.does(Command::Hint);
    player.win(0);
    assert_eq!(player.presenter.win_card().stars, Some(1));
    let cards = player.cards(Tab::Campaign);
    let marks =
        Vec::from_iter(cards[..2].iter().map(|card| (card.number, card.stars, card.is_next)));
    assert_eq!(marks, [(Some(1), Some(1), false), (Some(2), Some(0), true)]);
    assert_eq!(cards.last().unwrap().number, Some(cards.len()));
}

#[test]
fn a_pack_is_finished_once_by_its_last_win_and_again_by_its_last_star() {
    let pack = &Pack::all()[1];
    let mut player = Player::new(Start::Level(&pack.levels[0]));
    let mut finishes = Vec::new();
    let mut win = |player: &mut Player| {
        player.win(1000);
        let card = player.presenter.win_card();
        finishes.extend(card.finish.map(|progress| (card.headline.clone(), progress.stars)));
    };
    player.does(Command::Hint);
    for _ in &pack.levels {
        win(&mut player);
        assert!(player.presenter.press("Enter"));
    }
    for is_helped in [true, false, false] {
        player.does(Command::Start(Start::Level(&pack.levels[0])));
        if is_helped {
            player.does(Command::Hint);
        }
        win(&mut player);
    }
    assert_eq!(
        finishes,
        [("First Steps is finished!".into(), 34), ("First Steps: every star!".into(), 36)]
    );
}
