//! Building the solver's large lookup tables while the game goes on, when the player asks.

use std::thread::JoinHandle;

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Kind, Metric};
use wiggleroom_solver::{Monitor, Options, Tables};

use super::Session;

pub(super) struct TableBuild {
    tables: Tables,
    running: Option<(Monitor, JoinHandle<Result<(), String>>)>,
}

impl TableBuild {
    pub(super) fn new(tables: Tables) -> Self {
        Self { tables, running: None }
    }

    /// Tables that cannot be kept in a folder are not worth the wait, and so are never offered.
    fn offer(&self, board: &Board) -> Option<u64> {
        if board.kind() != Kind::Tiles || self.tables.folder().is_none() || self.running.is_some() {
            return None;
        }
        self.tables.missing(board.size(), &Goal::of(board), Metric::Step)
    }

    pub(super) fn begin(&mut self, board: &Board) {
        if self.offer(board).is_some() {
            let (tables, size, goal) = (self.tables.clone(), board.size(), Goal::of(board));
            let options = Options::default();
            let monitor = options.monitor.clone();
            let build =
                move || tables.build(size, &goal, &options).map_err(|error| error.to_string());
            self.running = Some((monitor, std::thread::spawn(build)));
        }
    }

    pub(super) fn cancel(&mut self) {
        if let Some((monitor, _)) = self.running.take() {
            monitor.cancel();
        }
    }

    /// What to tell the player, once the build has ended.
    pub(super) fn take_outcome(&mut self) -> Option<String> {
        let (_, thread) = self.running.take_if(|(_, thread)| thread.is_finished())?;
        Some(match thread.join().unwrap_or_else(|_| Err("the build failed".into())) {
            Ok(()) => "The lookup tables are built, and the coach is using them.".into(),
            Err(cause) => format!("Cannot build the lookup tables: {cause}."),
        })
    }
}

impl Session {
    /// The size in bytes of the large tables that would help the coach on this board, if there
    /// are such and they are not built yet.
    pub fn table_offer(&self) -> Option<u64> {
        self.table_build.offer(self.round.game().start())
    }

    /// How far the building of tables has come, from 0 to 1.
    pub fn table_progress(&self) -> Option<f32> {
        let (monitor, _) = self.table_build.running.as_ref()?;
        Some(monitor.progress().building.map_or(0.0, |building| building.done))
    }
}
