//! Seeded runs of random commands, edits and damaged text. None may panic or break a rule.

use wiggleroom_core::save::Save;
use wiggleroom_core::{BlockId, Cell, Counts, Dice, Direction, Kind, Size};
use wiggleroom_play::{
    Command, Edit, Event, Family, Hint, Memory, Record, Start, Tool, Watch, link, to_csv,
};

use crate::player::{Player, deal, level, puzzle};

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())].clone()
}

fn any_cell(dice: &mut Dice) -> Cell {
    let mut place = || pick(dice, &[0, 0, 1, 1, 2, 2, 3, 4, -1, i32::MIN, i32::MAX]);
    Cell::new(place(), place())
}

fn any_start(dice: &mut Dice) -> Start {
    match dice.below(6) {
        0 => level("beginner"),
        1 => puzzle("AB.#/CD=./.E.#\n\n...#/...A/...#"),
        2 => puzzle(pick(dice, &["1 2/0 3", "1 2/3 0", "2 1/3 0", "A./..\n\n../.A"])),
        _ => deal(1 + dice.below(3), 2, dice.below(99) as u64),
    }
}

fn any_watch(dice: &mut Dice) -> Watch {
    let speed = pick(dice, &[0.0, 2.0, -1.0, f32::NAN, f32::MAX]);
    let seek = pick(dice, &[0, 1, 5, usize::MAX]);
    let (run, hold) = (Watch::Run(true), Watch::Run(false));
    let (step, back, play_on, close) = (Watch::Forward, Watch::Back, Watch::PlayOn, Watch::Close);
    pick(
        dice,
        &[run, hold, step, back, Watch::Seek(seek), Watch::Speed(speed), play_on, close, close],
    )
}

fn any_command(dice: &mut Dice, player: &Player) -> Command {
    let block = BlockId(dice.below(player.board().blocks().len() + 1));
    let direction = pick(dice, &Direction::ALL);
    match dice.below(40) {
        0 => Command::Start(any_start(dice)),
        1 => pick(dice, &[Command::Restart, Command::Release, Command::StopGenerating]),
        2 => Command::Generate(Family::Tiles(Size::new(2, 2)), dice.below(9) as u32),
        3 => pick(dice, &[Command::ShowSolution, Command::Review, Command::Picture(None)]),
        4 if !player.records().is_empty() => Command::Replay(pick(dice, player.records()).into()),
        5 => {
            let mut settings = player.settings();
            (settings.meter, settings.hover_to_slide) = (dice.below(2) == 0, dice.below(2) == 0);
            Command::Settings(settings)
        }
        6 | 7 => Command::Pause(dice.below(4) == 0),
        8..14 => Command::Watch(any_watch(dice)),
        14..18 => pick(dice, &[Command::Undo, Command::Redo, Command::Hint]),
        18 => pick(dice, &[Command::Choose(block), Command::Hover(block)]),
        19 => pick(dice, &[Command::ChooseToward(direction), Command::ChooseNext(false)]),
        20..26 => Command::Drag(block, any_cell(dice)),
        26..33 => Command::Click(block, direction),
        _ => Command::Arrow(direction),
    }
}

/// What must hold after any command.
fn check(player: &mut Player) {
    let game = player.shown();
    let mut board = game.start().clone();
    game.played().iter().for_each(|one| one.apply(&mut board).unwrap());
    assert_eq!((&board, game.counts()), (player.board(), Counts::of(board.kind(), game.played())));
    assert!(!player.is_timing() || player.takes_moves());
    assert!(!player.guidance().contains(char::is_control));
    assert!(player.chosen().is_none_or(|block| block.0 < board.blocks().len()));
    if let Some(Hint::Way(way)) = player.hint() {
        assert_eq!(way.apply(&mut board), Ok(()));
    }
    for event in std::mem::take(&mut player.events) {
        assert!(!matches!(event, Event::Blocked(block, _) if block.0 >= board.blocks().len()));
    }
    let saved = Save::from_xml(&player.session.to_xml()).unwrap();
    assert_eq!(&saved.game, player.round().game());
}

#[test]
fn after_any_commands_board_counters_hint_and_save_agree() {
    for seed in 0..12 {
        let (mut dice, shelf) = (Dice::new(seed), Memory::default());
        let (start, is_slow) = (any_start(&mut dice), seed % 2 == 0);
        let mut player =
            if is_slow { Player::kept_waiting(start) } else { Player::on(shelf.clone(), start) };
        for _ in 0..400 {
            player.does(any_command(&mut dice, &player));
            check(&mut player);
            player.wait(dice.below(400) as u64);
            if is_slow && dice.below(4) == 0 {
                player.let_reply(1);
            }
            check(&mut player);
        }
        assert!(player.records().iter().all(|record| record.game().is_ok()));
        let (game, records) = (player.round().game().clone(), player.records().len());
        player.quit();
        if !is_slow {
            let resumed = Player::on(shelf, Start::Resume);
            assert_eq!((resumed.round().game(), resumed.records().len()), (&game, records));
        }
    }
}

#[test]
fn after_any_edits_the_editor_holds_a_puzzle_that_its_text_gives_back() {
    let (mut dice, mut player) = (Dice::new(1), Player::kept_waiting(level("beginner")));
    player.session.edit(Some(player.board().clone()));
    let editor = player.session.editor().unwrap();
    let tools = [Tool::Block, Tool::Block, Tool::Wall, Tool::Gate, Tool::Goal, Tool::Erase];
    for _ in 0..6000 {
        editor.apply(&match dice.below(30) {
            0 => Edit::Resize(Size::new(dice.below(6), pick(&mut dice, &[0, 1, 3, 5, 9999]))),
            1 => Edit::Clear(pick(&mut dice, &[Kind::Blocks, Kind::Blocks, Kind::Tiles])),
            2 | 3 => Edit::Undo,
            _ => {
                let cells = (0..dice.below(4)).map(|_| any_cell(&mut dice)).collect();
                Edit::Stroke(pick(&mut dice, &tools), cells)
            }
        });
        let text = editor.board().to_string();
        assert_eq!(text.parse().as_ref(), Ok(editor.board()), "{text}");
    }
}

fn damaged(dice: &mut Dice, text: &str) -> Vec<u8> {
    let pieces =
        ["", "9", "18446744073709551615", "\\u001b", "%1B", "\\n", "-", "\"", "L", " ", "="];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=dice.below(2) {
        let from = dice.below(bytes.len());
        let to = (from + dice.below(3)).min(bytes.len());
        bytes.splice(from..to, pick(dice, &pieces).bytes());
    }
    bytes
}

#[test]
fn a_damaged_record_or_link_is_read_or_refused_and_stays_text() {
    let (mut dice, mut read) = (Dice::new(2), 0);
    for _ in 0..5000 {
        let link = damaged(&mut dice, "puzzle=1+2+3/4+5+6/0+7+8&goal=standard&moves=L2");
        let mut words =
            link::read(&String::from_utf8_lossy(&link)).err().map(|error| error.to_string());
        if let Ok(record) =
            Record::from_json(&damaged(&mut dice, include_str!("../samples/record-1.json")))
        {
            read += 1;
            assert_eq!(to_csv([&record]).matches(char::is_control).count(), "\r\n\r\n".len());
            let fault = record.game().err().map(|error| error.to_string());
            words
                .get_or_insert_default()
                .extend([record.title(), record.date()].into_iter().chain(fault));
        }
        assert!(!words.unwrap_or_default().contains(char::is_control));
    }
    assert!(read > 200);
}
