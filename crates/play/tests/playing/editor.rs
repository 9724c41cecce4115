//! The editor, which is also "solve my puzzle".

use wiggleroom_core::{Cell, Size, text};
use wiggleroom_play::presenter::Tab;
use wiggleroom_play::{Action, Command, Draft, Edit, Memory, Pieces, Start, Stroke, Tool};

use crate::player::{Player, level, puzzle};

fn editing(text: &str) -> Player {
    let mut player = Player::new(puzzle(text));
    player.does(Command::OpenEditor(Draft::Latest));
    player
}

pub(crate) fn stroke(tool: Tool, cells: &[(i32, i32)]) -> Command {
    let cells = cells.iter().map(|&(column, row)| Cell::new(column, row));
    Command::Edit(Edit::Stroke(tool, cells.collect()))
}

/// Makes an edit, and gives the position with the verdict or the refusal.
fn edit(player: &mut Player, edit: Command) -> String {
    player.does(edit);
    let editor = player.editor().unwrap();
    format!("{} {}", text::position(editor.board()), editor.refusal().unwrap_or(editor.verdict()))
}

#[test]
fn par_follows_each_edit_of_a_block_puzzle() {
    let mut player = editing("A../...\n\n..A/...");
    for (change, result) in [
        (stroke(Tool::Block, &[(2, 0)]), "A.B/... Par 2 moves"),
        (stroke(Tool::Wall, &[(1, 0), (1, 1)]), "A#B/.#. Impossible"),
        (stroke(Tool::Gate, &[(1, 0)]), "A=B/.#. Par 2 moves"),
        (stroke(Tool::Erase, &[(2, 0)]), "A=./.#. Par 1 move"),
        (Command::Undo, "A=B/.#. Par 2 moves"),
        (Command::Edit(Edit::Resize(Size::new(1, 2))), "A/. Already at its goal"),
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
        (Command::Edit(Edit::Text("1 2/2 0".into())), "appears twice"),
        (Command::Edit(Edit::Shuffle), "only for tile boards"),
    ] {
        let result = edit(&mut player, change);
        assert!(result.starts_with("A../... ") && result.contains(reason), "{result}");
    }
    assert!(edit(&mut player, Command::Edit(Edit::Clear(Pieces::Tiles))).starts_with("1 2 3 4/"));
}

const BIG_BLOCK: [(i32, i32); 4] = [(1, 0), (2, 0), (2, 1), (1, 1)];

#[test]
fn the_goal_waits_for_its_block_to_be_drawn_again() {
    let mut player = editing("expert");
    assert!(edit(&mut player, stroke(Tool::Erase, &[(1, 0)])).contains("Draw the magenta block"));
    assert!(!player.presenter.is_enabled(&Command::PlayDraft.into()));
    player.does(stroke(Tool::Block, &[(1, 4)]));
    assert!(!player.editor().unwrap().sketch().has_goal());
    player.does(stroke(Tool::Erase, &[(1, 4)]));
    assert_eq!(
        edit(&mut player, stroke(Tool::Block, &BIG_BLOCK)),
        "BAAC/BAAC/DEEF/DGHF/I..J Par 81 moves"
    );
}

#[test]
fn a_stroke_that_strays_into_a_block_leaves_it_be() {
    let mut player = editing("expert");
    player.does(stroke(Tool::Erase, &[(1, 2)]));
    let strayed = stroke(Tool::Block, &[(1, 2), (2, 2), (2, 1)]);
    assert_eq!(edit(&mut player, strayed), "BAAC/BAAC/DEEF/DGHF/I..J Par 81 moves");
    assert!(edit(&mut player, stroke(Tool::Wall, &BIG_BLOCK)).ends_with("Par 81 moves"));
}

#[test]
fn a_drag_from_corner_to_corner_is_a_rectangle_and_one_round_a_corner_is_an_l() {
    let cells = |points: &[[f32; 2]]| {
        let mut stroke = Stroke::default();
        points.iter().for_each(|&point| stroke.push(point));
        stroke.cells(Size::new(4, 5)).into_iter().collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(cells(&[[0.5, 0.5], [1.2, 0.9], [1.5, 1.5]]), 4);
    assert_eq!(cells(&[[2.5, 3.5], [1.7, 1.9], [0.5, 0.5]]), 12);
    assert_eq!(cells(&[[0.5, 0.5], [1.5, 0.5], [1.5, 1.5]]), 3);
    assert_eq!(cells(&[[0.5, 0.5], [99.0, 0.6]]), 4);
}

#[test]
fn a_draft_outlasts_a_reload_a_picture_and_another_draft_with_its_undo() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), level("expert"));
    player.does(Command::OpenEditor(Draft::Latest));
    let drawn = edit(&mut player, stroke(Tool::Block, &[(1, 4)]));
    player.does(Command::Edit(Edit::Clear(Pieces::Tiles)));

    let mut player = Player::on(store.clone(), Start::Resume);
    assert_eq!(edit(&mut player, Command::Undo), drawn);
    player.does(Command::Picture(wiggleroom_play::PictureChoice::Photo(vec![1])));
    assert!(player.editor().is_none());

    let mut player = Player::on(store, Start::Resume);
    assert!(player.editor().is_none());
    assert_eq!(edit(&mut player, Command::OpenEditor(Draft::Latest)), drawn);
    player.does(Command::OpenEditor(Draft::Of("1 2/0 3".parse().unwrap())));
    player.does(Command::Edit(Edit::Shuffle));
    player.does(Command::Edit(Edit::Resize(Size::new(3, 3))));
    let older = player.cards(Tab::Recent).pop().unwrap();
    player.does(older.action);
    assert!(drawn.starts_with(&player.position()));
}

#[test]
fn a_text_that_is_typed_in_has_its_note_told() {
    let mut player = editing("expert");
    player.does(Command::Edit(Edit::Text("1 0 3/4 2 6/0 7 5".into())));
    assert!(player.board().has_tiles() && player.was_told("Note: there are 2 gaps"));
}

#[test]
fn a_link_in_the_editor_is_to_the_draft() {
    let mut player = editing("expert");
    player.does(Command::Edit(Edit::Text("1 2/0 3".into())));
    assert!(player.sends(Action::CopyLink { with_moves: false }).ends_with("#puzzle=1+2/0+3"));
}

#[test]
fn two_copies_that_go_on_from_one_draft_keep_both_ways() {
    let store = Memory::default();
    let mut one = Player::on(store.clone(), level("expert"));
    one.does(Command::OpenEditor(Draft::Latest));
    one.does(stroke(Tool::Erase, &[(0, 4)]));
    let mut other = Player::on(store.clone(), Start::Resume);
    one.does(stroke(Tool::Erase, &[(0, 0)]));
    other.does(stroke(Tool::Erase, &[(3, 0)]));
    let cards = Player::on(store, level("beginner")).cards(Tab::Recent);
    let drafts: Vec<_> = cards.iter().map(|card| &card.board).collect();
    assert_eq!(drafts, [other.board(), one.board()]);
}
