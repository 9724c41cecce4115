//! The second half of a double tap is meant for what the first half hit. If the first has put
//! something else under the finger, the second is a slip.

use std::mem::Discriminant;
use std::time::Duration;

use crate::mode::Mode;

/// Two taps further apart than this are meant as two.
const QUICK: Duration = Duration::from_millis(450);

/// What decides which buttons are on the screen. It means nothing but that it is equal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub(super) mode: Discriminant<Mode>,
    pub(super) is_won: bool,
    pub(super) is_making: bool,
    pub(super) has_sheet: bool,
    pub(super) notices: usize,
    pub(super) removals: usize,
    /// Whether a menu or a dialog of the front end's own is open.
    pub(super) is_covered: bool,
}

/// Remembers the last press.
#[derive(Debug, Default)]
pub struct DoubleTap {
    last: Option<(Duration, [f32; 2], Screen)>,
}

impl DoubleTap {
    /// Takes note of a press on this screen, and says whether it is a slip. The place is in units
    /// of a fingertip's width.
    pub fn is_slip(&mut self, now: Duration, [x, y]: [f32; 2], screen: Screen) -> bool {
        let is_slip = self.last.is_some_and(|(then, [last_x, last_y], before)| {
            now.saturating_sub(then) < QUICK
                && (x - last_x).hypot(y - last_y) < 1.0
                && before != screen
        });
        if !is_slip {
            self.last = Some((now, [x, y], screen));
        }
        is_slip
    }
}
