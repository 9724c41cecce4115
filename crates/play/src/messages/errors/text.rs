//! Why a text is not a puzzle, and how to mend it where there is only the text to change.

use wiggleroom_core::text::{Doubt, Fault, Format, MAX_BYTES, Note, ReadError, Remedy};
use wiggleroom_core::{Board, Size, tiles};

use super::facts::as_it_is;
use crate::messages::Worded;
use crate::names::{cell, size};
use crate::say;

impl Worded for ReadError {
    fn worded(&self) -> String {
        let mut cause = with_remedy(self.fault());
        if self.is_in_goal() {
            cause = say!("error-in-goal", cause = cause);
        }
        if let Some(form) = self.form() {
            cause = say!("error-as-form", form = form.worded(), cause = cause);
        }
        match self.line() {
            Some(line) => say!("error-on-line", line = line, cause = cause),
            None => cause,
        }
    }
}

fn with_remedy(fault: &Fault) -> String {
    match fault.remedy() {
        Some(remedy) => say!("error-with-remedy", cause = fault.worded(), remedy = remedy.worded()),
        None => fault.worded(),
    }
}

impl Worded for Fault {
    fn worded(&self) -> String {
        match *self {
            Self::NotText => say!("error-not-text"),
            Self::Undecodable => say!("error-undecodable"),
            Self::UnknownEncoding(ref name) => say!("error-unknown-encoding", name = name),
            Self::TooLong => say!("error-text-too-long", max = MAX_BYTES >> 20),
            Self::TooManyRows => say!("error-too-many-rows"),
            Self::TooDeep => say!("error-too-deep"),
            Self::Empty => say!("error-no-puzzle"),
            Self::UnevenRows { width, row, found } => {
                say!("error-uneven-rows", width = width, row = row, found = found)
            }
            Self::OtherSize { found, given } => {
                say!("error-other-size", found = size(found), given = size(given))
            }
            Self::GoalSize { goal, board } => {
                say!("error-goal-size", goal = size(goal), board = size(board))
            }

            Self::Tiles(ref error) => error.worded(),
            Self::NotANumber(ref text) => say!("error-not-a-number", text = text),
            Self::NotATile { ref text, cells } => {
                say!("error-not-a-tile", text = text, cells = cells)
            }
            Self::HeaderSize { said, found } => {
                say!("error-header-size", said = size(said), found = size(found))
            }
            Self::HeaderCount { said, count } => {
                say!("error-tiles-count", size = size(said), cells = said.area(), count = count)
            }
            Self::HeaderEitherWay(one) => {
                let other = Size::new(one.height, one.width);
                say!("error-header-either-way", one = size(one), other = size(other))
            }
            Self::SeveralSizes { sizes: [one, other], .. } => {
                say!(
                    "error-several-sizes",
                    count = one.area(),
                    one = size(one),
                    other = size(other)
                )
            }
            Self::NoSize(count) => say!("error-no-size", count = count),
            Self::TooManyTiles(count) => {
                say!("error-too-many-tiles", count = count, max = tiles::MAX_SIDE)
            }
            Self::SeveralGoals => say!("error-several-goals"),
            Self::UnknownGoal(ref text) => say!("error-unknown-goal", text = text),

            Self::Board(ref error) => error.worded(),
            Self::PictureTooLarge => say!("error-drawing-too-large", max = Board::MAX_SIDE),
            Self::NotAMark(ref text) => say!("error-not-a-mark", text = text),
            Self::OneRow => say!("error-one-row"),
            Self::NoGoal(tray) => say!("error-no-goal", size = size(tray)),
            Self::GoalOfTiles(ref name) => say!("error-goal-of-tiles", name = name),
            Self::StrayFloor(at) => say!("error-stray-floor", cell = cell(at)),
            Self::BlockTwice(ref label) => say!("error-block-twice", block = label),
            Self::TooFewBlocks(block) => say!("error-too-few-blocks", size = size(block)),
            Self::BlockUnknown(ref label) => say!("error-block-unknown", block = label),
            Self::BlockReshaped(ref label) => say!("error-block-reshaped", block = label),

            Self::NotACode => say!("error-not-a-code"),
            Self::CodeNoRoom { size: block, corner } => {
                say!("error-code-no-room", size = size(block), cell = cell(corner))
            }
            Self::CodeOverfull => say!("error-code-overfull"),
            Self::TilesOrCode(ref fault) => say!("error-as-tiles", cause = with_remedy(fault)),

            Self::BrokenBlock(ref text, at) => {
                say!("error-broken-block", text = text, cell = cell(at))
            }
            Self::ShapeUnclear(ref text) => say!("error-shape-unclear", text = text),
            Self::GoalDrawnIn => say!("error-goal-drawn-in"),
            Self::NoCar => say!("error-no-car"),
            Self::NotAVehicle(ref label) => say!("error-not-a-vehicle", block = label),
            Self::Not36Cells(cells) => say!("error-not-36-cells", cells = cells),
            Self::NotFourNumbers => say!("error-not-four-numbers"),
            Self::OffTheTray(tray) => say!("error-off-the-tray", size = size(tray)),
            Self::Overlap(at) => say!("error-overlap", cell = cell(at)),
            Self::NoGoalLines => say!("error-no-goal-lines"),
            Self::GoalUnmarked => say!("error-goal-unmarked"),
            Self::NoMaster => say!("error-no-master"),
            Self::MasterGoal => say!("error-master-goal"),
            Self::OneWay(at) => say!("error-one-way", cell = cell(at)),
            Self::Missing(part) => say!("error-missing-part", text = part),
            Self::TileCount { said, cells } => say!("error-tile-count", said = said, cells = cells),
            Self::NotACell(ref text) => say!("error-not-a-cell", text = text),

            Self::NotInFormat(form) => say!("error-not-in-format", form = form.worded()),
            Self::TwoReadings(one, other) => {
                say!("error-two-readings", one = one.worded(), other = other.worded())
            }
            Self::UnknownRules(ref text) => say!("error-unknown-rules", text = text),
            Self::Moves => say!("error-moves-not-board"),
            Self::SeveralCases(count) => say!("error-several-cases", count = count),
            Self::CaseCount { said, found } => say!("error-case-count", said = said, found = found),
            Self::SeveralPuzzles => say!("error-several-puzzles"),
            Self::Save(ref error) => error.worded(),
            Self::NotAsWritten => say!("error-not-as-written"),
            _ => as_it_is(self),
        }
    }
}

