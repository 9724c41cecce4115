//! Opening a save: its parts are gathered, the moves are replayed, and the two must agree.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Save;
use super::error::{Contradiction, Damage, SaveError};
use super::format::{VERSION, kind_name};
use super::xml::{Element, Elements, Place};
use crate::notation::{Letters, Player, Script};
use crate::text::exact::read_written;
use crate::text::printable::excerpt;
use crate::{BlockId, Board, Cell, Game, Grid, Move};

impl Save {
    /// Opens a document that [`to_xml`](Self::to_xml) wrote, in this release or an earlier one.
    pub fn from_xml(xml: &str) -> Result<Self, SaveError> {
        if xml.len() > Self::MAX_BYTES {
            return Err(SaveError::TooLarge);
        }
        save(xml.trim_start_matches('\u{feff}'))
    }
}

fn save(xml: &str) -> Result<Save, SaveError> {
    let mut elements = Elements::new(xml);
    let root = elements.next()?.ok_or(SaveError::NotASave)?;
    match root.required("version")? {
        VERSION => {}
        0 => return Err(root.place.damaged(Damage::VersionZero)),
        newer => return Err(SaveError::Newer(newer)),
    }
    let puzzle = elements.next()?.filter(|element| element.name == "puzzle");
    let puzzle = puzzle.ok_or_else(|| root.place.damaged(Damage::NoPuzzle))?;
    let mut parts = Parts::new(start(&puzzle)?);
    while let Some(element) = elements.next()? {
        parts.add(element)?;
    }
    let position = parts.position.take();
    let position = position.ok_or_else(|| elements.place().damaged(Damage::NoPosition))?;
    let game = parts.replay(parts.start_in_listed_order(position.place)?)?;
    parts.check(&game, &position)?;
    Ok(Save {
        game,
        time: Duration::from_millis(position.required("ms")?),
        title: puzzle.optional("title")?,
        level: puzzle.optional("level")?,
        seed: puzzle.optional("seed")?,
        assisted: position.required("assisted")?,
        picture: parts.picture,
    })
}

fn start(puzzle: &Element<'_>) -> Result<Board, SaveError> {
    let name: String = puzzle.required("kind")?;
    if !["blocks", "tiles"].contains(&name.as_str()) {
        return Err(puzzle.place.damaged(Damage::Kind));
    }
    let (start, goal): (String, String) = (puzzle.required("start")?, puzzle.required("goal")?);
    let board = read_written(&start, &goal);
    let board = board.map_err(|error| puzzle.place.explained(Damage::Puzzle, error))?;
    if kind_name(&board) == name { Ok(board) } else { Err(puzzle.place.damaged(Damage::Kind)) }
}

fn ids_by_label(board: &Board) -> HashMap<&str, BlockId> {
    board.ids().map(|id| (board[id].label(), id)).collect()
}

/// What a `<block>` says.
struct Listed<'a> {
    place: Place<'a>,
    label: String,
    position: Cell,
}

/// What a `<move>` says.
struct Recorded<'a> {
    place: Place<'a>,
    pushes: Range<usize>,
    time: Duration,
}

/// All that follows `<puzzle>`.
struct Parts<'a> {
    start: Board,
    script: Script,
    seen: HashSet<&'static str>,
    position: Option<Element<'a>>,
    blocks: Vec<Listed<'a>>,
    played: Vec<Recorded<'a>>,
    undone: Vec<Recorded<'a>>,
    picture: Option<Vec<u8>>,
}

impl<'a> Parts<'a> {
    fn new(start: Board) -> Self {
        Self {
            script: Script::new(&start),
            start,
            seen: HashSet::from(["wiggleroom", "puzzle"]),
            position: None,
            blocks: Vec::new(),
            played: Vec::new(),
            undone: Vec::new(),
            picture: None,
        }
    }

    fn add(&mut self, element: Element<'a>) -> Result<(), SaveError> {
        let place = element.place;
        match element.name {
            "move" => self.add_move(&element)?,
            "block" => self.add_block(&element)?,
            name if !self.seen.insert(name) => {
                return Err(place.damaged(Damage::ElementTwice(name)));
            }
            "position" => self.position = Some(element),
            "picture" => {
                // Mail programs and XML formatters wrap long base64 into lines.
                let mut text: String = element.required("base64")?;
                text.retain(|character| !character.is_ascii_whitespace());
                let bytes = BASE64_STANDARD.decode(text);
                self.picture = Some(bytes.map_err(|_| place.damaged(Damage::Picture))?);
            }
            _ => {}
        }
        Ok(())
    }

