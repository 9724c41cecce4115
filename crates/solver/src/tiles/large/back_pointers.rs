//! How each position in the beam was reached. Most lines die out within a few layers, so their
//! links are dropped from time to time, and memory does not grow with the depth.

use std::collections::TryReserveError;

use wiggleroom_core::Direction;

use super::position::Path;

/// A move of the gap, and the link before it.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) before: u32,
    pub(super) way: Direction,
    pub(super) count: u8,
}

impl Link {
    /// A move of no steps, which is its own `before`.
    pub(super) const ROOT: Self = Self { before: 0, way: Direction::Up, count: 0 };
}

/// A tree of links, oldest first.
pub(super) struct BackPointers {
    links: Vec<Link>,
    /// Where the latest layer starts.
    layer: usize,
    /// The end of a line that is kept even if it dies out.
    marked: usize,
    collect_at: usize,
}

impl BackPointers {
    pub(super) fn new() -> Self {
        Self { links: vec![Link::ROOT], layer: 0, marked: 0, collect_at: 0 }
    }

    /// Adds a layer, in which `before` counts from the start of the last one.
    pub(super) fn add_layer(
        &mut self,
        links: impl ExactSizeIterator<Item = Link>,
    ) -> Result<(), TryReserveError> {
        if self.links.len() > self.collect_at + 16 * links.len() {
            self.collect_garbage()?;
        }
        self.links.try_reserve(links.len())?;
        let last = std::mem::replace(&mut self.layer, self.links.len()) as u32;
        self.links.extend(links.map(|link| Link { before: last + link.before, ..link }));
        Ok(())
    }

    /// Remembers one line of the latest layer.
    pub(super) fn mark(&mut self, index: usize) {
        self.marked = self.layer + index;
    }

    pub(super) fn marked_path(&self) -> Path {
        let before = |&at: &usize| (at > 0).then(|| self.links[at].before as usize);
        let links = std::iter::successors(Some(self.marked), before).map(|at| self.links[at]);
        let mut path: Path =
            links.flat_map(|link| std::iter::repeat_n(link.way, link.count.into())).collect();
        path.reverse();
        path
    }

    /// Written without branches, as nothing can guess which links live.
    fn collect_garbage(&mut self) -> Result<(), TryReserveError> {
        let (mut lives, mut moved_to) = (Vec::new(), Vec::new());
        lives.try_reserve_exact(self.links.len())?;
        moved_to.try_reserve_exact(self.links.len())?;
        lives.resize(self.links.len(), false);
        lives[self.layer..].fill(true);
        lives[self.marked] = true;
        for (at, link) in self.links.iter().enumerate().rev() {
            lives[link.before as usize] |= lives[at];
        }
        moved_to.resize(self.links.len(), 0);
        let mut kept = 0;
        for (at, lives) in lives.into_iter().enumerate() {
            let link = self.links[at];
            moved_to[at] = kept as u32;
            self.links[kept] = Link { before: moved_to[link.before as usize], ..link };
            kept += usize::from(lives);
        }
        self.links.truncate(kept);
        self.layer = moved_to[self.layer] as usize;
        self.marked = moved_to[self.marked] as usize;
        self.collect_at = 2 * kept;
        Ok(())
    }
}
