//! Any puzzle, written in any form that can hold it, reads back equal.

use wiggleroom_core::text::{self, Format, Note, ReadOptions};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Block, Board, Cell, Dice, Floor, Grid, Size};

use super::forms::{essence, saved_otherwise};
use super::options;

const SEEDS: u64 = 150;
const KLOTSKI: Size = Size::new(4, 5);
const BIG: Size = Size::new(2, 2);
const TALL: Size = Size::new(1, 2);
const WIDE: Size = Size::new(2, 1);
const SMALL: Size = Size::new(1, 1);

fn for_each_seed(check: impl Fn(&mut Dice)) {
    (0..SEEDS).for_each(|seed| check(&mut Dice::new(seed)));
}

#[track_caller]
fn assert_reads_back(board: &Board, text: &str, dice: &mut Dice) {
    let mut texts = saved_otherwise(text);
    for text in [texts.swap_remove(1 + dice.below(texts.len() - 1)), text.into()] {
        let read = text.parse::<Board>().unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert!(
            essence(&read) == essence(board),
            "{text}\n\nis read as\n\n{read}\n\nfor\n\n{board}"
        );
    }
}

fn rows<T: ToString>(size: Size, between: &str, mark: impl Fn(Cell) -> T) -> String {
    let marks: Vec<String> = size.cells().map(|cell| mark(cell).to_string()).collect();
    marks.chunks(size.width).map(|row| row.join(between)).collect::<Vec<_>>().join("\n")
}

/// Rectangles of these sizes, put down at random until all fit.
fn packed(tray: Size, sizes: &[Size], dice: &mut Dice) -> Vec<Block> {
    loop {
        let mut is_free = Grid::filled(tray, true);
        let place = |(size, label): (&Size, char)| {
            let at = |corner: Cell| {
                Block::new(&label.to_string(), size.cells().map(|cell| corner + cell))
            };
            let mut places: Vec<Block> = tray.cells().map(at).collect();
            places.retain(|block| block.cells().all(|cell| is_free.get(cell) == Some(&true)));
            let block = places.get(dice.below(places.len().max(1)))?.clone();
            block.cells().for_each(|cell| is_free[cell] = false);
            Some(block)
        };
        if let Some(blocks) = sizes.iter().zip(Board::labels()).map(place).collect() {
            return blocks;
        }
    }
}

#[test]
fn a_numbered_board_in_every_form() {
    for_each_seed(|dice| {
        let side = 3 + dice.below(3);
        let size = Size::new(side, side);
        let (mut goal, gap) = ((1..size.area()).collect::<Vec<_>>(), dice.below(size.area()));
        goal.insert(gap, 0);
        let board = tiles::deal(size, &Goal::Position(goal.clone()), dice).unwrap();
        let start = tiles::numbers(&board);
        let grid = |numbers: &[usize], between, gap: &str| {
            let number = |cell| numbers[size.index_of(cell).unwrap()];
            rows(size, between, |cell| {
                if number(cell) == 0 { gap.into() } else { number(cell).to_string() }
            })
        };
        let both =
            |write: &dyn Fn(&[usize]) -> String| format!("{}\n\n{}", write(&start), write(&goal));
        let cells = |numbers: &[usize]| {
            let cell = |tile| numbers.iter().position(|&number| number == tile).unwrap();
            (0..size.area()).map(|tile| format!("{}\n", cell(tile))).collect::<String>()
        };
        let (left, right) = (grid(&start, " ", "."), grid(&goal, " ", "."));
        let beside: String = left
            .lines()
            .zip(right.lines())
            .map(|(left, right)| format!("{left:20}{right}\n"))
            .collect();
        for text in [
            format!("{}\n{gap}\n{}", size.area() - 1, grid(&start, " ", "0")),
            format!(
                "{side} {side}\nstarting positions for each tile:\n{}goal positions:\n{}",
                cells(&start),
                cells(&goal)
            ),
            format!("{:20}goal\n{beside}", "start"),
            beside,
            both(&|numbers| grid(numbers, " ", "b")),
            both(&|numbers| {
                format!("array([[{}]])", grid(numbers, ", ", "0").replace('\n', "],\n ["))
            }),
            both(&|numbers| format!("{:?}", grid(numbers, "-", "_"))),
        ] {
            assert_reads_back(&board, &text, dice);
        }
    });
}

