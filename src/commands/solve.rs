//! `solve`: answering puzzles in order, each as soon as it is known.

mod all_moves;
mod arguments;
mod batch;
mod people;
mod run;
mod stages;
mod workers;

use std::mem::take;

use self::arguments::Method;
pub(super) use self::arguments::{Solve, exit_for};
use self::batch::Batch;
pub(super) use self::people::verdict;
use self::run::Run;
use crate::exit::{Exit, Failure};

impl Solve {
    pub(super) fn run(mut self) -> Result<Exit, Failure> {
        if (self.optimal || self.all_moves) && self.method == Method::Human {
            let flag = if self.optimal { "--optimal" } else { "--all-moves" };
            return Err(Failure::bad_input(format!(
                "--method human does not look for a shortest solution, so it cannot go with {flag}"
            )));
        }
        let sources = self.reader.sources(take(&mut self.puzzles));
        if sources.is_empty() {
            return Err(Failure::bad_input("--from-moves needs the moves, such as R2DLU"));
        }
        let mut run = Run::new(&self);
        for source in &sources {
            if run.is_interrupted() {
                return Ok(Exit::Stopped);
            } else if self.batch {
                Batch::new(&mut run, source).answer()?;
            } else {
                run.cases(source, source.name().filter(|_| sources.len() > 1))?;
            }
        }
        Ok(run.exit)
    }
}
