//! The sample's companion and director, measured.

use aggrod_lab::trial;
use aggrod_sim::host::{Actor, Ask, Fact, HostId, Kind, Terms};
use aggrod_sim::{Command, Decision, EventKind, Role};
use glam::Vec3;

use crate::*;

#[test]
fn a_higher_support_level_kills_faster() {
    let content = sample();
    let [none, low, middle, high] =
        ["", ", pathfinder support=1", ", pathfinder", ", pathfinder support=3"].map(|with| {
            let mut options = trial::Options::new("2 viking");
            (options.party, options.fights) = (Some(format!("warden{with}")), 30);
            trial::run(&content, &options, || {}).unwrap().summary.time_to_kill.unwrap().mean
        });
    assert!(none > low * 1.15 && low > middle * 1.15 && middle > high * 1.15, "{none} {low} {middle} {high}");
    for (party, words) in
        [("pathfinder", "needs a player"), ("warden, pathfinder suport=1", "did you mean \"support\"")]
    {
        let mut options = trial::Options::new("viking");
        options.party = Some(party.to_owned());
        assert!(trial::run(&content, &options, || {}).err().unwrap().to_string().contains(words));
    }
}

/// How many monsters and peaks two players get in three minutes. They stand and hit back, and a healer tends them.
fn pressure_on(content: &Arc<Content>, hp: u32, damage: u32) -> (u32, usize) {
    let zone = Zone::open(content.clone(), "the_bastion", ZoneOptions::default()).unwrap();
    let mut bench = Bench { checker: Checker::new(&zone), zone };
    let party = [PlayerId(1), PlayerId(2)];
    bench.tick(&party.map(|player| {
        let mut joiner = Joiner::new(player, "defender", "hunter");
        (joiner.position, joiner.stats.hp, joiner.stats.damage) =
            (Some(Vec3::new(31.5, 0.0, 27.5)), Some(hp), Some(damage));
        Input::Join(joiner)
    }));
    let (mut placed, mut peaks) = (0, 0);
    for tick in 0..3600 {
        let mut inputs = Vec::new();
        for player in party {
            let me = &bench.zone.state().bodies[bench.zone.body_of(player).unwrap()];
            let attack = |foe| Input::Command { player, sequence: 0, actor: None, command: Command::Attack(foe) };
            inputs.extend(
                party
                    .iter()
                    .filter_map(|&mate| bench.zone.state().bodies[bench.zone.body_of(mate)?].target)
                    .map(attack),
            );
            inputs.extend((tick % 20 == 0).then_some(Input::Heal { source: None, target: me.id, amount: hp / 50 }));
        }
        bench.tick(&inputs);
        for event in bench.zone.events() {
            match event.kind {
                EventKind::Decided { decision: Decision::Place { count, .. }, .. } => placed += count,
                EventKind::Decided { decision: Decision::Enter { to, .. }, .. } => peaks += usize::from(to == "peak"),
                _ => {}
            }
        }
    }
    (placed, peaks)
}

#[test]
fn a_strong_party_gets_more_pressure_than_a_weak_one() {
    let content = sample();
    let (weak, strong) = (pressure_on(&content, 150, 6), pressure_on(&content, 900, 50));
    println!("monsters and peaks: weak {weak:?}, strong {strong:?}");
    assert!(weak.0 > 0 && strong.0 >= 2 * weak.0 && strong.1 > weak.1, "{weak:?} {strong:?}");
}

#[test]
fn a_host_that_spawns_is_asked_for_what_a_director_places() {
    let mut options = ZoneOptions::default();
    options.is_hosted = true;
    let mut zone = Zone::open(sample(), "the_bastion", options).unwrap();
    let hero = Actor::new(
        HostId::MIN,
        Kind::Player { name: "Ada".into(), class: "hunter".into() },
        Vec3::new(31.5, 0.0, 27.5),
    );
    zone.tick(&[Input::Fact(Fact::Terms(Terms::new(true, true))), Input::Fact(Fact::Enter(hero.into()))]);
    let asked = (0..200).find_map(|_| {
        zone.tick(&[]);
        zone.requests().first().cloned()
    });
    let Some(aggrod_sim::host::Request { monster: director, ask: Ask::Spawn { monster, at, .. }, .. }) = asked else {
        panic!("{asked:?}")
    };
    assert_eq!(zone.census().monsters, 0);
    let mut newcomer = Actor::new(HostId::MAX, Kind::Monster { monster, spawn: None }, at);
    newcomer.owner = Some(director);
    zone.tick(&[Input::Fact(Fact::Enter(newcomer.into()))]);
    assert_eq!(zone.entity(zone.entity_of(HostId::MAX).unwrap()).unwrap().role, Role::Monster);

    // It is the director's own, and so goes when the party has gone.
    zone.tick(&[Input::Fact(Fact::Leave(HostId::MIN))]);
    (0..600).for_each(|_| zone.tick(&[]));
    assert_eq!((zone.entities().count(), zone.quiet_ticks()), (0, u64::MAX));
}
