//! The lines beside a puzzle that say what a picture cannot:
//!
//! | line | meaning |
//! |---|---|
//! | `rules: rush-hour` | each bar slides only along its own length |
//! | `rules: tiles` | each cell is a tile, even where equal ones touch |
//! | `rules: blocks` | equal marks that touch are one block, and slide every way |
//! | `format: drexel` | the text is in this [`Format`] |
//! | `across: AB` | these blocks slide only left and right |
//! | `down: CD` | these slide only up and down |
//! | `alike: GH IJ` | in the goal, the blocks of each group may stand in for each other |
//! | `alike: shapes` | and so may all blocks of one shape and axis |

use std::collections::{BTreeMap, HashMap, HashSet};

use super::error::ReadError;
use super::fault::Fault;
use super::format::Format;
use super::printable::excerpt;
use crate::{Axis, Block, BlockId, Board, Builder, Cell, Floor, Grid};

pub(super) const TILES: &str = "rules: tiles";
pub(super) const BLOCKS: &str = "rules: blocks";
const RUSH_HOUR: &str = "rules: rush-hour";
const SHAPES: &str = "shapes";
const AXES: [(&str, Axis); 2] = [("across", Axis::Horizontal), ("down", Axis::Vertical)];

/// What the lines of one puzzle say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) is_rush_hour: bool,
    pub(super) format: Option<Format>,
    axes: BTreeMap<char, Axis>,
    pub(super) are_shapes_alike: bool,
    pub(super) groups: Vec<String>,
}

impl Rules {
    /// Takes in a line, and says whether it is one of these.
    pub(super) fn add(&mut self, line: &str) -> bool {
        let Some((key, value)) = line.split_once(':') else { return false };
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        let words = || value.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        // The writer sorts its labels, and few words are in order.
        let is_prose = |word: &str| {
            word.len() > 3
                && word.bytes().all(|it| it.is_ascii_lowercase())
                && !word.bytes().is_sorted()
        };
        let are_labels =
            words().flat_map(str::chars).all(Board::is_label) && !words().any(is_prose);
        let name = value.to_ascii_lowercase().replace([' ', '-', '_'], "");
        match (key.as_str(), AXES.iter().find(|(name, _)| *name == key)) {
            ("rules", _) if name == "rushhour" => self.is_rush_hour = true,
            ("rules", _) if name == "tiles" => self.format = Some(Format::PatternTiles),
            ("rules", _) if name == "blocks" => self.format = Some(Format::Blocks),
            ("format", _) if Format::from_name(value).is_some() => {
                self.format = Format::from_name(value)
            }
            ("alike", _) if value == SHAPES => self.are_shapes_alike = true,
            ("alike", _) if are_labels => self.groups.extend(words().map(String::from)),
            (_, Some(&(_, axis))) if are_labels => {
                self.axes.extend(words().flat_map(str::chars).map(|label| (label, axis)));
            }
            _ => return false,
        }
        true
    }

    /// Whether they say anything that only blocks can keep to.
    pub(super) fn are_of_blocks(&self) -> bool {
        *self != Self { format: self.format, ..Self::default() }
    }

    /// A text's rules under those that are given beside it. How blocks slide stays with the
    /// puzzle when its goal is replaced, and which of them are alike goes with the goal.
    pub(super) fn under(mut self, given: Self, is_goal_replaced: bool) -> Self {
        if is_goal_replaced {
            (self.are_shapes_alike, self.groups) = Default::default();
        }
        if given.format.is_some() {
            return given;
        }
        self.is_rush_hour |= given.is_rush_hour;
        self.are_shapes_alike |= given.are_shapes_alike;
        self.axes.extend(given.axes);
        self.groups.extend(given.groups);
        self
    }

    /// The block with the axis that they give it.
    pub(super) fn steer(&self, block: Block) -> Block {
        let named = block.label().parse().ok().and_then(|label: char| self.axes.get(&label));
        let own = || block.long_axis().filter(|_| self.is_rush_hour && block.axis().is_none());
        named.copied().or_else(own).into_iter().fold(block, Block::along)
    }

    /// The block puzzle that these blocks make under the rules. Its blocks are in the order of
    /// their labels, so that it is written and read back equal wherever they stand.
    pub(super) fn board(
        &self,
        floor: Grid<Floor>,
        mut blocks: Vec<(Block, Option<Cell>)>,
    ) -> Result<Board, Fault> {
        tiny_sort::stable::sort_by(&mut blocks, |one, other| one.0.label().cmp(other.0.label()));
        let mut builder = Board::builder(floor);
        let mut ids = HashMap::new();
        for (block, target) in blocks {
            let label = block.label().chars().next().unwrap_or_default();
            let id = builder.add(self.steer(block));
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

/// Takes the rules out of a text. Each other line keeps its number.
pub(super) fn take(text: String) -> Result<(String, Rules), ReadError> {
    let mut rules = Rules::default();
    if !text.contains(':') {
        return Ok((text, rules));
    }
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        // A spreadsheet pads each line to the width of the board.
        let bare = |row| str::trim_matches(row, [' ', '\t', ',', ';']);
        let rows: Vec<&str> = line.split('/').filter(|row| !rules.add(bare(row))).collect();
        if let Some(value) = rows.iter().find_map(|row| unknown_rules(bare(row))) {
            return Err(ReadError::at(number, Fault::UnknownRules(excerpt(value, 20))));
        }
        lines.push(rows.join("/"));
    }
    Ok((lines.join("\n"), rules))
}

/// One word after `rules:` is meant as their name. More are a remark.
fn unknown_rules(row: &str) -> Option<&str> {
    let (key, value) = row.split_once(':')?;
    let is_name = value.split_whitespace().count() == 1;
    (key.trim().eq_ignore_ascii_case("rules") && is_name).then(|| value.trim())
}

/// The names of the lines that were meant as rules, but are none.
pub(super) fn misspelt(text: &str) -> impl Iterator<Item = &str> {
    let beginnings = ["acro", "accro", "alik", "axis", "horiz", "lane", "vertic"];
    let is_near = move |key: &&str| {
        let begins =
            |it: &&str| key.get(..it.len()).is_some_and(|key| key.eq_ignore_ascii_case(it));
        !key.contains(' ') && beginnings.iter().any(begins)
    };
    let rows = text.split(['\n', '\r', '/']).map(|row| row.trim_matches([' ', '\t', ',', ';']));
    let unknown = rows.filter(|row| !Rules::default().add(row));
    unknown.filter_map(|row| Some(row.split_once(':')?.0.trim())).filter(is_near)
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
    tiny_sort::stable::sort(&mut groups);
    let mut looks = HashSet::new();
    let mut firsts = board.ids().filter(|&id| board.first_alike(id) == id);
    let is_by_shape = firsts.all(|id| looks.insert((board[id].shape(), board[id].axis())));
    let groups = (!groups.is_empty()).then(|| groups.join(" "))?;
    Some(format!("alike: {}", if is_by_shape { SHAPES } else { &groups }))
}

fn sorted(mut labels: Vec<&str>) -> String {
    tiny_sort::stable::sort(&mut labels);
    labels.concat()
}
