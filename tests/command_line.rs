//! The command line, as scripts and people use it.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::{Ran, Sandbox};
use serde_json::{Value, json};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
const FIVE_STEPS: &str = "1 2 3/5 7 6/4 0 8";

fn run(arguments: &[&str]) -> Ran {
    Sandbox::new().run(arguments, "")
}

/// The one object that `--json` prints, and the exit code.
fn answer(arguments: &[&str]) -> (Value, i32) {
    let ran = run(&[arguments, &["--json"]].concat());
    let [object] = ran.objects().try_into().unwrap_or_else(|_| panic!("{}{}", ran.out, ran.err));
    (object, ran.code)
}

fn large_scramble() -> String {
    run(&["scramble", "7x7", "--seed", "1"]).out
}

#[test]
fn json_has_the_fields_that_scripts_rely_on() {
    let (mut object, code) = answer(&["solve", "1 2 3/4 5 6/0 7 8"]);
    assert!(object["nodes"].take().is_u64() && object["seconds"].take().is_f64());
    let expected = json!({
        "puzzle": "1 2 3/4 5 6/0 7 8", "goal": "1 2 3/4 5 6/7 8 0", "status": "solved", "metric": "step",
        "length": 2, "optimal": true, "lower_bound": 2, "moves": "L2", "steps": [[1, 2, "L"], [2, 2, "L"]],
        "nodes": null, "seconds": null,
    });
    assert_eq!((object, code), (expected, 0));
}

#[test]
fn steps_name_a_cell_that_the_block_covers() {
    let (object, _) = answer(&["solve", ".A../AA..", "--goal", "...A/..AA"]);
    assert_eq!(object["steps"], json!([[1, 0, "R"], [2, 0, "R"]]));
}

#[test]
fn people_see_the_board_the_goal_the_length_and_the_moves() {
    let expected = "\
Board: 3x3     Goal: standard
╭─────────╮    ╭─────────╮
│ 1  2  3 │    │ 1  2  3 │
│ 5  7  6 │    │ 4  5  6 │
│ 4  .  8 │    │ 7  8  . │
╰─────────╯    ╰─────────╯

5 steps, proved shortest

DRUL2
";
    let ran = run(&["solve", FIVE_STEPS]);
    assert!(ran.out.starts_with(expected), "{}", ran.out);
    assert_eq!(ran.err, "");
}

#[test]
fn known_puzzles_get_their_known_lengths_and_the_moves_replay() {
    for (puzzle, metric, length) in [
        ("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", "step", 1),
        ("1 2 0/3 4 5", "step", 13),
        ("1 2 3/4 5 0/6 7 8", "step", 13),
        ("7 8 0/6 5 4/1 2 3", "step", 26),
        (FIVE_STEPS, "slide", 4),
        ("BAAC/DAAE/DFFE/GHIJ/G..J", "move", 72),
        ("BAAC/DAAE/DFFE/GHIJ/G..J", "slide", 77),
        ("BAAC/DAAE/DFFE/GHIJ/G..J", "step", 92),
        ("expert", "move", 81),
        ("4FEA134", "move", 138),
    ] {
        let (solved, _) = answer(&["solve", puzzle, "--metric", metric]);
        assert_eq!(
            (&solved["length"], &solved["optimal"]),
            (&json!(length), &json!(true)),
            "{puzzle}"
        );
        let (verified, code) =
            answer(&["verify", puzzle, "--moves", solved["moves"].as_str().unwrap()]);
        assert_eq!((&verified[metric], code), (&json!(length), 0), "{puzzle}");
    }
}

#[test]
fn a_light_scramble_of_a_large_board_is_proved() {
    let (object, _) = answer(&["solve", "--from-moves", "R4D4L4U3R3D2", "--size", "5x5"]);
    assert_eq!((&object["length"], &object["optimal"]), (&json!(20), &json!(true)));
}

