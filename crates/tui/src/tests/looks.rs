//! What is drawn, in terminals of every size and kind.

use ratatui::style::{Color, Modifier};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Size};

use super::*;
use crate::choice::{Asked, Choice};
use crate::page::width_of;

#[test]
fn every_tile_board_fits_in_80_by_24() {
    let screen = ratatui::layout::Rect::new(0, 0, 80, 24);
    let mut player = Player::new(Start::tiles(Size::new(20, 20)));
    for number in 100..400 {
        player.sees(&number.to_string());
    }
    let sides = [2, 5, 7, 10, 11, 14, 20];
    for size in sides.map(|width| sides.map(|height| Size::new(width, height))).concat() {
        let solved = tiles::solved(size, &Goal::Standard).unwrap();
        player.send(Event::Paste(solved.to_string()));
        assert_eq!(player.board(), &solved);
        assert_eq!(player.app.fit.map(|fit| fit.area().union(screen)), Some(screen), "{size}");
    }
}

#[test]
fn every_level_fits_in_80_by_24() {
    for level in Level::all() {
        let area = ratatui::layout::Rect::new(0, 1, 54, 22);
        assert!(crate::board::Fit::within(&level.board, area).is_some(), "{}", level.id);
    }
}

#[test]
fn the_board_grows_with_the_terminal() {
    let mut player = Player::new(level("expert"));
    assert_eq!(player.app.fit.unwrap().area().height, 22);
    player.resize(160, 50);
    assert!(player.app.fit.unwrap().area().height > 44);
}

#[test]
fn a_terminal_that_is_too_small_says_so_and_takes_no_moves() {
    let mut player = Player::new(puzzle("1 2/0 3"));
    player.resize(40, 10);
    player.sees("too small");
    player.type_in("a");
    player.resize(80, 24);
    player.sees("Moves 0 ");
}

#[test]
fn without_colour_a_block_is_one_piece_and_the_way_out_is_marked() {
    let player =
        Player::with_colours(puzzle("AA.B/C.BB/CC../....\n\n..../..../..../..AA"), Depth::None);
    let is_ink = |point| player.buffer()[player.at(point)].modifier.contains(Modifier::REVERSED);
    // The gutter runs between two blocks, and not between two cells of one.
    assert!(is_ink([0.3, 1.9]) && is_ink([0.95, 2.3]));
    assert!(!is_ink([0.3, 0.9]));
    player.sees("▼ OUT ▼");
    player.sees("◇ ◇");
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_has() {
    let colours = |depth| {
        let player = Player::with_colours(level("expert"), depth);
        let all = player.buffer().content.iter().flat_map(|cell| [cell.fg, cell.bg]);
        all.collect::<std::collections::HashSet<_>>()
    };
    assert_eq!(colours(Depth::None), [Color::Reset].into());
    assert!(colours(Depth::Indexed).iter().all(|colour| matches!(colour, Color::Indexed(16..))));
    let sixteen = colours(Depth::Sixteen);
    assert!(!sixteen.iter().any(|colour| matches!(colour, Color::Indexed(_) | Color::Rgb(..))));
    assert!(sixteen.contains(&Color::Magenta) && sixteen.contains(&Color::Cyan));
}

#[test]
fn the_environment_tells_how_many_colours_there_are() {
    for (settings, depth) in [
        ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::None),
        ("TERM=vt100", Depth::None),
        ("TERM=linux NO_COLOR=", Depth::Sixteen),
        ("TERM=tmux-256color", Depth::Indexed),
        ("TERM=xterm COLORTERM=truecolor", Depth::Full),
    ] {
        let variable = |name: &str| {
            let value = settings.split(' ').find_map(|one| one.strip_prefix(&format!("{name}=")));
            value.unwrap_or_default().to_owned()
        };
        assert_eq!(Colours::from_variables(variable).depth, depth, "{settings}");
    }
}

#[test]
fn no_run_of_keys_clicks_and_resizes_breaks_the_screen() {
    let (mut dice, mut player) = (Dice::new(5), Player::new(level("beginner")));
    let wide = format!("A{0}\n\n{0}A", ".".repeat(60));
    let puzzles = [
        "1 2/0 3",
        "1 2 3/4 5 6/0 7 8",
        "A.#/B=./BB.\n\n..#/.../..A",
        "A.\n\n.A",
        "AA.B/...B\n\n..AA/..../rules: rush-hour",
        "T O 0/T 0 #\n\n0 T T/O 0 #/rules: tiles",
        &wide,
    ];
    let keys = [
        KeyCode::Esc,
        KeyCode::Tab,
        KeyCode::End,
        KeyCode::PageUp,
        KeyCode::Down,
        KeyCode::Delete,
        KeyCode::Enter,
    ];
    for _ in 0..700 {
        let area = player.buffer().area;
        let mut place = || {
            let [x, y] = [area.width, area.height].map(|side| dice.below(usize::from(side) + 2));
            Position::new(x as u16, y as u16)
        };
        let path = [place(), place()];
        match dice.below(12) {
            0 if dice.below(3) == 0 => player.resize(dice.below(90) as u16, dice.below(30) as u16),
            0 => player.resize(70 + dice.below(30) as u16, 20 + dice.below(12) as u16),
            1 => player.send(Event::Paste(puzzles[dice.below(puzzles.len())].into())),
            2 | 3 => player.drag(&path),
            4 => player.mouse(MouseEventKind::Moved, path[0]),
            5 | 6 => player.key(keys[dice.below(keys.len())]),
            7 => _ = player.wait(dice.below(900) as u64),
            _ => player.key(KeyCode::Char(b"wasdwasd hHvmgltpu?+"[dice.below(20)].into())),
        }
        // Only what opens at once is tried: no large deal to solve, and no file.
        player.app.prompt = None;
        if player.board().blocks().len() > 14 {
            player.send(Event::Paste(puzzles[0].into()));
        }
        let screen = player.buffer().area;
        assert!(player.app.fit.is_none_or(|fit| fit.area().union(screen) == screen));
    }
}

