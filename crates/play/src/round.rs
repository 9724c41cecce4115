//! One game from its deal to its win: what it is called, how it is counted, and its clock.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use wiggleroom_core::save::Save;
use wiggleroom_core::tiles::{self, Goal, TileError};
use wiggleroom_core::{BlockId, Board, Dice, Game, Kind, Level, Metric, Move, Size, text};

use crate::clock::Clock;
use crate::{ToGo, clock_face, format};

/// The longest side of a tile board that can be played. Larger ones can only be solved.
pub const MAX_TILE_SIDE: usize = 20;

/// Where Let Me Out comes from, in paragraphs.
pub const STORY: [&str; 3] = [
    "In the winter of 208, the warlord Cao Cao brought a great fleet down the Yangtze, and saw \
     it burn at the Red Cliffs. The battle was lost. He fled with what was left of his army \
     along a narrow, muddy road: Huarong Dao.",
    "As the tale is told, Guan Yu stood waiting there with orders to take him. But Guan Yu \
     remembered an old kindness, and turned his horse aside.",
    "The puzzle bears that road's name. The big block is Cao Cao, the long ones are the \
     generals who hem him in, and the small ones are soldiers. Make a little room, and let him out.",
];

const EIGHT: Size = Size::new(3, 3);

/// A seed that differs each time.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(format::wall_clock())
}

/// What the tile game of this size is called.
pub fn tile_game_name(size: Size) -> String {
    match (size.width, size.height) {
        (3, 3) => "Eight".into(),
        (4, 4) => "Fifteen".into(),
        (5, 5) => "The Time Waster".into(),
        (width, height) => format!("Tiles {width}×{height}"),
    }
}

/// The game that is being played.
#[derive(Clone, Debug)]
pub struct Round {
    pub(crate) save: Save,
    pub(crate) clock: Clock,
    pub(crate) par: ToGo,
}

impl Round {
    pub(crate) fn new(save: Save) -> Self {
        let mut round = Self { clock: Clock::stopped_at(save.time), par: ToGo::Thinking, save };
        if let Some(level) = round.level() {
            round.par = ToGo::Exactly(level.par.moves);
        } else if !tiles::is_solvable(round.game().start()) {
            round.par = ToGo::Impossible;
        } else if !can_be_proved(round.game().start()) {
            round.par = ToGo::Unknown;
        }
        round
    }

    pub(crate) fn of_level(level: &Level) -> Self {
        let mut save = Save::new(Game::new(level.board.clone()));
        save.level = Some(level.id.into());
        Self::new(save)
    }

    /// Eight begins with its gap in the corner; the other games have it anywhere.
    pub(crate) fn dealt(size: Size, goal: &Goal, seed: u64) -> Result<Self, TileError> {
        let deal = if size == EIGHT { tiles::deal_with_gap_home } else { tiles::deal };
        let mut save = Save::new(Game::new(deal(size, goal, &mut Dice::new(seed))?));
        save.seed = Some(seed);
        Ok(Self::new(save))
    }

    /// The same puzzle from its start. Help with a level is forgiven, since its record is for
    /// finding the way. Help with a deal is not, since that record is for speed at first sight.
    pub(crate) fn restarted(&self) -> Self {
        let mut save = self.save.clone();
        save.assisted = self.is_dealt() && (save.assisted || self.is_won());
        save.game = Game::new(save.game.start().clone());
        save.time = Duration::ZERO;
        Self { save, clock: Clock::default(), par: self.par }
    }

    /// The start, the moves and the board.
    pub fn game(&self) -> &Game {
        &self.save.game
    }

    /// Whether the board is at its goal.
    pub fn is_won(&self) -> bool {
        self.game().board().is_solved()
    }

    /// Whether the player has had help, so that the game sets no record.
    pub fn is_assisted(&self) -> bool {
        self.save.assisted
    }

    /// The length of the shortest solution from the start, in [`metric`](Self::metric).
    pub fn par(&self) -> ToGo {
        self.par
    }

