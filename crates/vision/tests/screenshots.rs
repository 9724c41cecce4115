//! The reader, on the game's own looks. The networks were trained on none of them.
//! The samples are from `wiggleroom export`, scaled down.

use image::{Rgb, RgbImage, imageops};
use wiggleroom_core::{Board, Cell, Dice, Size, tiles};
use wiggleroom_vision::{
    Assumption, BadModel, Corners, Genre, Image, Known, Model, Point, Reading, Unread, read,
};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
const JAM: &str = "BCC.D./BEF.DG/BEFAAG/HHHI.G/..JIKK/LLJMM.";
const FIFTEEN: &str = "5 1 7 3/9 2 11 4/13 6 0 8/10 14 15 12";
const KINDS: [(&str, &str, Genre); 3] = [
    ("classic", CLASSIC, Genre::Klotski),
    ("jam", JAM, Genre::RushHour),
    ("fifteen", FIFTEEN, Genre::Tiles),
];

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn sample(name: &str) -> RgbImage {
    image::open(format!("{}/tests/samples/{name}.jpg", env!("CARGO_MANIFEST_DIR"))).unwrap().into()
}

fn pixels(picture: &RgbImage) -> Image {
    Image::from_rgb(picture.width() as usize, picture.height() as usize, picture).unwrap()
}

fn read_with(picture: &RgbImage, known: Known) -> Result<Reading, Unread> {
    read(Model::built_in(), &pixels(picture), &known)
}

/// The board and its goal, whatever the blocks are called.
fn outline(board: &Board) -> Vec<(Vec<Cell>, Option<Cell>, bool)> {
    let mut blocks: Vec<_> = board
        .ids()
        .map(|id| (board[id].cells().collect(), board.target(id), board[id].axis().is_some()))
        .collect();
    blocks.sort();
    blocks
}

#[test]
fn each_kind_is_read_in_each_look() {
    for (name, text, genre) in KINDS {
        for name in [name, &format!("{name}-wood")] {
            let reading = read_with(&sample(name), Known::default()).unwrap();
            assert_eq!(outline(&reading.board), outline(&board(text)), "{name}");
            assert_eq!((reading.genre, reading.assumptions), (genre, vec![]));
        }
    }
}

#[test]
fn tiles_are_read_at_any_size() {
    for name in ["5x3", "7x7"] {
        let size = name.parse().unwrap();
        let deal = tiles::deal(size, &tiles::Goal::Standard, &mut Dice::new(2)).unwrap();
        let reading = read_with(&sample(name), Known::default()).unwrap();
        assert_eq!((reading.board, reading.doubtful), (deal, vec![]));
    }
}

#[test]
fn numbers_from_two_have_their_gap_first() {
    let text = "0 6 2/9 7 4/8 5 3//0 2 3/4 5 6/7 8 9";
    let reading = read_with(&sample("from-two"), Known::default()).unwrap();
    assert_eq!((reading.board, reading.assumptions), (board(text), vec![Assumption::GapFirst]));
}

#[test]
fn a_small_board_is_found_on_a_large_screen() {
    let mut screen = RgbImage::from_pixel(1600, 900, Rgb([30, 60, 90]));
    imageops::replace(&mut screen, &imageops::thumbnail(&sample("fifteen"), 220, 220), 1200, 560);
    let reading = read_with(&screen, Known::default()).unwrap();
    let Point { x, y } = reading.corners.at(0.5, 0.5);
    assert_eq!(reading.board, board(FIFTEEN));
    assert!((x - 1310.0).abs() < 4.0 && (y - 670.0).abs() < 4.0, "{x}, {y}");
}

#[test]
fn a_covered_number_follows_from_the_others_and_is_doubted() {
    let mut picture = sample("fifteen");
    let corners = read_with(&picture, Known::default()).unwrap().corners;
    let (from, to) = (corners.at(0.29, 0.29), corners.at(0.46, 0.46));
    let side = (to.x - from.x) as u32;
    let cover = RgbImage::from_pixel(side, side, picture[(from.x as u32, from.y as u32)]);
    imageops::replace(&mut picture, &cover, from.x as i64, from.y as i64);
    let reading = read_with(&picture, Known::default()).unwrap();
    assert_eq!(tiles::numbers(&reading.board)[5] + tiles::numbers(&reading.board)[10], 2);
    assert!(tiles::is_solvable(&reading.board));
    assert_eq!(reading.doubtful, [Cell::new(1, 1), Cell::new(2, 2)]);
}

#[test]
fn a_photo_at_an_angle_is_read_between_its_corners() {
    for (name, text, _) in KINDS {
        let flat = sample(name);
        let cells = read_with(&flat, Known::default()).unwrap().corners;
        let slant = [(130.0, 40.0), (260.0, 75.0), (280.0, 260.0), (30.0, 210.0)];
        let slant = Corners(slant.map(|(x, y)| Point { x, y }));
        let mut photo = RgbImage::from_pixel(320, 300, Rgb([120, 90, 60]));
        for (u, v) in (-20..420).flat_map(|u| (-20..420).map(move |v| (u, v))) {
            let [from, to] = [cells, slant].map(|it| it.at(u as f32 / 400.0, v as f32 / 400.0));
            if let Some(&colour) = flat.get_pixel_checked(from.x as u32, from.y as u32) {
                photo
                    .get_pixel_mut_checked(to.x as u32, to.y as u32)
                    .into_iter()
                    .for_each(|it| *it = colour);
            }
        }
        // Fingers are not exact.
        let mut rough = slant;
        (rough.0[0].x, rough.0[2].y) = (rough.0[0].x - 4.0, rough.0[2].y + 5.0);
        let reading = read_with(&photo, Known { corners: Some(rough), ..Known::default() });
        assert_eq!(outline(&reading.unwrap().board), outline(&board(text)));
    }
}

