//! Putting a handout on pages: its title, its start and its goal, and then rows of cards. A card is
//! a picture, and beside it the few moves that are made from there.

use wiggleroom_core::{Board, Move};

use super::diagram::Diagrams;
use super::document::{Document, PAGE, Pen};
use super::handout::{Handout, Instruction, Section};
use crate::shape::{add, scale};
use crate::weight::Weight;
use crate::{Colour, Palette, Point, Rect, Shape, Style};

const MARGIN: f32 = 42.0;
const WIDTH: f32 = PAGE[0] - 2.0 * MARGIN;
/// With the footer under it, this still fits on Letter.
const BOTTOM: f32 = 752.0;
const GAP: f32 = 12.0;
const LINE: f32 = 13.5;
const HEADING: f32 = 26.0;

/// The longer side of a card's picture, unless its cells would then be too small to read.
const PICTURE: f32 = 84.0;
const SMALLEST_CELL: f32 = 12.5;
const LARGEST_PICTURE: f32 = 380.0;
/// A longer move goes on in the next line.
const LONGEST_LINE: f32 = 130.0;

/// From here on come the scripts that have no spaces.
const FIRST_CHINESE: char = '\u{2e80}';

const TEXT: Pen = Pen { size: 9.5, weight: Weight::Text, colour: Palette::LIGHT.ink };
const BOLD: Pen = Pen { weight: Weight::Bold, ..TEXT };
const FAINT: Pen = Pen { colour: Palette::LIGHT.faint_ink, ..TEXT };

/// A move, or a further part of a long one.
struct Line<'a> {
    /// The move's place in its section.
    index: usize,
    /// Its number and its block, on its first line.
    head: Option<&'a Instruction>,
    way: String,
}

struct Card<'a> {
    board: Board,
    next: Option<&'a Move>,
    caption: Option<&'a str>,
    lines: Vec<Line<'a>>,
}

/// The measures that all cards share.
#[derive(Clone, Copy)]
struct Measures {
    cell: f32,
    picture: Point,
    cards_in_row: usize,
    card_width: f32,
    /// Beside a large picture the moves stand in several columns.
    columns: usize,
    column_width: f32,
    lines_in_column: usize,
    number_width: f32,
}

struct Writer<'a, 'b> {
    document: &'a mut Document<'b>,
    diagrams: Diagrams,
    accent: Colour,
    /// How far down the page is taken.
    y: f32,
}

pub(super) fn lay_out(document: &mut Document<'_>, handout: &Handout<'_>, style: Style) {
    let diagrams = Diagrams::new(document, handout.start, style);
    let accent = style.look.palette(false).accent;
    let mut writer = Writer { document, diagrams, accent, y: MARGIN };
    writer.paragraph(&handout.title, Pen { size: 21.0, ..BOLD }, MARGIN);
    writer.paragraph(&handout.summary, Pen { size: 11.5, colour: accent, ..BOLD }, MARGIN);
    writer.start_and_goal(handout);
    let (measures, mut board) = (writer.measures(handout), handout.start.clone());
    for (index, section) in handout.sections.iter().enumerate() {
        let mut cards = writer.cards(section, &handout.captions.landmark, &mut board, measures);
        if index + 1 == handout.sections.len() {
            let (board, caption) = (board.clone(), Some(&*handout.captions.end));
            cards.push(Card { board, next: None, caption, lines: Vec::new() });
        }
        writer.section(&section.heading, &cards, measures);
    }
    writer.footers(&handout.title);
}

impl Writer<'_, '_> {
    fn make_room(&mut self, height: f32) {
        if self.y + height > BOTTOM && self.y > MARGIN {
            self.document.add_page();
            self.y = MARGIN;
        }
    }

