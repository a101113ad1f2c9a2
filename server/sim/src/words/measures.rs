//! The value of each measure.

use aggrod_content::internals::{Absent, Measure, Pick, Question, Subject};
use aggrod_content::{Aim, Key, Millis, Share};

use crate::messages::{Cause, Reach, Reason, rounded};
use crate::population::directors;
use crate::senses::Mind;
use crate::store::{Body, Dice};
use crate::tactics::{escort, sight};
use crate::words::Reading;
use crate::words::picks::Picked;
use crate::world::Scene;

/// The distance to no enemy.
pub(super) const FAR_METRES: f64 = 1e6;
/// The front and the rear each reach this far to either side.
pub(super) const FRONT_DEGREES: f32 = 45.0;

/// A measure's value. One that compares two numbers also has those, and one may have a cause of its own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Measured {
    pub value: f64,
    /// The number that was found, and the one that it was compared with.
    numbers: Option<(f32, f32)>,
    cause: Option<Cause>,
}

impl Measured {
    /// For one that holds.
    pub fn reason(self, question: &Question) -> Reason {
        let (value, limit) = self.numbers.unwrap_or_default();
        let general = Reason { word: Some(question.text), ..Reason::of(Cause::Holds) };
        self.cause.map_or(general, |cause| Reason::comparing(cause, value, limit))
    }

    /// For one that does not.
    pub fn why_not(self, question: &Question) -> String {
        let pick = if let Subject::Picked(pick) = question.subject { pick } else { Pick::Itself };
        let whose = if pick == Pick::Itself { String::new() } else { format!("{}'s ", pick.called) };
        let Some(text) = question.measure.why_not else { return format!("{} does not hold", question.text) };
        let (value, limit) = match self.numbers {
            None if text.contains("{value}") && pick == Pick::WeakestAlly => return "no ally is in sight".to_owned(),
            None if text.contains("{value}") => return format!("nobody fits the target {pick}"),
            numbers => numbers.unwrap_or_default(),
        };
        let [value, limit] = [value, limit].map(|number| rounded(number).to_string());
        let name = question.name.unwrap_or_default();
        let parts =
            [("{who}", pick.called), ("{whose}", &whose), ("{value}", &value), ("{limit}", &limit), ("{name}", &name)];
        parts.into_iter().fold(text.to_owned(), |text, (gap, part)| text.replace(gap, part))
    }
}

pub(super) fn number(value: impl Into<f64>) -> Measured {
    Measured { value: value.into(), ..Measured::default() }
}

pub(super) fn count(count: usize) -> Measured {
    number(count as f64)
}

fn because(holds: bool, cause: Option<Cause>) -> Measured {
    Measured { cause, ..number(holds) }
}

fn comparing(holds: bool, cause: Option<Cause>, value: f32, limit: f32) -> Measured {
    Measured { numbers: Some((value, limit)), ..because(holds, cause) }
}

pub(super) fn measure(mind: &Mind, subject: Option<Picked>, question: &Question) -> Measured {
    let subject = match (subject, question.measure.absent) {
        (Some(subject), _) => subject,
        (None, Some(Absent::Number(value))) => return number(value),
        (None, Some(Absent::Own) | None) => Picked::of(mind.body),
    };
    read(mind.scene, Some(mind), subject, question).unwrap_or_default()
}

/// `None` for a measure that only a monster has, or can ask about someone else.
pub(crate) fn value_for_player(scene: Scene, player: &Body, question: &Question) -> Option<f64> {
    (question.subject == Subject::ITSELF)
        .then(|| read(scene, None, Picked::of(player), question))?
        .map(|measured| measured.value)
}

/// In an effect, whose user may be a player or be gone. `it` is whoever the effect is on.
pub(super) fn value_in_effect(scene: Scene, user: Option<&Body>, other: &Body, question: &Question) -> f64 {
    match (user, question.subject) {
        (Some(user), _) if !user.is_player() => {
            let mind = Mind::of(scene, user.id);
            let other = Picked { entry: mind.fight.entry(other.id), ..Picked::of(other) };
            // An entry's distance is as of the last thought.
            let is_distance = (question.subject, question.measure) == (Subject::Candidate, Measure::Distance);
            if is_distance {
                mind.distance_to(other.body.position).into()
            } else {
                Reading::of(&mind).about(other).ask(question).value
            }
        }
        (Some(user), Subject::Candidate) if question.measure == Measure::Distance => {
            user.position.distance(other.position).into()
        }
        (Some(user), Subject::Candidate) if question.measure == Measure::Facing => {
            (scene.bearing_from(other, user.position) <= FRONT_DEGREES).into()
        }
        (None, Subject::Candidate) if question.measure == Measure::Distance => FAR_METRES,
        (_, Subject::Candidate) => read(scene, None, Picked::of(other), question).unwrap_or_default().value,
        _ => user.and_then(|user| value_for_player(scene, user, question)).unwrap_or(0.0),
    }
}

