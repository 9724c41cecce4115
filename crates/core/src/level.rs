//! The built-in levels, read from the data files in `levels/`.
//!
//! A file is one pack: paragraphs of `key: value` lines. The first paragraph describes the pack
//! and each later one a level. Records are kept under a level's id, so an id never changes.
//! A level with a `seed` is what `generate rush-hour` makes from that seed and its par.
//! A traditional layout has its name under `chinese`, and that name's other spellings under `also`.

use std::sync::LazyLock;

use crate::text::ReadOptions;
use crate::text::read::puzzle;
use crate::{Board, Counts};

const FILES: &[&str] = &[
    include_str!("../levels/let-me-out.txt"),
    include_str!("../levels/first-steps.txt"),
    include_str!("../levels/odd-shapes.txt"),
    include_str!("../levels/walls.txt"),
    include_str!("../levels/gates.txt"),
    include_str!("../levels/together.txt"),
    include_str!("../levels/huarong-dao.txt"),
    include_str!("../levels/workshop.txt"),
    include_str!("../levels/deep-water.txt"),
    include_str!("../levels/mountain-road.txt"),
];

const RUSH_HOUR_FILES: &[&str] = &[
    include_str!("../levels/learner-plates.txt"),
    include_str!("../levels/side-streets.txt"),
    include_str!("../levels/market-day.txt"),
    include_str!("../levels/multi-storey.txt"),
    include_str!("../levels/five-oclock.txt"),
    include_str!("../levels/gridlock.txt"),
];

static RUSH_HOUR_PACKS: LazyLock<Vec<Pack>> =
    LazyLock::new(|| RUSH_HOUR_FILES.iter().map(|file| pack(file)).collect());

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| FILES.iter().map(|file| pack(file)).collect());

/// A built-in block puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// What the command line and the records call it.
    pub id: &'static str,
    /// What people call it.
    pub name: &'static str,
    /// A traditional Huarong Dao layout's own name, in simplified characters.
    pub chinese_name: Option<&'static str>,
    /// That name in traditional characters, with a space between spellings.
    other_spellings: &'static str,
    /// Who made it, or where it comes from.
    pub credit: &'static str,
    /// A line for the player who starts it; often empty.
    pub tip: &'static str,
    /// The puzzle.
    pub board: Board,
    /// The length of the shortest solution in each metric.
    pub par: Counts,
}

/// Levels that belong together, the easiest first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// Its name.
    pub name: &'static str,
    /// A line on what it holds.
    pub about: &'static str,
    /// Its levels.
    pub levels: Vec<Level>,
}

impl Pack {
    /// The packs of free blocks: Let Me Out's three levels, and then the campaign.
    pub fn all() -> &'static [Self] {
        &PACKS
    }

    /// The packs of Double Parked, whose cars keep [Rush Hour's rules](Board::is_rush_hour).
    pub fn rush_hour() -> &'static [Self] {
        &RUSH_HOUR_PACKS
    }
}

impl Level {
    /// Every level, pack by pack: those of [`Pack::all`], then those of [`Pack::rush_hour`].
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PACKS.iter().chain(Pack::rush_hour()).flat_map(|pack| &pack.levels)
    }

    /// The level with this id, in either case, or with this Chinese name, in simplified or
    /// traditional characters.
    ///
    /// ```
    /// use wiggleroom_core::Level;
    ///
    /// assert_eq!(Level::find("横刀立马").map(|level| level.id), Some("expert"));
    /// assert_eq!(Level::find("橫刀立馬"), Level::find("Expert"));
    /// ```
    pub fn find(id: &str) -> Option<&'static Self> {
        // No name has these, and most puzzles' texts do. That spares reading the levels.
        if id.contains([' ', '/']) {
            return None;
        }
        Self::all().find(|level| {
            level.id.eq_ignore_ascii_case(id)
                || level.chinese_name == Some(id)
                || level.other_spellings.split_whitespace().any(|name| name == id)
        })
    }
}

// The files are compiled in and the tests read them all, so a fault in one cannot reach a user.

fn pack(file: &'static str) -> Pack {
    let lines: Vec<&str> = file.lines().collect();
    let mut paragraphs = lines.split(|line| line.is_empty());
    let head = paragraphs.next().unwrap_or_default();
    let levels = paragraphs.map(level).collect();
    Pack { name: field(head, "pack"), about: field(head, "about"), levels }
}

fn level(lines: &[&'static str]) -> Level {
    let text = format!("{}\n\n{}", field(lines, "puzzle"), field(lines, "goal"));
    let guess = puzzle(&text, &ReadOptions::default()).expect("a built-in level is a valid puzzle");
    let par: Vec<u32> =
        field(lines, "par").split(' ').filter_map(|word| word.parse().ok()).collect();
    let [moves, slides, steps] = par[..] else {
        panic!("a par reads like `81 moves, 90 slides, 116 steps`: {lines:?}")
    };
    Level {
        id: field(lines, "id"),
        name: field(lines, "name"),
        chinese_name: Some(field(lines, "chinese")).filter(|name| !name.is_empty()),
        other_spellings: field(lines, "also"),
        credit: field(lines, "credit"),
        tip: field(lines, "tip"),
        board: guess.board,
        par: Counts::new(steps, slides, moves),
    }
}

fn field(lines: &[&'static str], key: &str) -> &'static str {
    let value = |line: &&'static str| line.strip_prefix(key)?.strip_prefix(": ");
    lines.iter().find_map(value).unwrap_or_default()
}
