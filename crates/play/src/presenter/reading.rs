//! From an image to a draft: asking the reader, the corners that the player places, and what the
//! editor says of the reading.

use wiggleroom_core::tiles::{self, Goal};

use super::action::{Action, Sheet};
use super::exchange::{Arrival, Request, Wanted};
use super::screenshots::{Screenshot, Status};
use super::state::Presenter;
use crate::coach::ToGo;
use crate::command::{Command, Draft, PictureChoice};
use crate::editor::{Edit, Sketch};
use crate::picture::Picture;
use crate::say;
use crate::screenshot::{
    Brought, Failure, Genre, ImageAction, Pixels, Question, Traced, Tracing, Unread,
};
use crate::start::in_one;

impl Arrival {
    /// An image that was chosen, dropped or pasted, for what it was wanted as.
    pub fn from_image(image: Pixels, wanted: Wanted) -> Self {
        match wanted {
            Wanted::Picture => Self::Picture(image.to_picture()),
            Wanted::Finished => Self::Image(Brought::Finished(image)),
            _ => Self::Image(Brought::Image(image)),
        }
    }
}

impl From<ImageAction> for Action {
    fn from(action: ImageAction) -> Self {
        Self::Screenshot(action)
    }
}

impl Presenter {
    /// The image that [its sheet](Sheet::Screenshot) shows, while that is open.
    pub fn screenshot(&self) -> Option<&Screenshot> {
        self.screenshots.in_hand.as_ref().filter(|_| self.sheet == Some(Sheet::Screenshot))
    }

    /// The image that the editor's board was read from, unless that was before a restart.
    pub fn traced_image(&self) -> Option<&Pixels> {
        let (editor, traced) = (self.session.editor()?, self.screenshots.traced.as_ref()?);
        let is_its = traced.draft.as_ref().is_some_and(|(id, _)| *id == editor.id);
        (is_its && editor.sketch().tracing().is_some()).then(|| traced.image())
    }

    /// What the player should check, while the editor's board is one that was read from an image.
    pub fn reading_remarks(&self) -> Option<String> {
        let editor = self.session.editor()?;
        let tracing = editor.sketch().tracing()?;
        let count = tracing.doubtful().count();
        let doubt = (count > 0).then(|| say!("screenshot-doubts", count = count));
        let impossible = (editor.par == ToGo::Impossible).then(|| say!("screenshot-impossible"));
        Some(match in_one(doubt.into_iter().chain(tracing.assumed()).chain(impossible)) {
            Some(note) => self.in_look(&say!("reading-note", note = note)),
            None => say!("screenshot-check"),
        })
    }

    pub(super) fn take_image(&mut self, brought: Brought) {
        let wants_finished = self.screenshot().is_some_and(Screenshot::wants_finished);
        match brought {
            Brought::Image(image) if !wants_finished => {
                self.screenshots.in_hand = Some(Screenshot::new(Question::about(image)));
                self.ask_reader();
            }
            Brought::Image(finished) | Brought::Finished(finished) => {
                let Some(screenshot) = &mut self.screenshots.in_hand else { return };
                screenshot.question.finished = Some(finished);
                screenshot.question.told.corners =
                    Some(screenshot.corners).filter(|it| screenshot.is_placed && it.is_convex());
                self.ask_reader();
            }
            Brought::Answer(question, answer) => {
                let awaits = |it: &Screenshot| it.is_being_read() && it.question == question;
                if self.screenshot().is_some_and(awaits) {
                    self.take_outcome(answer.outcome());
                }
            }
            Brought::Read(question, answer) => {
                self.screenshots.in_hand = Some(Screenshot::new(question));
                self.sheet = Some(Sheet::Screenshot);
                self.take_outcome(answer.outcome());
            }
        }
    }

    fn ask_reader(&mut self) {
        let Some(screenshot) = &mut self.screenshots.in_hand else { return };
        (screenshot.status, self.sheet) = (Status::Reading, Some(Sheet::Screenshot));
        self.requests.push(Request::Read(screenshot.question.clone()));
    }

    fn take_outcome(&mut self, outcome: Result<Traced, Failure>) {
        let Some(screenshot) = &mut self.screenshots.in_hand else { return };
        match outcome {
            Ok(Traced { board, mut tracing, is_picture }) => {
                if let Some(image) = screenshot.question.finished.as_ref().filter(|_| is_picture) {
                    let picture = Picture::new(&image.to_picture());
                    self.session.storage.keep_picture(&picture, false);
                    tracing.picture = Some(picture.id);
                }
                self.open_traced(Sketch::from(board).traced(tracing));
            }
            Err(failure) => {
                if let Failure::Unread(Unread::NoNumbers(corners)) = failure {
                    screenshot.corners = corners;
                }
                screenshot.status = Status::Failed(failure);
            }
        }
    }

