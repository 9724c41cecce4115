//! What the front ends share: which actions are on, their keys, the menus and the notices.

use std::time::Duration;

use wiggleroom_core::Direction::Right;
use wiggleroom_play::presenter::{Arrival, DoubleTap, Entry, Platform, Sheet};
use wiggleroom_play::worker::OnTheSpot;
use wiggleroom_play::{Action, Command, Draft, Edit, Memory, Presenter, Session, Start};

use crate::player::{Player, level};

fn on(platform: Platform, store: Memory) -> Presenter {
    let session = Session::new(Box::new(store), Box::<OnTheSpot>::default(), Start::Resume);
    Presenter::new(session, platform, Duration::ZERO)
}

fn menu_actions(presenter: &Presenter) -> Vec<Action> {
    let entries = presenter.menus().into_iter().flat_map(|menu| menu.groups).flatten();
    let actions = entries.flat_map(|entry| match entry {
        Entry::Action(action) => vec![action],
        Entry::Submenu(_, actions) => actions,
        Entry::Heading(_) => Vec::new(),
    });
    actions.collect()
}

#[test]
fn each_platform_has_its_own_actions_and_every_one_has_a_name() {
    for (platform, has, lacks) in [
        (Platform::Window, "Exit", "Copy Link"),
        (Platform::Page(String::new()), "Copy Link", "Exit"),
        (Platform::Terminal, "Back Up Everything…", "Edit or Solve a Puzzle"),
    ] {
        let presenter = on(platform, Memory::default());
        let names: Vec<String> =
            menu_actions(&presenter).iter().map(|one| presenter.item(one).name).collect();
        let is_there = |name: &str| names.iter().any(|other| other == name);
        assert!(
            is_there(has) && is_there("Licences") && !is_there(lacks) && !is_there(""),
            "{names:?}"
        );
    }
}

#[test]
fn the_page_leaves_the_browser_its_keys_and_has_others() {
    let mut page = on(Platform::Page(String::new()), Memory::default());
    for key in ["Ctrl+N", "Ctrl+R", "Ctrl+E", "Ctrl+Q", "F1"] {
        assert!(!page.press(key), "{key}");
        assert!(
            page.key_help().iter().flat_map(|part| &part.lines).all(|line| !line.1.contains(key))
        );
    }
    assert_eq!(page.item(&Command::Restart.into()).shortcut, Some("Shift+R"));
    assert!(page.press("Shift+E") && page.session().editor().is_some());
}

#[test]
fn the_games_actions_are_off_in_the_editor() {
    let mut player = Player::new(level("expert"));
    player.click("I", Right);
    player.click("I", Right);
    player.does(Command::Undo);
    let commands =
        [Command::Hint, Command::ShowSolution, Command::Redo, Command::Review, Command::Restart];
    let actions: Vec<Action> =
        commands.map(Action::Do).into_iter().chain([Action::Pause, Action::Save]).collect();
    assert!(actions.iter().all(|action| player.presenter.is_enabled(action)));
    player.does(Command::OpenEditor(Draft::Latest));
    assert!(actions.iter().all(|action| !player.presenter.is_enabled(action)));
}

#[test]
fn the_terminal_opens_the_game_where_a_window_left_a_draft() {
    let store = Memory::default();
    let mut window = on(Platform::Window, store.clone());
    window.act(Command::OpenEditor(Draft::Latest));
    window.act(Command::Edit(Edit::Text("1 2/0 3".into())));
    assert!(on(Platform::Terminal, store).session().takes_moves());
}

#[test]
fn a_text_that_the_clipboard_refused_is_shown_and_not_said_to_be_copied() {
    let mut page = on(Platform::Page(String::new()), Memory::default());
    page.receive(Arrival::NotCopied("link".into()));
    assert_eq!((page.sheet(), page.notice()), (Some(&Sheet::Copy("link".into())), None));
}

#[test]
fn news_fades_and_trouble_stays() {
    let mut window = on(Platform::Window, Memory::default());
    window.receive(Arrival::Warning("Trouble".into()));
    window.receive(Arrival::Copied);
    let shown = [0, 1, 5, 500].map(|seconds| {
        window.set_time(Duration::from_secs(seconds));
        window.tick();
        window.notice().unwrap().text().to_owned()
    });
    assert_eq!(shown, ["Copied", "Copied", "Trouble", "Trouble"]);
}

#[test]
fn a_second_tap_is_a_slip_only_if_it_is_quick_near_and_on_another_screen() {
    let mut window = on(Platform::Window, Memory::default());
    window.act(Command::Return);
    let playing = window.screen(false);
    window.act(Action::Pause);
    let paused = window.screen(false);
    for (milliseconds, place, screen, is_slip) in [
        (200, 0.5, paused, true),
        (600, 0.5, paused, false),
        (200, 2.0, paused, false),
        (200, 0.5, playing, false),
    ] {
        let mut taps = DoubleTap::default();
        assert!(!taps.is_slip(Duration::ZERO, [0.0; 2], playing));
        assert_eq!(
            taps.is_slip(Duration::from_millis(milliseconds), [place, 0.0], screen),
            is_slip
        );
    }
}
