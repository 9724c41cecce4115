//! Screenshots of other people's games, read with no help.

use std::collections::HashMap;

use super::{solve_files, table};

/// The cells of a grid of letters, with each block named by the order in which it first appears.
fn shapes(grid: &str) -> Vec<String> {
    let mut order = HashMap::new();
    let name = |mark: char| {
        let next = order.len();
        if mark.is_alphanumeric() {
            order.entry(mark).or_insert(next).to_string()
        } else {
            mark.into()
        }
    };
    grid.chars().map(name).collect()
}

/// The cells of the block that the goal names.
fn cells_of(mark: Option<char>, grid: &str) -> Vec<bool> {
    grid.chars().map(|own| Some(own) == mark).collect()
}

fn is_right(answer: &serde_json::Value, family: &str, board: &str) -> bool {
    let [puzzle, goal] = ["puzzle", "goal"].map(|field| answer[field].as_str().unwrap_or_default());
    if family == "tiles" {
        return puzzle == board;
    }
    shapes(puzzle) == shapes(board)
        && cells_of(goal.chars().find(|mark| mark.is_alphanumeric()), puzzle)
            == cells_of(Some('A'), board)
        && (answer["rules"] == "rush-hour") == (family == "rush-hour")
}

#[test]
#[ignore = "needs the reference files"]
fn at_least_22_of_the_25_screenshots_cell_for_cell() {
    let rows = table("screenshots/EXPECTED.tsv");
    let answers = solve_files("screenshots", &rows, &["--time-limit", "0.1"]);
    assert_eq!((rows.len(), answers.len()), (25, 25));
    let wrong = rows.iter().zip(&answers).filter(|(row, it)| !is_right(it, &row[1], &row[2]));
    let wrong: Vec<_> = wrong.map(|(row, it)| format!("{}: {}", row[0], it["puzzle"])).collect();
    println!("{} of 25 are right, and these are not: {wrong:#?}", 25 - wrong.len());
    assert!(wrong.len() <= 3);
}
