//! A car or a lorry seen from above, pixel by pixel, at any size from three pixels wide.

use wiggleroom_art::{Colour, Palette};
use wiggleroom_core::{Axis, Block};

use super::fit::Pixel;

const GLASS: Colour = Colour::hex(0x1f2b47);
const HEADLIGHT: Colour = Colour::hex(0xfffbd8);
const TAIL_LIGHT: Colour = Colour::hex(0xd9302c);

pub(super) struct Car {
    /// The index of the pixel's coordinate that runs along it.
    axis: usize,
    length: i32,
    width: i32,
    is_turned: bool,
    is_lorry: bool,
    /// The one that must get out has a stripe, so that colour alone does not tell it.
    is_striped: bool,
    paint: Colour,
}

impl Car {
    pub(super) fn new(block: &Block, size: Pixel, paint: Colour, is_wanted: bool) -> Self {
        let axis = usize::from(block.axis() == Some(Axis::Vertical));
        let number = block.label().chars().next().map_or(0, u32::from);
        Self {
            axis,
            length: size[axis],
            width: size[1 - axis],
            is_turned: !is_wanted && number.is_multiple_of(3),
            is_lorry: block.shape().len() > 2,
            is_striped: is_wanted,
            paint,
        }
    }

    /// The colour of a pixel of its rectangle. The corners that are cut off have none.
    pub(super) fn colour(&self, pixel: Pixel) -> Option<Colour> {
        let Self { length, width, paint, .. } = *self;
        let (along, across) = (pixel[self.axis], pixel[1 - self.axis]);
        let from_nose = if self.is_turned { along } else { length - 1 - along };
        let (from_tail, from_side) = (length - 1 - from_nose, across.min(width - 1 - across));
        let (cut, lamp) = ((width + 4) / 8, (width + 3) / 6);
        let from_end = from_nose.min(from_tail);
        let cut = if self.is_lorry && from_tail < from_nose { 0 } else { cut };
        if from_side + from_end < cut {
            return None;
        }
        if from_end < lamp
            && (cut..cut + lamp).contains(&(from_side + from_end))
            && from_side < width / 2
        {
            return Some(if from_nose < from_tail { HEADLIGHT } else { TAIL_LIGHT });
        }
        let body = match self.is_lorry {
            true => self.lorry(from_nose, from_side),
            false => self.saloon(from_nose, from_side),
        };
        let is_stripe = self.is_striped && width > 3 && from_side >= width / 2 - width / 13;
        Some(match body {
            Some(GLASS) => GLASS,
            _ if is_stripe => Palette::IVORY,
            Some(colour) => colour,
            None if from_side == 0 && width > 5 => paint.darker(0.15),
            None => paint,
        })
    }

    /// The windscreen, the roof and the rear window. The rest is plain paint.
    fn saloon(&self, from_nose: i32, from_side: i32) -> Option<Colour> {
        let share = |hundredths: i32| (self.length * hundredths + 50) / 100;
        let (screen, roof, rear, boot) = (share(26), share(43), share(73), share(84));
        let frame = 1 + self.width / 12;
        let is_roof = (roof..rear).contains(&from_nose);
        let is_rounded =
            self.width > 5 && from_side == frame && [screen, boot - 1].contains(&from_nose);
        match from_nose {
            _ if from_side < frame || !(screen..boot).contains(&from_nose) || is_rounded => None,
            _ if !is_roof => Some(GLASS),
            _ if self.width > 7
                && from_side == frame
                && from_nose > roof
                && from_nose < rear - 1 =>
            {
                Some(GLASS)
            }
            _ => Some(self.paint.lighter(0.22)),
        }
    }

    /// A short cab, a coupling, and a box with ribs.
    fn lorry(&self, from_nose: i32, from_side: i32) -> Option<Colour> {
        let (cab, screen) = ((self.width * 7 + 7) / 8, (self.width + 5) / 5);
        let is_rib = (from_nose - cab) % (2 + self.width / 6) == 0;
        match from_nose {
            _ if from_nose == cab => {
                Some(if from_side < self.width / 3 { GLASS } else { self.paint.darker(0.4) })
            }
            _ if from_side == 0 || from_nose == self.length - 1 => None,
            _ if from_nose < cab => {
                (screen..screen + 1 + self.width / 8).contains(&from_nose).then_some(GLASS)
            }
            _ => Some(self.paint.lighter(if is_rib { 0.2 } else { 0.45 })),
        }
    }
}
