//! What a bot does next.

use std::collections::BTreeSet;
use std::sync::Arc;

use aggrod_proto::v1::intent::{Action, Attack, MoveTo, Stop, UseSkill};
use aggrod_proto::v1::{Ability, Mode, Relation, Vec3};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::replica::{Replica, Seen};
use crate::terrain::Terrain;
use crate::tricks::{Move, TRICKS, Trick};

/// It gives up on prey that it has not killed in this time.
const HUNT_SECONDS: u64 = 25;
const RUN_SECONDS: u64 = 4;
/// It runs from a fight once in this many thoughts, and ten times as often when badly hurt.
const NERVE: u32 = 150;
/// It starts a trick once in this many thoughts of a fight.
const CUNNING: u32 = 40;
const TRICK_SECONDS: u64 = 4;
const FLOOR_TRIES: u32 = 100;

pub(crate) struct Mind {
    dice: Pcg32,
    terrain: Arc<Terrain>,
    /// Which kind of monster it hunts next. Bots start on different kinds, so that a few meet them all.
    taste: usize,
    prey: Option<u64>,
    /// The tick at which it leaves off hunting its prey, or running.
    until: u64,
    /// The tick at which each ability that it has used is ready again.
    ready_at: Vec<(String, u64)>,
    /// With the tick at which it ends.
    trick: Option<(Trick, u64)>,
}

impl Mind {
    pub fn new(seed: u64, taste: usize, terrain: Arc<Terrain>) -> Mind {
        Mind {
            dice: Pcg32::seed_from_u64(seed),
            terrain,
            taste,
            prey: None,
            until: 0,
            ready_at: Vec::new(),
            trick: None,
        }
    }

    pub fn think(&mut self, world: &Replica) -> Option<Action> {
        let me = world.me().filter(|me| me.mode() != Mode::Dead)?;
        let second = u64::from(world.snapshot.tick_rate);
        if self.prey.is_none() && world.tick < self.until {
            return None;
        }
        let is_hurt = me.entity.hp < me.entity.max_hp / 3;
        if me.entity.stance.is_some_and(|stance| stance.in_combat)
            && self.one_in(if is_hurt { NERVE / 10 } else { NERVE })
        {
            return self.roam(world.tick + RUN_SECONDS * second);
        }
        if let Some(prey) =
            self.prey.and_then(|id| world.get(id)).filter(|prey| is_fair_game(prey) && world.tick < self.until)
        {
            return self.fight(world, me, prey);
        }
        let Some(prey) = self.choose_prey(world, me) else { return self.roam(world.tick + RUN_SECONDS * second) };
        (self.prey, self.until) = (Some(prey.entity.id), world.tick + HUNT_SECONDS * second);
        self.fight(world, me, prey)
    }

    /// A step to somewhere within 3 m of the zone's entry.
    pub fn mill_about(&mut self) -> Action {
        let entry = self.terrain.0.entry.unwrap_or_default();
        let [x, z] = [entry.x, entry.z].map(|at| at + (self.dice.next_u32() % 400) as f32 / 100.0 - 2.0);
        walk_to(Vec3 { x, z, ..entry })
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.dice.next_u32().is_multiple_of(count)
    }

    /// It may go far, and leave its pet behind.
    fn roam(&mut self, until: u64) -> Option<Action> {
        (self.prey, self.until) = (None, until);
        (0..FLOOR_TRIES).find_map(|_| self.terrain.spot(self.dice.next_u32())).map(walk_to)
    }

    /// The nearest of the next kind, among the kinds of the monsters nearest to it.
    fn choose_prey<'a>(&mut self, world: &'a Replica, me: Seen) -> Option<Seen<'a>> {
        const NEIGHBOURS: usize = 24;
        let mut game: Vec<_> = world.all().filter(is_fair_game).collect();
        // The bits of a positive number are in its order.
        game.sort_by_cached_key(|prey| prey.distance_to(&me).to_bits());
        game.truncate(NEIGHBOURS);
        let kinds: BTreeSet<_> = game.iter().map(|prey| &prey.entity.kind).collect();
        let kind = *kinds.iter().nth(self.taste.checked_rem(kinds.len())?)?;
        self.taste += 1;
        game.into_iter().find(|prey| prey.entity.kind == *kind)
    }

    fn fight(&mut self, world: &Replica, me: Seen, prey: Seen) -> Option<Action> {
        if prey.mode() == Mode::Begging && self.one_in(2) {
            // Mercy, by walking off for long enough.
            return self.roam(world.tick + 2 * RUN_SECONDS * u64::from(world.snapshot.tick_rate));
        }
        if let Some(action) = self.play_trick(world, me, prey) {
            return Some(action);
        }
        let (attack, distance) = (world.snapshot.attack.as_ref()?, me.distance_to(&prey));
        if distance > attack.range * 0.9 || !self.terrain.has_clear_shot(me.position, prey.position) {
            return self.trick.is_none().then(|| walk_to(prey.position));
        }
        let skill = world.snapshot.skills.get(self.dice.next_u32() as usize % (4 * world.snapshot.skills.len()).max(1));
        if let Some(skill) =
            skill.filter(|skill| (skill.aim != "enemy" || distance <= skill.range) && self.spend(world, skill))
        {
            let target_id = if skill.aim == "enemy" { prey.entity.id } else { 0 };
            return Some(Action::UseSkill(UseSkill { skill: skill.id.clone(), target_id }));
        }
        if self.spend(world, attack) {
            return Some(Action::Attack(Attack { target_id: prey.entity.id }));
        }
        me.entity
            .route
            .as_ref()
            .filter(|route| self.trick.is_none() && route.points.last() != Some(&me.position))
            .map(|_| Action::Stop(Stop {}))
    }

    /// It leaves every other thought free, to attack in.
    fn play_trick(&mut self, world: &Replica, me: Seen, prey: Seen) -> Option<Action> {
        self.trick = self.trick.filter(|&(_, until)| world.tick < until);
        if self.trick.is_none() && prey.mode() == Mode::Fighting && self.one_in(CUNNING) {
            let trick = TRICKS[self.dice.next_u32() as usize % TRICKS.len()];
            self.trick = Some((trick, world.tick + TRICK_SECONDS * u64::from(world.snapshot.tick_rate)));
        }
        let (trick, _) = self.trick?;
        match self.one_in(2).then(|| trick.next(&self.terrain, world, me, prey))?? {
            Move::To(place) => Some(walk_to(place)),
            Move::Other(action) => Some(action),
        }
    }

    /// Whether the ability is ready. If so, it counts as used.
    fn spend(&mut self, world: &Replica, ability: &Ability) -> bool {
        self.ready_at.retain(|(_, tick)| *tick > world.tick);
        let is_ready = self.ready_at.iter().all(|(id, _)| *id != ability.id);
        // Two ticks more, as its last frame is a little older than the server's present.
        let ticks = u64::from(ability.cooldown_ms) * u64::from(world.snapshot.tick_rate) / 1000 + 2;
        self.ready_at.extend(is_ready.then(|| (ability.id.clone(), world.tick + ticks)));
        is_ready
    }
}

fn is_fair_game(seen: &Seen) -> bool {
    seen.entity.relation() != Relation::Ally
        && seen.entity.role() != aggrod_proto::v1::Role::Director
        && !matches!(seen.mode(), Mode::Dead | Mode::Returning)
}

fn walk_to(destination: Vec3) -> Action {
    Action::MoveTo(MoveTo { destination: Some(destination), find_path: true })
}
