//! The JSON of results, byte for byte.

use std::time::Duration;

use wiggleroom_core::notation::Letters;
use wiggleroom_core::{Board, Metric, text};
use wiggleroom_solver::json::{AnalysisJson, AnswerJson};
use wiggleroom_solver::{Options, analyze, solve};

fn solved(puzzle: &str, options: &Options) -> String {
    let board: Board = puzzle.parse().unwrap();
    let mut answer = solve(&board, options);
    (answer.nodes, answer.elapsed) = (7, Duration::from_millis(250));
    serde_json::to_string(&AnswerJson::new(&board, &answer, Letters::Tile)).unwrap()
}

#[test]
fn a_solution_has_its_moves_and_its_steps() {
    let expected = concat!(
        r#"{"puzzle":"0 2/1 3","goal":"1 2/3 0","status":"solved","metric":"step","length":2,"#,
        r#""optimal":true,"lower_bound":2,"moves":"UL","steps":[[0,1,"U"],[1,1,"L"]],"#,
        r#""nodes":7,"seconds":0.25}"#,
    );
    assert_eq!(solved("0 2/1 3", &Options::default()), expected);
}

#[test]
fn an_unsolvable_board_names_the_goals_that_it_can_reach() {
    let line = solved("1 2 3/4 5 6/8 7 0", &Options::default());
    let expected = concat!(
        r#""status":"unsolvable","metric":"step","optimal":false,"lower_bound":1,"nodes":7,"#,
        r#""seconds":0.25,"possible_goals":["spiral","snake"]}"#,
    );
    assert!(line.ends_with(expected), "{line}");
}

#[test]
fn a_search_that_was_stopped_gives_the_reason() {
    let options = Options::default();
    options.monitor.cancel();
    let line = solved("BAAC/BAAC/DEEF/DGHF/I..J", &options);
    assert!(line.contains(r#""status":"stopped","metric":"move","optimal":false"#), "{line}");
    assert!(line.ends_with(r#""reason":"the search was interrupted"}"#), "{line}");
}

#[test]
fn only_a_board_with_rush_hours_rules_names_them() {
    let cars = text::read_exact("..B./AAB./..../....", "..../..AA/..../..../rules: rush-hour");
    let (cars, options) = (cars.unwrap(), Options::default());
    let answer = AnswerJson::new(&cars, &solve(&cars, &options), Letters::Tile);
    let analysis = AnalysisJson::new(&cars, &analyze(&cars, &options).unwrap(), Metric::Move);
    for json in [serde_json::to_value(answer).unwrap(), serde_json::to_value(analysis).unwrap()] {
        assert_eq!(json["rules"], "rush-hour");
        let [puzzle, goal] = ["puzzle", "goal"].map(|field| json[field].as_str().unwrap());
        assert_eq!(text::read_exact(puzzle, goal).unwrap(), cars);
    }
    assert!(!solved("BAAC/BAAC/DEEF/DGHF/I..J", &options).contains("rules"));
}

#[test]
fn an_analysis_has_its_par_in_every_metric() {
    let board: Board = "0 2/1 3".parse().unwrap();
    let analysis = analyze(&board, &Options::default()).unwrap();
    let line = serde_json::to_string(&AnalysisJson::new(&board, &analysis, Metric::Step));
    let expected = concat!(
        r#"{"puzzle":"0 2/1 3","goal":"1 2/3 0","metric":"step","positions":12,"#,
        r#""par":{"step":2,"slide":2,"move":2},"farthest":{"puzzle":"0 3/2 1","length":6},"#,
        r#""depths":[1,2,2,2,2,2,1]}"#,
    );
    assert_eq!(line.unwrap(), expected);
}
