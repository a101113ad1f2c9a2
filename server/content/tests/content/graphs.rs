use std::path::Path;

use aggrod_content::Formula;
use proptest::prelude::*;

use crate::*;

const SUBTREE: &str = "parameters: {move: ~, times: 2}\ndo: {skill: $move, loop: $times}\n";

/// The rat has the graph `a`, and `sub` is there to be used.
fn report(graph: &str, others: &[(&str, &str)]) -> Report {
    let base = [
        ("monsters.csv", "id,hp,graph\nrat,50,a\n"),
        ("lines.csv", "id,text\n1,Hello\n"),
        ("graphs/a.yaml", graph),
        ("graphs/sub.yaml", SUBTREE),
        ("graphs/user.yml", "do: {use: sub, with: {move: bite}}"),
    ];
    let base = base.into_iter().filter(|(name, _)| others.iter().all(|(other, _)| other != name));
    check(&base.chain(others.iter().copied()).map(|(name, text)| (name, text.as_bytes())).collect::<Vec<_>>())
}

#[track_caller]
fn assert_only(problems: &[aggrod_content::Problem], words: &str) {
    let problems: Vec<_> = problems.iter().map(ToString::to_string).collect();
    assert!(problems.len() == 1 && problems[0].contains(words), "wanted {words:?}, got {problems:#?}");
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    for (graph, words) in [
        ("do:\n  - fight\n - idle\n", "graphs/a.yaml, line 3, column 2: this is not YAML"),
        ("do:\n  selectr: [fight]\n", "line 2, column 3: \"selectr\" is no node; did you mean \"selector\"?"),
        ("do: [fight, fihgt]", "line 1, column 13: \"fihgt\" is no node; did you mean \"fight\"?"),
        ("do: {skill: bitte}", "line 1, column 13: \"bitte\" is not in skills; did you mean \"bite\"?"),
        ("do: {skill: bite, targt: random}", "column 19: `skill` takes no \"targt\"; did you mean \"target\"?"),
        ("do: {skill: bite, target: self}", "bite has the aim enemy, so it cannot be used on self"),
        ("do: {skill: bite, wait: 2}", "column 19: this node is `skill` already"),
        ("do: {if: in_fight}", "this does not say what to do"),
        ("do: wait", "write `wait: …`"),
        ("do: {fight: hard}", "`fight` takes no value"),
        ("do: {wait: [3, 1]}", "write a time, or [least, most]"),
        ("do: {wait: -1}", "\"-1\" is outside 0 to"),
        ("do: {selector: []}", "this needs one or more nodes"),
        ("do: fight\ndo: idle", "line 2, column 1: \"do\" is here twice"),
        ("selector: [fight]", "a graph takes no \"selector\""),
        ("about: nothing", "a graph needs `do`"),
        ("do: [&x fight, *x]", "aliases are not read"),
        ("do: {move_to: there}", "write home, cover, peek, before_leader, clue, chosen, a point"),
        ("do: {abort: self, do: fight}", "this needs an `if`"),
        ("do: {speed: 1%, do: fight}", "1% is outside 5% to 1000%"),
        ("do: {simple_parallel: fight}", "needs `background`"),
        ("do: {utility: [fight]}", "this needs `score`"),
        ("do: {utility: [{score: {of: hp, from: 1, to: 1}, do: fight}]}", "must differ"),
        ("do: {services: [{every: 1, do: attack}], do: fight}", "column 32: this must take no time"),
        ("do: {if: has_status:dazed, do: fight}", "\"dazed\" is not in statuses"),
        ("do: {wait_until: on_death}", "a graph cannot wait for on_death"),
        ("do: {use: suub}", "\"suub\" is not in graphs; did you mean \"sub\"?"),
        ("do: {use: sub}", "graphs/a.yaml, line 1, column 5: sub needs \"move\" under `with`"),
        ("do: {use: sub, with: {move: bite, time: 3}}", "sub has no parameter \"time\"; did you mean \"times\"?"),
        (
            "do: {use: sub, with: {move: zap}}",
            "sub.yaml, line 2, column 13: \"zap\" is not in skills (as a uses it at line 1)",
        ),
        ("do: {if: ! sees_enemy, do: fight}", "for the opposite, write `not`"),
        ("do: {wait_until: fight_time >= 3m}", "fight_time is in seconds, so it cannot be compared with 3m"),
        ("do: [{skill: bite}, {target: random}]", "is there a dash too many?"),
        ("do: {loop: forever, do: [{say: 1}, {stand: 0}]}", "nothing in this loop takes time"),
        ("do: {states: {a: {next: [{to: b, after: 5}, {to: c, after: 9}]}, b: , c: }}", "no transition can lead to c"),
        ("do: {states: {a: {do: stand, next: [{to: b, result: success}]}, b: }}", "no transition can lead to b"),
        ("do: {states: {a: {next: [{to: a, if: on_kill, for: 2}]}}}", "an event holds for one tick"),
        ("do: {wait: $long}", "\"long\" is not among this graph's `parameters`"),
    ] {
        assert_only(&report(graph, &[]).errors, words);
    }
}

