//! What the wooden look needs in a file: the grain as an image, and names as outlines, so that no
//! viewer needs the font.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tiny_skia::{
    ColorU8, FilterQuality, Paint, Path, PathSegment, Pattern, Pixmap, SpreadMode, Transform,
};
use ttf_parser::Face;

use super::typeface::Glyph;
use crate::{BRUSH_FONT, Grain, Point, Shape};

static VENEER: LazyLock<Pixmap> = LazyLock::new(|| {
    let ([width, height], [red, green, blue]) = (Grain::PIXELS, Grain::STAIN);
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("the sheet has a size");
    for (pixel, &opacity) in pixmap.pixels_mut().iter_mut().zip(Grain::sheet()) {
        *pixel = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
    }
    pixmap
});

/// From the sheet's pixels to a drawing with `scale` units to a cell, where the grain's origin is
/// at `origin`.
fn laid(grain: Grain, [x, y]: Point, scale: f32) -> Transform {
    let [along, across] = Grain::PIXELS.map(|pixels| scale * grain.side / pixels as f32);
    match grain.is_upright {
        true => Transform::from_row(0.0, along, across, 0.0, x, y),
        false => Transform::from_row(along, 0.0, 0.0, across, x, y),
    }
}

pub(super) fn grain_paint(grain: Grain, opacity: f32, origin: Point, scale: f32) -> Paint<'static> {
    let (veneer, laid) = (VENEER.as_ref(), laid(grain, origin, scale));
    let shader = Pattern::new(veneer, SpreadMode::Repeat, FilterQuality::Bilinear, opacity, laid);
    Paint { shader, anti_alias: false, ..Paint::default() }
}

/// An SVG pattern with this id, for a drawing with `scale` units to a cell.
pub(super) fn grain_pattern(id: &str, grain: Grain, scale: f32) -> String {
    let origin = grain.origin.map(|length| scale * length);
    let (Transform { sx, ky, kx, sy, tx, ty }, [width, height]) =
        (laid(grain, origin, scale), Grain::PIXELS);
    format!(
        r##"<pattern id="{id}" width="{width}" height="{height}" patternUnits="userSpaceOnUse" patternTransform="matrix({sx:.3} {ky:.3} {kx:.3} {sy:.3} {tx:.1} {ty:.1})"><use href="#veneer"/></pattern>"##
    )
}

/// What an SVG file's elements refer to: the veneer, and each character under its own name.
pub(super) fn definitions(shapes: &[Shape]) -> String {
    let mut characters = BTreeSet::new();
    for shape in shapes {
        if let Shape::Brush { character, .. } = shape {
            characters.insert(*character);
        }
    }
    let has_grain = shapes.iter().any(|shape| matches!(shape, Shape::Grain { .. }));
    let elements = has_grain.then(veneer_image).into_iter();
    let elements: String = elements.chain(characters.into_iter().filter_map(svg_path)).collect();
    if elements.is_empty() { elements } else { format!("<defs>\n{elements}</defs>\n") }
}

/// Sixteen shades are enough for something so faint, and keep the file small.
fn veneer_image() -> String {
    let (mut file, [width, height]) = (Vec::new(), Grain::PIXELS);
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(Grain::STAIN.repeat(16));
    encoder.set_trns((0..16).map(|shade| 16 * shade + 8).collect::<Vec<u8>>());
    let pairs = Grain::sheet().as_chunks().0.iter().map(|[left, right]| left & 0xf0 | right >> 4);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pairs.collect::<Vec<u8>>()))
        .expect("writing to memory does not fail");
    let data = STANDARD.encode(file);
    format!(
        "<image id=\"veneer\" width=\"{width}\" height=\"{height}\" href=\"data:image/png;base64,{data}\"/>\n"
    )
}

fn svg_path(character: char) -> Option<String> {
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{:.3} {:.3}", to.x, to.y),
        PathSegment::LineTo(to) => format!("L{:.3} {:.3}", to.x, to.y),
        PathSegment::QuadTo(by, to) => format!("Q{:.3} {:.3} {:.3} {:.3}", by.x, by.y, to.x, to.y),
        // The font has no cubic curves.
        PathSegment::CubicTo(..) | PathSegment::Close => "Z".into(),
    };
    let commands: String = outline(character)?.segments().map(command).collect();
    Some(format!("<path id=\"{character}\" d=\"{commands}\"/>\n"))
}

/// A character at size 1, round its centre.
pub(super) fn outline(character: char) -> Option<Path> {
    let face =
        Face::parse(BRUSH_FONT, 0).ok().filter(|face| face.glyph_index(character).is_some())?;
    let upright = Transform::from_row(1.0, 0.0, 0.0, -1.0, -0.5, 0.0);
    Glyph::of(&face, character).outline?.transform(upright)
}
