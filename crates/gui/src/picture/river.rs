//! The built-in picture: a junk on the river under the Red Cliffs, at sunset.
//!
//! Each pixel is worked out from its place, with `x` and `y` from 0 to 1. A shape is a function
//! that says how far inside it a place is, which gives soft edges for nothing. Rays, ridges and
//! ripples make sure that no two tiles look alike.

use image::{Rgb, RgbImage};
use wiggleroom_art::Colour;

const SUN: [f32; 2] = [0.62, 0.36];
const HORIZON: f32 = 0.66;

/// Each range of hills: its colour, height, how rugged it is, and how it rises to the left.
const RIDGES: [(u32, f32, f32, f32); 3] =
    [(0xd9668f, 0.53, 9.0, 0.05), (0xa23f86, 0.6, 13.0, 0.35), (0x63296e, 0.67, 17.0, 0.75)];

pub(super) fn paint(side: u32) -> RgbImage {
    let edge = 1.2 / side as f32;
    RgbImage::from_fn(side, side, |x, y| {
        let [red, green, blue, _] =
            Painter { x: x as f32 / side as f32, y: y as f32 / side as f32, edge }.colour().0;
        Rgb([red, green, blue])
    })
}

#[derive(Clone, Copy)]
struct Painter {
    x: f32,
    y: f32,
    edge: f32,
}

impl Painter {
    fn colour(self) -> Colour {
        let behind = if self.y < HORIZON { self.land() } else { self.water() };
        self.boat(self.boat(behind, [0.36, 0.85], 1.0), [0.84, 0.735], 0.42)
    }

    /// Paints over `under` where `depth`, the distance inside a shape, is positive.
    fn cover(self, under: Colour, colour: Colour, depth: f32) -> Colour {
        if depth < -self.edge {
            under
        } else {
            under.mix(colour, (depth / self.edge + 0.5).clamp(0.0, 1.0))
        }
    }

    fn distance(self, [x, y]: [f32; 2]) -> f32 {
        ((self.x - x).powi(2) + (self.y - y).powi(2)).sqrt()
    }

    fn land(self) -> Colour {
        let mut colour = self.sky();
        for (ink, height, ruggedness, rise) in RIDGES {
            let x = self.x * ruggedness;
            let ridge = height
                - 0.03 * x.sin()
                - 0.013 * (2.3 * x + 1.0).sin()
                - rise * (0.45 - self.x).max(0.0).powi(2) * 2.2;
            let misty = Colour::hex(ink)
                .mix(Colour::hex(0xf7a58b), ((self.y - ridge) * 1.3).clamp(0.0, 0.35));
            colour = self.cover(colour, misty, self.y - ridge);
        }
        colour
    }

    fn sky(self) -> Colour {
        let from_sun = self.distance(SUN);
        let glow = Colour::hex(0xffd27a)
            .mix(Colour::hex(0xf2708f), (from_sun * 2.6 - 0.25).clamp(0.0, 1.0));
        let mut colour = glow.mix(Colour::hex(0x4b4aa8), (from_sun * 2.1 - 0.7).clamp(0.0, 1.0));
        let ray = ((self.y - SUN[1]).atan2(self.x - SUN[0]) * 11.0).sin() * from_sun / 11.0;
        colour = self.cover(colour, colour.lighter(0.1), ray);
        colour = self.cover(colour, Colour::hex(0xfff4d2), 0.125 - from_sun);
        for (x, y, length) in [
            (0.2, 0.17, 0.11),
            (0.27, 0.205, 0.08),
            (0.86, 0.3, 0.09),
            (0.76, 0.435, 0.1),
            (0.93, 0.1, 0.05),
        ] {
            let nearest = [self.x.clamp(x - length, x + length), y];
            colour = self.cover(colour, colour.lighter(0.55), 0.019 - self.distance(nearest));
        }
        for (x, y, span) in
            [(0.41, 0.11, 0.04), (0.48, 0.16, 0.028), (0.66, 0.08, 0.032), (0.09, 0.06, 0.025)]
        {
            let out = (self.x - x).abs() / span;
            let wing = y - 0.42 * span * (2.4 * out).sin();
            colour = self.cover(
                colour,
                Colour::hex(0x35204f),
                0.005 * (1.0 - out) - (self.y - wing).abs(),
            );
        }
        colour
    }

    /// The land upside down, shaken by ripples and sinking into blue.
    fn water(self) -> Colour {
        let depth = (self.y - HORIZON) / (1.0 - HORIZON);
        let ripple = (38.0 * (depth + 0.08).ln() + 2.0 * (self.x * 9.0).sin()).sin();
        let mirrored =
            Self { x: self.x + 0.03 * depth * ripple, y: HORIZON - 0.42 * depth - 0.005, ..self };
        let blue = Colour::hex(0x1f8f9e).mix(Colour::hex(0x28347f), self.x);
        mirrored.land().mix(blue, 0.3 + 0.35 * depth).lighter(0.05 * ripple.max(0.0))
    }

    fn boat(self, mut colour: Colour, [x, y]: [f32; 2], size: f32) -> Colour {
        let (across, up) = ((self.x - x) / size, (y - self.y) / size);
        if across.abs() > 0.2 || !(-0.08..0.32).contains(&up) {
            return colour;
        }
        let dark = Colour::hex(0x2a1740);
        for (mast, height, ink) in [(-0.085, 0.19, 0xf2b559), (0.005, 0.28, 0xe0218f)] {
            let share = (up - 0.03) / (height - 0.03);
            let belly = height * 0.44 * (1.0 - share.powi(3)).max(0.0).sqrt();
            let inside = (across - mast).min(belly - (across - mast)).min(up - 0.03);
            let batten = ((up - 0.35 * (across - mast)) * 26.0).rem_euclid(1.0);
            colour = self.cover(colour, Colour::hex(ink).darker(0.28 * batten), inside * size);
            colour = self.cover(
                colour,
                dark,
                (0.003 - (across - mast).abs()).min(height + 0.015 - up).min(up + 0.01) * size,
            );
        }
        let (deck, keel) = (1.1 * across * across, -0.045 + 95.0 * across.powi(4));
        self.cover(colour, dark, (deck - up).min((up - keel) * 0.6) * size)
    }
}
