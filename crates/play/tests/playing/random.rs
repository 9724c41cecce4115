//! Anything that a player might do, and some things that none should.

use wiggleroom_core::{BlockId, Cell, Dice, Direction, Size};
use wiggleroom_play::presenter::Tab;
use wiggleroom_play::speed::{Discipline, Trial};
use wiggleroom_play::{
    Action, Command, Draft, Edit, Family, PictureChoice, Pieces, Setting, Start, Tool, Watch,
};

use crate::boards;
use crate::player::{Player, deal, level, puzzle};

pub(crate) fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())].clone()
}

pub(crate) fn any_cell(dice: &mut Dice) -> Cell {
    let mut place = || pick(dice, &[0, 0, 1, 1, 2, 2, 3, 4, -1, i32::MIN, i32::MAX]);
    Cell::new(place(), place())
}

pub(crate) fn any_start(dice: &mut Dice) -> Start {
    match dice.below(10) {
        7.. => boards::game(pick(dice, &boards::ALL)),
        0 => level("beginner"),
        1 => puzzle("AB.#/CD=./.E.#\n\n...#/...A/...#"),
        2 => puzzle(pick(dice, &["1 2/0 3", "1 2/3 0", "2 1/3 0", "A./..\n\n../.A"])),
        3 => Start::tiles(Size::new(2 + dice.below(2), 2)),
        _ => deal(1 + dice.below(3), 2, dice.below(9) as u64),
    }
}

fn any_watch(dice: &mut Dice) -> Watch {
    let speed = Watch::Speed(pick(dice, &[0.0, 2.0, -1.0, f32::NAN, f32::MAX]));
    let seek = Watch::Seek(pick(dice, &[0, 1, 5, usize::MAX]));
    let (run, hold) = (Watch::Run(true), Watch::Run(false));
    pick(dice, &[run, hold, Watch::Forward, Watch::Back, seek, speed, Watch::PlayOn])
}

pub(crate) fn any_tool(dice: &mut Dice) -> Tool {
    pick(dice, &Pieces::ALL.map(Tool::all_for).concat())
}

fn any_edit(dice: &mut Dice) -> Edit {
    let cells = (0..=dice.below(3)).map(|_| any_cell(dice)).collect();
    match dice.below(7) {
        2 => Edit::Board(boards::board(pick(dice, &boards::ALL))),
        0 => Edit::Resize(Size::new(2 + dice.below(2), 2)),
        1 => Edit::Text(pick(dice, &["1 2/0 3", "A.B/...\n\n..A/...", "nonsense"]).into()),
        _ => Edit::Stroke(any_tool(dice), cells),
    }
}

fn any_speed_command(dice: &mut Dice) -> Command {
    let discipline = pick(dice, &Discipline::all(2));
    let compete = Command::Compete(Trial::new(discipline, pick(dice, &[0, 2])));
    let (leave, side) =
        (Command::Set(Setting::SpeedFigures, false), Command::OfferSide(usize::MAX));
    pick(dice, &[compete.clone(), compete, leave, side, Command::Uncover, Command::ShowOptimum])
}

/// The boards stay small, so that many games are won by chance.
pub(crate) fn any_action(dice: &mut Dice, player: &mut Player) -> Action {
    let block = BlockId(dice.below(player.board().blocks().len() + 1));
    let direction = pick(dice, &Direction::ALL);
    let has_deals = player.round().is_permutation();
    let command = match dice.below(62) {
        0 | 1 => Command::Start(any_start(dice)),
        2 => pick(dice, &[Command::Restart, Command::Restart, Command::StopGenerating]),
        3 => Command::Generate(Family::Tiles(Size::new(2, 2)), dice.below(9) as u32),
        4 => {
            use Command::{Hint, Landmark, Print, Review, ShowSolution};
            pick(dice, &[ShowSolution, Print, Review, Review, Hint, Landmark])
        }
        5 if !player.records().is_empty() => {
            Command::Replay(pick(dice, player.records()).file.clone())
        }
        6 => Command::Set(pick(dice, &[Setting::Meter, Setting::HoverToSlide]), dice.below(5) == 0),
        7 | 8 => Command::Pause(dice.below(3) == 0),
        9..13 => Command::Watch(any_watch(dice)),
        13..17 => Command::Return,
        17..22 => pick(dice, &[Command::Undo, Command::Undo, Command::Redo]),
        22 => pick(dice, &[Command::Choose(block), Command::ChooseNext(false), Command::Release]),
        23 => pick(dice, &[Command::ChooseToward(direction), Command::Tap(block, direction)]),
        24 if has_deals => {
            let photo = Command::Picture(PictureChoice::Photo(vec![dice.below(3) as u8]));
            pick(dice, &[Command::New, Command::New, photo, Command::Picture(PictureChoice::None)])
        }
        25 => {
            let copy = Draft::Of(player.round().game().start().clone());
            Command::OpenEditor(pick(dice, &[Draft::Latest, copy]))
        }
        26 => {
            return pick(
                dice,
                &[Action::EditGame, Command::PlayDraft.into(), Command::SolveDraft.into()],
            );
        }
        27 => {
            let cards = player.cards(Tab::Recent);
            let actions: Vec<Action> = cards.into_iter().map(|card| card.action).collect();
            return if actions.is_empty() { Action::Pause } else { pick(dice, &actions) };
        }
        60.. => any_speed_command(dice),
        _ if player.editor().is_some() => Command::Edit(any_edit(dice)),
        28..31 => Command::Hover(any_cell(dice)),
        31..37 => Command::Drag(block, any_cell(dice)),
        37..47 => Command::Click(block, direction),
        _ => Command::Arrow(direction),
    };
    command.into()
}
