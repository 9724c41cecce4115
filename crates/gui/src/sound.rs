//! What the game sounds like.

use std::time::Duration;

use wiggleroom_play::{Event, Session};

use crate::host::Host;

#[derive(Default)]
pub(crate) struct Sound {}

impl Sound {
    pub(crate) fn follow(&mut self, _: &[Event], _: &Session, _: Duration, _: &mut dyn Host) {}
}
