//! The timed actions of a scenario, and the inputs that they become.

use aggrod_content::Millis;
use aggrod_sim::{Command, Conduct, Input, Joiner, Refusal, Time, Zone};
use glam::Vec3;
use serde_saphyr::Spanned;
use strum::VariantNames;

use super::Mistake;
use super::cast::Cast;
use super::file::{self, Scenario};
use super::pattern::words_for;
use super::stage::{Stage, line_of, one_of};

/// Each verb, the keys that it needs, and those that it may have.
const VERBS: [(&str, &[&str], &[&str]); 21] = [
    ("move", &["who", "to"], &["refused"]),
    ("walk", &["who", "to"], &["refused"]),
    ("stop", &["who"], &["refused"]),
    ("sit", &["who"], &["refused"]),
    ("attack", &["who", "target"], &["refused"]),
    ("recruit", &["who", "target"], &["refused"]),
    ("dismiss", &["who", "target"], &["refused"]),
    ("use", &["who", "skill"], &["target", "refused"]),
    ("open", &["door"], &["who", "refused"]),
    ("close", &["door"], &["who", "refused"]),
    ("join", &["who"], &["to"]),
    ("leave", &["who"], &[]),
    ("hit", &["target", "amount"], &["who"]),
    ("heal", &["target", "amount"], &["who"]),
    ("teleport", &["who", "to"], &[]),
    ("remove", &["target"], &[]),
    ("set", &["target", "variable", "value"], &[]),
    ("referee_late", &["delay"], &[]),
    ("referee_refusing", &[], &[]),
    ("referee_silent", &[], &[]),
    ("referee_prompt", &[], &[]),
];
/// As a value of `refused`: the command may be refused or not.
const MAYBE: &str = "maybe";

pub(super) struct Step<'a> {
    pub line: u64,
    pub first: Time,
    /// The time between repeats, and the last moment for one.
    pub repeats: Option<(Time, Time)>,
    given: &'a file::Step,
    player: Option<&'a Joiner>,
    to: Vec3,
}

