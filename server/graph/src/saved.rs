//! A place, node by node. Unlike the words of a [`Place`], this does not depend on how a graph is laid out.

use crate::layout::{bits_of, progress};
use crate::node::{Kind, Node, Vocabulary};
use crate::run::{CLOSED, DOES_NOT_HOLD, OPEN};
use crate::{Graph, Place, Status, Time, path};

/// What an agent holds of one node. The default is a node that has never run.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct NodeState {
    pub is_running: bool,
    /// A task's memo, or the rounds that a loop has finished.
    pub count: u64,
    /// When a wait, time limit, service or cooldown is next due, when a utility node tries its failed choices again, or
    /// when a machine entered its state.
    pub time: Time,
    /// How the main node of a parallel has ended, or the node of a machine's state.
    pub result: Option<Status>,
    /// It is a choice of a utility node, and has failed lately.
    pub has_failed: bool,
    /// Of a gate that aborts lower priorities, once it has been looked at.
    pub was_open: Option<bool>,
    /// A machine's state, as a place among its states.
    pub state: usize,
    /// For each transition of that state that has a `held_for`: since when its condition has held.
    pub held_since: Vec<Option<Time>>,
}

fn timers<V: Vocabulary>(node: &Node<V>, state: usize) -> usize {
    let Kind::Machine(states) = &node.kind else { return 0 };
    states.get(state).map_or(0, |state| state.transitions.iter().filter(|way| way.held_for > 0).count())
}

fn ending(word: u64) -> Option<Status> {
    [Status::Success, Status::Failure].into_iter().find(|&status| progress::of(status) == word)
}

impl<V: Vocabulary> Graph<V> {
    /// In the order of their numbers.
    pub fn nodes(&self) -> impl Iterator<Item = &Node<V>> {
        let mut open = vec![&self.root];
        std::iter::from_fn(move || open.pop().inspect(|node| open.extend(node.children().into_iter().rev())))
    }

    /// Visits each node whose state is not the default, a parent before its children.
    pub fn save(&self, place: &Place, mut visit: impl FnMut(&Node<V>, NodeState)) {
        save(&self.root, &place.0, NodeState { is_running: place.is_running(), ..NodeState::default() }, &mut visit);
    }

    /// The reverse of [`Graph::save`].
    pub fn restore(&self, state_of: impl Fn(&Node<V>) -> NodeState) -> Place {
        let mut place = self.place();
        let root = restore(&self.root, &mut place.0, &state_of);
        place.set_running(root.is_running);
        place
    }
}

/// `state` has what the parent knows of the node.
fn save<V: Vocabulary>(
    node: &Node<V>,
    words: &[u64],
    mut state: NodeState,
    visit: &mut impl FnMut(&Node<V>, NodeState),
) {
    let (at, is_running) = (node.at as usize, state.is_running);
    match &node.kind {
        Kind::Gate(gate, _) => {
            let (word, shift) = bits_of(node.watchers.start);
            let bits = if gate.aborts_lower { words[word] >> shift & 3 } else { 0 };
            state.time = if gate.cooldown > 0 { words[at] } else { 0 };
            state.was_open = (bits != 0).then_some(bits == OPEN);
        }
        _ if !is_running => {}
        Kind::Task(_) | Kind::Loop(..) => state.count = words[at],
        Kind::Wait { .. } | Kind::TimeLimit(..) | Kind::Service(..) => state.time = words[at],
        Kind::Utility { .. } => state.time = words[at + 2],
        Kind::Parallel { .. } => state.result = ending(words[at]),
        Kind::Machine(_) => {
            (state.state, state.result, state.time) = (words[at] as usize, ending(words[at + 1]), words[at + 2]);
            let since = &words[at + 3..][..timers(node, state.state)];
            state.held_since = since.iter().map(|&time| (time != DOES_NOT_HOLD).then_some(time)).collect();
        }
        Kind::Check(_) | Kind::WaitUntil(_) | Kind::Selector(_) | Kind::Sequence(_) | Kind::Layers(_) => {}
        Kind::Random(_) | Kind::Invert(_) | Kind::Optional(_) => {}
    }
    if state != NodeState::default() {
        visit(node, state);
    }
    if !is_running && !node.remembers {
        return;
    }
    let failed = if is_running && matches!(node.kind, Kind::Utility { .. }) { words[at + 1] } else { 0 };
    for (child, number) in node.children().into_iter().zip(0..) {
        let mut state =
            NodeState { has_failed: failed.checked_shr(number).unwrap_or(0) & 1 != 0, ..NodeState::default() };
        if is_running {
            path::running_children(node, path::first_words(node, words), |running| {
                state.is_running |= running.number == child.number
            });
        }
        save(child, words, state, visit);
    }
}

fn restore<V: Vocabulary>(node: &Node<V>, words: &mut [u64], state_of: &impl Fn(&Node<V>) -> NodeState) -> NodeState {
    let (at, state) = (node.at as usize, state_of(node));
    let children: Vec<_> = node.children().into_iter().map(|child| restore(child, words, state_of)).collect();
    let current = children.iter().position(|child| child.is_running);
    let bits = |is_set: fn(&NodeState) -> bool| {
        (0..u64::BITS).zip(&children).map(|(bit, child)| u64::from(is_set(child)) << bit).sum()
    };
    let progress = |is_running, result: Option<Status>| match is_running {
        true => progress::RUNNING,
        false => result.map_or(progress::NOT_STARTED, progress::of),
    };
    let own = match &node.kind {
        Kind::Gate(gate, _) => {
            if let Some(is_open) = state.was_open.filter(|_| gate.aborts_lower) {
                let (word, shift) = bits_of(node.watchers.start);
                words[word] |= if is_open { OPEN } else { CLOSED } << shift;
            }
            Vec::from_iter((gate.cooldown > 0).then_some(state.time))
        }
        _ if !state.is_running => Vec::new(),
        Kind::Task(_) => vec![state.count],
        Kind::Loop(..) => vec![state.count, progress(current.is_some(), None)],
        Kind::Wait { .. } | Kind::TimeLimit(..) | Kind::Service(..) => vec![state.time],
        Kind::Selector(nodes) if node.is_planned() => vec![current.unwrap_or(nodes.len()) as u64],
        Kind::Selector(_) | Kind::Sequence(_) | Kind::Random(_) => vec![current.unwrap_or(0) as u64],
        Kind::Utility { .. } => vec![current.unwrap_or(0) as u64, bits(|child| child.has_failed), state.time],
        Kind::Layers(_) => vec![bits(|child| child.is_running)],
        Kind::Parallel { .. } => {
            vec![progress(children[0].is_running, state.result), progress(children[1].is_running, None)]
        }
        Kind::Machine(states) => {
            let number = state.state.min(states.len().saturating_sub(1));
            let since = (0..timers(node, number))
                .map(|timer| state.held_since.get(timer).copied().flatten().unwrap_or(DOES_NOT_HOLD));
            [number as u64, progress(current.is_some(), state.result), state.time].into_iter().chain(since).collect()
        }
        Kind::Check(_) | Kind::WaitUntil(_) | Kind::Invert(_) | Kind::Optional(_) => Vec::new(),
    };
    words.iter_mut().skip(at).zip(own).for_each(|(word, value)| *word = value);
    state
}