#[test]
fn a_notice_stands_beside_the_board_where_there_is_room() {
    let mut player = Player::new(level("expert"));
    player.type_in("h");
    let notice = player.find("That counts as help").unwrap();
    assert!(notice.x > player.app.fit.unwrap().area().right());
}

#[test]
fn wide_characters_keep_the_layout() {
    let name = "横刀立马".repeat(7);
    let mut player = Player::at_home(level("expert"), &home_with_level(&name));
    // A wide character takes two cells, and the second must not be part of a frame.
    let has_its_frame = |player: &Player| {
        let cell = |x, y| player.buffer()[(x, y)].symbol();
        (2..22).all(|y| [cell(0, y), cell(78, y), cell(79, y)] == ["│", " ", "│"])
    };
    let seen = |player: &Player| player.screen().matches(['横', '刀', '立', '马']).count();
    player.type_in("la");
    assert!(has_its_frame(&player) && seen(&player) > 28, "{}", player.screen());
    player.type_in("\n");
    assert!(seen(&player) >= 28, "{}", player.screen());
    player.type_in(" dt");
    assert!(has_its_frame(&player), "{}", player.screen());
    let heading = player.find("Time").unwrap();
    assert_eq!(player.find("0.000").unwrap().x + 5, heading.x + 4);
}

#[test]
fn no_built_in_name_is_cut_in_80_by_24() {
    let mut player = Player::new(level("beginner"));
    player.type_in("ldd");
    for level in Level::all().skip(3) {
        if *level == wiggleroom_core::Pack::rush_hour()[0].levels[0] {
            player.type_in("d");
        }
        let screen = player.screen();
        assert!(screen.contains(level.name) && !screen.contains('…'), "{screen}");
        player.sees(level.credit.split(' ').next_back().unwrap());
        player.key(KeyCode::Down);
    }
}

#[test]
fn a_card_over_half_of_a_wide_character_keeps_its_frame() {
    for name in ["横刀立马", "x横刀立马"] {
        let mut player = Player::at_home(level("expert"), &home_with_level(&name.repeat(5)));
        player.type_in("la");
        player.resize(80, 20);
        let row = player.find("横").unwrap().y;
        player.app.choose(Choice::Ask(Asked::Size));
        player.wait(0);
        assert_eq!(player.buffer()[(8, row)].symbol(), "╭", "{}", player.screen());
        assert!(width_of(player.buffer()[(7, row)].symbol()) < 2, "{}", player.screen());
    }
}

fn in_wood(start: Start, depth: Depth) -> Player {
    let home = Memory::default();
    home.write("settings.json", r#"{"version":1,"look":"wood"}"#).unwrap();
    Player::with(start, depth, &home)
}

#[test]
fn wooden_blocks_carry_the_generals_names_with_or_without_colour() {
    for depth in [Depth::Full, Depth::Sixteen, Depth::None] {
        let player = in_wood(level("expert"), depth);
        player.sees("曹 操");
        player.sees("关 羽");
        let [upper, lower] = ["张", "飞"].map(|character| player.find(character).unwrap());
        assert!(upper.x == lower.x && upper.y < lower.y);
        assert_eq!(player.screen().matches('卒').count(), 4);
    }
}

#[test]
fn on_a_small_wooden_block_the_arrow_takes_the_place_of_the_name() {
    let rows = ["A.......", "....B..."].join("/") + &"/........".repeat(7);
    let goal = "......../".repeat(8) + "A.......";
    let mut player = in_wood(puzzle(&format!("{rows}\n\n{goal}")), Depth::Full);
    player.sees("卒");
    player.mouse(MouseEventKind::Moved, player.at([4.1, 1.3]));
    player.sees("◄");
    assert!(player.find("卒").is_none());
}

#[test]
fn tiles_that_lie_face_down_are_drawn_alike_at_every_size() {
    use ratatui::layout::Rect;

    use crate::board::{self, Fit, Situation};

    let drawn = |text: &str, height, face_down| {
        let (board, area) = (text.parse().unwrap(), Rect::new(0, 0, 60, height));
        let mut buffer = Buffer::empty(area);
        let mut page = crate::page::Page {
            buffer: &mut buffer,
            palette: wiggleroom_art::Palette::DARK,
            depth: Depth::Full,
            pointer: None,
            buttons: Vec::new(),
        };
        let mut look = Situation::plain(Default::default());
        look.face_down = face_down;
        board::draw(&mut page, Fit::within(&board, area).unwrap(), &board, &look);
        buffer
    };
    for (height, face_down) in [4, 8, 24].into_iter().flat_map(|rows| [(rows, true), (rows, false)])
    {
        let [one, other] =
            ["1 2 3/4 5 0", "5 3 1/4 2 0"].map(|text| drawn(text, height, face_down));
        assert_eq!(one == other, face_down, "{height} rows");
    }
}
