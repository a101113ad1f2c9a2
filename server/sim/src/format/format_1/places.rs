//! A monster's place in a graph, as format 1 has it: words of 64 bits, laid out by the shape of the graph.
//!
//! First come flags: two bits for the root, and two for each gate that aborts lower priorities. Then one word for each
//! cooldown. The rest is a stack, in which children that never run together share their words.

use aggrod_content::internals::Node;
use aggrod_graph::{Kind, NodeState, Status};

const RUNNING: u64 = 1;
const OPEN: u64 = 2;

struct Reader<'a> {
    words: &'a [u64],
    watchers: usize,
    next_cooldown: usize,
    /// Every node in the order of its number, with its state.
    nodes: Vec<(&'a Node, NodeState)>,
}

pub fn read<'a>(root: &'a Node, words: &'a [u64]) -> Vec<(&'a Node, NodeState)> {
    let (watchers, cooldowns) = count_gates(root);
    let flags = watchers / 32 + 1;
    let mut reader = Reader { words, watchers: 0, next_cooldown: flags, nodes: Vec::new() };
    reader.visit(root, flags + cooldowns, reader.word(0) & RUNNING != 0, false);
    reader.nodes
}

fn count_gates(node: &Node) -> (usize, usize) {
    let own = match &node.kind {
        Kind::Gate(gate, _) => (gate.aborts_lower.into(), (gate.cooldown > 0).into()),
        _ => (0, 0),
    };
    node.children().into_iter().map(count_gates).fold(own, |all, child| (all.0 + child.0, all.1 + child.1))
}

fn ending(word: u64) -> Option<Status> {
    (word > RUNNING).then(|| Status::of(word == 2))
}

impl<'a> Reader<'a> {
    fn word(&self, at: usize) -> u64 {
        self.words.get(at).copied().unwrap_or(0)
    }

    /// The node's words start at `at`. Returns the first that is free after it and its children.
    fn visit(&mut self, node: &'a Node, at: usize, is_running: bool, has_failed: bool) -> usize {
        let (mut state, [first, second, third]) =
            (NodeState::default(), [0, 1, 2].map(|offset| self.word(at + offset)));
        let timers = |state: &aggrod_graph::State<_>| state.transitions.iter().filter(|way| way.held_for > 0).count();
        let mut state_node = None;
        let own_words = match &node.kind {
            Kind::Task(_) | Kind::Loop(..) => {
                state.count = first;
                if matches!(node.kind, Kind::Loop(..)) { 2 } else { 1 }
            }
            Kind::Wait { .. } | Kind::TimeLimit(..) | Kind::Service(..) => {
                state.time = first;
                1
            }
            Kind::Parallel { .. } => {
                state.result = ending(first);
                2
            }
            Kind::Utility { .. } => {
                state.time = third;
                3
            }
            Kind::Machine(states) => {
                let current = states.get(first as usize);
                let since = (0..current.map_or(0, timers)).map(|timer| self.word(at + 3 + timer));
                state.held_since = since.map(|time| (time != u64::MAX).then_some(time)).collect();
                (state.state, state.result, state.time) = (first as usize, ending(second), third);
                state_node = current.and_then(|current| current.node.as_ref());
                3 + states.iter().map(timers).max().unwrap_or(0)
            }
            Kind::Selector(_) | Kind::Sequence(_) | Kind::Layers(_) | Kind::Random(_) => 1,
            _ => 0,
        };
        let mut state = if is_running { state } else { NodeState::default() };
        (state.is_running, state.has_failed) = (is_running, has_failed);
        self.read_gate(node, &mut state);
        self.nodes.push((node, state));

        let side_by_side = matches!(node.kind, Kind::Parallel { .. } | Kind::Layers(_) | Kind::Service(..));
        let mut end = at + own_words;
        for (child, number) in node.children().into_iter().zip(0..) {
            let has_bit = |word: u64| word.checked_shr(number).unwrap_or(0) & 1 != 0;
            let runs = match &node.kind {
                Kind::Selector(_) | Kind::Sequence(_) | Kind::Random(_) | Kind::Utility { .. } => {
                    first == u64::from(number)
                }
                Kind::Machine(_) => second == RUNNING && state_node.is_some_and(|own| std::ptr::eq(own, child)),
                Kind::Loop(..) => second == RUNNING,
                Kind::Service(..) => number == 1,
                Kind::Parallel { .. } => (if number == 0 { first } else { second }) == RUNNING,
                Kind::Layers(_) => has_bit(first),
                _ => true,
            };
            let has_failed = is_running && matches!(node.kind, Kind::Utility { .. }) && has_bit(second);
            end = end.max(self.visit(
                child,
                if side_by_side { end } else { at + own_words },
                is_running && runs,
                has_failed,
            ));
        }
        end
    }

    fn read_gate(&mut self, node: &Node, state: &mut NodeState) {
        let Kind::Gate(gate, _) = &node.kind else { return };
        if gate.cooldown > 0 {
            state.time = self.word(self.next_cooldown);
            self.next_cooldown += 1;
        }
        if gate.aborts_lower {
            self.watchers += 1;
            let bits = self.word(self.watchers / 32) >> (self.watchers % 32 * 2) & 3;
            state.was_open = (bits != 0).then_some(bits == OPEN);
        }
    }
}