    fn add_move(&mut self, element: &Element<'a>) -> Result<(), SaveError> {
        let place = element.place;
        let path: String = element.required("path")?;
        let malformed = |error| place.damaged(Damage::Notation(Box::new(error)));
        let pushes = self.script.add(&path).map_err(malformed)?;
        if pushes.is_empty() {
            return Err(place.damaged(Damage::EmptyMove));
        }
        let list = if element.parent == "played" { &mut self.played } else { &mut self.undone };
        list.push(Recorded { place, pushes, time: Duration::from_millis(element.required("ms")?) });
        Ok(())
    }

    fn add_block(&mut self, element: &Element<'a>) -> Result<(), SaveError> {
        let place = element.place;
        if self.blocks.len() == self.start.blocks().len() {
            return Err(place.contradictory(Contradiction::MoreBlocks));
        }
        let position = Cell::new(element.required("column")?, element.required("row")?);
        self.blocks.push(Listed { place, label: element.required("label")?, position });
        Ok(())
    }

    /// Text orders blocks by label, but an editor may not have. The list keeps their order, so
    /// that every block has the id that it had before.
    fn start_in_listed_order(&self, place: Place<'_>) -> Result<Board, SaveError> {
        let start = &self.start;
        if self.blocks.len() < start.blocks().len() {
            return Err(place.contradictory(Contradiction::FewerBlocks));
        }
        if start.has_tiles() {
            return Ok(start.clone());
        }
        let ids = ids_by_label(start);
        let mut builder = Board::builder(Grid::from_fn(start.size(), |cell| start.floor(cell)));
        let mut groups: Vec<Vec<BlockId>> = vec![Vec::new(); start.blocks().len()];
        for Listed { place, label, .. } in &self.blocks {
            let unknown = || place.contradictory(Contradiction::UnknownBlock(excerpt(label, 20)));
            let old = *ids.get(label.as_str()).ok_or_else(unknown)?;
            let new = builder.add(start[old].clone());
            groups[start.first_alike(old).0].push(new);
            if let Some(target) = start.target(old) {
                builder.target(new, target);
            }
        }
        groups.into_iter().for_each(|group| _ = builder.alike(group));
        builder.build().map_err(|error| place.contradictory(Contradiction::Board(error)))
    }

    fn replay(&self, start: Board) -> Result<Game, SaveError> {
        let ids: Vec<BlockId> = if start.has_tiles() {
            start.ids().collect()
        } else {
            let ids = ids_by_label(&start);
            self.start.blocks().iter().map(|block| ids[block.label()]).collect()
        };
        let mut player = Player::new(&self.start, Letters::Tile);
        let mut game = Game::new(start);
        for Recorded { place, pushes, time } in self.played.iter().chain(&self.undone) {
            let steps = player.play(self.script.pushes(pushes.clone()));
            let illegal = |error| place.contradictory(Contradiction::Illegal(Box::new(error)));
            let mut steps = steps.map_err(illegal)?;
            steps.iter_mut().for_each(|step| step.block = ids[step.block.0]);
            let refused = |error| place.contradictory(Contradiction::Move(error));
            game.play(Move(steps.into()), *time).map_err(refused)?;
        }
        game.seek(self.played.len());
        Ok(game)
    }

    fn check(&self, game: &Game, position: &Element<'_>) -> Result<(), SaveError> {
        let board = game.board();
        let mut taken = HashSet::new();
        for (listed, block) in self.blocks.iter().zip(board.blocks()) {
            let (label, cell) = (block.label(), block.position());
            // Equal tiles may be listed in any order.
            let is_equal_tile = |id| board.has_tiles() && board[id].label() == label;
            let is_there = listed.position == cell
                || board.block_at(listed.position).is_some_and(is_equal_tile);
            if listed.label != label
                || !is_there
                || board.has_tiles() && !taken.insert(listed.position)
            {
                return Err(listed
                    .place
                    .contradictory(Contradiction::Elsewhere(label.into(), cell)));
            }
        }
        let (listed, counted): (u32, u32) = (position.required("steps")?, game.counts().steps);
        if listed != counted {
            return Err(position.place.contradictory(Contradiction::Steps { listed, counted }));
        }
        Ok(())
    }
}
