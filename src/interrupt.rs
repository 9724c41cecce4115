//! Ctrl-C. It ends the program at once, unless it is put off for a search to give its best so far.
//!
//! Either way the program dies by the signal. A shell leaves a loop or a script only for that, and
//! takes any exit code, 130 too, to mean that Ctrl-C was dealt with.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

type Flag = LazyLock<Arc<AtomicBool>>;

// The signal's handler itself sets these, so no Ctrl-C can slip past the program's last look.
static WAS_PRESSED: Flag = LazyLock::new(Arc::default);
static IS_UNSEEN: Flag = LazyLock::new(Arc::default);
static IS_FATAL: Flag = LazyLock::new(|| Arc::new(true.into()));

/// Takes Ctrl-C over, so that it can be [put off](put_off).
pub(crate) fn catch() -> io::Result<()> {
    flag::register(SIGINT, WAS_PRESSED.clone())?;
    flag::register(SIGINT, IS_UNSEEN.clone())?;
    flag::register_conditional_default(SIGINT, IS_FATAL.clone()).map(drop)
}

/// Does some work during which Ctrl-C is only noted.
pub(crate) fn put_off<T>(work: impl FnOnce() -> T) -> T {
    IS_FATAL.store(false, SeqCst);
    let result = work();
    IS_FATAL.store(true, SeqCst);
    result
}

pub(crate) fn was_pressed() -> bool {
    WAS_PRESSED.load(SeqCst)
}

/// Whether it was pressed since this was last asked. Signals in quick succession, such as the two
/// that `timeout` sends, are so taken for one.
pub(crate) fn take() -> bool {
    IS_UNSEEN.swap(false, SeqCst)
}

/// Dies of any Ctrl-C that was put off.
pub(crate) fn pass_on() {
    if was_pressed() {
        // Neither failure leaves anything better to do than to end as usual.
        let _ = io::stdout().flush();
        let _ = low_level::emulate_default_handler(SIGINT);
    }
}
