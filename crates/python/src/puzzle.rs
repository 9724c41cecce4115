//! A puzzle in Python's shapes, written as text for our reader.

use std::fmt::Write;
use std::io;
use std::path::PathBuf;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PySequence, PyString};
use wiggleroom_core::text;
use wiggleroom_play::read_file;

use crate::arguments::{Any, refusal};
use crate::errors::bad_input;

/// A text itself, bytes, a path's contents, or the cells of a list or an array.
pub(crate) fn text_of(name: &str, puzzle: &Any<'_>) -> PyResult<String> {
    if let Ok(text) = puzzle.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(bytes) = puzzle.cast::<PyBytes>() {
        text::decode(bytes.as_bytes()).map_err(bad_input)
    } else if let Some(items) = items_of(puzzle)? {
        listed(&items)
    } else if let Ok(path) = puzzle.extract::<PathBuf>() {
        let unreadable = |error: io::Error| {
            io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
        };
        text::decode(&read_file(&path).map_err(unreadable)?).map_err(bad_input)
    } else {
        Err(refusal(name, "a text, a path, a list of rows, an array or a Board", puzzle))
    }
}

/// The items of a sequence, or of anything with `tolist`, such as NumPy's arrays.
fn items_of<'py>(value: &Any<'py>) -> PyResult<Option<Vec<Any<'py>>>> {
    if let Ok(list) = value.cast::<PyList>() {
        Ok(Some(list.iter().collect()))
    } else if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyString>() {
        Ok(None)
    } else if let Some(convert) = value.getattr_opt(intern!(value.py(), "tolist"))? {
        Ok(convert.call0()?.cast::<PyList>().ok().map(|list| list.iter().collect()))
    } else if value.cast::<PySequence>().is_ok() {
        value.try_iter()?.collect::<PyResult<_>>().map(Some)
    } else {
        Ok(None)
    }
}

/// Numbers are written in our plainest form, which is the quickest to read. Anything else is written
/// as a program would print it.
fn listed(items: &[Any<'_>]) -> PyResult<String> {
    let rows: Option<Vec<_>> = items.iter().map(items_of).collect::<PyResult<_>>()?;
    let Some(rows) = rows.filter(|rows| !rows.is_empty()) else {
        return plain([items]).map_or_else(|| bracketed(items), Ok);
    };
    if let Some(text) = plain(rows.iter().map(Vec::as_slice)) {
        return Ok(text);
    }
    let rows: Vec<String> = rows.iter().map(|row| bracketed(row)).collect::<PyResult<_>>()?;
    Ok(format!("[{}]", rows.join(",\n")))
}

fn plain<'a, 'py: 'a>(rows: impl IntoIterator<Item = &'a [Any<'py>]>) -> Option<String> {
    let mut text = String::with_capacity(64);
    for row in rows {
        for cell in row {
            match number(cell)? {
                digit @ 0..10 => text.push(char::from(b'0' + digit as u8)),
                number => write!(text, "{number}").ok()?,
            }
            text.push(' ');
        }
        text.pop().filter(|&last| last == ' ')?;
        text.push('/');
    }
    text.pop();
    Some(text)
}

fn bracketed(row: &[Any<'_>]) -> PyResult<String> {
    let written = |cell: &Any<'_>| match (number(cell), cell.extract::<&str>()) {
        (Some(number), _) => Ok(number.to_string()),
        (_, Ok(label)) => Ok(format!("\"{label}\"")),
        _ if cell.is_none() => Ok("None".into()),
        _ => Err(refusal("each cell", "a whole number, a label or None", cell)),
    };
    Ok(format!("[{}]", row.iter().map(written).collect::<PyResult<Vec<_>>>()?.join(", ")))
}

/// Arrays often hold whole numbers as floats.
fn number(cell: &Any<'_>) -> Option<i64> {
    let is_whole = |float: &f64| float.fract() == 0.0;
    cell.extract().ok().or_else(|| cell.extract().ok().filter(is_whole).map(|float| float as i64))
}
