//! The exceptions that the package raises.

use std::fmt::Display;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(
    wiggleroom,
    LimitError,
    PyRuntimeError,
    "The time or the memory ran out before there was an answer. `partial` holds what was found."
);

pub(crate) fn bad_input(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn stopped(cause: impl Display) -> PyErr {
    LimitError::new_err(cause.to_string())
}
