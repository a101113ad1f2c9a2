use crate::*;

#[test]
fn a_rule_that_cannot_work_is_refused() {
    for (row, words) in [
        ("beg,,,,", "column line: beg needs a value"),
        ("flee,,bite,,", "column skill: flee does not use a value"),
        ("heal,,bite,,", "heal needs a skill that heals"),
        ("buff,,lick,,", "puts a status on itself or an ally"),
        ("skill,,bite,self,", "bite has the aim enemy, so it cannot be used on self"),
        ("flee,on_death,,,", "a monster cannot flee on_death"),
        ("flee,on_kill; on_engage,,,", "has an event already"),
        ("flee,not on_kill,,,", "\"not\" cannot stand before one"),
        ("flee,listed,,,", "listed is a number and needs a value"),
        ("flee,has_status:dazed,,,", "\"dazed\" is not in statuses"),
        ("flee,,,,5", "needs a cooldown"),
    ] {
        assert_one_error(
            "rules.csv",
            format!("monster,action,conditions,skill,target,cooldown_max\nrat,{row}\n"),
            words,
        );
    }
    assert_one_error("rules.csv", "monster,action\nrat,flee\nrat,flee\n", "give each its own name");
    let many: String = (0..65).map(|number| format!("rat,flee,r{number}\n")).collect();
    assert_one_error("rules.csv", format!("monster,action,name\n{many}"), "the most is 64");
}

#[test]
fn rows_that_contradict_themselves_are_refused() {
    assert_one_error("statuses.csv", "id,effect\nx,slow\n", "slow needs a value");
    assert_one_error("statuses.csv", "id,effect,factor\nx,slow,150%\n", "less than 100%");
    assert_one_error("skills.csv", "id,heal\nx,5\n", "needs the aim ally or self");
    assert_one_error("factions.csv", "id,allies\nplayers,monsters\n", "cannot be both");
    assert_one_error("monsters.csv", "id,hp,style,range\nrat,5,ranged_kite,4\n", "beyond its own range");
    assert_one_error("classes.csv", "id,hp\n", "at least one row");
}

#[test]
fn a_spawn_must_be_on_its_map_and_within_limits() {
    let spawns = |cells: &str| format!("id,zone,monster,x,z,count,group_name\nnest,yard,rat,{cells}\n");
    assert_one_error("spawns.csv", spawns("70,1"), "off the map (x 0 to 7, z 0 to 2)");
    assert_one_error("spawns.csv", spawns("1,1,65,pack"), "a group can hold at most 64");

    let report = check(&[("spawns.csv", spawns("4.2,0.5").as_bytes())]);
    assert!(report.warnings[0].message.contains("is blocked"));
    assert_eq!(report.content.unwrap().zones[0].spawns[0].centre.x, 3.5);
}

#[test]
fn likely_mistakes_get_a_warning() {
    for (file, text, words) in [
        ("skills.csv", "id,aim,heal\nlick,self,5\n", "heals only once"),
        ("monsters.csv", "id,hp,kin\nbat,5,vermin\nrat,5,Vermin\n", "count as different words"),
        ("monsters.csv", "id,hp\nrat,5\nTotal,5\n", "read as a row like any other"),
        ("spawns.csv", "id,zone,monster,x,z,route\nnest,yard,rat,1,1,2 1; 6 1\n", "cannot be reached"),
        ("spawns.csv", "id,zone,monster,x,z,regen_position\nnest,yard,rat,1,1,60 1\n", "over 50 m away"),
    ] {
        let report = check(&[(file, text.as_bytes()), ("rules.csv", b"monster,action,skill\nrat,heal,lick\n")]);
        assert!(report.warnings.len() == 1 && report.warnings[0].message.contains(words), "{report:?}");
    }
}

#[test]
fn companions_teams_and_directors_must_make_sense() {
    assert_one_error("monsters.csv", "id,hp,recruitable\nrat,5,yes\n", "only an ally of players can be recruited");
    let only_error = |files: &[(&str, &str)]| {
        let errors = check(&files.iter().map(|&(name, text)| (name, text.as_bytes())).collect::<Vec<_>>()).errors;
        assert_eq!(errors.len(), 1, "{errors:?}");
        errors[0].to_string()
    };
    let spawns = "id,zone,monster,x,z,group_name,team\na,yard,rat,1,1,pack,red\nb,yard,rat,1,1,pack,blue\n";
    assert!(
        only_error(&[("teams.csv", "id\nred\nblue\n"), ("spawns.csv", spawns)]).contains("has the team red already")
    );
    for (graph, words) in [
        ("do: {wait: 1}", "needs a graph with `runs: always`"),
        ("runs: always\ndo: wander", "has no body"),
        ("runs: always\ndo: [{summon: rat}, stand]", "has no body"),
        ("runs: always\ndo: [{place: rta}, stand]", "did you mean \"rat\""),
        ("runs: always\ndo: [{place: rat, at: hoem}, stand]", "a point of two or three numbers"),
        ("runs: always\ndo: {states: {calm: {do: {wait_until: in_state:clam}}}}", "did you mean \"calm\""),
    ] {
        let error = only_error(&[
            ("zones.csv", "id,entry_x,entry_z,director\nyard,1,1,fate\n"),
            ("monsters.csv", "id,hp,graph\nrat,5,\nfate,1,plan\n"),
            ("graphs/plan.yaml", graph),
        ]);
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_spawn_of_the_director_is_warned_of() {
    let report = check(&[
        ("zones.csv", b"id,entry_x,entry_z,director\nyard,1,1,fate\n"),
        ("monsters.csv", b"id,hp,graph\nrat,5,\nfate,1,plan\n"),
        ("spawns.csv", b"id,zone,monster,x,z\na,yard,rat,1,1\nb,yard,fate,1,1\n"),
        ("graphs/plan.yaml", b"runs: always\ndo: stand"),
    ]);
    assert!(report.warnings.len() == 1 && report.warnings[0].message.contains("the zone's director"), "{report:?}");
}
