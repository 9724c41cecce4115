//! Splitting the tiles into disjoint groups.

use wiggleroom_core::Size;

use super::build::Pattern;
use crate::tiles::frame::Frame;

/// One way to split the tiles, in both frames.
pub(in crate::tiles) struct Partition {
    pub(super) frames: [Frame; 2],
    pub(super) groups: [Vec<Pattern>; 2],
    pub(super) is_large: bool,
}

impl Partition {
    /// With groups of at most so many tiles.
    pub(super) fn new(size: Size, gap_home: usize, most: usize, is_large: bool) -> Self {
        let frames = Frame::pair(size, gap_home);
        let groups = frames.each_ref().map(|frame| split(frame, most));
        Self { frames, groups, is_large }
    }
}

/// Groups of `most` tiles and one of the rest, which lies by the gap's home.
fn split(frame: &Frame, most: usize) -> Vec<Pattern> {
    // Tiles whose homes are close get in each other's way most, so compact groups know most.
    // Cells are dealt out in the order of these letters, and otherwise in reading order.
    let picture = match (frame.size.width, frame.size.height, most) {
        (4, 4, 6) => "aabb aabb ccbb cccc",
        (5, 5, 6) => "aabcc aaccc aacdd eeedd eeedd",
        (5, 5, 4) => "aaabb aacbb ddcee ddcee ffcff",
        _ => "",
    };
    let letters: Vec<char> = picture.chars().filter(char::is_ascii_lowercase).collect();
    let mut cells: Vec<usize> = (0..frame.size.area()).collect();
    cells.retain(|&cell| cell != frame.gap_home);
    tiny_sort::stable::sort_by_key(&mut cells, |&cell| letters.get(cell));
    cells.rchunks(most).map(|homes| Pattern::new(frame.size, homes, frame.gap_home)).collect()
}
