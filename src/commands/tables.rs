//! `tables`: the large lookup tables in the cache folder.

use clap::Subcommand;
use indicatif::DecimalBytes;
use wiggleroom_core::{Size, text, tiles};
use wiggleroom_play::Home;
use wiggleroom_solver::can_prove;
use wiggleroom_solver::tables::{TableError, TableInfo};

use crate::exit::{Exit, Failure};
use crate::input::tile_goal;
use crate::limits::Limits;
use crate::output;
use crate::progress::Reporter;

const DAMAGED: &str = "  (cut short, damaged or of another version: build it again)";

#[derive(Debug, Subcommand)]
pub(super) enum Tables {
    /// Build the tables that make proofs on boards of this size much faster
    #[command(after_help = "Example:\n  wiggleroom tables build 4x4")]
    Build {
        /// Width x height, such as 4x4
        #[arg(value_name = "WxH")]
        size: Size,

        /// The goal that they are for: standard, gap-first, spiral, snake or a position
        #[arg(long)]
        goal: Option<String>,

        #[command(flatten)]
        limits: Limits,
    },
    /// List the tables that are kept, and mark those that are damaged
    List,
    /// Remove them all
    Clear,
}

impl Tables {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let tables = Home::locate().tables();
        let folder =
            tables.folder().ok_or("there is no cache folder: set WIGGLEROOM_HOME".to_owned())?;
        let folder = text::printable(&folder.to_string_lossy());
        match self {
            Self::Build { size, goal, limits } => {
                let (goal, options) = (tile_goal(goal.as_deref(), size)?, limits.options());
                let is_provable = || tiles::solved(size, &goal).as_ref().is_ok_and(can_prove);
                match Reporter::new(&options.monitor).run(|| tables.build(size, &goal, &options)) {
                    Err(TableError::NoneFor(..)) if is_provable() => {
                        output::print(format!("{size} boards need no large tables"))?
                    }
                    Err(TableError::Stopped(limit)) => return Err(limit.into()),
                    Err(error) => return Err(Failure::bad_input(error)),
                    Ok(()) => output::print(listing(&tables.list(), &folder))?,
                }
            }
            Self::List => output::print(listing(&tables.list(), &folder))?,
            Self::Clear => {
                let freed = tables.clear().map_err(Failure::bad_input)?;
                output::print(format!("freed {} in {folder}", DecimalBytes(freed)))?;
            }
        }
        Ok(Exit::Done)
    }
}

fn listing(tables: &[TableInfo], folder: &str) -> String {
    if tables.is_empty() {
        return format!("there are no tables in {folder}");
    }
    let row = |bytes, name: &str| format!("{:>10}  {name}", DecimalBytes(bytes).to_string());
    let table_row = |table: &TableInfo| {
        let mark = if table.is_whole() { "" } else { DAMAGED };
        row(table.bytes, &text::printable(&table.name)) + mark + "\n"
    };
    let rows: String = tables.iter().map(table_row).collect();
    rows + &row(tables.iter().map(|table| table.bytes).sum(), &format!("in all, in {folder}"))
}
