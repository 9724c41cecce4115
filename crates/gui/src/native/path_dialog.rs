//! A plain file dialog of our own, for desktops that offer none.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use egui::{Button, Context, Key, TextEdit, Ui};
use wiggleroom_play::say;

use super::errand::Errand;
use crate::dialog::{Then, dialog, room, scrolling};
use crate::widgets::{Pill, invite};

pub(super) struct PathDialog {
    pub(super) errand: Errand,
    typed: String,
    /// The folder that is listed, and the names in it. Those of folders end in a separator.
    listing: (PathBuf, Vec<String>),
}

impl PathDialog {
    pub(super) fn new(errand: Errand) -> Self {
        let name = if let Errand::Save(file) = &errand { file.name.as_str() } else { "" };
        let typed = std::env::current_dir().unwrap_or_default().join(name).display().to_string();
        Self { errand, typed, listing: Default::default() }
    }

    /// Says whether the dialog stays, and gives the path once one is chosen.
    pub(super) fn show(&mut self, ctx: &Context) -> (Then, Option<PathBuf>) {
        let is_saving = matches!(self.errand, Errand::Save(_));
        let mut chosen = None;
        let then = dialog(ctx, &self.errand.title(), 480.0, |ui| {
            let field =
                TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(8);
            let field = ui.add(field).accessible_name(say!("path-field"));
            invite(ui, &field);
            // A whole path that is typed or pasted after the folder takes its place.
            self.typed.drain(..self.typed.rfind("//").map_or(0, |folder_end| folder_end + 1));
            self.show_folder(ui);
            let path = PathBuf::from(&self.typed);
            let replaces = is_saving && path.is_file();
            let verb = if replaces {
                say!("path-replace")
            } else if is_saving {
                say!("action-save")
            } else {
                say!("path-open")
            };
            // Replacing a file takes the button that says so.
            let is_entered =
                !replaces && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let is_file = !path.is_dir();
            if ui.add_enabled(is_file, Pill::text(&verb).primary()).clicked()
                || is_entered && is_file
            {
                chosen = Some(path);
            }
            Then::Stay
        });
        (then, chosen)
    }

    fn show_folder(&mut self, ui: &mut Ui) {
        let path = PathBuf::from(&self.typed);
        let (folder, name) = match path.parent() {
            Some(parent) if !path.is_dir() => (parent, path.file_name().unwrap_or_default()),
            _ => (path.as_path(), Default::default()),
        };
        if self.listing.0 != folder {
            self.listing = (folder.into(), names_in(folder));
        }
        let names = &self.listing.1;
        ui.spacing_mut().item_spacing.y = 0.0;
        scrolling(room(ui, 110.0).min(260.0)).auto_shrink(false).show_rows(
            ui,
            30.0,
            names.len(),
            |ui, rows| {
                for entry in &names[rows] {
                    if ui.add(Button::selectable(false, entry).truncate()).clicked() {
                        let next = match entry.strip_suffix(MAIN_SEPARATOR) {
                            Some("..") => folder.parent().unwrap_or(folder).join(name),
                            Some(inner) => folder.join(inner).join(name),
                            None => folder.join(entry),
                        };
                        self.typed = next.display().to_string();
                    }
                }
            },
        );
        ui.add_space(10.0);
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<(bool, String)> = entries
        .map(|entry| (!entry.path().is_dir(), entry.file_name().to_string_lossy().into_owned()))
        .filter(|(_, name)| !name.starts_with('.'))
        .chain([(false, "..".into())])
        .collect();
    names.sort();
    names
        .into_iter()
        .map(|(is_file, name)| if is_file { name } else { format!("{name}{MAIN_SEPARATOR}") })
        .collect()
}
