//! Asking for one line of text: a file's name, a size or a par.

use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use wiggleroom_core::text;
use wiggleroom_play::messages::Worded;
use wiggleroom_play::presenter::{Arrival, Contents, Wanted};
use wiggleroom_play::{Command, MAX_TILE_SIDE, Presenter, Start, say};

use crate::choice::{Asked, Choice};
use crate::files;
use crate::page::{FRAME, Page, bold, centred, highlight, ink, row, width_of, wrap};

const WIDTH: u16 = 64;
const MAX_LETTERS: usize = 1024;

fn title_and_help(asked: &Asked) -> (String, String) {
    match asked {
        Asked::Open(Wanted::Backup) => (say!("prompt-restore"), say!("prompt-restore-help")),
        Asked::Open(_) => (say!("prompt-open"), say!("prompt-open-help")),
        Asked::Save(file) => match file.contents {
            Contents::Game(_) => (say!("prompt-save"), say!("prompt-save-help")),
            Contents::Backup => (say!("prompt-back-up"), say!("prompt-back-up-help")),
            Contents::Solution => (say!("action-print-solution"), say!("prompt-print-help")),
            Contents::Records => (say!("action-export"), say!("prompt-export-help")),
        },
        Asked::Size => (say!("prompt-size"), say!("prompt-size-help", most = MAX_TILE_SIDE)),
        Asked::Par(_, most) => (say!("section-made"), say!("prompt-par-help", most = *most)),
    }
}

pub(crate) struct Prompt {
    asked: Asked,
    answer: String,
    /// The answer is a suggestion, which typing replaces.
    is_suggested: bool,
    /// Why the answer was not taken.
    trouble: Option<String>,
    /// The player has been told that the file exists.
    may_replace: bool,
}

impl Prompt {
    pub(crate) fn new(asked: Asked) -> Self {
        let answer = match &asked {
            Asked::Open(_) => String::new(),
            Asked::Save(file) => file.name.clone(),
            Asked::Size => "6x6".into(),
            Asked::Par(_, most) => most.min(&25).to_string(),
        };
        Self { asked, answer, is_suggested: true, trouble: None, may_replace: false }
    }

    pub(crate) fn take_key(&mut self, name: &str, code: KeyCode) {
        match (name, code) {
            ("Backspace" | "Ctrl+H", _) => _ = self.edit().pop(),
            ("Ctrl+U", _) => self.edit().clear(),
            _ if name.starts_with("Ctrl+") || name.starts_with("Alt+") => {}
            (_, KeyCode::Char(letter)) => self.type_in(&letter.to_string()),
            _ => {}
        }
    }

    /// Hands the answer on, and says whether it was taken. If not, the prompt tells why.
    pub(crate) fn submit(&mut self, presenter: &mut Presenter) -> bool {
        self.trouble = self.hand_on(presenter).err();
        self.trouble.is_none()
    }

    fn hand_on(&mut self, presenter: &mut Presenter) -> Result<(), String> {
        let (answer, path) = (self.answer.trim(), files::path_from(&self.answer));
        let mut receive = |arrival| match arrival {
            Arrival::Trouble(why) => Err(why),
            arrival => {
                presenter.receive(arrival);
                Ok(())
            }
        };
        let command = match &self.asked {
            _ if answer.is_empty() => return Err(say!("prompt-empty")),
            Asked::Open(wanted) => return receive(files::open(&path, *wanted)),
            Asked::Save(_) if path.is_file() && !self.may_replace => {
                self.may_replace = true;
                return Err(say!("prompt-file-exists"));
            }
            Asked::Save(file) => return receive(file.clone().write_to(&path)),
            Asked::Size => {
                let size = answer.parse();
                let size = size.map_err(|_| say!("prompt-not-a-size", most = MAX_TILE_SIDE))?;
                let start = Start::tiles(size);
                start.check().map_err(|why| say!("cannot-start", cause = why.worded()))?;
                Command::Start(start)
            }
            &Asked::Par(family, most) => {
                let par = answer.parse().ok().filter(|par| (1..=most).contains(par));
                Command::Generate(family, par.ok_or_else(|| say!("prompt-not-a-par", most = most))?)
            }
        };
        presenter.act(command);
        Ok(())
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
        let ((title, help), palette) = (title_and_help(&self.asked), page.palette);
        let screen = page.buffer.area;
        let room = WIDTH.min(screen.width).saturating_sub(FRAME);
        let lines = wrap(&text::printable(self.trouble.as_deref().unwrap_or(&help)), room);
        let colour = if self.trouble.is_some() { palette.accent } else { palette.faint_ink };
        page.buttons.push((screen, Choice::Close));
        let inside = page.card(centred(screen, WIDTH, 6 + lines.len() as u16), &title, palette.rim);

        // A long answer shows its end, where the typing is.
        let mut shown = text::printable(&self.answer);
        while width_of(&shown) > room.saturating_sub(4) {
            shown.remove(0);
        }
        let style = if self.is_suggested { highlight(palette) } else { bold(palette.ink) };
        let mark = |mark| Span::styled(mark, ink(palette.accent));
        page.write(row(inside, 1), vec![mark("› "), Span::styled(shown, style), mark("▏")]);
        for (index, line) in lines.into_iter().enumerate() {
            page.write(row(inside, 3 + index), Line::styled(line, ink(colour)));
        }
    }
}
