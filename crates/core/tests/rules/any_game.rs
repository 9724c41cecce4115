//! What holds under every mixture of the rules, tried on seeded random games.

use std::time::Duration;

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::save::Save;
use wiggleroom_core::{
    Axis, Block, BlockId, Board, Dice, Direction, Floor, Game, Grid, Size, Step, text, tiles,
};

fn tile_board(dice: &mut Dice) -> Option<Board> {
    let size = Size::new(2 + dice.below(3), 2 + dice.below(3));
    let marks = ["0", "1", "2", "3", "0", "#", "12", "L", "D"];
    let choice = 2 + dice.below(8);
    let start: Vec<&str> = size.cells().map(|_| marks[dice.below(choice)]).collect();
    let mut loose: Vec<&str> = start.iter().copied().filter(|&mark| mark != "#").collect();
    dice.shuffle(&mut loose);
    let goal = start.iter().map(|&mark| if mark == "#" { mark } else { loose.pop().unwrap() });
    tiles::labelled(size, &start, &goal.collect::<Vec<_>>()).ok()
}

fn block_board(dice: &mut Dice) -> Option<Board> {
    let size = Size::new(2 + dice.below(4), 2 + dice.below(3));
    let floors = [Floor::Wall, Floor::Gate];
    let floor = Grid::from_fn(size, |_| *floors.get(dice.below(12)).unwrap_or(&Floor::Open));
    let (mut builder, mut group) = (Board::builder(floor), Vec::new());
    for label in "DA1Lb".chars().take(2 + dice.below(4)) {
        let at = size.cell_at(dice.below(size.area()));
        let more = Direction::ALL.get(dice.below(12)).map(|&way| at.neighbour(way));
        let block = Block::new(&label.to_string(), [at].into_iter().chain(more));
        let id = builder.add(match [Axis::Horizontal, Axis::Vertical].get(dice.below(6)) {
            Some(&axis) => block.along(axis),
            None => block,
        });
        group.extend((dice.below(2) == 0).then_some(id));
        if dice.below(2) == 0 {
            builder.target(id, size.cell_at(dice.below(size.area())));
        }
    }
    if dice.below(2) == 0 { builder.alike(group) } else { builder.alike_by_shape() }.build().ok()
}

fn games() -> impl Iterator<Item = Game> {
    (0..600).map(|seed| {
        let (dice, make) = (&mut Dice::new(seed), [tile_board, block_board][seed as usize % 2]);
        let mut game = Game::new(std::iter::repeat_with(|| make(dice)).flatten().next().unwrap());
        for round in 0..120 {
            let block = BlockId(dice.below(game.board().blocks().len()));
            let _ = game.extend(Step::new(block, Direction::ALL[dice.below(4)]), Duration::ZERO);
            // A start need not have its equal tiles in reading order.
            if round == 40 {
                game = Game::new(game.board().clone());
            }
        }
        game
    })
}

fn written(board: &Board) -> (String, String) {
    (text::position(board), text::goal(board))
}

#[test]
fn a_board_is_solved_just_when_a_like_block_stands_at_every_target() {
    let mut solved = 0;
    for board in games().map(|game| game.board().clone()) {
        let is_met = |id, target| {
            let is_alike = |&other: &BlockId| board.first_alike(other) == board.first_alike(id);
            board.ids().filter(is_alike).any(|other| board[other].position() == target)
        };
        let is_solved = board.ids().all(|id| board.target(id).is_none_or(|at| is_met(id, at)));
        assert_eq!(board.is_solved(), is_solved, "{board}");
        solved += usize::from(is_solved);
    }
    assert!((50..550).contains(&solved), "{solved}");
}

#[test]
fn written_moves_play_the_same_game_on_the_written_start() {
    for game in games() {
        let (position, goal) = written(game.start());
        let moves = notation::write(game.start(), game.played(), Letters::Tile);
        let start = text::read_exact(&position, &goal).unwrap();
        let (_, end) = notation::replay(&start, &moves, Letters::Tile).unwrap();
        assert_eq!(written(&end), written(game.board()), "{start}\n{moves}");
        assert_eq!(end.is_solved(), game.board().is_solved(), "{start}\n{moves}");
    }
}

#[test]
fn a_save_opens_as_the_game_that_it_was() {
    for mut game in games() {
        game.undo();
        let xml = Save::new(game.clone()).to_xml();
        let opened = Save::from_xml(&xml).unwrap_or_else(|error| panic!("{error}\n{xml}")).game;
        assert_eq!(written(opened.board()), written(game.board()), "{xml}");
        assert_eq!((opened.counts(), opened.undone().len()), (game.counts(), game.undone().len()));
        assert!(game.board().has_tiles() || opened == game, "{xml}");
    }
}
