//! The games to choose from: the four games and their kin, those in progress, the campaign, and
//! the player's own.

use std::rc::Rc;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Level, Pack, Size};
use wiggleroom_solver::Family;

use super::action::{Action, Sheet, Tab};
use super::card::{Card, Extra, Measure, Section};
use super::state::Presenter;
use crate::category::{Category, Mark};
use crate::command::{Command, Draft};
use crate::recipe::max_par;
use crate::round::Slot;
use crate::series::{self, Series};
use crate::stars::stars;
use crate::start::Start;
use crate::storage::{KeptDraft, KeptGame, OwnLevel};
use crate::time::{clock_face, exact_time};
use crate::{names, say};

/// The sides of The Time Waster, Eight and Fifteen.
pub(super) const TILE_GAMES: [usize; 3] = [5, 3, 4];

/// The first pack is a game of its own, and the rest are the campaign.
fn packs() -> (&'static Pack, &'static [Pack]) {
    Pack::all().split_first().expect("there are built-in levels")
}

pub(super) fn let_me_out() -> &'static Pack {
    packs().0
}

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
        Action::Show(Sheet::Picker(match self.session.round().level() {
            Some(level) if Series::of(level) == Series::Cars => Tab::Cars,
            Some(level) if !let_me_out().levels.contains(level) => Tab::Campaign,
            _ => Tab::Games,
        }))
    }

    /// What the open picker lists.
    pub fn sections(&self) -> Rc<[Section]> {
        let Some(&Sheet::Picker(tab)) = self.sheet() else { return Rc::new([]) };
        Rc::clone(self.sections.get_or_init(|| self.list(tab).into()))
    }

    fn list(&self, tab: Tab) -> Vec<Section> {
        let games = &self.session.storage.games();
        let section = |name, about, cards, extra| Section { name, about, cards, extra };
        let pack = |pack: &'static Pack| {
            let cards = pack.levels.iter().map(|level| self.level_card(level, games)).collect();
            section(names::pack(pack), names::pack_about(pack), cards, None)
        };
        let button = |command: Command| {
            Some(command.into()).filter(|one| self.offers(one)).map(Extra::Action)
        };
        match tab {
            Tab::Games => {
                let (name, about) = (say!("section-tiles"), say!("section-tiles-about"));
                let mut tiles = section(name, about, self.tile_cards(games), Some(Extra::AnySize));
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
                [pack(let_me_out()), tiles, self.double_parked(games)]
                    .into_iter()
                    .chain(more)
                    .collect()
            }
            Tab::Recent => self.recent(games),
            Tab::Campaign => packs().1.iter().map(pack).collect(),
            Tab::Cars => Series::Cars.packs().iter().map(pack).collect(),
            Tab::Made => {
                let (daily, made) = (
                    button(Command::Daily(self.session.today())),
                    Some(Extra::Measures(measures())),
                );
                vec![
                    section(say!("section-daily"), say!("section-daily-about"), Vec::new(), daily),
                    section(say!("section-made"), say!("section-made-about"), Vec::new(), made),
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

    /// As many levels as Let Me Out has, from the one that the player has come to.
    fn double_parked(&self, games: &[Rc<KeptGame>]) -> Section {
        let first = self.car_level();
        let levels =
            [first].into_iter().chain(series::after(first)).take(let_me_out().levels.len());
        Section {
            name: say!("game-double-parked"),
            about: say!("section-cars-about"),
            cards: levels.map(|level| self.level_card(level, games)).collect(),
            extra: Some(Extra::Action(Action::Show(Sheet::Picker(Tab::Cars)))),
        }
    }

    /// Marks a card as the game in hand, or as one in progress.
    fn with_progress(&self, mut card: Card, category: Category, games: &[Rc<KeptGame>]) -> Card {
        let slot = Slot::Category(category);
        card.is_current = self.session.round().slot() == slot;
        let latest = games.iter().find(|game| game.slot == slot);
        if latest.is_some_and(|game| game.is_begun && !game.is_won) {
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
            stars: Some(best.map_or(0, |best| stars(best, par))),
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
            let board = tiles::deal(size, &Goal::Standard, &mut Dice::new(7)).ok()?;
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
        let games = Section { name: say!("section-recent"), about, cards, extra: None };
        let drafts = self.session.storage.drafts();
        let cards = drafts.iter().map(|draft| self.draft_card(draft));
        let cards: Vec<Card> = cards.filter(|card| self.offers(&card.action)).collect();
        let drafts = Section {
            name: say!("section-drafts"),
            about: say!("section-drafts-about"),
            cards,
            extra: None,
        };
        [games].into_iter().chain(Some(drafts).filter(|drafts| !drafts.cards.is_empty())).collect()
    }

    fn game_card(&self, game: &KeptGame) -> Card {
        let (metric, length) = game.length;
        let figures = [names::amount(metric, length), clock_face(game.time)];
        let action = Command::TakeUp(game.provenance.id.clone(), game.file.clone());
        let card = Card {
            figures: figures.into_iter().chain(game.mark.map(Mark::name)).collect(),
            note: game.provenance.played.local(),
            ..Card::new(game.title.clone(), game.thumbnail.clone(), action)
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
