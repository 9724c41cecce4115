//! The lessons as they are shown: their list, their entry at home, and where each leads.

use wiggleroom_core::Board;

use super::action::{Action, Sheet, Tab};
use super::card::{Card, Section};
use super::home_screen::{HomeEntry, sample_deal};
use super::state::Presenter;
use super::win_card::{WinCard, WinLine};
use crate::command::Command;
use crate::course::Lesson;
use crate::progress::is_passed;
use crate::start::Start;
use crate::{names, say};

pub(super) const LESSONS: Action = Action::Show(Sheet::Picker(Tab::Lessons));

fn take(lesson: &'static Lesson) -> Action {
    Command::Start(Start::Lesson(lesson)).into()
}

fn picture(lesson: &Lesson) -> Option<Board> {
    lesson.position.clone().or_else(|| sample_deal(lesson.size))
}

fn numbered(lesson: &Lesson) -> String {
    names::numbered(Some(lesson.number), lesson.name())
}

impl Presenter {
    fn is_passed(&self, lesson: &Lesson) -> bool {
        is_passed(lesson, self.session.results())
    }

    /// How many of some lessons are passed, and how many there are.
    pub(super) fn passed(&self, lessons: &[Lesson]) -> (usize, usize) {
        (lessons.iter().filter(|lesson| self.is_passed(lesson)).count(), lessons.len())
    }

    fn passed_in_words(&self, lessons: &[Lesson]) -> String {
        let (passed, all) = self.passed(lessons);
        say!("lessons-passed", passed = passed, all = all)
    }

    /// The first lesson still to be passed, from the one in hand on.
    fn lesson_reached(&self) -> Option<&'static Lesson> {
        let before = self.session.round().lesson().map_or(0, |lesson| lesson.number - 1);
        Lesson::all()[before..].iter().chain(Lesson::all()).find(|lesson| !self.is_passed(lesson))
    }

    pub(super) fn lessons_entry(&self) -> HomeEntry {
        let (lesson, passed) = (self.lesson_reached(), self.passed_in_words(Lesson::all()));
        let line = match lesson {
            Some(lesson) if lesson.number > 1 => numbered(lesson),
            Some(_) => say!("lessons-about"),
            None => say!("lessons-finished"),
        };
        HomeEntry {
            board: picture(lesson.unwrap_or(&Lesson::all()[0])),
            more: Some(LESSONS),
            ..HomeEntry::new(say!("lessons"), [line, passed], lesson.map_or(LESSONS, take))
        }
    }

    /// What Continue offers after a lesson.
    pub(super) fn lesson_to_continue(&self) -> Option<HomeEntry> {
        let lesson = self.session.round().lesson().and(self.lesson_reached())?;
        let lines = [numbered(lesson), say!("lessons")];
        let entry = HomeEntry::new(say!("home-continue"), lines, take(lesson));
        Some(HomeEntry { board: picture(lesson), ..entry })
    }

    pub(super) fn lesson_sections(&self) -> Vec<Section> {
        let (next, round) = (self.lesson_reached(), self.session.round());
        let card = |lesson: &'static Lesson| {
            let state = match self.is_passed(lesson) {
                true => say!("lesson-passed"),
                false if lesson.is_guided() => say!("lesson-guided"),
                false => say!("card-new-deal"),
            };
            Some(Card {
                number: Some(lesson.number),
                is_next: next == Some(lesson),
                is_current: round.lesson() == Some(lesson) && !self.session.is_home(),
                is_passed: self.is_passed(lesson),
                figures: vec![state],
                note: lesson.about(),
                ..Card::new(lesson.name(), picture(lesson)?, take(lesson))
            })
        };
        let section = |lessons: &'static [Lesson]| {
            let name = say!("lessons-of-size", size = names::size(lessons[0].size));
            let cards = lessons.iter().filter_map(card).collect();
            Section::new(name, self.passed_in_words(lessons), cards)
        };
        Lesson::all().chunk_by(|one, other| one.size == other.size).map(section).collect()
    }

    /// Where Next leads from a lesson, and what it is called. A test that had help is taken again.
    pub(super) fn after_lesson(&self) -> Option<(Action, String)> {
        let lesson = self.session.round().lesson()?;
        if !lesson.is_guided() && !self.is_passed(lesson) {
            return Some((take(lesson), say!("action-new-deal")));
        }
        Some((take(lesson.next()?), say!("action-next-lesson")))
    }

    /// The card for a win, as it is after a lesson.
    pub(super) fn lesson_card(&self, lesson: &Lesson, card: WinCard) -> WinCard {
        let line = |text, is_feat| WinLine { text, is_feat };
        if !self.is_passed(lesson) {
            return WinCard { lines: vec![line(say!("lesson-again"), false)], ..card };
        }
        let next = lesson.next().map(|next| say!("lesson-next", name = next.name()));
        let lines = [line(self.passed_in_words(Lesson::all()), true)].into_iter();
        let lines = lines.chain(next.map(|text| line(text, false))).collect();
        match lesson.is_guided() {
            true => WinCard { headline: say!("lesson-won"), stars: None, lines, ..card },
            false if self.session.round().save.assisted => WinCard { lines, ..card },
            false => {
                let headline = say!("lesson-test-won", size = names::size(lesson.size));
                WinCard { headline, lines, ..card }
            }
        }
    }
}
