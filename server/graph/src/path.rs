//! Reading from a place what is running.

use crate::Time;
use crate::layout::progress::RUNNING;
use crate::node::{Kind, Node, State, Vocabulary};

/// One running node.
#[derive(Debug)]
pub struct Step<'a, V: Vocabulary> {
    pub node: &'a Node<V>,
    /// The root is at 0.
    pub depth: u32,
    /// For a machine: its state, and when it entered that.
    pub state: Option<(&'a State<V>, Time)>,
}

/// Visits the running children of a node that is running itself.
pub(crate) fn running_children<'a, V: Vocabulary>(
    node: &'a Node<V>,
    own: [u64; 2],
    mut visit: impl FnMut(&'a Node<V>),
) {
    let current = own[0] as usize;
    let one = match &node.kind {
        Kind::Task(_) | Kind::Check(_) | Kind::WaitUntil(_) | Kind::Wait { .. } => None,
        Kind::Selector(nodes) | Kind::Sequence(nodes) => nodes.get(current),
        Kind::Random(weighted) => weighted.get(current).map(|(_, node)| node),
        Kind::Utility { choices, .. } => choices.get(current).map(|choice| &choice.node),
        Kind::Machine(states) => {
            states.get(current).and_then(|state| state.node.as_ref()).filter(|_| own[1] == RUNNING)
        }
        Kind::Loop(_, child) => (own[1] == RUNNING).then_some(&**child),
        Kind::Gate(_, child) | Kind::TimeLimit(_, child) | Kind::Invert(child) | Kind::Optional(child) => {
            Some(&**child)
        }
        Kind::Service(_, both) => Some(&both[1]),
        Kind::Parallel { both, .. } => {
            return both.iter().zip(own).filter(|(_, word)| *word == RUNNING).for_each(|(child, _)| visit(child));
        }
        Kind::Layers(layers) => {
            return layers
                .iter()
                .zip(0..)
                .filter(|(_, bit)| own[0] >> bit & 1 != 0)
                .for_each(|(layer, _)| visit(layer));
        }
    };
    if let Some(node) = one {
        visit(node);
    }
}

/// A node that has no words of its own may start at the very end.
pub(crate) fn first_words<V: Vocabulary>(node: &Node<V>, words: &[u64]) -> [u64; 2] {
    [0, 1].map(|offset| words.get(node.at as usize + offset).copied().unwrap_or(0))
}

pub(crate) fn trace<'a, V: Vocabulary>(node: &'a Node<V>, words: &[u64], depth: u32, steps: &mut Vec<Step<'a, V>>) {
    let own = first_words(node, words);
    let state = match &node.kind {
        Kind::Machine(states) => states.get(own[0] as usize).map(|state| (state, words[node.at as usize + 2])),
        _ => None,
    };
    steps.push(Step { node, depth, state });
    running_children(node, own, |child| trace(child, words, depth + 1, steps));
}