#[test]
fn an_impossible_puzzle_exits_with_1() {
    for puzzle in
        ["1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "1 2/0 3/4 5", "BAAC/BAAC/DEFG/DEHG/I..J"]
    {
        let (object, code) = answer(&["solve", puzzle]);
        assert_eq!((&object["status"], code), (&json!("unsolvable"), 1), "{puzzle}");
    }
}

#[test]
fn a_board_meant_for_another_goal_says_so() {
    assert!(run(&["solve", "8 1 3/0 4 5/2 7 6"]).out.contains("possible with --goal spiral"));
    assert_eq!(answer(&["solve", "8 1 3/0 4 5/2 7 6"]).0["possible_goals"][0], "spiral");
    assert_eq!(answer(&["solve", "8 1 3/0 4 5/2 7 6", "--format", "42"]).0["length"], 9);
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.0.path().join("puzzle.txt"), "1 2\n2 0\n").unwrap();
    let ran = sandbox.run(&["solve", "puzzle.txt"], "");
    assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    assert_eq!(ran.err, "error: puzzle.txt, line 2: tile 2 appears twice, and 3 is missing\n");
}

#[test]
fn bad_usage_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&["solve", "missing.txt"][..], "cannot read missing.txt"),
        (&["solve", "exprt"], "not a file, a level"),
        (&["solve", "4x4"], "only a size"),
        (&["solve", "."], "a folder"),
        (&["solve", "1 2 0 3 4 5"], "write them in rows, or give --size"),
        (&["solve", "1 2 0/3 4 5", "--size", "2x3"], "the board is 3x2, but --size says 2x3"),
        (&["solve", "AA./B.."], "draw it after an empty line, or give --goal"),
        (&["solve", "1 2/3 0\n1 2/0 3"], "take one, or give --batch"),
        (&["solve", "ace"], "for a Klotski common code give --format code"),
        (&["solve", "A./..", "--goal", "../.B"], "in the goal, block B is not on the board"),
        (&["solve", FIVE_STEPS, "--goal", "spirl"], "is not standard, gap-first"),
        (&["solve", "expert", "--goal", "spiral"], "is for tiles"),
        (&["solve", "expert", "--threads", "0"], "at least one thread"),
        (&["solve", "expert", "--time-limit", "-1"], "seconds"),
        (&["solve", "--from-moves", "R2"], "needs a size"),
        (&["verify", FIVE_STEPS, "--moves", "DQ"], "'Q' is not a direction"),
        (&["scramble", "1x9"], "from 2x2"),
        (&["generate", "3x3", "--par", "32"], "31 steps"),
        (&["export", "expert", "-o", "game.doc"], ".xml"),
        (&["export", "expert", "--moves", "A:D", "-o", "game.xml"], "illegal"),
        (&["export", "expert", "-o", "missing/game.xml"], "cannot write missing/game.xml"),
    ] {
        let ran = run(arguments);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{arguments:?}: {}",
            ran.err
        );
    }
}

#[test]
fn several_puzzles_are_all_answered_in_order_and_the_highest_code_is_returned() {
    let ran = Sandbox::new().run(&["solve", "--json", "2 1/3 0", "1 2/2 0", "-"], "1 2\n0 3");
    let statuses: Vec<Value> =
        ran.objects().iter().map(|object| object["status"].clone()).collect();
    assert_eq!((json!(statuses), ran.code), (json!(["unsolvable", "invalid", "solved"]), 2));
}

