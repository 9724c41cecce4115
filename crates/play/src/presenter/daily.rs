//! The daily puzzle as the player follows it: the calendar, the streak and the lines to share.

use wiggleroom_core::Metric;

use super::action::{Action, Sheet};
use super::calendar::{Calendar, CalendarDay};
use super::exchange::Platform;
use super::figures::Figure;
use super::state::Presenter;
use crate::category::{Category, Mark};
use crate::command::Command;
use crate::day::Day;
use crate::progress::puzzle_stars;
use crate::recipe::Recipe;
use crate::stars::star_row;
use crate::streak::Streaks;
use crate::time::clock_face;
use crate::{names, say};

/// A letter or two for a day of the week, from 0 for Monday.
pub fn weekday_initial(weekday: u32) -> String {
    say!("weekday-initial", weekday = weekday)
}

/// `Friday 25 December`
pub(super) fn long_date(day: Day) -> String {
    say!("long-date", weekday = day.weekday(), day = day.of_month(), month = day.month())
}

pub(super) fn month_name(day: Day) -> String {
    say!("month-of-year", month = day.month(), year = day.year())
}

/// Opens the calendar at the month of a day.
pub(super) fn calendar_at(day: Day) -> Action {
    Action::Show(Sheet::Calendar(day.first_of_month(0)))
}

impl Presenter {
    pub(super) fn streaks(&self) -> &Streaks {
        self.listed.streaks.get_or_init(|| Streaks::of(self.session.results()))
    }

    pub(super) fn daily_stars(&self, day: Day) -> u8 {
        puzzle_stars(&day.id(), Recipe::daily(day).par, self.session.results())
    }

    /// Whether a player who has won a daily puzzle before has today's still to win.
    pub fn is_daily_waiting(&self) -> bool {
        self.streaks().won > 0 && self.daily_stars(self.session.today()) == 0
    }

    /// Where Next leads from a daily puzzle, and what it is then called.
    pub(super) fn after_daily(&self) -> Option<(Action, String)> {
        let (day, today) = (self.session.round().day()?, self.session.today());
        Some(match () {
            _ if day == today => (Command::Home.into(), say!("action-home")),
            _ if self.is_daily_waiting() => (Command::Daily(today).into(), say!("action-daily")),
            _ => (calendar_at(day), say!("action-next-day")),
        })
    }

    pub(super) fn calendar_day(&self, day: Day) -> CalendarDay {
        let (today, stars) = (self.session.today(), self.daily_stars(day));
        let (is_on_time, par) = (self.streaks().has(day), Recipe::daily(day).par);
        let state = match stars {
            0 if day > today => say!("day-to-come"),
            0 => say!("card-par", par = par),
            _ if is_on_time => say!("day-won", stars = stars),
            _ => say!("day-won-later", stars = stars),
        };
        let action = (day <= today).then(|| Command::Daily(day).into());
        CalendarDay {
            day,
            name: long_date(day),
            state,
            stars,
            is_on_time,
            is_today: day == today,
            action,
        }
    }

    /// The streak, the longest streak, and how many daily puzzles were won in all.
    pub fn streak_figures(&self) -> [Figure; 3] {
        let streaks = self.streaks();
        let counts = [
            (say!("figure-streak"), streaks.current(self.session.today())),
            (say!("figure-longest-streak"), streaks.longest()),
            (say!("figure-days-won"), streaks.won),
        ];
        counts.map(|(name, count)| Figure { name, value: Some(count.to_string()) })
    }

    /// The month that has this day.
    pub fn calendar(&self, within: Day) -> Calendar {
        let (first, today) = (within.first_of_month(0), self.session.today());
        let days =
            (0..31).map(|later| first.plus(later)).filter(|day| day.month() == first.month());
        let is_done = self.daily_stars(today) > 0;
        Calendar {
            month: month_name(first),
            days: days.map(|day| self.calendar_day(day)).collect(),
            turns: [-1, 1].map(|later| calendar_at(first.first_of_month(later))),
            today: if is_done { Action::Share(today) } else { Command::Daily(today).into() },
        }
    }

    /// How the best win of a day went, and the way to its puzzle. No block or move is in it.
    pub(super) fn lines_to_share(&self, day: Day) -> Option<String> {
        let wins = self.session.results().scores(Some(&Category::Level(day.id())));
        let best = wins.iter().min_by_key(|win| (win.mark == Some(Mark::Helped), win.moves))?;
        let result = say!(
            "share-result",
            stars = star_row(self.daily_stars(day)),
            moves = names::amount(Metric::Move, best.moves),
            par = Recipe::daily(day).par,
            time = clock_face(best.time)
        );
        let streak = self.streaks().up_to(day);
        let lines = [
            Some(say!("share-title", date = day.to_string())),
            Some(result),
            (best.mark == Some(Mark::Helped)).then(|| say!("won-helped")),
            (streak > 1).then(|| say!("streak", days = streak)),
            Some(match &self.platform {
                Platform::Page(address) => format!("{address}#puzzle={}", day.id()),
                _ => format!("wiggleroom play {}", day.id()),
            }),
        ];
        Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    }
}