#[test]
fn any_number_of_cases() {
    for_each_seed(|dice| {
        let (side, count) = (3 + dice.below(2), 1 + dice.below(10));
        let deal = |_| tiles::deal(Size::new(side, side), &Goal::Standard, dice).unwrap();
        let boards: Vec<Board> = (0..count).map(deal).collect();
        for (row_end, board_end) in [("\n", "\n"), ("\n", "\n\n"), (" ", "\n"), (" ", "\n\n")] {
            let case = |board| text::position(board).replace('/', row_end) + board_end;
            let text = format!("{count}{board_end}{}", boards.iter().map(case).collect::<String>());
            let cases = text::cases(&text, &ReadOptions::default());
            assert!(cases.into_iter().map(|case| case.unwrap().board).eq(boards.clone()), "{text}");
        }
    });
}

#[test]
fn a_klotski_in_every_form() {
    for_each_seed(|dice| {
        let dominoes = [(); 5].map(|()| [TALL, WIDE][dice.below(2)]);
        let blocks = packed(KLOTSKI, &[&[BIG][..], &dominoes, &[SMALL; 4]].concat(), dice);
        let floor = Grid::filled(KLOTSKI, Floor::Open);
        let board =
            Board::new(floor, blocks, [(wiggleroom_core::BlockId(0), Cell::new(1, 3))]).unwrap();
        let by_id = |between, empty: char, marks: &str| {
            rows(KLOTSKI, between, |cell| {
                board.block_at(cell).map_or(empty, |id| marks.chars().nth(id.0).unwrap())
            })
        };
        let arrow = |cell| {
            let Some(id) = board.block_at(cell) else { return '.' };
            match (board[id].size(), board[id].position() == cell) {
                (TALL, is_first) => ['v', '^'][usize::from(is_first)],
                (WIDE, is_first) => ['>', '<'][usize::from(is_first)],
                (size, _) => {
                    if size == BIG {
                        '1'
                    } else {
                        '2'
                    }
                }
            }
        };
        let object = |block: &Block| {
            let (Size { width, height }, Cell { row, column }) = (block.size(), block.position());
            format!(r#"{{"shape": [{height}, {width}], "position": [{row}, {column}]}}"#)
        };
        let objects: Vec<String> = board.blocks().iter().map(object).collect();
        for text in [
            rows(KLOTSKI, "", arrow),
            by_id("", '0', "1234567777"),
            by_id("", '空', "曹关张赵马黄卒卒卒卒"),
            format!("0x{}", by_id("", '0', "123456789a").replace('\n', "_")),
            format!("\"{}\";", by_id("", '@', "ABCDEFGHIJ").replace('\n', "\" +\n\"")),
            format!(" ____\n|{}|\n ~~~~", by_id("", ' ', "abcdefghij").replace('\n', "|\n|")),
            format!("{{\"blocks\": [\n{}\n]}}", objects.join(",\n")),
        ] {
            assert_reads_back(&board, &text, dice);
        }

        let mut code = ['1', '2', '3', '4'];
        dice.shuffle(&mut code);
        let mark = |block: &Block| {
            code[[SMALL, WIDE, TALL, BIG].iter().position(|&it| it == block.size()).unwrap()]
        };
        let coded = by_id(" ", '0', &board.blocks().iter().map(mark).collect::<String>());
        // Where two marks each fill a square, shape codes cannot hold the puzzle.
        match text::understand(&coded, &ReadOptions::default()) {
            Ok(read) if read.notes.is_empty() => assert_reads_back(&board, &coded, dice),
            Ok(read) => assert!(matches!(read.notes[..], [Note::UsualCode(_)]), "{coded}"),
            Err(error) => assert!(matches!(error.fault(), text::Fault::ShapeUnclear(_)), "{coded}"),
        }
    });
}

#[test]
fn any_rush_hour() {
    for_each_seed(|dice| {
        let tray = Size::new(6, 6);
        let bars = [WIDE, TALL, Size::new(3, 1), Size::new(1, 3), SMALL];
        let sizes: Vec<Size> =
            [WIDE].into_iter().chain((0..dice.below(11)).map(|_| bars[dice.below(5)])).collect();
        let mut layouts = std::iter::repeat_with(|| packed(tray, &sizes, dice));
        let is_in_the_way =
            |block: &Block| block.cells().eq([block.position()]) && block.position().row == 2;
        let blocks = layouts
            .find(|blocks| blocks[0].position().row == 2 && !blocks.iter().any(is_in_the_way))
            .unwrap();
        let is_wall = |cell| blocks.iter().any(|block| block.cells().eq([cell]));
        let mut builder = Board::builder(Grid::from_fn(tray, |cell| {
            if is_wall(cell) { Floor::Wall } else { Floor::Open }
        }));
        let cars = blocks.iter().filter_map(|block| Some(block.clone().along(block.long_axis()?)));
        let ids: Vec<_> = cars.map(|car| builder.add(car)).collect();
        let board = builder.target(ids[0], Cell::new(4, 2)).build().unwrap();
        let grid = text::position(&board).replace('#', "x");
        let word = grid.replace('/', "").replace('.', "o");
        for text in
            [grid.replace('/', "\n"), grid.replace('A', "X"), format!("12 {word} 345"), word]
        {
            assert_reads_back(&board, &text, dice);
        }
        assert_written_reads_back(&board);
    });
}

#[test]
fn any_tray_of_rectangles() {
    for_each_seed(|dice| {
        let tray = Size::new(4 + dice.below(9), 4 + dice.below(9));
        let sizes: Vec<Size> =
            (0..=dice.below(4)).map(|_| [BIG, TALL, WIDE, SMALL][dice.below(4)]).collect();
        let (start, goal) =
            (packed(tray, &sizes, dice), packed(tray, &sizes[..=dice.below(sizes.len())], dice));
        let mut builder = Board::builder(Grid::filled(tray, Floor::Open));
        let ids: Vec<_> = start.iter().map(|block| builder.add(block.clone())).collect();
        for (&id, aim) in ids.iter().zip(&goal) {
            builder.target(id, aim.position());
        }
        let board = builder.alike_by_shape().build().unwrap();
        for format in [Format::Berkeley, Format::BerkeleyOld] {
            let line = |block: &Block| {
                let (Size { width, height }, Cell { row, column }) =
                    (block.size(), block.position());
                match format {
                    Format::Berkeley => format!(
                        "{row} {column} {} {}\n",
                        row + height as i32 - 1,
                        column + width as i32 - 1
                    ),
                    _ => format!("{height} {width} {row} {column}\n"),
                }
            };
            let [start, goal] =
                [&start, &goal].map(|blocks| blocks.iter().map(line).collect::<String>());
            let start = format!("{} {}\n{start}", tray.height, tray.width);
            let named = text::read(&start, &options(Some(&goal), Some(format), None)).unwrap();
            assert!(essence(&named) == essence(&board), "{start}\n{goal}");
            // The older edition is never taken for the newer without a word.
            let told =
                text::understand(&format!("{start}\n{goal}"), &ReadOptions::default()).unwrap();
            assert!(
                told.board == named || format == Format::BerkeleyOld && !told.notes.is_empty(),
                "{start}\n{goal}"
            );
        }
        assert_written_reads_back(&board);
    });
}

#[test]
fn any_walled_tray_with_a_gate_for_its_master() {
    for_each_seed(|dice| {
        let inner = Size::new(3 + dice.below(3), 3 + dice.below(3));
        let sizes: Vec<Size> =
            (0..=dice.below(3)).map(|_| [TALL, WIDE, SMALL][dice.below(3)]).collect();
        let (master, corner) = (sizes[0], Cell::new(1, 1));
        let blocks: Vec<Block> = packed(inner, &sizes, dice)
            .iter()
            .map(|block| block.placed_at(block.position() + corner))
            .collect();
        let (walled, left) =
            (Size::new(inner.width + 2, inner.height + 2), 1 + dice.below(2) as i32);
        // Drexel's master ends in the gate, and GNOME's beyond it.
        for below in [0, master.height] {
            let size = Size::new(walled.width, walled.height + below);
            let is_gate = |cell: Cell| {
                cell.row as usize == inner.height + 1
                    && (left..left + master.width as i32).contains(&cell.column)
            };
            let floor = Grid::from_fn(size, |cell| match cell {
                _ if is_gate(cell) => Floor::Gate,
                _ if walled.contains(cell) && !inner.contains(cell - corner) => Floor::Wall,
                _ => Floor::Open,
            });
            let target = Cell::new(left, (size.height - master.height) as i32);
            let board =
                Board::new(floor, blocks.clone(), [(wiggleroom_core::BlockId(0), target)]).unwrap();
            let marks = if below == 0 {
                ["0", "1", "-1", "0", "2", "3", "14"]
            } else {
                [" ", "#", "-", ".", "*", "a", "b"]
            };
            let mark = |cell| match (board.block_at(cell), board.floor(cell)) {
                (Some(id), _) => marks[4 + id.0],
                (_, Floor::Wall) => marks[1],
                (_, Floor::Gate) => marks[2],
                _ => marks[if master.contains(cell - target) { 3 } else { 0 }],
            };
            let drexel = format!(
                "{},{},\n{},",
                size.width,
                size.height,
                rows(size, ",", mark).replace('\n', ",\n")
            );
            assert_reads_back(
                &board,
                &if below == 0 { drexel } else { rows(size, "", mark) },
                dice,
            );
        }
    });
}

#[test]
fn any_tiles_with_gaps_equals_or_fixed_cells() {
    for_each_seed(|dice| {
        for alphabet in [["1", "2", "3", "4"], ["A", "B", "x", "o"]] {
            let size = Size::new(2 + dice.below(4), 2 + dice.below(4));
            let marks = [&alphabet[..], &alphabet, &["0", "#"]].concat();
            let mut start: Vec<&str> =
                (0..size.area()).map(|_| marks[dice.below(marks.len())]).collect();
            start[..2].copy_from_slice(&["0", alphabet[0]]);
            dice.shuffle(&mut start);
            let mut loose: Vec<&str> =
                start.iter().copied().filter(|&label| label != "#").collect();
            dice.shuffle(&mut loose);
            let goal: Vec<&str> = start
                .iter()
                .map(|&label| if label == "#" { label } else { loose.pop().unwrap() })
                .collect();
            let board = tiles::labelled(size, &start, &goal).unwrap();
            assert_written_reads_back(&board);
            if alphabet[0] == "1" {
                assert_reads_back(
                    &board,
                    &board.to_string().replace(' ', "\t").replace('0', "-"),
                    dice,
                );
            }
        }
    });
}

#[test]
fn the_largest_tray_with_a_letter_for_each_cell() {
    let size = Size::new(Board::MAX_SIDE, Board::MAX_SIDE);
    let mut builder = Board::builder(Grid::filled(size, Floor::Open));
    for (label, index) in Board::labels().zip(1..size.area()) {
        let id = builder.add(Block::new(&label.to_string(), [size.cell_at(index)]));
        builder.target(id, size.cell_at(index - 1));
    }
    let board = builder.build().unwrap();
    assert_written_reads_back(&board);
    assert!(format!("A large one\n\n{board}").parse() == Ok(board));
}

/// Whole or with its goal apart, and with nothing to tell.
#[track_caller]
fn assert_written_reads_back(board: &Board) {
    let apart = (text::position(board), options(Some(&text::goal(board)), None, None));
    for (text, options) in [(board.to_string(), ReadOptions::default()), apart] {
        let read =
            text::understand(&text, &options).unwrap_or_else(|error| panic!("{board}\n{error}"));
        assert!(read.board == *board && read.notes.is_empty(), "{board}\n{:?}", read.notes);
    }
}
