//! The games to choose from: the four games and their kin, those in progress, the campaign, and
//! the player's own.

use std::rc::Rc;

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Level, Pack, Size};
use wiggleroom_solver::Family;

use super::action::{Action, Sheet, Tab};
use super::card::{Card, Extra, Measure, Section};
use super::daily::calendar_at;
use super::home_screen::sample_deal;
use super::lessons::LESSONS;
use super::state::Presenter;
use crate::category::{Category, Mark};
use crate::command::{Command, Draft};
use crate::progress::level_stars;
use crate::recipe::max_par;
use crate::round::Slot;
use crate::series::{self, Series};
use crate::start::Start;
use crate::storage::{KeptDraft, KeptGame, OwnLevel};
use crate::time::{clock_face, exact_time};
use crate::{names, say};

/// The sides of The Time Waster, Eight and Fifteen.
pub(super) const TILE_GAMES: [usize; 3] = [5, 3, 4];

/// The kinds of puzzle that can be made to measure.
fn measures() -> Vec<Measure> {
    let tiles = [3, 4].map(|side| Size::new(side, side));
    let tiles = tiles.map(|size| (names::tile_game(size), Family::Tiles(size)));
    let measure =
        |(name, family): (_, Family)| Some(Measure { name, family, max_par: max_par(family)? });
    let blocks =
        [(say!("game-klotski"), Family::Klotski), (say!("game-double-parked"), Family::RushHour)];
    blocks.into_iter().chain(tiles).filter_map(measure).collect()
}

impl Presenter {
    /// Opens the picker where the game in hand is.
    pub fn choose_a_game(&self) -> Action {
        if self.session.round().lesson().is_some() && !self.session.is_home() {
            return LESSONS;
        }
        let level = self.session.round().level().filter(|_| !self.session.is_home());
        Action::Show(Sheet::Picker(match level.map(Series::of) {
            Some(Series::Cars) => Tab::Cars,
            Some(Series::Campaign) => Tab::Campaign,
            Some(Series::LetMeOut) | None => Tab::Games,
        }))
    }

    /// What the open picker lists.
    pub fn sections(&self) -> Rc<[Section]> {
        let Some(&Sheet::Picker(tab)) = self.sheet() else { return Rc::new([]) };
        Rc::clone(self.listed.sections.get_or_init(|| self.list(tab).into()))
    }

    fn list(&self, tab: Tab) -> Vec<Section> {
        let games = &self.session.storage.games();
        let section =
            |name, about, cards, extra| Section { extra, ..Section::new(name, about, cards) };
        let button = |command: Command| {
            Some(command.into()).filter(|one| self.offers(one)).map(Extra::Action)
        };
        let tiles = || {
            let (name, about) = (say!("section-tiles"), say!("section-tiles-about"));
            section(name, about, self.tile_cards(games), Some(Extra::AnySize))
        };
        match tab {
            Tab::Tiles => vec![tiles()],
            Tab::Games => {
                let mut tiles = tiles();
                // The picture would begin a row of its own. It comes last, with the other sizes, so
                // that a phone shows all four games at once.
                let more = Some(tiles.cards.split_off(TILE_GAMES.len()));
                let more = more.filter(|cards| !cards.is_empty()).map(|cards| {
                    section(
                        say!("section-more"),
                        say!("section-more-about"),
                        cards,
                        tiles.extra.take(),
                    )
                });
                let traditional =
                    Some(Extra::Action(Action::Show(Sheet::Picker(Tab::Traditional))));
                (self.packs(Series::LetMeOut, games).into_iter())
                    .map(|pack| Section { extra: traditional.clone(), ..pack })
                    .chain([tiles, self.double_parked(games)])
                    .chain(more)
                    .collect()
            }
            Tab::Lessons => self.lesson_sections(),
            Tab::Recent => self.recent(games),
            Tab::Campaign => self.packs(Series::Campaign, games),
            Tab::Traditional => {
                series::traditional().map(|pack| self.pack(pack, None, games)).collect()
            }
            Tab::Cars => self.packs(Series::Cars, games),
            Tab::Made => {
                let daily = Some(Extra::Action(calendar_at(self.session.today())));
                let made = Some(Extra::Measures(measures()));
                vec![
                    section(say!("section-made"), say!("section-made-about"), Vec::new(), made),
                    section(say!("section-daily"), say!("section-daily-about"), Vec::new(), daily),
                ]
            }
            Tab::Own => {
                let cards = self.session.storage.levels().map(|own| self.own_card(own, games));
                let editor = button(Command::OpenEditor(Draft::Latest));
                let about = match editor {
                    Some(_) => say!("section-own-about"),
                    None => say!("section-own-about-terminal"),
                };
                vec![section(say!("section-own"), about, cards.collect(), editor)]
            }
        }
    }