/// `asker` is the monster that asks. For a measure with no subject, that is also `subject`.
fn read(scene: Scene, asker: Option<&Mind>, subject: Picked, question: &Question) -> Option<Measured> {
    let (body, position, limit) = (subject.body, subject.position(), question.number);
    let bearing = || Some(scene.bearing_from(asker?.body, position));
    let (brain, fight) = (&scene.state.brains[body.id], &scene.state.fights[body.id]);
    let distance = || Some(subject.entry.map_or(asker?.distance_to(position), |entry| entry.distance));
    let party = || scene.players_near(body.position, scene.settings.party_range);
    // A few subjects have a cause of their own on the wire.
    let cause_for = |causes: &[(Pick, Cause)]| {
        causes.iter().find(|(pick, _)| question.subject == Subject::Picked(*pick)).map(|&(_, cause)| cause)
    };
    Some(match question.measure {
        Measure::Hp
        | Measure::Level
        | Measure::IsPlayer
        | Measure::IsPet
        | Measure::Class
        | Measure::Kind
        | Measure::Tag
        | Measure::Standing
        | Measure::Faction
        | Measure::Moving
        | Measure::Sitting
        | Measure::InFight
        | Measure::Stacks
        | Measure::InArea
        | Measure::Stealth
        | Measure::Suspicious
        | Measure::Using
        | Measure::ZoneHour
        | Measure::ZoneDay
        | Measure::ZoneNight
        | Measure::ZonePlayers
        | Measure::ZoneAlive
        | Measure::ZoneDifficulty => number(scene.plain_measure(body, position, question).unwrap_or(0.0)),
        Measure::FreeSlots => {
            let is_own = |marker: Key, slot| body.seat().is_some_and(|seat| (seat.marker, seat.slot) == (marker, slot));
            count(asker?.free_slots(question.name?).filter(|&(marker, slot)| !is_own(marker.id, slot)).count())
        }
        Measure::ExpectedTime | Measure::ExpectedHits | Measure::ExpectedDamage => number(0),
        Measure::HpPoints => number(body.hp),
        Measure::HpBelow => {
            let cause = cause_for(&[(Pick::Itself, Cause::HpBelow), (Pick::WeakestAlly, Cause::AllyHpBelow)]);
            let share = Share(limit as u32);
            comparing(share.covers(body.hp, body.max_hp), cause, body.hp_percent(), share.percent())
        }
        Measure::HasStatus => {
            let cause = cause_for(&[(Pick::Itself, Cause::HasStatus), (Pick::Current, Cause::TargetHasStatus)]);
            because(body.has_status(question.name?), cause)
        }
        Measure::X => number(position.x),
        Measure::Y => number(position.y),
        Measure::Z => number(position.z),
        Measure::Hidden => number(body.is_hidden()),
        Measure::Fading => number(brain.fade_until > scene.now),
        Measure::Listed => count(fight.aggro.len()),
        Measure::ListedAtLeast => {
            comparing(fight.aggro.len() as f64 >= limit, Some(Cause::Listed), fight.aggro.len() as f32, limit as f32)
        }
        Measure::Summons => count(body.summons.len()),
        Measure::SummonsBelow => {
            let summons = body.summons.len() as f64;
            comparing(summons < limit, Some(Cause::SummonsBelow), summons as f32, limit as f32)
        }
        Measure::Phase => number(fight.phase()),
        Measure::InPhase => {
            comparing(f64::from(fight.phase()) == limit, Some(Cause::Phase), fight.phase() as f32, limit as f32)
        }
        Measure::Distance => number(distance()?),
        Measure::DistanceToLeader => number(position.distance(asker?.leader().unwrap_or(asker?.body).position)),
        Measure::InMelee => number(asker?.is_in_melee(distance()?)),
        Measure::IsTarget => number(asker?.body.target == Some(body.id)),
        Measure::Threat => number(subject.entry.map_or(0.0, |entry| entry.threat)),
        Measure::Progress => number(escort::progress(asker?, body)),
        Measure::Alive => number(body.is_alive()),
        Measure::MaxHp => number(body.max_hp),
        Measure::Resource => number(body.resource(question.name?, scene.now).unwrap_or(0.0)),
        Measure::Casting => number(scene.is_casting(body)),
        Measure::Locked => number(body.lock_on(question.name, scene.now).is_some()),
        Measure::Bearing => number(bearing()?),
        Measure::InFront => number(bearing()? <= FRONT_DEGREES),
        Measure::AtFlank => number((bearing()? - 90.0).abs() < 90.0 - FRONT_DEGREES),
        Measure::Behind => number(bearing()? >= 180.0 - FRONT_DEGREES),
        Measure::Facing => number(scene.bearing_from(body, asker?.body.position) <= FRONT_DEGREES),
        Measure::InShape => {
            let mind = asker?;
            let skill = scene.catalog.skill(scene.catalog.find_skill(mind.brain.kind.version, question.name?)?);
            let target =
                if skill.aim == Aim::Enemy { mind.body.target.map(|id| mind.other(id)) } else { Some(mind.body) };
            number(target.is_some_and(|target| {
                scene.is_within(&skill.outline(), scene.spot_for(skill, Some(mind.body), target), body)
            }))
        }
        Measure::Number => number(subject.marker.map_or(0, |marker| marker.number)),
        // A reading answers these itself.
        Measure::Amount | Measure::Value | Measure::Count | Measure::DistanceTo => return None,

        Measure::TargetBeyond => {
            let distance = asker?.target().map_or(0.0, |target| target.distance);
            comparing(distance > limit as f32, Some(Cause::TargetBeyond), distance, limit as f32)
        }
        Measure::TargetInRange => number(asker?.target().is_some_and(|target| target.reach == Reach::InRange)),
        Measure::CannotReach => {
            let attacker = body.attacker.and_then(|attacker| fight.entry(attacker));
            because(attacker.is_some_and(|attacker| !attacker.reach.can_be_hit()), Some(Cause::CannotReach))
        }
        Measure::Provoked => number(body.attacker.is_some()),
        Measure::SeesEnemy => number(sight::distance_to_enemy(asker?).is_some()),
        Measure::EnemyDistance => number(sight::distance_to_enemy(asker?).map_or(FAR_METRES, f64::from)),
        Measure::HomeDistance => number(asker?.distance_to(brain.home)),
        Measure::FightTime => number(asker?.fight_ms() as f64 / 1000.0),
        Measure::FightHasLasted => {
            let (lasted_ms, time) = (asker?.fight_ms(), Millis::from_seconds(limit));
            comparing(lasted_ms >= time.0.into(), Some(Cause::FightTime), lasted_ms as f32 / 1000.0, time.seconds())
        }
        Measure::InState => {
            let mut states = brain.graphs.iter().flat_map(|graphs| &graphs.states);
            because(states.any(|&(_, state)| Some(state) == question.name), Some(Cause::InState))
        }
        Measure::Roll => {
            let dice = asker?.dice();
            number(f64::from(Dice::between_two(dice, dice, scene.now).below(10_000)) / 100.0)
        }

        Measure::HasLeader => number(asker?.leader().is_some()),
        Measure::LeaderInReach => {
            let mind = asker?;
            number(
                mind.leader()
                    .is_some_and(|leader| leader.is_alive() && !leader.is_hidden() && mind.has_way_to(leader.position)),
            )
        }

        Measure::LeaderShooters => {
            count(asker?.leader().zip(asker).map_or(0, |(leader, mind)| escort::shooters_at(mind, leader)))
        }
        Measure::EnemiesAhead | Measure::EnemiesBehind => {
            let (mind, is_ahead) = (asker?, question.measure == Measure::EnemiesAhead);
            count(escort::enemies_in_sight(mind).filter(|enemy| escort::is_ahead(mind, enemy) == is_ahead).count())
        }
        Measure::HasCover => number(escort::has_cover(asker?)),
        Measure::CoverIsLow => number(escort::shelter(asker?).is_some_and(|shelter| shelter.is_low)),

        Measure::PartySize => count(party().filter(|player| player.is_alive()).count()),
        Measure::Strain => number(party().map(|player| directors::strain_of(scene, player.id)).fold(0.0, f32::max)),
        Measure::Placed => count(brain.ties.as_ref().map_or(0, |ties| ties.placed.len())),
    })
}
