//! The lines after a goal that say what a picture cannot:
//!
//! | line | meaning |
//! |---|---|
//! | `rules: rush-hour` | each bar slides only along its own length |
//! | `rules: tiles` | each cell is a tile, even where equal ones touch |
//! | `across: AB` | these blocks slide only left and right |
//! | `down: CD` | these slide only up and down |
//! | `alike: GH IJ` | in the goal, the blocks of each group may stand in for each other |
//! | `alike: shapes` | and so may all blocks of one shape |

use std::collections::{BTreeMap, HashMap, HashSet};

use super::fault::Fault;
use super::printable::excerpt;
use crate::{Axis, Block, BlockId, Board, Builder, Cell, Floor, Grid};

pub(super) const TILES: &str = "rules: tiles";
const RUSH_HOUR: &str = "rules: rush-hour";
const SHAPES: &str = "shapes";
const AXES: [(&str, Axis); 2] = [("across", Axis::Horizontal), ("down", Axis::Vertical)];

/// What the lines of one puzzle say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) is_rush_hour: bool,
    pub(super) has_tiles: bool,
    axes: BTreeMap<char, Axis>,
    are_shapes_alike: bool,
    groups: Vec<String>,
}

impl Rules {
    /// Takes in a line, and says whether it is one of these.
    pub(super) fn add(&mut self, line: &str) -> bool {
        let Some((key, value)) = line.split_once(':') else { return false };
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        match (key.as_str(), AXES.iter().find(|(name, _)| *name == key)) {
            ("rules", _) if value.eq_ignore_ascii_case("rush-hour") => self.is_rush_hour = true,
            ("rules", _) if value.eq_ignore_ascii_case("tiles") => self.has_tiles = true,
            ("alike", _) if value == SHAPES => self.are_shapes_alike = true,
            ("alike", _) => self.groups.extend(value.split_whitespace().map(String::from)),
            (_, Some(&(_, axis))) => {
                let labels = value.chars().filter(|label| !label.is_whitespace());
                self.axes.extend(labels.map(|label| (label, axis)));
            }
            _ => return false,
        }
        true
    }

    /// The block puzzle that these blocks make under the rules. Its blocks are in the order of
    /// their labels, so that it is written and read back equal wherever they stand.
    pub(super) fn board(
        &self,
        floor: Grid<Floor>,
        mut blocks: Vec<(Block, Option<Cell>)>,
    ) -> Result<Board, Fault> {
        blocks.sort_by(|one, other| one.0.label().cmp(other.0.label()));
        let mut builder = Board::builder(floor);
        let mut ids = HashMap::new();
        for (block, target) in blocks {
            let label = block.label().chars().next().unwrap_or_default();
            let own = block.long_axis().filter(|_| self.is_rush_hour);
            let id = match self.axes.get(&label).copied().or(own) {
                Some(axis) => builder.add(block.along(axis)),
                None => builder.add(block),
            };
            ids.insert(label, id);
            if let Some(target) = target {
                builder.target(id, target);
            }
        }
        self.group(&mut builder, &ids)?;
        Ok(builder.build()?)
    }

    fn group(&self, builder: &mut Builder, ids: &HashMap<char, BlockId>) -> Result<(), Fault> {
        let find = |label: char| {
            let unknown = || Fault::BlockUnknown(excerpt(&label.to_string(), 1));
            ids.get(&label).copied().ok_or_else(unknown)
        };
        self.axes.keys().try_for_each(|&label| find(label).map(drop))?;
        for group in &self.groups {
            builder.alike(group.chars().map(find).collect::<Result<Vec<_>, _>>()?);
        }
        if self.are_shapes_alike {
            builder.alike_by_shape();
        }
        Ok(())
    }
}

/// The lines that a block puzzle needs. Most need none.
pub(super) fn lines(board: &Board) -> Vec<String> {
    if board.is_rush_hour() {
        return vec![RUSH_HOUR.into()];
    }
    let line = |(name, axis): (&str, Axis)| {
        let blocks = board.blocks().iter().filter(|block| block.axis() == Some(axis));
        let labels = sorted(blocks.map(Block::label).collect());
        (!labels.is_empty()).then(|| format!("{name}: {labels}"))
    };
    AXES.into_iter().filter_map(line).chain(alike(board)).collect()
}

fn alike(board: &Board) -> Option<String> {
    let mut groups: HashMap<BlockId, Vec<&str>> = HashMap::new();
    for id in board.ids().filter(|&id| board.is_wanted(id)) {
        groups.entry(board.first_alike(id)).or_default().push(board[id].label());
    }
    let mut groups: Vec<String> =
        groups.into_values().filter(|group| group.len() > 1).map(sorted).collect();
    groups.sort();
    let mut looks = HashSet::new();
    let mut firsts = board.ids().filter(|&id| board.first_alike(id) == id);
    let is_by_shape = firsts.all(|id| looks.insert((board[id].shape(), board[id].axis())));
    let groups = (!groups.is_empty()).then(|| groups.join(" "))?;
    Some(format!("alike: {}", if is_by_shape { SHAPES } else { &groups }))
}

fn sorted(mut labels: Vec<&str>) -> String {
    labels.sort_unstable();
    labels.concat()
}
