//! Putting a language's fonts behind our own typeface.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontFamily};
use wiggleroom_play::messages::Language;

use crate::theme::bold;

fn fall_back_on(ctx: &Context, name: &str, font: &'static [u8], families: &[FontFamily]) {
    let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    let families = families.iter().cloned().map(last).collect();
    ctx.add_font(FontInsert::new(name, FontData::from_static(font), families));
}

/// The few glyphs with which every language can name itself in a menu.
pub(super) fn add_names(ctx: &Context) {
    for language in Language::all() {
        if let Some(font) = language.name_font() {
            fall_back_on(ctx, language.name(), font, &[FontFamily::Proportional]);
        }
    }
}

pub(super) fn add(ctx: &Context, language: Language, [regular, heavy]: [&'static [u8]; 2]) {
    let tag = language.tag();
    fall_back_on(ctx, tag, regular, &[FontFamily::Proportional, FontFamily::Monospace]);
    fall_back_on(ctx, &format!("{tag} bold"), heavy, &[bold(1.0).family]);
}
