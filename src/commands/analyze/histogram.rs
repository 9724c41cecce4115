//! The counts by distance, as bars.

use anstyle::{AnsiColor, Style};
use wiggleroom_core::Metric;

use crate::output::{FAINT, STRONG, grouped};

/// More distances than this share their rows.
const MOST_ROWS: usize = 32;
const LONGEST_BAR: u64 = 40;

const BAR: Style = AnsiColor::Magenta.on_default();
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A row for each distance or range of them, with a mark at the puzzle's own.
pub(super) fn histogram(depths: &[u64], own: u32, metric: Metric) -> String {
    let round = |least| {
        (0..).flat_map(|power| [1, 2, 5].map(|it| it * 10_usize.pow(power))).find(|&it| it >= least)
    };
    let span = round(depths.len().div_ceil(MOST_ROWS)).unwrap_or(1);
    let row = |(index, counts): (usize, &[u64])| {
        let (first, last) = (index * span, index * span + counts.len() - 1);
        let name = if first == last { first.to_string() } else { format!("{first}-{last}") };
        (name, counts.iter().sum())
    };
    let rows: Vec<(String, u64)> = depths.chunks(span).enumerate().map(row).collect();
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let names = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let counts = grouped(most).len();
    let mut lines = vec![format!("{STRONG}Positions by {metric}s from the goal{STRONG:#}")];
    for (index, (name, count)) in rows.iter().enumerate() {
        // Even one position leaves a mark.
        let eighths = (count * LONGEST_BAR * 8).div_ceil(most) as usize;
        let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        let count = grouped(*count);
        let mut line = format!("{name:>names$}  {count:>counts$} {BAR}{bar}{BAR:#}");
        if index == own as usize / span {
            line += &format!(" {FAINT}← this puzzle{FAINT:#}");
        }
        lines.push(line);
    }
    lines.join("\n")
}

#[test]
fn many_distances_share_rows_of_a_round_span_and_none_is_lost() {
    let drawn = histogram(&[3; 127], 81, Metric::Move);
    let drawn = anstream::adapter::strip_str(&drawn).to_string();
    let (lines, full) = (drawn.lines().collect::<Vec<_>>(), "█".repeat(40));
    assert_eq!(lines.len(), 27);
    assert_eq!(lines[1], format!("    0-4  15 {full}"));
    assert_eq!(lines[17], format!("  80-84  15 {full} ← this puzzle"));
    assert_eq!(lines[26], format!("125-126   6 {}", "█".repeat(16)));
}
