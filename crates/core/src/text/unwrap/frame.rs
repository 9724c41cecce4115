//! Lines of a frame or a Markdown table that would pass for rows of empty cells.

/// How every other line of a frame is drawn, and left out when the rows are cut.
const RULE: &str = "--";

pub(super) fn mend(text: String) -> String {
    let text = without_exit(text);
    if !text.contains('|') && !text.contains("===") {
        return text;
    }
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let line = |index: usize| lines.get(index).copied().unwrap_or_default();
    let is_rule = |index: usize| {
        let (before, own, after) = (line(index.wrapping_sub(1)), line(index), line(index + 1));
        let is_second = !line(index.wrapping_sub(2)).contains('|');
        index < 4 && is_underlined(before, own)
            || is_edge(own) && (has_sides(before) != has_sides(after))
            || is_table_rule(own) && before.contains('|') && is_second
            || is_table_rule(after)
                && own.chars().all(|mark| "| ".contains(mark))
                && !own.is_empty()
    };
    let mended = |(index, own)| if is_rule(index) { RULE } else { own };
    text.lines().enumerate().map(mended).collect::<Vec<_>>().join("\n")
}

/// Takes the arrow off the one row that ends in one, as the exit of Rush Hour does.
fn without_exit(text: String) -> String {
    let arrow = |line: &str| {
        let row = line.trim_end().strip_suffix(['>', '→'])?.trim_end_matches(['-', '=', ' ']);
        let has_car = ["AA", "XX", "A A", "X X"].iter().any(|car| row.contains(car));
        (has_car && !row.contains('<')).then_some(row.len())
    };
    if !text.contains(['>', '→']) || text.lines().filter_map(arrow).count() != 1 {
        return text;
    }
    let lines: Vec<&str> =
        text.lines().map(|line| &line[..arrow(line).unwrap_or(line.len())]).collect();
    lines.join("\n")
}

fn has_sides(line: &str) -> bool {
    line.len() > 2 && line.starts_with('|') && line.ends_with('|')
}

/// A title with a row of `=` under it, which is no row of gates.
fn is_underlined(title: &str, line: &str) -> bool {
    let mut letters = title.chars();
    line.len() >= 3
        && line.bytes().all(|byte| byte == b'=')
        && letters.next().is_some_and(char::is_uppercase)
        && letters.take(3).filter(|letter| letter.is_lowercase()).count() == 3
        && !title.contains(['.', '#'])
}

/// The top or the bottom of a frame, such as `____` or `\====/`.
fn is_edge(line: &str) -> bool {
    let is_drawn = |mark: char| "_=‾¯~-".contains(mark);
    line.contains(is_drawn) && line.chars().all(|mark| is_drawn(mark) || " +/\\".contains(mark))
}

/// What stands under a Markdown table's header: `|:-:|-|`.
fn is_table_rule(line: &str) -> bool {
    let is_dashes = |cell: &str| {
        let dashes = cell.trim().trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    line.contains('|') && line.trim_matches('|').split('|').all(is_dashes)
}
