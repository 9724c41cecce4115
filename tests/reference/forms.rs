//! A file of each form that people write, against the puzzle that it means.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::{file, solve, table};

#[test]
#[ignore = "needs the reference files"]
fn every_form_is_read_as_it_is_meant() {
    let rows = table("forms/EXPECTED.tsv");
    assert!(rows.len() >= 37);
    for row in &rows {
        let [name, options, lengths, may_refuse, boards, goal] = &row[..] else {
            panic!("{row:?}")
        };
        let path = file(&format!("forms/{name}"));
        let options = options.split(' ').filter(|&option| option != "-");
        let answers = solve(&[&*path].into_iter().chain(options).collect::<Vec<_>>(), "");
        if may_refuse == "yes" && answers[0]["status"] == "invalid" {
            continue;
        }
        assert_eq!(answers.len(), lengths.split(',').count(), "{name}");
        for ((answer, length), board) in
            answers.iter().zip(lengths.split(',')).zip(boards.split(" ; "))
        {
            let found =
                if answer["optimal"] == true { &answer["length"] } else { &answer["status"] };
            assert_eq!(found.to_string().trim_matches('"'), length, "{name}: {answer}");
            assert_eq!(answer["notes"], Value::Null, "{name}");
            assert_meant(answer, board, goal);
        }
    }
}

fn assert_meant(answer: &Value, board: &str, goal: &str) {
    let [puzzle, found] = ["puzzle", "goal"].map(|field| answer[field].as_str().unwrap());
    let found = found.split('/').filter(|row| !row.contains(':')).collect::<Vec<_>>().join("/");
    if goal.contains("right edge") {
        assert_eq!((puzzle, &answer["rules"]), (board, &"rush-hour".into()));
    } else if board.contains(' ') {
        let count = board.split([' ', '/']).count();
        let standard: Vec<String> = (1..=count).map(|tile| (tile % count).to_string()).collect();
        let goal = if goal == "standard" { standard.join(" ") } else { goal.replace('/', " ") };
        assert_eq!((puzzle, found.replace('/', " ")), (board, goal));
    } else if puzzle.contains(' ') {
        let letters = |tiles: &str| tiles.replace(' ', "").replace('0', ".");
        assert_eq!([letters(puzzle), letters(&found)], [board, goal]);
    } else {
        let floor = |picture: &str| picture.replace(char::is_alphanumeric, "A");
        assert_eq!((floor(puzzle), blocks(puzzle)), (floor(board), blocks(board)), "{answer}");
        assert_eq!(blocks(&found), blocks(goal), "{answer}");
    }
}

/// The places of each label, whatever it is.
fn blocks(picture: &str) -> BTreeSet<Vec<usize>> {
    let mut places: HashMap<char, Vec<usize>> = HashMap::new();
    for (place, label) in picture.chars().enumerate().filter(|(_, mark)| mark.is_alphanumeric()) {
        places.entry(label).or_default().push(place);
    }
    places.into_values().collect()
}
