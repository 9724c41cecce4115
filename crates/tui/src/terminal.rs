//! The real terminal: taking it over, waiting for events, and giving it back whatever happens.

use std::io::{self, BufWriter, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use log::LevelFilter;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute, style, terminal};
#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use wiggleroom_play::presenter::Arrival;
use wiggleroom_play::{Home, Session, Start, say};

use crate::app::App;
use crate::colours::Colours;
use crate::{input, mouse};

/// Events that come faster than frames can be drawn are all taken, but share a frame.
const EVENTS_PER_FRAME: usize = 64;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

enum Input {
    Event(Event),
    /// The program is told to end, or its terminal has gone.
    End,
    /// The program is told to stop for now.
    #[cfg(unix)]
    Suspend,
    /// It goes on after a stop, during which a shell has had the terminal.
    #[cfg(unix)]
    Continue,
}

/// Plays in the terminal until the player leaves, or the program is told to end.
///
/// The game is saved and the terminal restored on the way out, after a panic too. A thread stays
/// behind waiting for a key, so this is the last use that a program makes of its standard input.
pub fn run(home: &Home, start: Start) -> io::Result<()> {
    let (sender, inputs) = mpsc::channel();
    #[cfg(unix)]
    watch_signals(sender.clone())?;
    let mut app = App::new(Session::at_home(home, start), Colours::of_terminal());

    let log_level = log::max_level();
    if io::stderr().is_terminal() {
        log::set_max_level(LevelFilter::Off);
        if log_level > LevelFilter::Warn {
            app.presenter.receive(Arrival::Trouble(say!("terminal-log-is-off")));
        }
    }
    restore_before_panic_message();
    let began = Instant::now();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        take_over()?;
        watch_terminal(sender);
        play(&mut app, &inputs, began)
    }));
    restore();
    log::set_max_level(log_level);
    app.set_time(began.elapsed());
    app.presenter.close();
    outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// With nothing going on this sleeps until the next event, and so uses no CPU.
fn play(app: &mut App, inputs: &Receiver<Input>, began: Instant) -> io::Result<()> {
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    // Dropped, it would show the cursor, and panic if the terminal had gone. `restore` shows it.
    let mut screen = std::mem::ManuallyDrop::new(Terminal::new(backend)?);
    loop {
        let wait = app.tick(began.elapsed());
        if app.has_left {
            return Ok(());
        }
        screen.draw(|frame| crate::screen::draw(app, frame.buffer_mut()))?;
        let first = inputs.recv_timeout(wait.unwrap_or(Duration::MAX));
        for input in first.into_iter().chain(inputs.try_iter()).take(EVENTS_PER_FRAME) {
            match input {
                Input::End => return Ok(()),
                Input::Event(event) => {
                    input::handle(app, &event, began.elapsed());
                    // A click or a key may change what is where, and the next click must find that.
                    if !mouse::is_motion(&event) {
                        break;
                    }
                }
                #[cfg(unix)]
                Input::Suspend | Input::Continue => {
                    if matches!(input, Input::Suspend) {
                        app.suspend(began.elapsed());
                        restore();
                        signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
                    }
                    if is_told_to_end(inputs) {
                        return Ok(());
                    }
                    take_over()?;
                    // The new screen is empty, so all of the next frame must be written.
                    let size = screen.size()?;
                    screen.resize(size.into())?;
                    break;
                }
            }
        }
    }
}

/// A shell ends a stopped job by SIGTERM and SIGCONT together. That job is in the background,
/// where reaching for the terminal would stop it again.
#[cfg(unix)]
fn is_told_to_end(inputs: &Receiver<Input>) -> bool {
    thread::sleep(Duration::from_millis(50));
    inputs.try_iter().any(|input| matches!(input, Input::End))
}

fn watch_terminal(sender: Sender<Input>) {
    thread::spawn(move || {
        while let Ok(event) = event::read()
            && sender.send(Input::Event(event)).is_ok()
        {}
        sender.send(Input::End)
    });
}

#[cfg(unix)]
fn watch_signals(sender: Sender<Input>) -> io::Result<()> {
    let watched = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT];
    let mut signals = signal_hook::iterator::Signals::new(watched)?;
    let input = |signal| match signal {
        SIGTSTP => Input::Suspend,
        SIGCONT => Input::Continue,
        _ => Input::End,
    };
    thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(input(signal))));
    Ok(())
}

fn take_over() -> io::Result<()> {
    // After SIGSTOP a shell has left raw mode, and crossterm believes that it is still on.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    // An old Windows console cannot mark pasted text, and the game is playable without.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

/// Each part is tried even if another fails: the terminal may be gone, and nobody left to tell.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, event::DisableBracketedPaste);
        let _ = execute!(out, event::DisableMouseCapture);
        // A terminal with no second screen would go on showing the board while its clock stands.
        let wipe = terminal::Clear(terminal::ClearType::All);
        let _ = execute!(out, style::ResetColor, wipe, cursor::MoveTo(0, 0));
        let _ = execute!(out, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// A panic on another thread, such as a search's, does not end the game.
fn restore_before_panic_message() {
    let (game_thread, print_message) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == game_thread {
            restore();
        }
        print_message(info);
    }));
}
