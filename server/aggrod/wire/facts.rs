//! A host's batch as inputs.

use std::sync::atomic::{AtomicUsize, Ordering};

use aggrod_content::tables::StatusRow;
use aggrod_content::{Content, Effect, Key, Millis, Share, Zone};
use aggrod_proto::v1::{self as pb, Flaw, fact};
use aggrod_sim::host::{Actor, Affliction, Fact, HostId, Kind, Sway, Verdict};
use aggrod_sim::{Input, Outcome};
use glam::Vec3;

use super::entities::MARKER;
use super::read_standing;

const NAME_BYTES_MAX: usize = 256;
/// A name is interned and never freed, so only this many are taken beyond those of the content.
const NEW_NAMES_MAX: usize = 100_000;
static NEW_NAMES: AtomicUsize = AtomicUsize::new(0);
const FACTOR_MAX: f32 = 100.0;

#[derive(Default)]
pub struct Translation {
    pub inputs: Vec<Input>,
    /// Where in the batch each input comes from.
    pub places: Vec<u32>,
    pub ignored: Vec<pb::Ignored>,
}

pub fn translate(batch: pb::Batch, content: &Content, zone: &Zone) -> Translation {
    let (mut out, reader) = (Translation::default(), Reader { content, zone });
    let (sequence, rulings, end) =
        (batch.sequence, batch.rulings.len() as u32, batch.rulings.len() + batch.facts.len());
    let ignored = |index, entity_id, flaw: Flaw| pb::Ignored { sequence, index, entity_id, flaw: flaw.into() };
    for (fact, index) in batch.rulings.into_iter().chain(batch.facts).zip(0..) {
        match reader.input(fact, index < rulings) {
            Ok(input) => {
                out.inputs.push(input);
                out.places.push(index);
            }
            Err(flaw) => out.ignored.push(ignored(index, 0, flaw)),
        }
    }
    if let Some(sync) = batch.sync {
        let (index, mut actors, mut is_complete) = (end as u32, Vec::new(), sync.complete);
        for (id, actor) in sync.actors.into_iter().map(|actor| (actor.id, reader.actor(actor))) {
            match actor {
                Ok(actor) => actors.push(actor),
                Err(flaw) => {
                    // Or a slip in one actor would have it leave.
                    is_complete = false;
                    out.ignored.push(ignored(index, id, flaw));
                }
            }
        }
        out.inputs.push(Input::Fact(Fact::Sync { actors, is_complete }));
        out.places.push(index);
    }
    out
}

struct Reader<'a> {
    content: &'a Content,
    zone: &'a Zone,
}

fn id(bits: u64) -> Result<HostId, Flaw> {
    HostId::new(bits).ok_or(Flaw::Malformed)
}

fn point(point: Option<pb::Vec3>) -> Result<Vec3, Flaw> {
    point.map(|point| Vec3::new(point.x, point.y, point.z)).ok_or(Flaw::Malformed)
}

fn short(text: &str) -> Result<&str, Flaw> {
    (text.len() <= NAME_BYTES_MAX).then_some(text).ok_or(Flaw::Malformed)
}

pub(super) fn name(text: &str) -> Result<Key, Flaw> {
    let is_taken = || NEW_NAMES.fetch_add(1, Ordering::Relaxed) < NEW_NAMES_MAX;
    Key::from_existing(short(text)?).or_else(|| is_taken().then(|| Key::from(text))).ok_or(Flaw::Full)
}

/// For what the content must have.
pub(super) fn known_name(text: &str) -> Result<Key, Flaw> {
    Key::from_existing(text).ok_or(Flaw::UnknownName)
}

fn share(number: f32, most: f32) -> Result<Share, Flaw> {
    (0.0..=most).contains(&number).then(|| Share((number * Share::ALL.0 as f32).round() as u32)).ok_or(Flaw::BadNumber)
}

