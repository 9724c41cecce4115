//! The small arguments: names, sizes, counts and moves.

use pyo3::prelude::*;
use pyo3::types::PyString;
use wiggleroom_core::notation::Letters;
use wiggleroom_core::{Metric, Size};

use crate::errors::bad_input;

/// An argument as Python gave it.
pub(crate) type Any<'py> = Bound<'py, PyAny>;

/// Words the refusal of an argument's value.
pub(crate) fn refusal(name: &str, wanted: &str, value: &Any<'_>) -> PyErr {
    let shown: String = format!("{value:?}").chars().take(60).collect();
    bad_input(format!("{name} must be {wanted}, not {shown}"))
}

pub(crate) fn whole<T: TryFrom<u64>>(name: &str, value: &Any<'_>) -> PyResult<T> {
    let number = value.extract::<u64>().ok().and_then(|number| T::try_from(number).ok());
    let wanted = || format!("a whole number from 0 and below 2**{}", 8 * size_of::<T>());
    number.ok_or_else(|| refusal(name, &wanted(), value))
}

pub(crate) fn metric(name: Option<&str>) -> PyResult<Option<Metric>> {
    let unknown = || bad_input("the metrics are step (or stm), slide (or mtm) and move");
    name.map(|name| Metric::from_name(name).ok_or_else(unknown)).transpose()
}

pub(crate) fn letters(direction: &str) -> PyResult<Letters> {
    match direction.to_ascii_lowercase().as_str() {
        "tile" => Ok(Letters::Tile),
        "gap" => Ok(Letters::Gap),
        _ => {
            Err(bad_input("the direction is that of the tile or of the gap: give 'tile' or 'gap'"))
        }
    }
}

/// `"4x3"`, `(4, 3)`, or `4` for a square.
pub(crate) fn size(value: &Any<'_>) -> PyResult<Size> {
    let written = value.extract::<&str>().ok().and_then(|text| text.parse().ok());
    let sides = || value.extract::<[usize; 2]>().or_else(|_| value.extract().map(|side| [side; 2]));
    let size = written.or_else(|| sides().ok().map(|[width, height]| Size::new(width, height)));
    size.ok_or_else(|| refusal("a size", "a width and a height, such as '4x3' or (4, 3)", value))
}

/// Written moves, or a list of them.
pub(crate) fn moves(value: &Any<'_>) -> PyResult<String> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_str()?.into());
    }
    let refused = |_| refusal("moves", "a text such as 'R2DL', or a list of texts", value);
    let each = value.try_iter().map_err(refused)?.map(|one| one?.extract().map_err(refused));
    Ok(each.collect::<PyResult<Vec<String>>>()?.join(" "))
}