#[test]
fn variables_are_declared_and_typed() {
    for (node, words) in [
        ("{wait_until: raeg > 2}", "\"raeg\" is no condition, measure or variable; did you mean \"rage\"?"),
        ("{wait_until: rage}", "rage is a number and needs a value to compare with"),
        ("{wait_until: rage + angry > 1}", "`+` needs a number here, and has a flag"),
        ("{wait_until: 1 < rage < 3}", "`<` needs a number here, and has a flag"),
        ("{wait_until: rage = 2}", "to compare, write =="),
        ("{wait_until: (rage > 2}", "a `)` is missing"),
        ("{wait_until: rage > 2 angry}", "is `and` or `or` missing"),
        ("[{set: {angry: 1}}, fight]", "1 is a number"),
        ("[{set: {hp: 1}}, fight]", "\"hp\" is not among the `variables`"),
    ] {
        assert_only(&report(&format!("variables: {{rage: 0, angry: no}}\ndo: {node}"), &[]).errors, words);
    }
    assert_only(&report("variables: {min: 0}\ndo: fight", &[]).errors, "\"min\" is taken");
    assert_only(&report("variables: {a: lots}\ndo: fight", &[]).errors, "neither a number, yes nor no");
    let other = ("graphs/b.yaml", "variables: {rage: 1}\ndo: attack");
    let rules = |row: &str| format!("monster,action,graph,conditions\nrat,{row}\n");
    let errors = |row| report("variables: {rage: 0}\ndo: fight", &[other, ("rules.csv", &rules(row))]).errors;
    assert_only(&errors("run,b,"), "its graphs b and a start rage differently");
    assert_only(&errors("flee,,fury > 1"), "rules.csv, row 2, column conditions: \"fury\" is no condition");
    assert_only(&errors("flee,,rage > 1 or on_kill"), "on_kill is an event; set it apart");
    assert_eq!(errors("flee,,\"min(rage, hp) > 1, listed:2\""), []);
}

#[test]
fn a_formula_has_one_spelling() {
    let spelt = |text: &str| text.parse::<Formula>().unwrap().to_string();
    assert_eq!(spelt("not(a+-1>=max( 2 ,b-3))and  phase: 2"), "not (a + -1 >= max(2, b - 3)) and phase:2");
}

#[test]
fn recursion_dead_states_and_loops_that_take_no_time_are_errors() {
    let ring = report("do: {use: b}", &[("graphs/b.yaml", "do:\n  - attack\n  - use: a")]).errors;
    assert_eq!(ring[1].to_string(), "graphs/b.yaml, line 3, column 10: a graph cannot use itself: a uses b uses a");
    for (node, words) in [
        ("{loop: forever, do: [{say: 1}, {wait: 0}]}", "nothing in this loop takes time"),
        ("{states: {a: {do: fight}, b: {next: {to: a}}}}", "no transition can lead to b"),
        ("{states: {a: {next: [{to: b}, {to: c, after: 1}]}, b: , c: }}", "no transition can lead to c"),
        (
            "{states: {a: {next: {to: b}}, b: {next: {to: c}}, c: {do: succeed, next: {to: b, result: any}}}}",
            "this loop takes no time: b to c to b",
        ),
        ("{states: {rest: {next: {to: rset, after: 1}}}}", "no state \"rset\"; did you mean \"rest\"?"),
        ("{states: {a: {next: {to: a, for: 1}}}}", "`for` needs an `if`"),
        ("{states: [{a: }]}", "with no dash before it"),
    ] {
        assert_only(&report(&format!("do: {node}"), &[]).errors, words);
    }
}

