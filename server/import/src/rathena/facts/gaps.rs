//! What skills do in the source, and not here.

use super::damage::is_elemental;
use super::statuses::blocked_percent;
use crate::report::Gap::{self, Lacks, OutOfScope};

/// By what share damage may be off before a row counts as differing.
const TOLERANCE_PERCENT: i64 = 25;

pub(in crate::rathena) fn of(name: &str, level: i64) -> Option<Gap> {
    lacking(name, level).map(Lacks).or_else(|| out_of_scope(name).map(OutOfScope))
}

fn lacking(name: &str, level: i64) -> Option<&'static str> {
    Some(match name {
        "KN_TWOHANDQUICKEN" | "BS_ADRENALINE" => "no status quickens attacks",
        "NPC_SLOWCAST" => "no status slows casts",
        "NPC_CRITICALWOUND" => "no status lessens healing",
        "CR_REFLECTSHIELD" | "NPC_MAGICMIRROR" | "KN_AUTOCOUNTER" => "no status returns a hit",
        "AL_PNEUMA" | "MG_SAFETYWALL" | "NPC_DEFENDER" => "no status guards against one kind of attack",
        "NPC_STONESKIN" => "it lessens the damage of spells, which it should raise",
        "CR_AUTOGUARD" if blocked_percent(level) > TOLERANCE_PERCENT => "it lessens the damage of spells too",
        "NPC_INVINCIBLE" => "it does not also strengthen and quicken its user",
        "NPC_MAGICALATTACK" => "no status turns basic attacks into spells",
        "NPC_INVISIBLE" => "an attack ends its hiding",
        "MG_SIGHT" => "nothing shows the hidden",
        "SA_DISPELL" => "no effect removes all of someone's statuses",
        "SA_LANDPROTECTOR" | "HW_GANBANTEIN" => "no effect removes an area",
        "NPC_EXPULSION" | "RG_INTIMIDATE" => "no effect teleports its target",
        "NPC_DRAGONFEAR" => "it gives only one of its four statuses",
        "KN_BOWLINGBASH" => "it sets off no chain of hits",
        "NPC_REBIRTH" => "nothing rises from the dead",
        "NPC_SPEEDUP" | "NPC_RANDOMMOVE" | "NPC_SMOKING" | "NPC_REVENGE" => "it is only a name",
        _ => return None,
    })
}

fn out_of_scope(name: &str) -> Option<&'static str> {
    Some(match name {
        "NPC_BLINDATTACK" | "HT_FLASHER" => "there is no accuracy, so blindness is only a marker",
        "SM_PROVOKE" | "NPC_KEEPING" => "there is no defence",
        "NPC_ATTRICHANGE" => "there are no elements",
        _ if name.starts_with("NPC_CHANGE") => "there are no elements",
        "NPC_ARMORBRAKE" | "NPC_HELMBRAKE" | "NPC_SHIELDBRAKE" | "NPC_WEAPONBRAKER" => "there is no equipment",
        _ if name.starts_with("RG_STRIP") || name == "ST_FULLSTRIP" => "there is no equipment",
        "NPC_HALLUCINATION" | "SA_REVERSEORCISH" => "it changes only what a client draws",
        "SM_ENDURE" => "nobody flinches",
        "NPC_HELLPOWER" | "NPC_WIDEHELLDIGNITY" => "there is no resurrection to forbid",
        _ => return None,
    })
}

/// Its damage is right, but all that sets it apart from a basic attack is its element, or that it cannot be parried.
pub(in crate::rathena) fn is_plain_blow(name: &str, level: i64) -> bool {
    (is_elemental(name) && level == 1) || matches!(name, "NPC_GUIDEDATTACK" | "NPC_CRITICALSLASH" | "NPC_PIERCINGATT")
}
