//! Lanes, alike blocks and tile boards of every sort, wherever plainer puzzles go.

use std::time::{Duration, Instant};

use wiggleroom_core::save::Save;
use wiggleroom_core::{
    Block, BlockId, Board, Cell, Dice, Direction, Floor, Game, Grid, Size, text,
};
use wiggleroom_play::presenter::{Arrival, Sheet, Tab};
use wiggleroom_play::{
    Action, Command, Draft, Edit, Home, Mark, Memory, PictureChoice, Setting, Start, Store, ToGo,
    Tool, Watch, link,
};

use crate::boards::{ALIKE, ALL, EQUALS, FIXED, LETTERS, TWO_GAPS, board, game, game_of};
use crate::player::Player;

#[test]
fn after_any_moves_the_hints_lead_home_in_what_the_meter_says() {
    let mut dice = Dice::new(3);
    for written in ALL {
        let mut player = Player::new(game(written));
        player.wander(9, &mut dice);
        player.turn_on(Setting::Meter);
        let Some(ToGo::Exactly(to_go)) = player.meter() else { panic!("{written:?}") };
        let mut hints = Vec::new();
        while !player.round().is_won() && hints.len() <= to_go as usize {
            hints.push(player.full_hint());
            player.make(hints.last().unwrap());
        }
        let length = player.board().count(&hints).get(player.round().metric());
        assert_eq!((player.round().is_won(), length), (true, to_go), "{written:?}");
    }
}

#[test]
fn a_win_is_reviewed_recorded_and_replayed_move_for_move() {
    let mut dice = Dice::new(4);
    for written in ALL {
        let mut player = Player::new(game(written));
        player.keep_level("Mine");
        let own = player.cards(Tab::Own).remove(0);
        player.does(own.action);
        player.wander(12, &mut dice);
        player.win(1000);
        let (won, length) = (player.round().game().clone(), player.round().length());
        // The wandering may have won before.
        let has_tiles = player.board().has_tiles();
        let lengths =
            player.records().iter().map(|win| if has_tiles { win.steps } else { win.moves });
        let best = lengths.min().unwrap();
        assert_eq!(player.cards(Tab::Own)[0].figures, [format!("best {best}")], "{written:?}");

        player.does(Command::Review);
        (0..20).for_each(|_| _ = player.wait(0));
        let points = player.playback().unwrap().review().unwrap().points();
        assert_eq!(points[0].to_go, player.round().par());
        assert_eq!(
            points.last().map(|end| (end.played, end.to_go)),
            Some((length, ToGo::Exactly(0)))
        );

        player.does(Command::Replay(player.records().last().unwrap().file.clone()));
        player.does(Command::Watch(Watch::Seek(usize::MAX)));
        assert_eq!((player.shown().played(), player.board()), (won.played(), won.board()));
    }
}

#[test]
fn a_game_comes_back_whole_from_a_link_a_restart_and_a_backup() {
    let mut dice = Dice::new(5);
    for written in ALL {
        let store = Memory::default();
        let mut player = Player::on(store.clone(), game(written));
        player.wander(12, &mut dice);
        let game = player.round().game().clone();
        let linked = link::read(&link::write(game.start(), game.played())).unwrap().game;
        assert_eq!((linked.start(), linked.board()), (game.start(), game.board()));

        let mut other = Player::new(Start::Resume);
        other
            .presenter
            .receive(Arrival::from_file("b".as_ref(), player.sends(Action::BackUp).into()));
        other.wait(0);
        assert!(other.was_told("Restored 1 game in progress"), "{:?}", other.read);
        let card = other.cards(Tab::Recent).remove(0);
        other.does(card.action);
        player.quit();
        assert_eq!([other.shown(), Player::on(store, Start::Resume).shown()], [&game; 2]);
    }
}

#[test]
fn a_link_to_a_wide_tray_keeps_its_rules() {
    let row = |marks: &str| format!("{marks:.<30}");
    let wide = text::read_exact(&row("A"), &(row(".A") + "/across: A")).unwrap();
    assert_eq!(link::read(&link::write(&wide, &[])).unwrap().game.start(), &wide);
}

#[test]
fn a_circle_is_one_only_if_it_swaps_blocks_that_are_alike() {
    // C makes way, A and B change places, and C goes back.
    for (goal, first_wasted) in [(".../.../.../..A/alike: AB", 0), (".../.../.../..A", 1)] {
        let mut player = Player::new(game(("AB./.../##C/##.", goal)));
        for (label, way) in [("C", "UU"), ("A", "D"), ("B", "L"), ("A", "RU"), ("C", "DD")] {
            player.does(Command::Choose(player.block(label)));
            player.keys(way);
        }
        player.does(Command::Review);
        let worst = player.playback().unwrap().review().unwrap().detours()[0];
        assert_eq!((worst.from, worst.to), (first_wasted, 5), "{goal}");
    }
}

