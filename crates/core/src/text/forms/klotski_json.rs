//! Klotski in JSON: `blocks` of `{shape: [rows, columns], position: [row, column]}`, the first of
//! which must reach `escapePoint` on a tray of `boardSize`.

mod objects;

use self::objects::Object;
use crate::text::claim::{Claim, Fit, Guess};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::tray;
use crate::text::tray::aims::Aims;
use crate::text::tray::drawing::{Drawing, check_size, rectangle};
use crate::{Axis, Board, Cell, Direction, Floor, Grid, Size};

/// The keys that are read, and those that change nothing about the puzzle.
const KEYS: [&str; 13] = [
    "blocks",
    "boardSize",
    "escapePoint",
    "shape",
    "position",
    "directions",
    "name",
    "title",
    "id",
    "label",
    "color",
    "useMirror",
    "singleMove",
];
/// The ways that `directions` counts from 0.
const WAYS: [Direction; 4] = [Direction::Down, Direction::Right, Direction::Up, Direction::Left];

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    if !["{", "shape", "position"].iter().all(|part| page.text.contains(part)) {
        return None;
    }
    let Some(all) = Object::around(page.text) else {
        return Fit::Likely.fault(ReadError::new(Fault::Missing("}")));
    };
    let (mut games, mut notes) = (Vec::new(), Vec::new());
    find_games(&all, &mut games);
    let objects = games.iter().flat_map(|game| game.children.iter().chain([*game]));
    let keys =
        objects.filter(|object| !std::ptr::eq(*object, &all)).flat_map(|object| &object.fields);
    for (key, _) in keys.filter(|(key, _)| !KEYS.contains(key)).take(100) {
        let note = Note::UnusedKey(excerpt(key, 20));
        notes.extend((!notes.contains(&note)).then_some(note));
    }
    let cases: Vec<_> = games.iter().map(|game| board(game, &mut notes, page)).collect();
    (!cases.is_empty())
        .then(|| Fit::Sure.claim(Guess::of_cases(cases).map(|guess| guess.noting(notes))))?
}

fn find_games<'a, 'b>(object: &'b Object<'a>, games: &mut Vec<&'b Object<'a>>) {
    if object.children.iter().any(|child| child.get("shape").is_some()) {
        games.push(object);
    } else {
        object.children.iter().for_each(|child| find_games(child, games));
    }
}

fn board(game: &Object<'_>, notes: &mut Vec<Note>, page: &Page<'_>) -> Result<Board, ReadError> {
    let size = |cell: Cell| Size::new(cell.column.max(0) as usize, cell.row.max(0) as usize);
    let tray = check_size(size(pair(game, "boardSize", Some(Cell::new(4, 5)))?))
        .map_err(ReadError::new)?;
    let escape = pair(game, "escapePoint", Some(Cell::new(1, 3)))?;
    let mut start =
        Drawing { floor: Grid::filled(tray, Floor::Open), blocks: Vec::new(), lines: Vec::new() };
    let mut is_covered = Grid::filled(tray, false);
    for object in &game.children {
        let error = |fault| ReadError::at(object.line, fault);
        let block =
            rectangle(pair(object, "position", None)?, size(pair(object, "shape", None)?), tray);
        let block = block.ok_or_else(|| error(Fault::OffTheTray(tray)))?;
        if let Some(cell) =
            block.cells().find(|&cell| std::mem::replace(&mut is_covered[cell], true))
        {
            return Err(error(Fault::Overlap(cell)));
        }
        match ways(object)? {
            [true, true, true, true] => start.blocks.push(block),
            [true, false, true, false] => start.blocks.push(block.along(Axis::Vertical)),
            [false, true, false, true] => start.blocks.push(block.along(Axis::Horizontal)),
            [false, false, false, false] if start.blocks.is_empty() => {
                return Err(error(Fault::NoMaster));
            }
            [false, false, false, false] => {
                block.cells().for_each(|cell| start.floor[cell] = Floor::Wall);
                notes.push(Note::FixedBlock(block.position()));
            }
            _ => return Err(error(Fault::OneWay(block.position()))),
        }
    }
    tray::with_own_goal(start, Ok(Aims::one(0, escape)), page)
}

/// Two numbers, the row before the column.
fn pair(object: &Object<'_>, key: &'static str, default: Option<Cell>) -> Result<Cell, ReadError> {
    let number = |text: &str| text.parse::<i16>().ok().map(i32::from);
    let pair = match object.get(key) {
        None => default,
        Some([row, column]) => {
            number(column).zip(number(row)).map(|(column, row)| Cell::new(column, row))
        }
        Some(_) => None,
    };
    pair.ok_or_else(|| ReadError::at(object.line, Fault::Missing(key)))
}

/// Whether a block may go each of the [`WAYS`].
fn ways(object: &Object<'_>) -> Result<[bool; 4], ReadError> {
    let Some(names) = object.get("directions").filter(|names| *names != ["null"]) else {
        return Ok([true; 4]);
    };
    let mut may_go = [false; 4];
    for name in names {
        let by_name = || WAYS.iter().position(|way| way.name().eq_ignore_ascii_case(name));
        let way = name.parse().ok().or_else(by_name).and_then(|index: usize| may_go.get_mut(index));
        *way.ok_or_else(|| ReadError::at(object.line, Fault::Missing("directions")))? = true;
    }
    Ok(may_go)
}
