//! What a scene shows of cars, lanes, alike blocks, any tile board and large trays.

use std::collections::BTreeSet;

use wiggleroom_art::{Colouring, Look, Palette, Scene, Shape, export};
use wiggleroom_core::{Block, BlockId, Board, Cell, Direction, Floor, Grid, Size, text};

use crate::style;

fn exact(position: &str, goal: &str) -> Board {
    text::read_exact(position, goal).unwrap()
}

fn texts(board: &Board) -> String {
    let text = |shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None };
    Scene::new(board, style()).still().into_iter().filter_map(text).collect()
}

#[test]
fn a_car_in_the_bottom_row_leaves_along_its_lane() {
    let board = exact("..B./..B./AA..", "..../..../..AA/rules: rush-hour");
    assert_eq!(Scene::new(&board, style()).exit().unwrap().direction, Direction::Right);
}

#[test]
fn a_car_keeps_its_paint_when_it_comes_back_in_another_order() {
    let paints = |position| {
        let board = exact(position, "..../..AA/..../rules: rush-hour");
        ["A", "B", "C"].map(|car| Scene::new(&board, style()).colour(board.find(car).unwrap()))
    };
    let [hero, one, other] = paints("..B./AABC/...C");
    assert!(hero == Palette::MAGENTA && one != other);
    assert_eq!(paints("...C/AABC/..B."), [hero, one, other]);
}

#[test]
fn every_vehicle_is_made_of_convex_panels_at_any_scale() {
    let position = "AABBCC/DDEEFF/GGGHHH/IIIJJJ/KKKKKK";
    let board = exact(position, "....AA/....../....../....../....../rules: rush-hour");
    for pixels in [8.0, 25.0, 300.0] {
        for shape in Scene::new(&board, style()).at_scale(pixels).still() {
            let Shape::Polygon { points, .. } = shape else { continue };
            let turn = |index: usize| {
                let [a, b, c] = [0, 1, 2].map(|next| points[(index + next) % points.len()]);
                (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
            };
            let turns = |sign: f32| (0..points.len()).all(|index| sign * turn(index) > -1e-5);
            assert!(points.len() > 2 && (turns(1.0) || turns(-1.0)), "{points:?}");
        }
    }
}

#[test]
fn alike_blocks_all_look_wanted_and_whichever_gets_there_leaves() {
    let mut builder = Board::builder(Grid::filled(Size::new(3, 2), Floor::Open));
    let [a, b] = [("A", 0), ("B", 2)]
        .map(|(label, column)| builder.add(Block::new(label, [Cell::new(column, 0)])));
    let mut board = builder.target(a, Cell::new(2, 1)).alike([a, b]).build().unwrap();
    board.step(b, Direction::Down).unwrap();
    let scene = Scene::new(&board, style());
    assert_eq!([a, b].map(|id| scene.colour(id)), [Palette::MAGENTA; 2]);
    assert_eq!(scene.exit().unwrap().block, b);
    assert_eq!(texts(&builder.target(b, Cell::new(0, 1)).build().unwrap()), "");
}

#[test]
fn equal_tiles_have_one_colour_in_every_colouring() {
    let board = exact("T O P/T A 0", "T O P/A T 0/rules: tiles");
    for colouring in [Colouring::Plain, Colouring::Rows, Colouring::Fringe] {
        let mut style = style();
        style.colouring = colouring;
        let colour = |column, row| {
            Scene::new(&board, style).colour(board.block_at(Cell::new(column, row)).unwrap())
        };
        assert!(colour(0, 0) == colour(0, 1) && colour(0, 0) != colour(1, 0));
    }
}

#[test]
fn cells_say_which_tile_they_lack_unless_the_goal_is_plain() {
    assert_eq!(texts(&exact("2 1/0 0", "1 2/0 0")), "12");
    assert_eq!(texts(&exact("0 1/2 0", "2 1/0 0")), "122");
}

#[test]
fn tiles_that_lie_face_down_show_nothing_but_where_the_gaps_are() {
    let pairs = [
        ["1 2 3/4 5 0", "5 3 1/4 2 0"].map(|position| exact(position, "1 2 3/4 5 0")),
        ["T O P/A T 0", "A T T/P O 0"].map(|position| exact(position, "T O P/A T 0/rules: tiles")),
    ];
    for (boards, pixels) in pairs.iter().flat_map(|pair| [3.0, 8.0, 90.0].map(|at| (pair, at))) {
        for (look, picture) in [(Look::Bright, false), (Look::Bright, true), (Look::Wood, false)] {
            let mut style = style();
            (style.face_down, style.colouring) = (true, Colouring::Rows);
            (style.look, style.picture) = (look, picture);
            let [one, other] = boards.each_ref().map(|board| {
                let shapes = Scene::new(board, style).at_scale(pixels).still();
                shapes.iter().map(|shape| format!("{shape:?}")).collect::<BTreeSet<_>>()
            });
            assert!(one == other && one.iter().all(|shape| !shape.starts_with("Text")));
        }
    }
}

#[test]
fn the_largest_tray_takes_a_few_shapes_a_block_and_a_file_of_a_sane_size() {
    let size = Size::new(Board::MAX_SIDE, Board::MAX_SIDE);
    let blocks = Board::labels().zip(size.cells().skip(1));
    let blocks = blocks.map(|(label, cell)| Block::new(&label.to_string(), [cell])).collect();
    let goal = [(BlockId(0), Cell::new(50, 50))];
    let board = Board::new(Grid::filled(size, Floor::Open), blocks, goal).unwrap();
    assert!(Scene::new(&board, style()).still().len() < 3 * size.area());
    assert!(export::svg(&board, style()).len() < 2 << 20);
}
