//! Which words of a place belong to which node.
//!
//! First come flags: one bit for the root, and two for each watcher. Then one word for each cooldown. The rest is used
//! as a stack, in which children that never run together share their words.

use crate::node::{Kind, Node, State, Vocabulary};

pub(crate) const ROOT_RUNS: u64 = 1;
const WATCHERS_PER_WORD: u32 = 32;

/// A gate that aborts lower priorities. A selector above it looks at it without going down to it.
#[derive(Debug)]
pub(crate) struct Watcher<V: Vocabulary> {
    pub condition: Option<V::Condition>,
    /// The word that holds when its cooldown ends.
    pub ready_at: Option<u32>,
}

#[derive(Debug)]
pub(crate) struct Layout<V: Vocabulary> {
    pub watchers: Vec<Watcher<V>>,
    pub words: usize,
    nodes: u32,
    next_cooldown: u32,
}

/// The word and the shift of a watcher's two bits.
pub(crate) fn bits_of(watcher: u32) -> (usize, u32) {
    (((watcher + 1) / WATCHERS_PER_WORD) as usize, (watcher + 1) % WATCHERS_PER_WORD * 2)
}

impl<V: Vocabulary> Layout<V> {
    pub fn of(root: &mut Node<V>) -> Layout<V> {
        let (watchers, cooldowns) = count_gates(root);
        let flags = watchers / WATCHERS_PER_WORD + 1;
        let mut layout = Layout { watchers: Vec::new(), words: 0, nodes: 0, next_cooldown: flags };
        layout.words = layout.assign(root, flags + cooldowns) as usize;
        layout
    }

    /// Gives a node the words from `free` on, and returns the first that is free after it and its children.
    fn assign(&mut self, node: &mut Node<V>, free: u32) -> u32 {
        (node.number, node.at, node.watchers.start) = (self.nodes, free, self.watchers.len() as u32);
        self.nodes += 1;
        let first_cooldown = self.next_cooldown;
        if let Kind::Gate(gate, _) = &node.kind {
            let ready_at = (gate.cooldown > 0).then_some(self.next_cooldown);
            node.at = self.next_cooldown;
            self.next_cooldown += u32::from(ready_at.is_some());
            self.watchers.extend(gate.aborts_lower.then(|| Watcher { condition: gate.condition.clone(), ready_at }));
        }
        let side_by_side = matches!(node.kind, Kind::Parallel { .. } | Kind::Layers(_) | Kind::Service(..));
        let own_end = free + own_words(&node.kind);
        let mut end = own_end;
        for child in node.children_mut() {
            end = end.max(self.assign(child, if side_by_side { end } else { own_end }));
        }
        node.watchers.end = self.watchers.len() as u32;
        node.remembers = !node.watchers.is_empty() || self.next_cooldown > first_cooldown;
        end
    }
}

/// The watchers and the cooldowns at or under a node.
fn count_gates<V: Vocabulary>(node: &Node<V>) -> (u32, u32) {
    let own = match &node.kind {
        Kind::Gate(gate, _) => (gate.aborts_lower.into(), (gate.cooldown > 0).into()),
        _ => (0, 0),
    };
    node.children().into_iter().map(count_gates).fold(own, |all, child| (all.0 + child.0, all.1 + child.1))
}

fn own_words<V: Vocabulary>(kind: &Kind<V>) -> u32 {
    match kind {
        Kind::Check(_) | Kind::WaitUntil(_) | Kind::Gate(..) | Kind::Invert(_) | Kind::Optional(_) => 0,
        Kind::Parallel { .. } | Kind::Loop(..) => 2,
        Kind::Utility { .. } => 3,
        Kind::Machine(states) => {
            let timers =
                |state: &State<V>| state.transitions.iter().filter(|transition| transition.held_for > 0).count();
            3 + states.iter().map(timers).max().unwrap_or(0) as u32
        }
        _ => 1,
    }
}

/// How a child that its parent remembers stands. A new word is 0, so nothing has started.
pub(crate) mod progress {
    use crate::Status;

    pub const NOT_STARTED: u64 = 0;
    pub const RUNNING: u64 = of(Status::Running);

    pub const fn of(status: Status) -> u64 {
        status as u64 + 1
    }
}
