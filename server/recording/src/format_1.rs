//! Format 1 is postcard: each field in order, and each variant by its number. Nothing here may ever change.
//!
//! These types have the names of today's, so a value is converted by writing it with its names and reading it back.

use std::io::Read;

use aggrod_content::{ContentHash, Effect};
use aggrod_sim::{Outcome, Zone};
use flate2::read::DeflateDecoder;
use serde::{Deserialize, Serialize};

use crate::entry::{self, Digest, ENTRY_BYTES_MAX, digest};

type Point = [f32; 3];

macro_rules! frozen {
    ($($item:item)+) => {$(#[derive(Serialize, Deserialize)] $item)+};
}

frozen! {
    enum Entry {
        Content { hash: [u8; 32], cells: Vec<u8> },
        Start { simulator: u32, epoch: u64, zone: Vec<u8> },
        Tick { tick: u64, inputs: Vec<Recorded>, covers_state: bool, hash: Digest },
    }
    enum Recorded { Input(Input), Content([u8; 32]) }
    enum Input {
        Join(Joiner), Leave(u64), Command { player: u64, sequence: u32, actor: Option<u64>, command: Command },
        Content, StayAwake(bool), Damage { source: Option<u64>, target: u64, amount: u32 },
        Heal { source: Option<u64>, target: u64, amount: u32 }, Teleport { entity: u64, to: Point }, Remove(u64),
        SetHp { entity: u64, hp: u32 }, Reset(u64), Spawn { monster: String, at: Point, radius: f32, stay: Option<u32> },
        SwitchSpawn { spawn: String, is_on: bool }, Door { door: String, is_open: bool },
        SetVariable { entity: u64, name: String, value: f64 }, Referee(Conduct), Fact(Fact), Ruling(Fact), Downtime(u64),
        Lead { entity: u64, leader: Option<u64> },
    }
    struct Joiner { player: u64, name: String, class: String, stats: Stats, position: Option<Point>, resumes: bool }
    struct Stats { level: Option<u32>, hp: Option<u32>, damage: Option<u32>, block_rate: Option<u32>, miss_rate: Option<u32> }
    enum Command {
        Move { to: Point, find_path: bool }, Stop, Attack(u64), UseSkill { skill: String, target: Option<u64> }, Sit,
        Door { door: String, is_open: bool }, Recruit(u64), Dismiss(u64),
    }
    enum Conduct { Prompt, Late(u32), Refusing, Silent }
    enum Fact {
        Terms { host_moves: bool, host_spawns: bool }, Enter(Box<Actor>), Sync { actors: Vec<Actor>, is_complete: bool },
        Leave(u64), Move { id: u64, to: Point, is_walking: bool }, Sit { id: u64, is_sitting: bool },
        Hit {
            source: Option<u64>, target: u64, skill: String, outcome: Outcome, damage: u32, hp: u32, is_direct: bool,
            threat_factor: f32,
        },
        Heal { source: Option<u64>, target: u64, hp: u32, threat_factor: f32 }, Vitals { id: u64, hp: u32, max_hp: u32 },
        Death { id: u64, killer: Option<u64> }, Threat { monster: Option<u64>, enemy: u64, sway: Sway },
        Status { target: u64, status: Affliction }, StatusEnd { target: u64, status: String },
        Signal { monster: Option<u64>, name: String }, Interrupt(u64), Answer { request: u64, verdict: Verdict }, Reset(u64),
        Variable { id: u64, name: String, value: f64 }, Lead { id: u64, leader: Option<u64> },
    }
    struct Actor {
        id: u64, kind: Kind, position: Point, vitals: Option<(u32, u32)>, level: Option<u32>, owner: Option<u64>,
        statuses: Vec<Affliction>,
    }
    enum Kind { Player { name: String, class: String }, Monster { monster: String, spawn: Option<String> } }
    struct Affliction { id: String, effect: Effect, remaining: Option<u32>, factor: u32, source: Option<u64> }
    enum Sway { Add(f64), Shed(u32), Taunt(u32), Fixate(u32) }
    enum Verdict { Done, Refused, Interrupted }
}

/// A tick comes with no events. With it comes the hash of its events, unless that covers the state too: that hash was of
/// release 1's memory, and cannot be worked out again.
pub(crate) fn read(bytes: &[u8]) -> Option<(entry::Entry, Option<Digest>)> {
    Some(match postcard::from_bytes(bytes).ok()? {
        Entry::Content { hash, cells } => {
            let mut bytes = Vec::new();
            DeflateDecoder::new(&cells[..]).take(ENTRY_BYTES_MAX as u64).read_to_end(&mut bytes).ok()?;
            let cells: Vec<(String, Vec<String>, Vec<Vec<String>>)> = postcard::from_bytes(&bytes).ok()?;
            (entry::Entry::Content { hash: ContentHash::from_bytes(hash), cells }, None)
        }
        Entry::Start { simulator, epoch, zone } => (entry::Entry::Start { simulator, epoch, zone }, None),
        Entry::Tick { tick, inputs, covers_state, hash } => {
            let inputs = rmp_serde::from_slice(&rmp_serde::to_vec_named(&inputs).ok()?).ok()?;
            (entry::Entry::Tick { tick, inputs, events: Vec::new(), state: None }, (!covers_state).then_some(hash))
        }
    })
}

pub(crate) fn hash_of_events(zone: &Zone) -> Digest {
    digest(&postcard::to_stdvec(&(zone.events(), None::<String>)).expect("plain data always serialises into a vector"))
}
