//! A host's batch as inputs.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use aggrod_content::internals::VALUES_MAX;
use aggrod_content::{Content, Key, Millis, Share, Zone};
use aggrod_proto::v1::{self as pb, Flaw, fact};
use aggrod_sim::host::{Fact, HostId, Sway, Verdict};
use aggrod_sim::{Input, Outcome};
use glam::Vec3;

use super::{actors, read_standing};

const NAME_BYTES_MAX: usize = 256;
/// A name is interned and never freed, so only this many are taken beyond those of the content.
const NEW_NAMES_MAX: usize = 100_000;
static NEW_NAMES: AtomicUsize = AtomicUsize::new(0);
const FACTS_PER_BATCH_MAX: usize = 100_000;

/// A batch, checked and converted.
#[derive(Default)]
pub struct Translation {
    pub sequence: u64,
    pub has_sync: bool,
    /// Its facts and actors.
    pub count: usize,
    pub inputs: Vec<Input>,
    /// Where in the batch each input comes from.
    pub(super) places: Vec<u32>,
    pub(super) ignored: Vec<pb::Ignored>,
    /// More about some of those.
    pub(super) warnings: Vec<pb::Warning>,
}

pub(super) struct Fault {
    pub flaw: Flaw,
    pub detail: String,
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Fault {
        Fault { flaw, detail: String::new() }
    }
}

/// It fails only for a batch that is too large.
pub fn translate(mut batch: pb::Batch, content: &Content, zone: &Zone) -> Result<Translation, String> {
    let (sequence, rulings) = (batch.sequence, batch.rulings.len());
    let facts = rulings + batch.facts.len();
    let count = facts + batch.sync.as_ref().map_or(0, |sync| sync.actors.len());
    if count > FACTS_PER_BATCH_MAX {
        return Err(format!("batch {sequence} has {count} facts and actors; the most is {FACTS_PER_BATCH_MAX}"));
    }
    let (mut out, reader) = (
        Translation { sequence, count, ..Translation::default() },
        Reader { content, zone, last_skill: Cell::new(None) },
    );
    out.inputs.reserve(facts + 1);
    out.places.reserve(facts + 1);
    for (index, fact) in batch.rulings.iter_mut().chain(&mut batch.facts).enumerate() {
        match &fact.kind {
            Some(fact::Kind::Door(door)) if matches!(later_fact(fact), Ok(None)) => out.add(index, reader.door(door)),
            _ if index < rulings => out.add(index, reader.fact(fact).map(Input::Ruling)),
            _ => out.add(index, reader.fact(fact).map(Input::Fact)),
        }
    }
    batch.sync.into_iter().for_each(|sync| out.add_sync(facts, sync, content));
    Ok(out)
}

impl Translation {
    #[inline(always)]
    fn add(&mut self, index: usize, input: Result<Input, Fault>) {
        match input {
            Ok(input) => {
                self.inputs.push(input);
                self.places.push(index as u32);
            }
            Err(fault) => self.ignore(index, 0, fault),
        }
    }

    fn add_sync(&mut self, index: usize, sync: pb::Sync, content: &Content) {
        let (count, mut actors) = (sync.actors.len(), Vec::new());
        for (id, actor) in sync.actors.into_iter().map(|actor| (actor.id, actors::read(actor, content))) {
            actor.map_or_else(|fault| self.ignore(index, id, fault), |actor| actors.push(actor));
        }
        // Or a slip in one actor would have it leave.
        let is_complete = sync.complete && actors.len() == count;
        self.add(index, Ok(Input::Fact(Fact::Sync { actors, is_complete })));
        self.has_sync = true;
    }

    fn ignore(&mut self, index: usize, entity_id: u64, Fault { flaw, detail }: Fault) {
        let (sequence, index) = (self.sequence, index as u32);
        self.ignored.push(pb::Ignored { sequence, index, entity_id, flaw: flaw.into() });
        if !detail.is_empty() {
            let kind = pb::WarningKind::Ignored.into();
            self.warnings.push(pb::Warning { sequence, index, entity_id, kind, detail });
        }
    }
}

struct Reader<'a> {
    content: &'a Content,
    zone: &'a Zone,
    /// With its threat factor. Most hits are of the same skill as the one before.
    last_skill: Cell<Option<(Key, f32)>>,
}