impl<'a> Step<'a> {
    pub fn read(step: &'a Spanned<file::Step>, scenario: &Scenario, stage: &'a Stage) -> Result<Step<'a>, Mistake> {
        Step::check(line_of(step), &step.value, scenario, stage).map_err(|error| Mistake::at(line_of(step), error))
    }

    fn check(line: u64, given: &'a file::Step, scenario: &Scenario, stage: &'a Stage) -> Result<Step<'a>, String> {
        check_keys(given)?;
        given.who.iter().chain(&given.target).try_for_each(|name| stage.check_name(name))?;
        if let Some(refusal) = &given.refused {
            one_of("refusal", refusal, Refusal::VARIANTS.iter().copied().chain([MAYBE]))?;
        }
        let is_by_player = !matches!(given.verb.as_str(), "hit" | "heal" | "teleport");
        let player = given
            .who
            .as_ref()
            .filter(|_| is_by_player)
            .map(|name| stage.player(super::cast::stem(name)))
            .transpose()?;
        let to = given.to.as_ref().map(|to| stage.place(to)).transpose()?;
        if let Some(door) = &given.door {
            one_of("door", door, stage.zone().level.doors.iter().map(|door| door.id.as_str()))?;
        }
        if let Some((variable, value)) = given.variable.as_ref().zip(given.value.as_ref()) {
            let known = words_for("variable", &stage.content).unwrap_or_default();
            one_of("variable", variable, known.iter().map(String::as_str))?;
            value.number()?;
        }
        if given.refused.is_some() && player.is_none() {
            return Err("only a player can be refused".to_owned());
        }
        if matches!(given.verb.as_str(), "teleport" | "join") && to.is_some_and(|to| !stage.has_room_at(to)) {
            return Err("nobody can stand there".to_owned());
        }
        let repeats = match (given.every, given.until) {
            (Some(every), until) if every >= 0.01 => {
                Some(((every * 1000.0).round() as Time, scenario.time(until.unwrap_or(scenario.seconds))?))
            }
            (None, None) => None,
            _ => return Err("a repeat needs an `every` of 0.01 s or more".to_owned()),
        };
        Ok(Step { line, first: scenario.time(given.at)?, repeats, given, player, to: to.unwrap_or_default() })
    }

    /// `sequence` comes back in the reply to a command.
    pub fn input(&self, zone: &Zone, cast: &Cast, sequence: u32) -> Result<Input, String> {
        let given = self.given;
        let find = |name: &Option<String>| name.as_ref().map(|name| cast.one(zone, name)).transpose();
        let target = || find(&given.target)?.ok_or_else(String::new);
        let amount = given.amount.unwrap_or(0);
        let (door, is_open) = (given.door.clone().unwrap_or_default(), given.verb == "open");
        let command = match (given.verb.as_str(), self.player) {
            ("hit", _) => return Ok(Input::Damage { source: find(&given.who)?, target: target()?, amount }),
            ("heal", _) => return Ok(Input::Heal { source: find(&given.who)?, target: target()?, amount }),
            ("teleport", _) => {
                return Ok(Input::Teleport { entity: find(&given.who)?.ok_or_else(String::new)?, to: self.to });
            }
            ("set", _) => {
                let value = given.value.as_ref().map_or(Ok(0.0), file::Cell::number)?;
                return Ok(Input::SetVariable {
                    entity: target()?,
                    name: given.variable.clone().unwrap_or_default(),
                    value,
                });
            }
            ("remove", _) => return Ok(Input::Remove(target()?)),
            ("referee_late", _) => {
                return Ok(Input::Referee(Conduct::Late(Millis::from_seconds(given.delay.unwrap_or(0.0)))));
            }
            ("referee_refusing", _) => return Ok(Input::Referee(Conduct::Refusing)),
            ("referee_silent", _) => return Ok(Input::Referee(Conduct::Silent)),
            ("open" | "close", None) => return Ok(Input::Door { door, is_open }),
            ("open" | "close", _) => Command::Door { door, is_open },
            (_, None) => return Ok(Input::Referee(Conduct::Prompt)),
            ("leave", Some(joiner)) => return Ok(Input::Leave(joiner.player)),
            ("join", Some(joiner)) => {
                let mut joiner = joiner.clone();
                joiner.position = given.to.as_ref().map(|_| self.to).or(joiner.position);
                return Ok(Input::Join(joiner));
            }
            ("move" | "walk", _) => Command::Move { to: self.to, find_path: given.verb == "walk" },
            ("sit", _) => Command::Sit,
            ("recruit", _) => Command::Recruit(target()?),
            ("dismiss", _) => Command::Dismiss(target()?),
            ("attack", _) => Command::Attack(target()?),
            ("use", _) => {
                Command::UseSkill { skill: given.skill.clone().unwrap_or_default(), target: find(&given.target)? }
            }
            _ => Command::Stop,
        };
        let names_a_life = given.who.as_ref().is_some_and(|who| who.contains('@'));
        let actor = if names_a_life { find(&given.who)? } else { None };
        Ok(Input::Command { player: self.player.ok_or_else(String::new)?.player, sequence, actor, command })
    }

    /// A refusal that nobody expected would leave the rest of a scenario testing nothing.
    pub fn judge_reply(&self, refusal: Option<Refusal>) -> Option<String> {
        match (refusal.map(|refusal| refusal.to_string()), self.given.refused.as_deref()) {
            (_, Some(MAYBE)) => None,
            (got, wanted) if got.as_deref() == wanted => None,
            (Some(got), _) => Some(format!("`{}` was refused: {got}", self.given.verb)),
            (None, wanted) => Some(format!("`{}` was not refused as {}", self.given.verb, wanted.unwrap_or_default())),
        }
    }

    pub fn describe(&self) -> String {
        let given = self.given;
        let details = [
            given.skill.clone(),
            given.door.clone(),
            given.target.clone(),
            given.variable.clone(),
            given.value.as_ref().map(ToString::to_string),
            given.to.as_ref().map(ToString::to_string),
            given.amount.map(|n| n.to_string()),
        ];
        given
            .who
            .iter()
            .chain([&given.verb])
            .cloned()
            .chain(details.into_iter().flatten())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn check_keys(step: &file::Step) -> Result<(), String> {
    one_of("action", &step.verb, VERBS.map(|(verb, ..)| verb))?;
    let (verb, needed, allowed) = VERBS.into_iter().find(|(verb, ..)| *verb == step.verb).unwrap_or_default();
    let keys = [
        ("who", step.who.is_some()),
        ("target", step.target.is_some()),
        ("to", step.to.is_some()),
        ("skill", step.skill.is_some()),
        ("door", step.door.is_some()),
        ("variable", step.variable.is_some()),
        ("value", step.value.is_some()),
        ("amount", step.amount.is_some()),
        ("delay", step.delay.is_some()),
        ("refused", step.refused.is_some()),
    ];
    keys.into_iter().try_for_each(|(key, is_given)| match (is_given, needed.contains(&key)) {
        (false, true) => Err(format!("`{verb}` needs `{key}`")),
        (true, false) if !allowed.contains(&key) => Err(format!("`{verb}` takes no `{key}`")),
        _ => Ok(()),
    })
}
