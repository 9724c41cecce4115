//! `records`: the games that have been won, and speed solves that were given up.

use std::io::{self, BufWriter, Write};
use std::rc::Rc;

use clap::Args;
use unicode_width::UnicodeWidthStr;
use wiggleroom_play::{Moment, Score, Storage};

use crate::exit::{Exit, Failure};
use crate::output::{self, FAINT};
use crate::stored::with_storage;

#[derive(Args, Debug)]
pub(super) struct Records {
    /// Print one JSON object a line, with the stored record's fields
    #[arg(long)]
    json: bool,

    /// List speed solves that were given up too; in JSON they have "dnf":true
    #[arg(long)]
    with_dnfs: bool,

    /// Remove the result with this id, which is `finished` in JSON
    #[arg(long, value_name = "ID", conflicts_with = "json")]
    remove: Option<u64>,
}

impl Records {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        with_storage(|storage| match self.remove {
            Some(id) => remove(storage, Moment(id)),
            None if self.json => Ok(print_json(&self.listed(storage), storage)?),
            None => Ok(print_table(&self.listed(storage))?),
        })?;
        Ok(Exit::Done)
    }

    /// A program that knows nothing of DNFs takes every line for a win.
    fn listed(&self, storage: &Storage) -> Vec<Rc<Score>> {
        let all = storage.results().scores(None).iter();
        all.filter(|score| self.with_dnfs || !score.is_dnf).cloned().collect()
    }
}

fn remove(storage: &mut Storage, id: Moment) -> Result<(), Failure> {
    let score = storage.results().scores(None).iter().rfind(|score| score.finished == id).cloned();
    let score =
        score.ok_or_else(|| format!("no result has the id {}: see `wiggleroom records`", id.0))?;
    storage.remove(&score.file).map_err(|cause| format!("cannot remove it: {cause}"))?;
    let ending = if score.is_dnf { "given up" } else { "won" };
    Ok(output::print(format!("Removed {}, {ending} {}.", score.name(), id.local()))?)
}

fn print_json(scores: &[Rc<Score>], storage: &mut Storage) -> io::Result<()> {
    let mut records = scores.iter().filter_map(|score| storage.record(&score.file));
    let mut out = BufWriter::new(io::stdout().lock());
    records.try_for_each(|record| out.write_all(record.to_json().as_bytes()))?;
    out.flush()
}

fn print_table(scores: &[Rc<Score>]) -> io::Result<()> {
    if scores.is_empty() {
        return output::print("No game has been won yet.");
    }
    let widest = scores.iter().map(|score| score.name().width()).max().unwrap_or(0).clamp(4, 40);
    let line = |[id, won, game, moves, steps, time, mark]: [&str; 7]| {
        let pad = " ".repeat(widest.saturating_sub(game.width()));
        let line =
            format!("{id:13}  {won:16}  {game}{pad}  {moves:>5}  {steps:>5}  {time:>9}  {mark}");
        line.trim_end().to_owned()
    };
    let row = |score: &Score| {
        line([
            &score.finished.0.to_string(),
            &score.finished.local(),
            &score.name(),
            &score.moves.to_string(),
            &score.steps.to_string(),
            &score.time_or_dnf(),
            &score.remark().unwrap_or_default(),
        ])
    };
    let heading = line(["id", "won", "game", "moves", "steps", "time", ""]);
    let rows: Vec<String> = scores.iter().map(|score| row(score)).collect();
    output::print(format!("{FAINT}{heading}{FAINT:#}\n{}", rows.join("\n")))
}
