//! How long a player waits for a hint: from the command to the hint on show, through a real
//! session and its thread, ticked as a front end would. Run with `cargo bench -p wiggleroom-play`.
//!
//! Every game gets a new session and an empty cache, and the hint is asked for at once, which is
//! the worst case. The small 4×4 tables are built once, in the first game that needs them.

use std::time::{Duration, Instant};

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Dice, Direction, Level, Size};
use wiggleroom_play::worker::Thread;
use wiggleroom_play::{Command, Memory, Session, Setting, Start, ToGo};
use wiggleroom_solver::Tables;

const RANDOM_MOVES: usize = 30;

fn main() {
    let deals = |side: usize, count: u64| {
        let size = Size::new(side, side);
        (0..count).map(|seed| Start::Deal { size, goal: Goal::Standard, seed }).collect()
    };
    println!(
        "{:<32}{:>7}{:>9}{:>9}{:>9}  in time  proved",
        "ms", "target", "median", "90%", "worst"
    );
    measure("block levels", 50, Level::all().map(Start::Level).collect());
    measure("3x3", 50, deals(3, 20));
    measure("4x4", 200, deals(4, 30));
    measure("5x5", 1000, deals(5, 5));
    measure("20x20", 1000, deals(20, 3));
}

fn measure(name: &str, target: u64, starts: Vec<Start>) {
    let (mut dice, mut first, mut later) = (Dice::new(1), Vec::new(), Vec::new());
    for start in starts {
        let worker = Box::new(Thread::new(Tables::default()));
        let mut session = Session::new(Box::new(Memory::default()), worker, start);
        session.apply(Command::Set(Setting::ShortestHints, true), Duration::ZERO);
        first.push(wait_for_hint(&mut session));
        wander(&mut session, &mut dice);
        later.push(wait_for_hint(&mut session));
    }
    report(&format!("{name}, at the start"), target, first);
    report(&format!("{name}, after {RANDOM_MOVES} moves"), target, later);
}

/// The wait, and whether the hint is proved to be of a shortest solution.
fn wait_for_hint(session: &mut Session) -> (Duration, bool) {
    let asked = Instant::now();
    session.apply(Command::Hint, Duration::ZERO);
    while let Some(wait) = session.tick(Duration::ZERO)
        && session.busy().is_some()
    {
        std::thread::sleep(wait);
    }
    let waited = asked.elapsed();
    assert!(session.hint().is_some(), "no hint for\n{}", session.board());
    (waited, matches!(session.to_go(), ToGo::Exactly(_)))
}

fn wander(session: &mut Session, dice: &mut Dice) {
    for _ in 0..RANDOM_MOVES {
        let board = session.board();
        let all = board.ids().flat_map(|id| Direction::ALL.map(|way| (id, way)));
        let free: Vec<_> = all.filter(|&(id, way)| board.can_step(id, way)).collect();
        let (block, direction) = free[dice.below(free.len())];
        session.apply(Command::Click(block, direction), Duration::ZERO);
        if session.round().is_won() {
            session.apply(Command::Undo, Duration::ZERO);
        }
    }
}

fn report(name: &str, target: u64, mut waits: Vec<(Duration, bool)>) {
    waits.sort();
    let count = waits.len();
    let [median, most, worst] =
        [50, 90, 100].map(|share| 1000.0 * waits[(count - 1) * share / 100].0.as_secs_f64());
    let in_time = waits.iter().filter(|(wait, _)| *wait <= Duration::from_millis(target)).count();
    let proved = waits.iter().filter(|(_, is_proved)| *is_proved).count();
    println!(
        "{name:<32}{target:>7}{median:>9.1}{most:>9.1}{worst:>9.1}  {in_time:>3}/{count:<3}  {proved:>6}"
    );
}
