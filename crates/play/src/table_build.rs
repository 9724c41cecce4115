//! Building the solver's large lookup tables while the game goes on, when the player asks.

use std::thread::JoinHandle;

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Metric};
use wiggleroom_solver::{Monitor, Options, Tables};

use crate::notice::{Notice, Tone};
use crate::say;

pub(crate) struct TableBuild {
    tables: Tables,
    running: Option<(Monitor, JoinHandle<Result<(), String>>)>,
}

impl TableBuild {
    pub(crate) fn new(tables: Tables) -> Self {
        Self { tables, running: None }
    }

    /// Tables that cannot be kept in a folder are not worth the wait, and so are never offered.
    pub(crate) fn offer(&self, board: &Board) -> Option<u64> {
        if !board.is_permutation() || self.tables.folder().is_none() || self.running.is_some() {
            return None;
        }
        self.tables.missing(board.size(), &Goal::of(board), Metric::Step)
    }

    pub(crate) fn begin(&mut self, board: &Board) {
        if self.offer(board).is_some() {
            let (tables, size, goal) = (self.tables.clone(), board.size(), Goal::of(board));
            let options = Options::default();
            let monitor = options.monitor.clone();
            let build =
                move || tables.build(size, &goal, &options).map_err(|error| error.to_string());
            self.running = Some((monitor, std::thread::spawn(build)));
        }
    }

    pub(crate) fn cancel(&mut self) {
        if let Some((monitor, _)) = self.running.take() {
            monitor.cancel();
        }
    }

    /// What to tell the player, once the build has ended.
    pub(crate) fn take_outcome(&mut self) -> Option<Notice> {
        let (_, thread) = self.running.take_if(|(_, thread)| thread.is_finished())?;
        Some(match thread.join().unwrap_or_else(|_| Err(say!("search-failed"))) {
            Ok(()) => Tone::News.says(say!("tables-built")),
            Err(cause) => Tone::Refusal.says(say!("tables-not-built", cause = cause)),
        })
    }

    /// How far the build has come, from 0 to 1.
    pub(crate) fn progress(&self) -> Option<f32> {
        let (monitor, _) = self.running.as_ref()?;
        Some(monitor.progress().building.map_or(0.0, |building| building.done))
    }
}