    /// Breaks a text at spaces, and where a line has none, between any two letters.
    fn wrap(&mut self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let (mut lines, mut line) = (Vec::new(), String::new());
        for letter in text.chars() {
            line.push(letter);
            if !" ，。、；：".contains(letter) && self.document.width(&line, pen) > width {
                let last = line.len() - letter.len_utf8();
                let cut = line.rfind(' ').filter(|_| letter < FIRST_CHINESE);
                let rest = line.split_off(cut.map_or(last, |space| space + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            }
        }
        lines.push(line);
        lines
    }

    fn paragraph(&mut self, text: &str, pen: Pen, left: f32) {
        for line in self.wrap(text, pen, MARGIN + WIDTH - left) {
            self.make_room(1.45 * pen.size);
            self.document.write([left, self.y + pen.size], &line, pen);
            self.y += 1.45 * pen.size;
        }
    }

    /// The key stands beside the two pictures, unless they are all that there is to show.
    fn start_and_goal(&mut self, handout: &Handout<'_>) {
        let (board, [across, down]) = (handout.start, self.diagrams.bounds.size());
        let is_alone = handout.sections.is_empty();
        if is_alone {
            self.paragraph(&handout.key, FAINT, MARGIN);
        }
        self.y += GAP;
        let side = if is_alone { 400.0 } else { (SMALLEST_CELL * across).clamp(140.0, 240.0) };
        let cell = (side / across.max(down)).min((WIDTH - 2.0 * GAP) / 1.5 / across);
        let goal_cell = if is_alone { cell / 2.0 } else { cell };
        self.make_room(LINE + cell * down);
        let goal_left = MARGIN + cell * across + 2.0 * GAP;
        self.document.write([MARGIN, self.y + 8.0], &handout.captions.start, BOLD);
        self.document.write([goal_left, self.y + 8.0], &handout.captions.goal, BOLD);
        self.y += LINE;
        let start = ([MARGIN, self.y], cell);
        self.diagrams.draw_position(self.document, start, board, None);
        self.diagrams.draw_names(self.document, start, board);
        self.diagrams.draw(self.document, ([goal_left, self.y], goal_cell), &|id| board.target(id));
        let (under, beside) = (self.y + cell * down + GAP, goal_left + cell * across + 2.0 * GAP);
        if !is_alone {
            let is_beside = MARGIN + WIDTH - beside > 150.0 && cell * down > 100.0;
            self.y = if is_beside { self.y } else { under };
            self.paragraph(&handout.key, FAINT, if is_beside { beside } else { MARGIN });
            self.y = under.max(self.y + GAP);
        }
    }

    fn measures(&mut self, handout: &Handout<'_>) -> Measures {
        let size = self.diagrams.bounds.size();
        let longest = size[0].max(size[1]);
        let cell = (PICTURE / longest).max(SMALLEST_CELL).min(LARGEST_PICTURE / longest);
        let (mut number_width, mut widest) = (0.0_f32, 40.0_f32);
        for (_, words) in handout.sections.iter().flat_map(|section| &section.moves) {
            let width = self.document.width(&format!("{} ", words.name), BOLD);
            widest = widest.max(width + self.document.width(&words.way, TEXT));
            let number = self.document.width(&format!("{}. ", words.number), FAINT);
            number_width = number_width.max(number);
        }
        let (picture, line) = (scale(size, cell), (number_width + widest).min(LONGEST_LINE) + 1.0);
        let fitting = |room: f32, width: f32| (((room + GAP) / (width + GAP)) as usize).max(1);
        let cards_in_row = fitting(WIDTH, picture[0] + GAP / 2.0 + line);
        let card_width = (WIDTH + GAP) / cards_in_row as f32;
        let room = card_width - picture[0] - 1.5 * GAP;
        let columns = if cards_in_row == 1 { fitting(room, line) } else { 1 };
        let column_width = (room + GAP) / columns as f32;
        let lines_in_column = ((picture[1] / LINE) as usize).max(6);
        Measures {
            cell,
            picture,
            cards_in_row,
            card_width,
            columns,
            column_width,
            lines_in_column,
            number_width,
        }
    }

    /// Shares a section's moves evenly among cards, and makes them on the board.
    fn cards<'h>(
        &mut self,
        section: &'h Section<'_>,
        landmark: &'h str,
        board: &mut Board,
        measures: Measures,
    ) -> Vec<Card<'h>> {
        let mut lines = Vec::new();
        for (index, (_, words)) in section.moves.iter().enumerate() {
            let name = self.document.width(&format!("{} ", words.name), BOLD);
            let room = (measures.column_width - GAP - measures.number_width - name).max(30.0);
            let parts = self.wrap(&words.way, TEXT, room).into_iter().enumerate();
            lines.extend(parts.map(|(part, way)| Line {
                index,
                head: (part == 0).then_some(words),
                way,
            }));
        }
        let key_move = section.moves.len().checked_sub(1).filter(|_| section.has_landmark);
        let plain = lines.iter().filter(|line| Some(line.index) != key_move).count();
        let most = measures.columns * measures.lines_in_column;
        let share = plain.div_ceil(plain.div_ceil(most).max(1));
        let (mut cards, mut made): (Vec<Card<'h>>, _) = (Vec::new(), 0);
        for line in lines {
            let is_key = Some(line.index) == key_move && line.head.is_some();
            // A move's lines stay on one card, as long as they are few.
            let limit = if line.head.is_some() { share } else { most + 3 };
            if is_key || cards.last().is_none_or(|card| card.lines.len() >= limit) {
                play(board, &section.moves[std::mem::replace(&mut made, line.index)..line.index]);
                let (next, caption) = (Some(section.moves[made].0), is_key.then_some(landmark));
                cards.push(Card { board: board.clone(), next, caption, lines: Vec::new() });
            }
            cards.last_mut().expect("there is a card by now").lines.push(line);
        }
        play(board, &section.moves[made..]);
        cards
    }

    fn section(&mut self, heading: &str, cards: &[Card<'_>], measures: Measures) {
        for (index, row) in cards.chunks(measures.cards_in_row).enumerate() {
            let rows = |card: &Card<'_>| {
                card.lines.len().div_ceil(measures.columns) + usize::from(card.caption.is_some())
            };
            let lines = row.iter().map(rows).max().unwrap_or(0);
            let height = measures.picture[1].max(lines as f32 * LINE);
            if index == 0 {
                self.make_room(HEADING + height);
                let rule = Shape::line([[0.0; 2], [WIDTH, 0.0]], 0.5, TEXT.colour.lighter(0.75));
                self.document.draw(&[rule], [MARGIN, self.y], 1.0);
                self.y += 5.0;
                self.paragraph(heading, Pen { size: 11.0, ..BOLD }, MARGIN);
                self.y += 5.0;
            }
            self.make_room(height);
            for (place, card) in row.iter().enumerate() {
                self.card(card, [MARGIN + place as f32 * measures.card_width, self.y], measures);
            }
            self.y += height + GAP;
        }
    }

    fn card(&mut self, card: &Card<'_>, corner: Point, measures: Measures) {
        let mut top = add(corner, [measures.picture[0] + GAP / 2.0, 10.5]);
        if let Some(caption) = card.caption {
            let halo = Rect { min: [0.0; 2], max: measures.picture }.grown(3.0);
            self.document.draw(&[Shape::frame(halo, 6.0, 1.2, self.accent)], corner, 1.0);
            let pen = Pen { colour: self.accent, ..BOLD };
            self.document.write(add(top, [3.0, 0.0]), caption, pen);
            top = add(top, [3.0, LINE]);
        }
        self.diagrams.draw_position(self.document, (corner, measures.cell), &card.board, card.next);
        let in_column = card.lines.len().div_ceil(measures.columns).max(1);
        for (index, line) in card.lines.iter().enumerate() {
            let (column, row) = ((index / in_column) as f32, (index % in_column) as f32);
            let mut at =
                add(top, [column * measures.column_width + measures.number_width, row * LINE]);
            if let Some(words) = line.head {
                let number = format!("{}. ", words.number);
                let width = self.document.width(&number, FAINT);
                self.document.write(add(at, [-width, 0.0]), &number, FAINT);
                at = self.document.write(at, &format!("{} ", words.name), BOLD);
            }
            self.document.write(at, &line.way, TEXT);
        }
    }

    /// Loose pages can be put in order.
    fn footers(&mut self, title: &str) {
        let (pages, pen) = (self.document.page + 1, Pen { size: 8.0, ..FAINT });
        let title = self.wrap(title, pen, 0.8 * WIDTH).swap_remove(0);
        for page in (0..pages).filter(|_| pages > 1) {
            self.document.page = page;
            let number = format!("{} / {pages}", page + 1);
            let right = MARGIN + WIDTH - self.document.width(&number, pen);
            self.document.write([MARGIN, BOTTOM + 22.0], &title, pen);
            self.document.write([right, BOTTOM + 22.0], &number, pen);
        }
    }
}

fn play(board: &mut Board, moves: &[(&Move, Instruction)]) {
    for (one, _) in moves {
        one.apply(board).expect("a handout's moves are legal");
    }
}
