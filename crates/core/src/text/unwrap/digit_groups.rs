//! A small tile board with a word for each row: `312 475 68b`.

/// Spells such boards out as `3 1 2/4 7 5/6 8 0`. The words could also be one row of a very large
/// board, so no other line may have as many digits.
pub(super) fn spell_out(text: String) -> String {
    let has_digits = |line: &&str| line.bytes().filter(u8::is_ascii_digit).nth(4).is_some();
    let is_title = |line: &str| line.bytes().filter(u8::is_ascii_alphabetic).nth(2).is_some();
    let mut lines = text.lines().filter(has_digits);
    if !lines.all(|line| rows(line).is_some() || is_title(line)) {
        return text;
    }
    let spelled = |line| rows(line).unwrap_or_else(|| line.into());
    text.lines().map(spelled).collect::<Vec<String>>().join("\n")
}

fn rows(line: &str) -> Option<String> {
    let (heading, board) = line.split_at(line.rfind([':', '=']).map_or(0, |at| at + 1));
    let words = board.split([' ', ',', '\t', ';', '(', ')', '[', ']']);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(6).collect();
    let width = words.first()?.len();
    let cells = width * words.len();
    if words.len() < 2 || width < 2 || !(6..=10).contains(&cells) {
        return None;
    }
    let tile = |mark: char| if "bBxX_.-*".contains(mark) { '0' } else { mark };
    let mut tiles: Vec<char> = words.concat().chars().map(tile).collect();
    tiles.sort_unstable();
    let row = |word: &&str| word.chars().flat_map(|mark| [' ', tile(mark)]).collect::<String>();
    let is_board = words.iter().all(|word| word.len() == width)
        && tiles.into_iter().eq(('0'..='9').take(cells));
    is_board.then(|| heading.to_owned() + &words.iter().map(row).collect::<Vec<_>>().join("/"))
}
