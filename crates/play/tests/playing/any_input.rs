//! Seeded runs of random commands, edits and damaged text. None may panic or break a rule.

use wiggleroom_core::save::Save;
use wiggleroom_core::{Counts, Dice, Size, text};
use wiggleroom_play::messages::Worded;
use wiggleroom_play::speed::Discipline;
use wiggleroom_play::{
    Command, Draft, Edit, Event, Hint, Memory, Pieces, Record, Start, Store, link, to_csv,
};

use crate::boards;
use crate::player::{Player, level};
use crate::random::{any_action, any_cell, any_start, any_tool, pick};

/// What must hold after any command.
fn check(player: &mut Player) {
    let game = player.shown();
    let mut board = game.start().clone();
    game.played().iter().for_each(|one| one.apply(&mut board).unwrap());
    assert_eq!((&board, game.counts()), (game.board(), Counts::of(board.kind(), game.played())));
    assert!(!player.is_timing() || player.takes_moves());
    assert!(!player.presenter.guidance().contains(char::is_control));
    assert!(player.chosen().is_none_or(|block| block.0 < board.blocks().len()));
    if let Some(Hint::Way(way)) = player.hint() {
        assert_eq!(way.apply(&mut board), Ok(()));
    }
    for event in std::mem::take(&mut player.events) {
        assert!(!matches!(event, Event::Blocked(block, _) if block.0 >= board.blocks().len()));
    }
    player
        .presenter
        .buttons()
        .iter()
        .for_each(|one| assert_ne!(player.presenter.item(one).name, ""));
    let (presenter, round) = (&player.presenter, player.round());
    let ended = presenter.splits().iter().map(|split| split.time).collect::<Option<Vec<_>>>();
    assert!(!presenter.has_splits() || ended.is_some() == round.is_won());
    assert!(round.trial().is_none() || player.settings().speed_figures);
    assert!(!presenter.hides_tiles() || round.thumbnail().is_solved());
    assert!(presenter.offer(Discipline::Relay).about.contains('×'));
    let saved = Save::from_xml(&player.to_xml()).unwrap();
    assert_eq!(&saved.game, player.round().game());
}

#[test]
fn after_any_commands_board_counters_hint_and_save_agree() {
    for seed in 0..12 {
        let (mut dice, store) = (Dice::new(seed), Memory::default());
        let (start, is_slow) = (any_start(&mut dice), seed % 2 == 0);
        let mut player =
            if is_slow { Player::kept_waiting(start) } else { Player::on(store.clone(), start) };
        for _ in 0..400 {
            let action = any_action(&mut dice, &mut player);
            player.does(action);
            check(&mut player);
            player.wait(dice.below(400) as u64);
            if is_slow && dice.below(4) == 0 {
                player.let_reply(1);
            }
            check(&mut player);
        }
        for name in store.list("records").unwrap() {
            assert!(
                Record::from_json(&store.read(&name).unwrap().unwrap()).unwrap().game().is_ok()
            );
        }
        let (game, records) = (player.round().game().clone(), player.records().len());
        player.quit();
        if !is_slow {
            let resumed = Player::on(store, Start::Resume);
            assert_eq!((resumed.round().game(), resumed.records().len()), (&game, records));
        }
    }
}

#[test]
fn after_any_edits_the_editor_holds_a_puzzle_that_its_text_gives_back() {
    let (mut dice, mut player) = (Dice::new(1), Player::kept_waiting(level("beginner")));
    player.does(Command::OpenEditor(Draft::Latest));
    for _ in 0..2000 {
        player.does(match dice.below(30) {
            0 => Command::Edit(Edit::Resize(Size::new(
                dice.below(6),
                pick(&mut dice, &[0, 1, 3, 5, 9999]),
            ))),
            1 => Command::Edit(Edit::Clear(pick(&mut dice, &Pieces::ALL))),
            2 | 3 => Command::Undo,
            4 if dice.below(3) == 0 => {
                Command::Edit(Edit::Board(boards::board(pick(&mut dice, &boards::ALL))))
            }
            _ => {
                let own = pick(&mut dice, player.editor().unwrap().tools());
                let tool = if dice.below(3) == 0 { any_tool(&mut dice) } else { own };
                let cells = (0..dice.below(4)).map(|_| any_cell(&mut dice)).collect();
                Command::Edit(Edit::Stroke(tool, cells))
            }
        });
        let (board, text) = (player.board(), player.board().to_string());
        let editor = player.editor().unwrap();
        assert!(
            editor.pieces() != Pieces::Cars || !editor.sketch().has_goal() || board.is_rush_hour()
        );
        assert_eq!(text.parse().as_ref(), Ok(board), "{text}");
        assert_eq!(
            text::read_exact(&text::position(board), &text::goal(board)).as_ref(),
            Ok(board)
        );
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
            link::read(&String::from_utf8_lossy(&link)).err().map(|error| error.worded());
        if let Ok(record) =
            Record::from_json(&damaged(&mut dice, include_str!("../samples/record-1.json")))
        {
            read += 1;
            assert_eq!(
                to_csv([record.clone()]).matches(char::is_control).count(),
                "\r\n\r\n".len()
            );
            let fault = record.game().err().map(|error| error.worded());
            words.get_or_insert_default().extend([record.title()].into_iter().chain(fault));
        }
        assert!(!words.unwrap_or_default().contains(char::is_control));
    }
    assert!(read > 200);
}
