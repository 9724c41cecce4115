//! `daily` and `daily-DATE` stand wherever a level's id does.

mod common;

use common::Sandbox;

const CHRISTMAS: &str = "BBC./.DAA/EFAA/EFGH/IIGJ";

#[test]
fn a_date_names_its_puzzle_to_every_command() {
    let sandbox = Sandbox::new();
    let solved = &sandbox.run(&["solve", "--json", "daily-2026-12-25"], "").objects()[0];
    assert_eq!((solved["puzzle"].as_str(), solved["length"].as_u64()), (Some(CHRISTMAS), Some(48)));
    let batch = sandbox.run(&["solve", "--json", "--batch", "-"], "daily-2026-12-25\ndaily\n");
    assert_eq!((batch.code, batch.objects()[0]["puzzle"].as_str()), (0, Some(CHRISTMAS)));
    let moves = solved["moves"].as_str().unwrap();
    for command in [
        &["verify", "daily-2026-12-25", "--moves", moves][..],
        &["analyze", "daily-2026-12-25"],
        &["export", "daily-2026-12-25", "-o", "daily.xml"],
    ] {
        let ran = sandbox.run(command, "");
        assert_eq!(ran.code, 0, "{command:?}: {}", ran.err);
    }
    assert!(sandbox.run(&["solve", "daily.xml"], "").out.starts_with("Daily 2026-12-25"));
    let refused = sandbox.run(&["solve", "daily-2026-02-30"], "");
    assert!(
        refused.code == 2 && refused.err.contains("2026-02-30 is not a date"),
        "{}",
        refused.err
    );
}

/// These two zones are 25 hours apart, and so never have the same date.
#[cfg(unix)]
#[test]
fn today_is_the_date_where_the_player_is() {
    let sandbox = Sandbox::new();
    let [west, east] = ["WEST+12", "EAST-13"].map(|zone| {
        let out = sandbox.command(&["solve", "daily"]).env("TZ", zone).output().unwrap().stdout;
        String::from_utf8(out).unwrap().lines().next().unwrap().to_owned()
    });
    assert!(west.starts_with("Daily 20") && west < east, "{west}, {east}");
}
