//! The limits of a search, and running one so that Python goes on and Ctrl-C stops it.

use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use wiggleroom_play::{Home, read_memory_size};
use wiggleroom_solver::{Monitor, Options, Tables};

use crate::arguments::{self, Any, refusal};

/// How often a search looks for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(50);

/// As much as the command line's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// The same folder as the command line's, and read only once.
static TABLES: LazyLock<Tables> = LazyLock::new(|| Home::locate().tables());

/// Counting the cores reads files.
static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// The metric and the limits of one call.
#[pyclass(frozen)]
pub(crate) struct Search(pub(crate) Options);

#[pymethods]
impl Search {
    #[new]
    fn new(
        metric: Option<&str>,
        time_limit: Option<&Any<'_>>,
        threads: Option<&Any<'_>>,
        memory_limit: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let mut options = Options::default();
        options.metric = arguments::metric(metric)?;
        options.time_limit = time_limit.map(seconds).transpose()?;
        options.threads = Some(threads.map_or(Ok(*CORES), count_of_threads)?);
        options.memory_limit = memory_limit.map(bytes).transpose()?;
        options.tables = TABLES.clone();
        Ok(Self(options))
    }
}

fn seconds(value: &Any<'_>) -> PyResult<Duration> {
    // `math.inf` is welcome, and thirty years are as good.
    let finite = |seconds: f64| Duration::try_from_secs_f64(seconds.clamp(f64::MIN, 1e9)).ok();
    let seconds = value.extract().ok().and_then(finite);
    seconds.ok_or_else(|| refusal("time_limit", "a number of seconds, such as 10 or 0.5", value))
}

fn count_of_threads(value: &Any<'_>) -> PyResult<usize> {
    let threads = value.extract().ok().filter(|&threads| threads > 0);
    threads.ok_or_else(|| refusal("threads", "1 or more, or None for all cores", value))
}

fn bytes(value: &Any<'_>) -> PyResult<u64> {
    read_memory_size(value.str()?.to_str()?)
        .map_err(|_| refusal("memory_limit", "bytes, or a size such as '500M' or '4G'", value))
}

/// Python runs signal handlers only on its main thread, and only when asked. So the work gets a
/// thread of its own, while the caller's waits without the interpreter and asks now and then.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    monitor: &Monitor,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is sent. The channel closes when the work ends.
            let (alive, ended) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                    let _alive = alive;
                    work()
                })?;
            while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| monitor.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}
