//! The statuses that have an effect here, and the skills that give them. Their figures are in the server's code, and
//! not in its data, so these are only near to them.

use aggrod_content::tables::StatusRow;

use crate::draft::{Draft, Row};
use crate::rathena::skills::Skill;

#[derive(Clone, Copy)]
pub(super) struct Status {
    /// As `Status` in the skill database has it.
    names: &'static [&'static str],
    id: &'static str,
    effect: &'static str,
    /// The column `factor` or `amount`, with its value.
    figure: Option<(&'static str, &'static str)>,
    pub is_harmful: bool,
    seconds: u32,
}

const fn bane(names: &'static [&'static str], id: &'static str, effect: &'static str, seconds: u32) -> Status {
    Status { names, id, effect, figure: None, is_harmful: true, seconds }
}

const fn boon(names: &'static [&'static str], id: &'static str, effect: &'static str, seconds: u32) -> Status {
    Status { is_harmful: false, ..bane(names, id, effect, seconds) }
}

impl Status {
    const fn with(self, column: &'static str, value: &'static str) -> Status {
        Status { figure: Some((column, value)), ..self }
    }
}

const STATUSES: [Status; 17] = [
    bane(&["Stun"], "stun", "stun", 5),
    bane(&["Freeze"], "freeze", "sleep", 12),
    bane(&["Stone", "StoneWait"], "stone", "sleep", 20),
    bane(&["Sleep"], "sleep", "sleep", 30),
    bane(&["Silence"], "silence", "silence", 30),
    bane(&["Poison", "DPoison"], "poison", "damage_over_time", 60).with("amount", "10"),
    bane(&["Bleeding"], "bleeding", "damage_over_time", 60).with("amount", "20"),
    bane(&["Curse"], "curse", "slow", 30).with("factor", "33%"),
    bane(&["DecreaseAgi"], "decrease_agi", "slow", 30).with("factor", "75%"),
    bane(&["Quagmire"], "quagmire", "slow", 10).with("factor", "50%"),
    bane(&["Stop", "Ankle", "SpiderWeb", "CloseConfine2"], "held", "root", 10),
    bane(&["Aeterna"], "lex_aeterna", "damage_taken", 3).with("factor", "200%"),
    boon(&["Hiding", "Cloaking"], "hiding", "hidden", 30),
    boon(&["IncreaseAgi"], "increase_agi", "haste", 60).with("factor", "125%"),
    boon(&["Assumptio"], "assumptio", "damage_taken", 60).with("factor", "50%"),
    boon(&["Powerup"], "power_up", "damage_dealt", 10).with("factor", "300%"),
    boon(&["Barrier", "Invincible"], "barrier", "damage_taken", 10).with("factor", "1%"),
];

impl Status {
    pub fn of(skill: &Skill) -> Option<Status> {
        STATUSES.into_iter().find(|status| status.names.iter().any(|name| skill.is("Status", name)))
    }

    pub fn hides(self) -> bool {
        self.effect == "hidden"
    }

    /// Gives its id. There is one row of each, so that a condition can ask for it.
    pub fn add(self, draft: &mut Draft) -> String {
        let row = Row::default().with("effect", self.effect).with("duration", self.seconds);
        draft.add_once(
            StatusRow::TABLE,
            self.id,
            self.figure.into_iter().fold(row, |row, (column, value)| row.with(column, value)),
        )
    }
}

/// For the word in a condition.
pub(super) fn by_word(word: &str, draft: &mut Draft) -> Option<String> {
    STATUSES.into_iter().find(|status| status.id == word).map(|status| status.add(draft))
}
