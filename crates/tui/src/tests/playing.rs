//! Playing with the mouse and the keyboard.

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Direction, Move, Size, Step};
use wiggleroom_play::Hint;

use super::*;

fn deal(side: usize) -> Start {
    Start::Deal { size: Size::new(side, side), goal: Goal::Standard, seed: 1 }
}

/// The way to the goal, which the coach shows in a game of its own.
fn solution(start: Start) -> Vec<Move> {
    let mut coach = Player::new(start);
    coach.type_in("H");
    coach.app.session().shown().undone().to_vec()
}

fn arrow_key(direction: Direction) -> KeyCode {
    match direction {
        Direction::Up => KeyCode::Up,
        Direction::Down => KeyCode::Down,
        Direction::Left => KeyCode::Left,
        Direction::Right => KeyCode::Right,
    }
}

fn steps(start: Start) -> Vec<Step> {
    solution(start).iter().flat_map(Move::steps).copied().collect()
}

impl Player {
    /// A character of a block that shows the arrow for this step.
    fn arrow_for(&self, Step { block, direction }: Step) -> Position {
        let (corner, size) = (self.board()[block].position(), self.board()[block].size());
        let (offset, share) = (direction.offset(), |unit: i32| 0.5 + 0.35 * unit as f32);
        self.at([
            corner.column as f32 + size.width as f32 * share(offset.column),
            corner.row as f32 + size.height as f32 * share(offset.row),
        ])
    }
}

#[test]
fn let_me_out_is_won_by_clicking_on_arrows() {
    let mut player = Player::new(level("beginner"));
    for step in steps(level("beginner")) {
        player.click(player.arrow_for(step));
    }
    player.sees("Perfect!");
    player.sees("★★★");
}

#[test]
fn let_me_out_is_won_by_dragging() {
    let mut player = Player::new(level("expert"));
    for one in solution(level("expert")) {
        let from = player.board()[one.first().block].position();
        let to = one.steps().iter().fold(from, |cell, step| cell.neighbour(step.direction));
        player.drag(&[player.middle_of(from), player.middle_of(to)]);
    }
    player.sees("81 moves: exactly par");
}

#[test]
fn let_me_out_is_won_by_keyboard() {
    let mut player = Player::new(level("beginner"));
    for step in steps(level("beginner")) {
        for _ in player.board().ids() {
            if player.app.session().chosen() != Some(step.block) {
                player.key(KeyCode::Tab);
            }
        }
        player.key(arrow_key(step.direction));
    }
    player.sees("Perfect!");
}

#[test]
fn the_tile_games_are_won_by_mouse_and_by_keyboard() {
    for (side, result, counter) in [(3, "Perfect!", "Steps"), (5, "minutes.", "Moves")] {
        let way = steps(deal(side));
        let (mut clicker, mut typist) = (Player::new(deal(side)), Player::new(deal(side)));
        let clicks = match side {
            3 => way.iter().map(|&step| step.into()).collect(),
            _ => Move::group(clicker.board().kind(), &way),
        };
        for one in &clicks {
            clicker.click(clicker.middle_of(clicker.board()[one.last().block].position()));
        }
        way.iter().for_each(|step| typist.key(arrow_key(step.direction)));
        for player in [clicker, typist] {
            player.sees(result);
            player.sees(&format!("{counter} {} ", clicks.len()));
        }
    }
}

#[test]
fn the_arrow_follows_the_pointer_and_is_hollow_where_the_way_is_blocked() {
    let mut player = Player::new(level("expert"));
    let block = player.board().find("I").unwrap();
    let arrows = [(Direction::Right, "►"), (Direction::Left, "◁"), (Direction::Up, "△")];
    for (direction, arrow) in arrows {
        player.mouse(MouseEventKind::Moved, player.arrow_for(Step::new(block, direction)));
        let cell = player.app.fit.unwrap().cell_at(player.find(arrow).unwrap());
        assert_eq!(player.board().block_at(cell), Some(block));
    }
    player.click(player.arrow_for(Step::new(block, Direction::Up)));
    player.sees("Moves 0 ");
}

#[test]
fn a_drag_goes_round_a_corner_as_one_move() {
    let mut player = Player::new(level("expert"));
    player.drag(&[Cell::new(1, 3), Cell::new(2, 4)].map(|cell| player.middle_of(cell)));
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/D.HF/I.GJ");
    player.sees("Moves 1 ");
    player.sees("Steps 2 ");
}

#[test]
fn a_drag_released_outside_the_board_counts_what_it_moved() {
    let mut player = Player::new(level("expert"));
    player.drag(&[player.middle_of(Cell::new(0, 4)), Position::new(79, 23)]);
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/..IJ");
    player.sees("Steps 2 ");
}

#[test]
fn a_drag_that_comes_back_is_no_click() {
    let mut player = Player::new(level("expert"));
    player.drag(&[0, 1, 0].map(|column| player.middle_of(Cell::new(column, 4))));
    player.sees("Steps 0 ");
}