    fn packs(&self, series: Series, games: &[Rc<KeptGame>]) -> Vec<Section> {
        let next = (series != Series::LetMeOut).then(|| self.reached(series).id);
        series.packs().iter().map(|pack| self.pack(pack, next, games)).collect()
    }

    fn pack(&self, pack: &'static Pack, next: Option<&str>, games: &[Rc<KeptGame>]) -> Section {
        let card = |level: &'static Level| Card {
            is_next: Some(level.id) == next,
            ..self.level_card(level, games)
        };
        let (name, about) = (names::pack(pack), self.in_look(&names::pack_about(pack)));
        Section {
            progress: Some(self.progress(std::slice::from_ref(pack))),
            ..Section::new(name, about, pack.levels.iter().map(card).collect())
        }
    }

    /// As many levels as Let Me Out has, from the one that the player has come to.
    fn double_parked(&self, games: &[Rc<KeptGame>]) -> Section {
        let first = self.reached(Series::Cars);
        let levels = [first].into_iter().chain(series::after(first));
        let levels = levels.take(Series::LetMeOut.levels().count());
        let cards = levels.map(|level| self.level_card(level, games)).collect();
        Section {
            extra: Some(Extra::Action(Action::Show(Sheet::Picker(Tab::Cars)))),
            progress: Some(self.progress(Series::Cars.packs())),
            ..Section::new(
                say!("game-double-parked"),
                self.in_look(&say!("section-cars-about")),
                cards,
            )
        }
    }

    /// Marks a card as the game in hand, or as one in progress.
    fn with_progress(&self, mut card: Card, category: Category, games: &[Rc<KeptGame>]) -> Card {
        let slot = Slot::Category(category);
        card.is_current = self.session.round().slot() == slot && !self.session.is_home();
        let latest = games.iter().find(|game| game.slot == slot);
        if latest.is_some_and(|game| game.is_in_progress()) {
            card.figures.push(say!("card-in-progress"));
        }
        card
    }

    fn level_card(&self, level: &'static Level, games: &[Rc<KeptGame>]) -> Card {
        let (category, par) = (Category::Level(level.id.into()), level.par.moves);
        let results = self.session.results();
        let best = results.stats(&category).best_length;
        let is_helped = !results.scores(Some(&category)).is_empty();
        let result = best.map(|best| say!("card-best", best = best));
        let figures =
            [Some(say!("card-par", par = par)), result.or(is_helped.then(|| Mark::Helped.name()))];
        let card = Card {
            figures: figures.into_iter().flatten().collect(),
            note: names::level_credit(level),
            stars: Some(level_stars(level, results)),
            number: series::shown_number(level),
            ..Card::new(
                names::level(level),
                level.board.clone(),
                Command::Start(Start::Level(level)),
            )
        };
        self.with_progress(card, category, games)
    }

    fn tile_cards(&self, games: &[Rc<KeptGame>]) -> Vec<Card> {
        let card = |side: usize| {
            let size = Size::new(side, side);
            let board = sample_deal(size)?;
            let card = Card::new(names::tile_game(size), board, Command::Start(Start::tiles(size)));
            let category = Category::Deal(size, Goal::Standard);
            let best = self.session.results().stats(&category).best_time;
            let best = best.map(|best| say!("card-best", best = exact_time(best)));
            let figures = [names::size(size)].into_iter().chain(best).collect();
            Some(self.with_progress(Card { figures, ..card }, category, games))
        };
        let mut cards: Vec<Card> = TILE_GAMES.into_iter().filter_map(card).collect();
        let photo = self.session.storage.has_photo().then(|| say!("card-your-photo"));
        let picture = cards.last().filter(|_| self.offers(&Action::PictureGame)).map(|like| Card {
            has_picture: true,
            figures: [say!("card-new-deal")].into_iter().chain(photo).collect(),
            ..Card::new(say!("game-picture"), like.board.clone(), Action::PictureGame)
        });
        cards.extend(picture);
        cards
    }

    fn own_card(&self, level: &OwnLevel, games: &[Rc<KeptGame>]) -> Card {
        let best = self.session.results().stats(&level.category()).best_length;
        let more = [
            Command::OpenEditor(Draft::Of(level.board.clone())),
            Command::Remove(level.file.clone()),
        ];
        let card = Card {
            figures: vec![
                best.map_or_else(|| say!("card-unsolved"), |best| say!("card-best", best = best)),
            ],
            more: more.into_iter().map(Action::Do).filter(|action| self.offers(action)).collect(),
            ..Card::new(level.name.clone(), level.board.clone(), Command::Start(level.start()))
        };
        self.with_progress(card, level.category(), games)
    }

    fn recent(&self, games: &[Rc<KeptGame>]) -> Vec<Section> {
        let cards = games.iter().filter(|game| !game.is_spent()).map(|game| self.game_card(game));
        let cards: Vec<Card> = cards.collect();
        let about = if cards.is_empty() {
            say!("section-recent-none")
        } else {
            say!("section-recent-about")
        };
        let games = Section::new(say!("section-recent"), about, cards);
        let drafts = self.session.storage.drafts();
        let cards = drafts.iter().map(|draft| self.draft_card(draft));
        let cards: Vec<Card> = cards.filter(|card| self.offers(&card.action)).collect();
        let drafts = Section::new(say!("section-drafts"), say!("section-drafts-about"), cards);
        [games].into_iter().chain(Some(drafts).filter(|drafts| !drafts.cards.is_empty())).collect()
    }

    fn game_card(&self, game: &KeptGame) -> Card {
        let (metric, length) = game.length;
        let figures = [names::amount(metric, length), clock_face(game.time)];
        let action = Command::TakeUp(game.provenance.id.clone(), game.file.clone());
        let name = if let Slot::Category(category) = &game.slot { category.name() } else { None };
        let card = Card {
            figures: figures.into_iter().chain(game.mark.map(Mark::name)).collect(),
            note: game.provenance.played.local(),
            ..Card::new(name.unwrap_or(game.title.clone()), game.thumbnail.clone(), action)
        };
        self.removable(card, Command::Remove(game.file.clone()))
    }

    fn draft_card(&self, draft: &KeptDraft) -> Card {
        let (board, action) = (draft.sketch.board(), Draft::Stored(draft.file.clone()));
        let card = Card {
            figures: vec![names::size(board.size())],
            note: draft.edited().local(),
            has_goal: draft.sketch.has_goal(),
            ..Card::new(say!("card-draft"), board.clone(), Command::OpenEditor(action))
        };
        self.removable(card, Command::Remove(draft.file.clone()))
    }

    /// What is in hand cannot be removed.
    fn removable(&self, card: Card, remove: Command) -> Card {
        let is_current = !self.session.accepts(&remove);
        Card {
            is_current,
            more: (!is_current).then(|| remove.into()).into_iter().collect(),
            ..card
        }
    }
}
