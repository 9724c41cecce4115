//! `solve`: answering puzzles in order, each as soon as it is known.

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
        if self.optimal && self.method == Method::Human {
            return Err(Failure::bad_input(
                "--method human does not look for a shortest solution, so it cannot go with --optimal",
            ));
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
