//! Choosing a language, and its glyphs.

use egui::{FontFamily, FontId, Key};
use wiggleroom_core::Level;
use wiggleroom_play::messages::Language;
use wiggleroom_play::{Look, Memory, Start, Store, names, say};

use crate::player::Player;

fn chinese() -> Language {
    Language::find("zh-Hans").unwrap()
}

/// The letters of a text that the window would draw as boxes. It has no system's fonts here.
fn lacking(player: &Player, family: &FontFamily, text: &str) -> String {
    let font = FontId::new(14.0, family.clone());
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    player
        .window
        .ctx
        .fonts_mut(|fonts| letters.filter(|&one| !fonts.has_glyph(&font, one)).collect())
}

#[test]
fn the_menu_switches_the_language_at_once_and_the_choice_is_kept() {
    let mut player = Player::of("expert");
    player.choose(&["View", "简体中文"]);
    player.sees("横刀立马");
    assert_eq!(player.session().settings().look(), Look::Wood);

    Language::ENGLISH.speak();
    let mut player = player.come_back();
    player.press(Key::H);
    player.sees("移动圈出的方块");
    player.choose(&["设置", "English"]);
    player.sees("Move the ringed block");
    assert_eq!(player.session().settings().look(), Look::Bright);
}

#[test]
fn the_systems_language_is_spoken_from_the_first_notice_until_another_is_chosen() {
    chinese().make_usual();
    let store = Memory::default();
    store.write("records/1.json", "{").unwrap();
    let mut player = Player::with(store, Start::Level(Level::find("expert").unwrap()));
    player.sees("文件不完整");
    player.choose(&["知道了", "设置", "English"]);
    player.come_back().sees("Expert");
}

#[test]
fn every_language_can_name_itself_before_it_is_chosen() {
    let player = Player::of("expert");
    assert_eq!(lacking(&player, &FontFamily::Proportional, "撤销"), "撤销");
    for language in Language::all() {
        let text = [language.name(), language.not_fetched()].concat();
        assert_eq!(lacking(&player, &FontFamily::Proportional, &text), "");
    }
}

#[test]
fn every_letter_of_every_language_has_a_glyph_that_we_ship() {
    for language in Language::all() {
        let mut player = Player::of("expert");
        player.choose(&[&say!("menu-view"), language.name()]);
        assert_eq!(Language::spoken(), language);
        let lines = language.catalogue().lines().filter(|line| !line.starts_with('#'));
        let text: String = lines.map(String::from).chain(Level::all().map(names::level)).collect();
        for family in player.window.ctx.fonts(|fonts| fonts.families()) {
            let is_for_words = match &family {
                FontFamily::Name(name) => &**name == "bold",
                FontFamily::Proportional | FontFamily::Monospace => true,
            };
            let lacking =
                if is_for_words { lacking(&player, &family, &text) } else { String::new() };
            assert_eq!(lacking, "", "{language:?} in {family}: run crates/play/fonts/cut.py");
        }
    }
}
