//! The wooden look: who is who, and each kind of file.

use wiggleroom_art::{Look, Palette, Scene, Shape, Style, export};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Level, Size, text};

use crate::{board, frames, height_of};

fn wood() -> Style {
    let mut style = Style::new(Palette::LIGHT_WOOD);
    style.look = Look::Wood;
    style
}

/// Each block's name, in the order of their labels.
fn names(board: &Board) -> String {
    let (scene, mut ids) = (Scene::new(board, wood()), board.ids().collect::<Vec<_>>());
    ids.sort_by_key(|&id| board[id].label());
    ids.iter().map(|&id| scene.carved_name(id).unwrap_or("-")).collect::<Vec<_>>().join(" ")
}

fn level(id: &str) -> Board {
    Level::find(id).unwrap().board.clone()
}

#[test]
fn guan_yu_lies_across_the_road_and_the_other_generals_stand() {
    assert_eq!(names(&level("expert")), "曹操 张飞 赵云 马超 关羽 黄忠 卒 卒 卒 卒");
}

#[test]
fn each_general_appears_once_however_many_blocks_lie_or_stand() {
    assert_eq!(names(&level("勇闯五关")), "曹操 卒 卒 卒 卒 关羽 张飞 赵云 马超 黄忠");
    let six_and_a_hook = board("ABCDEFGHH/.BCDEFG.H\n\n........./A........");
    assert_eq!(names(&six_and_a_hook), "曹 张飞 赵云 马超 黄忠 关羽 将 将");
}

#[test]
fn names_stay_with_their_blocks_as_they_move_and_are_read_again() {
    let mut moved = level("expert");
    for one in notation::read(&moved, "J:L F:D E:R", Letters::Tile).unwrap() {
        one.apply(&mut moved).unwrap();
    }
    let again = text::read_exact(&text::position(&moved), &text::goal(&moved)).unwrap();
    assert_eq!([names(&moved), names(&again)], [(); 2].map(|()| names(&level("expert"))));
}

#[test]
fn a_general_whom_the_text_names_keeps_his_name() {
    let board = board("黄曹曹關/黄曹曹關/马张张赵/马卒卒赵/卒空空卒");
    let scene = Scene::new(&board, wood());
    for (label, name) in [("黄", "黄忠"), ("關", "关羽"), ("张", "张飞"), ("曹", "曹操")]
    {
        assert_eq!(scene.carved_name(board.find(label).unwrap()), Some(name));
    }
}

#[test]
fn blocks_that_each_have_a_place_are_red_and_show_their_letters() {
    let board = board("AB./CC.\n\nBA./...");
    assert_eq!(names(&board), "- - 关羽");
    assert_eq!(Scene::new(&board, wood()).colour(board.find("B").unwrap()), Palette::CINNABAR);
    assert!(export::svg(&board, wood()).contains(">B</text>"));
}

#[test]
fn every_level_is_made_of_convex_shapes_without_empty_edges() {
    for Level { id, board, .. } in Level::all() {
        for shape in Scene::new(board, wood()).still() {
            let (Shape::Polygon { points, .. } | Shape::Grain { points, .. }) = shape else {
                continue;
            };
            let edge = |index: usize| {
                let [from, to] = [index, index + 1].map(|index| points[index % points.len()]);
                [to[0] - from[0], to[1] - from[1]]
            };
            let turn =
                |index| edge(index)[0] * edge(index + 1)[1] - edge(index)[1] * edge(index + 1)[0];
            let turns = |sign: f32| (0..points.len()).all(|index| sign * turn(index) > -1e-5);
            assert!(turns(1.0) || turns(-1.0), "{id}: {points:?}");
            assert!((0..points.len()).all(|index| edge(index) != [0.0; 2]), "{id}: {points:?}");
        }
    }
}

#[test]
fn hundreds_of_tiles_take_a_few_shapes_each_and_no_grain_of_their_own() {
    let board = tiles::solved(Size::new(20, 20), &Goal::Standard).unwrap();
    let shapes = Scene::new(&board, wood()).at_scale(48.0).still();
    assert!(shapes.len() < 6 * 400 + 50, "{}", shapes.len());
    assert!(shapes.iter().filter(|shape| matches!(shape, Shape::Grain { .. })).count() < 10);
}

#[test]
fn an_svg_holds_the_grain_and_the_outline_of_every_character() {
    for (board, characters) in
        [(level("expert"), "曹操关羽张飞赵云马超黄忠卒"), (level("customs-house"), "将")]
    {
        let svg = export::svg(&board, wood());
        for character in characters.chars() {
            assert!(svg.contains(&format!("<path id=\"{character}\" d=\"M")), "{character}");
            assert!(svg.contains(&format!("<use href=\"#{character}\"")), "{character}");
        }
        assert_eq!(svg.matches("data:image/png").count(), 1);
        assert!(!svg.contains("<text") && svg.len() < 250_000, "{}", svg.len());
    }
}

#[test]
fn a_png_shows_grain_and_cao_cao_in_gold() {
    let png = export::png(&board(".AA./.AA./..../..../B..."), wood());
    let picture = image::load_from_memory(&png).unwrap().into_rgb8();
    assert!(height_of(Palette::GOLD, &picture) < 0.35);
    // Across the bare floor.
    let (middle, y) = (picture.width() / 2, picture.height() / 2);
    let floor: std::collections::HashSet<_> =
        (middle - 50..middle + 50).map(|x| picture[(x, y)]).collect();
    assert!(floor.len() > 5, "{floor:?}");
}

#[test]
fn a_gif_carries_cao_caos_name_to_the_exit() {
    let start = board(".AA./.AA./..../..../B...");
    let moves = notation::read(&start, "A:DDD", Letters::Tile).unwrap();
    let frames = frames(&export::gif(&start, &moves, wood()).unwrap());
    let heights: Vec<f32> = frames.iter().map(|frame| height_of(Palette::GOLD, frame)).collect();
    assert!(heights[0] < 0.35 && heights[heights.len() - 1] > 0.65, "{heights:?}");
}
