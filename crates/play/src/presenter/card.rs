//! A game to choose, as the picker shows it.

use wiggleroom_core::Board;
use wiggleroom_solver::Family;

use super::action::Action;
use crate::names;
use crate::progress::Progress;

/// Cards that belong together.
#[derive(Clone, Debug)]
pub struct Section {
    /// Its heading.
    pub name: String,
    /// A line on what it holds.
    pub about: String,
    /// Its games.
    pub cards: Vec<Card>,
    /// What stands after them.
    pub extra: Option<Extra>,
    /// Its stars, where it has levels.
    pub progress: Option<Progress>,
}

impl Section {
    pub(super) fn new(name: String, about: String, cards: Vec<Card>) -> Self {
        Self { name, about, cards, extra: None, progress: None }
    }
}

/// A way to a game that has no card.
#[derive(Clone, Debug)]
pub enum Extra {
    /// A button.
    Action(Action),
    /// The choice of a size, for [`Start::tiles`](crate::Start::tiles).
    AnySize,
    /// The choice of a kind and a par, for [`Command::Generate`](crate::Command::Generate).
    Measures(Vec<Measure>),
}

/// A kind of puzzle that can be made to measure.
#[derive(Clone, Debug)]
pub struct Measure {
    /// What it is called.
    pub name: String,
    /// What the solver calls it.
    pub family: Family,
    /// The greatest par that it has.
    pub max_par: u32,
}

/// One game. Its texts are safe to print.
#[derive(Clone, Debug)]
pub struct Card {
    /// What it is called.
    pub name: String,
    /// A level's place in its game.
    pub number: Option<usize>,
    /// Whether it is the level that the player has come to.
    pub is_next: bool,
    /// Whether it is a lesson that has been passed.
    pub is_passed: bool,
    /// A few short figures, each fit for a line of a narrow card: `Par 81`, `best 95`.
    pub figures: Vec<String>,
    /// Who made it, or when it was played.
    pub note: String,
    /// The board to show.
    pub board: Board,
    /// Whether that has a picture on its tiles.
    pub has_picture: bool,
    /// Whether its goal is to be drawn. A draft may have none yet.
    pub has_goal: bool,
    /// The stars won, where there are any to win.
    pub stars: Option<u8>,
    /// Whether it is the game in hand.
    pub is_current: bool,
    /// What choosing it does.
    pub action: Action,
    /// What else can be done with it.
    pub more: Vec<Action>,
}

impl Card {
    /// Its name, after its number if it has one.
    pub fn numbered_name(&self) -> String {
        names::numbered(self.number, self.name.clone())
    }

    pub(super) fn new(name: String, board: Board, action: impl Into<Action>) -> Self {
        let (figures, note, has_picture, stars, is_current, more) = Default::default();
        let action = action.into();
        Self {
            name,
            number: None,
            is_next: false,
            is_passed: false,
            figures,
            note,
            board,
            has_picture,
            has_goal: true,
            stars,
            is_current,
            action,
            more,
        }
    }
}