pub(super) fn id(bits: u64) -> Result<HostId, Flaw> {
    HostId::new(bits).ok_or(Flaw::Malformed)
}

pub(super) fn point(point: Option<pb::Vec3>) -> Result<Vec3, Flaw> {
    point.map(|point| Vec3::new(point.x, point.y, point.z)).ok_or(Flaw::Malformed)
}

pub(super) fn short(text: &str) -> Result<&str, Flaw> {
    (text.len() <= NAME_BYTES_MAX).then_some(text).ok_or(Flaw::Malformed)
}

pub(super) fn name(text: &str) -> Result<Key, Flaw> {
    intern(short(text)?)
}

pub(super) fn intern(text: &str) -> Result<Key, Flaw> {
    let is_taken = || NEW_NAMES.fetch_add(1, Ordering::Relaxed) < NEW_NAMES_MAX;
    Key::from_existing(text).or_else(|| is_taken().then(|| Key::from(text))).ok_or(Flaw::Full)
}

/// For what the content must have.
pub(super) fn known_name(text: &str) -> Result<Key, Flaw> {
    Key::from_existing(text).ok_or(Flaw::UnknownName)
}

pub(super) fn share(number: f32, most: f32) -> Result<Share, Flaw> {
    (0.0..=most).contains(&number).then(|| Share((number * Share::ALL.0 as f32).round() as u32)).ok_or(Flaw::BadNumber)
}

impl Reader<'_> {
    fn door(&self, door: &pb::DoorState) -> Result<Input, Fault> {
        self.zone.level.door_number(&door.id).ok_or(Flaw::UnknownName)?;
        Ok(Input::Door { door: door.id.clone(), is_open: door.open })
    }

    fn fact(&self, fact: &mut pb::Fact) -> Result<Fact, Fault> {
        use fact::Kind as Told;
        let kind = match (later_fact(fact)?, &mut fact.kind) {
            (Some(fact), None) => return Ok(fact),
            (None, Some(kind)) => kind,
            _ => return Err(Flaw::Malformed.into()),
        };
        Ok(match kind {
            // `translate` has taken it, as an input of its own.
            Told::Door(_) => return Err(Flaw::Malformed.into()),
            Told::Enter(actor) => Fact::Enter(actors::read(std::mem::take(actor), self.content)?.into()),
            Told::Leave(told) => Fact::Leave(id(told.id)?),
            Told::Move(told) => Fact::Move { id: id(told.id)?, to: point(told.position)?, is_walking: told.walking },
            Told::Sit(told) => Fact::Sit { id: id(told.id)?, is_sitting: told.sitting },
            Told::Hit(told) => self.hit(told)?,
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
            Told::StatusStart(told) => Fact::Status {
                target: id(told.target_id)?,
                status: actors::read_status(told.status.as_ref().ok_or(Flaw::Malformed)?, self.content)?,
            },
            Told::StatusEnd(told) => Fact::StatusEnd { target: id(told.target_id)?, status: name(&told.status_id)? },
            Told::Signal(told) => Fact::SignalFrom {
                monster: HostId::new(told.monster_id),
                name: name(&told.name)?,
                sender: HostId::new(told.sender_id),
                values: values(&told.values)?,
            },
            Told::Interrupt(told) => Fact::Interrupt(id(told.monster_id)?),
            Told::Answer(told) => Fact::Answer { request: told.ask_id, verdict: verdict(told)? },
            Told::Reset(told) => Fact::Reset(id(told.monster_id)?),
            Told::Lead(told) => Fact::Lead { id: id(told.monster_id)?, leader: HostId::new(told.leader_id) },
            Told::SetVariable(told) => {
                Fact::Variable { id: id(told.monster_id)?, name: known_name(&told.name)?, value: told.value }
            }
        })
    }

    fn hit(&self, told: &fact::Hit) -> Result<Fact, Flaw> {
        let target = id(told.target_id)?;
        let skill = if told.skill.is_empty() { "attack" } else { &told.skill };
        let (skill, threat_factor) = match self.last_skill.get().filter(|(last, _)| *last == skill) {
            Some(known) => known,
            None => (name(skill)?, self.content.skill(skill).map_or(1.0, |skill| skill.threat_factor)),
        };
        self.last_skill.set(Some((skill, threat_factor)));
        let outcome = match told.outcome() {
            pb::Outcome::Unspecified | pb::Outcome::Hit => Outcome::Hit,
            pb::Outcome::Miss => Outcome::Miss,
            pb::Outcome::Block => Outcome::Block,
            pb::Outcome::Immune => Outcome::Immune,
            pb::Outcome::OutOfReach => Outcome::OutOfReach,
        };
        Ok(Fact::Hit {
            source: HostId::new(told.source_id),
            target,
            skill,
            outcome,
            damage: told.damage,
            hp: told.hp.ok_or(Flaw::Malformed)?,
            is_direct: !told.over_time,
            threat_factor: told.threat_factor.unwrap_or(threat_factor),
        })
    }
}

