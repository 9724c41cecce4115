//! An image that is opened in the terminal.

use wiggleroom_art::{Palette, Style, export};

use super::*;

#[test]
fn an_image_is_played_with_a_note_to_check_it_and_a_cut_one_is_refused() {
    const EIGHT: &str = "1 2 3/4 8 5/7 0 6";
    let folder = tempfile::tempdir().unwrap();
    let image = export::png(&EIGHT.parse().unwrap(), Style::new(Palette::LIGHT));
    let mut player = Player::new(level("expert"));
    for (name, bytes, words) in [("cut", &image[..99], "damaged"), ("whole", &image, "Note:")] {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        player.send(Event::Paste(path.display().to_string()));
        player.sees(words);
    }
    assert_eq!(player.position(), EIGHT);
}
