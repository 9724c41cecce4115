//! Asking for one line of text: a file's name, a size or a par.

use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use wiggleroom_core::{Size, SizeError, text};
use wiggleroom_play::{Command, Family, Session, Start, to_csv};

use crate::action::Action;
use crate::app::App;
use crate::files::path_from;
use crate::page::{Page, bold, centred, highlight, ink, row, width_of, wrap};

const WIDTH: u16 = 64;
const MAX_LETTERS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Question {
    Open,
    SaveAs,
    ExportRecords,
    Size,
    Par(Family),
}

impl Question {
    fn title_and_help(self) -> (&'static str, &'static str) {
        match self {
            Self::Open => ("Open", "The file of a saved game or a puzzle."),
            Self::SaveAs => ("Save As", "A file for this game and its moves."),
            Self::ExportRecords => ("Export Records", "A file for a spreadsheet."),
            Self::Size => ("Any Size", "Width and height, from 2x2 to 20x20."),
            Self::Par(_) => ("Made to Measure", "How long its shortest solution is to be."),
        }
    }
}

pub(crate) struct Prompt {
    question: Question,
    answer: String,
    /// The answer is a suggestion, which typing replaces.
    is_suggested: bool,
    /// Why the answer was not taken.
    trouble: Option<String>,
    /// The player has been told that the file exists.
    may_replace: bool,
}

impl Prompt {
    pub(crate) fn new(question: Question, session: &Session) -> Self {
        let answer = match question {
            Question::Open => String::new(),
            Question::SaveAs => {
                let title = session.round().title().to_lowercase();
                let stem = title.replace(|letter: char| !letter.is_alphanumeric(), "-");
                format!("{}.xml", stem.trim_matches('-'))
            }
            Question::ExportRecords => "wiggleroom-records.csv".into(),
            Question::Size => "6x6".into(),
            Question::Par(_) => "25".into(),
        };
        Self { question, answer, is_suggested: true, trouble: None, may_replace: false }
    }

    pub(crate) fn type_in(&mut self, letters: &str) {
        if self.is_suggested {
            self.answer.clear();
        }
        let room = MAX_LETTERS.saturating_sub(self.answer.len());
        self.edit().extend(letters.chars().filter(|letter| !letter.is_control()).take(room));
    }

    fn edit(&mut self) -> &mut String {
        (self.is_suggested, self.trouble, self.may_replace) = (false, None, false);
        &mut self.answer
    }

    pub(crate) fn draw(&self, page: &mut Page<'_>) {
        let ((title, help), palette) = (self.question.title_and_help(), page.palette);
        let screen = page.buffer.area;
        let room = WIDTH.min(screen.width).saturating_sub(4);
        let lines = wrap(&text::printable(self.trouble.as_deref().unwrap_or(help)), room);
        let colour = if self.trouble.is_some() { palette.accent } else { palette.faint_ink };
        page.buttons.push((screen, Action::Back));
        let inside = page.card(centred(screen, WIDTH, 6 + lines.len() as u16), title, palette.rim);

        // A long answer shows its end, where the typing is.
        let mut shown = text::printable(&self.answer);
        while width_of(&shown) > room.saturating_sub(4) {
            shown.remove(0);
        }
        let style = if self.is_suggested { highlight() } else { bold(palette.ink) };
        let mark = |mark| Span::styled(mark, ink(palette.accent));
        page.write(row(inside, 1), vec![mark("› "), Span::styled(shown, style), mark("▏")]);
        for (index, line) in lines.into_iter().enumerate() {
            page.write(row(inside, 3 + index), Line::styled(line, ink(colour)));
        }
    }
}

impl App {
    pub(crate) fn prompt_key(&mut self, name: &str, code: KeyCode) {
        let Some(mut prompt) = self.prompt.take() else { return };
        match (name, code) {
            ("Enter", _) => match self.take_answer(&mut prompt) {
                Ok(()) => return,
                Err(trouble) => prompt.trouble = Some(trouble),
            },
            ("Backspace" | "Ctrl+H", _) => _ = prompt.edit().pop(),
            ("Ctrl+U", _) => prompt.edit().clear(),
            _ if name.starts_with("Ctrl+") || name.starts_with("Alt+") => {}
            (_, KeyCode::Char(letter)) => prompt.type_in(&letter.to_string()),
            _ => {}
        }
        self.prompt = Some(prompt);
    }

    fn take_answer(&mut self, prompt: &mut Prompt) -> Result<(), String> {
        let (answer, path) = (prompt.answer.trim(), path_from(&prompt.answer));
        let command = match prompt.question {
            _ if answer.is_empty() => return Err("Type an answer, or press Esc.".into()),
            Question::Open => return self.open(&path),
            Question::SaveAs | Question::ExportRecords if path.is_file() && !prompt.may_replace => {
                prompt.may_replace = true;
                return Err("That file exists. Press Enter again to replace it.".into());
            }
            Question::SaveAs => return self.save_as(&path),
            Question::ExportRecords => return self.write(&path, &to_csv(self.session.records())),
            Question::Size => {
                let refused = |cause: String| format!("Cannot deal that: {cause}.");
                let size: Size =
                    answer.parse().map_err(|error: SizeError| refused(error.to_string()))?;
                let start = Start::deal(size);
                start.check().map_err(refused)?;
                Command::Start(start)
            }
            Question::Par(family) => {
                Command::Generate(family, answer.parse().map_err(|_| "Par is a whole number.")?)
            }
        };
        self.apply(command);
        Ok(())
    }
}
