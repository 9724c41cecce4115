//! `--goal` as the name of a file.

use std::cell::OnceCell;
use std::path::Path;

use wiggleroom_core::text::{self, Fault, ReadError};
use wiggleroom_core::tiles::Goal;
use wiggleroom_play::read_file;

use super::refusal::Refusal;

/// The text of the file that `--goal` names, if it names one. A pipe can be read only once.
#[derive(Clone, Debug, Default)]
pub(super) struct GoalFile(OnceCell<Option<Result<String, String>>>);

impl GoalFile {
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
        match self.0.get_or_init(|| text_of(name)) {
            Some(Ok(goal)) => {
                read(Some(goal)).map_err(|error| Refusal::WithGoalFile(name.into(), error))
            }
            Some(Err(cause)) => Err(Refusal::NoGoalFile(name.into(), cause.clone())),
            None if is_like_a_path(name) || is_one_word(name, &error) => {
                Err(Refusal::NoGoalFile(name.into(), "there is no such file".into()))
            }
            None => Err(Refusal::Text(error)),
        }
    }
}

fn text_of(name: &str) -> Option<Result<String, String>> {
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
    Some(bytes.and_then(|bytes| text::decode(&bytes).map_err(|error| error.to_string())))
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
