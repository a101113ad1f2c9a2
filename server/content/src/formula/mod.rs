//! Conditions and numbers with arithmetic, such as `lean + sway > 8 and not phase:2`.

mod parse;

use std::fmt;
use std::sync::Arc;

use strum::{Display, EnumMessage, EnumString, VariantArray, VariantNames};

use crate::problem::{did_you_mean, quoted};
use crate::{Condition, Key, Test, Trigger};

/// No number is larger than this either way, so that none is ever infinite.
pub const NUMBER_MAX: f64 = 1e15;

/// Something about a monster that a formula can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumMessage, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    /// Its HP in percent, so `hp <= 30%` and `hp <= 30` are the same.
    Hp,
    /// Its target's HP in percent; 100 with no target.
    TargetHp,
    /// The HP of its weakest ally in sight, in percent; 100 with none.
    AllyHp,
    /// Metres to its target; 1,000,000 with none.
    TargetDistance,
    /// Metres to the nearest enemy that it sees; 1,000,000 with none.
    EnemyDistance,
    /// Metres to its home.
    HomeDistance,
    /// Seconds since its fight began.
    FightTime,
    /// How many are on its aggro list.
    Listed,
    /// How many of its summons are alive.
    Summons,
    /// Its phase.
    Phase,
    /// Flag: it is fighting, fleeing or begging.
    InFight,
    /// Flag: an enemy is within its `sight`, with nothing between. In a fight that is someone on its list, and otherwise
    /// someone with whom it could start one.
    SeesEnemy,
    /// Flag: its basic attack would reach its target from here.
    TargetInRange,
    /// Flag: it is walking.
    Moving,
    /// Flag: someone has hit it directly in this fight.
    Provoked,
    /// From 0 to 100, new at each thought: `roll < 30%` holds in three thoughts of ten.
    Roll,
    /// Flag: it has a leader: the player who has recruited it, its owner, or the leader of its group.
    HasLeader,
    /// Flag: its leader is alive and not hidden, and it can walk to them.
    LeaderInReach,
    /// Flag: its leader is on the move.
    LeaderMoving,
    /// Metres to its leader; 1,000,000 with none.
    LeaderDistance,
    /// Its leader's HP in percent; 100 with none.
    LeaderHp,
    /// Its leader's level; its own with none.
    LeaderLevel,
    /// How many have its leader as their target, and in range from beyond melee.
    LeaderShooters,
    /// Metres along its spawn's route to the point of it that is nearest; 0 with no route.
    Progress,
    /// The same for its leader.
    LeaderProgress,
    /// How many that it sees on its aggro list are farther along its route than its leader.
    EnemiesAhead,
    /// How many of them are not.
    EnemiesBehind,
    /// Flag: the place from its last `find_cover` still shelters it from its target.
    HasCover,
    /// Flag: one must crouch there.
    CoverIsLow,
    /// How many living players are within the `party_range` setting.
    PartySize,
    /// The highest [strain](teamwork.md#strain) among players within that range, from 0 to 100.
    Strain,
    /// How many that it has placed are alive.
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Type {
    Number,
    /// Yes or no, which are held as 1 and 0.
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variable {
    pub name: Key,
    pub kind: Type,
    /// Its value at spawn and after a reset.
    pub start: f64,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Formula {
    /// Its one spelling.
    pub text: Key,
    #[doc(hidden)]
    pub term: Arc<Term>,
}

#[derive(Debug, PartialEq)]
pub enum Term {
    Number(f64),
    Flag(bool),
    Variable(Key),
    Measure(Measure),
    Test(Test),
    Event(Trigger),
    Apply(Operator, Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Operator {
    Or,
    And,
    Not,
    #[strum(serialize = "<")]
    Below,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">")]
    Above,
    #[strum(serialize = ">=")]
    AtLeast,
    #[strum(serialize = "==")]
    Equal,
    #[strum(serialize = "!=")]
    Unequal,
    #[strum(serialize = "+")]
    Add,
    #[strum(serialize = "-")]
    Subtract,
    #[strum(serialize = "*")]
    Multiply,
    #[strum(serialize = "/")]
    Divide,
    Min,
    Max,
    Mod,
    Abs,
    Floor,
}

impl Operator {
    pub fn compares(self) -> bool {
        use Operator::*;
        matches!(self, Below | AtMost | Above | AtLeast | Equal | Unequal)
    }

    /// One that takes a single value ignores `b`. Dividing by 0 gives 0.
    pub fn apply(self, a: f64, b: f64) -> f64 {
        use Operator::*;
        let number = match self {
            Or => (a != 0.0 || b != 0.0).into(),
            And => (a != 0.0 && b != 0.0).into(),
            Not => (a == 0.0).into(),
            Below => (a < b).into(),
            AtMost => (a <= b).into(),
            Above => (a > b).into(),
            AtLeast => (a >= b).into(),
            Equal => (a == b).into(),
            Unequal => (a != b).into(),
            Divide | Mod if b == 0.0 => 0.0,
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide => a / b,
            Min => a.min(b),
            Max => a.max(b),
            Mod => a.rem_euclid(b),
            Abs => a.abs(),
            Floor => a.floor(),
        };
        // Adding zero turns -0 into 0, so that both hash alike.
        number.clamp(-NUMBER_MAX, NUMBER_MAX) + 0.0
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(out)
    }
}

impl Formula {
    /// Whether every name in it is known, and it gives a value of this type.
    pub(crate) fn check(&self, wanted: Type, variables: &[Variable]) -> Result<(), String> {
        match self.term.type_of(variables)? {
            found if found == wanted => Ok(()),
            Type::Number => Err(format!("{self} is a number and needs a value to compare with, as in {self} >= 2")),
            Type::Flag => Err(format!("{self} is yes or no, and a number is needed")),
        }
    }

    /// Its tests and events.
    pub(crate) fn conditions(&self) -> Vec<Condition> {
        let (mut open, mut found) = (vec![&*self.term], Vec::new());
        while let Some(term) = open.pop() {
            match term {
                Term::Test(test) => found.push(Condition::Is(*test)),
                Term::Event(trigger) => found.push(Condition::On(*trigger)),
                Term::Apply(_, terms) => open.extend(terms),
                _ => {}
            }
        }
        found
    }
}

impl Term {
    fn type_of(&self, variables: &[Variable]) -> Result<Type, String> {
        let (operator, terms) = match self {
            Term::Flag(_) | Term::Test(_) | Term::Event(_) => return Ok(Type::Flag),
            Term::Measure(measure) if measure.is_flag() => return Ok(Type::Flag),
            Term::Number(_) | Term::Measure(_) => return Ok(Type::Number),
            Term::Variable(name) => return find(*name, variables).map(|variable| variable.kind),
            Term::Apply(operator, terms) => (*operator, terms),
        };
        let types = terms.iter().map(|term| term.type_of(variables)).collect::<Result<Vec<_>, _>>()?;
        let taken = match operator {
            Operator::Or | Operator::And | Operator::Not => Type::Flag,
            Operator::Equal | Operator::Unequal => types[0],
            _ => Type::Number,
        };
        match types.into_iter().find(|&given| given != taken) {
            Some(given) => Err(format!("`{operator}` needs a {taken} here, and has a {given}")),
            None => Ok(if operator.compares() { Type::Flag } else { taken }),
        }
    }
}

pub(crate) fn find(name: Key, variables: &[Variable]) -> Result<&Variable, String> {
    variables.iter().find(|variable| variable.name == name).ok_or_else(|| {
        let own = variables.iter().map(|variable| variable.name.as_str());
        let hint = did_you_mean(&name, own.chain(Measure::VARIANT_NAMES.iter().copied()).chain(Condition::heads()));
        format!("{} is no condition, measure or variable{hint}", quoted(&name))
    })
}

impl Measure {
    const VARIANT_NAMES: &[&str] = <Measure as VariantNames>::VARIANTS;

    fn is_flag(self) -> bool {
        use Measure::*;
        matches!(
            self,
            InFight
                | SeesEnemy
                | TargetInRange
                | Moving
                | Provoked
                | HasLeader
                | LeaderInReach
                | LeaderMoving
                | HasCover
                | CoverIsLow
        )
    }
}
