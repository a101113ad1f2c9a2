//! The one vocabulary: what holds for every word, and rows of `rules` that use it.

use std::collections::BTreeSet;

use aggrod_content::internals::{Measure, Node, Number, On, Pick, Term, Traits, VERBS};

use crate::*;

#[test]
fn a_variable_wins_over_every_word_of_its_name() {
    let others = ["energy", "level", "facing", "target", "it"];
    let names: BTreeSet<_> = [Measure::NAMES, On::NAMES, Pick::NAMES, &others].concat().into_iter().collect();
    // A monster's own variable has no dot.
    for name in names.into_iter().filter(|name| !name.contains('.')).chain(VERBS.iter().map(|verb| verb.name)) {
        let monsters = format!("id,hp,variables\nrat,50,{name} = 3\n");
        let rules = format!("monster,action,conditions,arguments\nrat,set,{name} > 2,{name} = {name} + 1\n");
        let report = check(&[("monsters.csv", monsters.as_bytes()), ("rules.csv", rules.as_bytes())]);
        let content = report.content.unwrap_or_else(|| panic!("{name}: {:?}", report.errors));
        let Term::Apply(_, terms) = &*content.monsters[0].ai.rules[0].conditions[0].formula.term else {
            panic!("{name}")
        };
        assert_eq!(terms[0], Term::Variable(name.into()));
    }
}

#[test]
fn every_verb_is_in_the_schema_and_the_reference_once() {
    let schema = aggrod_content::graph_schema();
    let page = aggrod_content::internals::word_reference();
    for verb in VERBS.iter().filter(|verb| !verb.is(Traits::ROWS_ONLY)) {
        assert!(schema.contains(&format!("\"{}\"", verb.name)), "{}", verb.name);
        assert_eq!(page.matches(&format!("\n| **`{}`** |", verb.name)).count(), 1, "{}", verb.name);
    }
}

#[test]
fn a_task_that_no_verb_has_is_an_error() {
    assert_one_error("graphs/g.yaml", "do: give_in", "give_up");
    assert_one_error("graphs/g.yaml", "do: {run: g}", "run");
}

#[test]
fn every_node_has_a_key_of_its_own_however_its_file_was_saved() {
    fn keys(node: &Node) -> Vec<u64> {
        [node.label.key].into_iter().chain(node.children().into_iter().flat_map(keys)).collect()
    }
    let text = "do: [attack, attack, {selector: [attack, {wait: 1, loop: 2}]}, {states: {a: {do: attack, next: [{to: b, after: 1}]}, b: {do: attack}}}]";
    let [plain, saved_again] = [text.to_owned(), format!("\u{feff}{text}\r\n\r\n")]
        .map(|text| keys(content("graphs/g.yaml", &text).graphs[0].nodes.root()));
    assert!(plain.len() >= 10 && plain.iter().collect::<BTreeSet<_>>().len() == plain.len(), "{plain:?}");
    assert_eq!(plain, saved_again);
}

#[test]
fn an_argument_is_a_number_a_range_or_a_formula() {
    let content = content(
        "rules.csv",
        "monster,action,summon,arguments\nrat,summon,bat,count = listed + 1; radius = 1.5..4; duration=9\n",
    );
    let call = &content.monsters[content.monster_index("rat").unwrap()].ai.rules[0].call;
    let number = |name| &call.amount(name).unwrap().number;
    assert!(matches!(number("count"), Number::Formula(formula) if formula.text == "listed + 1"));
    assert_eq!((number("radius"), number("duration")), (&Number::Range(1.5, 4.0), &Number::Fixed(9.0)));
}

#[test]
fn a_bad_argument_is_named() {
    for (action, arguments, words) in [
        ("flee", "duration = 5..2", "is no range"),
        ("flee", "duration = 90000", "outside"),
        ("flee", "duration = hp > 3", "a number is needed"),
        ("flee", "duration = rage", "no condition, measure or variable"),
        ("flee", "duraton = 3", "flee takes no \"duraton\"; it takes [duration]"),
        ("flee", "duration = 3; duration = 4", "given twice"),
        ("flee", "7", "not of the form name = value"),
        ("move_to", "", "needs a value here, as in to ="),
        ("move_to", "to = nowhere", "write home"),
        ("fixate", "target = owner", "owner is no enemy"),
        ("set", "rage = 1", "not among the `variables`"),
        ("set", "", "set needs a value"),
    ] {
        assert_one_error("rules.csv", format!("monster,action,arguments\nrat,{action},{arguments}\n"), words);
    }
}

#[test]
fn a_rule_with_a_newer_verb_is_left_out_of_the_old_list() {
    let content = content("rules.csv", "monster,action,hp_below\nrat,flee,30%\nrat,give_up,10%\n");
    let rat = &content.monsters[content.monster_index("rat").unwrap()];
    assert_eq!((rat.rules.len(), rat.ai.rules.len()), (1, 2));
}
