//! The commands and options that make data for programs.

mod common;

use std::collections::HashSet;
use std::fs;

use common::Sandbox;
use serde_json::json;

const ONE_STEP: &str = "1 2 3/4 5 6/7 0 8";

/// The arguments are split at spaces, and `_` stands for a space within one.
fn run(sandbox: &Sandbox, line: &str, input: &str) -> common::Ran {
    let arguments: Vec<String> = line.split(' ').map(|word| word.replace('_', " ")).collect();
    sandbox.run(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), input)
}

#[test]
fn generated_puzzles_are_distinct_and_read_back_with_their_par() {
    let sandbox = Sandbox::new();
    for (family, par) in [("3x3 --metric slide", 7), ("rush-hour", 4), ("klotski", 9)] {
        let made =
            run(&sandbox, &format!("generate {family} --par {par} --seed 3 --count 4 --json"), "");
        let objects = made.objects();
        let text = |index: usize, field: &str| objects[index][field].as_str().unwrap();
        assert_eq!((0..4).map(|index| text(index, "puzzle")).collect::<HashSet<_>>().len(), 4);
        let [puzzle, goal, metric] = ["puzzle", "goal", "metric"].map(|field| text(3, field));
        let solved =
            sandbox.run(&["solve", puzzle, "--goal", goal, "--metric", metric, "--json"], "");
        assert_eq!([&solved.objects()[0]["length"], &objects[3]["par"]], [&json!(par); 2]);
        let piped = sandbox.run(&["solve", "--batch", "-", "--metric", metric, "--json"], made.out);
        assert!(piped.objects().iter().map(|answer| &answer["length"]).eq([&json!(par); 4]));
        let alone = run(&sandbox, &format!("generate {family} --par {par} --seed 3"), "");
        assert_eq!(alone.out.trim_end(), text(0, "puzzle"));
    }
    let too_many = run(&sandbox, "generate 3x3 --par 31 --count 3", "");
    assert_eq!((too_many.code, &*too_many.out), (2, ""));
    assert!(too_many.err.contains("there are only 2 puzzles"), "{}", too_many.err);
}

#[test]
fn distinct_deals_are_the_usual_ones_without_repeats() {
    let sandbox = Sandbox::new();
    let (usual, mut seen) =
        (run(&sandbox, "scramble 2x2 --seed 1 --count 200", "").out, HashSet::new());
    let distinct = run(&sandbox, "scramble 2x2 --seed 1 --count 11 --distinct", "").out;
    assert!(distinct.lines().eq(usual.lines().filter(|&line| seen.insert(line))));
    let too_many = run(&sandbox, "scramble 2x2 --count 12 --distinct", "");
    assert_eq!((too_many.code, &*too_many.out), (2, ""));
    assert!(too_many.err.contains("only 11 different deals"));
}

#[test]
fn analyze_draws_a_bar_for_each_distance() {
    let out = run(&Sandbox::new(), "analyze 1_2/0_3", "").out;
    let (half, full) = ("█".repeat(20), "█".repeat(40));
    let bars =
        format!("steps from the goal\n0  1 {half}\n1  2 {full} ← this puzzle\n2  2 {full}\n");
    assert!(out.contains(&bars) && out.ends_with(&format!("6  1 {half}\n")), "{out}");
}

#[test]
fn all_moves_come_with_their_distances_in_each_form_of_answer() {
    let sandbox = Sandbox::new();
    let solve = |options: &[&str]| sandbox.run(&[&["solve", ONE_STEP], options].concat(), "");
    let moves = json!([{"move": "L", "distance": 0}, {"move": "D", "distance": 2}, {"move": "R", "distance": 2}]);
    assert_eq!(solve(&["--all-moves", "--json"]).objects()[0]["all_moves"], moves);
    assert_eq!(solve(&["--json"]).objects()[0].get("all_moves"), None);
    let table = solve(&["--all-moves", "--direction", "gap"]).out;
    assert!(table.ends_with("R     0 steps  best\nU     2 steps\nL     2 steps\n"), "{table}");
    assert_eq!(solve(&["--all-moves", "--method", "human"]).code, 2);

    let lines = format!("{ONE_STEP}\n2 1/3 0\n").repeat(30);
    let batch = run(&sandbox, "solve --batch - --all-moves --threads 2", &lines).out;
    let columns = batch.lines().map(|line| line.rsplit('\t').next().unwrap());
    assert!(columns.eq(["L=0 D=2 R=2", "D=- R=-"].repeat(30)), "{batch}");
}

#[test]
fn moves_of_a_board_without_a_proof_have_no_distances_and_a_note_says_why() {
    let sandbox = Sandbox::new();
    let large = run(&sandbox, "scramble 8x8 --seed 1", "").out;
    let ran = run(&sandbox, "solve - --all-moves --json --time-limit 0.01", &large);
    let moves = ran.objects()[0]["all_moves"].as_array().unwrap().clone();
    assert!(moves.len() >= 2 && moves.iter().all(|one| one["distance"].is_null()));
    assert!(ran.code == 0 && ran.err.contains("needs a proof"), "{}", ran.err);
}

#[test]
fn a_graph_is_written_with_each_picture_and_distance() {
    let sandbox = Sandbox::new();
    let written = |puzzle: &str, name: &str| {
        assert_eq!(sandbox.run(&["export", puzzle, "-o", name], "").code, 0);
        fs::read_to_string(sandbox.0.path().join(name)).unwrap()
    };
    let graphml = written("1 2/0 3", "ring.graphml");
    assert_eq!(["<node ", "<edge "].map(|tag| graphml.matches(tag).count()), [12, 12]);
    let start = r#"<node id="n0"><data key="picture">1 2/0 3</data><data key="distance">1</data>"#;
    assert!(graphml.contains(start), "{graphml}");
    let dot = written("1 2/0 3", "ring.DOT");
    assert_eq!(["picture=", " -- "].map(|mark| dot.matches(mark).count()), [12, 12]);
    assert!(
        dot.contains(r#"n0 [picture="1 2/0 3", label="1 2\n. 3\n1 step", distance=1"#),
        "{dot}"
    );
    // Where a block comes to hide a gate, only a goal of the node's own can show it.
    let gated = written("A=.\n\n..A", "gate.dot");
    assert!(gated.contains(r#"[picture=".A.", goal=".=A", "#), "{gated}");
    assert_eq!(gated.matches("goal=").count(), 2);
    assert!(!written("2 1/3 0", "none.dot").contains("distance"));

    let refused = run(&sandbox, "export --from-moves R --size 4x4 -o large.dot", "");
    assert!(
        refused.code == 3 && refused.err.contains("more than 200,000 positions"),
        "{}",
        refused.err
    );
    assert!(!sandbox.0.path().join("large.dot").exists());
}
