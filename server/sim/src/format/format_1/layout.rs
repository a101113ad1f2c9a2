//! Format 1 is postcard: each field in order, and each variant by its number. Nothing here may ever change.
//!
//! The enums that it takes from elsewhere are exhaustive and public, so they cannot change either.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use aggrod_content::{Effect, Key, Order, Trigger};
use glam::Vec3;
use serde::Deserialize;

use crate::messages::{Cause, EntityId, Mode, Reach, Role};
use crate::v1::Decision;

macro_rules! frozen {
    ($(struct $name:ident { $($field:ident: $type:ty),+ })+) => {$(
        #[derive(Deserialize)]
        pub struct $name {
            $(pub $field: $type,)+
        }
    )+};
}

/// A content version, and a place in one of its lists.
pub type Pin = (u32, u32);
/// A place among a monster's graphs, and the number of a node there.
pub type Task = (u32, u32);

frozen! {
    struct Saved {
        zone: Key, versions: Vec<[u8; 32]>, current_version: u32, factions: Vec<Key>,
        seed: u64, epoch: u64, tick_rate: u32, tick: u64, stay_awake: bool,
        bodies: Vec<Body>, free: Vec<u32>, brains: Vec<Brain>, players: BTreeMap<u64, Player>, slots: Vec<Slot>,
        off_spawns: Vec<Key>, placed: u64, _summons_alive: u32, _placed_alive: u32, directors: Vec<EntityId>, muster_at: u64,
        path_queue: Vec<EntityId>, trails: BTreeMap<EntityId, Vec<Vec<Vec3>>>, doors: Vec<Door>, desk: Desk,
        hosting: Option<Hosting>
    }
    struct Body {
        id: EntityId, position: Vec3, is_present: bool, mode: Mode, side: u8, is_sitting: bool, is_concealed: bool,
        is_in_safe_area: bool, is_driven: bool, _is_bodiless: bool, _effects: u16, wake_at: u64, doze_until: u64,
        target: Option<EntityId>, hp: u32, max_hp: u32, swing: Option<Swing>, role: Role, kin: Key,
        attacker: Option<EntityId>, attacked_at: u64, route: Option<Route>, statuses: Vec<Status>, owner: Option<EntityId>,
        kind: Key, level: u32, radius: f32, listed_by: Vec<EntityId>, claims: Vec<(EntityId, [f32; 2], f32)>,
        summons: Vec<EntityId>, repeats: Vec<(Effect, u32, u64)>, dice: (u64, u64)
    }
    struct Swing { skill: Pin, target: EntityId, lands_at: u64, ends_at: u64 }
    struct Route {
        speed: f32, start_tick: u64, motion: Key, points: Vec<Vec3>, base_speed: f32, leg: u32, leg_start: f32, leg_length: f32
    }
    struct Status { id: Key, effect: Effect, source: EntityId, until: u64, amount: u32, interval: u32, pulse_at: u64 }
    struct Brain {
        kind: Pin, home: Vec3, think_offset_ms: u8, stays_awake: bool, is_queued_for_path: bool, is_outdated: bool,
        is_placed: bool, has_route: bool, depth: u8, mode_until: u64, expires_at: u64,
        quiet_until: u64, last_request: u64, undone: u8, wants_restore: bool,
        fade_until: u64, truce_until: u64, call: Option<(EntityId, EntityId, u64)>, graphs: Option<Graphs>, ties: Option<Ties>,
        sight: f32, waypoint: u32, pause_until: u64, group: Option<Key>, fight: Fight, _slot: Option<u32>,
        no_search_until: u64, marked_spot: Vec3, history: Vec<Record>
    }
    struct Fight {
        aggro: Vec<(EntityId, f64, f32, Reach)>, rules: Vec<Rule>, perceived_at: u64, active_at: u64, attack_ready_at: u64,
        leash_from: u64, anchor: Option<Vec3>, stuck_ms: u32, has_claim: bool, is_anchor_passing: bool, was_stuck: bool,
        is_backing_off: bool, is_helper: bool, has_begged: bool, phases_on: u32, started_at: u64, kite_ready_at: u64,
        hold: Option<(EntityId, u64, bool)>, grudges: Vec<(u64, f64)>
    }
    struct Rule {
        ready_at: u64, delay: Delay, uses: u32, has_won_roll: bool, next_roll_at: u64, is_triggered: bool, is_wound_up: bool,
        crossed_at: Option<f32>
    }
    struct Record {
        time: u64, decision: Decision, cause: Cause, rule: Option<Key>, graph_line: Option<NonZeroU32>,
        other: Option<EntityId>, value: f32, limit: f32
    }
    struct Graphs {
        runs: Vec<Run>, variables: Vec<f64>, cooldowns: Vec<(u32, u64)>, mover: Option<Task>, body_taken_at: Option<u64>,
        swinger: Option<Task>, cut_short: Option<Task>, footing: Footing, shelter: Option<(Vec3, bool)>,
        states: Vec<(u32, Key)>, said: Vec<(Task, u64)>, transitions: Vec<(u64, [Key; 4], u32)>
    }
    struct Run { words: Vec<u64>, is_called: bool, ticked_at: Option<u64>, events: Vec<Trigger> }
    struct Ties {
        bond: Option<(u64, EntityId, Vec3)>, leads: bool, heading: Vec3, placing: Option<(EntityId, Option<Key>, bool)>,
        placed: Vec<EntityId>, order: Option<(Order, EntityId, bool)>, strain: f32, strained_at: u64
    }
    struct Player {
        name: String, class: Pin, stats: [Option<u32>; 5], body: EntityId, lives: u32, revive_at: u64,
        searches_paid_until: u64, cooldowns: Vec<(Key, u64)>
    }
    struct Slot {
        spawn: Key, _row: u32, ordinal: u32, lives: u32, occupant: Option<EntityId>, predecessor: Option<EntityId>, due_at: u64
    }
    struct Door { is_open: bool, changed_at: Option<u64>, hold: Option<(EntityId, bool)> }
    struct Desk {
        conduct: Conduct, last_id: u64, requests: Vec<(u64, EntityId, u64, Ask)>, answers: Vec<(u64, EntityId)>,
        charges: Vec<(EntityId, Pin)>
    }
    struct Hosting {
        host_moves: bool, host_spawns: bool, entities: BTreeMap<u64, EntityId>, _ids: BTreeMap<EntityId, u64>,
        open: BTreeMap<u64, (EntityId, Matter, u64)>, legs: BTreeMap<EntityId, Legs>
    }
    struct Legs { request: u64, mark: Vec3, waiting_since: Option<u64>, balks: u8, rests_until: u64 }
}

#[derive(Deserialize)]
pub enum Delay {
    First,
    Cooldown,
    NextRoll,
}

#[derive(Deserialize)]
pub enum Footing {
    Free,
    Strikes,
    Casts(u32),
}

#[derive(Deserialize)]
pub enum Conduct {
    Prompt,
    Late(u32),
    Refusing,
    Silent,
}

#[derive(Deserialize)]
pub enum Ask {
    Use { skill: Pin, target: EntityId, spot: Option<Vec3>, is_last_act: bool },
    Restore,
}

#[derive(Deserialize)]
pub enum Matter {
    Use,
    Restore,
    Walk,
}
