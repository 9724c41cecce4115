//! Icons, drawn as lines so that they are crisp at any scale and need no font.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::canvas::round_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Undo,
    Redo,
    Restart,
    Bulb,
    Pause,
    Play,
    Back,
    Forward,
    Close,
    Eye,
    Down,
    Plus,
    Minus,
    Bin,
    Pencil,
    Shuffle,
    Block,
    Wall,
    Gate,
    Lane,
    Flag,
    Pair,
    Eraser,
    Car,
    Exit,
    Swap,
    Number,
    Camera,
    Clipboard,
    Gap,
    Screw,
    Equal,
    Home,
    Calendar,
    Tick,
    Grid,
    Share,
    Stopwatch,
}

/// Part of a circle, with angles in degrees clockwise from the right.
fn arc(centre: [f32; 2], radius: f32, from: f32, to: f32) -> Vec<[f32; 2]> {
    let angle = |piece: u8| (from + (to - from) * f32::from(piece) / 16.0).to_radians();
    (0..=16)
        .map(|piece| (Vec2::from(centre) + radius * Vec2::angled(angle(piece))).into())
        .collect()
}

/// A box with round corners.
fn frame([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Vec<[f32; 2]> {
    let centres = [
        [right - 2.0, bottom - 2.0],
        [left + 2.0, bottom - 2.0],
        [left + 2.0, top + 2.0],
        [right - 2.0, top + 2.0],
    ];
    let corner = |(turn, centre): (u8, _)| {
        let from = 90.0 * f32::from(turn);
        arc(centre, 2.0, from, from + 90.0).into_iter().step_by(4)
    };
    (0..).zip(centres).flat_map(corner).chain([[right, bottom - 2.0]]).collect()
}

impl Icon {
    /// Its lines, in a square that reaches from -8 to 8.
    fn lines(self) -> Vec<Vec<[f32; 2]>> {
        let mirrored = |icon: Self| {
            icon.lines()
                .into_iter()
                .map(|line| line.into_iter().map(|[x, y]| [-x, y]).collect())
                .collect()
        };
        match self {
            Self::Undo => vec![
                [vec![[-7.0, -3.0]], arc([2.5, 1.8], 4.8, -90.0, 90.0), vec![[-2.0, 6.6]]].concat(),
                vec![[-3.0, -7.0], [-7.0, -3.0], [-3.0, 1.0]],
            ],
            Self::Redo => mirrored(Self::Undo),
            Self::Restart => vec![
                arc([0.0, 0.3], 7.0, 160.0, -150.0),
                vec![[-6.8, -7.2], [-6.6, -2.6], [-2.0, -2.8]],
            ],
            Self::Bulb => vec![
                [
                    vec![[-2.6, 4.4]],
                    arc([0.0, -2.6], 5.4, 130.0, 410.0),
                    vec![[2.6, 4.4], [-2.6, 4.4]],
                ]
                .concat(),
                vec![[-1.8, 7.6], [1.8, 7.6]],
            ],
            Self::Pause => vec![vec![[-3.2, -6.0], [-3.2, 6.0]], vec![[3.2, -6.0], [3.2, 6.0]]],
            Self::Play => vec![vec![[-4.0, -6.5], [6.5, 0.0], [-4.0, 6.5], [-4.0, -6.5]]],
            Self::Back => vec![vec![[2.5, -6.0], [-3.5, 0.0], [2.5, 6.0]]],
            Self::Forward => mirrored(Self::Back),
            Self::Close => vec![vec![[-5.0, -5.0], [5.0, 5.0]], vec![[5.0, -5.0], [-5.0, 5.0]]],
            Self::Eye => vec![
                arc([0.0, 4.5], 10.0, -153.0, -27.0),
                arc([0.0, -4.5], 10.0, 27.0, 153.0),
                arc([0.0, 0.0], 2.2, 0.0, 360.0),
            ],
            Self::Down => vec![vec![[-4.0, -2.0], [0.0, 2.0], [4.0, -2.0]]],
            Self::Plus => vec![vec![[-5.0, 0.0], [5.0, 0.0]], vec![[0.0, -5.0], [0.0, 5.0]]],
            Self::Bin => vec![
                vec![[-6.0, -4.0], [6.0, -4.0]],
                vec![[-2.0, -6.5], [2.0, -6.5]],
                vec![[-4.5, -4.0], [-3.8, 6.5], [3.8, 6.5], [4.5, -4.0]],
            ],
            Self::Pencil => vec![vec![
                [-6.0, 6.0],
                [-5.2, 2.2],
                [3.2, -6.2],
                [6.2, -3.2],
                [-2.2, 5.2],
                [-6.0, 6.0],
            ]],
            Self::Minus => vec![vec![[-5.0, 0.0], [5.0, 0.0]]],
            Self::Shuffle => [1.0, -1.0]
                .into_iter()
                .flat_map(|y| {
                    let way =
                        vec![[-7.0, 4.0 * y], [-4.0, 4.0 * y], [1.5, -4.0 * y], [7.0, -4.0 * y]];
                    [way, vec![[4.7, -6.3 * y], [7.0, -4.0 * y], [4.7, -1.7 * y]]]
                })
                .collect(),
            Self::Block => vec![frame([-6.5, -6.5], [6.5, 6.5])],
            Self::Wall => vec![
                frame([-8.0, -6.0], [8.0, 6.0]),
                vec![[-8.0, 0.0], [8.0, 0.0]],
                vec![[-2.5, -6.0], [-2.5, 0.0]],
                vec![[2.5, 0.0], [2.5, 6.0]],
            ],
            Self::Gate => vec![
                vec![[-6.0, 0.0], [0.0, -6.0]],
                vec![[-6.0, 6.0], [6.0, -6.0]],
                vec![[0.0, 6.0], [6.0, 0.0]],
            ],
            Self::Lane => vec![
                vec![[-8.0, 0.0], [8.0, 0.0]],
                vec![[-4.0, -4.0], [-8.0, 0.0], [-4.0, 4.0]],
                vec![[4.0, -4.0], [8.0, 0.0], [4.0, 4.0]],
            ],
            Self::Flag => vec![vec![[-5.0, 7.0], [-5.0, -7.0], [6.5, -3.0], [-5.0, 1.0]]],
            Self::Pair => vec![frame([-8.0, -6.0], [-2.0, 6.0]), frame([2.0, -6.0], [8.0, 6.0])],
            Self::Eraser => vec![
                vec![[6.5, 6.5], [-3.5, 6.5], [-7.5, 2.5], [2.0, -7.0], [7.5, -1.5], [-0.5, 6.5]],
                vec![[-3.5, -1.5], [2.0, 4.0]],
            ],
            Self::Car => vec![
                frame([-9.0, -1.5], [9.0, 3.5]),
                vec![[-6.0, -1.5], [-4.0, -6.0], [2.0, -6.0], [5.0, -1.5]],
                arc([-4.5, 5.0], 1.2, 0.0, 360.0),
                arc([4.5, 5.0], 1.2, 0.0, 360.0),
            ],
            Self::Exit => vec![
                vec![[-1.0, -6.5], [-7.0, -6.5], [-7.0, 6.5], [-1.0, 6.5]],
                vec![[-2.0, 0.0], [8.0, 0.0]],
                vec![[4.0, -4.0], [8.0, 0.0], [4.0, 4.0]],
            ],
            Self::Swap => vec![
                vec![[-7.0, -2.5], [7.0, -2.5], [3.0, -6.5]],
                vec![[7.0, 2.5], [-7.0, 2.5], [-3.0, 6.5]],
            ],
            Self::Number => {
                vec![frame([-7.5, -7.5], [7.5, 7.5]), vec![[-2.0, -2.0], [0.8, -3.8], [0.8, 3.8]]]
            }
            Self::Camera => vec![
                frame([-8.0, -4.5], [8.0, 6.5]),
                vec![[-3.5, -4.5], [-2.2, -7.0], [2.2, -7.0], [3.5, -4.5]],
                arc([0.0, 1.0], 2.6, 0.0, 360.0),
            ],
            Self::Clipboard => vec![
                frame([-6.0, -6.0], [6.0, 7.5]),
                vec![[-2.5, -7.5], [2.5, -7.5], [2.5, -4.0], [-2.5, -4.0], [-2.5, -7.5]],
            ],
            Self::Gap => [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]]
                .map(|[x, y]| vec![[6.5 * x, 3.0 * y], [6.5 * x, 6.5 * y], [3.0 * x, 6.5 * y]])
                .into(),
            Self::Screw => vec![
                arc([0.0, 0.0], 7.0, 0.0, 360.0),
                vec![[-2.5, -2.5], [2.5, 2.5]],
                vec![[2.5, -2.5], [-2.5, 2.5]],
            ],
            Self::Home => vec![
                vec![[-8.0, 0.0], [0.0, -7.5], [8.0, 0.0]],
                vec![[-5.8, -1.5], [-5.8, 7.0], [5.8, 7.0], [5.8, -1.5]],
                vec![[0.0, 7.0], [0.0, 2.5]],
            ],
            Self::Calendar => vec![
                frame([-7.0, -5.5], [7.0, 7.0]),
                vec![[-7.0, -1.0], [7.0, -1.0]],
                vec![[-3.2, -7.5], [-3.2, -4.5]],
                vec![[3.2, -7.5], [3.2, -4.5]],
            ],
            Self::Tick => vec![vec![[-5.0, 0.5], [-1.5, 4.0], [5.0, -3.5]]],
            Self::Grid => [[-7.0, -7.0], [1.6, -7.0], [-7.0, 1.6], [1.6, 1.6]]
                .map(|[x, y]| frame([x, y], [x + 5.4, y + 5.4]))
                .into(),
            Self::Share => vec![
                vec![[-6.0, 0.0], [-6.0, 7.0], [6.0, 7.0], [6.0, 0.0]],
                vec![[0.0, 2.5], [0.0, -7.0]],
                vec![[-3.5, -3.7], [0.0, -7.2], [3.5, -3.7]],
            ],
            Self::Stopwatch => vec![
                arc([0.0, 1.2], 6.5, 0.0, 360.0),
                vec![[0.0, 1.2], [2.4, -1.8]],
                vec![[-2.2, -8.0], [2.2, -8.0]],
            ],
            Self::Equal => vec![vec![[-6.0, -3.0], [6.0, -3.0]], vec![[-6.0, 3.0], [6.0, 3.0]]],
        }
    }

    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        let mut shapes = Vec::new();
        for line in self.lines() {
            let mut points: Vec<Pos2> =
                line.into_iter().map(|point| centre + Vec2::from(point)).collect();
            points.dedup();
            round_line(points, Stroke::new(1.8, colour), &mut shapes);
        }
        painter.extend(shapes);
    }
}

/// A star: filled if it is won, and an outline if not.
pub(crate) fn star(painter: &Painter, centre: Pos2, radius: f32, is_won: bool, colour: Color32) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.5 * radius };
        centre
            + vec2(0.0, 0.08 * radius)
            + reach * Vec2::angled(f32::from(index) * TAU / 10.0 - PI / 2.0)
    };
    let mut shapes = Vec::new();
    if is_won {
        let arm = |tip: u8| vec![corner(tip), corner(tip + 3), corner(tip + 7)];
        shapes.extend(
            [0, 2, 4, 6, 8].map(|tip| Shape::convex_polygon(arm(tip), colour, Stroke::NONE)),
        );
    }
    round_line((0..=10).map(corner).collect(), Stroke::new(0.17 * radius, colour), &mut shapes);
    painter.extend(shapes);
}
