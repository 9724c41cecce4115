//! A walkthrough on paper.

use wiggleroom_art::Style;
use wiggleroom_art::paper::{self, Captions, Handout, Section};
use wiggleroom_core::text;

use super::Walkthrough;
use crate::messages::Worded;
use crate::{Pieces, names, say};

/// In characters. A saved game may bring a title that would fill pages.
const LONGEST_TITLE: usize = 200;

/// What the moves on a sheet are said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A solution that is proved shortest.
    Shortest,
    /// A solution.
    Solution,
    /// Just moves.
    Moves,
}

/// There are more moves than are printed for such a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLongToPrint {
    count: usize,
    most: usize,
}

impl Worded for TooLongToPrint {
    fn worded(&self) -> String {
        say!("paper-too-long", count = self.count, most = self.most)
    }
}

impl Walkthrough {
    /// A PDF file to lay beside the puzzle. With no moves it shows just the puzzle and its goal.
    pub fn pdf(&self, title: &str, claim: Claim, style: Style) -> Result<String, TooLongToPrint> {
        let (count, most) = (self.moves.len(), paper::most_moves(&self.start));
        if count > most {
            return Err(TooLongToPrint { count, most });
        }
        let amount = names::amount(self.metric, count as u32);
        let kind = names::kind(Pieces::of(&self.start));
        let (summary, key) = match claim {
            _ if count == 0 => {
                (names::size(self.start.size()), say!("paper-objective", kind = kind))
            }
            Claim::Shortest => (say!("paper-shortest", amount = amount), key(kind)),
            Claim::Solution => (say!("paper-unproved", amount = amount), key(kind)),
            Claim::Moves => (amount, key(kind)),
        };
        let section = |(index, chapter): (usize, &super::Chapter)| Section {
            heading: self.heading(index),
            moves: chapter
                .moves
                .clone()
                .map(|at| (&self.moves[at], self.instruction(at)))
                .collect(),
            has_landmark: chapter.has_landmark(),
        };
        let captions = Captions {
            start: say!("paper-start"),
            goal: say!("paper-goal"),
            landmark: say!("paper-landmark"),
            end: say!("paper-end"),
        };
        let title = text::excerpt(title, LONGEST_TITLE);
        let sections = self.chapters.iter().enumerate().map(section).collect();
        let handout = Handout { title, summary, key, start: &self.start, sections, captions };
        Ok(paper::pdf(&handout, style, &fonts()))
    }
}

fn key(kind: &str) -> String {
    say!("paper-key", kind = kind)
}

#[cfg(not(target_family = "wasm"))]
fn fonts() -> Vec<[&'static [u8]; 2]> {
    crate::messages::Language::all().filter_map(|language| language.fonts()).collect()
}

#[cfg(target_family = "wasm")]
thread_local! {
    static FONTS: std::cell::RefCell<Vec<[&'static [u8]; 2]>> = Default::default();
}

#[cfg(target_family = "wasm")]
fn fonts() -> Vec<[&'static [u8]; 2]> {
    FONTS.with_borrow(Clone::clone)
}

/// Lets sheets use a language's regular and bold fonts, which the page has fetched.
#[cfg(target_family = "wasm")]
pub fn lend_fonts(fonts: [&'static [u8]; 2]) {
    FONTS.with_borrow_mut(|known| known.push(fonts));
}
