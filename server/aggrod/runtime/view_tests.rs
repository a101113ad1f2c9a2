//! What a client rebuilds from the bytes of its frames is what the server has, whatever befalls it.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use aggrod_bots::Replica;
use aggrod_proto::v1 as pb;
use aggrod_sim::{Command, EntityId, Input, Joiner, PlayerId};
use glam::Vec3;
use proptest::prelude::*;
use prost::Message as _;
use tokio_stream::Stream;

use super::runner::Runner;
use super::tests::{runner, step_to};
use super::*;
use aggrod_sim::Zone;

/// Each with a skill that hides, hastes, roots or slows, or brings a pet.
const CLASSES: [(&str, [&str; 2]); 3] =
    [("rogue", ["vanish", "sprint"]), ("hunter", ["snare", "whistle"]), ("mender", ["lullaby", "renew"])];

#[derive(Clone, Copy, Debug)]
enum Deed {
    Join,
    Drop,
    /// It reads nothing for long enough to be sent a snapshot.
    Stall,
    Walk,
    Use(usize),
    Hit(u32),
    Teleport,
    TeleportMonster,
}

struct Viewer {
    outbox: Arc<Outbox>,
    frames: Frames,
    world: Replica,
    stalls_until: u64,
}

fn deeds() -> impl Strategy<Value = Vec<(usize, Deed, usize, u64)>> {
    let deed = prop_oneof![
        2 => Just(Deed::Join),
        1 => Just(Deed::Drop),
        1 => Just(Deed::Stall),
        4 => Just(Deed::Walk),
        5 => (0..2_usize).prop_map(Deed::Use),
        4 => (1..120_u32).prop_map(Deed::Hit),
        3 => Just(Deed::Teleport),
        1 => Just(Deed::TeleportMonster),
    ];
    prop::collection::vec((0..CLASSES.len(), deed, 0..1000_usize, 1..8_u64), 150)
}

fn join(runner: &Runner, who: usize) -> Viewer {
    let (mut joiner, outbox) =
        (Joiner::new(PlayerId(who as u64), "someone", CLASSES[who % CLASSES.len()].0), Arc::new(Outbox::default()));
    joiner.resumes = true;
    ZoneHandle::of(runner).send(Message::Join { joiner, session: String::new(), outbox: outbox.clone() }).unwrap();
    Viewer { frames: Frames::new(outbox.clone()), outbox, world: Replica::default(), stalls_until: 0 }
}

fn input(zone: &Zone, who: usize, deed: Deed, pick: usize) -> Option<Input> {
    let (player, me) = (PlayerId(who as u64), zone.entity(zone.body_of(PlayerId(who as u64))?)?);
    let mut others: Vec<_> = zone.entities().filter(|other| other.faction != me.faction).collect();
    others.sort_by(|a, b| a.position.distance(me.position).total_cmp(&b.position.distance(me.position)));
    let (near, any) = (others[pick % 3], others[pick % others.len()]);
    let command = |command| Input::Command { player, sequence: 0, actor: None, command };
    Some(match deed {
        Deed::Walk => command(Command::Move { to: any.position, find_path: true }),
        Deed::Use(skill) => {
            command(Command::UseSkill { skill: CLASSES[who].1[skill].to_owned(), target: Some(near.id) })
        }
        Deed::Hit(amount) => Input::Damage { source: Some(me.id), target: near.id, amount },
        Deed::Teleport => Input::Teleport { entity: me.id, to: any.position },
        _ => Input::Teleport { entity: any.id, to: me.position },
    })
}

/// Returns whether it has a frame of this very tick.
fn read(viewer: &mut Viewer, tick: u64) -> bool {
    while let Poll::Ready(Some(Ok(frame))) =
        Pin::new(&mut viewer.frames).poll_next(&mut Context::from_waker(Waker::noop()))
    {
        viewer.world.apply(pb::Frame::decode(frame).unwrap()).unwrap();
    }
    viewer.world.tick == tick
}

