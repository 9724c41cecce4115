//! What the game says about what is going on.

use wiggleroom_art::{Look, Palette, Scene, Style};
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Direction, Metric, Move, Size};

use super::daily::long_date;
use super::exchange::Platform;
use super::state::Presenter;
use super::teaching::stage_note;
use crate::category::Mark;
use crate::coach::{Busy, Hint, Review, ToGo, impossible};
use crate::mode::Mode;
use crate::playback::{Playback, Show};
use crate::{Pieces, names, say, series, stand_ins};

/// Where Let Me Out comes from, in paragraphs.
pub fn story() -> [String; 3] {
    [say!("story-1"), say!("story-2"), say!("story-3")]
}

impl Presenter {
    /// The name of what is on show.
    pub fn title(&self) -> String {
        match self.session.playback().and_then(Playback::replayed) {
            Some(title) => title.into(),
            None if self.session.editor().is_some() => say!("title-editor"),
            None => self.speed_title().unwrap_or_else(|| self.session.round().title()),
        }
    }

    /// A word on where it belongs: its pack, or its size.
    pub fn subtitle(&self) -> String {
        match self.session.round().level().and_then(series::pack_of) {
            _ if self.is_replay() => say!("action-replay"),
            Some(pack) => names::pack(pack),
            None if self.session.round().lesson().is_some() => say!("lessons"),
            None if let Some(day) = self.session.round().day() => long_date(day),
            None => Some(names::size(self.session.board().size()))
                .filter(|size| !self.title().contains(size))
                .unwrap_or_default(),
        }
    }

    /// The line to show under the board. It is often empty.
    pub fn guidance(&self) -> String {
        let (session, round) = (&self.session, self.session.round());
        let kind = names::kind(self.pieces());
        match (session.mode(), session.busy(), session.hint()) {
            (Mode::Watching(playback), ..) => self.commentary(playback),
            (_, Some(Busy::Puzzle), _) => say!("making-puzzle"),
            (_, Some(_), _) => say!("thinking"),
            (Mode::Paused | Mode::Home | Mode::Editing(_), ..) => String::new(),
            _ if let Some(guidance) = self.speed_guidance() => guidance,
            _ if let Some(guidance) = self.landmark_guidance() => guidance,
            _ if self.shows_goal => say!("this-is-the-goal"),
            _ if let Some(explanation) = self.explanation() => explanation.in_one(),
            (.., Some(Hint::Block(_))) => say!("hint-which", kind = kind),
            (.., Some(Hint::Way(way))) if session.has_doubt() => {
                say!("hint-way-unproved", kind = kind, way = directions(&way))
            }
            (.., Some(Hint::Way(way))) => say!("hint-way", kind = kind, way = directions(&way)),
            _ if round.par() == ToGo::Impossible => impossible(round.game().start()),
            _ => match round.mark() {
                Some(Mark::Helped) => say!("is-helped"),
                Some(Mark::Repeat) => say!("is-repeat"),
                None if round.game().played().is_empty() || round.lesson().is_some() => {
                    self.in_look(&self.objective())
                }
                None => String::new(),
            },
        }
    }

    /// One of the game's own texts, with the goal's colour called what it is in the player's look.
    /// Levels bring their tips as plain data, so this cannot be an argument of each message.
    pub fn in_look(&self, text: &str) -> String {
        match self.session.settings().look() {
            Look::Bright => text.into(),
            Look::Wood => text.replace(&say!("goal-colour-bright"), &say!("goal-colour-wood")),
        }
    }

    /// What to do, for a player who has not moved yet.
    fn objective(&self) -> String {
        let round = self.session.round();
        let start = round.game().start();
        let named = start.ids().filter(|&id| start.target(id).is_some()).count();
        let wanted = Vec::from_iter(start.ids().filter(|&id| start.is_wanted(id)));
        let is_klotski = matches!(wanted[..], [hero] if start[hero].size() == Size::new(2, 2));
        match round.level().map(names::level_tip) {
            Some(tip) if !tip.is_empty() => tip,
            _ if let Some(lesson) = round.lesson() => lesson.about(),
            _ if Pieces::of(start) == Pieces::Cars => say!("objective-cars"),
            _ if self.session.settings().look() == Look::Wood && is_klotski => {
                say!("objective-cao-cao")
            }
            _ if !start.has_tiles() && stand_ins(start).contains(&true) => {
                say!("objective-alike", count = named)
            }
            _ if !start.has_tiles() => say!("objective-blocks", count = named),
            _ if Scene::new(start, Style::new(Palette::LIGHT)).labels_goal()
                && self.platform != Platform::Terminal =>
            {
                say!("objective-labels")
            }
            _ if !start.pushes_runs() => say!("objective-loose-tiles"),
            _ if !start.is_permutation() => say!("objective-goal"),
            _ if Goal::of(start) != Goal::Standard => say!("objective-goal"),
            _ if round.slides_runs() => say!("objective-runs"),
            _ => say!("objective-tiles"),
        }
    }

    /// The one thing that a screen reader should say now.
    pub fn news(&self) -> String {
        match self.notice() {
            Some(notice) => notice.text().into(),
            None if self.shows_result() => format!("{} {}", self.headline(), self.result()),
            None if self.session.is_home() => say!("action-home"),
            None => self.guidance(),
        }
    }

    fn commentary(&self, playback: &Playback) -> String {
        let progress = || match playback.progress() {
            (Metric::Step, shown, all) => say!("progress-steps", shown = shown, all = all),
            (_, shown, all) => say!("progress-moves", shown = shown, all = all),
        };
        match playback.show() {
            Show::Solution { shortest: true } => say!("solution-shortest", progress = progress()),
            Show::Solution { shortest: false } => say!("solution-unproved", progress = progress()),
            Show::Replay(title) => say!("replay-of", title = title, progress = progress()),
            Show::Review(review) => self.review_note(review, review.index_at(playback.position())),
        }
    }

    fn review_note(&self, review: &Review, index: usize) -> String {
        if let Some(judgement) = review.judgement() {
            return stage_note(review, judgement, index);
        }
        let point = &review.points()[index];
        let played = names::amount(self.session.round().metric(), point.played);
        let place =
            if index == 0 { say!("review-start") } else { say!("review-after", played = played) };
        let to_go = match point.to_go {
            ToGo::Exactly(0) => return say!("review-solved", place = place),
            ToGo::Thinking => return say!("review-thinking", place = place),
            ToGo::Impossible => return say!("review-impossible", place = place),
            ToGo::Unknown => return say!("review-unknown", place = place),
            ToGo::Exactly(length) => say!("review-to-go", place = place, length = length),
            ToGo::AtMost(length) => say!("review-at-most", place = place, length = length),
        };
        match review.loss_after(index) {
            Some(cost) => say!("review-next", note = to_go, cost = cost),
            None => to_go,
        }
    }
}

/// The way that the block in hand goes: `left`, or `down, then right`.
fn directions(way: &Move) -> String {
    let mut directions: Vec<Direction> = way.steps().iter().map(|step| step.direction).collect();
    directions.dedup();
    let then = |first, next| say!("direction-then", first = first, next = next);
    directions.into_iter().map(names::direction).reduce(then).unwrap_or_default()
}
