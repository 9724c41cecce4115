//! The terminal in Chinese, whose characters are two columns wide and have no spaces between them.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use wiggleroom_play::Memory;
use wiggleroom_play::messages::Language;

use super::{Player, level};
use crate::page::{width_of, wrap};

fn alt(player: &mut Player, letter: char) {
    player.send(Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT)));
}

#[test]
fn the_menu_switches_the_language_and_its_keys_still_open_it() {
    let home = Memory::default();
    let mut player = Player::at_home(level("expert"), &home);
    alt(&mut player, 'v');
    player.click_on("简");
    player.sees("横刀立马");

    Language::ENGLISH.speak();
    let mut player = Player::at_home(level("expert"), &home);
    for (letter, entry) in
        [('g', "另存为"), ('c', "演示解法"), ('h', "开源许可"), ('v', "跟随终端")]
    {
        alt(&mut player, letter);
        player.sees(entry);
    }
    player.click_on("English");
    player.sees("Expert");
}

#[test]
fn a_wide_question_mark_opens_the_keys_and_the_systems_errors_are_in_chinese() {
    Language::find("zh-Hans").unwrap().make_usual();
    let mut player = Player::new(level("expert"));
    player.type_in("？");
    player.sees("按键与操作");
    player.key(KeyCode::Esc);
    player.control('o');
    player.type_in("没有.xml\n");
    player.sees("无法打开 没有.xml：找不到这个文件或文件夹。");
}

#[test]
fn chinese_breaks_between_any_characters_but_keeps_punctuation_and_words_attached() {
    assert_eq!(wrap("腾出地方，放他出去。", 8), ["腾出地", "方，放他", "出去。"]);
    assert_eq!(wrap("已存入“我的关卡”", 7), ["已存入", "“我的关", "卡”"]);
    assert_eq!(wrap("可用 PgUp、Home 和滚轮", 12), ["可用 PgUp、", "Home 和滚轮"]);
}

#[test]
fn no_line_of_any_message_is_too_wide_or_begins_with_closing_punctuation() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for text in Language::all().flat_map(|language| language.catalogue().lines()) {
        for width in [17, 26, 56] {
            let lines = wrap(text, width);
            assert_eq!(squeezed(&lines.concat()), squeezed(text));
            for line in lines {
                let is_led_by_mark = line.starts_with(['，', '。', '、', '：', '；', '）']);
                assert!(width_of(&line) <= width && !is_led_by_mark, "{line:?} of {text:?}");
            }
        }
    }
}
