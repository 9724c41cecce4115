//! Following a solution, and a landmark.

use ratatui::crossterm::event::KeyCode;

use super::{Player, level};

#[test]
fn a_solution_is_a_list_in_chapters_whose_moves_can_be_picked_and_copied() {
    let mut player = Player::new(level("expert"));
    player.type_in("H");
    player.wait(9000);
    player.sees("Chapter 1:");
    player.sees("► 1. ");
    player.key(KeyCode::Right);
    player.click_on(" 5. ");
    player.sees("► 5. ");
    let moves = player.app.session().walkthrough().unwrap().0.notation();
    player.type_in("c");
    player.sees(&moves[..20]);
}

#[test]
fn print_asks_where_and_writes_a_pdf() {
    let (mut player, folder) = (Player::new(level("expert")), tempfile::tempdir().unwrap());
    player.type_in("P");
    player.wait(1);
    player.sees("expert.pdf");
    let path = folder.path().join("sheet.pdf");
    player.type_in(path.to_str().unwrap());
    player.key(KeyCode::Enter);
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn a_landmark_is_a_small_board_in_the_panel() {
    let mut player = Player::new(level("expert"));
    let half_blocks = |player: &Player| player.screen().matches('▀').count();
    let before = half_blocks(&player);
    player.type_in("k");
    player.wait(9000);
    player.sees("From this landmark");
    assert!(half_blocks(&player) > before);
}

#[test]
fn a_click_on_the_ringed_block_makes_its_move() {
    let mut player = Player::new(level("expert"));
    player.type_in("H");
    player.wait(9000);
    let ringed = player.app.session().upcoming()[0].last().block;
    player.click(player.middle_of(player.board()[ringed].position()));
    player.sees("► 2. ");
}
