//! Reading a puzzle: [unwrapping](super::unwrap) its text, asking each [form](super::forms), and
//! choosing among their claims.

use std::cmp::Reverse;

use super::claim::{Claim, Fit, Guess};
use super::doubt::Doubt;
use super::error::ReadError;
use super::fault::{Fault, MAX_BYTES};
use super::foreign;
use super::format::Format;
use super::forms::{self, Form};
use super::note::Note;
use super::options::ReadOptions;
use super::page::{Page, Sheets};
use super::printable::excerpt;
use super::rules;
use super::unwrap::Unwrapped;

/// No other form is looked for in a picture that is sure to be free blocks and is larger than this.
const MAX_DOUBTFUL_AREA: usize = 400;

/// The puzzle in a text that is neither a saved game nor a level's id.
pub(crate) fn puzzle(text: &str, options: &ReadOptions) -> Result<Guess, ReadError> {
    if text.len().max(options.goal.as_ref().map_or(0, String::len)) > MAX_BYTES {
        return Err(ReadError::new(Fault::TooLong));
    }
    if let Some(board) = forms::plain_tiles::read(text, options) {
        return Ok(board.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    let is_puzzle = |line: &str| in_any_form(line, options).is_ok();
    let keys = [text].into_iter().chain(options.goal.as_deref()).flat_map(rules::misspelt);
    let misspelt = keys.take(5).map(|key| Note::UnusedKey(excerpt(key, 20)));
    in_any_form(text, options).map(|guess| guess.noting(misspelt)).map_err(|error| {
        // A goal that stood beside the start has lines that the text has not.
        let is_beyond = |line| line > text.matches(['\n', '\r']).count() + 1;
        match error.form().is_none().then(|| foreign::recognise(text, is_puzzle)).flatten() {
            Some(fault) => ReadError::new(fault),
            None if error.line().is_some_and(is_beyond) => error.without_line(),
            None => error,
        }
    })
}

fn in_any_form(text: &str, options: &ReadOptions) -> Result<Guess, ReadError> {
    let mut claims = Claims::default();
    // The writer's own form is never unwrapped, so that no row of it is taken for a title.
    if let Some((format, board)) = forms::written::read(text, options) {
        claims.all.extend(Fit::Sure.claim(Ok(board)).map(|claim| (format, claim)));
        if claims.are_settled() {
            return claims.choose(options.format);
        }
    }
    let (unwrapped, sheets) = (Unwrapped::new(text, options), Sheets::default());
    let unwrapped = match unwrapped {
        Err(error) if claims.all.is_empty() => return Err(error),
        Err(_) => return claims.choose(options.format),
        Ok(unwrapped) => unwrapped,
    };
    let mut page = Page::new(&unwrapped, &sheets);
    if claims.all.is_empty() {
        claims.ask(forms::OF_LINES, &page, |_| page.left_out_of_numbers());
    }
    while !claims.are_settled() {
        claims.ask(forms::OF_PICTURES, &page, |guess| page.left_out_of_picture(guess.board.size()));
        if claims.have_read_the_picture() || !page.drop_title() {
            break;
        }
    }
    claims.choose(unwrapped.options.format)
}

/// The claims so far, in the order in which they were made.
#[derive(Default)]
struct Claims {
    all: Vec<(Format, Claim)>,
}

impl Claims {
    fn ask(&mut self, forms: &[Form], page: &Page<'_>, left_out: impl Fn(&Guess) -> Vec<Note>) {
        for &(format, read) in forms {
            let is_admitted = page.options.format.is_none_or(|named| named.admits(format))
                && !(format.is_of_tiles() && page.rules.are_of_blocks());
            let is_new =
                !self.all.iter().any(|(had, claim)| *had == format && claim.fit == Fit::Sure);
            if self.are_settled() {
                return;
            } else if let Some(mut claim) = (is_admitted && is_new).then(|| read(page)).flatten() {
                if let (Ok(guess), false) = (&mut claim.outcome, forms::has_own_lines(format)) {
                    guess.notes.extend(left_out(guess));
                }
                self.all.push((format, claim));
            }
        }
    }

    /// A sure claim ends the asking. Only a small picture of free blocks is shown to the other
    /// forms even so, since they may have a word to add.
    fn are_settled(&self) -> bool {
        let may_be_other = |format: Format, Guess { board, .. }: &Guess| {
            forms::is_free_picture(format) && board.size().area() <= MAX_DOUBTFUL_AREA
        };
        self.all.iter().any(|(format, Claim { fit, outcome })| {
            *fit == Fit::Sure && !outcome.as_ref().is_ok_and(|guess| may_be_other(*format, guess))
        })
    }

    /// Tiles are also found as numbers, which shows nothing about the picture's first row.
    fn have_read_the_picture(&self) -> bool {
        self.all
            .iter()
            .any(|(format, claim)| claim.outcome.is_ok() && *format != Format::PatternTiles)
    }

    /// The first of the best claims. A reading is better than any fault that is not sure.
    fn choose(mut self, named: Option<Format>) -> Result<Guess, ReadError> {
        tiny_sort::stable::sort_by_key(&mut self.all, |(_, Claim { fit, outcome })| {
            Reverse((*fit == Fit::Sure, outcome.is_ok(), *fit))
        });
        let mut claims = self.all.into_iter();
        let Some((taken, best)) = claims.next() else {
            return Err(ReadError::new(named.map_or(Fault::Empty, Fault::NotInFormat)));
        };
        let mut guess = best.outcome.map_err(|error| error.in_form(taken))?;
        for (other, Claim { fit, outcome }) in claims {
            let Ok(Guess { board, .. }) = outcome else { continue };
            if board == guess.board
                || other == taken
                || guess.others.iter().any(|(known, _)| *known == other)
            {
                continue;
            }
            match (best.fit, fit, other) {
                (Fit::Likely, Fit::Likely, _) => {
                    return Err(ReadError::new(Fault::TwoReadings(taken, other)));
                }
                (_, Fit::Possible, Format::Code) => {
                    guess.notes.push(Note::Doubt(Doubt::CommonCode))
                }
                (_, Fit::Possible, _) => guess.notes.push(Note::AlsoFits { taken, other }),
                _ => {}
            }
            guess.others.push((other, board));
        }
        Ok(guess)
    }
}

#[test]
fn plain_tiles_are_what_the_other_forms_make_of_them() {
    let dice = &mut crate::Dice::new(1);
    for turn in 0..3000 {
        let (width, is_flat) = (2 + dice.below(5), turn % 4 == 0);
        let height = if is_flat { width } else { 2 + dice.below(4) };
        let mut numbers: Vec<String> = (0..width * height).map(|it| it.to_string()).collect();
        dice.shuffle(&mut numbers);
        let rows: Vec<String> = numbers.chunks(width).map(|row| row.join(" ")).collect();
        let text = rows.join(if is_flat { " " } else { "/" });
        let options = ReadOptions {
            goal: (turn % 3 == 0).then(|| "spiral".into()),
            size: (turn % 5 == 0).then(|| crate::Size::new(width, height)),
            ..ReadOptions::default()
        };
        let Guess { board, notes, others, cases } = in_any_form(&text, &options).unwrap();
        assert!(notes.is_empty() && others.is_empty() && cases.is_empty(), "{text}");
        assert_eq!(forms::plain_tiles::read(&text, &options), Some(board), "{text}");
    }
}