#[test]
fn tiles_among_several_gaps_move_as_blocks_and_count_in_steps() {
    let mut player = Player::new(game(TWO_GAPS));
    player.does(Command::Drag(player.block("7"), Cell::new(0, 2)));
    player.does(Command::Release);
    player.does(Command::Drag(player.block("5"), Cell::new(1, 2)));
    player.click("2", Direction::Up);
    assert!(player.presenter.press("Space"));
    assert_eq!((player.position().as_str(), player.round().length()), ("1 2 3/4 0 6/7 5 0", 3));
    player.does(Command::Choose(player.block("5")));
    player.keys("U");
    assert_eq!(player.presenter.result(), "It took 4 moves (4 steps), in 0:00.");
}

#[test]
fn an_irregular_tile_board_is_no_deal_and_shows_its_goal() {
    for written in [TWO_GAPS, LETTERS, FIXED] {
        let mut save = Save::new(Game::new(board(written)));
        save.seed = Some(7);
        let mut player = Player::new(Start::Game(save.into()));
        assert_eq!(
            (player.round().title().as_str(), player.round().category()),
            ("Your puzzle", None)
        );
        assert!(player.presenter.buttons().contains(&Action::Goal));
        assert_eq!(player.presenter.counters()[2].name, "Par in steps");
        player.does(Action::New);
        assert_eq!(player.presenter.sheet(), Some(&Sheet::Picker(Tab::Games)));
        player.does(Command::Picture(PictureChoice::Photo(vec![1])));
        assert!(player.board().is_permutation() && player.board().size() == Size::new(4, 4));
    }
    let mut player = Player::new(game(FIXED));
    player.click("5", Direction::Up);
    assert_eq!(player.position(), "4 1 2/6 # 3/7 5 0");
}

#[test]
fn its_position_in_the_editor_is_help_even_when_equal_tiles_have_changed_places() {
    let mut player = Player::new(game(EQUALS));
    player.does(Command::Drag(player.board().block_at(Cell::new(1, 0)).unwrap(), Cell::new(1, 1)));
    player
        .does(Command::Click(player.board().block_at(Cell::new(0, 0)).unwrap(), Direction::Right));
    player.does(Command::Click(player.board().block_at(Cell::new(2, 0)).unwrap(), Direction::Down));
    player.does(Command::OpenEditor(Draft::Latest));
    assert_eq!(player.round().mark(), None);
    player.does(Action::EditGame);
    assert_eq!(player.round().mark(), Some(Mark::Helped));
}

#[test]
fn the_samples_with_these_rules_open_whole() {
    let (store, sample) =
        (Memory::default(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/rules-1"));
    let sample = Home::at(sample.as_ref());
    for name in ["games", "drafts", "records", "levels"].map(|it| sample.list(it).unwrap()).concat()
    {
        store.write(&name, str::from_utf8(&sample.read(&name).unwrap().unwrap()).unwrap()).unwrap();
    }
    let mut player = Player::on(store, Start::Resume);
    assert_eq!(
        (player.position().as_str(), player.shown().undone().len()),
        ("....../...B../AA.B../...B../CC..../......", 1)
    );
    assert!(player.board().is_rush_hour());
    assert_eq!(player.cards(Tab::Own)[0].board, board(crate::boards::LANES));
    player.does(Command::Replay(player.records()[0].file.clone()));
    assert_eq!(player.shown().start(), &board(EQUALS));

    player.does(Command::OpenEditor(Draft::Latest));
    assert_eq!(
        player.editor().unwrap().verdict(),
        "Draw the magenta car again, or give another the exit"
    );
    (0..2).for_each(|_| player.does(Command::Undo));
    assert_eq!((player.board(), player.notices().len()), (&board(ALIKE), 0));
}

/// Quadratic work would take a hundred million turns of a loop, and many seconds, for each of these.
#[test]
fn the_largest_tray_is_played_described_and_edited_in_good_time() {
    let size = Size::new(100, 100);
    let tray = |blocks: usize| {
        let block = |(label, cell): (char, Cell)| Block::new(&label.to_string(), [cell]);
        let blocks = Board::labels().zip(size.cells()).take(blocks).map(block).collect();
        Board::new(Grid::filled(size, Floor::Open), blocks, [(BlockId(0), Cell::new(99, 99))])
            .unwrap()
    };
    let (began, mut player) = (Instant::now(), Player::kept_waiting(game_of(tray(9999))));
    player.does(Command::ChooseNext(true));
    player.keys("D");
    assert_eq!(player.board().gaps().next(), Some(Cell::new(99, 98)));
    assert!(player.board().ids().all(|id| !player.presenter.describe(id).is_empty()));
    player.does(Command::OpenEditor(Draft::Of(tray(9999))));
    let lower_half: Vec<Cell> = size.cells().skip(5000).collect();
    player.does(Command::Edit(Edit::Stroke(Tool::Erase, lower_half.clone())));
    player.does(Command::Edit(Edit::Stroke(Tool::Block, lower_half)));
    assert_eq!((player.board().blocks().len(), player.board().gaps().count()), (5001, 0));

    player.does(Command::Start(game_of(tray(5000))));
    player.does(Command::Drag(BlockId(4900), Cell::new(99, 99)));
    assert_eq!(player.shown().counts().steps, 149);
    assert!(began.elapsed() < Duration::from_secs(20));
}
