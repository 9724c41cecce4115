//! `--goal`: a goal itself, or a file that holds one as a text or an image.

use std::path::Path;
use std::sync::OnceLock;

use wiggleroom_core::text::{self, Fault, ReadError};
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Size};
use wiggleroom_play::read_file;
use wiggleroom_play::screenshot::{Failure, Genre, Model, Pixels, Question, Traced};

use super::contents::Contents;
use super::refusal::Refusal;

#[derive(Clone, Debug)]
pub(super) struct GivenGoal {
    argument: Option<String>,
    /// What is in the file that it names, if it names one.
    file: Option<Result<Contents, String>>,
    /// The numbered tiles in that, once it is known to be an image and the puzzle to be a text.
    tiles: OnceLock<Result<Traced, Failure>>,
}

impl GivenGoal {
    pub(super) fn new(argument: Option<&str>) -> Self {
        let read = |name| {
            let bytes = read_file(Path::new(name)).map_err(|error| error.to_string())?;
            Contents::of(&bytes).map_err(|error| error.to_string())
        };
        let file = argument.filter(|name| is_file(name)).map(read);
        Self { argument: argument.map(String::from), file, tiles: OnceLock::new() }
    }

    /// The image that it names, if it does.
    pub(super) fn image(&self) -> Option<&Pixels> {
        match &self.file {
            Some(Ok(Contents::Image(pixels))) => Some(pixels),
            _ => None,
        }
    }

    /// The goal as a text, if one is given.
    pub(super) fn text(&self) -> Result<Option<String>, Refusal> {
        let text = match &self.file {
            None => return Ok(self.argument.clone()),
            Some(Ok(Contents::Text(text))) => Ok(text.clone()),
            Some(Ok(Contents::Image(pixels))) => self.tiles_in(pixels),
            Some(Err(cause)) => Err(cause.clone()),
        };
        text.map(Some).map_err(|cause| Refusal::NoGoalFile(self.name().into(), cause))
    }

    fn tiles_in(&self, image: &Pixels) -> Result<String, String> {
        let mut question = Question::about(image.clone());
        question.told.genre = Some(Genre::Tiles);
        match self.tiles.get_or_init(|| question.read(Model::built_in())) {
            Ok(traced) => Ok(text::position(&traced.board)),
            Err(_) => Err("it shows no numbered tiles, and the puzzle is not an image".into()),
        }
    }

    /// The goal for a new tile board.
    pub(super) fn of_tiles(&self, size: Size) -> Result<Goal, Refusal> {
        let Some(text) = self.text()? else { return Ok(Goal::Standard) };
        Goal::read(&text, size).map_err(|error| self.refusal(error))
    }

    /// The notes on an image that was read as the goal of a text.
    pub(super) fn doubts(&self) -> Vec<String> {
        let Some(Ok(Traced { board, tracing, .. })) = self.tiles.get() else { return Vec::new() };
        let notes = tracing.notes().into_iter().map(|note| format!("in the goal, {note}"));
        let seen = format!("the goal is read as {}", text::position(board));
        [seen].into_iter().chain(notes).collect()
    }

    /// Why a text was refused with this goal, which may have been meant as a file.
    pub(super) fn refusal(&self, error: ReadError) -> Refusal {
        let name = self.name();
        if self.file.is_some() {
            Refusal::WithGoalFile(name.into(), error)
        } else if Goal::from_name(name).is_some() {
            Refusal::Text(error)
        // `../..` is a folder, but far likelier an empty picture.
        } else if name.contains(char::is_alphanumeric) && Path::new(name).is_dir() {
            Refusal::NoGoalFile(name.into(), "it is a folder".into())
        } else if is_like_a_path(name) || is_one_word(name, &error) && !Path::new(name).exists() {
            Refusal::NoGoalFile(name.into(), "there is no such file".into())
        } else {
            Refusal::Text(error)
        }
    }

    fn name(&self) -> &str {
        self.argument.as_deref().unwrap_or_default()
    }
}

/// A goal's name or a position of tiles is that, even where a file is called so.
fn is_file(argument: &str) -> bool {
    Path::new(argument).metadata().is_ok_and(|found| !found.is_dir())
        && Goal::from_name(argument).is_none()
        && !argument.parse::<Board>().is_ok_and(|board| board.is_permutation())
}

/// As a picture, a word is one row that fits no board.
fn is_one_word(name: &str, error: &ReadError) -> bool {
    let is_one_row = matches!(error.fault(), Fault::GoalSize { goal, .. } if goal.height == 1);
    let is_of_word = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    is_one_row && !name.is_empty() && name.bytes().all(is_of_word)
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
