use macroquad::prelude::*;

use super::Cell;

pub const INK: Color = Color::from_hex(0x2f2a42);
pub const STONE: Color = Color::from_hex(0x6b6388);
pub const MAGENTA: Color = Color::from_hex(0xe0218f);

pub fn window() -> Conf {
    Conf {
        window_title: "Let Me Out".to_string(),
        window_width: 540,
        window_height: 675,
        sample_count: 4, // Smooth edges.
        ..Default::default()
    }
}

/// Looks at the middle of the board, from far enough to see it all. One cell is then 1.0 wide.
pub fn camera(width: i32, height: i32) -> Camera2D {
    let size = vec2(width as f32, height as f32);
    let screen = vec2(screen_width(), screen_height());
    let in_view = size.max(vec2(5.0, 5.0)) + vec2(1.0, 2.5);
    let pixels_per_cell = (screen / in_view).min_element();
    Camera2D { target: size / 2.0, zoom: 2.0 * pixels_per_cell / screen, ..Default::default() }
}

/// Begins a picture: the empty tray, with a title above it and a line below.
pub fn tray(width: i32, height: i32, title: &str, line: &str, is_solved: bool) {
    let size = vec2(width as f32, height as f32);
    set_camera(&camera(width, height));
    clear_background(Color::from_hex(if is_solved { 0xffe9a8 } else { 0xf6f2ec }));
    rounded(Vec2::splat(-0.22), size + 0.22, 0.3, STONE);
    rounded(Vec2::splat(-0.08), size + 0.08, 0.18, INK);
    text(if is_solved { "Free!" } else { title }, vec2(size.x / 2.0, -0.7), 0.46, MAGENTA);
    text(line, vec2(size.x / 2.0, size.y + 0.7), 0.36, INK);
}

/// A place where a block must end.
pub fn exit(cells: &[Cell]) {
    shape(cells, -0.01, 0.0, MAGENTA);
    shape(cells, 0.04, 0.0, Color::from_hex(0x5c2856));
}

pub fn block(cells: &[Cell], label: &str, is_wanted: bool) {
    let colour = match cells.len() {
        _ if is_wanted => MAGENTA,
        1 => Color::from_hex(0xf2b559),
        2 => Color::from_hex(0x4fb3b0),
        _ => Color::from_hex(0x8590e0),
    };
    let side = Color::new(colour.r * 0.7, colour.g * 0.7, colour.b * 0.8, 1.0);
    shape(cells, 0.05, 0.0, side);
    shape(cells, 0.05, 0.07, colour);
    text(label, middle(cells), 0.4, if is_wanted { WHITE } else { INK });
}

/// Covers cells of any shape, by joining each to its neighbours on the right and below.
pub fn shape(cells: &[Cell], margin: f32, lift: f32, colour: Color) {
    for &cell in cells {
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let has = |x, y| cells.contains(&Cell::new(cell.column + x, cell.row + y));
            if has(right, 0) && has(0, down) && has(right, down) {
                let end = corner(cell) + vec2(right as f32 + 1.0, down as f32 + 1.0 - lift);
                rounded(corner(cell) + margin, end - margin, 0.18 - margin, colour);
            }
        }
    }
}

fn rounded(from: Vec2, to: Vec2, radius: f32, colour: Color) {
    let (a, b) = (from + radius, to - radius);
    draw_rectangle(a.x, from.y, b.x - a.x, to.y - from.y, colour);
    draw_rectangle(from.x, a.y, to.x - from.x, b.y - a.y, colour);
    for (x, y) in [(a.x, a.y), (b.x, a.y), (a.x, b.y), (b.x, b.y)] {
        draw_circle(x, y, radius, colour);
    }
}

pub fn text(words: &str, centre: Vec2, size: f32, color: Color) {
    let (font_size, font_scale) = (48, size / 48.0);
    let width = measure_text(words, None, font_size, font_scale).width;
    let style = TextParams { font_size, font_scale, color, ..Default::default() };
    // Drawn twice, a little apart, the letters are bold.
    for x in [centre.x, centre.x + size / 20.0] {
        draw_text_ex(words, x - width / 2.0, centre.y + size / 5.0, style.clone());
    }
}

/// A cell's top left corner.
pub fn corner(cell: Cell) -> Vec2 {
    vec2(cell.column as f32, cell.row as f32)
}

pub fn middle(cells: &[Cell]) -> Vec2 {
    cells.iter().map(|&cell| corner(cell) + 0.5).sum::<Vec2>() / cells.len() as f32
}
