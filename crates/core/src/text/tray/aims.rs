//! Which of a tray's blocks the blocks of a goal stand for.

use std::collections::{HashMap, HashSet};

use crate::text::fault::Fault;
use crate::text::printable::excerpt;
use crate::{Block, Cell};

/// What a goal asks of the blocks, which it knows by their places in the tray's list.
#[derive(Default)]
pub(crate) struct Aims {
    pub(super) targets: Vec<(usize, Cell)>,
    /// Blocks that may stand in for each other.
    pub(super) groups: Vec<Vec<usize>>,
    pub(super) are_shapes_alike: bool,
}

/// A goal's block that nothing on the board can meet: its place in the goal's list, and why.
type Unmet = (usize, Fault);

impl Aims {
    pub(crate) fn one(block: usize, target: Cell) -> Self {
        Self { targets: vec![(block, target)], ..Self::default() }
    }

    /// Any block of the right shape may meet a target.
    pub(crate) fn by_shape(blocks: &[Block], goal: &[Block]) -> Result<Self, Unmet> {
        let aims = Self::matching(blocks, goal, |_| "", |_| "");
        let aims = aims.map_err(|index| (index, Fault::TooFewBlocks(goal[index].size())))?;
        Ok(Self { groups: Vec::new(), are_shapes_alike: true, ..aims })
    }

    /// Any block of the right mark and shape may. A goal's marks may be in the other case.
    pub(crate) fn by_mark(blocks: &[Block], goal: &[Block]) -> Result<Self, Unmet> {
        let marks: HashSet<&str> = blocks.iter().map(Block::label).collect();
        let by_capitals: HashMap<String, &str> =
            blocks.iter().map(|block| (block.label().to_uppercase(), block.label())).collect();
        let meant = |aim: &Block| {
            let other_case = || by_capitals.get(&aim.label().to_uppercase());
            marks.get(aim.label()).or_else(other_case).copied().unwrap_or_default()
        };
        Self::matching(blocks, goal, Block::label, meant).map_err(|index| {
            let aim = &goal[index];
            let is_it = |block: &Block| block.label() == meant(aim) && block.shape() == aim.shape();
            let fault = match meant(aim) {
                "" => Fault::BlockUnknown,
                _ if blocks.iter().any(is_it) => Fault::BlockTwice,
                _ => Fault::BlockReshaped,
            };
            (index, fault(excerpt(aim.label(), 20)))
        })
    }

    fn matching<'a>(
        blocks: &'a [Block],
        goal: &'a [Block],
        mark: impl Fn(&'a Block) -> &'a str,
        meant: impl Fn(&'a Block) -> &'a str,
    ) -> Result<Self, usize> {
        let mut looks: HashMap<(&str, &[Cell]), Vec<usize>> = HashMap::new();
        for (index, block) in blocks.iter().enumerate() {
            looks.entry((mark(block), block.shape())).or_default().push(index);
        }
        let mut aims = Self::default();
        let mut taken: HashMap<(&str, &[Cell]), usize> = HashMap::new();
        for (index, aim) in goal.iter().enumerate() {
            let look = (meant(aim), aim.shape());
            let (alike, taken) = (looks.get(&look).ok_or(index)?, taken.entry(look).or_default());
            aims.targets.push((*alike.get(*taken).ok_or(index)?, aim.position()));
            aims.groups.extend((*taken == 0 && alike.len() > 1).then(|| alike.clone()));
            *taken += 1;
        }
        Ok(aims)
    }
}
