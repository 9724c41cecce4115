//! Shapes as SVG.

use std::ops::RangeInclusive;

use wiggleroom_core::Board;

use super::{Sheet, wood};
use crate::system_fonts::CHINESE_FAMILIES;
use crate::{Colour, Point, Scene, Shape, Style};

/// The drawing's units in a cell. Some viewers set text badly at sizes below one unit.
const UNITS: f32 = 100.0;

/// A board as an SVG file. Its text is text, in Inter where the viewer has that.
pub fn svg(board: &Board, style: Style) -> String {
    of_side(board, style, 560.0..=1200.0)
}

/// The same, of a size to stand among lines of text.
pub fn small_svg(board: &Board, style: Style) -> String {
    of_side(board, style, 260.0..=700.0)
}

fn of_side(board: &Board, style: Style, pixels: RangeInclusive<f32>) -> String {
    let scene = Scene::new(board, style);
    let sheet = Sheet::of(&scene, pixels);
    // It can be enlarged, so it has the detail of a larger picture.
    let scene = scene.at_scale(4.0 * sheet.scale);
    let ([width, height], [x, y], [across, down]) =
        (sheet.pixels(), sheet.view.min.map(units), sheet.view.size().map(units));
    let shapes = [vec![Shape::rect(sheet.view, 0.0, style.palette.page)], scene.still()].concat();
    let elements: String =
        shapes.iter().enumerate().filter_map(element).map(|line| line + "\n").collect();
    // Left to itself, a viewer may take a Japanese or a serif font for them, or none.
    let chinese = if elements.is_ascii() {
        String::new()
    } else {
        CHINESE_FAMILIES.map(|family| format!("'{family}', ")).concat()
    };
    let definitions = wood::definitions(&shapes);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{x} {y} {across} {down}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
         font-family=\"Inter, Helvetica, Arial, {chinese}sans-serif\" font-weight=\"600\" text-anchor=\"middle\">\n\
         {definitions}{elements}</svg>\n"
    )
}

fn units(length: f32) -> f32 {
    (length * UNITS * 10.0).round() / 10.0
}

fn listed(points: &[Point]) -> String {
    let points = points.iter().map(|&[x, y]| format!("{},{}", units(x), units(y)));
    points.collect::<Vec<_>>().join(" ")
}

fn element((number, shape): (usize, &Shape)) -> Option<String> {
    Some(match shape {
        Shape::Rect { rect, radius, colour, blur } => {
            let ([x, y], [width, height]) = (rect.min.map(units), rect.size().map(units));
            let (radius, fill) = (units(*radius), paint("fill", *colour));
            let rect = format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {fill}"#
            );
            match units(blur / 4.0) {
                0.0 => format!("{rect}/>"),
                spread => format!(
                    r#"<filter id="blur{number}"><feGaussianBlur stdDeviation="{spread}"/></filter>{rect} filter="url(#blur{number})"/>"#
                ),
            }
        }
        Shape::Patch { rect, colour } => {
            let ([x, y], [width, height]) = (rect.min.map(units), rect.size().map(units));
            let fill = paint("fill", *colour);
            format!(
                r#"<path d="M{x} {y}h{width}v{height}h-{width}z" {fill} shape-rendering="crispEdges"/>"#
            )
        }
        Shape::Polygon { points, colour } => {
            format!(r#"<polygon points="{}" {}/>"#, listed(points), paint("fill", *colour))
        }
        Shape::Line { points, width, colour } => {
            let (points, width, stroke) = (listed(points), units(*width), paint("stroke", *colour));
            format!(r#"<polyline points="{points}" fill="none" stroke-width="{width}" {stroke}/>"#)
        }
        Shape::Text { centre: [x, y], size, text, colour } => {
            let (x, y, size, fill) = (
                units(*x),
                units(y + Shape::BASELINE * size),
                units(*size),
                paint("fill", *colour),
            );
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" {fill}>{text}</text>"#)
        }
        Shape::Brush { centre, size, character, colour } => {
            let ([x, y], size, fill) = (centre.map(units), units(*size), paint("fill", *colour));
            format!(
                r##"<use href="#{character}" transform="translate({x} {y}) scale({size})" {fill}/>"##
            )
        }
        Shape::Grain { points, grain, opacity } => {
            let (id, points) = (format!("grain{number}"), listed(points));
            let pattern = wood::grain_pattern(&id, *grain, UNITS);
            format!(
                r#"{pattern}<polygon points="{points}" fill="url(#{id})" fill-opacity="{opacity}"/>"#
            )
        }
        Shape::Picture { .. } => return None,
    })
}

fn paint(attribute: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let colour = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    match opacity {
        255 => colour,
        _ => format!(r#"{colour} {attribute}-opacity="{:.2}""#, f32::from(opacity) / 255.0),
    }
}
