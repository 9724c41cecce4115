//! The method in the game: its hints, its judgement and its lessons. It needs no search, so most
//! of these players' workers never answer.

use std::collections::HashSet;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Size, Step};
use wiggleroom_play::messages::Language;
use wiggleroom_play::presenter::Tab;
use wiggleroom_play::{
    Action, Command, Hint, Judgement, Lesson, Mark, Memory, Setting, Settings, Start, Watch,
};
use wiggleroom_solver::human::{Method, Pattern};

use crate::boards::game_of;
use crate::player::{Player, deal, puzzle};

/// The method takes 110 steps, and a shortest solution 50.
const FIFTEEN: &str = "5 7 3 2/10 4 12 14/1 11 9 8/15 13 6 0";

fn play(player: &mut Player, steps: impl IntoIterator<Item = Step>) {
    steps.into_iter().for_each(|step| player.does(Command::Arrow(step.direction)));
}

fn by_method(board: &Board) -> Vec<Step> {
    Method::new(board).unwrap().flat_map(|(_, steps)| steps).collect()
}

fn win_by_method(player: &mut Player) {
    let steps = by_method(player.board());
    play(player, steps);
}

fn judgement(player: &Player) -> &Judgement {
    player.playback().unwrap().review().unwrap().judgement().unwrap()
}

#[test]
fn a_hint_names_its_aim_marks_it_says_why_and_stays_until_it_is_met() {
    let mut player = Player::kept_waiting(puzzle("1 2 5/4 0 6/7 8 3"));
    player.does(Command::Hint);
    assert_eq!(
        player.presenter.guidance(),
        "Put 2 and 3 in together. With 2 home, 3 could not get in past it. So first park 2 in 3's \
         place. Ask again to be shown each move."
    );
    let place = |index| Some(Size::new(3, 3).cell_at(index));
    let marks = [(player.block("2"), place(2)), (player.block("3"), place(5))];
    assert_eq!(player.advice().unwrap().marks, marks);
    assert_eq!(player.round().mark(), Some(Mark::Helped));
    player.does(Command::Hint);
    assert!(player.presenter.guidance().ends_with("Slide 6 left."));
    player.keys("UD");
    for _ in 0..11 {
        let Some(Hint::Way(way)) = player.hint() else { panic!("the hint has gone") };
        player.make(&way);
    }
    assert!(player.position().starts_with("1 2 3/") && player.hint().is_none());
}

#[test]
fn hints_win_from_anywhere_and_never_move_a_finished_tile() {
    let mut dice = Dice::new(1);
    for (width, height) in [(2, 2), (3, 3), (4, 4), (2, 5), (6, 2), (5, 4)] {
        for goal in Goal::NAMED {
            let board = tiles::deal(Size::new(width, height), &goal, &mut dice).unwrap();
            let (mut player, mut seen) = (Player::kept_waiting(game_of(board)), HashSet::new());
            for strays in (0..).map(|made| if made == 15 { 4 } else { 0 }) {
                if player.round().is_won() {
                    break;
                } else if strays > 0 {
                    player.wander(strays, &mut dice);
                    seen.clear();
                }
                assert!(seen.insert(player.position()), "a circle at\n{}", player.board());
                let (way, method) = (player.full_hint(), Method::new(player.board()).unwrap());
                assert!(way.steps().iter().all(|step| !method.is_finished(step.block)));
                player.make(&way);
            }
        }
    }
}

#[test]
fn shortest_hints_are_a_choice_that_is_kept() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), puzzle("1 2 3/4 5 6/0 7 8"));
    player.does(Command::Hint);
    player.does(Action::Toggle(Setting::ShortestHints));
    player.does(Action::Toggle(Setting::JudgeByMethod));
    assert!(player.hint().is_none());
    player.does(Command::Hint);
    assert!(player.presenter.guidance().starts_with("Move the ringed tile."));
    player.quit();
    let stored = r#"{"version":1,"shortest_hints":true,"judge_by_shortest":true}"#;
    let settings = Player::on(store, Start::Resume).settings();
    assert_eq!(settings, serde_json::from_str::<Settings>(stored).unwrap());
}

