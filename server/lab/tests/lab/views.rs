//! A view holds those whom sorting the whole zone would put first.

use std::collections::BTreeSet;

use aggrod_sim::{Batch, Entity, Role, Update, View};
use glam::Vec3;

use crate::*;

const RANGE: f32 = 20.0;
const PLAYERS: u64 = 12;

fn meadow(view_limit: usize) -> Arc<Content> {
    content(&[
        ("settings.csv", &format!("fade_in,view_range,view_limit\n0,{RANGE},{view_limit}\n")),
        ("maps/yard.txt", &format!("{}\n", ".".repeat(90)).repeat(70)),
        ("monsters.csv", "id,hp,wander\norc,100,8\nimp,10,8\nhare,100,8\n"),
        (
            "spawns.csv",
            "id,zone,monster,x,z,count,anywhere,regen_time\nden,yard,orc,9,9,30,yes,1\nform,yard,hare,9,9,150,yes,1\n",
        ),
    ])
}

fn by_sorting(zone: &Zone, eye: Entity, known: &[EntityId]) -> BTreeSet<EntityId> {
    let squared = |other: &Entity| other.position.distance_squared(eye.position);
    let range = |other: &Entity| if known.contains(&other.id) { RANGE * 1.1 } else { RANGE };
    let mut seen: Vec<_> = zone.entities().filter(|other| squared(other) <= range(other).powi(2)).collect();
    seen.sort_by_cached_key(|other| {
        let concerns = other.stance.target == Some(eye.id) || eye.stance.target == Some(other.id);
        let weight = if matches!(other.role, Role::Player(_)) { 3.0 } else { 1.0 }
            * if known.contains(&other.id) { 0.7 } else { 1.0 };
        (other.id != eye.id, !concerns, (squared(other) * weight * weight).to_bits(), other.id.to_bits() % (1 << 20))
    });
    seen.iter().take(zone.definition().tuning.view_limit as usize).map(|other| other.id).collect()
}

#[test]
fn views_agree_with_sorting_through_fights_teleports_and_a_lowered_limit() {
    let mut zone = Zone::open(meadow(30), "yard", ZoneOptions::default()).unwrap();
    zone.tick(&(0..PLAYERS).map(|who| Input::Join(Joiner::new(PlayerId(who), "Ada", "hero"))).collect::<Vec<_>>());
    let mut views: Vec<_> = zone.players().map(|player| (player, View::new(player))).collect();
    let (mut batch, mut update, mut sizes) = (Batch::default(), Update::default(), BTreeSet::new());
    for tick in 0..400_u64 {
        let me = zone.body_of(PlayerId(tick % PLAYERS)).unwrap();
        let prey = zone.entities().filter(|other| !matches!(other.role, Role::Player(_))).nth(tick as usize % 150);
        let mut inputs = vec![Input::Damage { source: Some(me), target: prey.unwrap().id, amount: 60 }];
        let to = Vec3::new((tick * 37 % 90) as f32 + 0.5, 0.0, (tick * 23 % 70) as f32 + 0.5);
        inputs.extend((tick % 5 == 0).then_some(Input::Teleport { entity: me, to }));
        inputs.extend((tick == 300).then(|| Input::Content(meadow(12))));
        zone.tick(&inputs);
        batch.extend(zone.events());
        for (player, view) in &mut views {
            let expected = by_sorting(&zone, zone.entity(zone.body_of(*player).unwrap()).unwrap(), view.known());
            view.update(&zone, &mut batch, &mut update);
            assert_eq!(view.known().iter().copied().collect::<BTreeSet<_>>(), expected, "at tick {tick}");
            sizes.insert((tick >= 310, view.known().len()));
        }
        batch.clear();
    }
    assert!([(false, 29), (false, 30), (true, 12)].iter().all(|size| sizes.contains(size)), "{sizes:?}");
}
