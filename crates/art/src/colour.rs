//! A colour, and ways to make its relatives.

/// An sRGB colour: red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// White.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// This colour with a share, from 0 to 1, of another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let blend =
            |own: u8, other: u8| f32::from(own) + (f32::from(other) - f32::from(own)) * share;
        Self(std::array::from_fn(|index| blend(self.0[index], other.0[index]).round() as u8))
    }

    /// This colour at an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, own] = self.0;
        Self([red, green, blue, (f32::from(own) * opacity).round() as u8])
    }

    /// This colour in the light.
    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    /// This colour in the shade, which leans to violet rather than to grey.
    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::hex(0x1a0b2e), share)
    }

    /// The colour to write with on this one.
    pub fn ink(self) -> Self {
        let [red, green, blue, _] = self.0.map(f32::from);
        let is_light = 0.3 * red + 0.59 * green + 0.11 * blue > 140.0;
        if is_light { self.darker(0.86) } else { Self::WHITE }
    }
}
