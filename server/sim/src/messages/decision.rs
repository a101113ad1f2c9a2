//! What a monster decides. Each decision is also a general [`Word`], which is how it is stored and how scenarios name it.

use aggrod_content::internals::VerbWord;
use aggrod_content::{Key, Millis, Order};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;

use super::{EntityId, rounded};

/// A decision or a request in general form. New words need no type, message or format of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Word {
    /// Such as `die`.
    pub name: Key,
    /// Whom it is about, other than the monster.
    pub subject: Option<EntityId>,
    values: ThinVec<(Key, Value)>,
}

impl Word {
    /// The decisions that a monster comes to with no verb, each with its text.
    #[doc(hidden)]
    pub const OF_NO_VERB: [(&str, &str); 6] = [
        ("search", "looks around"),
        ("end_search", "gives up its search"),
        ("cross", "takes a {link} to {to}"),
        ("plan", "makes a {count}-step plan for {goal}"),
        ("predict", "chooses {option}"),
        ("refused", "tries another way"),
    ];

    pub(crate) fn new(
        name: impl Into<Key>,
        subject: Option<EntityId>,
        values: impl IntoIterator<Item = (Key, Value)>,
    ) -> Word {
        Word { name: name.into(), subject, values: values.into_iter().collect() }
    }

    pub(crate) fn of<const N: usize>(name: &str, values: [(&str, Value); N]) -> Word {
        Word::new(name, None, values.map(|(name, value)| (name.into(), value)))
    }

    pub(crate) fn number(&self, name: &str) -> Option<f64> {
        f64::from_value(self.values.iter().find(|(own, _)| *own == name).map(|&(_, value)| value))
    }

    /// Each with its name.
    pub fn values(&self) -> &[(Key, Value)] {
        &self.values
    }

    fn describe(&self, name_of: impl Fn(EntityId) -> String) -> String {
        let own = || Word::OF_NO_VERB.iter().find(|(name, _)| self.name == *name).map(|&(_, says)| says);
        let text = VerbWord::named(&self.name).and_then(|verb| verb.says).or_else(own).unwrap_or(&self.name);
        let text = text.replace("{subject}", &self.subject.map_or("a place".to_owned(), &name_of));
        self.values.iter().fold(text, |text, &(name, value)| {
            let shown = match value {
                Value::Number(number) => rounded(number as f32).to_string(),
                Value::Flag(flag) => if flag { "yes" } else { "no" }.to_owned(),
                Value::Name(name) => name.to_string(),
                Value::Entity(id) => name_of(id),
                Value::Point(point) => format!("{}, {}", rounded(point.x), rounded(point.z)),
            };
            text.replace(&format!("{{{name}}}"), &shown)
        })
    }
}

/// Lengths of time are in seconds, and distances in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Value {
    Number(f64),
    Flag(bool),
    Name(Key),
    Entity(EntityId),
    Point(Vec3),
}

impl Value {
    pub(crate) fn seconds(ms: u64) -> Value {
        Value::Number(ms as f64 / 1000.0)
    }
}

/// The field of a decision, as a value. `None` is a value that is left out.
trait Field: Sized {
    fn to_value(self) -> Option<Value>;

    fn from_value(value: Option<Value>) -> Option<Self>;
}

macro_rules! fields {
    ($($type:ty: $variant:ident, $to:expr, $from:expr;)+) => {$(
        impl Field for $type {
            fn to_value(self) -> Option<Value> {
                Some(Value::$variant($to(self)))
            }

            fn from_value(value: Option<Value>) -> Option<Self> {
                if let Value::$variant(inner) = value? { $from(inner) } else { None }
            }
        }
    )+};
}

fields! {
    bool: Flag, |flag| flag, Some;
    Key: Name, |name| name, Some;
    EntityId: Entity, |id| id, Some;
    Vec3: Point, |point| point, Some;
    f64: Number, |number| number, Some;
    u32: Number, f64::from, |number| Some(number as u32);
    f32: Number, f64::from, |number| Some(number as f32);
    Millis: Number, |time: Millis| f64::from(time.0) / 1000.0, |seconds| Some(Millis::from_seconds(seconds));
    Order: Name, |order| Key::from(<&str>::from(order)), |name: Key| name.parse().ok();
}

impl Field for Option<Key> {
    fn to_value(self) -> Option<Value> {
        self.map(Value::Name)
    }

    fn from_value(value: Option<Value>) -> Option<Self> {
        Some(Key::from_value(value))
    }
}

