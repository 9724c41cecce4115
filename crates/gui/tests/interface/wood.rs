//! The wooden look.

use egui::{Color32, FontFamily, Shape};
use wiggleroom_art::Palette;

use crate::player::Player;

/// What is written in the brush font, and whether anything has grain.
fn carved(player: &Player) -> (String, bool) {
    let (mut written, mut has_grain) = (String::new(), false);
    for clipped in &player.window.output().shapes {
        match &clipped.shape {
            Shape::Text(text) => {
                let brush = FontFamily::Name("brush".into());
                if text.galley.job.sections.iter().any(|part| part.format.font_id.family == brush) {
                    let glyphs = || text.galley.rows.iter().flat_map(|row| &row.glyphs);
                    assert!(glyphs().all(|glyph| !glyph.uv_rect.is_nothing()));
                    written.extend(glyphs().map(|glyph| glyph.chr));
                }
            }
            Shape::Mesh(mesh) => has_grain |= mesh.texture_id != egui::TextureId::default(),
            _ => {}
        }
    }
    (written, has_grain)
}

fn is_warm(player: &Player) -> bool {
    let pages = [Palette::LIGHT_WOOD, Palette::DARK_WOOD].map(|palette| palette.page.0);
    let page: Color32 = player.window.ctx.global_style().visuals.panel_fill;
    pages.contains(&page.to_array())
}

#[test]
fn the_wooden_look_names_the_generals_warms_the_page_and_is_kept() {
    let mut player = Player::of("expert");
    assert!(carved(&player) == (String::new(), false) && !is_warm(&player));
    player.choose(&["View", "Wood"]);
    let mut player = player.come_back();
    let (written, has_grain) = carved(&player);
    assert!("曹操关羽张飞赵云马超黄忠卒".chars().all(|one| written.contains(one)), "{written}");
    assert!(has_grain && is_warm(&player));
    player.choose(&["View", "Bright"]);
    assert!(carved(&player) == (String::new(), false) && !is_warm(&player));
}

#[test]
fn wooden_blocks_are_clicked_where_they_are_drawn() {
    let mut player = Player::of("round-the-corner");
    player.choose(&["View", "Wood"]);
    player.press(egui::Key::Escape);
    player.win_by_clicks();
    assert!(player.board().is_solved());
}

#[test]
fn what_must_get_out_is_called_red_where_it_is_red() {
    let mut player = Player::of("pull-out");
    player.sees("the magenta car");
    player.choose(&["View", "Wood"]);
    player.sees("the red car");
}
