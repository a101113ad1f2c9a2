//! The modes that take rules, and the emotes that change a monster's mode.

use aggrod_content::tables::{PickRow, SkillRow};

use super::Sources;
use super::skill_use::{Outcome, Use, act};
use crate::draft::{Draft, Row, seconds};
use crate::rathena::mob_skills::SkillUse;
use crate::rathena::mobs::{Mob, bits};
use crate::report::Gap;

/// The bits that `Ai` gives, which are those that a new mode replaces.
const AI_BITS: u32 = 0xFFFF;

struct Change {
    mode: u32,
    drops_target: bool,
}

/// Each change is taken from the monster's own mode. The values after the emote set a mode, add bits and remove bits.
fn change_of(row: &SkillUse, mob: &Mob, sources: Sources) -> Option<Change> {
    let [_, set, add, remove, restores] = row.values.map(|value| value as u32);
    let (mode, drops_target) = match sources.skills[&row.skill].name() {
        "NPC_EMOTION" if set != 0 && set == mob.mode => (mob.mode, false),
        "NPC_EMOTION" if set != 0 => ((mob.mode & !AI_BITS) | set, true),
        // This one adds to the mode, but for being aggressive.
        "NPC_EMOTION_ON" if set != 0 => ((mob.mode & !bits::AGGRESSIVE) | set, false),
        "NPC_EMOTION" | "NPC_EMOTION_ON" if add != 0 => (mob.mode, false),
        "NPC_EMOTION" | "NPC_EMOTION_ON" if restores != 0 => {
            return Some(Change { mode: mob.mode, drops_target: false });
        }
        _ => return None,
    };
    Some(Change { mode: (mode | add) & !remove, drops_target })
}

/// The bits in which some row can make a monster differ from its own mode.
pub(super) fn changing_bits(mob: &Mob, rows: &[SkillUse], sources: Sources) -> u32 {
    rows.iter().filter_map(|row| change_of(row, mob, sources)).fold(0, |bits, change| bits | (change.mode ^ mob.mode))
}

pub(super) fn emote(it: &Use) -> Outcome {
    let change = change_of(it.row, it.mob, it.sources).filter(|_| !it.moment.is_on("on_death"));
    let mut steps = change.iter().flat_map(|change| steps_of(change, it));
    let cells = steps.next().unwrap_or_else(|| act("emote")).with("emote", it.row.values[0].max(0));
    let sequels = steps.map(|step| step.with("conditions", format!("after:{}", it.name))).collect();
    Outcome { cells, sequels, gap: change.and_then(|change| gap_of(&change, it.mob)), ..Outcome::default() }
}

fn steps_of(change: &Change, it: &Use) -> Vec<Row> {
    let (changing, has) = (changing_bits(it.mob, it.rows, it.sources), |bit| change.mode & bit != 0);
    let mut steps = Vec::new();
    if changing & bits::AGGRESSIVE != 0 {
        let temperament = if has(bits::AGGRESSIVE) { "aggressive" } else { "passive" };
        steps.push(act("set_temperament").with("arguments", format!("temperament = {temperament}")));
    }
    for (bit, on, off) in
        [(bits::CAN_ATTACK, "resume_attacks", "stop_attacks"), (bits::CAN_MOVE, "resume_chasing", "stop_chasing")]
    {
        if changing & it.mob.mode & bit != 0 {
            steps.push(act(if has(bit) { on } else { off }));
        }
    }
    if change.drops_target && it.moment.fires != "when_calm" {
        // It comes last and never first, as the end of a fight forgets what waits and shows no emote.
        steps.extend(steps.is_empty().then(|| act("emote")));
        steps.push(act("stand_down").with("fires", "in_fights"));
    }
    steps
}

fn gap_of(change: &Change, mob: &Mob) -> Option<Gap> {
    let changed = change.mode ^ mob.mode;
    let is_carried = changed & (bits::AGGRESSIVE | bits::CAN_MOVE | bits::CAN_ATTACK) != 0;
    Some(Gap::Lacks(match () {
        () if changed & change.mode & (bits::CAN_MOVE | bits::CAN_ATTACK) != 0 => "no verb gives legs or an attack",
        () if changed & bits::ASSIST != 0 => "no verb changes whether a monster helps its kin",
        () if changed & !bits::LOOTER != 0 && !is_carried => {
            "no verb changes how a monster senses casts or changes targets"
        }
        () => return None,
    }))
}

/// They lack only their monster.
pub(super) fn rules(mob: &Mob, draft: &mut Draft) -> Vec<Row> {
    if !mob.is(bits::CAN_ATTACK) {
        return Vec::new();
    }
    let random_target = mob.is(bits::RANDOM_TARGET).then(|| random_target(mob, draft));
    cast_sensor(mob, draft).into_iter().chain(random_target).collect()
}

/// No verb starts a fight, but the threat of a skill does.
fn cast_sensor(mob: &Mob, draft: &mut Draft) -> Option<Row> {
    let (fires, conditions) = match [bits::SENSES_CASTS_IDLE, bits::SENSES_CASTS_CHASING].map(|bit| mob.is(bit)) {
        [true, true] => (None, "cast_at; not target_in_range"),
        [true, false] => (Some("when_calm"), "cast_at"),
        [false, true] => (Some("in_fights"), "cast_at; not target_in_range"),
        [false, false] => return None,
    };
    let cells = [
        ("range", "30"),
        ("effects", "threat(1)"),
        ("threat_effect", "fixate"),
        ("notes", "Turns its user on a caster"),
    ];
    let skill = draft.add_once(SkillRow::TABLE, "sense_cast", cells.into());
    let cells = [("name", "cast_sensor"), ("action", "trigger"), ("skill", &skill), ("target", "event")];
    Some(Row::from(cells).with_some("fires", fires).with("conditions", conditions))
}

fn random_target(mob: &Mob, draft: &mut Draft) -> Row {
    let pick = draft.add_once(
        PickRow::TABLE,
        &format!("anyone_within_{}", mob.attack_metres().floor()),
        Row::default().with("within", mob.attack_metres()),
    );
    let interval = seconds(mob.attack_interval_ms());
    let cells = [("name", "random_target"), ("action", "fixate"), ("target", &pick), ("conditions", "listed:2")];
    Row::from(cells).with("duration", interval).with("cooldown", interval)
}
