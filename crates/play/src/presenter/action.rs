//! The things that menus, buttons, cards and shortcuts do.

use wiggleroom_core::Size;

use crate::category::Category;
use crate::command::Command;
use crate::day::Day;
use crate::presenter::exchange::Wanted;
use crate::say;
use crate::screenshot::ImageAction;
use crate::settings::Setting;

/// Something that the player can choose to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Gives the session a command.
    Do(Command),
    /// A new deal; where there are no deals, the choice of another game.
    New,
    /// After a win, goes on to the next game.
    Next,
    /// Turns to Double Parked, at the level that the player has come to.
    DoubleParked,
    /// Turns to the tile game of this size, with speed solving off.
    PlainTiles(Size),
    /// Asks for a puzzle from elsewhere, to solve it.
    SolveMine,
    /// Does something with an image of a puzzle.
    Screenshot(ImageAction),
    /// Pauses, or goes on.
    Pause,
    /// Shows the goal of a tile game in the board's place, or the board again.
    Goal,
    /// Turns a switch over, or makes a choice.
    Toggle(Setting),
    /// Runs or holds what is being watched.
    RunOrHold,
    /// Watches at the next speed, or with `false` the one before.
    Faster(bool),
    /// Watches at the next speed, and after the fastest at the slowest.
    NextSpeed,
    /// Puts the game's position into the editor.
    EditGame,
    /// Puts the game's own picture on the tiles.
    BuiltInPicture,
    /// Deals a game with a picture.
    PictureGame,

    /// Opens a sheet.
    Show(Sheet),
    /// Closes it.
    CloseSheet,
    /// Takes the notice on show away.
    Dismiss,
    /// Closes whatever is on top, as Esc does.
    Back,

    /// Lets the player choose a file.
    Open(Wanted),
    /// Saves the game to its own file, or asks for one.
    Save,
    /// Asks for a file to save the game to.
    SaveAs,
    /// Saves everything in one file.
    BackUp,
    /// Saves the results of a category, or all of them, for a spreadsheet.
    Export(Option<Category>),
    /// Copies this text.
    Copy(String),
    /// Copies the puzzle on show.
    CopyText,
    /// Copies the moves of the solution on show.
    CopyMoves,
    /// Copies a link to it.
    CopyLink {
        /// Whether the moves played go with it.
        with_moves: bool,
    },
    /// Copies a few lines on how the puzzle of a day was won.
    Share(Day),
    /// Opens what is on the clipboard.
    Paste,
    /// Loads the page's new release.
    Reload,
    /// Ends the program.
    Exit,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Do(command)
    }
}

/// A dialog that lies over the game. There is one at a time.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    /// The games to choose from.
    Picker(Tab),
    /// The results of a category, or all of them.
    Records(Option<Category>),
    /// The daily puzzles of the month that begins with this day.
    Calendar(Day),
    /// The events of speed solving, to choose from.
    Speed,
    /// The keys and controls.
    Keys,
    /// Where Let Me Out comes from.
    Story,
    /// The licences of what the program is made of.
    Licences,
    /// The offer to build lookup tables.
    Tables,
    /// The ways to bring a puzzle from elsewhere.
    SolveMine,
    /// An image that is being read, or whose corners are being placed.
    Screenshot,
    /// The draft as text.
    Text,
    /// The name to keep the draft under.
    Keep,
    /// A text that the clipboard refused, for the player to copy by hand.
    Copy(String),
}

impl Sheet {
    /// Its heading.
    pub fn title(&self) -> String {
        match self {
            Self::Picker(Tab::Lessons) => say!("lessons"),
            Self::Picker(_) => say!("sheet-picker"),
            Self::Records(_) => say!("sheet-records"),
            Self::Calendar(_) => say!("sheet-calendar"),
            Self::Speed => say!("sheet-speed"),
            Self::Keys => say!("sheet-keys"),
            Self::Story => say!("sheet-story"),
            Self::Licences => say!("sheet-licences"),
            Self::Tables => say!("sheet-tables"),
            Self::SolveMine => say!("action-solve-mine"),
            Self::Screenshot => say!("sheet-screenshot"),
            Self::Text => say!("sheet-text"),
            Self::Keep => say!("sheet-keep"),
            Self::Copy(_) => say!("sheet-copy"),
        }
    }
}

/// A page of the picker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    /// The four games and their kin.
    Games,
    /// Games in progress, and drafts.
    Recent,
    /// The packs of levels.
    Campaign,
    /// The packs of Double Parked.
    Cars,
    /// The daily puzzle, and puzzles of any par.
    Made,
    /// The player's own levels.
    Own,
    /// The packs that have traditional layouts. It is reached by a button, and has no tab.
    Traditional,
    /// The tile games alone, with pictures and other sizes. It has no tab either.
    Tiles,
    /// The lessons in the method. Nor has this.
    Lessons,
}

impl Tab {
    /// Those that have a tab, in order.
    pub const ALL: [Self; 6] =
        [Self::Games, Self::Recent, Self::Campaign, Self::Cars, Self::Made, Self::Own];

    /// What it is called; more briefly where there is little room.
    pub fn name(self, is_narrow: bool) -> String {
        match self {
            Self::Games | Self::Tiles | Self::Lessons => say!("tab-games"),
            Self::Recent => say!("tab-recent"),
            Self::Campaign | Self::Traditional => say!("tab-campaign"),
            Self::Cars if is_narrow => say!("tab-cars-short"),
            Self::Cars => say!("game-double-parked"),
            Self::Made if is_narrow => say!("tab-made-short"),
            Self::Made => say!("tab-made"),
            Self::Own if is_narrow => say!("tab-own-short"),
            Self::Own => say!("tab-own"),
        }
    }
}