impl Reader<'_> {
    fn input(&self, fact: pb::Fact, is_ruling: bool) -> Result<Input, Flaw> {
        use fact::Kind as Told;
        let wrap = if is_ruling { Input::Ruling } else { Input::Fact };
        let kind = match (later_fact(&fact)?, fact.kind) {
            (Some(fact), None) => return Ok(wrap(fact)),
            (None, Some(kind)) => kind,
            _ => return Err(Flaw::Malformed),
        };
        let fact = match kind {
            Told::Door(door) if self.zone.level.door_number(&door.id).is_none() => return Err(Flaw::UnknownName),
            Told::Door(door) => return Ok(Input::Door { door: door.id, is_open: door.open }),
            Told::Enter(actor) => Fact::Enter(self.actor(actor)?.into()),
            Told::Leave(told) => Fact::Leave(id(told.id)?),
            Told::Move(told) => Fact::Move { id: id(told.id)?, to: point(told.position)?, is_walking: told.walking },
            Told::Sit(told) => Fact::Sit { id: id(told.id)?, is_sitting: told.sitting },
            Told::Hit(told) => self.hit(&told)?,
            Told::Heal(told) => Fact::Heal {
                source: HostId::new(told.source_id),
                target: id(told.target_id)?,
                hp: told.hp.ok_or(Flaw::Malformed)?,
                threat_factor: told.threat_factor.unwrap_or(1.0),
            },
            Told::Vitals(told) => {
                Fact::Vitals { id: id(told.id)?, hp: told.hp.ok_or(Flaw::Malformed)?, max_hp: told.max_hp }
            }
            Told::Death(told) => Fact::Death { id: id(told.id)?, killer: HostId::new(told.killer_id) },
            Told::Threat(told) => Fact::Threat {
                monster: HostId::new(told.monster_id),
                enemy: id(told.enemy_id)?,
                sway: sway(told.change)?,
            },
            Told::StatusStart(told) => {
                Fact::Status { target: id(told.target_id)?, status: self.status(&told.status.ok_or(Flaw::Malformed)?)? }
            }
            Told::StatusEnd(told) => Fact::StatusEnd { target: id(told.target_id)?, status: name(&told.status_id)? },
            Told::Signal(told) => Fact::Signal { monster: HostId::new(told.monster_id), name: name(&told.name)? },
            Told::Interrupt(told) => Fact::Interrupt(id(told.monster_id)?),
            Told::Answer(told) => Fact::Answer { request: told.ask_id, verdict: verdict(told.verdict())? },
            Told::Reset(told) => Fact::Reset(id(told.monster_id)?),
            Told::Lead(told) => Fact::Lead { id: id(told.monster_id)?, leader: HostId::new(told.leader_id) },
            Told::SetVariable(told) => {
                Fact::Variable { id: id(told.monster_id)?, name: known_name(&told.name)?, value: told.value }
            }
        };
        Ok(wrap(fact))
    }

    fn hit(&self, told: &fact::Hit) -> Result<Fact, Flaw> {
        let skill = if told.skill.is_empty() { "attack" } else { &told.skill };
        let of_skill = || self.content.skill(skill).map_or(1.0, |skill| skill.threat_factor);
        let outcome = match told.outcome() {
            pb::Outcome::Unspecified | pb::Outcome::Hit => Outcome::Hit,
            pb::Outcome::Miss => Outcome::Miss,
            pb::Outcome::Block => Outcome::Block,
            pb::Outcome::Immune => Outcome::Immune,
            pb::Outcome::OutOfReach => Outcome::OutOfReach,
        };
        Ok(Fact::Hit {
            source: HostId::new(told.source_id),
            target: id(told.target_id)?,
            skill: name(skill)?,
            outcome,
            damage: told.damage,
            hp: told.hp.ok_or(Flaw::Malformed)?,
            is_direct: !told.over_time,
            threat_factor: told.threat_factor.unwrap_or_else(of_skill),
        })
    }

    fn actor(&self, told: pb::Actor) -> Result<Actor, Flaw> {
        let (mut standing, mut difficulty) = (None, None);
        let kind = match told.kind.ok_or(Flaw::Malformed)? {
            pb::actor::Kind::Player(player) => {
                standing = player.standing.as_ref().map(read_standing).transpose()?;
                Kind::Player {
                    name: short(&player.name)?.replace(char::is_control, "\u{fffd}"),
                    class: name(&player.player_class)?,
                }
            }
            pb::actor::Kind::Monster(monster) => {
                let optional = |text: &str| (!text.is_empty()).then(|| known_name(text)).transpose();
                difficulty = optional(&monster.difficulty)?;
                Kind::Monster { monster: known_name(&monster.r#type)?, spawn: optional(&monster.spawn)? }
            }
        };
        let mut actor = Actor::new(id(told.id)?, kind, point(told.position)?);
        (actor.standing, actor.difficulty) = (standing, difficulty);
        actor.vitals = Some((told.hp, told.max_hp)).filter(|&vitals| vitals != (0, 0));
        (actor.level, actor.owner) = (Some(told.level).filter(|&level| level > 0), HostId::new(told.owner_id));
        actor.statuses = told.statuses.iter().map(|status| self.status(status)).collect::<Result<_, _>>()?;
        Ok(actor)
    }

    fn status(&self, told: &pb::Affliction) -> Result<Affliction, Flaw> {
        let row: Option<&StatusRow> = self.content.status(&told.id);
        let effect = match &*told.effect {
            "" => row.map(|row| row.effect),
            // It changes nothing at a factor of 1.
            MARKER => Some(Effect::DamageDealt),
            effect => effect.parse().ok(),
        };
        let remaining = (told.remaining_ms > 0).then_some(Millis(told.remaining_ms));
        let mut status = Affliction::new(name(&told.id)?, effect.ok_or(Flaw::UnknownName)?, remaining);
        let factor = told.factor.map(|factor| share(factor, FACTOR_MAX)).transpose()?;
        status.factor = factor.or(row.and_then(|row| row.factor)).unwrap_or(Share::ALL);
        status.stacks = told.stacks.max(1).try_into().map_err(|_| Flaw::BadNumber)?;
        status.source = HostId::new(told.source_id);
        Ok(status)
    }
}

/// One of those that stand in place of a `kind`.
fn later_fact(fact: &pb::Fact) -> Result<Option<Fact>, Flaw> {
    let mut all = Vec::new();
    if let Some(told) = &fact.set_resource {
        all.push(Fact::Resource { id: id(told.id)?, resource: known_name(&told.resource)?, value: told.value });
    }
    if let Some(told) = &fact.lock {
        all.push(Fact::Lock { id: id(told.id)?, school: name(&told.school)?, time: Millis(told.duration_ms) });
    }
    if let Some(told) = &fact.trigger {
        all.push(Fact::Cast {
            monster: id(told.monster_id)?,
            skill: known_name(&told.skill)?,
            target: id(told.target_id)?,
        });
    }
    if let Some(told) = &fact.casting {
        all.push(Fact::Casting {
            id: id(told.id)?,
            target: HostId::new(told.target_id),
            time: Millis(told.duration_ms),
        });
    }
    if let Some(told) = &fact.face {
        all.push(Fact::Face { id: id(told.id)?, facing: told.degrees });
    }
    if let Some(told) = &fact.interact {
        let emote = (!told.emote.is_empty()).then(|| name(&told.emote)).transpose()?;
        all.push(Fact::Interact { player: id(told.player_id)?, monster: id(told.monster_id)?, emote });
    }
    if let Some(told) = &fact.death_prevented {
        all.push(Fact::DeathPrevented { id: id(told.monster_id)?, source: HostId::new(told.source_id) });
    }
    if let Some(told) = &fact.set_zone_variable {
        all.push(Fact::ZoneVariable { name: name(&told.name)?, value: told.value });
    }
    if let Some(told) = &fact.set_standing {
        let standing = told.standing.as_ref().map(read_standing).transpose()?.unwrap_or_default();
        all.push(Fact::Standing { id: id(told.player_id)?, standing });
    }
    if let Some(told) = &fact.noise {
        all.push(Fact::Noise { at: point(told.position)?, radius: told.radius, source: HostId::new(told.source_id) });
    }
    if all.len() > 1 { Err(Flaw::Malformed) } else { Ok(all.pop()) }
}

fn sway(change: Option<fact::threat::Change>) -> Result<Sway, Flaw> {
    use fact::threat::Change;
    Ok(match change.ok_or(Flaw::Malformed)? {
        Change::Add(threat) => Sway::Add(threat),
        Change::Shed(part) => Sway::Shed(share(part, 1.0)?),
        Change::TauntMs(time) => Sway::Taunt(Millis(time)),
        Change::FixateMs(time) => Sway::Fixate(Millis(time)),
    })
}

fn verdict(verdict: pb::Verdict) -> Result<Verdict, Flaw> {
    match verdict {
        pb::Verdict::Unspecified => Err(Flaw::Malformed),
        pb::Verdict::Done => Ok(Verdict::Done),
        pb::Verdict::Refused => Ok(Verdict::Refused),
        pb::Verdict::Interrupted => Ok(Verdict::Interrupted),
    }
}