    /// A new image gets a draft of its own. Another reading of it is an edit, which Undo takes back.
    fn open_traced(&mut self, sketch: Sketch) {
        let Some(mut screenshot) = self.screenshots.in_hand.take() else { return };
        let open_draft = self.session.editor().map(|editor| &editor.id);
        let is_again = screenshot.draft.as_ref().is_some_and(|(id, _)| Some(id) == open_draft);
        self.act(match is_again {
            true => Command::Edit(Edit::Traced(sketch.into())),
            false => Command::OpenEditor(Draft::Traced(sketch.into())),
        });
        let draft = self.session.editor().map(|editor| (editor.id.clone(), editor.board().size()));
        (screenshot.draft, screenshot.status, screenshot.is_placed) = (draft, Status::Read, true);
        self.screenshots.traced = Some(screenshot);
    }

    pub(super) fn can_take(&self, action: ImageAction) -> bool {
        let at_rest = self.screenshot().filter(|screenshot| !screenshot.is_being_read());
        match action {
            ImageAction::Paste => true,
            ImageAction::Adjust => self.traced_image().is_some(),
            ImageAction::UseForTiles => {
                self.screenshot().is_some() || self.traced_image().is_some()
            }
            ImageAction::ReadAgain | ImageAction::Trace => {
                at_rest.is_some_and(|it| it.corners.is_convex())
            }
            ImageAction::MoveCorner(..) | ImageAction::Genre(_) | ImageAction::Size(_) => {
                at_rest.is_some()
            }
        }
    }

    /// For a choice, whether it is the one that is made.
    pub(super) fn is_chosen(&self, action: ImageAction) -> Option<bool> {
        match action {
            ImageAction::Genre(genre) => Some(self.screenshot()?.question.told.genre == genre),
            ImageAction::Size(size) => Some(self.screenshot()?.said_size() == size),
            _ => None,
        }
    }

    pub(super) fn take_image_action(&mut self, action: ImageAction) {
        match (action, &mut self.screenshots.in_hand) {
            (ImageAction::Paste, _) => self.requests.push(Request::Paste),
            (ImageAction::Adjust, _) => self.adjust(),
            (ImageAction::UseForTiles, _) => {
                let image = self.screenshot().map(Screenshot::image).or(self.traced_image());
                if let Some(picture) = image.map(Pixels::to_picture) {
                    self.act(Command::Picture(PictureChoice::Photo(picture)));
                }
            }
            (_, None) => {}
            (ImageAction::MoveCorner(corner, to), Some(screenshot)) => {
                screenshot.move_corner(corner, to)
            }
            (ImageAction::Genre(genre), Some(screenshot)) => screenshot.question.told.genre = genre,
            (ImageAction::Size(size), Some(screenshot)) => {
                screenshot.question.told.size = size.map(|size| (size.width, size.height));
            }
            (ImageAction::ReadAgain, Some(screenshot)) => {
                screenshot.tell_corners();
                self.ask_reader();
            }
            (ImageAction::Trace, Some(screenshot)) => {
                blank(screenshot).into_iter().for_each(|sketch| self.open_traced(sketch));
            }
        }
    }

    fn adjust(&mut self) {
        let tracing = self.session.editor().and_then(|editor| editor.sketch().tracing());
        let both = self.screenshots.traced.clone().zip(tracing);
        self.screenshots.in_hand =
            both.map(|(traced, tracing)| Screenshot { corners: tracing.corners, ..traced });
        self.sheet = Some(Sheet::Screenshot);
    }
}

/// A board to lay out over the image. Tiles stand in order, and are in doubt until they are typed.
fn blank(screenshot: &Screenshot) -> Option<Sketch> {
    let (size, tracing) = (screenshot.size(), Tracing::at(screenshot.corners));
    Some(match screenshot.question.told.genre {
        Some(Genre::Klotski) => Sketch::tray(size)?.traced(tracing),
        Some(Genre::RushHour) => Sketch::car_park(size)?.traced(tracing),
        Some(Genre::Tiles) | None => Sketch::from(tiles::solved(size, &Goal::Standard).ok()?)
            .traced(tracing.doubting(size, |_| true)),
    })
}

/// What an action is called on its button.
pub(super) fn image_action_name(action: ImageAction) -> String {
    match action {
        ImageAction::Paste => say!("action-paste"),
        ImageAction::Adjust => say!("action-adjust"),
        ImageAction::MoveCorner(corner, _) => Screenshot::corner_name(corner),
        ImageAction::Genre(None) => say!("action-any-kind"),
        ImageAction::Genre(Some(Genre::Tiles)) => say!("action-use-tiles"),
        ImageAction::Genre(Some(Genre::Klotski)) => say!("action-use-blocks"),
        ImageAction::Genre(Some(Genre::RushHour)) => say!("action-use-cars"),
        ImageAction::Size(_) => say!("action-any-size"),
        ImageAction::ReadAgain => say!("action-read-again"),
        ImageAction::Trace => say!("action-trace"),
        ImageAction::UseForTiles => say!("action-use-for-tiles"),
    }
}
