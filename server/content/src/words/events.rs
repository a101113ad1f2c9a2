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
    /// Its reason, for one that has no cause of its own on the wire.
    pub says: Option<&'static str>,
}

const fn event(name: &'static str) -> EventWord {
    EventWord { name, about: "", alias: None, operand: None, reaches_graphs: true, reads: Reads::empty(), says: None }
}

impl EventWord {
    const fn or(self, alias: &'static str) -> EventWord {
        EventWord { alias: Some(alias), ..self }
    }

    const fn with(self, operand: Operand) -> EventWord {
        EventWord { operand: Some(operand), ..self }
    }

    const fn saying(self, says: &'static str) -> EventWord {
        EventWord { says: Some(says), ..self }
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
        /// It gives up. Only `say`, `emote`, `signal`, `set`, and the moving of a door or switching of a spawn can follow.
        Reset = event("on_reset").for_rules_only(),
        /// It dies. A skill lands at once, and summons outlive it by the `orphan_time` setting.
        Death = event("on_death").for_rules_only(),
        /// An ally or a host has sent this signal.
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
        /// One of its summons has appeared.
        Summon = event("on_summon").saying("its summon {other} has appeared"),
        /// One of them has died.
        SummonDied = event("summon_died").saying("its summon {other} has died"),
        /// An allied monster has appeared, in its encounter or within the `ally_range` setting.
        AllySpawned = event("ally_spawned").saying("its ally {other} has appeared"),
        /// One has died there.
        AllyDied = event("ally_died").saying("its ally {other} has died"),
        /// This skill of its own has hit someone.
        SkillHit = event("skill_hit").with(Operand::new("SKILL", reference("skills"))).saying("its skill has hit {other}"),
        /// Someone on its aggro list has begun a wind-up. `event.amount` is its seconds.
        EnemyCasts = event("enemy_casts").saying("{other} has begun to cast"),
        /// An enemy, listed or not, has begun a wind-up that is aimed at it.
        CastAt = event("cast_at").saying("{other} has begun to cast at it"),
        /// An effect or a host has broken its wind-up or channel.
        Interrupted = event("interrupted").saying("it was interrupted"),
        /// It has settled at home after a reset.
        ReachedHome = event("reached_home").saying("it has reached its home"),
        /// Its patrol has come to a point of its route. `event.amount` is that point's number.
        ReachedWaypoint = event("reached_waypoint").saying("it has reached waypoint {value}"),
        /// Its patrol, or its way to a thing, has come to this marker or to one of this set. `event.amount` is the marker's number.
        Reached = event("reached").with(Operand::new("MARKER", id())).saying("it has reached the marker"),
        /// It has occupied this thing, or one of this set, to the end.
        Used = event("used").with(Operand::new("MARKER", id())).saying("it has used the thing"),
        /// It has heard a noise while calm. It hears steps once a second at most.
        Heard = event("heard").saying("it has heard a noise"),
        /// It has become suspicious.
        Suspects = event("suspects").saying("it has become suspicious"),
        /// It has found nobody, and ends its search.
        SearchOver = event("search_over").saying("it has searched in vain"),
        /// It sees someone strike an ally within the `ally_range` setting. The attacker is the source.
        AllyAttacked = event("ally_attacked").saying("it has seen {other} strike an ally"),
        /// A player or an enemy has come into the area of this marker, or of one of this set.
        Entered = EventWord { reads: Reads::OTHERS, ..event("entered").with(Operand::new("MARKER", id())).saying("{other} has entered the area") },
        /// A player has talked to it or used it.
        Interacted = event("interacted").saying("{other} has interacted with it"),
        /// A player has shown it this emote.
        Emoted = event("emoted").with(Operand::new("ID", id())).saying("{other} has emoted at it"),
        /// Its host has said yes to this [question](hosting.md#questions).
        Answered = event("answered").with(Operand::new("NAME", id())).saying("its host has said yes"),
        /// Its host has said no to it, or nothing in time.
        Unanswered = event("unanswered").with(Operand::new("NAME", id())).saying("its host has said no, or nothing"),
        /// A hit would have killed it, but for the effect `cannot_die`.
        DeathPrevented = event("death_prevented").saying("it would have died"),
    }
}

/// An event as content names it, such as `signal:alarm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub on: On,
    pub name: Option<Key>,
}

impl On {
    /// Its place in a set of events.
    pub const fn bit(self) -> u64 {
        1 << self as u32
    }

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
