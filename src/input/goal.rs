//! `--goal` as the name of a file.

use std::path::Path;
use std::sync::OnceLock;

use wiggleroom_core::text::{self, Fault, ReadError};
use wiggleroom_core::tiles::Goal;
use wiggleroom_play::messages::Worded;
use wiggleroom_play::read_file;
use wiggleroom_play::screenshot::{Failure, Genre, Model, Pixels, Question, Traced, is_image};

use super::refusal::Refusal;
use super::source::Contents;

/// What is in the file that `--goal` names, if it names one. A pipe can be read only once.
#[derive(Clone, Debug, Default)]
pub(super) struct GoalFile {
    contents: OnceLock<Option<Result<Contents, String>>>,
    /// The numbered tiles in it, once it is known to be an image and the puzzle to be a text.
    tiles: OnceLock<Result<Traced, Failure>>,
}

impl GoalFile {
    fn contents(&self, name: &str) -> Option<&Result<Contents, String>> {
        self.contents.get_or_init(|| contents_of(name)).as_ref()
    }

    /// The image that the goal names, if it does.
    pub(super) fn image(&self, given: Option<&str>) -> Option<&Pixels> {
        match self.contents(given.filter(|name| Goal::from_name(name).is_none())?) {
            Some(Ok(Contents::Image(pixels))) => Some(pixels),
            _ => None,
        }
    }

    /// The notes on an image that was read as the goal of a text.
    pub(super) fn doubts(&self) -> Vec<String> {
        let Some(Ok(Traced { board, tracing, .. })) = self.tiles.get() else { return Vec::new() };
        let notes = tracing.notes().into_iter().map(|note| format!("in the goal, {note}"));
        let seen = format!("the goal is read as {}", text::position(board));
        [seen].into_iter().chain(notes).collect()
    }

    fn text(&self, contents: &Contents) -> Result<String, String> {
        let mut question = match contents {
            Contents::Text(text) => return Ok(text.clone()),
            Contents::Image(pixels) => Question::about(pixels.clone()),
        };
        question.told.genre = Some(Genre::Tiles);
        match self.tiles.get_or_init(|| question.read(Model::built_in())) {
            Ok(traced) => Ok(text::position(&traced.board)),
            Err(_) => Err("it shows no numbered tiles, and the puzzle is not an image".into()),
        }
    }

    /// Reads with the goal as it was given or, if that is none, with the text of its file.
    pub(super) fn read<T>(
        &self,
        given: Option<&str>,
        read: impl Fn(Option<&str>) -> Result<T, ReadError>,
    ) -> Result<T, Refusal> {
        let error = match read(given) {
            Ok(found) => return Ok(found),
            Err(error) => error,
        };
        let Some(name) = given.filter(|name| Goal::from_name(name).is_none()) else {
            return Err(Refusal::Text(error));
        };
        match self.contents(name).map(|contents| self.text(contents.as_ref()?)) {
            Some(Ok(goal)) => {
                read(Some(&goal)).map_err(|error| Refusal::WithGoalFile(name.into(), error))
            }
            Some(Err(cause)) => Err(Refusal::NoGoalFile(name.into(), cause)),
            None if is_like_a_path(name) || is_one_word(name, &error) => {
                Err(Refusal::NoGoalFile(name.into(), "there is no such file".into()))
            }
            None => Err(Refusal::Text(error)),
        }
    }
}

fn contents_of(name: &str) -> Option<Result<Contents, String>> {
    let path = Path::new(name);
    // `../..` is a folder, but far likelier an empty picture.
    if !path.exists() || path.is_dir() && !name.contains(char::is_alphanumeric) {
        return None;
    }
    let bytes = if path.is_dir() {
        Err("it is a folder".into())
    } else {
        read_file(path).map_err(|error| error.to_string())
    };
    Some(bytes.and_then(|bytes| match is_image(&bytes) {
        true => Pixels::decode(&bytes).map(Contents::Image).map_err(|error| error.worded()),
        false => text::decode(&bytes).map(Contents::Text).map_err(|error| error.to_string()),
    }))
}

/// As a picture, a word is one row that fits no board.
fn is_one_word(name: &str, error: &ReadError) -> bool {
    let is_one_row = matches!(error.fault(), Fault::GoalSize { goal, .. } if goal.height == 1);
    is_one_row && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// A picture has rows of one length, and seldom three different small letters in a row.
fn is_like_a_path(name: &str) -> bool {
    let is_word =
        |letters: &[u8]| letters.iter().all(u8::is_ascii_lowercase) && letters[0] != letters[1];
    let mut widths = name.split('/').map(|row| row.chars().count());
    let is_picture =
        name.contains('/') && widths.next().is_some_and(|first| widths.all(|width| width == first));
    let is_ragged_picture = name.contains('/') && name.replace("../", "").contains("..");
    name.contains(['.', '/', '\\'])
        && !name.contains([':', '\n'])
        && name.as_bytes().windows(3).any(is_word)
        && !is_picture
        && !is_ragged_picture
}
