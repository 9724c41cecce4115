//! Where an argument's text or image comes from, and how its faults are pointed out.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;
use wiggleroom_core::save::Save;
use wiggleroom_core::{Level, Size};
use wiggleroom_play::read_file;
use wiggleroom_play::screenshot::is_image;

use super::contents::{Contents, Undecodable};
use super::refusal::Refusal;

/// How much of a batch is read at a time, if so much has arrived.
const STREAM_BYTES: usize = 256 << 10;

/// A file, `-`, or the text itself.
#[derive(Debug)]
pub(crate) enum Source {
    File(PathBuf),
    StandardInput,
    Text(String),
}

impl Source {
    pub(crate) fn new(argument: OsString) -> Self {
        let path = PathBuf::from(argument);
        match path.to_str() {
            Some("-") => Self::StandardInput,
            Some(text) if !path.exists() || path.is_dir() => Self::Text(text.into()),
            _ => Self::File(path),
        }
    }

    /// What messages call it. The text itself needs no name.
    pub(crate) fn name(&self) -> Option<String> {
        match self {
            Self::File(path) => Some(path.display().to_string()),
            Self::StandardInput => Some("standard input".into()),
            Self::Text(_) => None,
        }
    }

    /// Whether it is this file, by whatever name or link either is reached.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        // Opening a pipe would wait for its other end.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let own = match self {
            Self::File(own) => open(own),
            Self::StandardInput => Handle::stdin().ok(),
            Self::Text(_) => None,
        };
        own.is_some_and(|own| Some(own) == open(path))
    }

    pub(crate) fn text(&self) -> Result<String, String> {
        match self.contents()? {
            Contents::Text(text) => Ok(text),
            Contents::Image(_) => Err(self.unreadable("it is an image, and text is needed here")),
        }
    }

    pub(super) fn contents(&self) -> Result<Contents, String> {
        let bytes = match self {
            Self::Text(text) => return Ok(Contents::Text(text.clone())),
            Self::File(path) => read_file(path),
            Self::StandardInput => {
                // One byte more than anything may have is enough to get it refused.
                let mut bytes = Vec::new();
                io::stdin().take(Save::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
            }
        };
        let bytes = bytes.map_err(|error| self.unreadable(error))?;
        Contents::of(&bytes).map_err(|error| match error {
            Undecodable::Text(error) => self.blame(error.line(), &Refusal::Text(error)),
            image => self.unreadable(image),
        })
    }

    pub(crate) fn stream(&self) -> io::Result<BufReader<Box<dyn Read>>> {
        let stream: Box<dyn Read> = match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::StandardInput => Box::new(io::stdin().lock()),
            Self::Text(text) => Box::new(Cursor::new(text.clone())),
        };
        let mut stream = BufReader::with_capacity(STREAM_BYTES, stream);
        if is_image(stream.fill_buf()?) {
            return Err(io::Error::other("an image has no lines: give it without --batch"));
        }
        Ok(stream)
    }

    pub(crate) fn unreadable(&self, error: impl Display) -> String {
        format!("cannot read {}: {error}", self.name().unwrap_or_default())
    }

    /// `puzzle.txt, line 3: tile 7 appears twice, and 9 is missing`
    pub(crate) fn blame(&self, line: Option<usize>, cause: &Refusal) -> String {
        if let Self::Text(text) = self
            && !text.contains('\n')
        {
            return mistaken_argument(text, cause).unwrap_or_else(|| cause.to_string());
        }
        let place: Vec<String> =
            self.name().into_iter().chain(line.map(|line| format!("line {line}"))).collect();
        if place.is_empty() { cause.to_string() } else { format!("{}: {cause}", place.join(", ")) }
    }
}

/// An argument that is no puzzle was often not meant as one.
fn mistaken_argument(text: &str, cause: &Refusal) -> Option<String> {
    let path = Path::new(text);
    // In `AB./C.D` the last row looks like a name with an extension, but not in small letters.
    let is_word =
        |word: &str| word.len() >= 3 && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'-'));
    let is_name = text.chars().all(|letter| letter.is_alphabetic() && !letter.is_ascii());
    let has_extension = path.extension().and_then(OsStr::to_str).is_some_and(is_word);
    let is_fault_elsewhere = || {
        matches!(cause, Refusal::Daily(_) | Refusal::NoGoalFile(..) | Refusal::NoSize)
            || text == "daily"
            || Level::find(text).is_some()
    };
    if path.is_dir() {
        Some(format!("{text} is a folder, not a file"))
    } else if has_extension || path.has_root() {
        Some(format!("cannot read {text}: there is no such file"))
    } else if let Ok(size) = text.parse::<Size>() {
        Some(format!("{size} is only a size: `wiggleroom scramble {size}` deals a puzzle of it"))
    } else if (is_word(text) || is_name && !text.is_empty()) && !is_fault_elsewhere() {
        Some(format!(
            "{text} is not a file, a level (see `wiggleroom levels`) or a puzzle: {cause}"
        ))
    } else {
        None
    }
}

#[test]
fn a_level_is_not_denied_for_a_fault_in_an_option() {
    let mut options = wiggleroom_core::text::ReadOptions::default();
    options.goal = Some("spiral".into());
    let cause =
        Refusal::Text(wiggleroom_core::text::level_or_text("expert", &options).unwrap_err());
    for (argument, is_denied) in
        [("expert", false), ("横刀立马", false), ("daily", false), ("expret", true)]
    {
        let words = Source::Text(argument.into()).blame(None, &cause);
        assert_eq!(words.contains("is not a file, a level"), is_denied, "{words}");
    }
}
