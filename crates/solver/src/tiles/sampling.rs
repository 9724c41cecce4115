//! Estimating how many positions a round will expand, by stratified sampling (Chen, "Heuristic
//! sampling: a method for predicting the performance of tree searching programs", 1992).
//!
//! The tree is walked breadth-first, and each depth is thinned out. A position that is kept with
//! one chance in so many stands for so many.

use super::batches::{Batch, Expander, Node};
use crate::machine;

/// The estimate from about `width` positions of each depth. `slack` says how many moves a position
/// has to spare, and each of those is taken to double its subtree.
pub(super) fn tree_size<S: Expander>(
    expander: &S,
    root: Node<S::State>,
    width: usize,
    slack: impl Fn(&Node<S::State>) -> u8,
) -> u64 {
    let (mut layer, mut weights) = (vec![root], vec![1.0]);
    let (mut children, mut scratch) = (Vec::new(), expander.scratch());
    let (mut size, mut owed) = (0.0, 0.5);
    for _ in 0..root.left {
        size += weights.iter().sum::<f64>();
        for (first, parents) in (0..).step_by(S::BATCH).zip(layer.chunks(S::BATCH)) {
            machine::at_full_speed(
                #[inline(always)]
                || expander.expand(Batch { parents, first }, &mut children, &mut scratch),
            );
        }
        layer.clear();
        let parents = std::mem::take(&mut weights);
        let weight = |child: &Node<S::State>| parents[child.parent as usize];
        let worth = |child: &Node<S::State>| weight(child) * (1_u64 << slack(child).min(63)) as f64;
        let spacing = children.iter().map(worth).sum::<f64>() / width as f64;
        for child in children.drain(..) {
            // The chances add up, and a position is kept whenever they come to a whole one.
            let chance = (worth(&child) / spacing).min(1.0);
            owed += chance;
            if owed >= 1.0 {
                owed -= 1.0;
                weights.push(weight(&child) / chance);
                layer.push(child);
            }
        }
    }
    size as u64
}
