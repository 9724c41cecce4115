//! `--batch`: a puzzle on each line.
//!
//! The lines that have arrived are taken as one round, so no answer waits for later input. After
//! some easy puzzles in a row, the next go to the [workers](super::workers). One that turns out
//! hard there is searched again on its own, with all the threads and all the memory.

use std::io;
use std::time::{Duration, Instant};

use wiggleroom_core::text::{Lines, ReadError};
use wiggleroom_solver::{Options, Outcome, all_moves, human, solve_canonical, solve_in_batch};

use super::arguments::{Method, Solve, exit_for};
use super::run::{Run, is_final, is_proof_by_tables};
use super::workers::{self, Slot};
use crate::exit::{Exit, Failure};
use crate::input::{Puzzle, Refusal, Source, notes, overturning};
use crate::output;

const ROUND_LINES: usize = 8192;

/// A puzzle is easy if it is settled in this time, and so many in a row promise more.
const EASY: Duration = Duration::from_millis(20);
const EASY_RUN: usize = 16;

/// A search whose memory limit allows this much for each position is far from that limit.
const POSITION_BYTES: u64 = 1024;

/// The most that one write to a pipe delivers whole, even if Ctrl-C ends the program meanwhile.
const WRITE_BYTES: usize = 4096;

/// A line, and its number.
type Line = (usize, Result<String, ReadError>);

/// What a worker has made of a line.
struct Reply {
    /// There is none for a remark.
    text: Option<String>,
    notes: Vec<String>,
    exit: Exit,
    /// As [`Run::spent`].
    spent: Duration,
}

pub(super) struct Batch<'a, 'b> {
    run: &'a mut Run<'b>,
    source: &'a Source,
    /// How many puzzles in a row have been easy.
    easy: usize,
}

impl<'a, 'b> Batch<'a, 'b> {
    pub(super) fn new(run: &'a mut Run<'b>, source: &'a Source) -> Self {
        Self { run, source, easy: 0 }
    }

    pub(super) fn answer(mut self) -> Result<(), Failure> {
        let mut lines = match self.source.stream() {
            Ok(stream) => Lines::new(stream),
            Err(error) => return self.give_up(&error),
        };
        let (mut round, mut number) = (Vec::new(), 0);
        // Only a line that is not ready can fail or be missing, and then the round is empty.
        while let Some(line) = lines.next() {
            number += 1;
            match line {
                Ok(line) => round.push((number, line)),
                Err(error) => return self.give_up(&error),
            }
            if !lines.is_ready() || round.len() == ROUND_LINES {
                self.round(&round)?;
                round.clear();
                if self.run.is_interrupted() {
                    self.run.exit = Exit::Stopped;
                    break;
                }
            }
        }
        Ok(())
    }

    fn give_up(self, error: &io::Error) -> Result<(), Failure> {
        self.run.answer(Err(self.source.unreadable(error)), None).map(drop)
    }

    fn round(&mut self, lines: &[Line]) -> Result<(), Failure> {
        let slots: Vec<Slot<Reply>> = lines.iter().map(|_| Slot::default()).collect();
        let (command, source, options) = (self.run.command, self.source, self.run.options.clone());
        let mut done = 0;
        while done < lines.len() {
            // Only here may large tables be built, so each round begins here.
            if let Some(puzzle) = read(command, source, &lines[done]) {
                let started = Instant::now();
                let is_easy = self.run.answer(puzzle, None)? && started.elapsed() < EASY;
                self.easy = if is_easy { self.easy + 1 } else { 0 };
            }
            if self.run.is_interrupted() {
                break;
            }
            done += 1;
            done += self.print(workers::take_ready(&slots[done..]))?;
            if self.easy >= EASY_RUN && done + 1 < lines.len() {
                let rest = &lines[done..];
                let work = |index: usize, share: &mut Options| {
                    reply(command, read(command, source, &rest[index]), share, options.memory_limit)
                };
                let print = &mut |replies| self.print(replies);
                done += workers::share_out(&slots[done..], &options, &work, print)?;
                self.easy = if done == lines.len() { self.easy } else { 0 };
            }
        }
        Ok(())
    }

