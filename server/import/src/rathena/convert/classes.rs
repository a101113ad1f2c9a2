//! The source has no players' figures, and a zone needs some to be tried out.

use std::collections::BTreeSet;

use aggrod_content::tables::{ClassRow, ResourceRow, SkillRow, StatusRow};

use crate::draft::{Draft, Row};

/// The mage has a spell for each of the `awaited` skills, and one with a wind-up for monsters to sense.
pub(super) fn add(awaited: &BTreeSet<String>, draft: &mut Draft) {
    draft.add(ResourceRow::TABLE, [("id", "sp"), ("regen", "1"), ("notes", "In percent of a player's most")].into());
    let spell = Row::from([("delivery", "spell"), ("range", "9.5"), ("damage", "300"), ("cooldown", "3")])
        .with("costs", "sp = 3")
        .with("notes", "A stand-in, for rules that wait for it");
    let mut spells = vec![draft.add_once(SkillRow::TABLE, "slow_bolt", spell.clone().with("delay_before_atk", 2))];
    spells.extend(awaited.iter().map(|name| draft.add_once(SkillRow::TABLE, name, spell.clone())));
    let spells = spells.join("; ");
    let cloaked = draft.add_once(StatusRow::TABLE, "cloaked", [("duration", "20"), ("stealth", "100%")].into());
    let cloak = Row::from([("aim", "self"), ("cooldown", "30"), ("notes", "A stand-in, for detectors to see through")]);
    let cloak = draft.add_once(SkillRow::TABLE, "cloak", cloak.with("status", cloaked));
    for (id, hp, range, skills) in
        [("swordsman", 8000, 2.0, ""), ("archer", 4000, 9.5, &cloak), ("mage", 3000, 2.0, &spells)]
    {
        let row =
            Row::from([("id", id), ("level", "60"), ("speed", "6.67"), ("damage", "250"), ("notes", "A stand-in")]);
        draft.add(
            ClassRow::TABLE,
            row.with("hp", hp).with("range", range).with("skills", skills).with("resources", "sp"),
        );
    }
}