#[test]
fn a_clean_solve_has_three_stars_and_a_detour_is_laid_to_its_stage() {
    let mut player = Player::kept_waiting(puzzle(FIFTEEN));
    let steps = by_method(player.board());
    play(&mut player, steps.clone());
    let card = player.presenter.win_card();
    assert_eq!((card.stars, &*card.verdict), (Some(3), "110 steps: just what the method takes"));
    player.does(Command::Review);
    assert_eq!(player.playback().unwrap().review().unwrap().summary(), "By the method 100%");

    let mut player = Player::kept_waiting(puzzle(FIFTEEN));
    let detour = [steps[24].reversed(), steps[24]].repeat(10);
    play(&mut player, [&steps[..25], &detour, &steps[25..]].concat());
    assert_eq!(player.presenter.win_card().stars, Some(2));
    player.does(Command::Review);
    let summary = player.playback().unwrap().review().unwrap().summary();
    assert_eq!(summary, "By the method 84% · +20 on tiles 3 and 4");
    player.does(Command::Watch(Watch::Seek(25)));
    assert_eq!(
        player.presenter.guidance(),
        "For tiles 3 and 4 you took 36 steps; the method takes 16. Your next move cost 2; the arrow \
         is the method's."
    );
}

#[test]
fn a_column_that_is_in_place_only_in_passing_is_no_stage() {
    let mut player = Player::kept_waiting(puzzle("1 2 15 11/0 5 7 6/9 3 4 8/13 14 10 12"));
    player.keys("LRUULL");
    win_by_method(&mut player);
    player.does(Command::Review);
    assert_eq!(judgement(&player).stages[0].name(), "tiles 3 and 4");
}

#[test]
fn rows_and_columns_are_judged_alike_and_a_review_adds_up_at_any_point() {
    for (seed, order) in (0..16).zip([&[][..], &[1, 5, 9, 2, 6, 10, 3, 7, 11]].into_iter().cycle())
    {
        let mut player = Player::kept_waiting(deal(4, 4, seed));
        let mut method = Method::new(player.board()).unwrap();
        let tiles = Vec::from_iter(order.iter().map(|number| player.block(&number.to_string())));
        let mut steps = Vec::from_iter(tiles.into_iter().flat_map(|tile| method.finish(tile)));
        steps.extend(method.flat_map(|(_, steps)| steps));
        play(&mut player, steps[..steps.len() / 2].iter().copied());
        player.does(Command::Review);
        assert_eq!(judgement(&player).stages.last().unwrap().end as usize, steps.len() / 2);
        assert!(!order.is_empty() || judgement(&player).stages.iter().all(|one| one.loss() == 0));
        let mut player = Player::kept_waiting(deal(4, 4, seed));
        play(&mut player, steps);
        assert_eq!(player.presenter.win_card().stars, Some(3), "deal {seed}");
    }
}

#[test]
fn a_shorter_way_is_not_blamed_and_the_shortest_stays_a_measure() {
    let mut player = Player::new(puzzle("8 6 7/2 5 4/3 0 1"));
    let solution = player.solution();
    play(&mut player, [solution[0].first(), solution[0].first().reversed()]);
    play(&mut player, solution.iter().flat_map(|one| one.steps()).copied());
    let card = player.presenter.win_card();
    assert!(card.stars == Some(3) && card.verdict.contains("fewer than the method"), "{card:?}");
    player.does(Action::Toggle(Setting::JudgeByMethod));
    let card = player.presenter.win_card();
    assert_eq!((card.stars, &*card.verdict), (Some(2), "33 steps: 2 over the par of 31"));
    player.does(Command::Review);
    (0..5).for_each(|_| _ = player.wait(0));
    assert!(player.playback().unwrap().review().unwrap().summary().starts_with("Efficiency 94%"));
}