    /// Prints some replies in few writes, and counts them.
    fn print(&mut self, replies: Vec<Reply>) -> io::Result<usize> {
        let mut unwritten = String::new();
        for Reply { text, notes, exit, spent } in &replies {
            let Some(text) = text else { continue };
            if unwritten.len() + text.len() >= WRITE_BYTES || self.run.has_news(notes) {
                output::lines(&unwritten)?;
                unwritten.clear();
                self.run.tell(notes);
            }
            unwritten.push_str(text);
            unwritten.push('\n');
            (self.run.exit, self.run.spent) = (self.run.exit.max(*exit), self.run.spent + *spent);
        }
        output::lines(&unwritten).map(|()| replies.len())
    }
}

/// The puzzle on a line, unless that is a remark.
fn read(command: &Solve, source: &Source, (number, line): &Line) -> Option<Result<Puzzle, String>> {
    let puzzle = match line {
        Err(error) => Err(Refusal::Text(error.clone())),
        Ok(line) => match command.reader.level_or_text(line) {
            Err(_) if is_remark(line) => return None,
            puzzle => puzzle,
        },
    };
    Some(puzzle.map_err(|refusal| source.blame(Some(*number), &refusal)))
}

/// A worker's reply, if its share of the limits is enough for the answer that the whole would give.
fn reply(
    command: &Solve,
    puzzle: Option<Result<Puzzle, String>>,
    share: &mut Options,
    all_memory: Option<u64>,
) -> Option<Reply> {
    let plain = |text, exit| Some(Reply { text, notes: Vec::new(), exit, spent: Duration::ZERO });
    let puzzle = match puzzle.map(|puzzle| command.suited(puzzle?)) {
        None => return plain(None, Exit::Done),
        Some(Err(error)) => return plain(Some(command.invalid_line(&error)), Exit::BadInput),
        Some(Ok(puzzle)) => puzzle,
    };
    let (board, memory) = (&puzzle.board, share.memory_limit);
    let is_proof = command.method == Method::Shortest && is_proof_by_tables(board, share);
    // The memory of such a proof is its tables, which all the workers have in common.
    share.memory_limit = if is_proof { all_memory } else { memory };
    let answer = match command.method {
        Method::Shortest if board.has_tiles() => Some(solve_in_batch(board, share)),
        Method::Shortest => Some(solve_canonical(board, share)),
        Method::Human => human::solve(board, share).ok(),
    };
    share.memory_limit = memory;
    let answer = answer.filter(|answer| is_final(answer, command.method))?;
    // A search that ran short of memory may have gone on to another of the shortest solutions.
    if !is_proof && memory.is_some_and(|bytes| answer.nodes > bytes / POSITION_BYTES) {
        return None;
    }
    let mut notes = notes(&puzzle);
    if matches!(answer.outcome, Outcome::Unsolvable) {
        notes.extend(overturning(&puzzle, share));
    }
    share.memory_limit = if is_proof { all_memory } else { memory };
    let moves = command.all_moves.then(|| all_moves(board, &answer, share));
    share.memory_limit = memory;
    if moves.iter().flatten().any(|(_, distance)| distance.is_err()) {
        return None;
    }
    let text = command.line(board, &answer, moves.as_deref(), &notes).ok()?;
    let spent = if is_proof { answer.elapsed } else { Duration::ZERO };
    Some(Reply { text: Some(text), notes, exit: exit_for(&answer), spent })
}

/// Whether a line that is no puzzle was not meant as one. A row may begin with a wall too.
fn is_remark(line: &str) -> bool {
    let line = line.trim_matches(|mark: char| mark.is_whitespace() || ",;".contains(mark));
    line.is_empty()
        || line.starts_with("# ")
        || line.starts_with("//")
        || line.starts_with('#') && !line.contains('/')
}
