//! The checker can fail: each test breaks a rule on purpose.

use aggrod_content::Effect;
use aggrod_sim::internals::{NEVER, State};
use aggrod_sim::{EntityId, Mode};

use crate::*;

struct Cast {
    orc: EntityId,
    imp: EntityId,
    hare: EntityId,
    ada: EntityId,
}

/// Breaks a fight after every tick for 8 s, and returns the invariants that the checker names.
fn caught(sabotage: impl Fn(&mut State, &Cast)) -> Vec<u8> {
    let mut bench = Bench::new(content(&[]));
    bench.hit("orc", 10);
    bench.run(10);
    let cast = Cast { orc: bench.one("orc"), imp: bench.one("imp"), hare: bench.one("hare"), ada: bench.one("hero") };
    for _ in 0..160 {
        bench.zone.tick(&[]);
        sabotage(bench.zone.state_mut(), &cast);
        let violations = bench.checker.check(&bench.zone);
        if !violations.is_empty() {
            return violations.iter().map(|violation| violation.invariant).collect();
        }
    }
    Vec::new()
}

#[test]
fn an_unbroken_fight_passes() {
    assert_eq!(caught(|_, _| {}), [0; 0]);
}

#[test]
fn each_broken_rule_is_caught() {
    type Sabotage = fn(&mut State, &Cast);
    let cases: [(u8, Sabotage); 18] = [
        (1, |state, cast| state.bodies[cast.orc].swing = None),
        (2, |state, cast| state.bodies[cast.orc].hp = 101),
        (2, |state, cast| (state.bodies[cast.orc].hp, state.bodies[cast.orc].mode) = (0, Mode::Dead)),
        (3, |state, cast| state.bodies[cast.ada].is_present = false),
        (4, |state, cast| state.bodies[cast.orc].target = Some(cast.imp)),
        (4, |state, cast| state.bodies[cast.ada].is_concealed = true),
        (5, |state, cast| state.fights[cast.orc].aggro[0].threat = f64::NAN),
        (5, |state, cast| state.bodies[cast.ada].listed_by.clear()),
        (6, |state, cast| state.brains[cast.orc].home.x += 1.0),
        (7, |state, cast| state.bodies[cast.ada].position.x += 1.0),
        (8, |state, cast| state.bodies[cast.orc].effects = [Effect::Stun].into_iter().collect()),
        (9, |state, cast| state.fights[cast.orc].rules[0].ready_at = 0),
        (10, |state, cast| state.brains[cast.imp].depth = 3),
        (11, |state, cast| state.brains[cast.hare].slot = state.brains[cast.orc].slot),
        (12, |state, cast| {
            let imp = &mut state.bodies[cast.imp];
            if imp.swing.is_none() && imp.route.is_none() {
                imp.wake_at = NEVER;
            }
        }),
        (13, |state, cast| state.bodies[cast.imp].owner = None),
        (14, |state, cast| state.bodies[cast.hare].hp -= 1),
        (17, |state, cast| state.directors.push(cast.orc)),
    ];
    for (invariant, sabotage) in cases {
        let caught = caught(sabotage);
        assert!(caught.contains(&invariant), "breaking {invariant} was caught as {caught:?}");
    }
}

/// Ada shoots across a gap for a minute, while `sabotage` runs after every tick.
fn caught_across_a_gap(sabotage: impl Fn(&mut State, EntityId)) -> Option<u8> {
    let monsters = "id,hp,wander\norc,1000,0\n";
    let (map, spawns) = (".......~~~...\n".repeat(9), "id,zone,monster,x,z\nden,yard,orc,11,4\n");
    let tables = [
        ("monsters.csv", monsters),
        ("rules.csv", "monster,action\n"),
        ("spawns.csv", spawns),
        ("maps/yard.txt", &map),
    ];
    let mut bench = Bench::new(content(&tables));
    let (orc, source) = (bench.one("orc"), bench.zone.body_of(ADA));
    (0..1200).find_map(|tick| {
        bench.zone.tick((tick % 20 == 0).then_some(Input::Damage { source, target: orc, amount: 50 }).as_slice());
        sabotage(bench.zone.state_mut(), orc);
        bench.checker.check(&bench.zone).first().map(|violation| violation.invariant)
    })
}

#[test]
fn a_free_kill_is_caught() {
    assert_eq!(caught_across_a_gap(|_, _| {}), None);
    assert_eq!(caught_across_a_gap(|state, orc| state.fights[orc].stuck_ms = 0), Some(18));
}

#[test]
fn flapping_is_caught() {
    let monsters = ("monsters.csv", "id,hp,wander,temperament\norc,100,0,aggressive\nimp,10,0,\nhare,100,3,\n");
    let spawns = ("spawns.csv", "id,zone,monster,x,z\nden,yard,orc,9.5,4.5\n");
    let mut bench = Bench::new(content(&[monsters, spawns, ("rules.csv", "monster,action\n")]));
    let orc = bench.one("orc");
    let caught = (0..1200).find_map(|_| {
        bench.zone.tick(&[]);
        let state = bench.zone.state_mut();
        state.brains[orc].shuns_until = 0;
        if state.bodies[orc].mode == Mode::Fighting {
            state.fights[orc].stuck_ms = 60_000;
        }
        bench.checker.check(&bench.zone).first().map(|violation| violation.invariant)
    });
    assert_eq!(caught, Some(19));
}
