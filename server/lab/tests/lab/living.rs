//! Pools over many seeds, empty zones, restarts and moved rows.

use std::collections::BTreeMap;

use aggrod_sim::{EventKind, Mode};

use crate::*;

const TYPES: (&str, &str) = ("monsters.csv", "id,hp,wander\norc,100,0\nimp,10,0\nhare,100,0\n");

fn open(content: &Arc<Content>, seed: u64) -> Zone {
    let mut options = ZoneOptions::default();
    options.seed = seed;
    Zone::open(content.clone(), "yard", options).unwrap()
}

fn living(zone: &Zone) -> Vec<(EntityId, String)> {
    zone.entities().filter(|entity| entity.hp > 0).map(|entity| (entity.id, entity.kind.to_string())).collect()
}

fn kill_all(zone: &mut Zone) {
    let blows = living(zone).into_iter().map(|(target, _)| Input::Damage { source: None, target, amount: 1000 });
    zone.tick(&blows.collect::<Vec<_>>());
}

fn pooled(pools: &str) -> Arc<Content> {
    content(&[
        TYPES,
        ("settings.csv", "corpse_time\n0.1\n"),
        ("pools.csv", pools),
        (
            "spawns.csv",
            "id,zone,monster,count,x,z,radius,regen_time,regen_spread,pool\nden,yard,hare,4,9,5,3,0,0,mix\n",
        ),
    ])
}

#[test]
fn over_many_seeds_and_lives_a_pool_comes_to_its_weights() {
    let content = pooled("pool,monster,weight\nmix,orc,1\nmix,imp,3\nmix,hare,6\n");
    let mut counts = BTreeMap::<String, f64>::new();
    for seed in 0..500 {
        let mut zone = open(&content, seed);
        for _ in 0..5 {
            (0..5).for_each(|_| zone.tick(&[]));
            living(&zone).into_iter().for_each(|(_, kind)| *counts.entry(kind).or_default() += 1.0);
            kill_all(&mut zone);
        }
    }
    assert_eq!(counts.values().sum::<f64>(), 10_000.0);
    for (kind, share) in [("orc", 0.1_f64), ("imp", 0.3), ("hare", 0.6)] {
        let deviation = (10_000.0 * share * (1.0 - share)).sqrt();
        assert!((counts[kind] - 10_000.0 * share).abs() < 3.0 * deviation, "{counts:?}");
    }
}

#[test]
fn going_back_to_a_checkpoint_draws_the_same_types_again() {
    let content = pooled("pool,monster,weight,limit\nmix,orc,1,1\nmix,hare,3,\n");
    let mut zone = open(&content, 3);
    let saved = zone.save();
    let lives = |zone: &mut Zone, pause| {
        let life = |_| {
            (0..pause).for_each(|_| zone.tick(&[]));
            let mut kinds: Vec<_> = living(zone).into_iter().map(|(_, kind)| kind).collect();
            kinds.sort();
            kill_all(zone);
            kinds.iter().filter(|&kind| kind == "orc").count()
        };
        (0..30).map(life).collect::<Vec<_>>()
    };
    let first = lives(&mut zone, 5);
    assert!(first.contains(&0) && first.iter().max() == Some(&1), "{first:?}");
    assert_eq!(lives(&mut Zone::restore(&saved, &[content], 9).unwrap(), 11), first);
}

#[test]
fn nights_pass_in_an_empty_zone_with_no_event_and_its_first_player_finds_the_right_monsters() {
    let mut zone = open(
        &content(&[
            ("zones.csv", "id,entry_x,entry_z,day_length\nyard,4.5,4.5,24\n"),
            (
                "spawns.csv",
                "id,zone,monster,x,z,condition\nden,yard,orc,9,5,zone.night\nform,yard,hare,9,6,not zone.night\n",
            ),
        ]),
        0,
    );
    (0..5).for_each(|_| zone.tick(&[]));
    for _ in 0..(24 + 10) * 20 {
        zone.tick(&[]);
        assert_eq!(zone.events(), []);
    }
    assert_eq!((zone.clock().day, zone.clock().hour.floor()), (2, 22.0));
    zone.tick(&[Input::Join(Joiner::new(ADA, "Ada", "hero"))]);
    let mut kinds: Vec<_> = living(&zone).into_iter().map(|(_, kind)| kind).collect();
    kinds.sort();
    assert_eq!(kinds, ["hero", "orc"]);
}

#[test]
fn a_moved_row_moves_its_calm_monsters_at_once_and_a_fighter_as_it_resets() {
    let at = |x: f32| {
        let spawns = format!("id,zone,monster,x,z\nden,yard,orc,{x},4.5\nform,yard,hare,{},5\n", x + 20.0);
        content(&[TYPES, ("rules.csv", "monster,action\n"), ("spawns.csv", &spawns)])
    };
    let mut bench = Bench::new(at(5.5));
    let (orc, hare) = (bench.one("orc"), bench.one("hare"));
    bench.hit("orc", 10);
    bench.tick(&[Input::Content(at(15.5))]);
    let x_of = |bench: &Bench, id| bench.zone.entity(id).unwrap().position.x;
    assert!(
        bench
            .zone
            .events()
            .iter()
            .any(|event| event.entity == hare && matches!(event.kind, EventKind::Teleported { .. }))
    );
    assert_eq!((x_of(&bench, hare), x_of(&bench, orc) < 7.0), (35.5, true));
    bench.tick(&[Input::Leave(ADA)]);
    bench.run(200);
    assert_eq!((x_of(&bench, orc), bench.zone.entity(orc).unwrap().stance.mode), (15.5, Mode::Idle));
}