/// Checkpoints and scenarios hold the names in quotes, so those never change.
macro_rules! decisions {
    ($($(#[doc = $doc:literal])* $variant:ident $name:literal $({ $($field:ident: $type:ty = $label:literal),+ })?,)+) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Decision {
            $($(#[doc = $doc])* $variant $({ $($field: $type),+ })?,)+
            /// That of a verb whose declaration `says` something.
            Word(Word),
        }

        impl Decision {
            /// All but the words, each with the names of its values.
            pub const BUILT_IN: &[(&str, &[&str])] = &[$(($name, &[$($($label),+)?]),)+];

            /// Such as `help_call`.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Decision::$variant { .. } => $name,)+
                    Decision::Word(word) => word.name.as_str(),
                }
            }

            pub fn visit_values(&self, mut visit: impl FnMut(&'static str, Option<Value>)) {
                match *self {
                    $(Decision::$variant { $($($field),+)? } => { $($(visit($label, $field.to_value());)+)? })+
                    Decision::Word(ref word) => word.values.iter().for_each(|&(name, value)| visit(name.as_str(), Some(value))),
                }
            }

            /// `None` if a value that it needs is missing.
            pub(crate) fn of(word: Word) -> Option<Decision> {
                let value = |label: &str| word.values.iter().find(|(name, _)| *name == label).map(|&(_, value)| value);
                Some(match word.name.as_str() {
                    $($name => Decision::$variant { $($($field: Field::from_value(value($label))?),+)? },)+
                    _ => Decision::Word(word),
                })
            }
        }
    };
}

decisions! {
    /// It has a new target.
    Chase "chase" { target: EntityId = "target" },
    Flee "flee" { to: Vec3 = "to", duration: Millis = "duration" },
    Hide "hide" { duration: Millis = "duration" },
    Beg "beg" { duration: Millis = "duration" },
    Summon "summon" { monster: Key = "monster", count: u32 = "count" },
    HelpCall "help_call" { helpers: u32 = "count", radius: f32 = "radius" },
    Cast "cast" { skill: Key = "skill", target: EntityId = "target" },
    Say "say",
    Signal "signal" { name: Key = "signal" },
    SetPhase "set_phase" { phase: u32 = "phase" },
    OpenDoor "open_door" { door: Key = "door" },
    CloseDoor "close_door" { door: Key = "door" },
    /// It starts a graph, or the verb of a rule that takes steps.
    Run "run" { graph: Key = "graph" },
    Finish "finish" { graph: Key = "graph", has_succeeded: bool = "result" },
    /// One of its state machines enters a state.
    Enter "enter" { from: Option<Key> = "from", to: Key = "state" },
    /// It ends its fight with no reset.
    StandDown "stand_down",
    BackOff "back_off" { to: Vec3 = "to" },
    /// A flight or plea is over.
    FightOn "fight_on",
    /// It resets.
    GoHome "go_home",
    /// It is home, and as a fresh one.
    Settle "settle",
    Wait "wait",
    Emote "emote",
    Teleport "teleport",
    /// It brings so many of its summons to its side.
    Recall "recall" { count: u32 = "count" },
    /// A player has recruited it.
    Follow "follow" { leader: EntityId = "target" },
    /// It is no longer a player's companion.
    Part "part",
    /// It takes the lead of its team.
    Lead "lead",
    Place "place" { monster: Key = "monster", count: u32 = "count" },
    Withdraw "withdraw" { group: Option<Key> = "group", count: u32 = "count" },
    Order "order" { order: Order = "order", group: Option<Key> = "group", count: u32 = "count" },
}

impl Decision {
    /// Such as "chases Ada".
    pub fn describe(&self, name_of: impl Fn(EntityId) -> String) -> String {
        let of = |group: Option<Key>| group.map_or(String::new(), |group| format!(" of {group}"));
        match *self {
            Decision::Chase { target } => format!("chases {}", name_of(target)),
            Decision::Flee { duration, .. } => format!("flees for {} s", duration.seconds()),
            Decision::Hide { duration } => format!("hides for {} s", duration.seconds()),
            Decision::Beg { .. } => "begs for its life".to_owned(),
            Decision::Summon { monster, count } => format!("summons {count} {monster}"),
            Decision::HelpCall { helpers, radius } => format!("calls for help, heard by {helpers} within {radius} m"),
            Decision::Cast { skill, target } => format!("uses {skill} on {}", name_of(target)),
            Decision::Say => "speaks".to_owned(),
            Decision::Signal { name } => format!("signals {name}"),
            Decision::SetPhase { phase } => format!("enters phase {phase}"),
            Decision::OpenDoor { door } => format!("opens {door}"),
            Decision::CloseDoor { door } => format!("closes {door}"),
            Decision::Run { graph } => format!("runs {graph}"),
            Decision::Finish { graph, has_succeeded } => {
                format!("ends {graph} with {}", if has_succeeded { "success" } else { "failure" })
            }
            Decision::Enter { from: Some(from), to } => format!("goes from {from} to {to}"),
            Decision::Enter { from: None, to } => format!("starts in {to}"),
            Decision::StandDown => "stands down".to_owned(),
            Decision::BackOff { .. } => "backs off".to_owned(),
            Decision::FightOn => "fights on".to_owned(),
            Decision::GoHome => "gives up and goes home".to_owned(),
            Decision::Settle => "settles down".to_owned(),
            Decision::Wait => "waits".to_owned(),
            Decision::Follow { leader } => format!("follows {}", name_of(leader)),
            Decision::Emote => "emotes".to_owned(),
            Decision::Teleport => "teleports".to_owned(),
            Decision::Recall { count } => format!("recalls {count} summons"),
            Decision::Part => "parts from its leader".to_owned(),
            Decision::Lead => "takes the lead".to_owned(),
            Decision::Place { monster, count } => format!("places {count} {monster}"),
            Decision::Withdraw { group, count } => format!("withdraws {count}{}", of(group)),
            Decision::Order { order, group, count } => format!("gives {count}{} the order {order}", of(group)),
            Decision::Word(ref word) => word.describe(name_of),
        }
    }
}
