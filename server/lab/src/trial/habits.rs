//! How well a player of a trial plays, and in what role.

use aggrod_content::{Aim, Class, Content, Share, ThreatEffect};
use aggrod_sim::Time;
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SkillLevel {
    /// Stays on the largest monster, and forgets about skills that have a long cooldown.
    Careless,
    /// Attacks the weakest monster with every skill that is of use, and has no footwork.
    #[default]
    Plain,
    /// Also keeps to a role, and answers most of what can be seen coming.
    Average,
    /// Answers sooner and nearly always, and knows what the monsters can do before they do it.
    Skilled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(super) enum PartyRole {
    Tank,
    Healer,
    Damage,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    pub level: SkillLevel,
    pub role: PartyRole,
    /// From when something shows until they answer it.
    pub reaction_ms: Time,
}

impl SkillLevel {
    pub(super) fn reaction_ms(self) -> Time {
        if self == SkillLevel::Skilled { 250 } else { 800 }
    }

    /// The share of marks and casts that they answer at all.
    pub(super) fn attention(self) -> Share {
        Share(match self {
            SkillLevel::Careless | SkillLevel::Plain => 0,
            SkillLevel::Average => 7500,
            SkillLevel::Skilled => 9800,
        })
    }

    pub(super) fn minds_mechanics(self) -> bool {
        self >= SkillLevel::Average
    }
}

impl PartyRole {
    /// For one who is given none. A party needs only one tank.
    pub fn usual(class: &Class, content: &Content, wants_tank: bool) -> PartyRole {
        let mut skills = class.usable.iter().map(|&at| &content.skills[at as usize]);
        if skills.clone().any(|skill| skill.aim == Aim::Ally && skill.heal > 0) {
            PartyRole::Healer
        } else if wants_tank && skills.any(|skill| skill.threat_effect == Some(ThreatEffect::Taunt)) {
            PartyRole::Tank
        } else {
            PartyRole::Damage
        }
    }
}