impl Worded for Remedy {
    fn worded(&self) -> String {
        match self {
            Self::GiveGoal => say!("remedy-give-goal"),
            Self::GiveSize | Self::SpellSize => say!("remedy-write-rows"),
            Self::GiveFormat(Format::Code) => say!("remedy-draw-code"),
            Self::GiveFormat(_) | Self::EndRows => say!("remedy-end-rows"),
            Self::TakeOne => say!("remedy-take-one"),
            Self::GiveOwnLetters => say!("remedy-own-letters"),
            Self::GiveGoalLines => say!("remedy-give-goal-lines"),
            Self::ChooseFormat(one, other) => {
                say!("remedy-choose-format", one = one.name(), other = other.name())
            }
            Self::PlayMoves => say!("remedy-play-moves"),
            Self::SaveAsText => say!("remedy-save-as-text"),
            Self::SaveAsUtf8 => say!("remedy-save-as-utf-8"),
            _ => as_it_is(self),
        }
    }
}

impl Worded for Doubt {
    fn worded(&self) -> String {
        match self {
            Self::KorfsGoal => say!("doubt-korfs-goal"),
            Self::CommonCode => say!("doubt-common-code"),
            _ => as_it_is(self),
        }
    }
}

impl Worded for Format {
    fn worded(&self) -> String {
        say!("form-of-text", form = self.name())
    }
}

impl Worded for Note {
    fn worded(&self) -> String {
        match *self {
            Self::Doubt(doubt) => doubt.worded(),
            Self::AlsoFits { taken, other } => {
                say!(
                    "note-also-fits",
                    taken = taken.worded(),
                    other = other.worded(),
                    name = other.name()
                )
            }
            Self::TakenFor(form) => say!("note-taken-for", form = form.worded()),
            Self::LeftOut { line, ref text } => say!("note-left-out", line = line, text = text),
            Self::UnusedKey(ref text) => say!("note-unused-key", text = text),
            Self::Merged(ref mark) => say!("note-merged", mark = mark),
            Self::Split(ref mark) => say!("note-split", mark = mark),
            Self::UsualCode(ref mark) => say!("note-usual-code", mark = mark),
            Self::WidthFirst(Size { width, height }) => {
                say!("note-width-first", width = width, height = height)
            }
            Self::TwoEmptyMarks => say!("note-two-empty-marks"),
            Self::NoEmptyCell => say!("note-no-empty-cell"),
            Self::GapsLast(gaps) => say!("note-gaps-last", gaps = gaps),
            Self::CarToFree(ref mark, at) => say!("note-car-to-free", mark = mark, cell = cell(at)),
            Self::FixedBlock(at) => say!("note-fixed-block", cell = cell(at)),
            _ => as_it_is(self),
        }
    }
}
