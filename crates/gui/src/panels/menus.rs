//! The menu bar, and the game's title.

use egui::containers::menu::{MenuConfig, menu_style};
use egui::{
    Align, Button, Frame, Layout, MenuBar, Response, RichText, Role, Sense, Style, Ui, WidgetInfo,
    pos2, vec2,
};
use wiggleroom_play::presenter::{Entry, Menu};
use wiggleroom_play::{Action, Command, Presenter, say};

use crate::buttons::key_label;
use crate::fingers::is_touching;
use crate::icons::Icon;
use crate::surface::pressable;
use crate::theme::{self, bold, colour};
use crate::widgets::{fitted, focus_ring};

fn roomy(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.item_spacing = vec2(0.0, 1.0);
    style.spacing.interact_size.y = 28.0;
    style.visuals.widgets.inactive.bg_stroke = egui::Stroke::NONE;
}

pub(crate) fn menus(ui: &mut Ui, presenter: &mut Presenter, with_title: bool) {
    MenuBar::new().style(roomy).config(MenuConfig::new().style(roomy)).ui(ui, |ui| {
        home_button(ui, presenter);
        presenter.menus().into_iter().for_each(|one| menu(ui, presenter, one));
        if with_title {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| title(ui, presenter, 14.5));
        }
    });
}

/// On the home screen it keeps its place, so that the menus keep theirs.
fn home_button(ui: &mut Ui, presenter: &mut Presenter) {
    let (item, palette) = (presenter.item(&Command::Home.into()), theme::palette(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(38.0, 28.0));
    if !item.is_enabled {
        return Icon::Home.paint(ui.painter(), place.center(), colour(palette.accent));
    }
    let paint = |ui: &Ui, press: f32| {
        ui.painter().rect_filled(place, 8.0, colour(palette.ink.faded(0.1 * press)));
        Icon::Home.paint(ui.painter(), place.center(), colour(palette.ink));
        if presenter.is_daily_waiting() {
            ui.painter().circle_filled(
                place.center() + vec2(10.0, -8.0),
                4.0,
                colour(palette.accent),
            );
        }
    };
    let response = pressable(ui, place.expand2(vec2(2.0, 7.0)), &item.name, 8.0, paint);
    let tip = say!("with-shortcut", name = item.name, key = item.shortcut);
    if response.on_hover_text(tip).clicked() {
        presenter.act(Command::Home);
    }
}

/// A menu that is taller than a small window scrolls.
fn menu(ui: &mut Ui, presenter: &mut Presenter, Menu { name, groups }: Menu) {
    ui.menu_button(name, |ui| {
        let room = ui.ctx().content_rect().height() - 64.0;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            for (index, group) in groups.into_iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                group.into_iter().for_each(|one| entry(ui, presenter, one));
            }
        });
    });
}

/// Gives a widget the margins that a button has of itself.
fn padded(ui: &mut Ui, widget: impl FnOnce(&mut Ui) -> Response) -> Response {
    Frame::NONE.inner_margin(vec2(9.0, 0.0)).show(ui, widget).inner
}

fn entry(ui: &mut Ui, presenter: &mut Presenter, entry: Entry) {
    match entry {
        Entry::Action(action) => item(ui, presenter, action),
        Entry::Submenu(name, actions) => {
            ui.menu_button(name, |ui| actions.into_iter().for_each(|one| item(ui, presenter, one)));
        }
        Entry::Heading(name) => {
            ui.add_space(4.0);
            padded(ui, |ui| ui.label(RichText::new(name).small().weak()));
        }
    }
}

fn item(ui: &mut Ui, presenter: &mut Presenter, action: Action) {
    let item = presenter.item(&action);
    let response = match (item.is_on, &action) {
        (Some(is_on), Action::Toggle(setting)) if setting.is_choice() => {
            padded(ui, |ui| ui.radio(is_on, &item.name))
        }
        (Some(mut is_on), _) => padded(ui, |ui| ui.checkbox(&mut is_on, &item.name)),
        (None, _) => {
            let mut button = Button::new(&item.name);
            if let Some(key) = item.shortcut.filter(|_| !is_touching(ui.ctx())) {
                button = button.shortcut_text(format!("     {}", key_label(ui.ctx(), key)));
            }
            ui.add_enabled(item.is_enabled, button).accessible_name(item.name)
        }
    };
    if response.clicked() {
        // egui closes a menu only for the pointer, and not for a key or a screen reader.
        if item.is_on.is_none() {
            ui.close();
        }
        presenter.act(action);
    }
}

/// The game's name, which is also the way to another game.
pub(crate) fn title(ui: &mut Ui, presenter: &mut Presenter, size: f32) {
    const AROUND: f32 = 36.0;
    let (name, ink) = (presenter.numbered_title(), ui.visuals().text_color());
    let text = fitted(ui, &name, bold(size), ui.available_width() - AROUND, 1);
    let (rect, response) =
        ui.allocate_exact_size(vec2(text.size().x + AROUND, size + 13.5), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, say!("title-choose", title = &name))
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, 8.0, ui.visuals().widgets.hovered.weak_bg_fill);
    }
    focus_ring(ui, &response, 8.0);
    ui.painter().galley(pos2(rect.left() + 9.0, rect.center().y - text.size().y / 2.0), text, ink);
    Icon::Down.paint(ui.painter(), rect.right_center() - vec2(14.0, 0.0), ink);
    if response.clicked() {
        presenter.act(presenter.title_action());
    }
}
