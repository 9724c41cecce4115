//! From bytes to text: UTF-8 or UTF-16, with or without a byte-order mark.
//!
//! In a puzzle, bytes in any other encoding become `�`. That does no harm in a title or a comment,
//! and is refused in a board. A saved game keeps its title, so there they are decoded as its
//! [declaration](declared) says, or refused.

use std::io::{self, BufRead, BufReader};
use std::str;

use super::declared;
use super::error::ReadError;
use super::fault::{Fault, MAX_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// Without a mark, UTF-16 shows by the zero half of its first character.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Self::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Self::Utf16 { big_endian: true },
            _ => Self::Utf8,
        }
    }

    fn unit_length(self) -> usize {
        if self == Self::Utf8 { 1 } else { 2 }
    }

    fn unit(self, bytes: &[u8]) -> u16 {
        match (self, bytes) {
            (Self::Utf8, &[byte]) => byte.into(),
            (Self::Utf16 { big_endian: true }, &[high, low]) | (_, &[low, high]) => {
                u16::from_be_bytes([high, low])
            }
            _ => char::REPLACEMENT_CHARACTER as u16,
        }
    }

    fn decode(self, bytes: &[u8]) -> Result<String, ReadError> {
        let mut text = match self {
            Self::Utf8 => from_single_bytes(bytes)?,
            Self::Utf16 { .. } => char::decode_utf16(bytes.chunks(2).map(|pair| self.unit(pair)))
                .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        };
        if text.contains('\0') {
            return Err(ReadError::new(Fault::NotText));
        }
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Ok(text)
    }
}

/// Editors that convert a file leave its declaration as it was, so what is valid UTF-8 is UTF-8.
fn from_single_bytes(bytes: &[u8]) -> Result<String, ReadError> {
    let lossy = String::from_utf8_lossy(bytes);
    // A save that ends in the middle of a character is better reported as cut short.
    match str::from_utf8(bytes).err().filter(|error| error.error_len().is_some()) {
        Some(error) if declared::is_xml(&lossy) => {
            declared::decode(bytes, &lossy, error.valid_up_to())
        }
        _ => Ok(lossy.into_owned()),
    }
}

/// Turns a file's bytes into text. They may be UTF-8 or UTF-16, and a saved game may also declare
/// ISO-8859-1, ISO-8859-15 or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    Encoding::of(bytes).decode(bytes)
}

/// The lines of a stream, in any encoding that [`decode`] takes and with any line ending. Each is
/// handed out as soon as it has arrived, and only one is held at a time.
///
/// A line that is not text, or is longer than [`MAX_BYTES`], is a [`ReadError`], and the lines
/// after it still follow.
#[derive(Debug)]
pub struct Lines<R> {
    stream: R,
    encoding: Option<Encoding>,
    /// The last line ended in a carriage return, so a line feed may yet belong to it.
    after_return: bool,
    /// The last line was too long, and its end has not been reached.
    overflowing: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of this stream.
    pub fn new(stream: R) -> Self {
        Self { stream, encoding: None, after_return: false, overflowing: false }
    }

    fn line(&mut self) -> io::Result<Option<Result<String, ReadError>>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(Encoding::of(self.stream.fill_buf()?)),
        };
        let mut line = Vec::new();
        let mut unit = [0; 2];
        let unit = &mut unit[..encoding.unit_length()];
        while !self.stream.fill_buf()?.is_empty() {
            self.stream.read_exact(unit)?;
            let ending =
                u8::try_from(encoding.unit(unit)).ok().filter(|byte| b"\r\n".contains(byte));
            let after_return = std::mem::replace(&mut self.after_return, ending == Some(b'\r'));
            match ending {
                Some(b'\n') if after_return => {}
                Some(_) if self.overflowing => self.overflowing = false,
                Some(_) => return Ok(Some(encoding.decode(&line))),
                None if self.overflowing => {}
                None if line.len() < MAX_BYTES => line.extend_from_slice(unit),
                None => {
                    self.overflowing = true;
                    return Ok(Some(Err(ReadError::new(Fault::TooLong))));
                }
            }
        }
        Ok((!line.is_empty()).then(|| encoding.decode(&line)))
    }
}

impl<R> Lines<BufReader<R>> {
    /// Whether the next line has arrived whole, so that taking it can neither wait nor fail.
    pub fn is_ready(&self) -> bool {
        let Some(encoding) = self.encoding.filter(|_| !self.overflowing) else { return false };
        let units = self.stream.buffer().chunks_exact(encoding.unit_length());
        let mut units = units.map(|unit| u8::try_from(encoding.unit(unit))).peekable();
        units.next_if(|&unit| self.after_return && unit == Ok(b'\n'));
        units.any(|unit| matches!(unit, Ok(b'\r' | b'\n')))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, ReadError>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}
