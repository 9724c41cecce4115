//! A game in progress, as it is stored and as it is listed.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Metric};

use super::folder::Revision;
use super::json::{self, Unreadable};
use super::layout::Stored;
use crate::bookmark::Bookmark;
use crate::category::{Category, Mark};
use crate::id::{Fingerprint, Id};
use crate::round::{Provenance, Round, Slot};
use crate::start::check_playable;
use crate::time::Moment;

#[derive(Serialize, Deserialize)]
struct GameFile {
    #[serde(flatten)]
    provenance: Provenance,
    picture: Option<Id>,
    /// A saved game's XML.
    save: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<Bookmark>,
}

pub(super) fn write(round: &Round, xml: String) -> String {
    let picture = round.picture().map(|picture| picture.id.clone());
    let solution = round.bookmark.clone().filter(|_| !round.is_won());
    json::write(&GameFile { provenance: round.provenance.clone(), picture, save: xml, solution })
}

/// The game in a file, and the id of the picture that belongs on it.
pub(super) fn read(bytes: &[u8]) -> Result<(Round, Option<Id>), Unreadable> {
    let file: GameFile = json::read(bytes)?;
    let save = Save::from_xml(&file.save)?;
    check_playable(save.game.start()).map_err(|_| Unreadable::Inconsistent)?;
    if file.provenance.attempt.as_ref().is_some_and(|attempt| !attempt.fits(save.game.board())) {
        return Err(Unreadable::Inconsistent);
    }
    Ok((Round { bookmark: file.solution, ..Round::resumed(save, file.provenance) }, file.picture))
}

/// What is held in memory of each stored game.
#[derive(Debug)]
pub(crate) struct KeptGame {
    pub(crate) file: Stored,
    pub(crate) provenance: Provenance,
    pub(crate) slot: Slot,
    pub(crate) puzzle: Fingerprint,
    pub(crate) title: String,
    /// See [`Round::thumbnail`].
    pub(crate) thumbnail: Board,
    pub(crate) length: (Metric, u32),
    pub(crate) time: Duration,
    pub(crate) mark: Option<Mark>,
    pub(crate) is_begun: bool,
    pub(crate) is_won: bool,
    /// Every step, the undone ones too.
    history: String,
    position: Fingerprint,
}

impl KeptGame {
    pub(crate) fn of(file: Stored, round: &Round, now: Duration) -> Self {
        let game = round.game();
        Self {
            file,
            provenance: round.provenance.clone(),
            slot: round.slot(),
            puzzle: Fingerprint::of_board(game.start()),
            title: round.title(),
            thumbnail: round.thumbnail(),
            length: (round.metric(), round.length()),
            time: round.clock.time(now),
            mark: round.mark(),
            is_begun: round.is_begun(),
            is_won: round.is_won(),
            history: round.history(),
            position: Fingerprint::of_board(game.board()),
        }
    }

    pub(super) fn read(file: &Stored, bytes: &[u8]) -> Result<Self, Unreadable> {
        Ok(Self::of(file.clone(), &read(bytes)?.0, Duration::ZERO))
    }

    /// Whether it has the very moves of this game, and stands where it does.
    pub(crate) fn is_same_as(&self, round: &Round) -> bool {
        let other = Self::of(self.file.clone(), round, Duration::ZERO);
        (self.puzzle, self.position, &self.history)
            == (other.puzzle, other.position, &other.history)
    }

    /// Whether the history of a game of the same puzzle has all its steps.
    pub(crate) fn is_part_of(&self, history: &str) -> bool {
        history.starts_with(&self.history)
    }

    /// Whether it is begun, and still to be won.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.is_begun && !self.is_won
    }

    /// Whether it holds nothing of the player's making: the records have it, or it is an untouched
    /// level or deal.
    pub(crate) fn is_spent(&self) -> bool {
        let is_all = |steps| steps == Fingerprint::of(self.history.as_bytes());
        match self.slot {
            _ if self.is_begun => self.is_won || self.provenance.given_up.is_some_and(is_all),
            Slot::Category(Category::Trial(_)) => true,
            Slot::Category(_) => self.mark != Some(Mark::Helped),
            Slot::Puzzle(_) => false,
        }
    }
}

impl Revision for KeptGame {
    fn file(&self) -> &Stored {
        &self.file
    }

    fn id(&self) -> &Id {
        &self.provenance.id
    }

    fn played(&self) -> Moment {
        self.provenance.played
    }

    fn covers(&self, other: &Self) -> bool {
        let rank = |game: &Self| (game.history.len(), game.played(), game.time, game.file.clone());
        self.history.starts_with(&other.history)
            && self.mark >= other.mark
            && rank(self) > rank(other)
    }
}
