//! Decoding pictures on a desktop.

use wiggleroom_play::messages::Worded;
use wiggleroom_play::screenshot::Pixels;

pub(super) fn load(bytes: &[u8], done: impl FnOnce(Result<Pixels, String>)) {
    done(Pixels::decode(bytes).map_err(|error| error.worded()));
}
