//! What the menus hold.

use wiggleroom_core::{Pack, Size};
use wiggleroom_play::{Colouring, Theme, tile_game_name};

use super::{Row, Topic};
use crate::action::{Action, Setting};
use crate::app::App;
use crate::keys::shortcut;
use crate::prompt::Question;

pub(crate) const MENUS: [&str; 4] = ["Game", "Coach", "View", "Help"];

/// Items that belong together. A blank row stands between two groups.
type Group = Vec<(String, Action)>;

fn group<const N: usize>(items: [(&str, Action); N]) -> Group {
    items.map(|(name, action)| (name.into(), action)).into()
}

fn settings<const N: usize>(items: [(&str, Setting); N]) -> Group {
    group(items.map(|(name, setting)| (name, Action::Change(setting))))
}

fn game_menu() -> Vec<Group> {
    let pack = &Pack::all()[0];
    let levels = pack.levels.iter();
    let levels =
        levels.map(|level| (format!("{}: {}", pack.name, level.name), Action::Level(level)));
    let sizes = [5, 3, 4].map(|side| Size::new(side, side));
    let mut games: Group = levels.collect();
    games.extend(sizes.map(|size| (tile_game_name(size), Action::Deal(size))));
    games.push(("Choose a Game…".into(), Action::Show(Topic::Picker, None)));
    vec![
        group([("New", Action::New), ("Restart", Action::Restart)]),
        games,
        group([
            ("Open…", Action::Ask(Question::Open)),
            ("Save", Action::Save),
            ("Save As…", Action::Ask(Question::SaveAs)),
        ]),
        group([("Exit", Action::Exit)]),
    ]
}

fn coach_menu() -> Vec<Group> {
    vec![
        group([("Undo", Action::Undo), ("Redo", Action::Redo), ("Pause", Action::Pause)]),
        group([
            ("Hint", Action::Hint),
            ("Show Solution", Action::Solution),
            ("Review", Action::Review),
            ("To-Go Meter", Action::Change(Setting::Meter)),
        ]),
        group([("Records…", Action::Show(Topic::Records, None))]),
    ]
}

fn view_menu() -> Vec<Group> {
    vec![
        settings([
            ("Theme as the Terminal", Setting::Theme(Theme::System)),
            ("Light", Setting::Theme(Theme::Light)),
            ("Dark", Setting::Theme(Theme::Dark)),
        ]),
        settings([
            ("Plain Tiles", Setting::Colouring(Colouring::Plain)),
            ("Coloured by Row", Setting::Colouring(Colouring::Rows)),
            ("Coloured by Fringe", Setting::Colouring(Colouring::Fringe)),
        ]),
        settings([
            ("Hover to Slide", Setting::HoverToSlide),
            ("Keys Move the Gap", Setting::KeysMoveGap),
            ("Speed Figures", Setting::SpeedFigures),
            ("Reduced Motion", Setting::ReducedMotion),
        ]),
        group([("Show the Goal", Action::Goal)]),
    ]
}

fn help_menu() -> Vec<Group> {
    vec![group([
        ("Keys and Controls", Action::Show(Topic::Keys, None)),
        ("The Story", Action::Show(Topic::Story, None)),
    ])]
}

impl App {
    pub(super) fn menu(&self, index: usize) -> Vec<Row> {
        let groups = [game_menu, coach_menu, view_menu, help_menu][index]();
        let rows = groups.into_iter().flat_map(|group| {
            std::iter::once(Row::default()).chain(group.into_iter().map(|item| self.item(item)))
        });
        rows.skip(1).collect()
    }

    fn item(&self, (name, action): (String, Action)) -> Row {
        let is_on = matches!(action, Action::Change(one) if one.is_on(self.session.settings()));
        let row = Row::text(name + if is_on { " ✓" } else { "" }, shortcut(&action));
        row.does(if self.is_enabled(&action) { action } else { Action::Nothing })
    }
}
