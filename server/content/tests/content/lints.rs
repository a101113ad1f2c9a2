use crate::*;

fn warnings(rules: &str) -> Vec<String> {
    let rules = format!("monster,action,conditions,skill,chance,signal,phase\n{rules}\n");
    let report = check(&[("rules.csv", rules.as_bytes()), ("statuses.csv", b"id,effect\ndazed,stun\n")]);
    assert_eq!(report.errors, []);
    report.warnings.into_iter().map(|warning| warning.message).collect()
}

#[test]
fn a_rule_that_can_never_fire_gets_a_warning() {
    for (rule, words) in [
        ("rat,flee,,,0%", "its chance is 0"),
        ("rat,flee,hp_below:30", "for 30%, write the sign"),
        ("rat,flee,phase:2", "nothing puts rat in phase 2"),
        ("rat,flee,signal:run", "no rule or graph sends the signal run"),
        ("rat,flee,hit_by:bite", "no class or monster uses bite"),
        ("rat,flee,has_status:dazed", "no skill in use gives dazed"),
        ("rat,flee,listed:2; not listed:2", "must both hold and not"),
        ("rat,skill,target_beyond:5,bite", "its skill reaches only 1.5 m"),
    ] {
        let warnings = warnings(rule);
        assert!(warnings.len() == 1 && warnings[0].contains(words), "{rule}: {warnings:?}");
    }
    let cured = "rat,flee,phase:2; signal:run\nrat,set_phase,hit_by:bite,,,,2\nbat,signal,,,,run\nbat,skill,target_beyond:1,bite";
    assert_eq!(warnings(cured), [""; 0]);
}

#[test]
fn a_row_that_nothing_uses_gets_a_warning() {
    let report = check_all(&[
        ("monsters.csv", b"id,hp,graph\nrat,5,plan\nbat,5,\n"),
        ("rules.csv", b"monster,action\nbat,flee\n"),
        ("graphs/plan.yaml", b"do: {skill: bite}"),
        ("graphs/spare.yaml", b"do: fight"),
    ]);
    assert_eq!(
        report.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "graphs/spare.yaml, column id: unused: nothing uses spare",
            "monsters.csv, row 3, column id: unused: nothing spawns, summons or places bat",
            "skills.csv, row 3, column id: unused: nothing uses lick",
        ]
    );
}

#[test]
fn an_order_for_a_group_that_nothing_makes_gets_a_warning() {
    let graph = b"do: [{place: rat, group: gate}, {order: hold, group: gaet}, fight]";
    let report = check(&[("monsters.csv", b"id,hp,graph\nrat,5,plan\n"), ("graphs/plan.yaml", graph)]);
    assert!(report.warnings.len() == 1 && report.warnings[0].message.contains("did you mean \"gate\""), "{report:?}");
}

#[test]
fn slips_in_the_words_of_fights_get_a_warning() {
    let rule =
        |cells: &str| ("rules.csv", format!("monster,action,skill,target,conditions,summon,count\nrat,{cells}\n"));
    let skill = |column: &str, cell: &str| ("skills.csv", format!("id,aim,area,{column}\nbite,self,5,{cell}\n"));
    let pick = |cells: &str| ("picks.csv", format!("id,source,filter,rank\nprey,{cells}\n"));
    let (aimed, used) = (rule("skill,bite,prey"), rule("skill,bite"));
    for (files, words) in [
        (vec![skill("effects", "damage(it.max_hp * 30%)")], "for that share of it.max_hp, multiply by 0.3"),
        (vec![skill("effects", "drop_threat(0.5)")], "write half as 50"),
        (vec![skill("status", "dazed")], "this puts dazed on its user and their allies"),
        (vec![skill("arc", "60")], "this does nothing without the shape cone"),
        (vec![skill("costs", "mana = 5"), used], "rat has no mana, so it can never use bite"),
        (vec![pick(",,hp")], "write it.hp for a candidate"),
        (vec![pick("memory"), aimed.clone()], "rat never remembers anyone as prey"),
        (vec![pick(",it.tag:healer"), aimed], "no type or class has the tag healer"),
        (vec![rule("skill,bite,event")], "it has no event"),
        (vec![rule("flee,,,locked:fire")], "no skill has the school fire"),
        (vec![rule("flee,,,death_prevented")], "no status has the effect cannot_die"),
        (vec![rule("flee,,,summon_died")], "rat summons nothing"),
        (vec![rule("flee,,,entered:well")], "the marker well in yard has no size"),
        (vec![rule("win")], "no spawn is in an encounter"),
        (vec![rule("summon,,,,bat,12")], "summons_per_owner allows 8"),
        (vec![("lines.csv", "id,text\n1,Hello {player}\n".to_owned())], "only {name} is filled in"),
    ] {
        let others = [
            ("statuses.csv", "id,effect\ndazed,stun\n"),
            ("resources.csv", "id\nmana\n"),
            ("markers.csv", "zone,id,x,z\nyard,well,1,1\n"),
        ];
        let all = files.iter().map(|(name, text)| (*name, text.as_str())).chain(others);
        let report = check(&all.map(|(name, text)| (name, text.as_bytes())).collect::<Vec<_>>());
        assert!(
            report.errors.is_empty() && report.warnings.len() == 1 && report.warnings[0].message.contains(words),
            "{words}: {:?}",
            (report.errors, report.warnings)
        );
    }
    let (name, text) = skill("effects", "damage(event.amount)");
    assert_one_error(name, text, "the verb can give its skill an `amount`");
}

#[test]
fn no_effect_casts_a_skill_that_brings_a_pet() {
    let skills = "id,damage,aim,pet,effects\nbite,1,,,cast(whistle)\nwhistle,,self,rat,\n";
    assert_one_error("skills.csv", skills, "whistle brings a player's pet");
}
