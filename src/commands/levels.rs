//! `levels`: the built-in levels, pack by pack.

use clap::Args;
use serde::Serialize;
use wiggleroom_core::{Level, Pack, text};
use wiggleroom_solver::json::{CountsJson, rules};

use crate::exit::{Exit, Failure};
use crate::output::{self, FAINT, STRONG};

#[derive(Args, Debug)]
pub(super) struct Levels {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    id: &'static str,
    name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    chinese_name: Option<&'static str>,
    puzzle: String,
    goal: String,
    par: CountsJson,
    pack: &'static str,
    credit: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
}

impl Levels {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let packs = Pack::all().iter().chain(Pack::rush_hour());
        if !self.json {
            output::print(packs.map(table).collect::<Vec<_>>().join("\n\n"))?;
            return Ok(Exit::Done);
        }
        for pack in packs {
            for Level { id, name, chinese_name, credit, board, par, .. } in &pack.levels {
                let (puzzle, goal) = (text::position(board), text::goal(board));
                output::json(&Listed {
                    id,
                    name,
                    chinese_name: *chinese_name,
                    puzzle,
                    goal,
                    par: (*par).into(),
                    pack: pack.name,
                    credit,
                    rules: rules(board),
                })?;
            }
        }
        Ok(Exit::Done)
    }
}

fn table(pack: &Pack) -> String {
    let widest = |column: fn(&Level) -> &str| {
        Level::all().map(|level| column(level).chars().count()).max().unwrap_or(0)
    };
    let (ids, names) = (widest(|level| level.id), widest(|level| level.name));
    let row = |Level { id, name, chinese_name, board, par, .. }: &Level| {
        // It comes last, where its double width moves no column.
        let chinese_name = chinese_name.map(|name| format!("  {name}")).unwrap_or_default();
        format!(
            "\n  {id:ids$}  {name:names$}  {:>5}  par {:>3}{chinese_name}",
            board.size().to_string(),
            par.moves
        )
    };
    let rows: String = pack.levels.iter().map(row).collect();
    format!("{STRONG}{}{STRONG:#}  {FAINT}{}{FAINT:#}{rows}", pack.name, pack.about)
}
