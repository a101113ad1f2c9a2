//! The values of formulas, and the measures that they read.

use aggrod_content::internals::{Measure, Operator, Term};
use aggrod_content::{Formula, Trigger};

use super::{conditions, escort, notice, targets};
use crate::brain::Mind;
use crate::state::{Body, Dice, Reach};
use crate::{Cause, Reason, directors};

/// The distance to nobody.
const FAR_METRES: f64 = 1e6;

#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub mind: &'a Mind<'a>,
    /// What has just happened.
    pub events: &'a [Trigger],
}

impl Reading<'_> {
    /// A flag is 1 or 0.
    pub fn value(self, formula: &Formula) -> f64 {
        self.of(&formula.term)
    }

    /// Whether it holds, and the part of it that settles that.
    pub fn measure(self, formula: &Formula) -> (bool, Reason) {
        (self.value(formula) != 0.0, self.reason(&formula.term))
    }

    fn of(self, term: &Term) -> f64 {
        match term {
            Term::Number(number) => *number,
            Term::Flag(flag) => (*flag).into(),
            Term::Variable(name) => self.mind.variable(name).unwrap_or(0.0),
            Term::Measure(measure) => value_of(self.mind, *measure),
            Term::Test(test) => conditions::measure(self.mind, *test).0.into(),
            Term::Event(event) => self.events.contains(event).into(),
            Term::Apply(operator, terms) => {
                let first = self.of(&terms[0]);
                let second = terms.get(1).filter(|_| !settles(*operator, first));
                operator.apply(first, second.map_or(0.0, |term| self.of(term)))
            }
        }
    }

    fn reason(self, term: &Term) -> Reason {
        match term {
            Term::Test(test) if self.of(term) != 0.0 => conditions::measure(self.mind, *test).1,
            Term::Event(event) if self.of(term) != 0.0 => Reason::of(conditions::cause_of(*event)),
            Term::Apply(operator @ (Operator::And | Operator::Or), terms) => {
                let is_first = settles(*operator, self.of(&terms[0])) || !settles(*operator, self.of(&terms[1]));
                self.reason(&terms[usize::from(!is_first)])
            }
            Term::Apply(operator, terms) if operator.compares() => {
                Reason::comparing(Cause::Compared, self.of(&terms[0]) as f32, self.of(&terms[1]) as f32)
            }
            _ => Reason::of(Cause::Holds),
        }
    }
}

/// Whether one side with this value makes the other of no account.
fn settles(operator: Operator, value: f64) -> bool {
    operator == if value == 0.0 { Operator::And } else { Operator::Or }
}

fn value_of(mind: &Mind, measure: Measure) -> f64 {
    let (body, fight) = (mind.body, mind.fight);
    let target = || body.target.and_then(|target| fight.entry(target));
    let party = || mind.scene.players_near(body.position, mind.scene.settings.party_range);
    let percent = |body: &Body| f64::from(body.hp) * 100.0 / f64::from(body.max_hp);
    match measure {
        Measure::Hp => percent(body),
        Measure::TargetHp => target().map_or(100.0, |target| percent(mind.other(target.id))),
        Measure::AllyHp => targets::weakest_ally(mind, |_| true).map_or(100.0, percent),
        Measure::TargetDistance => target().map_or(FAR_METRES, |target| target.distance.into()),
        Measure::EnemyDistance => notice::distance_to_enemy(mind).map_or(FAR_METRES, f64::from),
        Measure::HomeDistance => mind.distance_to(mind.brain.home).into(),
        Measure::FightTime => mind.fight_ms() as f64 / 1000.0,
        Measure::Listed => fight.aggro.len() as f64,
        Measure::Summons => body.summons.len() as f64,
        Measure::Phase => fight.phase().into(),
        Measure::InFight => body.mode.is_engaged().into(),
        Measure::SeesEnemy => notice::distance_to_enemy(mind).is_some().into(),
        Measure::TargetInRange => target().is_some_and(|target| target.reach == Reach::InRange).into(),
        Measure::Roll => f64::from(Dice::between_two(&body.dice, &body.dice, mind.scene.now).below(10_000)) / 100.0,
        Measure::Moving => body.route.is_some().into(),
        Measure::Provoked => body.attacker.is_some().into(),
        Measure::HasLeader => mind.leader().is_some().into(),
        Measure::LeaderInReach => {
            let is_there = |leader: &Body| leader.is_alive() && !leader.is_hidden() && mind.has_way_to(leader.position);
            mind.leader().is_some_and(is_there).into()
        }
        Measure::LeaderMoving => mind.leader().is_some_and(Body::is_on_the_move).into(),
        Measure::LeaderDistance => mind.leader().map_or(FAR_METRES, |leader| mind.distance_to(leader.position).into()),
        Measure::LeaderHp => mind.leader().map_or(100.0, percent),
        Measure::LeaderLevel => mind.leader().unwrap_or(body).level.into(),
        Measure::LeaderShooters => mind.leader().map_or(0, |leader| escort::shooters_at(mind, leader)) as f64,
        Measure::Progress => escort::progress(mind, body).into(),
        Measure::LeaderProgress => escort::progress(mind, mind.leader().unwrap_or(body)).into(),
        Measure::EnemiesAhead => {
            escort::enemies_in_sight(mind).filter(|enemy| escort::is_ahead(mind, enemy)).count() as f64
        }
        Measure::EnemiesBehind => {
            escort::enemies_in_sight(mind).filter(|enemy| !escort::is_ahead(mind, enemy)).count() as f64
        }
        Measure::HasCover => escort::has_cover(mind).into(),
        Measure::CoverIsLow => escort::shelter(mind).is_some_and(|shelter| shelter.is_low).into(),
        Measure::PartySize => party().filter(|player| player.is_alive()).count() as f64,
        Measure::Strain => party().map(|player| directors::strain_of(mind.scene, player.id)).fold(0.0, f32::max).into(),
        Measure::Placed => mind.brain.ties.as_ref().map_or(0, |ties| ties.placed.len()) as f64,
    }
}
