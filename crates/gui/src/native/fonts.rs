//! The system's fonts in the window, for the letters that ours lack. On the page, eframe has the
//! browser draw them.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontInsert, VariationCoords};
use egui::{Context, FontData, FontFamily, FontTweak};
use wiggleroom_art::Weight;
use wiggleroom_art::system_fonts::SystemFonts;

pub(super) fn fall_back_on(ctx: &Context, fonts: &'static SystemFonts) {
    ctx.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| {
        let weight = match request.family {
            FontFamily::Name(_) => Weight::Bold,
            FontFamily::Proportional | FontFamily::Monospace => Weight::Text,
        };
        let font = fonts.with_letter(request.cluster.chars().next()?, weight)?;
        let coords = VariationCoords::new([(b"wght", f32::from(weight.number()))]);
        let data = FontData::from_blob(font.file, font.index)
            .tweak(FontTweak { coords, ..FontTweak::default() });
        Some(FontInsert::new(&format!("{} as {weight:?}", font.name), data, Vec::new()))
    }));
}

#[cfg(test)]
mod tests {
    use egui::{Color32, FontId, RawInput};

    use super::*;
    use crate::theme;

    /// How wide some text is, and the fonts that were borrowed for it.
    fn lay_out(text: &str, font: FontId) -> (f32, Vec<String>) {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../art/tests/fonts");
        let ctx = Context::default();
        fall_back_on(&ctx, Box::leak(Box::new(SystemFonts::in_folder(folder))));
        theme::install(&ctx);
        let mut width = 0.0;
        let mut output = ctx.run_ui(RawInput::default(), |ui| {
            width = ui.painter().layout_no_wrap(text.into(), font.clone(), Color32::RED).size().x;
        });
        output.textures_delta.clear();
        let names = |fonts: &[FontInsert]| fonts.iter().map(|font| font.name.clone()).collect();
        (width, ctx.fonts(|fonts| names(fonts.discovered_fonts())))
    }

    #[test]
    fn letters_that_we_lack_come_from_the_system_in_the_right_weight() {
        let text = lay_out("曹曹", FontId::proportional(20.0));
        assert_eq!(text, (40.0, vec!["SampleSans-Regular as Text".into()]));
        assert_eq!(
            lay_out("曹", theme::bold(20.0)),
            (20.0, vec!["SampleSans-Bold as Bold".into()])
        );
    }

    #[test]
    fn nothing_is_borrowed_for_our_own_letters_or_for_one_that_nobody_has() {
        let (width, borrowed) = lay_out("A Âne Привет 한", FontId::proportional(20.0));
        assert!(width > 100.0 && borrowed.is_empty(), "{width} {borrowed:?}");
    }
}
