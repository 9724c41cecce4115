//! The editor, which is also "solve my puzzle".

use wiggleroom_core::{Cell, Kind, Size, text};
use wiggleroom_play::{Edit, Tool};

use crate::player::{Player, puzzle};

fn editing(text: &str) -> Player {
    let mut player = Player::new(puzzle(text));
    player.session.edit(Some(player.board().clone()));
    player
}

fn stroke(tool: Tool, cells: &[(i32, i32)]) -> Edit {
    Edit::Stroke(tool, cells.iter().map(|&(column, row)| Cell::new(column, row)).collect())
}

/// Makes an edit, and gives the position with the verdict or the refusal.
fn edit(player: &mut Player, edit: Edit) -> String {
    player.session.editor().unwrap().apply(&edit);
    player.wait(0);
    let editor = player.session.editor().unwrap();
    let words = editor.refusal().map_or(editor.verdict(), String::from);
    format!("{} {words}", text::position(editor.board()))
}

#[test]
fn par_follows_each_edit_of_a_block_puzzle() {
    let mut player = editing("A../...\n\n..A/...");
    for (change, result) in [
        (stroke(Tool::Block, &[(2, 0)]), "A.B/... Par 2 moves"),
        (stroke(Tool::Wall, &[(1, 0), (1, 1)]), "A#B/.#. Impossible"),
        (stroke(Tool::Gate, &[(1, 0)]), "A=B/.#. Par 2 moves"),
        (stroke(Tool::Erase, &[(2, 0)]), "A=./.#. Par 1 move"),
        (Edit::Undo, "A=B/.#. Par 2 moves"),
        (Edit::Resize(Size::new(1, 2)), "A/. Already at its goal"),
        (stroke(Tool::Goal, &[(0, 0), (0, 1)]), "A/. Par 1 move"),
    ] {
        assert_eq!(edit(&mut player, change), result);
    }
}

#[test]
fn swapping_two_tiles_makes_a_board_impossible_and_names_the_goals_that_are_not() {
    let mut player = editing("1 2 3/4 5 6/7 8 0");
    let result = edit(&mut player, stroke(Tool::Block, &[(0, 0), (1, 0)]));
    assert!(result.starts_with("2 1 3/4 5 6/7 8 0 Impossible, but possible for the spiral"));
}

#[test]
fn an_edit_that_gives_no_board_is_refused_with_its_reason() {
    let mut player = editing("A../...\n\n..A/...");
    for (change, reason) in [
        (stroke(Tool::Erase, &[(0, 0)]), "a puzzle needs a block"),
        (Edit::Text("1 2/2 0".into()), "appears twice"),
        (Edit::Shuffle, "only for tile boards"),
    ] {
        let result = edit(&mut player, change);
        assert!(result.starts_with("A../... ") && result.contains(reason), "{result}");
    }
    assert!(edit(&mut player, Edit::Clear(Kind::Tiles)).starts_with("1 2 3 4/"));
}
