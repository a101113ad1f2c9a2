//! Whom a monster is with: its leader, its group and its team.

use aggrod_content::tables::TeamRow;
use aggrod_content::{Key, Position, Style};

use super::Mind;
use crate::messages::{EntityId, Mode, Role};
use crate::store::{Body, Encounter};

impl<'a> Mind<'a> {
    /// Whom it keeps near while calm: its player, its owner, or the leader of its group. Only a player may be dead.
    #[inline]
    pub fn leader(&self) -> Option<&'a Body> {
        let is_alone = self.brain.ties.is_none() && self.brain.group.is_none() && self.body.role == Role::Monster;
        if is_alone { None } else { self.find_leader() }
    }

    fn find_leader(&self) -> Option<&'a Body> {
        if let Some(bond) = self.brain.bond() {
            return self.scene.state.players.get(&bond.player).map(|player| self.other(player.body));
        }
        let leader = self.body.owner.map(|owner| self.other(owner)).or_else(|| self.group_leader());
        leader.filter(|leader| leader.id != self.body.id)
    }

    pub fn is_companion(&self) -> bool {
        self.brain.bond().is_some() && !self.body.is_bodiless
    }

    /// The first living member or, on a patrol, the one that has lived longest. In a team, whoever leads goes on leading until it dies or is held.
    pub fn group_leader(&self) -> Option<&'a Body> {
        if self.team().is_none() {
            // The fade-in ends a fixed time after a spawn.
            let born = |member: &Body| self.scene.state.brains[member.id].fade_until;
            return if self.brain.has_route {
                self.group().min_by_key(|member| born(member))
            } else {
                self.group().next()
            };
        }
        let leads = |member: &Body| self.scene.state.brains[member.id].ties.as_ref().is_some_and(|ties| ties.leads);
        self.group().min_by_key(|member| (member.held_by().is_some(), !leads(member)))
    }

    /// The living members of its group, itself among them. A companion is away from its own.
    pub fn group(&self) -> impl Iterator<Item = &'a Body> + use<'a> {
        let state = self.scene.state;
        let slots = self
            .brain
            .group
            .filter(|_| self.brain.bond().is_none())
            .and_then(|group| self.scene.index.groups.get(&group));
        let members =
            slots.into_iter().flatten().filter_map(|&slot| state.bodies.living(state.slots[slot as usize].occupant?));
        members.filter(|member| state.brains[member.id].bond().is_none())
    }

    pub fn encounter(&self) -> Option<&'a Encounter> {
        self.scene.state.encounters.get(&self.body.encounter()?)
    }

    /// The marker that takes the place of its chase rule.
    pub fn arena(&self) -> Option<Key> {
        self.scene.catalog.encounter(self.body.encounter()?)?.arena
    }

    /// Whether others carry its fight on, so that it need not reach anyone itself.
    pub fn is_backed_up(&self) -> bool {
        let (state, body) = (self.scene.state, self.body);
        let fights = |&id: &EntityId| {
            id != body.id
                && state.bodies[id].mode.is_engaged()
                && !state.fights[id].was_stuck
                && state.fights[id].stuck_ms == 0
        };
        let is_totem = || self.kind.speed == 0.0 || self.is_harmless();
        // Or an add that pesters a player on a ledge would let them kill its owner for free.
        let is_left_alone =
            || body.attacker.is_none() || self.scene.now > body.attacked_at + self.scene.settings.unreachable_time;
        self.encounter().is_some_and(|encounter| encounter.members.iter().any(fights))
            || (body.summons.iter().any(fights) && is_left_alone())
            || (body.role == Role::Summon
                && body.owner.is_some_and(|owner| self.other(owner).mode.is_engaged())
                && is_totem())
    }

    pub fn team(&self) -> Option<&'a TeamRow> {
        self.brain.ties.as_ref().filter(|ties| ties.bond.is_none()).and_then(|_| self.spawn()?.teamwork.as_ref())
    }

    pub fn role_of(&self, member: &Body) -> Position {
        self.scene.catalog.monster(self.scene.state.brains[member.id].kind).role
    }

    /// Whom it keeps its distance around in a fight: the nearest of its group's front or, by the `support` style, of its allies.
    pub fn front_liner(&self) -> Option<&'a Body> {
        self.own_front().or_else(|| self.fighting_ally())
    }

    pub fn own_front(&self) -> Option<&'a Body> {
        let is_front = |member: &&Body| member.mode == Mode::Fighting && self.role_of(member) == Position::Front;
        let nearer = |a: &&Body, b: &&Body| self.distance_to(a.position).total_cmp(&self.distance_to(b.position));
        self.kind.role.keeps_back().then(|| self.group().filter(is_front).min_by(nearer))?
    }

    fn fighting_ally(&self) -> Option<&'a Body> {
        let scene = self.scene;
        let is_front_liner = |ally: &Body| {
            let fights = if ally.is_player() { !ally.listed_by.is_empty() } else { ally.mode == Mode::Fighting };
            fights && (ally.is_player() || Mind::of(scene, ally.id).style() != Style::Support)
        };
        let is_support = self.style() == Style::Support && !self.fights_close();
        is_support.then(|| {
            scene.nearest(
                scene.catalog.allies_of(self.body.side),
                self.body.position,
                scene.settings.ally_range,
                is_front_liner,
            )
        })?
    }
}
