//! The compiled half of the Python package `wiggleroom`. It turns Python's values into ours and
//! back, and decides nothing. The signatures that users see are in `python/wiggleroom`.

mod arguments;
mod board;
mod errors;
mod making;
mod puzzle;
mod reader;
mod search;
mod solving;

#[pyo3::pymodule(name = "_native")]
mod native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::board::{PyBoard, unpickle};
    #[pymodule_export]
    use super::errors::LimitError;
    #[pymodule_export]
    use super::making::{generate, levels, scramble};
    #[pymodule_export]
    use super::search::Search;
    #[pymodule_export]
    use super::solving::{analyze, best_moves, distances, read, solve, verify};

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.getattr("LimitError")?.setattr("partial", module.py().None())
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
