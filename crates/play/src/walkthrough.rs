//! A solution as it is told to a person: numbered moves, in chapters. The game, the command line
//! and paper all tell it from here.

mod chapters;
mod landmark;
mod printing;

use wiggleroom_art::paper::Instruction;
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{BlockId, Board, Cell, Metric, Move, Step, text};

pub use self::chapters::Chapter;
use self::chapters::Milestone;
pub use self::landmark::Landmark;
#[cfg(target_family = "wasm")]
pub use self::printing::lend_fonts;
pub use self::printing::{Claim, TooLongToPrint};
use crate::{names, say};

/// A chapter's title names at most so many tiles.
const MOST_NAMED: usize = 5;

/// Moves from a position, ready to be followed.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    start: Board,
    metric: Metric,
    moves: Vec<Move>,
    chapters: Vec<Chapter>,
    /// Where each move begins, on a board whose labels do not tell which tile is meant.
    origins: Vec<Cell>,
}

/// A line of the list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// The heading of the chapter with this index.
    Heading(usize),
    /// The move with this index.
    Move(usize),
}

impl Walkthrough {
    /// Tells legal moves from this board. Each unit of the metric gets a number, so that the last
    /// number is the solution's length.
    pub fn new(start: Board, moves: &[Move], metric: Metric) -> Self {
        let steps: Vec<Step> = moves.iter().flat_map(Move::steps).copied().collect();
        let moves: Vec<Move> = match metric {
            Metric::Step => steps.into_iter().map(Move::from).collect(),
            Metric::Slide => (steps.chunk_by(|one, next| one.direction == next.direction))
                .flat_map(|straight| start.group(straight))
                .collect(),
            _ => start.group(&steps),
        };
        let has_equals = start.ids().any(|id| start.first_alike(id) != id);
        let is_ambiguous = start.has_tiles() && !start.pushes_runs() && has_equals;
        let (mut end, mut origins) = (start.clone(), Vec::new());
        for one in &moves {
            origins.extend(is_ambiguous.then(|| end[one.last().block].position()));
            one.apply(&mut end).expect("these moves were played before");
        }
        Self { chapters: chapters::divide(&moves, &end), start, metric, moves, origins }
    }

    /// The moves, one for each number.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The chapters. Together they have every move once.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The index of the chapter that has the move with this index. Past the end, the last one's.
    pub fn chapter_of(&self, index: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.moves.start <= index).saturating_sub(1)
    }

    /// How many lines the list has.
    pub fn rows(&self) -> usize {
        self.chapters.len() + self.moves.len()
    }

    /// The line of the list that has the move with this index.
    pub fn row_of(&self, index: usize) -> usize {
        index + self.chapter_of(index) + 1
    }

    /// The list from this line on.
    pub fn rows_from(&self, first: usize) -> impl Iterator<Item = Row> {
        let heading = |&(index, chapter): &(usize, &Chapter)| index + chapter.moves.start;
        let begun = self.chapters.iter().enumerate().take_while(|one| heading(one) <= first).last();
        let (chapter, row) = begun.map_or((0, 0), |one| (one.0, heading(&one)));
        let rows = self.chapters.iter().enumerate().skip(chapter).flat_map(|(index, chapter)| {
            [Row::Heading(index)].into_iter().chain(chapter.moves.clone().map(Row::Move))
        });
        rows.skip(first - row)
    }

    /// The move with this index in words.
    pub fn instruction(&self, index: usize) -> Instruction {
        let (one, number) = (&self.moves[index], index + 1);
        let way = match (self.origins.get(index), self.start.pushes_runs()) {
            (Some(&origin), _) => say!("follow-from", way = way(one), place = names::cell(origin)),
            (None, true) => names::direction(one.last().direction),
            (None, false) => way(one),
        };
        Instruction { number, name: self.name(one.last().block), way }
    }

    /// The same in one line: `12. G down, left 2`.
    pub fn line(&self, index: usize) -> String {
        let Instruction { number, name, way } = self.instruction(index);
        // Two numbers side by side would read as one.
        let name = if self.start.has_tiles() { say!("follow-tile", name = name) } else { name };
        say!("numbered", number = number, name = format!("{name} {way}"))
    }

    fn name(&self, id: BlockId) -> String {
        text::printable(self.start[id].label())
    }

    /// What the chapter with this index is for: `Chapter 2: Make room for A to go down`.
    pub fn heading(&self, index: usize) -> String {
        let chapter = &self.chapters[index];
        let last = &self.moves[chapter.moves.end - 1];
        let name = self.name(last.last().block);
        let title = match &chapter.milestone {
            Milestone::Advance => {
                say!("chapter-advance", name = name, way = names::direction(last.first().direction))
            }
            Milestone::Arrive => say!("chapter-arrive", name = name),
            Milestone::Settle(tiles) => {
                let shown = if tiles.len() > MOST_NAMED { MOST_NAMED - 1 } else { tiles.len() };
                let more = Some(tiles.len() - shown).filter(|&count| count > 0);
                let named = tiles[..shown].iter().map(|&tile| self.name(tile));
                let all = named.chain(more.map(|count| say!("chapter-more", count = count)));
                say!("chapter-settle", tiles = names::all_of(all).unwrap_or_default())
            }
            Milestone::Onward if self.start.has_tiles() => say!("chapter-nearer"),
            Milestone::Onward => say!("chapter-onward"),
        };
        say!("chapter", number = index + 1, title = title)
    }

    /// The landmark of each chapter in turn, where it has one.
    pub fn landmarks(&self) -> impl Iterator<Item = Option<Landmark>> {
        self.chapters.iter().scan(self.start.clone(), |board, chapter| {
            let mut landmark = None;
            for index in chapter.moves.clone() {
                if chapter.has_landmark() && index + 1 == chapter.moves.end {
                    landmark = Some(Landmark::new(board.clone(), self.moves[index].clone()));
                }
                self.moves[index].apply(board).ok()?;
            }
            Some(landmark)
        })
    }

    /// The moves as `solve` prints them.
    pub fn notation(&self) -> String {
        let steps: Vec<Step> = self.moves.iter().flat_map(Move::steps).copied().collect();
        notation::write(&self.start, &self.start.group(&steps), Letters::Tile)
    }
}

/// The path of one block: `down, left 2`.
pub(crate) fn way(one: &Move) -> String {
    let leg = |steps: &[Step]| match (names::direction(steps[0].direction), steps.len()) {
        (way, 1) => way,
        (way, count) => say!("follow-leg", way = way, count = count),
    };
    let legs = one.steps().chunk_by(|one, next| one.direction == next.direction).map(leg);
    legs.reduce(|one, other| say!("list", one = one, other = other)).unwrap_or_default()
}
