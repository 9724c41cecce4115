//! The lessons that teach the method, read from `lessons.txt`.

use std::sync::LazyLock;

use wiggleroom_core::{BlockId, Board, Size};

use crate::say;

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let lines = include_str!("../lessons.txt").lines().filter(|line| line.starts_with("lesson-"));
    (1..).zip(lines).map(|(number, line)| Lesson::read(number, line)).collect()
});

/// A lesson in the method.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What the records call it.
    pub id: &'static str,
    /// Its place in the course, from 1.
    pub number: usize,
    /// The size of its board.
    pub size: Size,
    /// The position made for it. Without one it is a test: a fresh deal, to be solved alone.
    pub position: Option<Board>,
    /// The tiles whose every move the coach shows. For the others it gives only the aim.
    pub shown: Vec<BlockId>,
}

impl Lesson {
    /// All of them, in order.
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    pub(crate) fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.id == id)
    }

    // The file is compiled in and the tests play all of it, so a fault in it cannot reach a player.
    fn read(number: usize, line: &'static str) -> Self {
        let [id, puzzle, shown] = Vec::from_iter(line.split('|').map(str::trim))[..] else {
            panic!("a lesson has three fields: {line}")
        };
        let (size, position) = puzzle.parse().map(|size| (size, None)).unwrap_or_else(|_| {
            let board: Board = puzzle.parse().expect("a lesson has a size or a position");
            (board.size(), Some(board))
        });
        let shown = shown.split(' ').filter_map(|label| position.as_ref()?.find(label)).collect();
        Self { id, number, size, position, shown }
    }

    /// Whether the coach goes along with the player. Its word is then no help.
    pub fn is_guided(&self) -> bool {
        self.position.is_some()
    }

    /// What it is called.
    pub fn name(&self) -> String {
        say!("lesson-name", id = self.id)
    }

    /// What is new in it.
    pub fn about(&self) -> String {
        say!("lesson-about", id = self.id)
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        Self::all().get(self.number)
    }
}
