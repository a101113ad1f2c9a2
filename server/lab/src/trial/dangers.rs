//! The ground on which a player of a trial expects to be hurt. It goes by what skills do, and knows no fight by name.

use aggrod_content::internals::{
    EffectCall, EffectKind, Facts, On, Outline, Pick, Question, Shape, Trigger, direction_of,
};
use aggrod_content::{Aim, Key, Millis, Skill, Style};
use aggrod_sim::internals::Body;
use aggrod_sim::{Area, Mark, Time, Zone};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::habits::{PartyRole, SkillLevel};
use super::party::Turn;

/// Kept from the edge of anything.
const MARGIN_METRES: f32 = 0.9;
/// The bearer of a bomb sets off so long before it goes off.
const BOMB_WARNING_MS: Time = 3500;
/// Kept from a monster that is being kited.
const KITING_METRES: f32 = 7.0;
/// After the reaction, stepping aside from a projectile takes so long.
const SIDESTEP_SECONDS: f32 = 0.6;
/// Anything hostile is worth this share of their HP to avoid, as it may stun or push.
const HARM_SHARE_MIN: f32 = 0.05;

pub(super) struct Danger {
    outline: Outline,
    origin: Vec3,
    direction: Vec2,
    /// What being in it costs, in HP. Below 0 it is a blow that is best shared.
    pub harm: f32,
    /// In seconds. `None` for one that lasts, and so is not to be crossed either.
    pub lands_in: Option<f32>,
}

impl Danger {
    fn disc(origin: Vec3, radius: f32, harm: f32, lands_in: Option<f32>) -> Danger {
        let outline = Outline { shape: Shape::Circle, size: radius, inner_radius: 0.0, arc: 360.0, width: 0.0 };
        Danger { outline, origin, direction: Vec2::X, harm, lands_in }
    }

    pub fn covers(&self, point: Vec3) -> bool {
        self.outline.contains(self.direction, (point - self.origin).xz(), MARGIN_METRES.copysign(self.harm))
    }
}

pub(super) fn skill_called(zone: &Zone, id: Key) -> Option<&Skill> {
    zone.content().skills.iter().find(|skill| skill.id == id)
}

/// Those of its rules and graphs.
pub(super) fn skills_of<'a>(zone: &'a Zone, monster: &Body) -> impl Iterator<Item = &'a Skill> {
    let of_kind = |kind: &'a aggrod_content::Monster| {
        let of_graphs = kind.graphs.iter().flat_map(|(_, graph)| &graph.calls).map(|call| &**call);
        kind.ai.rules.iter().map(|rule| &rule.call).chain(of_graphs)
    };
    zone.monster_type(monster.id)
        .into_iter()
        .flat_map(of_kind)
        .filter_map(|call| zone.content().skills.get(call.skill? as usize))
}

/// A guess at a formula, with so many stacks.
struct Stacks(f64);

impl Facts for Stacks {
    fn variable(&self, name: Key) -> f64 {
        if name == "stacks" { self.0 } else { 1.0 }
    }

    fn measure(&self, _: &Question) -> f64 {
        1.0
    }

    fn has_happened(&self, _: Trigger) -> bool {
        false
    }
}

fn harm_of_effects(effects: &[EffectCall], stacks: f64) -> f32 {
    let hurts = |effect: &&EffectCall| {
        matches!(effect.kind, EffectKind::Damage | EffectKind::SharedDamage) && !effect.is_on_user
    };
    effects
        .iter()
        .filter(hurts)
        .filter_map(|effect| effect.amount.as_ref())
        .map(|amount| amount.value(&Stacks(stacks), |_| 0.5) as f32)
        .sum()
}

/// About what it does to one victim, in HP.
pub(super) fn harm_of(zone: &Zone, user: &Body, skill: &Skill) -> f32 {
    skill.damage_from(zone.monster_type(user.id).map_or(0, |kind| kind.damage)) as f32
        + harm_of_effects(&skill.effect_calls, 1.0)
}

