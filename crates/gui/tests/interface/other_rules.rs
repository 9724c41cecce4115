//! Tile boards with several gaps or equal tiles, and very large trays.

use egui::accesskit::Role;
use egui::epaint::Shape;
use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use wiggleroom_core::{Block, BlockId, Board, Cell, Floor, Grid, Size, text};

use crate::player::Player;

fn tiles(start: &str, goal: &str) -> Player {
    Player::on(text::read_exact(start, goal).unwrap())
}

/// The large letters on the screen, in reading order.
fn letters(player: &Player) -> String {
    let mut letters = Vec::new();
    for clipped in &player.window.output().shapes {
        if let Shape::Text(text) = &clipped.shape
            && text.galley.text().len() == 1
            && text.galley.size().y > 50.0
        {
            letters.push((text.pos.y as i32 / 50, text.pos.x as i32, text.galley.text()));
        }
    }
    letters.sort();
    letters.into_iter().map(|(.., letter)| letter).collect()
}

#[test]
fn among_several_gaps_a_tile_is_clicked_and_dragged_as_a_block_is() {
    let mut player = tiles("1 0 3/0 2 6/4 7 5", "1 2 3/4 5 6/7 0 0");
    player.click_at(player.rect("Tile 1,").lerp_inside([0.5, 0.9]));
    assert_eq!(player.position(), "0 0 3/1 2 6/4 7 5");
    let tile = player.rect("Tile 2,");
    player.drag(&[tile.center(), tile.center() - tile.size() * vec2(1.0, 1.0)]);
    assert_eq!(player.position(), "2 0 3/1 0 6/4 7 5");
}

#[test]
fn the_goal_of_letter_tiles_can_be_looked_at() {
    let mut player = tiles("T O P/T A 0", "P O T/A T 0/rules: tiles");
    assert_eq!(letters(&player), "TOPTA");
    player.press(Key::G);
    assert_eq!(letters(&player), "POTAT");
}

#[test]
fn the_editor_takes_a_tile_out_with_one_click_and_swaps_the_goal_with_two() {
    let mut player = Player::of("1 2 3/4 5 6/7 0 8");
    player.press_with(Modifiers::COMMAND, Key::E);
    player.wait(1.0);
    let tray = player.rect("Puzzle being edited");
    player.click("Gap");
    player.click_at(tray.lerp_inside([0.9, 0.9]));
    assert_eq!(player.position(), "1 2 3/4 5 6/7 0 0");
    player.click("Goal");
    [0.1, 0.5].into_iter().for_each(|across| player.click_at(tray.lerp_inside([across, 0.1])));
    assert_eq!(letters(&player), "2134567");
    assert_eq!(player.position(), "1 2 3/4 5 6/7 0 0");
}

#[test]
fn a_trays_side_can_be_typed() {
    let mut player = Player::of("pull-out");
    player.press_with(Modifiers::COMMAND, Key::E);
    player.wait(1.0);
    player.click("width");
    player.send(Event::Text("60".into()));
    player.press(Key::Enter);
    assert_eq!(player.board().size().width, 60);
}

#[test]
fn of_thousands_of_blocks_only_those_that_matter_are_named_and_they_move() {
    let size = Size::new(45, 45);
    let cells = size.cells().filter(|&cell| cell != Cell::new(1, 0));
    let blocks = Board::labels().zip(cells).map(|(label, at)| Block::new(&label.to_string(), [at]));
    let goal = [(BlockId(0), Cell::new(1, 0))];
    let mut player =
        Player::on(Board::new(Grid::filled(size, Floor::Open), blocks.collect(), goal).unwrap());
    assert!(player.window.query_all_by_role(Role::Button).count() < 30);
    player.sees("Block A,");
    player.tap(player.rect("can move up").center());
    assert!(player.board().gaps().eq([Cell::new(1, 1)]));
}
