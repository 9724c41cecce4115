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

    /// For a square of three or five cells a side: four rectangles round the centre like the sails
    /// of a pinwheel, turning one way in each frame. The sail with the gap's home takes the centre
    /// in its stead. That is always the same sail, so ten tables serve every cell of a 5×5.
    pub(super) fn pinwheels(size: Size, gap_home: usize) -> Self {
        let picture = if size.width == 3 { "baa b.d ccd" } else { "bbaaa bbaaa bb.dd cccdd cccdd" };
        let letters = picture.replace(' ', "").into_bytes();
        let frames = [false, true].map(|is_mirrored| {
            let turns = Frame::turns(size, gap_home, is_mirrored);
            turns.min_by_key(|frame| letters[frame.gap_home]).expect("a square has four turns")
        });
        let groups = frames.each_ref().map(|frame| {
            let mut letters = letters.clone();
            letters.swap(frame.gap_home, size.area() / 2);
            let sail = |letter: u8| {
                let homes: Vec<_> =
                    (0..size.area()).filter(|&cell| letters[cell] == letter).collect();
                Pattern::new(size, &homes, frame.gap_home)
            };
            b"abcd".map(sail).to_vec()
        });
        Self { frames, groups, is_large: true }
    }

    /// Every way to take two of the four frames of two partitions, this one's own first.
    pub(super) fn mixed_with(&self, other: &Self) -> Vec<Self> {
        let sides = [(self, 0), (self, 1), (other, 0), (other, 1)];
        let mix = |pair: [usize; 2]| Self {
            frames: pair.map(|side| sides[side].0.frames[sides[side].1].clone()),
            groups: pair.map(|side| sides[side].0.groups[sides[side].1].clone()),
            is_large: self.is_large,
        };
        [[0, 1], [2, 3], [0, 2], [0, 3], [1, 2], [1, 3]].into_iter().map(mix).collect()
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
