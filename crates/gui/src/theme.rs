//! Dressing egui in the game's palette and typeface.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Margin,
    Shadow, Stroke, Style, TextStyle, Theme, ThemePreference, vec2,
};
use wiggleroom_art::{BOLD_FONT, BRUSH_FONT, Colour, FIXED_FONT, Look, Palette, TEXT_FONT};
use wiggleroom_play::{Presenter, Settings};

const BOLD: &str = "bold";
const BRUSH: &str = "brush";

pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in
        [("text", TEXT_FONT), (BOLD, BOLD_FONT), ("fixed", FIXED_FONT), (BRUSH, BRUSH_FONT)]
    {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["fixed".into(), "text".into()]);
    fonts.families.insert(FontFamily::Name(BOLD.into()), vec![BOLD.into(), "text".into()]);
    fonts.families.insert(FontFamily::Name(BRUSH.into()), vec![BRUSH.into(), "text".into()]);
    ctx.set_fonts(fonts);
    wear(ctx, Look::default());
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
}

/// Keeps egui in step with the player's settings.
pub(crate) fn follow(ctx: &Context, settings: Settings) {
    ctx.set_theme(match settings.theme {
        wiggleroom_play::Theme::System => ThemePreference::System,
        wiggleroom_play::Theme::Light => ThemePreference::Light,
        wiggleroom_play::Theme::Dark => ThemePreference::Dark,
    });
    if look(ctx) != settings.look() {
        wear(ctx, settings.look());
    }
    let animation_time = if settings.reduced_motion { 0.0 } else { 0.12 };
    if ctx.global_style().animation_time != animation_time {
        ctx.all_styles_mut(|style| style.animation_time = animation_time);
    }
}

fn wear(ctx: &Context, look: Look) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("look"), look));
    ctx.style_mut_of(Theme::Light, |style| dress(style, look.palette(false)));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, look.palette(true)));
}

fn look(ctx: &Context) -> Look {
    ctx.data(|data| data.get_temp(Id::unique("look"))).unwrap_or_default()
}

pub(crate) fn palette(ctx: &Context) -> Palette {
    look(ctx).palette(ctx.theme() == Theme::Dark)
}

/// How boards look at the moment.
pub(crate) fn style(ctx: &Context, presenter: &Presenter) -> wiggleroom_art::Style {
    // The look may have been chosen in this frame, which the page follows only in the next.
    let settings = presenter.session().settings();
    settings.style(settings.look().palette(ctx.theme() == Theme::Dark))
}

pub(crate) fn page(ctx: &Context) -> Color32 {
    colour(palette(ctx).page)
}

pub(crate) fn colour(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub(crate) fn brush(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BRUSH.into()))
}

fn dress(style: &mut Style, palette: Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.5)),
        (TextStyle::Button, FontId::proportional(14.5)),
        (TextStyle::Monospace, FontId::monospace(14.5)),
        (TextStyle::Heading, bold(20.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size = vec2(40.0, 30.0);
    spacing.menu_margin = Margin::same(6);
    // A finger has no hover, so a list shows at rest that it goes on.
    spacing.scroll.dormant_handle_opacity = 0.5;
    spacing.scroll.floating_width = 3.0;
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 8.0;

    let tint = |share: f32| colour(palette.ink.faded(share));
    let visuals = &mut style.visuals;
    visuals.panel_fill = colour(palette.page);
    visuals.window_fill = colour(palette.card);
    visuals.extreme_bg_color = colour(palette.page);
    visuals.faint_bg_color = tint(0.035);
    visuals.weak_text_color = Some(colour(palette.faint_ink));
    visuals.error_fg_color = colour(palette.accent);
    visuals.window_stroke = Stroke::new(1.0, tint(0.1));
    visuals.window_corner_radius = CornerRadius::same(16);
    visuals.menu_corner_radius = CornerRadius::same(12);
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 22, spread: 0, color: colour(palette.shadow.faded(0.6)) };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.selection.bg_fill = colour(palette.card.mix(palette.goal, 0.2));
    visuals.selection.stroke = Stroke::new(1.5, colour(palette.accent));
    visuals.text_cursor.stroke.color = colour(palette.accent);
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (widget, share) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.07),
        (&mut widgets.hovered, 0.12),
        (&mut widgets.active, 0.2),
        (&mut widgets.open, 0.12),
    ] {
        widget.weak_bg_fill = tint(share);
        widget.bg_fill = colour(palette.card.mix(palette.ink, share + 0.06));
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(1.5, colour(palette.ink));
        widget.corner_radius = CornerRadius::same(8);
        widget.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, tint(0.1));
}
