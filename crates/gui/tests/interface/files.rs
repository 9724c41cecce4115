//! Saves, pasted puzzles, links and pictures.

use std::io::Cursor;

use egui::{Event, Key, Modifiers};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use wiggleroom_play::presenter::Wanted;
use wiggleroom_play::{Memory, Start, Store};

use crate::player::Player;

const TWO_TO_GO: &str = "1 2 3/4 0 5/7 8 6";

#[test]
fn a_saved_game_opens_with_its_undo() {
    let mut player = Player::of(TWO_TO_GO);
    player.press(Key::ArrowDown);
    player.choose(&["Game", "Save As…"]);
    let saved = player.files.borrow().saved[0].clone();

    let mut player = Player::of("beginner");
    player.press_with(Modifiers::COMMAND, Key::O);
    assert_eq!(player.files.borrow().asked_for, [Wanted::Game]);
    player.receive(&saved.name, saved.text.as_bytes());
    player.reads("Steps: 1");
    player.click("Undo");
    assert_eq!(player.position(), TWO_TO_GO);
}

#[test]
fn save_writes_back_only_to_this_games_own_file() {
    let mut player = Player::of("expert");
    let save = |player: &mut Player| {
        player.press_with(Modifiers::COMMAND, Key::S);
        player.files.borrow().saved.last().unwrap().path.clone()
    };
    assert_eq!(save(&mut player), None);
    player.receive("damaged.xml", b"<wiggleroom");
    assert_eq!(save(&mut player), Some("expert.xml".into()));
    player.receive("puzzle.txt", TWO_TO_GO.as_bytes());
    assert_eq!(save(&mut player), None);
    player.press_with(Modifiers::COMMAND, Key::N);
    assert_eq!(save(&mut player), None);
}

#[test]
fn coming_back_resumes_the_game() {
    let mut player = Player::of(TWO_TO_GO);
    player.press(Key::ArrowLeft);
    let player = player.come_back();
    assert_eq!(player.position(), "1 2 3/4 5 0/7 8 6");
    player.reads("Steps: 1");
}

#[test]
fn a_save_cut_short_gets_a_message_and_the_player_gets_a_game() {
    let store = Memory::default();
    store.write("game.xml", "<wiggleroom version=\"1\"><sta").unwrap();
    let mut player = Player::with(store, Start::Resume);
    player.sees("Cannot read game.xml");
    player.choose(&["Dismiss", "Let Me Out"]);
    player.win_by_clicks();
    player.sees("Perfect!");
}

#[test]
fn a_pasted_puzzle_is_played_and_a_bad_one_explained() {
    let mut player = Player::of("beginner");
    player.send(Event::Paste("[[1, 2, 3], [4, 0, 5], [7, 8, 6]]".into()));
    player.send(Event::Paste("1 2/2 0".into()));
    player.sees("tile 2 appears twice");
    assert_eq!(player.position(), TWO_TO_GO);
}

#[test]
fn a_page_copies_links_and_has_no_exit() {
    let mut player = Player::in_page(TWO_TO_GO, "https://example.org/play/");
    player.press(Key::ArrowLeft);
    player.click("Game");
    assert!(!player.can_see("Exit"));
    player.click("Copy Link with Moves");
    assert_eq!(player.clipboard, "https://example.org/play/#puzzle=1+2+3/4+0+5/7+8+6&moves=L");
}

/// Red on the left and blue on the right.
fn flag(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        if x < width / 2 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) }
    })
}

fn picture(player: &Player) -> RgbImage {
    image::load_from_memory(player.session().round().picture().unwrap().bytes())
        .unwrap()
        .into_rgb8()
}

#[test]
fn a_picture_in_each_format_is_won_on_time_and_resumes_without_its_file() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let mut file = Cursor::new(Vec::new());
        flag(60, 40).write_to(&mut file, format).unwrap();
        let mut player = Player::of("1 2 3/4 5 0/7 8 6");
        player.receive_as(Wanted::Picture, "holiday", file.get_ref());

        let mut player = player.come_back();
        assert_eq!(picture(&player).dimensions(), (60, 40));
        player.click("Show the Goal");
        player.sees("This is the goal");
        assert!(!player.session().round().is_won());
        player.press(Key::ArrowUp);
        player.sees("1 step: exactly par");
    }
}

#[test]
fn a_photograph_is_turned_as_its_exif_says() {
    const TURN_CLOCKWISE: &[u8] =
        b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(TURN_CLOCKWISE.into()).unwrap();
    encoder.encode_image(&flag(64, 32)).unwrap();
    let mut player = Player::of(TWO_TO_GO);
    player.receive_as(Wanted::Picture, "photo.jpg", &file);
    let turned = picture(&player);
    assert_eq!(turned.dimensions(), (32, 64));
    assert!(turned[(16, 4)][0] > 200 && turned[(16, 60)][2] > 200);
}

#[test]
fn a_picture_that_is_damaged_or_vast_is_refused() {
    let mut file = Vec::new();
    JpegEncoder::new(&mut file).encode_image(&flag(16, 16)).unwrap();
    let mut player = Player::of(TWO_TO_GO);
    player.receive("cut.jpg", &file[..30]);
    player.sees("Cannot open cut.jpg: the picture is damaged");

    let frame_header = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame_header + 5..frame_header + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    player.receive("vast.jpg", &file);
    player.sees("up to 100 megapixels, and this one is 12288×12288");
    assert!(player.session().round().picture().is_none());
}

#[test]
fn the_built_in_picture_begins_a_tile_game() {
    let mut player = Player::of("beginner");
    player.choose(&["View", "Built-in Picture"]);
    player.sees("Tile 15,");
    assert_eq!(picture(&player).dimensions(), (900, 900));
}

#[test]
fn the_picture_card_deals_a_game_while_a_tile_game_is_on() {
    let mut player = Player::of(TWO_TO_GO);
    player.open_wide_picker();
    player.click("Picture, a new deal");
    assert_ne!(player.position(), TWO_TO_GO);
    assert_eq!(picture(&player).dimensions(), (900, 900));
}

#[test]
fn a_backup_from_the_menu_is_restored_from_the_menu_of_another() {
    let mut player = Player::of(TWO_TO_GO);
    player.press(Key::ArrowLeft);
    player.choose(&["Game", "Back Up Everything…"]);
    let backup = player.files.borrow().saved[0].clone();

    let mut player = Player::of("beginner");
    player.choose(&["Game", "Restore a Backup…"]);
    assert_eq!(player.files.borrow().asked_for, [Wanted::Backup]);
    player.receive(&backup.name, backup.text.as_bytes());
    player.sees("Restored 1 game in progress");
    player.choose(&["Game", "Recent Games…", "Eight, 1 step"]);
    assert_eq!(player.position(), "1 2 3/4 5 0/7 8 6");
}
