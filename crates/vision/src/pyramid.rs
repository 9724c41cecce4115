//! An image at every scale, from which any part can be cut at any size.

use crate::corners::{Corners, Point};
use crate::image::Image;
use crate::network::Tensor;

/// The grey that lies beyond the image's edges, as it did in training.
pub(crate) const BEYOND: f32 = 128.0;

/// An image, and its halves, quarters and so on.
pub(crate) struct Pyramid<'a> {
    pub(crate) image: &'a Image,
    smaller: Vec<Image>,
}

impl<'a> Pyramid<'a> {
    pub(crate) fn new(image: &'a Image) -> Self {
        let smaller = std::iter::successors(halved(image), halved).collect();
        Self { image, smaller }
    }

    /// What lies between these corners, in colours from 0 to 255. Each pixel is the mean of its
    /// area, so that a thin line between two blocks is not lost.
    pub(crate) fn cut(&self, corners: &Corners, width: usize, height: usize) -> Tensor {
        let [across, down] = corners.sides();
        let step = (across / width as f32).max(down / height as f32);
        let level = ((step / 1.5).log2() as usize).min(self.smaller.len());
        let image = level.checked_sub(1).map_or(self.image, |index| &self.smaller[index]);
        let shrink = 0.5_f32.powi(level as i32);
        let taps = ((step * shrink).round() as usize).clamp(1, 3);
        let (project, mut values) = (corners.projection(), Vec::with_capacity(3 * width * height));
        for pixel in 0..width * height {
            let mut sum = [0.0; 3];
            for tap in 0..taps * taps {
                let along = |pixel: usize, tap: usize, length: usize| {
                    ((pixel * taps + tap) as f32 + 0.5) / (length * taps) as f32
                };
                let Point { x, y } = project(
                    along(pixel % width, tap % taps, width),
                    along(pixel / width, tap / taps, height),
                );
                let colour = colour_at(image, x * shrink, y * shrink);
                (0..3).for_each(|channel| sum[channel] += colour[channel]);
            }
            values.extend(sum.map(|sum| sum / (taps * taps) as f32));
        }
        Tensor { width, height, channels: 3, values }
    }
}

fn halved(image: &Image) -> Option<Image> {
    let (width, height) = (image.width.div_ceil(2), image.height.div_ceil(2));
    let mean = |index: usize| {
        let at = |right: usize, below: usize| {
            let x = (2 * (index % width) + right).min(image.width - 1);
            image.pixels[(2 * (index / width) + below).min(image.height - 1) * image.width + x]
        };
        let four = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
        [0, 1, 2].map(|channel| {
            ((four.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() + 2) / 4) as u8
        })
    };
    (width.max(height) > 8).then(|| Image {
        width,
        height,
        pixels: (0..width * height).map(mean).collect(),
    })
}

fn colour_at(image: &Image, x: f32, y: f32) -> [f32; 3] {
    if !(x >= 0.0 && y >= 0.0 && x <= image.width as f32 && y <= image.height as f32) {
        return [BEYOND; 3];
    }
    let between = |place: f32, length: usize| {
        let place = (place - 0.5).max(0.0);
        let before = place as usize;
        (before, (before + 1).min(length - 1), place - before as f32)
    };
    let ((left, right, across), (top, bottom, down)) =
        (between(x, image.width), between(y, image.height));
    let [a, b, c, d] = [(left, top), (right, top), (left, bottom), (right, bottom)]
        .map(|(x, y)| image.pixels[y * image.width + x]);
    let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
    std::array::from_fn(|i| {
        mix(mix(a[i].into(), b[i].into(), across), mix(c[i].into(), d[i].into(), across), down)
    })
}
