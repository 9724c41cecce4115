//! An unwrapped text as the forms' readers see it. Each way of cutting it is worked out when a
//! reader first asks for it, and only once.

use std::cell::OnceCell;

use super::error::ReadError;
use super::format::Format;
use super::note::Note;
use super::options::ReadOptions;
use super::printable::excerpt;
use super::rules::Rules;
use super::scan::numbers::{self, Numbers};
use super::scan::remarks::Hash;
use super::scan::rows::{Row, Sheet};
use super::scan::table::Table;
use super::scan::tables::Tables;
use super::scan::{captions, picture};
use super::unwrap::Unwrapped;
use crate::Size;

type Cut<T> = OnceCell<Result<T, ReadError>>;

/// The rows that a page's tables borrow from, for each meaning of `#`.
pub(super) type Sheets = [Cut<Sheet>; 2];

pub(super) struct Page<'a> {
    pub(super) text: &'a str,
    pub(super) options: &'a ReadOptions,
    pub(super) rules: &'a Rules,
    sheets: &'a Sheets,
    numbers: OnceCell<Option<Numbers<'a>>>,
    picture: Cut<Table<'a>>,
    pictures: Cut<Tables<'a>>,
}

impl<'a> Page<'a> {
    pub(super) fn new(unwrapped: &'a Unwrapped, sheets: &'a Sheets) -> Self {
        let Unwrapped { text, options, rules } = unwrapped;
        let (numbers, picture, pictures) = Default::default();
        Self { text, options, rules, sheets, numbers, picture, pictures }
    }

    /// Whether the user said that the text is in this form.
    pub(super) fn is_named(&self, format: Format) -> bool {
        self.options.format == Some(format)
    }

    pub(super) fn sheet(&self, hash: Hash) -> Result<&'a Sheet, ReadError> {
        let sheet = self.sheets[hash as usize].get_or_init(|| Sheet::new(self.text, hash));
        sheet.as_ref().map_err(Clone::clone)
    }

    /// The rows of numbers, if the text seems to hold any.
    pub(super) fn numbers(&self) -> Option<&Numbers<'a>> {
        let find = || numbers::find(self.sheet(Hash::Comment).ok()?, Hash::Comment);
        self.numbers.get_or_init(find).as_ref()
    }

    /// The text as a picture, and any that follow it.
    pub(super) fn pictures(&self) -> Result<&Tables<'a>, ReadError> {
        let split =
            || Ok(picture::tables(self.sheet(Hash::Wall)?, self.picture()?.clone(), self.options));
        self.pictures.get_or_init(split).as_ref().map_err(Clone::clone)
    }

    fn picture(&self) -> Result<&Table<'a>, ReadError> {
        let picture = self.picture.get_or_init(|| picture::table(self.sheet(Hash::Wall)?));
        picture.as_ref().map_err(Clone::clone)
    }

    /// Takes the picture's first row for a title from now on, if it may be one.
    pub(super) fn drop_title(&mut self) -> bool {
        self.pictures.take();
        self.picture.get_mut().into_iter().flatten().any(captions::drop_title)
    }

    /// The lines that are not in the picture of a board of this size, and might have been its rows.
    pub(super) fn left_out_of_picture(&self, size: Size) -> Vec<Note> {
        let (Ok(sheet), Ok(table)) = (self.sheet(Hash::Wall), self.picture()) else {
            return vec![];
        };
        missing(sheet, table, |row| captions::may_be_row(row, table, size))
    }

    /// The lines that are not among the rows of numbers, and hold several.
    pub(super) fn left_out_of_numbers(&self) -> Vec<Note> {
        let (Ok(sheet), Some(numbers)) = (self.sheet(Hash::Comment), self.numbers()) else {
            return vec![];
        };
        missing(sheet, &numbers.table, numbers::may_be_row)
    }
}

/// A text of nothing but strange lines would otherwise get a note for each.
const MAX_LEFT_OUT: usize = 5;

fn missing(sheet: &Sheet, table: &Table<'_>, may_be_row: impl Fn(&Row) -> bool) -> Vec<Note> {
    let is_kept =
        |row: &Row| table.lines.binary_search_by_key(&row.line, |line| line.number).is_ok();
    sheet
        .rows
        .iter()
        .filter(|row| !is_kept(row) && may_be_row(row))
        .take(MAX_LEFT_OUT)
        .map(left_out)
        .collect()
}

pub(super) fn left_out(row: &Row) -> Note {
    Note::LeftOut { line: row.line, text: excerpt(row.text.trim(), 20) }
}