#[test]
fn likely_mistakes_get_a_warning() {
    for (node, words) in [
        ("{say: 1}", "monsters.csv, row 2, column graph: a repeats and takes no time"),
        ("{states: {a: {do: {say: 1}}}}", "acts ten times a second"),
        ("[{if: in_fight, abort: both, do: attack}, attack]", "no `selector` stands above this"),
        ("{speed: 1000, do: fight}", "for a percentage, write the sign"),
        ("{if: hp < 0.3, do: fight}", "30%"),
        ("{if: 'signal:go', do: fight}", "graphs/a.yaml, line 1, column 10: no rule or graph sends the signal go"),
        ("{move_to: [40, 1]}", "x 40, z 1 is blocked or off the map in yard"),
    ] {
        assert_only(&report(&format!("do: {node}"), &[]).warnings, words);
    }
}

#[test]
fn what_only_a_host_sends_gets_no_warning_once_it_is_declared() {
    let (graph, cursed) =
        ("do: {if: 'signal:go or has_status:cursed', do: fight}", ("statuses.csv", "id,duration\ncursed,5\n"));
    assert_eq!(report(graph, &[cursed]).warnings.len(), 2);
    assert_eq!(report(graph, &[cursed, ("settings.csv", "host_signals,host_statuses\ngo,cursed\n")]).warnings, []);
}

#[test]
fn a_graph_past_a_limit_is_refused() {
    assert_only(&report(&format!("do: {}fight{}", "[".repeat(70), "]".repeat(70)), &[]).errors, "nests over 64 deep");
    assert_only(&report(&format!("do: [{}]", "attack, ".repeat(2000)), &[]).errors, "a has over 2000 nodes");
    assert_only(&report(&format!("do: {{layers: [{}]}}", "attack, ".repeat(65)), &[]).errors, "at most 64 children");
    assert_only(&report(&format!("do: fight\n{}", "# more\n".repeat(40_000)), &[]).errors, "at most 256 KiB");
    assert_only(&report(&format!("do: {{wait_until: {}yes}}", "not ".repeat(40)), &[]).errors, "at most 32 deep");

    // Each uses the next ten times, which would make 10^20 nodes.
    let name = |level: usize| format!("graphs/g{level}.yaml");
    let files: Vec<_> = (0..20)
        .map(|level| (name(level), format!("do: [{}]", format!("{{use: g{}}}, ", level + 1).repeat(10))))
        .collect();
    let files: Vec<_> =
        files.iter().map(|(name, text)| (&**name, &**text)).chain([("graphs/g20.yaml", "do: attack")]).collect();
    let errors = report("do: {use: g0}", &files).errors;
    assert!(
        !errors.is_empty() && errors.iter().all(|error| error.message.contains("has over 2000 nodes")),
        "{errors:?}"
    );
}

#[test]
fn a_pattern_is_chosen_by_asset_and_number_together() {
    let errors = |monster: &str, rule: &str| {
        let files = [
            ("assets.csv", "id,motions\nbull,01_walk\nyeti,01_walk\n"),
            ("patterns.csv", "asset,fsm,graph\nbull,2,a\nyeti,3,a\n"),
            ("hooks.csv", "id\nambush\n"),
            ("monsters.csv", &format!("id,hp,asset,fsm,graph\nrat,50,{monster}\n")),
            ("rules.csv", &format!("monster,action,conditions,skill,summon\n{rule}\n")),
        ];
        report("do: fight", &files).errors
    };
    assert_eq!(errors("bull,2", "rat,skill,pattern:2\nrat,summon,scripted:ambush,,rat"), []);
    assert_only(&errors("yeti,2", ""), "column fsm: patterns has no 2 for the asset yeti; it has [3]");
    assert_only(&errors(",2", ""), "rat has no asset");
    assert_only(&errors("bull,2,a", ""), "a graph or an fsm, not both");
    assert_only(&errors(",,sub", ""), "sub needs parameters");
    assert_only(&errors("bull", "rat,skill,pattern:3"), "rules.csv, row 2, column conditions: patterns has no 3");
    assert_only(&errors("bull", "rat,skill,pattern:2,bite"), "a pattern does not use a value here");
    assert_only(
        &errors("bull", "rat,summon,scripted:ambus,,rat"),
        "neither graphs nor hooks; did you mean \"ambush\"?",
    );
}

