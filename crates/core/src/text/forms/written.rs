//! Our own form, exactly as the writer leaves it.

use crate::Board;
use crate::text::exact::read_exact;
use crate::text::format::Format;
use crate::text::options::ReadOptions;

pub(crate) fn read(text: &str, options: &ReadOptions) -> Option<(Format, Board)> {
    let one_line = |text: &str| text.trim_end().replace("\r\n", "/").replace('\n', "/");
    let text = one_line(text);
    let board = match (text.split_once("//"), &options.goal) {
        (Some((position, goal)), None) => read_exact(position, goal).ok()?,
        (None, Some(goal)) => read_exact(&text, &one_line(goal)).ok()?,
        _ => return None,
    };
    let form = match &board {
        board if board.is_permutation() => Format::Tiles,
        board if board.has_tiles() => Format::PatternTiles,
        board if board.is_rush_hour() => Format::RushHour,
        _ => Format::Blocks,
    };
    options.format.is_none_or(|named| named.admits(form)).then_some((form, board))
}
