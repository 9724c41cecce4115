//! What each pack is made from.

pub(crate) struct Recipe {
    pub(crate) name: &'static str,
    /// Floors, with the named blocks at their targets.
    pub(crate) trays: &'static [&'static str],
    /// The shapes of the other blocks. One that stands twice comes twice as often.
    pub(crate) shapes: &'static [&'static str],
    /// How many cells may stay free.
    pub(crate) gaps: &'static [usize],
    /// Each level's par is above one of these, and at most the next.
    pub(crate) bands: &'static [u32],
}

const PLAIN: &[&str] = &["x", "xx", "xx"];
const MIXED: &[&str] = &["x", "x", "xx", "xx", "xx", "xx/x.", "xx/x.", "xxx"];
const ODD: &[&str] = &["x", "xx", "xx", "xx/x.", "xx/x.", "xx/x.", "xxx", "xxx/x..", "xxx/.x."];

pub(crate) const RECIPES: &[Recipe] = &[
    Recipe {
        name: "first-steps",
        trays: &[
            ".../.../.AA/.AA",
            "..../..AA/..AA",
            "..../..../.AA./.AA.",
            "..../..../..AA/..AA",
            "...../...AA/...AA",
            ".../.../.../AA./AA.",
        ],
        shapes: PLAIN,
        gaps: &[2, 3, 4],
        bands: &[4, 5, 6, 7, 8, 10, 12, 14, 16],
    },
    Recipe {
        name: "odd-shapes",
        trays: &[
            "..../..../..AA/..AA",
            "..../..../A.../AA..",
            "...../...../...AA/...AA",
            "...../...../....A/...AA",
            "..../..../..../.AA./.AA.",
            "...../...../..A../.AAA.",
            "..../..../..../..AA/...A",
            "...../...../.AA../..AA.",
        ],
        shapes: ODD,
        gaps: &[3, 4, 5],
        bands: &[6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30],
    },
    Recipe {
        name: "walls",
        trays: &[
            "#..#/..../..../.AA./#AA#",
            "##.../...../...AA/#..AA",
            "...../..#../...../...../.AA..",
            "...##/...##/...../...AA/...AA",
            "#....#/....AA/....AA/#....#",
            "..#../...../...AA/...AA",
            "..../..../#..#/.AA./.AA.",
            "#...#/...../...../..A../#AAA#",
            "...../.#.#./...../#.A.#",
        ],
        shapes: MIXED,
        gaps: &[2, 3, 4],
        bands: &[8, 11, 14, 16, 18, 20, 23, 26, 29, 32, 35, 38, 42],
    },
    Recipe {
        name: "gates",
        trays: &[
            "..../..../..../#==#/#AA#/#AA#",
            "..../..../.==./..../.AA.",
            "...../..=../...AA/...AA",
            "...../...../..=../...../...AA",
            "...../.=.=./...../..A..",
            "..=.../....AA/....AA/..=...",
            "..../..../=..=/.AA./.AA.",
            "...../...../..==./....A/...AA",
            "..../.=../..../..AA/..AA",
        ],
        shapes: MIXED,
        gaps: &[2, 3, 4],
        bands: &[9, 13, 17, 20, 23, 26, 29, 32, 35, 38, 42, 46, 50],
    },
    Recipe {
        name: "together",
        trays: &[
            "A..B/A..B/....",
            "..../..../AABB",
            "AA../AA../..BB/..BB",
            "...../...../.AAB./.ABB.",
            "AA.BB/AA.BB/...../.....",
            "#AB#/.AB./..../#..#",
            "AA../..../..../..../..BB",
            "A...B/AA.BB/...../#...#",
            "#ABC#/...../...../#...#",
        ],
        shapes: MIXED,
        gaps: &[2, 3, 4],
        bands: &[7, 11, 15, 21, 27, 32, 37, 42, 48, 55],
    },
    Recipe {
        name: "workshop",
        trays: &[
            "...../...../...../...AA/...AA",
            "#....#/....../....../..AA../#.AA.#",
            "....../..##../....../....AA/....AA",
            "##..##/....../....../#.AA.#/##AA##",
            "......./...=.AA/.....AA/#.....#",
            "...../...../..#../A..../AA...",
            "#...#/...../..=../...../AA.BB",
            "...###/...###/....../....AA/....AA",
        ],
        shapes: MIXED,
        gaps: &[2, 3, 4],
        bands: &[35, 38, 41, 44, 47, 50, 53, 56, 60, 63, 66, 70],
    },
    Recipe {
        name: "deep-water",
        trays: &[
            "...../...../...../...AA/...AA",
            "..../..../..../..../.AA./.AA.",
            "#..../...../...../AA.../AA..#",
            "....../....../....AA/....AA",
            "...../...../..=../...AA/#..AA",
            "AA.../AA.../...BB/...BB",
            "#...#/...../...../..A../.AAA.",
            "#....#/....../..AA../#.AA.#",
        ],
        shapes: MIXED,
        gaps: &[2, 3, 3, 4],
        bands: &[62, 66, 70, 74, 78, 82, 86, 91, 96, 102, 109, 117, 130],
    },
];
