//! The graph of a puzzle's positions, as GraphML and as Graphviz's DOT.

use std::fmt::Write;

use wiggleroom_core::{Board, Floor, Metric, text};
use wiggleroom_solver::Graph;

const GRAPHML_HEAD: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="goal" for="graph" attr.name="goal" attr.type="string"/>
<key id="metric" for="graph" attr.name="metric" attr.type="string"/>
<key id="picture" for="node" attr.name="picture" attr.type="string"/>
<key id="own-goal" for="node" attr.name="goal" attr.type="string"/>
<key id="distance" for="node" attr.name="distance" attr.type="int"/>
<graph id="positions" edgedefault="undirected">
"#;

const DOT_HEAD: &str = r##"graph positions {
node [shape=box, style="rounded,filled", fillcolor="#f4f1ea", fontname="monospace"]
"##;

const SOLVED_FILL: &str = "#ff9fe0";

pub(super) fn graphml(graph: &Graph, start: &Board, metric: Metric) -> String {
    let data = |key: &str, value: &str| {
        let value = value.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        format!(r#"<data key="{key}">{value}</data>"#)
    };
    let mut out = String::from(GRAPHML_HEAD);
    let _ = writeln!(out, "{}{}", data("goal", &text::goal(start)), data("metric", metric.name()));
    for (index, (board, distance)) in graph.positions().enumerate() {
        let picture = data("picture", &text::position(&board));
        let distance = distance.map(|it| data("distance", &it.to_string())).unwrap_or_default();
        let goal = own_goal(&board, start).map(|it| data("own-goal", &it)).unwrap_or_default();
        let _ = writeln!(out, r#"<node id="n{index}">{picture}{goal}{distance}</node>"#);
    }
    for (one, other) in graph.edges() {
        let _ = writeln!(out, r#"<edge source="n{one}" target="n{other}"/>"#);
    }
    out + "</graph>\n</graphml>\n"
}

/// A node shows its picture over its distance. The start has a heavy frame, and solved ones a colour.
pub(super) fn dot(graph: &Graph, start: &Board, metric: Metric) -> String {
    let mut out = String::from(DOT_HEAD);
    let _ = writeln!(out, r#"graph [goal="{}", metric="{metric}"]"#, in_dot(&text::goal(start)));
    for (index, (board, distance)) in graph.positions().enumerate() {
        let picture = in_dot(&text::position(&board));
        let goal = own_goal(&board, start).map(|goal| format!(r#"goal="{}", "#, in_dot(&goal)));
        let (goal, label) = (goal.unwrap_or_default(), aligned(&picture));
        let _ = write!(out, r#"n{index} [picture="{picture}", {goal}label="{label}"#);
        let _ = match distance {
            Some(distance) => write!(out, r#"\n{}", distance={distance}"#, metric.amount(distance)),
            None => write!(out, "\""),
        };
        if distance == Some(0) {
            let _ = write!(out, r#", fillcolor="{SOLVED_FILL}""#);
        }
        out += if index == 0 { ", penwidth=3]\n" } else { "]\n" };
    }
    for (one, other) in graph.edges() {
        let _ = writeln!(out, "n{one} -- n{other}");
    }
    out + "}\n"
}

/// A goal's text shows the gates that the blocks hide, so it may differ from the start's.
fn own_goal(board: &Board, start: &Board) -> Option<String> {
    let has_gates = board.size().cells().any(|cell| board.floor(cell) == Floor::Gate);
    has_gates.then(|| text::goal(board)).filter(|goal| *goal != text::goal(start))
}

fn in_dot(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', r#"\""#)
}

/// A picture's rows as the lines of a label, with tiles in columns and a dot for each gap.
fn aligned(picture: &str) -> String {
    if !picture.contains(' ') {
        return picture.replace('/', r"\n");
    }
    let width = picture.split([' ', '/']).map(|tile| tile.chars().count()).max().unwrap_or(1);
    let padded = |tile: &str| format!("{:>width$}", if tile == "0" { "." } else { tile });
    let row = |row: &str| row.split(' ').map(padded).collect::<Vec<_>>().join(" ");
    picture.split('/').map(row).collect::<Vec<_>>().join(r"\n")
}
