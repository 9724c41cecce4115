//! The icons that phones ask for, drawn from `icon.svg`.

use std::error::Error;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::template::Files;

/// Each icon's name, its side in pixels, and how much of that the drawing takes. Those that leave
/// a margin are cut to shape by the phone, and so are opaque; a maskable one may lose all that
/// lies outside a circle four fifths as wide.
const ICONS: [(&str, u32, f32); 4] = [
    ("icon-192.png", 192, 1.0),
    ("icon-512.png", 512, 1.0),
    ("icon-apple.png", 180, 0.8),
    ("icon-maskable.png", 512, 0.68),
];

/// The PNG files.
pub(crate) fn draw(svg: &str) -> Result<Files, Box<dyn Error>> {
    let drawing = Tree::from_str(svg, &Options::default())?;
    let mut files = Files::new();
    for (name, side, share) in ICONS {
        let mut icon = Pixmap::new(side, side).ok_or("an icon has no pixels")?;
        if share < 1.0 {
            icon.fill(Color::from_rgba8(0xf6, 0xf2, 0xec, 0xff));
        }
        let scale = share * side as f32 / drawing.size().width();
        let margin = (1.0 - share) * side as f32 / 2.0;
        let place = Transform::from_scale(scale, scale).post_translate(margin, margin);
        resvg::render(&drawing, place, &mut icon.as_mut());
        files.insert(name.into(), encode(&icon)?);
    }
    Ok(files)
}

/// The icons count towards the first load, and tiny-skia would pack them only lightly.
fn encode(icon: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let pixels = icon.pixels().iter().map(|pixel| pixel.demultiply());
    let channels: Vec<u8> =
        pixels.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, icon.width(), icon.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.write_header()?.write_image_data(&channels)?;
    Ok(bytes)
}
