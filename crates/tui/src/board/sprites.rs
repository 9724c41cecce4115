//! Small pictures in pixels: digits and letters for large tiles, and the big block's face.

use wiggleroom_art::Colour;
use wiggleroom_core::Direction;

use super::canvas::{Canvas, add, pixels_in};
use super::fit::Pixel;

/// The digits from 0 to 9, each three pixels wide with a space after it.
const DIGITS: [&str; 5] = [
    "###  #  ### ### # # ### ### ### ### ###",
    "# # ##    #   # # # #   #     # # # # #",
    "# #  #  ###  ## ### ### ###   # ### ###",
    "# #  #  #     #   #   # # #   # # #   #",
    "### ### ### ###   # ### ###   # ### ###",
];

/// The capitals, each five pixels wide with a space after it.
const LETTERS: [[&str; 5]; 2] = [
    [
        " ###  ####   #### ####  ##### #####  #### #   # #####   ### #   # #     #   #",
        "#   # #   # #     #   # #     #     #     #   #   #      #  #  #  #     ## ##",
        "##### ####  #     #   # ####  ####  #  ## #####   #      #  ###   #     # # #",
        "#   # #   # #     #   # #     #     #   # #   #   #   #  #  #  #  #     #   #",
        "#   # ####   #### ####  ##### #      ###  #   # #####  ##   #   # ##### #   #",
    ],
    [
        "#   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####",
        "##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     # ",
        "# # # #   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #  ",
        "#  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #   ",
        "#   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####",
    ],
];

/// `o` is white and `#` is dark. The pupils are added where it looks.
const HOPEFUL: [&str; 7] =
    ["ooo   ooo", "ooo   ooo", "ooo   ooo", "", "", "  #   #  ", "   ###   "];
const HAPPY: [&str; 7] = [" #     # ", "# #   # #", "", "", " ####### ", "  #ooo#  ", "   ###   "];
const DARK: Colour = Colour::hex(0x3d0a2c);

pub(super) struct Sprite {
    size: Pixel,
    dots: Vec<(Pixel, Colour)>,
}

/// Every pixel of a picture that is not blank, with its letter.
fn dots<'a>(picture: &'a [&str]) -> impl Iterator<Item = (Pixel, char)> + 'a {
    let rows = (0..).zip(picture);
    let all = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, dot)| ([x, y], dot)));
    all.filter(|&(_, dot)| dot != ' ')
}

impl Sprite {
    /// The pixels across a label in large letters, if there are such for it.
    pub(super) fn width_of(label: &str) -> Option<i32> {
        match label.as_bytes() {
            [b'A'..=b'Z'] => Some(5),
            digits => digits.iter().all(u8::is_ascii_digit).then(|| 4 * digits.len() as i32 - 1),
        }
    }

    /// A label that [has a width](Self::width_of).
    pub(super) fn label(label: &str, ink: Colour) -> Self {
        let &[capital @ b'A'..=b'Z'] = label.as_bytes() else { return Self::number(label, ink) };
        let (row, place) = (usize::from(capital - b'A') / 13, i32::from(capital - b'A') % 13);
        let own = dots(&LETTERS[row]).filter(|([x, _], _)| x / 6 == place);
        Self { size: [5, 5], dots: own.map(|([x, y], _)| ([x % 6, y], ink)).collect() }
    }

    fn number(label: &str, ink: Colour) -> Self {
        let digits: Vec<i32> = label.bytes().map(|digit| i32::from(digit) - 48).collect();
        let dots = (0..).zip(&digits).flat_map(|(place, &digit)| {
            let own = dots(&DIGITS).filter(move |([x, _], _)| x / 4 == digit);
            own.map(move |([x, y], _)| ([4 * place + x % 4, y], ink))
        });
        Self { size: [4 * digits.len() as i32 - 1, 5], dots: dots.collect() }
    }

    pub(super) fn face(gaze: Option<Direction>, is_free: bool) -> Self {
        let colour = |(pixel, dot)| (pixel, if dot == 'o' { Colour::WHITE } else { DARK });
        let mut dots: Vec<_> = dots(if is_free { &HAPPY } else { &HOPEFUL }).map(colour).collect();
        if !is_free {
            let gaze = gaze.map(Direction::offset).unwrap_or_default();
            dots.extend([1, 7].map(|eye| ([eye + gaze.column, 1 + gaze.row], DARK)));
        }
        Self { size: [9, 7], dots }
    }

    /// Draws it in the middle of a rectangle, and says how wide it came out.
    pub(super) fn draw(&self, canvas: &mut Canvas, corner: Pixel, room: Pixel, scale: i32) -> i32 {
        let spare = |axis: usize| room[axis] - scale * self.size[axis];
        let corner = add(corner, [spare(0) / 2, (spare(1) + 1) / 2]);
        for &(dot, colour) in &self.dots {
            for pixel in pixels_in(add(corner, dot.map(|place| scale * place)), [scale; 2], 0) {
                canvas.set(pixel, colour);
            }
        }
        scale * self.size[0]
    }
}
