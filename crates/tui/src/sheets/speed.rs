//! The events of speed solving, to choose from.

use ratatui::layout::Rect;
use wiggleroom_play::Presenter;

use super::listing::Listing;

pub(super) fn events(_: &Presenter, stage: Rect) -> Listing {
    Listing::new(stage, Vec::new())
}
