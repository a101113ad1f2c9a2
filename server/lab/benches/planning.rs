//! One plan for one goal, beside `rust_goap` on the same domain. Both are checked to find the same cost.
//!
//! aggrod's side is a monster in a zone, with its steps and conditions read from a graph as any designer's are.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::sync::Arc;

use aggrod_sim::{Zone, ZoneOptions};
use criterion::{Criterion, criterion_group, criterion_main};
use rust_goap::prelude::{Action, Assert, Effect, Goal, Mutation, WorldState, make_plan};

/// Each step's name, its cost, the flags that it needs and those that it sets. A flag with `!` before it is false.
const STEPS: [(&str, usize, &str, &str); 16] = [
    ("go_to_armoury", 4, "!at_armoury", "at_armoury !at_tower !at_enemy"),
    ("go_to_tower", 5, "!at_tower", "at_tower !at_armoury !at_enemy"),
    ("go_to_enemy", 3, "scouted !at_enemy", "at_enemy !at_armoury !at_tower"),
    ("find_key", 2, "at_tower", "has_key"),
    ("unlock_rack", 1, "at_armoury has_key", "rack_open"),
    ("break_rack", 12, "at_armoury", "rack_open"),
    ("take_sword", 1, "at_armoury rack_open", "has_sword"),
    ("take_bow", 1, "at_armoury rack_open", "has_bow"),
    ("take_arrows", 2, "at_armoury", "has_arrows"),
    ("put_on_mail", 3, "at_armoury", "has_mail"),
    ("look_out", 1, "at_tower", "scouted"),
    ("ring_bell", 2, "at_tower scouted", "alarm"),
    ("shout", 9, "scouted", "alarm"),
    ("shoot", 6, "at_tower scouted has_bow has_arrows", "won !has_arrows"),
    ("strike", 2, "at_enemy has_sword has_mail", "won"),
    ("wrestle", 30, "at_enemy", "won"),
];
const GOAL: &str = "won alarm";

fn flags(text: &'static str) -> impl Iterator<Item = (&'static str, bool)> {
    text.split_whitespace().map(|flag| flag.strip_prefix('!').map_or((flag, true), |flag| (flag, false)))
}

/// All are false at the start.
fn all_flags() -> BTreeSet<&'static str> {
    STEPS.iter().flat_map(|step| flags(step.3)).map(|(flag, _)| flag).collect()
}

fn graph() -> String {
    let formula = |text: &str| text.replace(' ', " and ").replace('!', "not ");
    let values = |flags: &mut dyn Iterator<Item = (&str, bool)>| {
        flags
            .map(|(flag, value)| format!("{flag}: {}", if value { "yes" } else { "no" }))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let steps = STEPS.map(|(name, cost, needs, sets)| {
        let (needs, sets) = (formula(needs), values(&mut flags(sets)));
        format!("    - {{emote: {name}, cost: {cost}, if: {needs}, effects: {{{sets}}}}}\n")
    });
    let variables = values(&mut all_flags().into_iter().map(|flag| (flag, false)));
    format!("variables: {{{variables}}}\ndo:\n  goals: [{{want: {}}}]\n  steps:\n{}", formula(GOAL), steps.concat())
}

fn zone() -> Zone {
    let files = [
        ("monsters.csv", "id,hp,graph\nbandit,100,bandit\n".to_owned()),
        ("classes.csv", "id,hp\nhero,100\n".to_owned()),
        ("zones.csv", "id,entry_x,entry_z\nyard,0.5,0.5\n".to_owned()),
        ("maps/yard.txt", "...\n...\n".to_owned()),
        ("spawns.csv", "id,zone,monster,x,z\nbandit,yard,bandit,1.5,1.5\n".to_owned()),
        ("graphs/bandit.yaml", graph()),
    ];
    let report = aggrod_content::check(aggrod_content::read_files(files));
    let content = report.content.unwrap_or_else(|| panic!("{:#?}", report.errors));
    let mut zone = Zone::open(Arc::new(content), "yard", ZoneOptions::default()).expect("the zone opens");
    zone.tick(&[]);
    zone
}

fn planning(criterion: &mut Criterion) {
    let zone = zone();
    let bandit = zone.state().bodies.iter().next().expect("the bandit has spawned").id;
    let ours = || black_box(&zone).plan_anew(bandit).expect("there is a plan");

    let actions = STEPS.map(|(name, cost, needs, sets)| {
        let effect = flags(sets).fold(Effect::new().with_cost(cost), |effect, (flag, value)| {
            effect.with_mutation(flag, Mutation::set(flag, value))
        });
        let action = Action::new(name).with_effect(effect);
        flags(needs).fold(action, |action, (flag, value)| action.with_precondition((flag, Assert::eq(value))))
    });
    let start = all_flags().into_iter().fold(WorldState::new(), |state, flag| state.set(flag, false));
    let goal = flags(GOAL).fold(Goal::new(), |goal, (flag, value)| goal.with(flag, Assert::eq(value)));
    let theirs = || make_plan(black_box(&start), &actions, &goal).expect("there is a plan").1 as f64;

    assert_eq!(ours(), theirs());
    let mut group = criterion.benchmark_group("plan");
    group.bench_function("aggrod", |bencher| bencher.iter(ours));
    group.bench_function("rust_goap", |bencher| bencher.iter(theirs));
}

criterion_group!(benches, planning);
criterion_main!(benches);
