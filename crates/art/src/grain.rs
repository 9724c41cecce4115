//! The grain of wood: one sheet of veneer, computed once, from which every wooden thing is cut.

use std::sync::LazyLock;

static SHEET: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let [width, height] = Grain::PIXELS;
    let place =
        |index| [(index % width) as f32 / width as f32, (index / width) as f32 / height as f32];
    (0..width * height).map(|index| (255.0 * darkness(place(index))) as u8).collect()
});

/// How the sheet lies on a piece of wood. The sheet is a square that repeats without a seam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grain {
    /// Where its corner lies, in cells.
    pub(crate) origin: [f32; 2],
    /// Its side, in cells.
    pub(crate) side: f32,
    /// Whether the fibres run down, and not across.
    pub(crate) is_upright: bool,
}

impl Grain {
    /// The sheet's pixels along the fibres, where little changes, and across them.
    pub const PIXELS: [usize; 2] = [256, 1024];
    /// The red, green and blue of the darkest fibre.
    pub const STAIN: [u8; 3] = [0x58, 0x20, 0x02];

    /// How opaque the stain is in each pixel, fibre by fibre.
    pub fn sheet() -> &'static [u8] {
        &SHEET
    }

    /// Where a point lies on the sheet: along the fibres and across, with 1 for a whole side.
    pub fn place(self, point: [f32; 2]) -> [f32; 2] {
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.side);
        if self.is_upright { [y, x] } else { [x, y] }
    }
}

/// A number from 0 to 1 that follows no pattern, and is the same for the same seed.
pub(crate) fn chance(seed: u32) -> f32 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    (stir(stir(stir(seed.wrapping_add(1)))) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth hills from 0 to 1, with this many to a side of the sheet.
fn noise([along, across]: [f32; 2], [columns, rows]: [u32; 2]) -> f32 {
    let (x, y) = (along * columns as f32, across * rows as f32);
    let (column, row) = (x as u32, y as u32);
    let height = |right: u32, down: u32| {
        chance((column + right) % columns + (((row + down) % rows) << 8) + (rows << 20))
    };
    let ease =
        |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
    let level = |down| ease(height(0, down), height(1, down), x - column as f32);
    ease(level(0), level(1), y - row as f32)
}

/// A plank is a flat cut through a tree's rings, which wander, so here and there they close into
/// arches. Each ring darkens slowly through its year and ends at once. Short pores lie over them.
fn darkness(place: [f32; 2]) -> f32 {
    let wander =
        11.0 * noise(place, [2, 5]) + 1.8 * noise(place, [3, 17]) + 0.16 * noise(place, [20, 160]);
    let year = (54.0 * place[1] + wander).fract();
    let ring = (year * year * year).min(5.0 * (1.0 - year));
    let pore = (noise(place, [44, 384]) - 0.55).max(0.0);
    let band = noise(place, [2, 19]);
    (ring * (0.35 + 0.65 * band) + 0.6 * pore + 0.3 * band).min(1.0)
}
