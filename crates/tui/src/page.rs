//! The frame that is being drawn: text, cards and buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use wiggleroom_art::{Colour, Palette};

use crate::choice::Choice;
use crate::colours::{Depth, rgb};

/// The columns that a card's frame and margins take.
pub(crate) const FRAME: u16 = 4;

pub(crate) struct Page<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) palette: Palette,
    pub(crate) depth: Depth,
    pub(crate) pointer: Option<Position>,
    pub(crate) buttons: Vec<(Rect, Choice)>,
}

pub(crate) fn ink(colour: Colour) -> Style {
    Style::new().fg(rgb(colour))
}

pub(crate) fn bold(colour: Colour) -> Style {
    ink(colour).add_modifier(Modifier::BOLD)
}

/// What is selected.
pub(crate) fn highlight(palette: Palette) -> Style {
    bold(Colour::WHITE).bg(rgb(palette.goal.darker(0.1)))
}

/// One row of an area. Below its end, that is nothing.
pub(crate) fn row(area: Rect, index: usize) -> Rect {
    let y = area.y.saturating_add(index.try_into().unwrap_or(u16::MAX));
    Rect { y: y.min(area.bottom()), height: u16::from(y < area.bottom()), ..area }
}

/// What is left of an area under its first rows.
pub(crate) fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// An area of this size, or as near as fits, in the middle of another.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// How many columns a text takes.
pub(crate) fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// Marks that no line begins with, and marks that none ends with.
const CLOSING: &str = "，。、：；！？）》」』”’…%,.:;!?)";
const OPENING: &str = "（《「『“‘(";

/// The parts of a run without spaces that a line may end between. Chinese has no spaces, and
/// breaks at either side of any wide character.
fn unbreakable_parts(run: &str) -> Vec<&str> {
    let is_wide = |letter: char| width_of(letter.encode_utf8(&mut [0; 4])) > 1;
    let (mut parts, mut start) = (Vec::new(), 0);
    for (before, (at, after)) in run.chars().zip(run.char_indices().skip(1)) {
        let is_bound = OPENING.contains(before)
            || CLOSING.contains(after)
            || width_of(after.encode_utf8(&mut [0; 4])) == 0;
        if (is_wide(before) || is_wide(after)) && !is_bound {
            parts.push(&run[std::mem::replace(&mut start, at)..at]);
        }
    }
    parts.push(&run[start..]);
    parts
}

/// Breaks a text into lines between its words, and within a word that is longer than a line.
pub(crate) fn wrap(text: &str, width: u16) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let words =
        text.split_whitespace().flat_map(|run| unbreakable_parts(run).into_iter().enumerate());
    for (place_in_run, word) in words {
        let space = u16::from(place_in_run == 0);
        let room = width.saturating_sub(width_of(&line) + space);
        // A word that must be broken anyway, such as a long path, begins where it is.
        if width_of(word) > room && !line.is_empty() && (width_of(word) <= width || room < 2) {
            lines.push(std::mem::take(&mut line));
        }
        line.extend((space > 0 && !line.is_empty()).then_some(' '));
        for letter in word.chars() {
            line.push(letter);
            if width_of(&line) > width {
                line.pop();
                lines.push(std::mem::replace(&mut line, letter.into()));
            }
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// A text that is too long for its room ends in an ellipsis.
pub(crate) fn shortened(text: &str, width: u16) -> String {
    let mut short: String = text.chars().take(4 * usize::from(width)).collect();
    if width_of(text) > width {
        while width_of(&short) >= width && short.pop().is_some() {}
        short.push('…');
    }
    short
}

impl Page<'_> {
    /// The style of what cannot be chosen now.
    pub(crate) fn dimmed(&self) -> Style {
        ink(self.palette.rim.lighter(0.15))
    }

    /// What a button says: its key, if it has one, and its name.
    pub(crate) fn label(&self, key: &str, name: &str, is_enabled: bool) -> Line<'static> {
        let (key_style, name_style) = match is_enabled {
            true => (bold(self.palette.accent), ink(self.palette.ink)),
            false => (self.dimmed(), self.dimmed()),
        };
        let key = if key.is_empty() { String::new() } else { format!(" {key}") };
        let key = Span::styled(key.replace("Ctrl+", "^"), key_style);
        Line::from_iter([key, Span::styled(format!(" {name} "), name_style)])
    }

    /// Buttons side by side, in the middle of a row.
    pub(crate) fn button_row(&mut self, area: Rect, buttons: Vec<(Line<'_>, Choice)>) {
        let width: usize = buttons.iter().map(|(label, _)| label.width()).sum();
        let mut rest = centred(area, width as u16, 1);
        buttons.into_iter().for_each(|(label, choice)| self.button(&mut rest, label, choice));
    }

    pub(crate) fn write<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(area, self.buffer);
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, ink(self.palette.ink).bg(rgb(colour)));
    }

    /// A text at the left of a row and another at its right, which has the first claim to room.
    pub(crate) fn pair(&mut self, area: Rect, left: Span<'_>, right: Span<'_>) {
        let gap = u16::from(!right.content.is_empty());
        let width = area.width.saturating_sub(width_of(&right.content).saturating_add(gap));
        self.write(
            Rect { width, ..area },
            Span::styled(shortened(&left.content, width), left.style),
        );
        self.write(area, Line::from(right).right_aligned());
    }

    /// A wide character that lies across an edge of this area is about to lose one half, and so
    /// must lose the other.
    fn split_wide_characters(&mut self, area: Rect) {
        for y in area.top()..area.bottom() {
            for x in [area.left(), area.right()].into_iter().filter(|&x| x > 0) {
                let first_half = self.buffer.cell_mut((x - 1, y));
                let Some(cell) = first_half.filter(|cell| width_of(cell.symbol()) > 1) else {
                    continue;
                };
                let blank = cell.set_char(' ').clone();
                self.buffer.cell_mut((x, y)).into_iter().for_each(|cell| *cell = blank.clone());
            }
        }
    }

    /// Draws a framed card, and returns the room inside it.
    pub(crate) fn card(&mut self, area: Rect, title: &str, frame: Colour) -> Rect {
        self.split_wide_characters(area);
        self.fill(area, self.palette.card);
        let mut card = Block::bordered().border_type(BorderType::Rounded).border_style(ink(frame));
        if !title.is_empty() {
            let title = Line::styled(format!(" {title} "), bold(self.palette.ink));
            card = card.title(title.centered());
        }
        card.render(area, self.buffer);
        self.buttons.push((area, Choice::Nothing));
        area.inner(Margin::new(2, 1))
    }

    /// Writes something that can be clicked at the left of a row, and takes that off the row.
    pub(crate) fn button(&mut self, rest: &mut Rect, label: Line<'_>, choice: Choice) {
        let area = Rect { width: rest.width.min(label.width() as u16), ..*rest };
        if self.pointer.is_some_and(|pointer| area.contains(pointer)) {
            let hovered = self.palette.card.mix(self.palette.ink, 0.12);
            self.buffer.set_style(area, Style::new().bg(rgb(hovered)));
        }
        self.write(area, label);
        self.buttons.push((area, choice));
        (rest.x, rest.width) = (area.right(), rest.width - area.width);
    }
}