#[test]
fn a_goal_may_be_a_file_unless_it_is_a_goal_itself() {
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("tray", "2 3\n0 0 1 0\n0 1 0 1"),
        ("far.goal", "0 2 1 2\r\n"),
        ("wide.goal", "0 2 1 2\n0 0 0 1"),
        ("tiles.txt", "Goal:\n0 1\n2 3"),
        ("spiral", "0 1\n2 3"),
        ("1230", "0 1\n2 3"),
    ] {
        fs::write(sandbox.0.path().join(name), text).unwrap();
    }
    let solve = |puzzle, goal| sandbox.run(&["solve", "--json", puzzle, "--goal", goal], "");
    assert_eq!(solve("tray", "far.goal").objects()[0]["goal"], "..A/..A");
    for (goal, meant) in [("tiles.txt", "0 1/2 3"), ("spiral", "1 2/0 3"), ("1230", "1 2/3 0")] {
        assert_eq!(solve("1 2/0 3", goal).objects()[0]["goal"], meant);
    }
    for (goal, cause) in [
        ("wide.goal", "tray: as a Berkeley tray, in the goal (wide.goal, line 2), there are more"),
        ("near.goal", "cannot read the goal near.goal: there is no such file"),
        ("near", "cannot read the goal near: there is no such file"),
    ] {
        assert!(solve("tray", goal).err.contains(cause), "{}", solve("tray", goal).err);
    }
    assert!(sandbox.run(&["solve", "tray"], "").err.contains("give its file with --goal"));
    assert_eq!(sandbox.run(&["scramble", "2x2", "--goal", "tiles.txt"], "").code, 0);
    let export = sandbox.run(&["export", "1 2/0 3", "--goal", "tiles.txt", "-o", "tiles.txt"], "");
    assert!(export.err.contains("the goal is read from it"), "{}", export.err);
}

#[test]
fn each_case_of_a_file_gets_an_answer() {
    let cases = "3\n1 2 3 4 5 6 7 x 8\n2 1 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 x 7";
    let ran = Sandbox::new().run(&["solve", "--json", "-"], cases);
    let statuses: Vec<Value> =
        ran.objects().iter().map(|object| object["status"].clone()).collect();
    assert_eq!((json!(statuses), ran.code), (json!(["solved", "unsolvable", "invalid"]), 2));
    assert!(Sandbox::new().run(&["solve", "-"], cases).out.contains("Case 2 of 3"));
    assert!(Sandbox::new().run(&["analyze", "-"], cases).err.contains("there are 3 puzzles here"));
}

#[test]
fn notes_go_to_standard_error_and_into_json() {
    let cars = "....../....../AA.B../...B../....../......";
    let goal = "....../....../....AA/....../....../......";
    for command in [&["solve"][..], &["verify", "--moves", "B:D A:R4"]] {
        let ran = run(&[command, &[cars, "--goal", goal, "--json"]].concat());
        let note = ran.objects()[0]["notes"][0].as_str().unwrap().to_owned();
        assert!(note.ends_with("looks like Rush Hour; for that give --format rush-hour"), "{note}");
        assert_eq!(ran.err, format!("note: {note}\n"));
    }
    let (told, _) = answer(&["solve", cars, "--goal", goal, "--format", "rush-hour"]);
    assert_eq!(
        json!([told["rules"], told["notes"], told["length"]]),
        json!(["rush-hour", null, 2])
    );
}

#[test]
fn an_unsolvable_that_another_reading_would_overturn_says_so() {
    for command in ["solve", "analyze"] {
        let (object, code) = answer(&[command, "AAA/BB.//BB./AAA"]);
        let note = object["notes"].as_array().unwrap().last().unwrap().as_str().unwrap();
        assert!(
            code == 1 && note.ends_with("has a solution: give --format pattern-tiles"),
            "{note}"
        );
    }
}

#[test]
fn a_batch_skips_remarks_and_goes_on_after_a_bad_line() {
    let lines = "\u{feff}# a comment\r\n1 2/0 3\r\n\r\n1 2/2 0\r\n#A./...//.../A..\r\nbeginner";
    let utf_16: Vec<u8> = lines.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ran = Sandbox::new().run(&["solve", "--batch", "--json", "-"], utf_16);
    let [first, bad, walled, level] = ran.objects().try_into().unwrap();
    assert_eq!(bad["error"], "standard input, line 4: tile 2 appears twice, and 3 is missing");
    assert_eq!(
        json!([first["length"], walled["length"], level["status"], ran.code]),
        json!([1, 1, "solved", 2])
    );
}