/// Waves of colour, of which no two parts are alike.
fn painting(seed: f32) -> RgbImage {
    RgbImage::from_fn(360, 360, |x, y| {
        let (x, y) = (x as f32 / 60.0, y as f32 / 60.0);
        let waves = [x * y * 0.4 + seed, x * x * 0.3 - y * seed, y * y * 0.35 + x * seed];
        let [red, green, blue] = waves.map(|wave| (128.0 + 110.0 * wave.sin()) as u8);
        Rgb([red, green, blue])
    })
}

#[test]
fn a_scrambled_picture_is_matched_with_the_finished_one() {
    let finished = painting(1.0);
    for (side, goal) in [(3, tiles::Goal::GapFirst), (4, tiles::Goal::Standard)] {
        let deal = tiles::deal(Size::new(side, side), &goal, &mut Dice::new(3)).unwrap();
        let tile = 360 / side as i32;
        let mut screen = RgbImage::from_pixel(700, 500, Rgb([240, 240, 240]));
        for id in deal.ids() {
            let (at, home) = (deal[id].position(), deal.target(id).unwrap());
            let [x, y, side] =
                [home.column * tile + 1, home.row * tile + 1, tile - 2].map(|it| it as u32);
            let part = imageops::crop_imm(&finished, x, y, side, side).to_image();
            let (x, y) = (200 + at.column * tile, 70 + at.row * tile);
            imageops::replace(&mut screen, &part, x.into(), y.into());
        }
        let against = |picture: &RgbImage| {
            read_with(&screen, Known { finished: Some(&pixels(picture)), ..Known::default() })
        };
        assert_eq!(against(&finished).unwrap().board, deal);
        assert_eq!(against(&painting(2.3)), Err(Unread::NoMatch));
        assert!(matches!(read_with(&screen, Known::default()), Err(Unread::NoNumbers(_))));
    }
}

#[test]
fn a_second_board_of_numbers_is_the_goal() {
    let finished = pixels(&sample("spiral"));
    let known = Known { finished: Some(&finished), ..Known::default() };
    let reading = read_with(&sample("eight"), known).unwrap();
    assert_eq!(reading.board, board("2 8 3/1 6 4/7 0 5//1 2 3/8 0 4/7 6 5"));
}

#[test]
fn a_second_image_that_is_no_goal_of_the_first_is_refused() {
    for (start, goal) in [("jam", "jam-wood"), ("classic", "classic"), ("fifteen", "eight")] {
        let finished = pixels(&sample(goal));
        let known = Known { finished: Some(&finished), ..Known::default() };
        assert_eq!(read_with(&sample(start), known), Err(Unread::NoMatch), "{start}");
    }
    let known = Known { finished: Some(&pixels(&painting(1.0))), ..Known::default() };
    assert_eq!(read_with(&painting(1.0), known), Err(Unread::NoMatch));
}

#[test]
fn what_shows_no_board_is_refused_whatever_its_shape_and_whatever_is_said_of_it() {
    let white = |width, height| RgbImage::from_pixel(width, height, Rgb([255; 3]));
    for picture in [white(1, 1), white(3000, 1), white(2, 900), white(300, 300), painting(1.0)] {
        assert_eq!(read_with(&picture, Known::default()), Err(Unread::NoBoard));
        let itself = pixels(&white(picture.width(), picture.height()));
        let known = Known { finished: Some(&itself), ..Known::default() };
        assert_eq!(read_with(&picture, known), Err(Unread::NoMatch));
    }
    let sliver = [(0.0, 0.0), (1.0, 0.0), (300.0, 300.0), (0.0, 1.0)].map(|(x, y)| Point { x, y });
    for corners in [
        Corners::upright(9.0, 9.0, 9.0, 9.0),
        Corners::upright(200.0, 0.0, 0.0, 200.0),
        Corners::upright(0.0, 0.0, f32::NAN, 200.0),
        Corners::upright(-1e9, -1e9, 1e9, 1e9),
        Corners(sliver),
    ] {
        let known = Known { corners: Some(corners), ..Known::default() };
        assert!(read_with(&white(300, 300), known).is_err(), "{corners:?}");
    }
    let known = Known { size: Some(Size::new(40, 1)), ..Known::default() };
    assert_eq!(read_with(&white(300, 300), known), Err(Unread::NoBoard));
}

#[test]
fn a_damaged_model_is_refused() {
    let mut bytes = include_bytes!("../model/reader.bin").to_vec();
    assert_eq!(Model::from_bytes(&bytes[..bytes.len() / 2]).err(), Some(BadModel));
    bytes[1000] ^= 1;
    assert_eq!(Model::from_bytes(&bytes).err(), Some(BadModel));
    assert_eq!(Model::from_bytes(b"").err(), Some(BadModel));
}