#[test]
fn a_diagram_shows_order_states_and_names_as_text() {
    let graph = "do:\n  selector:\n    - {if: hp < 30, name: '\"]<b>', flee: }\n    - states: {a: {do: fight, next: {to: a, after: 2}}}";
    let mermaid = report(graph, &[]).content.unwrap().graph("a").unwrap().to_mermaid();
    assert_eq!(
        mermaid.lines().map(str::trim).collect::<Vec<_>>(),
        [
            "flowchart TD",
            "n0[[\"selector\"]]",
            "n1{{\"if hp #60; 30\"}}",
            "n2[\"#34;#93;#60;b#62;\"]",
            "n1 --> n2",
            "n0 -->|1| n1",
            "n3[[\"states\"]]",
            "n3 --> n3s0",
            "n3s0([\"a\"])",
            "n4[\"fight\"]",
            "n3s0 ---|do| n4",
            "n3s0 -.->|\"after 2 s\"| n3s0",
            "n0 -->|2| n3",
        ]
    );
}

fn samples() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../config/world/graphs");
    let mut files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files.into_iter().map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn the_json_schema_accepts_the_samples_and_refuses_slips() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:graph", serde_json::from_str(&aggrod_content::graph_schema()).unwrap()).unwrap();
    let schema = compiler.compile("urn:graph", &mut schemas).unwrap();
    let verdict = |text: &str| {
        let value: serde_json::Value = serde_saphyr::from_str(text).unwrap();
        schemas.validate(&value, schema).map_err(|error| error.to_string().chars().take(300).collect::<String>())
    };
    samples().iter().for_each(|text| assert_eq!(verdict(text), Ok(()), "{text}"));
    for slip in
        ["do: fihgt", "do: {skill: a, targt: b}", "do: {abort: always, do: fight}", "do: {states: {a: {next: [{}]}}}"]
    {
        assert!(verdict(slip).is_err(), "{slip}");
    }
}

proptest! {
    #[test]
    fn a_damaged_graph_is_read_or_refused_at_one_of_its_lines(
        sample: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[-a-c0-9 \n:,<=$%\\[\\]{}()é]{0,3}"), 1..4),
    ) {
        let mut text: Vec<char> = sample.get(&samples()).chars().collect();
        for (place, length, new) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), new.chars());
        }
        let text: String = text.into_iter().collect();
        for error in report(&text, &[]).errors.iter().filter(|error| error.file == "graphs/a.yaml") {
            prop_assert!(error.row.is_some_and(|line| (1..=text.lines().count() + 1).contains(&line)), "{error}");
        }
    }
}

#[test]
fn what_an_endless_node_shuts_out_gets_a_warning() {
    assert_only(&report("do: [fight, {say: 1}]", &[]).warnings, "column 13: this is never reached, as `fight` never");
    let selector = |abort| format!("do: {{selector: [{{if: hp < 50, skill: bite{abort}}}, fight]}}\n---\n");
    assert_only(&report(&selector(""), &[]).warnings, "once `fight` runs, this is not looked at again");
    let meant = report(&selector(", abort: none"), &[]);
    assert!(meant.warnings.is_empty() && meant.errors.is_empty());
}

#[test]
fn a_small_file_cannot_stand_for_endless_work() {
    let score = format!("do: {{utility: [{{do: fight, score: [{}]}}]}}", "hp, ".repeat(2000));
    assert_only(&report(&score, &[]).errors, "over 2000 nodes");
    let with: String = (0..100).map(|number| format!("p{number}: 1, ")).collect();
    assert_only(&report(&format!("do: {{use: sub, with: {{{with}}}}}"), &[]).errors, "at most 64 parameters");
    let (user, long) =
        (format!("do: [{}]", "use: long, ".repeat(200)), format!("do: attack\n#{}", "x".repeat(200_000)));
    assert_only(&report(&user, &[("graphs/long.yaml", &long)]).errors, "at most 32 MiB");
}
