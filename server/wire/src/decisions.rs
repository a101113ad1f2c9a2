use aggrod_content::{Content, Key, Line};
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::decision::{self, Kind};
use aggrod_sim::internals::{Decision, Reason};
use aggrod_sim::{Cause, EntityId, Value, Word};

use super::{id_or_zero, same_names, text_or_empty, vec3};

pub fn decision(decision: &Decision, reason: Reason, line: Option<pb::Line>) -> pb::Decision {
    let (graph, rule) = if reason.graph_line.is_some() { (reason.rule, None) } else { (None, reason.rule) };
    let reason = pb::Reason {
        cause: cause(reason.cause).into(),
        rule: text_or_empty(rule),
        graph: text_or_empty(graph),
        graph_line: reason.graph_line.map_or(0, Into::into),
        other_id: id_or_zero(reason.other),
        value: reason.value,
        limit: reason.limit,
        word: text_or_empty(reason.word),
    };
    let word = if let Decision::Word(own) = decision { Some(word(own)) } else { None };
    pb::Decision { reason: Some(reason), line, kind: kind(decision), word }
}

pub(super) fn line(line: Line, content: &Content, name_of: impl Fn(EntityId) -> String) -> pb::Line {
    let name = EntityId::from_bits(line.named).map(name_of);
    let fill = |text: Key| name.as_ref().map_or(text.to_string(), |name| text.replace("{name}", name));
    let rows = content.translations.get(&line.id).into_iter().flatten();
    let translations = rows.map(|row| (row.language.to_string(), fill(row.text))).collect();
    pb::Line { id: line.id.to_string(), text: fill(line.text), named_id: line.named, translations }
}

pub(super) fn word(word: &Word) -> pb::Word {
    use pb::word::value::Kind;
    let value = |&(name, value): &(Key, Value)| {
        let kind = match value {
            Value::Number(number) => Some(Kind::Number(number)),
            Value::Flag(flag) => Some(Kind::Flag(flag)),
            Value::Name(text) => Some(Kind::Text(text.to_string())),
            Value::Entity(id) => Some(Kind::EntityId(id.to_bits())),
            Value::Point(point) => Some(Kind::Point(vec3(point))),
            _ => None,
        };
        pb::word::Value { name: name.to_string(), kind }
    };
    pb::Word {
        name: word.name.to_string(),
        subject_id: id_or_zero(word.subject),
        values: word.values().iter().map(value).collect(),
    }
}

fn kind(decision: &Decision) -> Option<Kind> {
    Some(match *decision {
        Decision::Word(_) => return None,
        Decision::Chase { target } => Kind::Chase(decision::Chase { target_id: target.to_bits() }),
        Decision::Flee { to, duration } => {
            Kind::Flee(decision::Flee { destination: Some(vec3(to)), duration_ms: duration.0 })
        }
        Decision::Hide { duration } => Kind::Hide(decision::Hide { duration_ms: duration.0 }),
        Decision::Beg { duration } => Kind::Beg(decision::Beg { duration_ms: duration.0 }),
        Decision::Summon { monster, count } => Kind::Summon(decision::Summon { monster: monster.to_string(), count }),
        Decision::HelpCall { helpers, radius } => Kind::HelpCall(decision::HelpCall { helpers, radius }),
        Decision::Cast { skill, target } => {
            Kind::Cast(decision::Cast { skill: skill.to_string(), target_id: target.to_bits() })
        }
        Decision::Say => Kind::Say(decision::Say {}),
        Decision::Signal { name } => Kind::Signal(decision::Signal { name: name.to_string() }),
        Decision::SetPhase { phase } => Kind::SetPhase(decision::SetPhase { phase }),
        Decision::BackOff { to } => Kind::BackOff(decision::BackOff { destination: Some(vec3(to)) }),
        Decision::OpenDoor { door } => Kind::MoveDoor(decision::MoveDoor { door: door.to_string(), open: true }),
        Decision::CloseDoor { door } => Kind::MoveDoor(decision::MoveDoor { door: door.to_string(), open: false }),
        Decision::Run { graph } => Kind::Run(decision::Run { graph: graph.to_string() }),
        Decision::Finish { graph, has_succeeded } => {
            Kind::Finish(decision::Finish { graph: graph.to_string(), succeeded: has_succeeded })
        }
        Decision::Enter { from, to } => Kind::Enter(decision::Enter { from: text_or_empty(from), to: to.to_string() }),
        Decision::StandDown => Kind::StandDown(decision::StandDown {}),
        Decision::FightOn => Kind::FightOn(decision::FightOn {}),
        Decision::GoHome => Kind::GoHome(decision::GoHome {}),
        Decision::Settle => Kind::Settle(decision::Settle {}),
        Decision::Wait => Kind::Wait(decision::Wait {}),
        Decision::Follow { leader } => Kind::Follow(decision::Follow { leader_id: leader.to_bits() }),
        Decision::Emote => Kind::Emote(decision::Emote {}),
        Decision::Teleport => Kind::Teleport(decision::Teleport {}),
        Decision::Recall { count } => Kind::Recall(decision::Recall { count }),
        Decision::Part => Kind::Part(decision::Part {}),
        Decision::Lead => Kind::Lead(decision::Lead {}),
        Decision::Place { monster, count } => Kind::Place(decision::Place { monster: monster.to_string(), count }),
        Decision::Withdraw { group, count } => {
            Kind::Withdraw(decision::Withdraw { group: text_or_empty(group), count })
        }
        Decision::Order { order, group, count } => {
            Kind::Order(decision::Order { order: order.to_string(), group: text_or_empty(group), count })
        }
    })
}

fn cause(cause: Cause) -> pb::Cause {
    same_names!(cause, Cause:
        Noticed | Attacked | HealedEnemy | KinAttacked | KinFighting | HelpCalled | GroupEngaged | OwnerFights |
        ThreatPassed | Taunted | Fixated | TargetLost | TargetOutOfReach | HpBelow | FightTime | Listed |
        TargetBeyond | AllyHpBelow | Phase | SummonsBelow | CannotReach | HasStatus | TargetHasStatus | OnSpawn |
        OnEngage | OnKill | OnReset | OnDeath | Signal | HitBy | HitFromRange | Ready | TargetTooFar |
        TooFarFromHome | NobodyLeft | NobodyInReach | Unwatched | Spared | Arrived | ReturnTimeUp | EnemyTooNear |
        Cornered | FlightOver | StruckWhileBegging | Held | Recovering | HoldingPlace | AwaitingPath |
        AwaitingReferee | CannotAttack | Compared | Holds | Scripted | Pattern | Graph | StateTime | HeldFor |
        NodeEnded | Aborted | Ordered |
        Recruited | Dismissed | LeaderLeft | LeaderFights | FirstAble | SharedTarget |
        Guards | AwaitingTurn | GroupReset | UnderOrders | InState | HitInMelee | After | Teleported |
        BudgetSpent | NowhereUnseen
    )
}
