//! The images that the presenter holds: the one being read, and the one under the editor's board.

use wiggleroom_core::Size;

use crate::id::Id;
use crate::messages::Worded;
use crate::say;
use crate::screenshot::{Corners, Failure, Pixels, Point, Question, Told, Unread};

#[derive(Debug, Default)]
pub(super) struct Screenshots {
    /// What the sheet shows.
    pub(super) in_hand: Option<Screenshot>,
    /// The last that became a draft.
    pub(super) traced: Option<Screenshot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Status {
    Reading,
    Failed(Failure),
    Read,
}

/// An image on its way to being a puzzle.
#[derive(Clone, Debug)]
pub struct Screenshot {
    /// What was last asked, with the kind and the size that have been said since.
    pub(super) question: Question,
    pub(super) status: Status,
    pub(super) corners: Corners,
    /// Whether the player or a reading put the corners where they are.
    pub(super) is_placed: bool,
    /// The draft that was made of it, and the size of its board.
    pub(super) draft: Option<(Id, Size)>,
}

impl Screenshot {
    /// The longest side that can be said.
    pub const MAX_SIDE: usize = wiggleroom_vision::LARGEST_SIDE;

    /// Its corners begin as a square in the middle.
    pub(super) fn new(question: Question) -> Self {
        let [x, y] = question.image.size().map(|side| side as f32 / 2.0);
        let reach = 0.7 * x.min(y);
        let corners = Corners::upright(x - reach, y - reach, x + reach, y + reach);
        Self { question, status: Status::Reading, corners, is_placed: false, draft: None }
    }

    /// The image.
    pub fn image(&self) -> &Pixels {
        &self.question.image
    }

    /// Where the board is said to be.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// Whether the reader is at work on it.
    pub fn is_being_read(&self) -> bool {
        self.status == Status::Reading
    }

    /// The size that the player has said.
    pub fn said_size(&self) -> Option<Size> {
        self.question.told.size.map(|(width, height)| Size::new(width, height))
    }

    /// That, or else the size that was read, or the usual one of its kind.
    pub fn size(&self) -> Size {
        let usual = match self.question.told.genre {
            Some(genre) => genre.usual_size(),
            None => self.draft.as_ref().map(|(_, size)| *size),
        };
        self.said_size().or(usual).unwrap_or(Size::new(4, 4))
    }

    /// Whether it shows tiles that may be those of a picture.
    pub fn wants_finished(&self) -> bool {
        matches!(self.status, Status::Failed(Failure::Unread(Unread::NoNumbers(_))))
    }

    /// What has happened, and what to do about it.
    pub fn guidance(&self) -> String {
        match self.status {
            Status::Reading => say!("screenshot-reading"),
            _ if !self.corners.is_convex() => say!("screenshot-crossed"),
            Status::Read => say!("screenshot-adjust"),
            Status::Failed(Failure::Unread(Unread::NoBoard))
                if self.question.told.corners.is_some() =>
            {
                say!("screenshot-none-there")
            }
            Status::Failed(Failure::Unread(Unread::NoBoard)) => say!("screenshot-no-board"),
            Status::Failed(Failure::Unread(Unread::NoNumbers(_))) => say!("screenshot-no-numbers"),
            Status::Failed(other) => say!("screenshot-failed", cause = other.worded()),
        }
    }

    /// What a corner is called, counted clockwise from the top left.
    pub fn corner_name(corner: usize) -> String {
        say!("screenshot-corner", corner = corner)
    }

    /// A corner stays in the image, where it can be reached.
    pub(super) fn move_corner(&mut self, corner: usize, Point { x, y }: Point) {
        let [width, height] = self.image().size().map(|side| side as f32);
        if let Some(place) = self.corners.0.get_mut(corner).filter(|_| (x + y).is_finite()) {
            *place = Point { x: x.clamp(0.0, width), y: y.clamp(0.0, height) };
            self.is_placed = true;
        }
    }

    /// Corners that nobody has placed are used only where the reader has nothing else new to go by.
    pub(super) fn tell_corners(&mut self) {
        let Told { size, genre, .. } = self.question.told;
        let was_searched = matches!(self.status, Status::Failed(Failure::Unread(_)));
        let uses = self.is_placed || was_searched && size.is_none() && genre.is_none();
        self.question.told.corners = uses.then_some(self.corners);
    }
}
