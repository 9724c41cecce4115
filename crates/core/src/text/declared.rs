//! The encoding that a saved game's XML declaration names.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::error::ReadError;
use super::fault::Fault;
use super::printable::excerpt;

/// The bytes 0x80 to 0x9f in Windows-1252. The five that it leaves out stay control characters.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Whether a text begins as a saved game does.
pub(super) fn is_xml(text: &str) -> bool {
    let start = text.trim_start_matches('\u{feff}').trim_start();
    ["<?xml", "<wiggleroom", "<!"].iter().any(|tag| start.starts_with(tag))
}

/// Decodes XML that is not UTF-8 from `first_bad` on. `lossy` is what it gives as UTF-8.
pub(super) fn decode(bytes: &[u8], lossy: &str, first_bad: usize) -> Result<String, ReadError> {
    // A byte-order mark says UTF-8, whatever the declaration says.
    let name = name(lossy).filter(|_| !lossy.starts_with('\u{feff}')).unwrap_or("utf8".into());
    let character = match name.to_ascii_lowercase().replace(['-', '_'], "").as_str() {
        // As in browsers: what is called Latin-1 or ASCII is nearly always Windows-1252.
        "iso88591" | "latin1" | "l1" | "windows1252" | "cp1252" | "usascii" | "ascii" => {
            windows_1252
        }
        "iso885915" | "latin9" | "l9" => latin_9,
        // Real UTF-16 would not have come this far.
        "utf8" | "utf16" => {
            let line = 1 + bytes[..first_bad].iter().filter(|&&byte| byte == b'\n').count();
            return Err(ReadError::at(line, Fault::Undecodable));
        }
        _ => return Err(ReadError::new(Fault::UnknownEncoding(excerpt(&name, 20)))),
    };
    Ok(bytes.iter().copied().map(character).collect())
}

fn name(xml: &str) -> Option<String> {
    let Ok(Event::Decl(declaration)) = Reader::from_str(xml.trim_start()).read_event() else {
        return None;
    };
    Some(declaration.encoding()?.ok()?.into_owned())
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => byte.into(),
    }
}

fn latin_9(byte: u8) -> char {
    match byte {
        0xa4 => '€',
        0xa6 => 'Š',
        0xa8 => 'š',
        0xb4 => 'Ž',
        0xb8 => 'ž',
        0xbc => 'Œ',
        0xbd => 'œ',
        0xbe => 'Ÿ',
        _ => byte.into(),
    }
}
