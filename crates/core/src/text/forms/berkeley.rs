//! Berkeley's trays: rows and columns, then a block a line. The goal is more such lines, and any
//! block of the right size may meet each.

use crate::text::claim::{Claim, Fit, Guess};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::scan::numbers;
use crate::text::scan::remarks::Hash;
use crate::text::scan::rows::Sheet;
use crate::text::scan::table::Line;
use crate::text::tray;
use crate::text::tray::aims::Aims;
use crate::text::tray::drawing::{Drawing, check_size, rectangle};
use crate::{Block, Board, Cell, Floor, Grid, Size};

/// What a line's four numbers are.
#[derive(Clone, Copy)]
enum Edition {
    /// `top left bottom right`, from 0 and inclusive.
    Corners,
    /// `height width top left`.
    Sides,
}

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tray = Tray::find(page, Edition::Corners)?;
    // A sample tells as well as all, and each block may be as large as the tray.
    let sample = &tray.blocks[..tray.blocks.len().min(20)];
    let sound = sample.iter().filter(|line| tray.block(line).is_ok()).count();
    match tray.start() {
        Ok(start) => Fit::Sure.claim(tray.board(start, page)),
        Err(error) if 2 * sound >= sample.len() || page.options.format.is_some() => {
            Fit::Likely.fault(error)
        }
        Err(_) => None,
    }
}

/// The older edition is taken only where it is named, or where the newer one makes no tray.
pub(super) fn read_old(page: &Page<'_>) -> Option<Claim> {
    let tray = Tray::find(page, Edition::Sides)?;
    if page.is_named(Format::BerkeleyOld) {
        return Fit::Sure.claim(tray.start().and_then(|start| tray.board(start, page)));
    }
    let board = tray.board(tray.start().ok()?, page);
    let newer = Tray { edition: Edition::Corners, ..tray };
    match newer.start().map(|start| newer.board(start, page)) {
        Ok(Ok(_)) => Fit::Possible.claim(Ok(board.ok()?)),
        Ok(Err(_)) if board.is_err() => None,
        _ => Fit::Sure.claim(
            board.map(|board| Guess::from(board).noting([Note::TakenFor(Format::BerkeleyOld)])),
        ),
    }
}

struct Tray<'a> {
    edition: Edition,
    header: usize,
    size: Size,
    blocks: &'a [Line<'a>],
    goal: &'a [Line<'a>],
    /// The line after the second empty one, where nothing else tells where the goal is.
    unmarked: Option<usize>,
}

impl<'a> Tray<'a> {
    fn find(page: &'a Page<'_>, edition: Edition) -> Option<Self> {
        let (header, lines) = page.numbers()?.table.lines.split_first()?;
        let [rows, columns] = header.integers()?[..] else { return None };
        let size = Size::new(columns.try_into().ok()?, rows.try_into().ok()?);
        let fours = lines.iter().filter(|line| line.written().count() == 4).count();
        if 2 * fours <= lines.len() {
            return None;
        }
        let mut tray =
            Self { edition, header: header.number, size, blocks: lines, goal: &[], unmarked: None };
        let mut breaks = (1..lines.len()).filter(|&at| lines[at].after_break);
        let (first, second) = (breaks.next(), breaks.next());
        // With a goal given apart, an empty line may well be a stray one.
        let is_apart = page.options.drawn_goal().is_some();
        let is_whole = || is_apart && tray.start().is_ok();
        let headed = lines.iter().position(|line| line.is_goal).filter(|&at| at > 0);
        match headed.or_else(|| first.filter(|_| second.is_none() && !is_whole())) {
            Some(at) => (tray.blocks, tray.goal) = lines.split_at(at),
            None => tray.unmarked = second.filter(|_| !is_apart).map(|at| lines[at].number),
        }
        Some(tray)
    }

    fn start(&self) -> Result<Drawing, ReadError> {
        let size = check_size(self.size).map_err(|fault| ReadError::at(self.header, fault))?;
        let blocks = self.apart(self.blocks).map_err(|error| match error.fault() {
            // A goal's block that is taken for one of the tray's is likely to cover another.
            Fault::Overlap(_) if self.unmarked.is_some() => self.no_goal(),
            _ => error,
        })?;
        Ok(Drawing { floor: Grid::filled(size, Floor::Open), blocks, lines: Vec::new() })
    }

    fn board(&self, start: Drawing, page: &Page<'_>) -> Result<Board, ReadError> {
        let aims = |lines: &[Line<'_>]| {
            let aims = Aims::by_shape(&start.blocks, &self.apart(lines)?);
            aims.map_err(|(index, fault)| ReadError::at(lines[index].number, fault))
        };
        let sheet = page.options.drawn_goal().map(|goal| Sheet::new(goal, Hash::Comment));
        let sheet = sheet.transpose().map_err(ReadError::in_given_goal)?;
        if let Some(given) = sheet.as_ref().and_then(|sheet| numbers::find(sheet, Hash::Comment)) {
            // Some goal files begin with the tray's size as well.
            let sides = [self.size.height, self.size.width].map(|side| side as i32).to_vec();
            let lines = &given.table.lines;
            let is_headed = lines.first().is_some_and(|line| line.integers() == Some(sides));
            let aims = aims(&lines[usize::from(is_headed)..]).map_err(ReadError::in_given_goal)?;
            return tray::build(start, aims, page);
        }
        let own = match self.goal {
            [] => Err(self.no_goal()),
            lines => aims(lines).map_err(ReadError::in_goal),
        };
        tray::with_own_goal(start, own, page)
    }

    fn no_goal(&self) -> ReadError {
        match self.unmarked {
            Some(line) => ReadError::at(line, Fault::GoalUnmarked),
            None => ReadError::new(Fault::NoGoalLines),
        }
    }

    /// The blocks on these lines, which must not overlap.
    fn apart(&self, lines: &[Line<'_>]) -> Result<Vec<Block>, ReadError> {
        let mut is_covered = Grid::filled(check_size(self.size).map_err(ReadError::new)?, false);
        let place = |line: &Line<'_>| {
            let block = self.block(line).map_err(|fault| ReadError::at(line.number, fault))?;
            let shared = block.cells().find(|&cell| std::mem::replace(&mut is_covered[cell], true));
            shared.map_or(Ok(block), |cell| Err(ReadError::at(line.number, Fault::Overlap(cell))))
        };
        lines.iter().map(place).collect()
    }

    fn block(&self, line: &Line<'_>) -> Result<Block, Fault> {
        let numbers = line.integers().unwrap_or_default();
        let [first, second, third, fourth] = numbers[..] else { return Err(Fault::NotFourNumbers) };
        let length =
            |from: i32, to: i32| usize::try_from(i64::from(to) - i64::from(from) + 1).unwrap_or(0);
        let (corner, size) = match self.edition {
            Edition::Corners => {
                (Cell::new(second, first), Size::new(length(second, fourth), length(first, third)))
            }
            Edition::Sides => {
                (Cell::new(fourth, third), Size::new(length(1, second), length(1, first)))
            }
        };
        let largest =
            Size::new(self.size.width.min(Board::MAX_SIDE), self.size.height.min(Board::MAX_SIDE));
        rectangle(corner, size, largest).ok_or(Fault::OffTheTray(self.size))
    }
}
