//! From clicks, drags and keys to moves. They all end in [`Session::play`] or its twin for drags.

use wiggleroom_core::{Axis, BlockId, Cell, Direction, Move, Step};

use super::Session;
use crate::command::Event;
use crate::dragging::way_towards;
use crate::notice::Tone;
use crate::{Pieces, names, say};

impl Session {
    /// Whether a click on a block, where it shows this arrow, would move anything.
    pub fn would_move(&self, block: BlockId, direction: Direction) -> bool {
        self.takes_moves()
            && block.0 < self.board().blocks().len()
            && match self.board().pushes_runs() {
                true => self.round.tile_move(block).is_some(),
                false => self.board().can_step(block, direction),
            }
    }

    pub(super) fn click(&mut self, block: BlockId, direction: Direction) {
        if !self.takes_moves() {
            return;
        }
        if !self.board().pushes_runs() && block.0 < self.board().blocks().len() {
            self.choose(block);
            self.play(Step::new(block, direction).into());
        } else if let Some(run) = self.round.tile_move(block) {
            self.play(run);
        }
    }

    pub(super) fn tap(&mut self, block: BlockId, direction: Direction) {
        let mut free = Direction::ALL.into_iter().filter(|&way| self.would_move(block, way));
        let only_way = free.next().filter(|_| free.next().is_none());
        self.click(block, only_way.unwrap_or(direction));
    }

    pub(super) fn hover(&mut self, cell: Cell) {
        if !self.settings.hover_to_slide || !self.takes_moves() {
            return;
        }
        let Some(tile) = self.board().block_at(cell) else {
            return self.hand.is_hovering |= self.board().size().contains(cell);
        };
        if let Some(run) = self.round.tile_move(tile).filter(|_| self.hand.is_hovering) {
            self.play(run);
        }
    }

    pub(super) fn arrow(&mut self, direction: Direction) {
        if self.board().pushes_runs() {
            let direction =
                if self.settings.keys_move_gap { direction.opposite() } else { direction };
            let beside_gap =
                self.board().gaps().next().map(|gap| gap.neighbour(direction.opposite()));
            if let Some(tile) = beside_gap.and_then(|cell| self.board().block_at(cell)) {
                self.play(Step::new(tile, direction).into());
            }
        } else if let Some(block) = self.hand.chosen {
            self.tell_of_lane(block, direction);
            self.play(Step::new(block, direction).into());
        } else {
            self.choose_next(true);
        }
    }

    /// There may be room across a lane, so a shake alone would not say why the key did nothing.
    fn tell_of_lane(&mut self, block: BlockId, direction: Direction) {
        if self.takes_moves() && !self.board()[block].can_slide(direction) {
            let kind = names::kind(Pieces::of(self.board()));
            self.notify(Tone::News.says(match direction.axis() {
                Axis::Vertical => say!("lane-across", kind = kind),
                Axis::Horizontal => say!("lane-down", kind = kind),
            }));
        }
    }

    /// Each step of a drag is played at once, so board and counter agree wherever it ends.
    pub(super) fn drag(&mut self, block: BlockId, wanted: Cell) {
        let board = self.board();
        if !self.takes_moves() || board.pushes_runs() || block.0 >= board.blocks().len() {
            return;
        }
        let base = *self.hand.drag_base.get_or_insert(self.round.game().played().len());
        self.hand.chosen = Some(block);
        for direction in way_towards(self.board(), block, wanted) {
            let step = Step::new(block, direction);
            if self.round.game().played().len() > base {
                self.extend(step);
            } else {
                self.play(step.into());
            }
        }
    }

    fn play(&mut self, new: Move) {
        if !self.takes_moves() {
            return;
        }
        // With the meter on, even a game that this one move wins has had help.
        let (time, has_meter) = (self.time(), self.meter().is_some());
        match self.round.save.game.play(new.clone(), time) {
            Ok(()) if has_meter => {
                self.mark_helped();
                self.moved(new);
            }
            Ok(()) => self.moved(new),
            Err(_) => self.events.push(Event::Blocked(new.last().block, new.last().direction)),
        }
    }

    fn extend(&mut self, step: Step) {
        if self.round.save.game.extend(step, self.round.clock.time(self.now)).is_ok() {
            self.moved(step.into());
        }
    }

    /// Everything that follows from a move, however it was made.
    pub(super) fn moved(&mut self, made: Move) {
        let Step { block, direction } = made.last();
        log::debug!("{} moved {direction}", self.board()[block].label());
        self.hand.chosen = Some(block);
        self.undone_games.clear();
        self.removed.clear();
        self.coaching.follow(&made, &self.round);
        self.events.push(Event::Moved(made));
        self.autosave.note_played();
        if self.round.is_won() { self.win() } else { self.settle() }
    }

    pub(super) fn choose(&mut self, block: BlockId) {
        if self.takes_moves() && block.0 < self.board().blocks().len() {
            self.hand.chosen = Some(block);
        }
    }

    pub(super) fn choose_toward(&mut self, direction: Direction) {
        let Some(chosen) = self.chosen() else { return self.choose_next(true) };
        let board = self.board();
        // Look straight ahead from each of the block's cells, over gaps and walls.
        let sighting = |mut cell: Cell| {
            (1..).find_map(|distance| {
                cell = cell.neighbour(direction);
                match board.block_at(cell) {
                    Some(other) if other != chosen => Some(Some((distance, other))),
                    _ => (!board.size().contains(cell)).then_some(None),
                }
            })?
        };
        let nearest =
            board[chosen].cells().filter_map(sighting).min_by_key(|&(distance, _)| distance);
        if let Some((_, block)) = nearest {
            self.choose(block);
        }
    }

    pub(super) fn choose_next(&mut self, forwards: bool) {
        let board = self.board();
        let can_move =
            |id| Direction::ALL.into_iter().any(|direction| self.would_move(id, direction));
        let mut ring: Vec<BlockId> =
            board.ids().filter(|&id| can_move(id) || Some(id) == self.hand.chosen).collect();
        tiny_sort::stable::sort_by_key(&mut ring, |&id| board[id].position());
        if !forwards {
            ring.reverse();
        }
        let next =
            ring.iter().position(|&id| Some(id) == self.hand.chosen).map_or(0, |index| index + 1);
        if let Some(&block) = ring.get(next).or(ring.first()) {
            self.choose(block);
        }
    }
}
