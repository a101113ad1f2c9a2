//! A graph as a Mermaid flowchart.

use aggrod_graph::{Kind, State};

use super::plan::Planner;
use super::{Graph, Label, Node, Words};

impl Graph {
    /// Children hang from solid lines, in order. A state is a rounded box, and a transition a dotted arrow.
    pub fn to_mermaid(&self) -> String {
        let mut lines = vec!["flowchart TD".to_owned()];
        draw(self.nodes.root(), &mut lines);
        lines.join("\n    ")
    }
}

/// Anything but plain text becomes an entity, so that no name can be read as markup.
fn shown(label: &Label) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " _.,=+/".contains(c);
    let text: String =
        label.text.chars().map(|c| if is_plain(c) { c.to_string() } else { format!("#{};", u32::from(c)) }).collect();
    format!("\"{}\"", if text.is_empty() { " " } else { &text })
}

/// Returns the node's id.
fn draw(node: &Node, lines: &mut Vec<String>) -> String {
    let (id, text) = (format!("n{}", node.number()), shown(&node.label));
    lines.push(match node.kind {
        Kind::Gate(..) | Kind::Check(_) | Kind::WaitUntil(_) => format!("{id}{{{{{text}}}}}"),
        Kind::Task(_) | Kind::Wait { .. } => format!("{id}[{text}]"),
        _ => format!("{id}[[{text}]]"),
    });
    if let Kind::Machine(states) = &node.kind {
        lines.push(format!("{id} --> {id}s0"));
        states.iter().enumerate().for_each(|(number, state)| draw_state(&id, number, state, lines));
        return id;
    }
    let children = node.children();
    for (number, child) in children.iter().enumerate() {
        let edge = match &node.kind {
            _ if let Some((planner, _)) = node.planner::<Planner>() => {
                format!("|{}|", shown(&Label { text: planner.role_of(number), ..node.label }))
            }
            Kind::Selector(_) | Kind::Sequence(_) => format!("|{}|", number + 1),
            Kind::Parallel { .. } => ["|main|", "|background|"][number].to_owned(),
            Kind::Service(..) => ["|service|", ""][number].to_owned(),
            Kind::Random(weighted) => format!("|weight {}|", weighted[number].0),
            Kind::Utility { choices, .. } => {
                let factors: Vec<_> = choices[number].score.iter().map(|factor| factor.of.text.as_str()).collect();
                format!("|{}|", shown(&Label { text: factors.join(", ").into(), ..node.label }))
            }
            _ => String::new(),
        };
        let child = draw(child, lines);
        lines.push(format!("{id} -->{edge} {child}"));
    }
    id
}

fn draw_state(machine: &str, number: usize, state: &State<Words>, lines: &mut Vec<String>) {
    let id = format!("{machine}s{number}");
    lines.push(format!("{id}([{}])", shown(&state.label)));
    for (edge, node) in [("enter", &state.entry), ("do", &state.node)] {
        if let Some(node) = node {
            let child = draw(node, lines);
            lines.push(format!("{id} ---|{edge}| {child}"));
        }
    }
    for transition in &state.transitions {
        let (when, to) = (shown(&transition.label), transition.to);
        let line = match transition.action.as_ref().map(|action| draw(action, lines)) {
            Some(action) => format!("{id} -.->|{when}| {action} -.-> {machine}s{to}"),
            None => format!("{id} -.->|{when}| {machine}s{to}"),
        };
        lines.push(line);
    }
}