/// One of those that stand in place of a `kind`.
#[inline(always)]
fn later_fact(fact: &pb::Fact) -> Result<Option<Fact>, Flaw> {
    let (mut found, mut count) = (None, 0);
    let mut add = |fact| (found, count) = (Some(fact), count + 1);
    if let Some(told) = &fact.set_resource {
        add(Fact::Resource { id: id(told.id)?, resource: known_name(&told.resource)?, value: told.value });
    }
    if let Some(told) = &fact.lock {
        add(Fact::Lock { id: id(told.id)?, school: name(&told.school)?, time: Millis(told.duration_ms) });
    }
    if let Some(told) = &fact.trigger {
        add(Fact::Cast { monster: id(told.monster_id)?, skill: known_name(&told.skill)?, target: id(told.target_id)? });
    }
    if let Some(told) = &fact.casting {
        add(Fact::Casting { id: id(told.id)?, target: HostId::new(told.target_id), time: Millis(told.duration_ms) });
    }
    if let Some(told) = &fact.face {
        add(Fact::Face { id: id(told.id)?, facing: told.degrees });
    }
    if let Some(told) = &fact.interact {
        let emote = (!told.emote.is_empty()).then(|| name(&told.emote)).transpose()?;
        add(Fact::Interact { player: id(told.player_id)?, monster: id(told.monster_id)?, emote });
    }
    if let Some(told) = &fact.death_prevented {
        add(Fact::DeathPrevented { id: id(told.monster_id)?, source: HostId::new(told.source_id) });
    }
    if let Some(told) = &fact.set_zone_variable {
        add(Fact::ZoneVariable { name: name(&told.name)?, value: told.value });
    }
    if let Some(told) = &fact.set_standing {
        let standing = told.standing.as_ref().map(read_standing).transpose()?.unwrap_or_default();
        add(Fact::Standing { id: id(told.player_id)?, standing });
    }
    if let Some(told) = &fact.noise {
        add(Fact::Noise { at: point(told.position)?, radius: told.radius, source: HostId::new(told.source_id) });
    }
    if let Some(told) = &fact.take_out {
        add(Fact::TakeOut(id(told.monster_id)?));
    }
    if let Some(told) = &fact.reply {
        let verdict = if told.yes { Verdict::Done } else { Verdict::Refused };
        add(Fact::AnswerWith { request: told.ask_id, verdict, values: values(&told.values)? });
    }
    if count > 1 { Err(Flaw::Malformed) } else { Ok(found) }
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

fn values(told: &BTreeMap<String, f64>) -> Result<Vec<(Key, f64)>, Flaw> {
    if told.len() > VALUES_MAX {
        return Err(Flaw::Full);
    }
    told.iter().map(|(text, &value)| Ok((name(text)?, value))).collect()
}

fn verdict(told: &fact::Answer) -> Result<Verdict, Flaw> {
    match told.verdict() {
        pb::Verdict::Unspecified => Err(Flaw::Malformed),
        pb::Verdict::Done => Ok(Verdict::Done),
        pb::Verdict::Refused => Ok(match told.obstacle() {
            pb::Obstacle::Unspecified => Verdict::Refused,
            pb::Obstacle::NoSight => Verdict::NoSight,
            pb::Obstacle::OutOfRange => Verdict::OutOfRange,
            pb::Obstacle::NoPath => Verdict::NoPath,
        }),
        pb::Verdict::Interrupted => Ok(Verdict::Interrupted),
    }
}
