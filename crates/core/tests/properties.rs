//! What holds for every board and every game, tried on seeded random ones.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::save::Save;
use wiggleroom_core::text::{self, ReadOptions};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{
    Block, BlockId, Board, Dice, Direction, Floor, Game, Grid, Move, Size, Step,
};

/// Labels in sorted order that also spell numbers, directions and headings.
const LABELS: &str = "123ABDGLORUXabglox曹";

fn tile_board(dice: &mut Dice) -> Board {
    let size = Size::new(2 + dice.below(5), 2 + dice.below(5));
    let mut position = Goal::Standard.numbers(size);
    dice.shuffle(&mut position);
    let goal = Goal::NAMED.get(dice.below(5)).cloned().unwrap_or(Goal::Position(position));
    tiles::deal(size, &goal, dice).unwrap()
}

/// A tray with walls, gates and odd shapes, if the dice happen to make a valid one.
fn block_board(dice: &mut Dice) -> Option<Board> {
    let size = Size::new(1 + dice.below(6), 1 + dice.below(6));
    let floor = Grid::from_fn(size, |_| {
        *[Floor::Wall, Floor::Gate].get(dice.below(8)).unwrap_or(&Floor::Open)
    });
    let mut free = Grid::from_fn(size, |cell| floor[cell] != Floor::Wall);
    let mut blocks = Vec::new();
    for label in LABELS.chars() {
        let (mut cell, mut cells) = (size.cell_at(dice.below(size.area())), Vec::new());
        while free.get(cell) == Some(&true) && dice.below(2) == 0 {
            free[cell] = false;
            cells.push(cell);
            cell = cell.neighbour(Direction::ALL[dice.below(4)]);
        }
        blocks.extend((!cells.is_empty()).then(|| Block::new(&label.to_string(), cells)));
    }
    let named: Vec<BlockId> =
        (0..blocks.len()).filter(|_| dice.below(3) == 0).map(BlockId).collect();
    Board::new(
        floor,
        blocks,
        named.into_iter().map(|id| (id, size.cell_at(dice.below(size.area())))),
    )
    .ok()
}

/// A game of clicks, drags and undos on a board of either kind.
fn game(seed: u64) -> Game {
    let dice = &mut Dice::new(seed);
    let start = if dice.below(3) == 0 {
        tile_board(dice)
    } else {
        std::iter::repeat_with(|| block_board(dice)).flatten().next().unwrap()
    };
    let mut game = Game::new(start);
    for time in (0..200).map(Duration::from_millis) {
        let step = Step::new(
            BlockId(dice.below(game.board().blocks().len())),
            Direction::ALL[dice.below(4)],
        );
        match dice.below(30) {
            0 => drop(game.undo()),
            1..15 => drop(game.extend(step, time)),
            _ => drop(
                game.play(Move::run_to_gap(game.board(), step.block).unwrap_or(step.into()), time),
            ),
        }
    }
    game
}

/// Cuts some characters out at each place, and puts a piece in.
fn mutated(text: &str, edits: &[(Index, usize, &str)]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for (place, cut, piece) in edits {
        let start = place.index(characters.len() + 1);
        characters.splice(start..characters.len().min(start + cut), piece.chars());
    }
    characters.into_iter().collect()
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    let pieces = [
        "",
        " ",
        "\n",
        "/",
        ",",
        "|",
        "#",
        "=",
        ".",
        ":",
        "[",
        "]",
        "<",
        "\"",
        "&",
        "-",
        "0",
        "7",
        "A",
        "x",
        "é",
        "\u{1b}",
        "99999999999999999999",
        "Goal:",
    ];
    prop::collection::vec((any::<Index>(), 0..3usize, select(pieces.to_vec())), 1..4)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undo_restores_the_start_and_redo_the_end(game in any::<u64>().prop_map(game)) {
        let mut rewound = game.clone();
        rewound.seek(0);
        prop_assert_eq!(rewound.board(), game.start());
        rewound.seek(game.played().len());
        prop_assert_eq!(rewound, game);
    }

    #[test]
    fn a_save_reopens_equal(game in any::<u64>().prop_map(game), title: Option<String>, seed: Option<u64>, picture: Option<Vec<u8>>) {
        let mut save = Save::new(game);
        (save.title, save.seed, save.picture) = (title, seed, picture);
        prop_assert_eq!(Save::from_xml(&save.to_xml()), Ok(save));
    }

    #[test]
    fn a_board_reads_back_equal_whole_or_with_its_goal_apart(game in any::<u64>().prop_map(game)) {
        let board = game.board();
        prop_assert_eq!(&board.to_string().parse::<Board>()?, board);
        let mut options = ReadOptions::default();
        options.goal = Some(text::goal(board));
        prop_assert_eq!(&text::read(&text::position(board), &options)?, board);
    }

    #[test]
    fn the_exact_reader_takes_every_written_board(game in any::<u64>().prop_map(game)) {
        let board = game.board();
        prop_assert_eq!(&text::read_exact(&text::position(board), &text::goal(board))?, board);
    }

    #[test]
    fn written_moves_lead_to_the_same_board(game in any::<u64>().prop_map(game), letters in select(&[Letters::Tile, Letters::Gap][..])) {
        let text = notation::write(game.start(), game.played(), letters);
        prop_assert_eq!(&notation::replay(game.start(), &text, letters)?.1, game.board());
    }

    #[test]
    fn damaged_text_is_read_or_refused_in_printable_words(game in any::<u64>().prop_map(game), edits in edits()) {
        let start = game.start();
        let moves = notation::write(start, game.played(), Letters::Tile);
        let errors = [
            mutated(&start.to_string(), &edits).parse::<Board>().err().map(|error| error.to_string()),
            notation::read(start, &mutated(&moves, &edits), Letters::Tile).err().map(|error| error.to_string()),
            Save::from_xml(&mutated(&Save::new(game.clone()).to_xml(), &edits)).err().map(|error| error.to_string()),
        ];
        prop_assert!(errors.iter().flatten().all(|error| !error.contains(char::is_control)), "{errors:?}");
    }
}