    /// What par, hints and the meter are counted in.
    pub fn metric(&self) -> Metric {
        Metric::default_for(self.game().start().kind())
    }

    /// The image file on the tiles.
    pub fn picture(&self) -> Option<&[u8]> {
        self.save.picture.as_deref()
    }

    /// The seed of the deal.
    pub fn seed(&self) -> Option<u64> {
        self.save.seed
    }

    /// The built-in level, if this is one. A save is not taken at its word on that.
    pub fn level(&self) -> Option<&'static Level> {
        Level::find(self.save.level.as_deref()?).filter(|level| &level.board == self.game().start())
    }

    /// The built-in level that follows this one.
    pub fn next_level(&self) -> Option<&'static Level> {
        let this = self.level()?;
        Level::all().skip_while(|level| level.id != this.id).nth(1)
    }

    /// What to call it. This is safe to print.
    pub fn title(&self) -> String {
        let start = self.game().start();
        match (&self.save.title, self.level()) {
            (Some(title), _) => text::printable(title),
            (None, Some(level)) => level.name.into(),
            (None, None) if start.kind() == Kind::Tiles => tile_game_name(start.size()),
            (None, None) => "Your puzzle".into(),
        }
    }

    /// What its record is filed under: a level's id, or for a fair deal its size, such as `4x4`.
    /// Other games have nothing to be compared with.
    pub fn category(&self) -> Option<String> {
        let start = self.game().start();
        match &self.save.level {
            Some(id) if Level::find(id).is_some() => self.level().map(|level| level.id.into()),
            Some(id) => Some(id.clone()),
            None => self.is_dealt().then(|| start.size().to_string()),
        }
    }

    fn is_dealt(&self) -> bool {
        self.save.seed.is_some() && self.save.level.is_none()
    }

    /// Whether one click slides a whole run of tiles. In Eight it moves only one.
    pub fn slides_runs(&self) -> bool {
        let start = self.game().start();
        start.kind() == Kind::Tiles && start.size() != EIGHT
    }

    /// The move that a click on this tile makes.
    pub fn tile_move(&self, tile: BlockId) -> Option<Move> {
        let run = Move::run_to_gap(self.game().board(), tile)?;
        (self.slides_runs() || run.steps().len() == 1).then_some(run)
    }

    /// A line on what to do, for a player who has not moved yet.
    pub fn aim(&self) -> &'static str {
        let start = self.game().start();
        let named = start.ids().filter(|&id| start.target(id).is_some()).count();
        match self.level().map(|level| level.tip) {
            Some(tip) if !tip.is_empty() => tip,
            _ if start.kind() == Kind::Blocks && named == 1 => {
                "Slide the magenta block to the marked goal."
            }
            _ if start.kind() == Kind::Blocks => {
                "Slide each magenta block to the place with its letter."
            }
            _ if Goal::of(start) != Goal::Standard => "Put the tiles in the order of the goal.",
            _ if self.slides_runs() => "Put the tiles in order. One click slides a whole run.",
            _ => "Put the tiles in order. Click one next to the gap.",
        }
    }

    /// The stars for a win without help, where par is known.
    pub fn stars(&self) -> Option<u8> {
        let ToGo::Exactly(par) = self.par else { return None };
        let length = self.game().counts().get(self.metric());
        (self.is_won() && !self.is_assisted() && length > 0).then(|| crate::stars(length, par))
    }

    /// How the win went, in a sentence.
    pub fn result(&self) -> String {
        let start = self.game().start();
        let moves = Metric::Move.amount(self.game().counts().moves);
        let time = self.save.time;
        if start.kind() == Kind::Tiles && start.size() == Size::new(5, 5) {
            format!("It took {moves}, and you wasted {:.1} minutes.", time.as_secs_f64() / 60.0)
        } else {
            format!("It took {moves}, in {}.", clock_face(time))
        }
    }
}

/// Whether a shortest solution can be expected while the player waits.
pub(crate) fn can_be_proved(board: &Board) -> bool {
    board.kind() == Kind::Blocks || board.size().area() <= 16
}
