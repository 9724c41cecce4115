//! Which children make the next layer. Each niche offers its own in order of their scores, and gets
//! more room the nearer it is to the objective and the less it has had.

use super::niche::log2;
use super::placements::Action;
use crate::bfs::reserve;
use crate::{Limit, pruning};

/// Scores are sorted in so many steps to a bit, over so many steps above the best of their niche.
const GRAIN: f32 = 8.0;
const GRADES: usize = 512;

/// A niche's room is halved so many times for each step from the objective, and for each doubling of
/// what it has had.
const DISTANCE: f32 = 1.15;
const AGE: f32 = 0.7;

/// A position, as a move from one of the last layer.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) hash: u64,
    pub(super) parent: u32,
    pub(super) action: Action,
    pub(super) niche: u16,
    pub(super) distance: u16,
    pub(super) score: f32,
}

/// Room to work in.
#[derive(Default)]
pub(super) struct Selection {
    ranks: Vec<f32>,
    sorted: Vec<f32>,
}

impl Selection {
    pub(super) const BYTES_PER_CHILD: usize = size_of::<Child>() + 2 * size_of::<f32>();

    /// Keeps so many of the children, in their order. It is told how many positions each niche has
    /// had `expanded`.
    pub(super) fn keep(
        &mut self,
        children: &mut Vec<Child>,
        expanded: &[u64],
        width: usize,
    ) -> Result<(), Limit> {
        if children.len() <= width {
            return Ok(());
        }
        self.rank(children, expanded, width)?;
        self.sorted.clear();
        reserve(&mut self.sorted, children.len())?;
        self.sorted.extend(&self.ranks);
        let (_, &mut last, _) = self.sorted.select_nth_unstable_by(width - 1, f32::total_cmp);
        let mut ranks = self.ranks.iter();
        pruning::keep(children, |_| ranks.next().is_some_and(|&rank| rank <= last));
        children.truncate(width);
        Ok(())
    }

    /// A counting sort in each niche gives each child its turn there.
    fn rank(&mut self, children: &[Child], expanded: &[u64], width: usize) -> Result<(), Limit> {
        let mut lowest = vec![f32::MAX; expanded.len()];
        for child in children {
            let lowest = &mut lowest[usize::from(child.niche)];
            *lowest = lowest.min(child.score);
        }
        let mut turns: Vec<Vec<u32>> =
            lowest.iter().map(|&low| vec![0; if low < f32::MAX { GRADES } else { 0 }]).collect();
        let grade = |child: &Child| {
            let niche = usize::from(child.niche);
            (niche, (((child.score - lowest[niche]) * GRAIN) as usize).min(GRADES - 1))
        };
        children.iter().map(grade).for_each(|(niche, grade)| turns[niche][grade] += 1);
        for counts in &mut turns {
            counts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
        }
        let age = |&count: &u64| AGE * log2(1.0 + count as f32 / width as f32);
        let ages: Vec<f32> = expanded.iter().map(age).collect();
        self.ranks.clear();
        reserve(&mut self.ranks, children.len())?;
        self.ranks.extend(children.iter().map(|child| {
            let (niche, grade) = grade(child);
            turns[niche][grade] += 1;
            log2(turns[niche][grade] as f32) + ages[niche] + DISTANCE * f32::from(child.distance)
        }));
        Ok(())
    }
}