fn compare(zone: &Zone, who: usize, world: &Replica) {
    let (me, range) = (zone.entity(zone.body_of(PlayerId(who as u64)).unwrap()).unwrap(), world.snapshot.view_range);
    assert_eq!(world.snapshot.entity_id, me.id.to_bits());
    for entity in zone.entities() {
        let is_within =
            |range| entity.id == me.id || (!entity.is_hidden && entity.position.distance(me.position) <= range);
        let Some(seen) = world.get(entity.id.to_bits()) else {
            assert!(!is_within(range * 0.999), "{entity:?} is missing");
            continue;
        };
        assert!(is_within(range * 1.101), "{entity:?} is shown");
        assert!(
            Vec3::new(seen.position.x, seen.position.y, seen.position.z).distance(entity.position) < 0.02,
            "{seen:?} is {entity:?}"
        );
        let essence = |entity: &pb::Entity| {
            let statuses: std::collections::BTreeSet<_> =
                entity.statuses.iter().map(|status| status.id.clone()).collect();
            (entity.hp, entity.max_hp, entity.stance, entity.owner_id, statuses)
        };
        assert_eq!(essence(seen.entity), essence(&aggrod_wire::entity(zone, entity)));
    }
    assert!(world.entities.keys().all(|&id| zone.entity(EntityId::from_bits(id).unwrap()).is_some()));
}

#[test]
fn a_large_audience_is_served_in_two_shifts_that_miss_nothing() {
    let (mut runner, start) = (runner(), Instant::now());
    let mut viewers: Vec<_> = (0..130).map(|who| join(&runner, who)).collect();
    for tick in 1..=20 {
        let walks = (0..viewers.len()).filter_map(|who| input(&runner.zone, who, Deed::Walk, who + tick as usize));
        ZoneHandle::of(&runner).send(Message::Orders(walks.step_by(7).collect())).unwrap();
        // Their places in the first shift go to themselves again.
        if tick == 11 {
            (0..10).for_each(|who| viewers[who] = join(&runner, who));
        }
        step_to(&mut runner, start, tick);
        let served: Vec<_> = (0..viewers.len()).filter(|&who| read(&mut viewers[who], tick)).collect();
        assert_eq!(served.len(), if tick % 2 == 0 { 100 } else { 30 }, "at tick {tick}");
        compare(&runner.zone, served[0], &viewers[served[0]].world);
    }
}

fn config() -> ProptestConfig {
    let cases = if std::env::var_os("AGGROD_TEST_LONG").is_some() { 300 } else { 8 };
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_rebuilt_view_equals_the_servers(deeds in deeds()) {
        let (mut runner, start, mut compared) = (runner(), Instant::now(), 0);
        let mut viewers = [0, 1, 2].map(|who| Some(join(&runner, who)));
        for (who, deed, pick, ticks) in deeds {
            let tick = runner.zone.current_tick();
            match deed {
                Deed::Join => viewers[who] = Some(join(&runner, who)),
                Deed::Drop => viewers[who] = None,
                Deed::Stall => viewers[who].iter_mut().for_each(|viewer| viewer.stalls_until = tick + 50),
                _ => {
                    let orders = input(&runner.zone, who, deed, pick).into_iter().collect();
                    ZoneHandle::of(&runner).send(Message::Orders(orders)).unwrap();
                }
            }
            for tick in tick + 1..=tick + ticks {
                step_to(&mut runner, start, tick);
                for (who, viewer) in viewers.iter_mut().enumerate() {
                    let Some(viewer) = viewer.as_mut().filter(|viewer| tick > viewer.stalls_until) else { continue };
                    if read(viewer, tick) && !viewer.outbox.is_closed() {
                        compare(&runner.zone, who, &viewer.world);
                        compared += 1;
                    }
                }
            }
        }
        prop_assert!(compared > 50);
    }
}