#[test]
fn a_batch_answers_each_line_before_the_next_arrives() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["solve", "--batch", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_mut().unwrap(), "{FIVE_STEPS}").unwrap();
        assert_eq!(
            answers.next().unwrap().unwrap(),
            format!("{FIVE_STEPS}\tstandard\t5 steps, proved shortest\tDRUL2")
        );
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_time_limit_gives_the_best_so_far_unless_only_a_proof_will_do() {
    let puzzle = large_scramble();
    let (best, code) = answer(&["solve", &puzzle, "--time-limit", "0.2"]);
    assert_eq!((&best["status"], &best["optimal"], code), (&json!("solved"), &json!(false), 0));
    assert!(best["lower_bound"].as_u64() < best["length"].as_u64());

    let (proof, code) = answer(&["solve", &puzzle, "--time-limit", "0.2", "--optimal"]);
    assert_eq!((&proof["status"], &proof["optimal"], code), (&json!("stopped"), &json!(false), 3));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [
        &["scramble", "4x4", "--count", "1000000000"][..],
        &["solve", "expert"],
        &["levels", "--json"],
        &["completions", "bash"],
        &["man"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Sandbox::new().command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
}

#[test]
fn the_log_goes_to_standard_error() {
    let ran = run(&["solve", "-v", "--json", FIVE_STEPS]);
    assert_eq!(ran.objects().len(), 1);
    assert!(ran.err.contains("DEBUG"), "{}", ran.err);
}

#[test]
fn directions_may_be_the_gaps() {
    assert_eq!(answer(&["solve", FIVE_STEPS, "--direction", "gap"]).0["moves"], "ULDR2");
    let verified = answer(&["verify", FIVE_STEPS, "--moves", "uldrr", "--direction", "gap"]);
    assert_eq!(verified, (json!({ "solved": true, "step": 5, "slide": 4, "move": 4 }), 0));
}

#[test]
fn verify_says_why_moves_are_no_solution() {
    for (moves, cause) in [
        ("uldrr", "give --direction gap"),
        ("DRU", "do not end at the goal"),
        ("DRR", "move 3 (R) is illegal"),
    ] {
        let (object, code) = answer(&["verify", FIVE_STEPS, "--moves", moves]);
        assert!(
            code == 1
                && object["solved"] == false
                && object["error"].as_str().unwrap().contains(cause),
            "{object}"
        );
    }
}

#[test]
fn a_scramble_and_its_size_may_come_in_any_order() {
    for arguments in [
        ["--from-moves", "R2DLU", "--size", "3x3"],
        ["R2DLU", "--from-moves", "--size", "3x3"],
        ["3x3", "--from-moves", "R2DLU", "-v"],
    ] {
        assert_eq!(answer(&[&["solve"][..], &arguments].concat()).0["puzzle"], FIVE_STEPS);
    }
}

#[test]
fn scrambles_repeat_from_their_seed_and_reach_their_goal() {
    let deal =
        |seed| run(&["scramble", "3x2", "--seed", seed, "--count", "30", "--goal", "spiral"]).out;
    assert!(deal("5") == deal("5") && deal("5") != deal("6"));
    let ran =
        Sandbox::new().run(&["solve", "--batch", "--json", "--goal", "spiral", "-"], deal("5"));
    assert_eq!((ran.code, ran.objects().len()), (0, 30));
}

#[test]
fn a_generated_puzzle_has_its_par() {
    for (family, par) in [("klotski", 40), ("3x3", 20)] {
        let puzzle = run(&["generate", family, "--par", &par.to_string(), "--seed", "1"]).out;
        assert_eq!(answer(&["solve", &puzzle]).0["length"], par);
    }
}

#[test]
fn levels_are_listed_with_their_par() {
    let levels = run(&["levels", "--json"]).objects();
    let expert = levels.iter().find(|level| level["id"] == "expert").unwrap();
    assert_eq!(
        (&expert["puzzle"], &expert["par"]),
        (&json!(CLASSIC), &json!({ "step": 116, "slide": 90, "move": 81 }))
    );
    assert_eq!(run(&["levels"]).out.matches("  par ").count(), levels.len());
}

#[test]
fn traditional_layouts_are_listed_and_found_by_their_chinese_names() {
    let levels = run(&["levels", "--json"]).objects();
    let named = |name: &str| levels.iter().filter(|level| level["chinese_name"] == name).collect();
    let classics: Vec<_> = named("横刀立马");
    assert!(classics.len() == 1 && classics[0]["puzzle"] == CLASSIC);
    for level in levels.iter().filter(|level| level["credit"] == "Traditional Huarong Dao") {
        assert_eq!(named(level["chinese_name"].as_str().unwrap()), [level]);
    }
    assert!(run(&["levels"]).out.contains("par  81  横刀立马\n"));
    for (name, moves) in [("横刀立马", 81), ("橫刀立馬", 81), ("指挥若定", 70), ("將擁曹營", 72)]
    {
        assert_eq!(answer(&["solve", name]).0["length"], moves, "{name}");
    }
}

#[test]
fn analyze_counts_positions_and_finds_the_farthest() {
    let (classic, _) = answer(&["analyze", CLASSIC]);
    assert_eq!((&classic["positions"], &classic["par"]["slide"]), (&json!(25_955), &json!(90)));
    let (eight, _) = answer(&["analyze", FIVE_STEPS, "--metric", "mtm"]);
    assert_eq!((&eight["positions"], &eight["farthest"]["length"]), (&json!(181_440), &json!(24)));
    assert_eq!(answer(&["analyze", "2 1/3 0"]).1, 1);
    assert_eq!(answer(&["analyze", &large_scramble()]).1, 3);
    assert_eq!(answer(&["analyze", "1 2/0 3"]).0["depths"], json!([1, 2, 2, 2, 2, 2, 1]));
    assert_eq!(answer(&["analyze", "2 1/3 0"]).0.get("depths"), Some(&Value::Null));
}

#[test]
fn what_no_search_could_finish_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("analyze --from-moves R --size 4x4", "10,461,394,944,000 positions"),
        ("analyze --from-moves R --size 4x3 --memory-limit 50M", "a higher --memory-limit"),
        ("generate 4x4 --par 80", "so few boards need 79 or more"),
    ] {
        let ran = run(&arguments.split(' ').collect::<Vec<_>>());
        assert!(ran.code == 3 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn every_kind_of_picture_takes_the_wooden_look() {
    let sandbox = Sandbox::new();
    let exported = |name: &str, flags: &[&str]| {
        sandbox.run(&[&["export", "the-way-out", "-o", name], flags].concat(), "");
        fs::read(sandbox.0.path().join(name)).unwrap()
    };
    for name in ["board.svg", "board.png", "board.gif"] {
        assert!(exported(name, &["--look", "wood"]) != exported(name, &[]), "{name}");
    }
    let svg = String::from_utf8(exported("dark.svg", &["--look", "wood", "--dark"])).unwrap();
    assert!(svg.contains("#曹") && svg.contains("#1c1612"));
}

#[test]
fn an_exported_game_is_a_puzzle_at_its_last_position_and_keeps_its_history() {
    let sandbox = Sandbox::new();
    sandbox.run(&["export", FIVE_STEPS, "--moves", "DR", "-o", "game.xml"], "");
    let in_place = sandbox.run(&["export", "game.xml", "--moves", "-", "-o", "game.xml"], "U");
    assert!(in_place.err.contains("the moves are added to the game in game.xml"));
    assert!(
        fs::read_to_string(sandbox.0.path().join("game.xml")).unwrap().contains(r#"steps="3""#)
    );
    assert_eq!(sandbox.run(&["solve", "game.xml", "--json"], "").objects()[0]["moves"], "L2");
}

#[cfg(unix)]
#[test]
fn export_never_overwrites_what_it_reads_by_any_name() {
    let sandbox = Sandbox::new();
    let path = |name: &str| sandbox.0.path().join(name);
    let files = [
        ("puzzle.txt", "# From the attic\n1 2 3/5 7 6/4 0 8"),
        ("moves.txt", "D"),
        ("undone.xml", include_str!("../crates/core/tests/samples/version-1.xml")),
    ];
    files.iter().for_each(|(name, text)| fs::write(path(name), text).unwrap());
    std::os::unix::fs::symlink("puzzle.txt", path("soft.svg")).unwrap();
    fs::hard_link(path("puzzle.txt"), path("hard.xml")).unwrap();
    let other_goal = "AA../AA../..../..../....";
    for (arguments, cause) in [
        (&["puzzle.txt", "-o", "puzzle.txt"][..], "the puzzle is read from it"),
        (&["puzzle.txt", "--solution", "-o", "./puzzle.txt"], "the puzzle is read from it"),
        (&["puzzle.txt", "-o", "soft.svg"], "the puzzle is read from it"),
        (&["soft.svg", "-o", "hard.xml"], "the puzzle is read from it"),
        (&["-", "-o", "puzzle.txt"], "the puzzle is read from it"),
        (&["--from-moves", "moves.txt", "--size", "3x3", "-o", "moves.txt"], "is read from it"),
        (&["puzzle.txt", "--moves", "moves.txt", "-o", "moves.txt"], "the moves are read from it"),
        (&["undone.xml", "--goal", other_goal, "-o", "undone.xml"], "the puzzle is read from it"),
        (&["undone.xml", "--moves", "J:L", "-o", "undone.xml"], "its undone ones"),
    ] {
        let mut command = sandbox.command(&[&["export"], arguments].concat());
        let output = command.stdin(fs::File::open(path("puzzle.txt")).unwrap()).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(cause), "{arguments:?}: {error}");
        for (name, text) in files {
            assert_eq!(fs::read_to_string(path(name)).unwrap(), text, "{arguments:?}");
        }
    }
}

#[test]
fn exported_text_is_the_same_puzzle_with_its_solution_as_a_comment() {
    let sandbox = Sandbox::new();
    for (puzzle, goal) in [(FIVE_STEPS, "0 1 2/3 4 5/6 7 8"), ("#A./B..", ".../A..")] {
        sandbox.run(&["export", puzzle, "--goal", goal, "--solution", "-o", "puzzle.txt"], "");
        let [object] =
            sandbox.run(&["solve", "puzzle.txt", "--json"], "").objects().try_into().unwrap();
        assert_eq!((&object["puzzle"], &object["goal"]), (&json!(puzzle), &json!(goal)));
        assert!(
            fs::read_to_string(sandbox.0.path().join("puzzle.txt"))
                .unwrap()
                .contains("# Solution: ")
        );
    }
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.run(&["export", FIVE_STEPS, "-o", "game.xml"], "");
    let xml = fs::read_to_string(sandbox.0.path().join("game.xml")).unwrap();
    let ran = sandbox
        .run(&["solve", "-"], xml.replace("<puzzle", r#"<puzzle title="&#27;[2J&lt;b&gt;""#));
    assert!(ran.out.starts_with("\\u{1b}[2J<b>\n"), "{}{}", ran.out, ran.err);
}

#[test]
fn tables_are_kept_in_the_home_folder() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["tables", "list"], "").out.contains(sandbox.0.path().to_str().unwrap()));
    assert_eq!(
        sandbox.run(&["tables", "build", "3x3"], "").out,
        "3x3 boards need no large tables\n"
    );
    assert!(sandbox.run(&["tables", "clear"], "").out.starts_with("freed 0 B"));
}

#[test]
fn a_table_that_is_cut_short_is_marked_in_the_list() {
    let sandbox = Sandbox::new();
    let whole = include_bytes!("../crates/solver/tests/samples/3x3-step-6-0.table");
    let folder = sandbox.0.path().join("cache");
    std::fs::create_dir_all(&folder).unwrap();
    for (bytes, is_marked) in [(&whole[..], false), (&whole[..whole.len() - 1], true)] {
        std::fs::write(folder.join("3x3-step-6-0.table"), bytes).unwrap();
        let list = sandbox.run(&["tables", "list"], "").out;
        assert!(list.contains("3x3-step-6-0") && list.contains("cut short") == is_marked, "{list}");
    }
}

#[test]
fn completions_and_the_manual_know_the_commands_and_their_options() {
    assert!(run(&["completions", "zsh"]).out.contains("--memory-limit"));
    let manual = run(&["man"]).out;
    assert!(manual.contains(".SH TABLES BUILD") && manual.contains(r"\-\-memory\-limit"));
}
