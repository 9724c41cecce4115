//! The colours of wood.

use wiggleroom_core::Block;

use crate::Colour;

pub(crate) const MAPLE: Colour = Colour::hex(0xfbe3b2);
pub(crate) const BOXWOOD: Colour = Colour::hex(0xf2c584);
pub(crate) const PEAR: Colour = Colour::hex(0xe4a965);
const ELM: Colour = Colour::hex(0xdcb47e);

/// Wood in the shade, which leans to brown.
pub(crate) fn shaded(colour: Colour, share: f32) -> Colour {
    let mut channels = colour.0;
    for (channel, warmth) in channels.iter_mut().zip([0.2, -0.2, -0.7]) {
        *channel = (f32::from(*channel) * (1.0 - share) * (1.0 + warmth * share)) as u8;
    }
    Colour(channels)
}

/// Wood in the light, which leans to cream.
pub(crate) fn lit(colour: Colour, share: f32) -> Colour {
    colour.mix(Colour::hex(0xfff4d9), share)
}

/// A colour as a stain, with the wood showing through.
pub(crate) fn stained(colour: Colour) -> Colour {
    colour.mix(MAPLE, 0.28)
}

/// The wood of a block that the goal does not want.
pub(crate) fn of(block: &Block) -> Colour {
    let size = block.size();
    match size.area() {
        1 => MAPLE,
        area if block.shape().len() < area => ELM,
        _ if size.height > size.width => BOXWOOD,
        _ => PEAR,
    }
}
