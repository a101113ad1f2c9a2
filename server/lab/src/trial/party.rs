//! What the players of a trial do at each tick.

use aggrod_content::{Class, Share};
use aggrod_sim::internals::{Body, Dice};
use aggrod_sim::{Command, EntityId, Input, PlayerId, Time, Zone};
use glam::Vec3;

use super::habits::{Habits, PartyRole, SkillLevel};
use super::{abilities, footwork, targets};

/// A player decides this often, in ticks, as people take a moment.
pub(super) const TURN_TICKS: u32 = 4;

pub(super) struct Member {
    pub player: PlayerId,
    pub habits: Habits,
    /// At which of those ticks they decide.
    pub turn: u64,
    /// Where a tank holds a monster, in a fight against several that are best kept apart.
    pub post: Option<Vec3>,
}

/// One player's view of the fight, as they decide.
pub(super) struct Turn<'a> {
    pub zone: &'a Zone,
    pub me: &'a Body,
    pub class: &'a Class,
    pub member: &'a Member,
    /// The living players, the leader first.
    pub party: &'a [&'a Body],
    pub foes: &'a [&'a Body],
    /// The casts that someone is interrupting in this tick.
    pub answered: &'a [EntityId],
    pub seed: u64,
}

impl Turn<'_> {
    pub fn level(&self) -> SkillLevel {
        self.member.habits.level
    }

    /// Without a mind for mechanics, nobody has a role.
    pub fn is(&self, role: PartyRole) -> bool {
        self.level().minds_mechanics() && self.member.habits.role == role
    }

    /// Whether they have by now taken in something that began then. `which` tells it from others of that moment.
    pub fn has_noticed(&self, began_at: Time, which: u64) -> bool {
        self.zone.now() >= began_at + self.member.habits.reaction_ms
            && self.rolls(self.level().attention(), began_at ^ which << 32)
    }

    /// The same `occasion` always gives the same answer.
    pub fn rolls(&self, chance: Share, occasion: u64) -> bool {
        Dice::new(self.seed, "attention", [self.member.player.0, occasion]).passes(chance)
    }

    pub fn reaches(&self, range: f32, other: &Body) -> bool {
        self.reaches_from(self.me.position, range, other)
    }

    pub fn reaches_from(&self, place: Vec3, range: f32, other: &Body) -> bool {
        place.distance(other.position) <= range + other.bulk()
            && !other.is_above(range)
            && self.zone.map().sees(place, other.position)
    }
}

pub(super) fn decide(zone: &Zone, members: &[Member], foes: &[&Body], seed: u64, inputs: &mut Vec<Input>) {
    let body_of = |member: &Member| zone.state().bodies.living(zone.body_of(member.player)?);
    let (party, mut answered): (Vec<_>, _) = (members.iter().filter_map(body_of).collect(), Vec::new());
    let is_due = |member: &&Member| {
        zone.current_tick() % u64::from(TURN_TICKS) == member.turn || abilities::awaits_next_tick(zone, member.player)
    };
    for (member, me) in members.iter().filter(is_due).filter_map(|member| Some((member, body_of(member)?))) {
        let Some(class) = zone.content().class_index(&me.kind).filter(|_| me.held_by().is_none()) else { continue };
        let turn = Turn {
            zone,
            me,
            class: &zone.content().classes[class],
            member,
            party: &party,
            foes,
            answered: &answered,
            seed,
        };
        let foe = targets::choose(&turn);
        let step = turn.level().minds_mechanics().then(|| footwork::step(&turn, foe)).flatten();
        let deed = abilities::choose(&turn, foe, step.as_ref().is_some_and(|step| step.is_urgent));
        let walk = match step {
            Some(step) if step.is_urgent || me.swing.is_none() => step.command,
            None if deed.is_none() && me.swing.is_none() => foe.and_then(|foe| footwork::approach(&turn, foe)),
            _ => None,
        };
        answered.extend(deed.as_ref().and_then(|deed| deed.interrupts));
        let commands: [Option<Command>; 2] = [walk, deed.map(|deed| deed.command)];
        inputs.extend(commands.into_iter().flatten().map(|command| Input::Command {
            player: member.player,
            sequence: 0,
            actor: None,
            command,
        }));
    }
}