#[test]
fn every_character_of_a_tile_belongs_to_that_tile_at_any_terminal_size() {
    for (width, height) in [(60, 20), (80, 24), (97, 31), (150, 50)] {
        let mut player = Player::new(puzzle("2 3 1/4 0 6/7 8 5"));
        player.resize(width, height);
        // Tile 4 alone is in its place in the left column's middle, and so has its own colour.
        let cell = Cell::new(0, 1);
        let fit = player.app.fit.unwrap();
        let face = player.buffer()[player.at([0.2, 1.2])].fg;
        let near = |position: &Position| position.x < player.at([1.5, 0.0]).x;
        let above = |position: &Position| position.y < player.at([0.0, 2.0]).y - 1;
        let own = fit.area().positions().filter(near).filter(above);
        let own: Vec<_> = own.filter(|&position| player.buffer()[position].fg == face).collect();
        assert!(own.len() > 10);
        assert!(own.iter().all(|&position| fit.cell_at(position) == cell), "{width}x{height}");
    }
}

#[test]
fn keys_count_nothing_after_the_win() {
    let mut player = Player::new(puzzle("1 2/0 3"));
    player.type_in("adwsa");
    player.sees("1 step: exactly par");
}

#[test]
fn undo_and_redo_have_the_usual_keys() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.key(KeyCode::Left);
    player.control('z');
    player.sees("Steps 0 ");
    player.control('y');
    assert_eq!(player.position(), "1 2 3/4 5 6/7 0 8");
}

#[test]
fn a_hint_names_the_block_and_then_its_way_and_the_meter_counts_down() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.click_on("Coach");
    player.click_on("Shortest Hints");
    player.type_in("h");
    assert_eq!(player.app.session().hint(), player.board().find("7").map(Hint::Block));
    player.type_in("hm");
    player.sees("Move the ringed tile left.");
    player.sees("◄");
    player.sees("To go 2 ");
    player.type_in("a");
    player.sees("To go 1 ");
}

#[test]
fn a_shown_solution_can_be_held_stepped_sped_up_and_closed() {
    let mut player = Player::new(level("beginner"));
    player.type_in("H");
    player.wait(5000);
    player.sees("► 1. ");
    player.key(KeyCode::Right);
    player.sees("► 2. ");
    player.type_in("+++ ");
    player.sees("+ - 16×");
    player.wait(2000);
    assert!(player.board().is_solved());
    player.key(KeyCode::Esc);
    player.sees("Moves 0 ");
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut player = Player::new(deal(5));
    player.type_in("wasd");
    player.wait(2000);
    player.sees(" 17 ");
    player.type_in("p");
    player.wait(10_000);
    assert_eq!(player.find("17"), None);
    player.sees("Time 0:02");
    player.click_on("Paused");
    player.sees(" 17 ");
}

#[test]
fn at_rest_no_frame_is_asked_for() {
    let mut player = Player::new(puzzle("1 2/0 3"));
    assert_eq!(player.wait(1000), None);
    player.type_in("a");
    assert_eq!(player.wait(5000), None);
}

#[test]
fn hovering_slides_tiles_once_the_pointer_has_reached_the_gap() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.click_on("View");
    player.click_on("Hover to Slide");
    for (column, steps) in [(1, "Steps 0 "), (0, "Steps 0 "), (1, "Steps 1 "), (2, "Steps 2 ")] {
        player.mouse(MouseEventKind::Moved, player.middle_of(Cell::new(column, 2)));
        player.sees(steps);
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_hit_what_the_first_brought() {
    let mut player = Player::new(level("beginner"));
    player.type_in("H ");
    player.key(KeyCode::Right);
    let play_on = player.find("Play On").unwrap();
    player.click(play_on);
    player.wait(150);
    player.click(play_on);
    assert!(player.app.session().takes_moves() && player.app.list.is_none());
    player.sees("Moves 1 ");
}

#[test]
fn two_quick_clicks_on_undo_take_back_two_moves() {
    let mut player = Player::new(level("expert"));
    player.type_in(" sw");
    let undo = player.find("Undo").unwrap();
    let played = player.app.session().shown().played().len();
    player.click(undo);
    player.click(undo);
    assert_eq!(player.app.session().shown().played().len() + 2, played);
}

#[test]
fn a_review_sums_the_game_up() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.type_in("adaav");
    player.sees("By the method 50%");
}

#[test]
fn a_flick_moves_a_block_unless_the_pointer_comes_back() {
    let mut player = Player::new(level("expert"));
    let [press, strayed] = [[1.5, 3.6], [1.5, 3.9]].map(|point| player.at(point));
    player.drag(&[press, strayed, press]);
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/I..J");
    player.drag(&[press, strayed]);
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/D.HF/IG.J");
}
