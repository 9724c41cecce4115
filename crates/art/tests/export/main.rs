//! Exported pictures, read back, and the scenes that they are made from.

mod scenes;
mod wood;

use image::RgbImage;
use wiggleroom_art::{Colour, Palette, Style, export};
use wiggleroom_core::Board;
use wiggleroom_core::notation::{self, Letters};

fn style() -> Style {
    Style::new(Palette::LIGHT)
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// How far down the picture a colour lies, on average, from 0 to 1.
fn height_of(colour: Colour, picture: &RgbImage) -> f32 {
    let is_it =
        |pixel: [u8; 3]| pixel.iter().zip(colour.0).all(|(part, wanted)| part.abs_diff(wanted) < 6);
    let rows: Vec<u32> =
        picture.enumerate_pixels().filter(|pixel| is_it(pixel.2.0)).map(|pixel| pixel.1).collect();
    rows.iter().map(|&row| row as f32).sum::<f32>() / rows.len() as f32 / picture.height() as f32
}

/// What is on the screen after each frame of a GIF file.
fn frames(file: &[u8]) -> Vec<RgbImage> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (
                u32::from(frame.left) + index % u32::from(frame.width),
                u32::from(frame.top) + index / u32::from(frame.width),
            );
            screen[(x, y)].0 = [pixel[0], pixel[1], pixel[2]];
        }
        frames.push(screen.clone());
    }
    frames
}

#[test]
fn a_png_shows_the_big_block_where_it_stands() {
    let height = |text| {
        height_of(
            Palette::MAGENTA,
            &image::load_from_memory(&export::png(&board(text), style())).unwrap().into_rgb8(),
        )
    };
    assert!(height(".AA./.AA./..../..../B...") < 0.3);
    assert!(height("B.../..../..../AA../AA..") > 0.65);
}

#[test]
fn an_svg_holds_each_number_and_label_as_text() {
    let tiles = export::svg(&board("1 2 3/4 5 6/7 0 8"), style());
    assert!((1..=8).all(|number| tiles.contains(&format!(">{number}</text>"))));
    let mut lettered = style();
    lettered.letters = true;
    assert!(export::svg(&board("曹曹./兵..\n\n.../.曹曹"), lettered).contains(">兵</text>"));
}

#[test]
fn an_svg_with_chinese_labels_names_fonts_that_have_them() {
    let mut lettered = style();
    lettered.letters = true;
    let svg = export::svg(&board("曹曹./兵..\n\n.../.曹曹"), lettered);
    for family in ["'Noto Sans CJK SC', ", "'PingFang SC', ", "'Microsoft YaHei', ", "sans-serif\""]
    {
        assert!(svg.contains(family), "{family}");
    }
}

#[test]
fn a_gif_runs_from_the_start_to_the_goal() {
    let start = board(".AA./.AA./..../..../B...");
    let moves = notation::read(&start, "A:DDD", Letters::Tile).unwrap();
    let file = export::gif(&start, &moves, style()).unwrap();

    let heights: Vec<f32> =
        frames(&file).iter().map(|frame| height_of(Palette::MAGENTA, frame)).collect();
    assert!(heights.len() > 9 && heights.is_sorted(), "{heights:?}");
    assert!(heights[0] < 0.3 && heights[heights.len() - 1] > 0.65, "{heights:?}");
}

#[test]
fn an_endless_animation_is_refused() {
    let start = board("1 2/0 3");
    let moves = notation::read(&start, &"DU".repeat(501), Letters::Tile).unwrap();
    let error = export::gif(&start, &moves, style()).unwrap_err();
    assert_eq!(error.to_string(), "an animation shows up to 1000 moves, and there are 1002");
}
