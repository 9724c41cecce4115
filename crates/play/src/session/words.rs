//! What the game says to the player, in the same words on every front end.

use wiggleroom_core::{Kind, Metric, Move};

use super::{Busy, Session};
use crate::round::can_be_proved;
use crate::{Hint, Playback, Show, ToGo};

impl Session {
    /// The line to show under the board. It is often empty.
    pub fn guidance(&self) -> String {
        if let Some(playback) = &self.playback {
            return self.commentary(playback);
        }
        match (self.busy(), self.hint()) {
            (Some(Busy::Puzzle), _) => "Making your puzzle…".into(),
            (Some(_), _) => "Thinking…".into(),
            _ if self.is_paused() => String::new(),
            (_, Some(Hint::Block(_))) => {
                format!("Move the ringed {}. Ask again to see which way.", self.noun())
            }
            (_, Some(Hint::Way(way))) => {
                format!("Move the ringed {} {}.{}", self.noun(), directions(&way), self.doubt())
            }
            _ if self.round.par == ToGo::Impossible => {
                crate::editor::impossible(self.round.game().start())
            }
            _ if self.round.game().played().is_empty() => self.round.aim().into(),
            _ if self.round.is_assisted() => "With help, this game sets no record.".into(),
            _ => String::new(),
        }
    }

    /// A word or two for a win.
    pub fn headline(&self) -> &'static str {
        if self.round.is_assisted() {
            "Solved, with help"
        } else if self.round.stars() == Some(3) {
            "Perfect!"
        } else if self.set_a_best {
            "A new best!"
        } else {
            "Solved!"
        }
    }

    /// Where hints are usually of a shortest solution, one that is not proved to be says so.
    fn doubt(&self) -> &'static str {
        let is_unproved = !self.guide.needs_search() && matches!(self.to_go(), ToGo::AtMost(_));
        if is_unproved && can_be_proved(self.board()) { " There may be a shorter way." } else { "" }
    }

    fn noun(&self) -> &'static str {
        if self.board().kind() == Kind::Tiles { "tile" } else { "block" }
    }

    fn commentary(&self, playback: &Playback) -> String {
        let progress = format!("move {} of {}", playback.position(), playback.length());
        match (playback.show(), &self.review) {
            (Show::Solution { shortest: true }, _) => format!("A shortest solution: {progress}"),
            (Show::Solution { shortest: false }, _) => {
                format!("A solution, perhaps not the shortest: {progress}")
            }
            (Show::Replay(title), _) => format!("Replay of {title}: {progress}"),
            (_, None) => progress,
            (_, Some(review)) => {
                let (index, metric) = (review.index_at(playback.position()), self.round.metric());
                let point = &review.points()[index];
                let place = if index == 0 {
                    "At the start".into()
                } else {
                    format!("After {}", Metric::amount(metric, point.played))
                };
                match (point.to_go, review.loss_after(index)) {
                    (ToGo::Exactly(0), _) => format!("{place}: solved."),
                    (ToGo::Thinking, _) => format!("{place}: thinking…"),
                    (to_go @ (ToGo::Impossible | ToGo::Unknown), _) => {
                        format!("{place}: the way to the goal is {to_go}.")
                    }
                    (to_go, None) => format!("{place}: {to_go} to go."),
                    (to_go, Some(0)) => {
                        format!("{place}: {to_go} to go. Your next move lost nothing.")
                    }
                    (to_go, Some(loss)) => format!(
                        "{place}: {to_go} to go. Your next move cost {loss}; the arrow shows the best."
                    ),
                }
            }
        }
    }
}

/// The way that the block in hand goes: `left`, or `down, then right`.
fn directions(way: &Move) -> String {
    let mut directions: Vec<String> =
        way.steps().iter().map(|step| step.direction.to_string()).collect();
    directions.dedup();
    directions.join(", then ")
}