fn is_shared(skill: &Skill) -> bool {
    skill.effect_calls.iter().any(|effect| effect.kind == EffectKind::SharedDamage)
}

struct Survey<'a, 't> {
    turn: &'t Turn<'a>,
    dangers: Vec<Danger>,
}

/// `range` is the farthest from which they can hurt anyone.
pub(super) fn around(turn: &Turn, range: f32) -> Vec<Danger> {
    let mut survey = Survey { turn, dangers: Vec::new() };
    turn.zone.marks().for_each(|mark| survey.mark(mark));
    turn.party.iter().for_each(|bearer| survey.bombs(bearer));
    for foe in turn.foes.iter().filter(|foe| foe.mode.is_engaged()) {
        survey.cast(foe);
        if turn.level() == SkillLevel::Skilled {
            survey.rules(foe, range);
            survey.attacks(foe, range);
        }
    }
    survey.dangers
}

impl Survey<'_, '_> {
    fn seconds_until(&self, time: Time) -> Option<f32> {
        Some(time.saturating_sub(self.turn.zone.now()) as f32 / 1000.0)
    }

    /// With what its status does as it takes hold.
    fn harm(&self, user: &Body, skill: &Skill) -> f32 {
        let (me, zone) = (self.turn.me, self.turn.zone);
        let stacks =
            me.statuses.iter().find(|status| Some(status.id) == skill.status).map_or(0, |status| status.stacks);
        let effects = skill.status.and_then(|status| zone.content().status_effects.get(&status));
        let of_status = effects.map_or(0.0, |effects| harm_of_effects(&effects.moments[0], f64::from(stacks) + 1.0));
        (harm_of(zone, user, skill) + of_status).max(me.max_hp as f32 * HARM_SHARE_MIN)
    }

    /// They keep an area that is centred on them away from the others.
    fn spread(&mut self, radius: f32, harm: f32, lands_in: Option<f32>) {
        let others = self.turn.party.iter().filter(|other| other.id != self.turn.me.id);
        self.dangers.extend(others.map(|other| Danger::disc(other.position, radius, harm, lands_in)));
    }

    fn mark(&mut self, mark: Mark) {
        let (turn, bodies) = (self.turn, &self.turn.zone.state().bodies);
        let is_friendly = turn.zone.entity(turn.me.id).is_some_and(|me| me.faction == mark.faction);
        let Some(skill) = skill_called(turn.zone, mark.skill).filter(|_| mark.is_hostile && !is_friendly) else {
            return;
        };
        if !turn.has_noticed(mark.began_at, mark.id) {
            return;
        }
        let harm = self.harm(bodies.get(mark.source).unwrap_or(turn.me), skill);
        let lands_in = self.seconds_until(mark.ends_at).filter(|_| mark.pulse == Millis(0));
        let Area { origin, facing, size, .. } = mark.area;
        match mark.carrier == Some(turn.me.id) {
            // The others come to them.
            true if is_shared(skill) => self.dangers.push(Danger::disc(origin, 2.0 * MARGIN_METRES, -harm, lands_in)),
            true => self.spread(size, harm, lands_in),
            false => {
                let age = turn.zone.now().saturating_sub(mark.began_at) as f32 / 1000.0;
                let outline =
                    Outline { size: size.max(MARGIN_METRES), ..skill.outline() }.grown(mark.growth * (age + 1.0));
                let harm = if is_shared(skill) { -harm } else { harm };
                self.dangers.push(Danger { outline, origin, direction: direction_of(facing), harm, lands_in });
            }
        }
    }

