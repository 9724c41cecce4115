//! What is on the screen, told to `mirror.js` for screen readers. eframe drops egui's AccessKit
//! tree in a page, so it is read here, and cut down to the widgets that say something.

use std::collections::{BTreeMap, HashMap};

use egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use serde::Serialize;

/// A widget as the page's elements show it.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Widget {
    /// As text, since JavaScript's numbers are too small for it.
    id: String,
    role: &'static str,
    text: String,
    #[serde(rename = "box")]
    bounds: [i32; 4],
    states: BTreeMap<&'static str, String>,
    live: bool,
    children: Vec<Widget>,
}

/// The widgets in reading order. What lies under a sheet is left out.
pub(super) fn widgets(tree: &TreeUpdate, zoom: f32) -> Vec<Widget> {
    let nodes = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut widgets = Vec::new();
    if let Some(info) = &tree.tree {
        collect(info.root, &nodes, zoom.into(), &mut widgets);
    }
    let sheet = widgets.iter().position(|widget| widget.role == "dialog");
    widgets.split_off(sheet.unwrap_or(0))
}

/// What egui is told when a screen reader clicks on a widget, or moves to it.
pub(super) fn request(id: &str, is_click: bool) -> Option<egui::Event> {
    Some(egui::Event::AccessKitActionRequest(ActionRequest {
        action: if is_click { Action::Click } else { Action::Focus },
        target_tree: TreeId::ROOT,
        target_node: NodeId(id.parse().ok()?),
        data: None,
    }))
}

fn collect(id: NodeId, nodes: &HashMap<NodeId, &Node>, zoom: f64, widgets: &mut Vec<Widget>) {
    // A tooltip and a run of text only say again what their widget does.
    let is_echo = |node: &Node| matches!(node.role(), Role::TextRun | Role::Tooltip);
    let Some(&node) = nodes.get(&id).filter(|node| !is_echo(node)) else { return };
    let (role, mut text, mut within) = (aria_role(node), name(node, nodes), Vec::new());
    node.children().iter().for_each(|&child| collect(child, nodes, zoom, &mut within));
    if role == "dialog" && text.is_empty() {
        // A sheet begins with its title.
        text = within.first().map(|title| title.text.clone()).unwrap_or_default();
    }
    if text.is_empty() || node.role() == Role::Window {
        return widgets.append(&mut within);
    }
    let widget = |id, role, text, states, children| Widget {
        id,
        role,
        text,
        bounds: node.bounds().map_or([0; 4], |rect| {
            [rect.x0, rect.y0, rect.width(), rect.height()]
                .map(|length| (zoom * length).round() as i32)
        }),
        states,
        live: node.live().is_some_and(|live| live != Live::Off),
        children,
    };
    let children = match role {
        "dialog" | "group" => std::mem::take(&mut within),
        "textbox" => {
            let typed = node.value().unwrap_or_default().into();
            vec![widget(format!("{} typed", id.0), "", typed, BTreeMap::new(), Vec::new())]
        }
        _ => Vec::new(),
    };
    widgets.push(widget(id.0.to_string(), role, text, states(node, role), children));
    // A menu hangs from its button, but an element that is a button cannot hold others.
    widgets.append(&mut within);
}

/// Plain text has none.
fn aria_role(node: &Node) -> &'static str {
    match node.role() {
        Role::Dialog => "dialog",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::Slider | Role::SpinButton => "slider",
        Role::ProgressIndicator => "progressbar",
        Role::Image => "img",
        Role::Label => "",
        Role::GenericContainer | Role::Group | Role::ListBox | Role::Menu | Role::Pane => "group",
        Role::Button => "button",
        _ if node.supports_action(Action::Click) => "button",
        _ => "",
    }
}

fn name(node: &Node, nodes: &HashMap<NodeId, &Node>) -> String {
    let labels = node.labelled_by().iter().filter_map(|id| nodes.get(id)?.value());
    let own = node.label().or(node.value().filter(|_| aria_role(node) != "textbox"));
    own.into_iter().chain(labels).collect::<Vec<_>>().join(" ")
}

fn states(node: &Node, role: &str) -> BTreeMap<&'static str, String> {
    let toggle = if role == "button" { "pressed" } else { "checked" };
    let states = [
        ("disabled", node.is_disabled().then(|| "true".into())),
        (toggle, node.toggled().map(|toggled| (toggled == Toggled::True).to_string())),
        ("valuenow", node.numeric_value().map(|value| (value.round() as i64).to_string())),
    ];
    states.into_iter().filter_map(|(state, value)| Some((state, value?))).collect()
}
