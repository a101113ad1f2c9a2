//! Events: what can happen to a monster, which a rule or a graph can wait for.

use std::fmt;

use super::{Operand, Reads, words};
use crate::Key;
use crate::schema::{id, reference};

pub struct EventWord {
    pub name: &'static str,
    pub about: &'static str,
    /// Another name for it.
    pub alias: Option<&'static str>,
    /// What follows the colon, as in `signal:NAME`.
    pub operand: Option<Operand>,
    /// False where no graph is running at the time.
    pub reaches_graphs: bool,
    /// What a monster must look at to learn of it. Most events come to the monster, and wake it.
    pub reads: Reads,
}

const fn event(name: &'static str) -> EventWord {
    EventWord { name, about: "", alias: None, operand: None, reaches_graphs: true, reads: Reads::empty() }
}

impl EventWord {
    const fn or(self, alias: &'static str) -> EventWord {
        EventWord { alias: Some(alias), ..self }
    }

    const fn with(self, operand: Operand) -> EventWord {
        EventWord { operand: Some(operand), ..self }
    }

    const fn for_rules_only(self) -> EventWord {
        EventWord { reaches_graphs: false, ..self }
    }
}

words! {
    /// A kind of event.
    On: EventWord {
        /// It has spawned. A rule that summons, buffs, sets a phase or a variable, or runs something fires again after a reset.
        Spawn = event("on_spawn").or("always").for_rules_only(),
        /// Its fight has begun.
        Engage = event("on_engage").or("on_combat"),
        /// It has killed someone.
        Kill = event("on_kill"),
        /// It gives up. Only `say`, `emote`, `signal` and the moving of a door can follow.
        Reset = event("on_reset").for_rules_only(),
        /// It dies. A skill lands at once, and summons outlive it by the `orphan_time` setting.
        Death = event("on_death").for_rules_only(),
        /// An ally has sent this signal.
        Signal = event("signal").with(Operand::new("NAME", id())),
        /// This skill has hit it. `attack` is any basic attack.
        HitBy = event("hit_by").with(Operand::new("SKILL", reference("skills"))),
        /// It was hit from more than 1 m beyond its `reach`.
        HitFromRange = event("hit_from_range"),
        /// It was hit from no farther than that.
        HitInMelee = event("hit_in_melee"),
        /// A rule of its own with this `name` or `cooldown_group` has fired.
        After = event("after").with(Operand::new("NAME", id())),
        /// In a fight, this graph has succeeded or this hook has said yes.
        Scripted = EventWord { reads: Reads::all(), ..event("scripted").with(Operand::new("ID", id())).for_rules_only() },
    }
}

/// An event as content names it, such as `signal:alarm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub on: On,
    pub name: Option<Key>,
}

impl On {
    pub const fn with(self, name: Key) -> Trigger {
        Trigger { on: self, name: Some(name) }
    }
}

impl From<On> for Trigger {
    fn from(on: On) -> Trigger {
        Trigger { on, name: None }
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on.fmt(out)?;
        self.name.map_or(Ok(()), |name| write!(out, ":{name}"))
    }
}
