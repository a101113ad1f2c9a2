//! Planners in numbers, and what prediction is worth.

use std::collections::BTreeMap;

use aggrod_lab::trial;
use aggrod_sim::internals::{Budget, Decision, EventKind};

use crate::*;

#[test]
fn prediction_beats_the_same_monster_without_it() {
    let content = sample();
    let [with, without] = ["stormcaller", "novice_stormcaller"].map(|monster| {
        let mut options = trial::Options::new(monster);
        (options.party, options.fights) = (Some("warden, 2 rogue, hunter, mender".to_owned()), 40);
        trial::run(&content, &options, || {}).unwrap().summary
    });
    assert!(with.player_deaths > without.player_deaths + 0.5, "{with:?} against {without:?}");
}

/// Each plan takes some 1,500 tries, as no order of the steps is better than another.
const PUZZLE: &str = "runs: always
variables: {a: 0, b: 0, c: 0, d: 0}
do:
  goals: [{want: a + b + c + d >= 8}, {want: a + b + c + d == 0}]
  steps:
    - {set: {a: a + 1}}
    - {set: {b: b + 1}}
    - {set: {c: c + 1}}
    - {set: {d: d + 1}}
    - {if: a + b + c + d >= 8, set: {a: 0, b: 0, c: 0, d: 0}}
  otherwise: [{emote: ponder}, {stand: 5}]
";

#[test]
fn the_budget_starves_nobody_and_those_that_wait_do_something_else() {
    const MONSTERS: usize = 60;
    let mut bench = Bench::new(content(&[
        ("monsters.csv", "id,hp,graph\norc,100,puzzle\n"),
        ("rules.csv", "monster,action\n"),
        ("spawns.csv", &format!("id,zone,monster,x,z,count,radius\nden,yard,orc,10,5,{MONSTERS},4\n")),
        ("graphs/puzzle.yaml", PUZZLE),
    ]));
    let (mut plans, mut waits, mut emotes) = (BTreeMap::new(), 0, 0);
    for _ in 0..200 {
        bench.tick(&[]);
        waits += bench.zone.waits_for(Budget::Planning);
        for event in bench.zone.all_events() {
            match &event.kind {
                EventKind::Decided { decision: Decision::Word(word), .. } if word.name == "plan" => {
                    *plans.entry(event.entity).or_insert(0) += 1
                }
                EventKind::Decided { decision: Decision::Emote, .. } => emotes += 1,
                _ => {}
            }
        }
    }
    let (least, most) = (plans.values().min().unwrap(), plans.values().max().unwrap());
    assert!(waits > 1000 && emotes >= MONSTERS, "{waits} waits, {emotes} emotes");
    assert!(plans.len() == MONSTERS && least * 2 >= *most, "{plans:?}");
    let mut reasons = bench.all("orc").into_iter().flat_map(|id| bench.zone.explain(id).unwrap().held_up);
    assert!(reasons.any(|reason| reason.starts_with("it waits its turn to plan")));
}
