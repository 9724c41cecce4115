//! What the level picker lists: the three games and their kin, the campaign, made puzzles, and
//! the player's own.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Level, Pack, Size};
use wiggleroom_play::{Family, OwnLevel, exact_time, stars, tile_game_name};

use super::Row;
use crate::action::Action;
use crate::app::App;
use crate::panel::star_row;
use crate::prompt::Question;

const TABS: [&str; 4] = ["Games", "Campaign", "Made to Measure", "My Levels"];

impl App {
    /// The tabs, and the one that holds the game in hand.
    pub(super) fn picker_tabs(&self) -> (Vec<String>, usize) {
        let level = self.session.round().level();
        let in_campaign = level.is_some_and(|level| !Pack::all()[0].levels.contains(level));
        (TABS.map(String::from).into(), usize::from(in_campaign))
    }

    pub(super) fn picker(&self, tab: usize) -> Vec<Row> {
        let packs = Pack::all();
        match tab {
            0 => self.pack(&packs[0]).chain(self.tile_games()).collect(),
            1 => packs[1..].iter().flat_map(|pack| self.pack(pack)).collect(),
            2 => made_to_measure(),
            _ if self.session.own_levels().next().is_none() => {
                vec![Row::text("None yet. The window's editor makes them.", "")]
            }
            _ => self.session.own_levels().map(|level| self.own_level(level)).collect(),
        }
    }

    fn pack(&self, pack: &'static Pack) -> impl Iterator<Item = Row> {
        let levels = pack.levels.iter().map(|level| self.level(level));
        let heading = Row { detail: "par  best    ".into(), ..Row::heading(pack.name) };
        std::iter::once(heading).chain(levels).chain([Row::default()])
    }

    fn level(&self, level: &'static Level) -> Row {
        let (stats, par) = (self.session.stats(level.id), level.par.moves);
        let best = stats.best_moves.map_or("–".into(), |best| best.to_string());
        let stars = star_row(stats.best_moves.map_or(0, |best| stars(best, par)));
        let row = Row::text(level.name, format!("{par:>3} {best:>5} {stars}"));
        Row { preview: Some((level.board.clone(), level.credit.into())), ..row }
            .does(Action::Level(level))
    }

    fn tile_games(&self) -> impl Iterator<Item = Row> {
        let game = |side: usize| {
            let size = Size::new(side, side);
            let best = self.session.stats(&size.to_string()).best_time();
            let best = best.map_or(String::new(), |best| format!("best {}  ", exact_time(best)));
            let board = tiles::deal(size, &Goal::Standard, &mut Dice::new(7)).ok();
            let preview = board.map(|board| (board, "Slide them into order.".into()));
            Row { preview, ..Row::text(tile_game_name(size), format!("{best}{side}×{side}")) }
                .does(Action::Deal(size))
        };
        let any_size = Row::text("Any Size…", "2×2 to 20×20").does(Action::Ask(Question::Size));
        std::iter::once(Row::heading("Tiles")).chain([5, 3, 4].map(game)).chain([any_size])
    }

    fn own_level(&self, level: &OwnLevel) -> Row {
        let best = self.session.stats(&level.id).best_moves;
        let row = Row::text(&level.name, best.map_or(String::new(), |best| format!("best {best}")));
        Row { preview: Some((level.board.clone(), String::new())), ..row }
            .does(Action::OwnLevel(Box::new(level.clone())))
    }
}

fn made_to_measure() -> Vec<Row> {
    let ask = |name, pars, family| Row::text(name, pars).does(Action::Ask(Question::Par(family)));
    vec![
        Row::heading("The same for everyone today"),
        Row::text("Daily Puzzle", "harder as the week goes on").does(Action::Daily),
        Row::default(),
        Row::heading("A new puzzle of the par that you ask for"),
        ask("Klotski…", "par 1 to 138", Family::Klotski),
        ask("Eight…", "par 1 to 31", Family::Tiles(Size::new(3, 3))),
        ask("Fifteen…", "par 1 to 80", Family::Tiles(Size::new(4, 4))),
    ]
}
