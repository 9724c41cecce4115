//! What the player is doing. The clock, what is hidden, what takes moves and what counts as help
//! all follow from it, here and nowhere else.

use crate::editor::Editor;
use crate::exact::looks_the_same;
use crate::playback::{Playback, Show};
use crate::round::Round;

/// What is on the screen in the board's place.
#[derive(Clone, Debug)]
pub(crate) enum Mode {
    /// The player's game.
    Playing,
    /// Nothing: the game is hidden.
    Paused,
    /// The home screen.
    Home,
    /// A solution, a review or a replay.
    Watching(Box<Playback>),
    /// A draft in the editor.
    Editing(Box<Editor>),
}

impl Mode {
    /// Whether the board on show takes moves.
    pub(crate) fn takes_moves(&self, round: &Round) -> bool {
        matches!(self, Self::Playing) && !round.is_won()
    }

    /// The clock runs from the first move, whenever the next one could be made.
    pub(crate) fn runs_clock(&self, round: &Round) -> bool {
        self.takes_moves(round) && round.is_begun()
    }

    /// Whether this shows the player more of an unfinished game than the game itself does, or
    /// shows it while its clock stands. `coach_speaks` says whether a hint or the meter is on show.
    pub(crate) fn gives_help(&self, round: &Round, coach_speaks: bool) -> bool {
        let game = round.game();
        let helps = match self {
            Self::Playing => coach_speaks,
            Self::Paused | Self::Home => false,
            Self::Watching(playback) => match playback.show() {
                Show::Solution { .. } | Show::Review(_) => true,
                Show::Replay(_) => {
                    let replayed = &playback.game;
                    round.is_begun()
                        && (looks_the_same(replayed.start(), game.start())
                            || looks_the_same(replayed.board(), game.board()))
                }
            },
            Self::Editing(editor) => {
                (round.is_begun() || round.is_covered())
                    && looks_the_same(editor.board(), game.board())
            }
        };
        helps && !round.is_won()
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        if let Self::Watching(playback) = self { Some(playback) } else { None }
    }

    pub(crate) fn editor(&self) -> Option<&Editor> {
        if let Self::Editing(editor) = self { Some(editor) } else { None }
    }
}
