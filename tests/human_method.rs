//! `solve --method human`.

mod common;

use common::Sandbox;
use serde_json::json;

#[test]
fn a_batch_gets_stages_that_add_up_to_solutions() {
    let sandbox = Sandbox::new();
    let deals = sandbox.run(&["scramble", "4x4", "--count", "20", "--seed", "1"], "").out;
    let ran = sandbox.run(&["solve", "--method", "human", "--json", "--batch", "-"], deals);
    assert_eq!((ran.code, ran.objects().len()), (0, 20));
    for answer in ran.objects() {
        let stages = answer["stages"].as_array().unwrap();
        let steps: u64 = stages.iter().map(|stage| stage["steps"].as_u64().unwrap()).sum();
        assert_eq!((&answer["length"], &answer["optimal"]), (&json!(steps), &json!(false)));
        assert_eq!([&stages[0]["tiles"], &stages[2]["tiles"]], [&json!([1]), &json!([3, 4])]);
    }
    let [puzzle, moves] = ["puzzle", "moves"].map(|field| ran.objects()[0][field].clone());
    let verify = ["verify", puzzle.as_str().unwrap(), "--moves", moves.as_str().unwrap()];
    assert_eq!(sandbox.run(&verify, "").code, 0);
    assert!(!sandbox.run(&["solve", "--json", "1 2/0 3"], "").out.contains("stages"));
}

#[test]
fn people_are_told_each_stage_and_why() {
    let out = Sandbox::new().run(&["solve", "--method", "human", "1 2 5/0 4 6/7 8 3"], "").out;
    for words in [
        "15 steps by the human method",
        "Tile 1: already in place",
        "Tiles 2 and 3, the last two of a row: 12 steps",
        "Park 2 in 3's place: L2DR",
        "the other could not get in",
        "Tiles 5, 6 and 8, the last three: 3 steps",
    ] {
        assert!(out.contains(words), "no {words:?} in\n{out}");
    }
}

#[test]
fn what_the_method_cannot_do_is_said() {
    let run =
        |more: &[&str]| Sandbox::new().run(&[&["solve", "--method", "human"], more].concat(), "");
    for (more, cause) in [
        (&["expert"][..], "this is a block puzzle"),
        (&["1 2 3/4 0 0/5 6 7"], "several gaps"),
        (&["1 2/0 3", "--optimal"], "cannot go with --optimal"),
    ] {
        let ran = run(more);
        assert!(ran.code == 2 && ran.err.contains(cause), "{more:?}: {}", ran.err);
    }
    let ran = run(&["2 1 3/4 5 6/7 8 0", "--json"]);
    assert_eq!((ran.code, &ran.objects()[0]["status"]), (1, &json!("unsolvable")));
}
