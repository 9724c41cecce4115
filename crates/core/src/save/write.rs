//! Writing a save, one element a line.

use std::fmt::{self, Formatter};
use std::slice;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Save;
use super::format::{VERSION, kind_name};
use super::xml::escape;
use crate::notation::{Letters, Writer};
use crate::text::write;
use crate::{Cell, Move};

impl Save {
    /// The game as an XML document. Times are kept to the millisecond.
    pub fn to_xml(&self) -> String {
        Document(self).to_string()
    }
}

/// A save, shown as XML.
struct Document<'a>(&'a Save);

impl fmt::Display for Document<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let game = &self.0.game;
        let (played_times, undone_times) = game.times().split_at(game.played().len());
        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(f, r#"<wiggleroom version="{VERSION}">"#)?;
        self.puzzle(f)?;
        self.position(f)?;
        self.moves(f, "played", game.played(), played_times)?;
        self.moves(f, "undone", game.undone(), undone_times)?;
        if let Some(picture) = &self.0.picture {
            writeln!(f, r#"  <picture base64="{}"/>"#, BASE64_STANDARD.encode(picture))?;
        }
        writeln!(f, "</wiggleroom>")
    }
}

impl Document<'_> {
    fn puzzle(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Save { game, title, level, seed, .. } = self.0;
        write!(f, r#"  <puzzle kind="{}""#, kind_name(game.start()))?;
        let seed = seed.map(|seed| seed.to_string());
        for (name, value) in [("title", title), ("level", level), ("seed", &seed)] {
            if let Some(value) = value {
                write!(f, r#" {name}="{}""#, escape(value))?;
            }
        }
        writeln!(f, "\n          start=\"{}\"", write::position(game.start()))?;
        writeln!(f, r#"          goal="{}"/>"#, write::goal(game.start()))
    }

    fn position(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Save { game, time, assisted, .. } = self.0;
        let (steps, ms) = (game.counts().steps, milliseconds(*time));
        writeln!(f, r#"  <position steps="{steps}" ms="{ms}" assisted="{assisted}">"#)?;
        for block in game.board().blocks() {
            let (label, Cell { column, row }) = (block.label(), block.position());
            writeln!(f, r#"    <block label="{label}" column="{column}" row="{row}"/>"#)?;
        }
        writeln!(f, "  </position>")
    }

    fn moves(
        &self,
        f: &mut Formatter<'_>,
        list: &str,
        moves: &[Move],
        times: &[Duration],
    ) -> fmt::Result {
        if moves.is_empty() {
            return Ok(());
        }
        writeln!(f, "  <{list}>")?;
        let writer = Writer::new(self.0.game.start(), Letters::Tile);
        for (one, &time) in moves.iter().zip(times) {
            let path = writer.write(slice::from_ref(one));
            writeln!(f, r#"    <move path="{path}" ms="{}"/>"#, milliseconds(time))?;
        }
        writeln!(f, "  </{list}>")
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
