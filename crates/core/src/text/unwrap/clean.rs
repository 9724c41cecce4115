//! One spelling for each character that keyboards, word processors and terminals spell in many.

/// The zero of each script whose ten digits are read as `0` to `9`: Arabic, Persian, Devanagari,
/// Bengali and Thai.
const ZEROS: [char; 5] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];

/// The text with `\n` for every line ending, ASCII for its look-alikes, `|` and `-` for the lines
/// of a frame, spaces for quotes, and no colour codes or invisible marks.
pub(super) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\u{1b}' if characters.next_if_eq(&'[').is_some() => {
                while characters.next_if(|&code| code.is_ascii_digit() || code == ';').is_some() {}
                characters.next_if(char::is_ascii_alphabetic);
            }
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
            _ => cleaned.push(plain(character)),
        }
    }
    cleaned
}

fn plain(character: char) -> char {
    match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '«' | '»' => ' ',
        _ if character.is_ascii() => character,
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).map_or(character, plain),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' | '‐'..='―' | '−' => '-',
        '、' | '،' => ',',
        '·' | '・' | '•' | '。' | '□' => '.',
        '×' => 'x',
        _ if character.is_whitespace() => ' ',
        _ => {
            let digit = |zero| char::from_digit((character as u32).checked_sub(zero as u32)?, 10);
            ZEROS.into_iter().find_map(digit).unwrap_or(character)
        }
    }
}
