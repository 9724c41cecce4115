//! What the home screen offers.

use std::rc::Rc;

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Level, Size};

use super::action::{Action, Sheet, Tab};
use super::catalogue::TILE_GAMES;
use super::daily::{calendar_at, long_date};
use super::exchange::Platform;
use super::home_screen::{HomeEntry, HomeScreen, sample_deal};
use super::levels::{numbered, play};
use super::state::Presenter;
use crate::category::Category;
use crate::coach::Busy;
use crate::command::Command;
use crate::course::Lesson;
use crate::series::Series;
use crate::start::Start;
use crate::time::{clock_face, exact_time};
use crate::{Look, names, say};

impl HomeEntry {
    fn of_level(name: String, lines: impl Into<Vec<String>>, level: &'static Level) -> Self {
        Self { board: Some(level.board.clone()), ..Self::new(name, lines, play(level)) }
    }
}

impl Presenter {
    /// What the home screen offers.
    pub fn home(&self) -> Rc<HomeScreen> {
        Rc::clone(self.listed.home.get_or_init(|| Rc::new(self.list_home())))
    }

    fn list_home(&self) -> HomeScreen {
        let [time_waster, eight, fifteen] =
            TILE_GAMES.map(|side| self.tile_entry(Size::new(side, side)));
        let cars = self.series_entry(say!("game-double-parked"), Series::Cars);
        let tiles = Action::Show(Sheet::Picker(Tab::Tiles));
        let more = HomeEntry::new(say!("home-more"), [say!("home-more-about")], tiles);
        let how = match self.platform {
            Platform::Terminal => say!("home-solve-about-terminal"),
            _ => say!("home-solve-about"),
        };
        HomeScreen {
            lead: self.lead(),
            daily: self.daily_entry(),
            week: (-6..=0).map(|back| self.calendar_day(self.session.today().plus(back))).collect(),
            games: vec![self.let_me_out(), time_waster, eight, cars, fifteen, more],
            campaign: HomeEntry {
                more: Some(Action::Show(Sheet::Picker(Tab::Campaign))),
                ..self.series_entry(say!("tab-campaign"), Series::Campaign)
            },
            lessons: self.lessons_entry(),
            passed: self.passed(Lesson::all()),
            tools: vec![
                HomeEntry::new(say!("action-solve-mine"), [how], Action::SolveMine),
                HomeEntry::new(
                    Sheet::Speed.title(),
                    [say!("home-speed-about")],
                    Action::Show(Sheet::Speed),
                ),
            ],
        }
    }

    /// The game in hand, or what follows it if it is won.
    fn lead(&self) -> HomeEntry {
        let (round, games) = (self.session.round(), self.session.storage.games());
        let is_new = self.session.results().scores(None).is_empty()
            && games.iter().all(|game| game.is_spent());
        let name = say!("home-continue");
        match games.iter().find(|game| game.provenance.id == *round.id()) {
            _ if is_new => {
                let lines = [say!("home-lesson-about")];
                HomeEntry::of_level(say!("home-lesson"), lines, Series::Campaign.first())
            }
            Some(game) if !round.is_won() => {
                let so_far = say!(
                    "home-so-far",
                    length = names::amount(game.length.0, game.length.1),
                    time = clock_face(game.time)
                );
                let title = self.numbered_title();
                let lines =
                    Vec::from_iter([title].into_iter().chain(round.is_begun().then_some(so_far)));
                let entry = HomeEntry::new(name, lines, Command::Return);
                HomeEntry { board: Some(game.thumbnail.clone()), ..entry }
            }
            _ if let Some(entry) = self.lesson_to_continue() => entry,
            _ if let Some(trial) = round.trial() => {
                let entry = HomeEntry::new(
                    name,
                    [trial.name(), say!("card-new-deal")],
                    Command::Compete(trial),
                );
                HomeEntry { board: sample_deal(trial.size()), ..entry }
            }
            _ if round.is_dealt() => {
                let start = round.game().start();
                let another = Command::Start(Start::Tiles(start.size(), Goal::of(start)));
                let lines = [names::tile_game(start.size()), say!("card-new-deal")];
                HomeEntry {
                    board: sample_deal(start.size()),
                    ..HomeEntry::new(name, lines, another)
                }
            }
            _ => {
                let is_open = |series: &Series| !self.progress(series.packs()).is_finished();
                let own = round.level().map(Series::of).into_iter();
                let series = own.chain([Series::Campaign, Series::Cars]).find(is_open);
                let level = self.reached(series.unwrap_or(Series::Campaign));
                HomeEntry::of_level(
                    name,
                    [numbered(level), say!("card-par", par = level.par.moves)],
                    level,
                )
            }
        }
    }

    fn daily_entry(&self) -> HomeEntry {
        let today = self.session.today();
        let (day, streak) = (self.calendar_day(today), self.streaks().current(today));
        let state = match day.stars {
            _ if self.session.busy() == Some(Busy::Puzzle) => say!("making-puzzle"),
            0 => say!(
                "home-daily-to-do",
                date = long_date(today),
                par = day.state,
                weekday = today.weekday()
            ),
            stars => say!("home-daily-done", stars = stars),
        };
        let lines = [state].into_iter().chain((streak > 0).then(|| say!("streak", days = streak)));
        let (action, more) = match day.stars {
            0 => (Command::Daily(today).into(), calendar_at(today)),
            _ => (calendar_at(today), Action::Share(today)),
        };
        HomeEntry {
            more: Some(more),
            ..HomeEntry::new(say!("home-daily"), Vec::from_iter(lines), action)
        }
    }

    /// In wood it is Huarong Dao, whose players look for a layout by its name.
    fn let_me_out(&self) -> HomeEntry {
        let pack = &Series::LetMeOut.packs()[0];
        match pack.levels.last().filter(|_| self.session.settings().look() == Look::Wood) {
            Some(classic) => HomeEntry {
                action: Action::Show(Sheet::Picker(Tab::Traditional)),
                ..HomeEntry::of_level(names::pack(pack), [say!("home-traditional")], classic)
            },
            None => self.series_entry(names::pack(pack), Series::LetMeOut),
        }
    }

    fn series_entry(&self, name: String, series: Series) -> HomeEntry {
        let level = self.reached(series);
        let entry = HomeEntry::of_level(name, [numbered(level)], level);
        HomeEntry { progress: Some(self.progress(series.packs())), ..entry }
    }

    fn tile_entry(&self, size: Size) -> HomeEntry {
        let best = self.session.results().stats(&Category::Deal(size, Goal::Standard)).best_time;
        let line = best
            .map_or_else(|| names::size(size), |best| say!("card-best", best = exact_time(best)));
        let entry = HomeEntry::new(names::tile_game(size), [line], Action::PlainTiles(size));
        HomeEntry { board: sample_deal(size), ..entry }
    }
}