#[test]
fn a_lesson_asks_for_no_pattern_that_has_not_been_shown() {
    let (mut known, mut words) = (Vec::new(), HashSet::new());
    for lesson in Lesson::all() {
        for language in Language::all() {
            assert!(
                language.speaking(|| words.insert(lesson.name()) && words.insert(lesson.about()))
            );
        }
        for (stage, _) in lesson.position.iter().flat_map(|board| Method::new(board).unwrap()) {
            for part in &stage.parts {
                let is_shown = stage.tiles.iter().all(|tile| lesson.shown.contains(tile));
                assert!(is_shown || known.contains(&part.pattern), "{}", lesson.id);
                known.push(part.pattern);
            }
        }
    }
    assert!(known.contains(&Pattern::Free));
}

#[test]
fn the_lessons_lead_from_home_to_a_fresh_deal_and_are_kept() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), Start::Resume);
    player.does(player.presenter.home().lessons.action.clone());
    for (passed, lesson) in Lesson::all().iter().enumerate() {
        assert_eq!(player.round().lesson(), Some(lesson));
        assert!(player.presenter.guidance().contains(&lesson.about()));
        assert_eq!(player.presenter.home().passed, (passed, 12));
        while lesson.is_guided() && !player.round().is_won() {
            let way = player.full_hint();
            player.make(&way);
        }
        assert!(player.hint().is_none());
        win_by_method(&mut player);
        assert_eq!(player.round().mark(), None);
        let card = player.presenter.win_card();
        assert!(card.headline == "Lesson passed!" || card.headline.ends_with("by yourself!"));
        player.does(Action::Next);
    }
    assert_eq!(player.presenter.title(), "Fifteen");
    player.quit();
    let mut player = Player::on(store, Start::Resume);
    assert!(player.cards(Tab::Lessons).iter().all(|card| card.is_passed));
}

#[test]
fn a_lesson_goes_on_after_a_restart_a_pause_and_a_new_start_even_for_a_speed_solver() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), Start::Lesson(&Lesson::all()[2]));
    player.turn_on(Setting::SpeedFigures);
    player.turn_on(Setting::ShortestHints);
    player.keys("L");
    for command in [Command::Pause(true), Command::Pause(false), Command::Restart] {
        player.does(command);
        assert_eq!(player.advice().is_some(), !player.is_paused());
    }
    player.keys("L");
    player.quit();
    let player = Player::on(store, Start::Resume);
    assert_eq!(player.presenter.numbered_title(), "3. Two Together");
    assert!(
        player.presenter.guidance().ends_with("Slide 5 down.") && !player.presenter.shows_speed()
    );
}

#[test]
fn a_test_that_had_help_is_taken_again_on_a_new_deal() {
    let mut player = Player::new(Start::Lesson(&Lesson::all()[7]));
    let first = player.position();
    player.does(Command::Hint);
    player.does(Command::Restart);
    win_by_method(&mut player);
    assert_eq!(player.presenter.home().passed.0, 0);
    assert_eq!(player.presenter.item(&Action::Next).name, "New Deal");
    player.does(Action::Next);
    assert!(player.position() != first && player.round().mark().is_none());
    let forged = player.to_xml().replace("lesson-eight-alone", "lesson-three");
    assert_eq!(Player::new(puzzle(&forged)).round().lesson(), None);
    win_by_method(&mut player);
    assert_eq!(player.presenter.home().passed.0, 1);
}

#[test]
fn help_in_one_game_of_a_test_counts_in_the_other() {
    let mut player = Player::new(Start::Lesson(&Lesson::all()[7]));
    let first = by_method(player.board())[0];
    play(&mut player, [first]);
    for command in [Command::Restart, Command::Undo, Command::ShowSolution, Command::Return] {
        player.wait(1000);
        player.does(command);
    }
    player.does(Command::Redo);
    assert_eq!(player.moves(), 0);
    win_by_method(&mut player);
    assert_eq!(player.presenter.home().passed.0, 0);
}