    /// Statuses that cast an area as they pulse or end.
    fn bombs(&mut self, bearer: &Body) {
        let (turn, content) = (self.turn, self.turn.zone.content());
        for status in &bearer.statuses {
            let Some([_, on_pulse, on_end, _]) = content.status_effects.get(&status.id).map(|effects| &effects.moments)
            else {
                continue;
            };
            let is_due = turn.zone.now() + BOMB_WARNING_MS >= status.until;
            let casts = on_pulse
                .iter()
                .map(|effect| (effect, None))
                .chain(on_end.iter().filter(|_| is_due).map(|effect| (effect, Some(status.until))));
            for (skill, time) in
                casts.filter_map(|(effect, time)| Some((content.skills.get(effect.skill? as usize)?, time)))
            {
                if skill.is_hostile && skill.area > 0.0 && turn.rolls(turn.level().attention(), status.until) {
                    let (harm, lands_in) = (self.harm(turn.me, skill), time.and_then(|time| self.seconds_until(time)));
                    match bearer.id == turn.me.id {
                        true => self.spread(skill.area + MARGIN_METRES, harm, lands_in),
                        false if lands_in.is_none_or(|seconds| seconds < 1.5) => {
                            self.dangers.push(Danger::disc(bearer.position, skill.area, harm, lands_in))
                        }
                        false => {}
                    }
                }
            }
        }
    }

    /// An area around a caster that marks no ground, but has a cast bar.
    fn cast(&mut self, foe: &Body) {
        let cast = foe.swing.and_then(|_| self.turn.zone.entity(foe.id)?.cast);
        let Some((cast, skill)) = cast.and_then(|cast| Some((cast, skill_called(self.turn.zone, cast.skill)?))) else {
            return;
        };
        let lands_at = self.turn.zone.now() + cast.remaining;
        let is_around_it =
            skill.is_hostile && skill.aim == Aim::Itself && !skill.telegraph && skill.shape == Shape::Circle;
        if is_around_it && self.turn.has_noticed(lands_at.saturating_sub(cast.length.0.into()), foe.id.to_bits()) {
            self.dangers.push(Danger::disc(
                foe.position,
                skill.area,
                self.harm(foe, skill),
                self.seconds_until(lands_at),
            ));
        }
    }

    /// What comes with no warning, and so must be known.
    fn rules(&mut self, foe: &Body, range: f32) {
        let (zone, is_tank) = (self.turn.zone, self.turn.is(PartyRole::Tank));
        for rule in zone.monster_type(foe.id).into_iter().flat_map(|kind| &kind.ai.rules) {
            let skill = rule.call.skill.and_then(|at| zone.content().skills.get(at as usize));
            let Some(skill) = skill.filter(|skill| skill.is_hostile && !skill.telegraph) else { continue };
            let (harm, has_area) = (self.harm(foe, skill), skill.area > 0.0 && skill.shape == Shape::Circle);
            let is_for_its_target = rule.call.target.is_none_or(|pick| pick == Pick::Current);
            let is_sudden = skill.delay_before_atk == Millis(0) || rule.is_on(On::Death);
            match skill.aim {
                Aim::Itself if has_area && is_sudden => {
                    self.dangers.push(Danger::disc(foe.position, skill.area, harm, None))
                }
                Aim::Enemy if has_area && !is_shared(skill) => self.spread(skill.area, harm / 2.0, Some(f32::MAX)),
                Aim::Enemy
                    if !is_tank && !is_for_its_target && skill.range + foe.bulk() + 2.0 * MARGIN_METRES < range =>
                {
                    self.dangers.push(Danger::disc(foe.position, skill.range + foe.bulk(), harm, None))
                }
                _ => {}
            }
        }
    }

    /// One who can hurt it from afar keeps out of its reach, or far enough off to see its projectiles coming.
    fn attacks(&mut self, foe: &Body, range: f32) {
        let turn = self.turn;
        let Some(kind) = turn.zone.monster_type(foe.id).filter(|_| foe.target == Some(turn.me.id)) else { return };
        let gap = match kind.projectile {
            Some(_) => kind.projectile_speed * (turn.member.habits.reaction_ms as f32 / 1000.0 + SIDESTEP_SECONDS),
            None if kind.style == Style::Melee && kind.speed < turn.class.speed && !turn.is(PartyRole::Tank) => {
                KITING_METRES
            }
            None => return,
        };
        if gap + MARGIN_METRES < range {
            self.dangers.push(Danger::disc(foe.position, gap, 2.0 * kind.damage as f32, None));
        }
    }
}
