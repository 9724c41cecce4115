//! An image wherever a puzzle is taken. The images are drawn by `export`.

mod common;

use std::fs;
use std::io::Cursor;
use std::sync::LazyLock;

use common::Sandbox;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use serde_json::Value;

const EIGHT: &str = "1 2 3/4 8 5/7 0 6";

static DRAWN_EIGHT: LazyLock<RgbImage> = LazyLock::new(|| drawing(EIGHT));

/// Of a size that is quick to decode.
fn drawing(puzzle: &str) -> RgbImage {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["export", puzzle, "-o", "drawn.png"], "").code, 0);
    image::open(sandbox.0.path().join("drawn.png")).unwrap().thumbnail(360, 360).into_rgb8()
}

impl Sandbox {
    fn put(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn draw(&self, name: &str, puzzle: &str) {
        self.put(name, &encoded(&drawing(puzzle), ImageFormat::Png));
    }

    fn answer(&self, arguments: &[&str]) -> Value {
        self.run(&[arguments, &["--json"]].concat(), "").objects().remove(0)
    }

    #[track_caller]
    fn refuses(&self, arguments: &[&str], words: &str) {
        let ran = self.run(arguments, "");
        assert!(ran.code == 2 && (ran.out.clone() + &ran.err).contains(words), "{}", ran.err);
    }
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn every_command_takes_an_image_whatever_its_name_and_says_what_it_read() {
    let sandbox = Sandbox::new();
    sandbox.put("webp.txt", &encoded(&DRAWN_EIGHT, ImageFormat::WebP));
    let piped = sandbox.run(&["solve", "-", "--json"], encoded(&DRAWN_EIGHT, ImageFormat::Jpeg));
    assert_eq!((piped.code, &piped.objects()[0]["puzzle"]), (0, &EIGHT.into()));
    assert_eq!(sandbox.answer(&["analyze", "webp.txt"])["puzzle"], EIGHT);
    let verdict = sandbox.answer(&["verify", "webp.txt", "--moves", "DLU"]);
    assert_eq!((&verdict["solved"], &verdict["puzzle"]), (&true.into(), &EIGHT.into()));
    let exported = sandbox.run(&["export", "webp.txt", "-o", "out.txt"], "");
    assert!(exported.err.contains(&format!("the image is read as {EIGHT}")));
}

#[test]
fn blocks_and_cars_have_the_par_that_their_text_has() {
    let sandbox = Sandbox::new();
    for level in ["expert", "pull-out"] {
        sandbox.draw("shot", level);
        let [seen, known] = ["shot", level].map(|puzzle| sandbox.answer(&["solve", puzzle]));
        assert_eq!(seen["length"], known["length"], "{seen}");
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    const TURN_CLOCKWISE: &[u8] =
        b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (sandbox, mut file) = (Sandbox::new(), Vec::new());
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(TURN_CLOCKWISE.into()).unwrap();
    encoder.encode_image(&imageops::rotate270(&*DRAWN_EIGHT)).unwrap();
    sandbox.put("photo.jpg", &file);
    assert_eq!(sandbox.answer(&["solve", "photo.jpg"])["puzzle"], EIGHT);
}

#[test]
fn a_goal_is_a_name_a_format_a_text_or_another_screenshot() {
    const SPIRAL: &str = "1 2 3/8 0 4/7 6 5";
    let sandbox = Sandbox::new();
    sandbox.put("start", &encoded(&DRAWN_EIGHT, ImageFormat::Png));
    sandbox.draw("end", SPIRAL);
    for arguments in [
        ["start", "--goal", "spiral"],
        ["start", "--format", "school42"],
        ["start", "--goal", SPIRAL],
        ["start", "--goal", "end"],
        [EIGHT, "--goal", "end"],
    ] {
        let answer = sandbox.answer(&[&["solve"], &arguments[..]].concat());
        assert_eq!([&answer["puzzle"], &answer["goal"]], [EIGHT, SPIRAL], "{arguments:?}");
    }
}

#[test]
fn numbers_that_run_from_2_have_a_note_on_their_goal_unless_one_is_named() {
    let sandbox = Sandbox::new();
    sandbox.draw("shot", "2 0 3/4 5 6/7 8 9\n\n0 2 3/4 5 6/7 8 9");
    let assumed = sandbox.answer(&["solve", "shot"]);
    assert!(assumed["notes"].to_string().contains("the numbers run from 2"), "{assumed}");
    let named = sandbox.answer(&["solve", "shot", "--goal", "standard"]);
    assert!(named["goal"].as_str().unwrap().starts_with("2 3 4/5 6 7/8 9 0"), "{named}");
}

#[test]
fn a_scrambled_picture_is_matched_against_the_finished_one() {
    const SIDE: u32 = 100;
    let mut dice = wiggleroom_core::Dice::new(1);
    let blots = RgbImage::from_fn(10, 10, |_, _| Rgb([(); 3].map(|()| dice.below(256) as u8)));
    let finished = imageops::resize(&blots, 3 * SIDE, 3 * SIDE, FilterType::Triangle);
    let mut shot = RgbImage::from_pixel(3 * SIDE + 80, 3 * SIDE + 120, Rgb([235; 3]));
    for (cell, number) in (0..).zip([1, 2, 3, 4, 8, 5, 7, 0, 6]).filter(|(_, number)| *number > 0) {
        let [[x, y], [to_x, to_y]] = [number - 1, cell].map(|at| [at % 3 * SIDE, at / 3 * SIDE]);
        let tile = imageops::crop_imm(&finished, x + 1, y + 1, SIDE - 2, SIDE - 2).to_image();
        imageops::replace(&mut shot, &tile, (41 + to_x).into(), (71 + to_y).into());
    }
    let sandbox = Sandbox::new();
    sandbox.put("shot", &encoded(&shot, ImageFormat::Png));
    sandbox.put("finished", &encoded(&finished, ImageFormat::Png));
    let answer = sandbox.answer(&["solve", "shot", "--goal", "finished"]);
    assert_eq!(answer["puzzle"], EIGHT, "{answer}");
}

#[test]
fn an_image_that_is_blank_cut_vast_or_out_of_place_is_refused() {
    let sandbox = Sandbox::new();
    let blank = RgbImage::from_pixel(200, 160, Rgb([90, 140, 200]));
    for format in [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Jpeg] {
        let file = encoded(&blank, format);
        sandbox.put("cut", &file[..file.len() - 30]);
        sandbox.refuses(&["solve", "cut"], "cannot read cut: the picture is damaged");
    }
    let mut file = encoded(&blank, ImageFormat::Jpeg);
    sandbox.put("blank", &file);
    sandbox.refuses(&["play", "blank"], "blank: no sliding puzzle was found in this image");
    assert_eq!(sandbox.answer(&["solve", "blank"])["status"], "invalid");
    sandbox.refuses(&["solve", "--batch", "blank"], "without --batch");
    sandbox.refuses(&["verify", EIGHT, "--moves", "blank"], "it is an image");
    sandbox.refuses(&["solve", EIGHT, "--goal", "blank"], "it shows no numbered tiles");

    let frame_header = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame_header + 5..frame_header + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    sandbox.put("vast", &file);
    sandbox.refuses(&["analyze", "vast"], "up to 100 megapixels");
}
