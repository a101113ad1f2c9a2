//! Hosts that move monsters, that refuse, that say nothing, and that say anything at all.

use aggrod_content::{Effect, Millis, Share};
use aggrod_sim::host::*;
use aggrod_sim::internals::Dice;
use aggrod_sim::{Mode, Outcome};
use glam::Vec3;

use crate::*;

pub const HERO: HostId = HostId::MAX;

struct Host {
    zone: Zone,
    orc: HostId,
    asks: Vec<Ask>,
    facts: Vec<Fact>,
    /// The orc's walk, and the request for it.
    walk: Option<(u64, Vec3, f32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// It walks the orc in a straight line, and stops this far short.
    Obliging(f32),
    Refusing,
    Silent,
    /// It says that all is done, and does nothing.
    Lying,
}

pub fn hosted(changes: &[(&str, &str)]) -> Zone {
    let mut options = ZoneOptions::default();
    options.is_hosted = true;
    Zone::open(content(changes), "yard", options).unwrap()
}

pub fn hero(x: f32) -> Actor {
    Actor::new(HERO, Kind::Player { name: "Ada".into(), class: "paladin".into() }, Vec3::new(x, 0.0, 4.5))
}

pub fn hit(source: Option<HostId>, target: HostId, hp: u32) -> Fact {
    Fact::Hit {
        source,
        target,
        skill: "attack".into(),
        outcome: Outcome::Hit,
        damage: 5,
        hp,
        is_direct: true,
        threat_factor: 1.0,
    }
}

impl Host {
    /// The hero, 10 m from the orc, has just hit it.
    fn new(terms: Terms, rules: &str) -> Host {
        Host::with(terms, rules, &[])
    }

    fn with(terms: Terms, rules: &str, changes: &[(&str, &str)]) -> Host {
        let own = [("rules.csv", rules), ("spawns.csv", "id,zone,monster,x,z\nden,yard,orc,5.5,4.5\n")];
        let zone = hosted(&[&own, changes].concat());
        let (orc, place) = zone.entities().map(|orc| (zone.host_id(orc.id).unwrap(), orc.position)).next().unwrap();
        let own = Actor::new(orc, Kind::Monster { monster: "orc".into(), spawn: Some("den".into()) }, place);
        let sync = Fact::Sync { actors: vec![hero(15.5), own], is_complete: true };
        Host {
            zone,
            orc,
            asks: Vec::new(),
            facts: vec![Fact::Terms(terms), sync, hit(Some(HERO), orc, 95)],
            walk: None,
        }
    }

    fn orc(&self) -> aggrod_sim::Entity<'_> {
        self.zone.entity(self.zone.entity_of(self.orc).unwrap()).unwrap()
    }

    fn run(&mut self, seconds: u32, manner: Manner) {
        self.tick(seconds * 20, manner);
    }

    fn tick(&mut self, ticks: u32, manner: Manner) {
        for _ in 0..ticks {
            self.zone.tick(&self.facts.drain(..).map(Input::Fact).collect::<Vec<_>>());
            assert_eq!(self.zone.ignored(), []);
            for Request { id, ask, .. } in self.zone.requests().to_vec() {
                let verdict = if manner == Manner::Refusing { Verdict::Refused } else { Verdict::Done };
                match (&ask, manner) {
                    (_, Manner::Silent) => {}
                    (Ask::Walk { points, speed, .. }, Manner::Obliging(_)) => {
                        self.walk = Some((id, points[points.len() - 1], *speed))
                    }
                    (Ask::Stop, _) => self.walk = None,
                    _ => self.facts.push(Fact::Answer { request: id, verdict }),
                }
                self.asks.push(ask);
            }
            if let (Some((request, end, speed)), Manner::Obliging(short)) = (self.walk, manner) {
                let to = self.orc().position.move_towards(end, speed / 20.0);
                self.facts.push(Fact::Move { id: self.orc, to, is_walking: true });
                if to.distance(end) <= short {
                    self.facts.push(Fact::Answer { request, verdict: Verdict::Done });
                    self.walk = None;
                }
            }
        }
    }

    fn blows(&self) -> usize {
        self.asks.iter().filter(|ask| matches!(ask, Ask::Use { target: Some(HERO), .. })).count()
    }
}

const NO_RULES: &str = "monster,action\n";

#[test]
fn a_monster_that_the_host_moves_fights_and_goes_home() {
    for short in [0.0, 0.3] {
        let mut host = Host::new(Terms::new(true, false), NO_RULES);
        host.run(10, Manner::Obliging(short));
        assert!(host.blows() >= 4 && host.asks.len() < 12, "{:?}", host.asks);
        host.facts.push(Fact::Leave(HERO));
        host.run(5, Manner::Obliging(short));
        assert!(host.orc().stance.mode == Mode::Idle && host.orc().position.x < 6.0, "{:?}", host.orc());
        assert!(host.asks.iter().all(|ask| !matches!(ask, Ask::Teleport { .. })));
        assert_eq!(host.orc().hp, 95, "the host has answered the reset, and has given no HP");
    }
}

#[test]
fn a_host_that_moves_nobody_gets_few_requests_and_the_monster_gives_up() {
    for manner in [Manner::Refusing, Manner::Silent, Manner::Lying] {
        let mut host = Host::new(Terms::new(true, false), NO_RULES);
        host.run(60, manner);
        assert_eq!((host.orc().stance.mode, host.orc().position.x, host.blows()), (Mode::Idle, 5.5, 0));
        assert!((3..30).contains(&host.asks.len()), "{:?}", host.asks);
        host.facts.push(hit(Some(HERO), host.orc, 90));
        host.run(12, Manner::Obliging(0.0));
        assert!(host.blows() > 0, "it fights again once the host obliges");
    }
}

#[test]
fn a_monster_that_is_left_far_from_home_asks_seldom() {
    let mut host = Host::new(Terms::new(true, false), NO_RULES);
    host.run(5, Manner::Obliging(0.0));
    host.facts.push(Fact::Leave(HERO));
    host.asks.clear();
    host.run(120, Manner::Silent);
    let teleports = host.asks.iter().filter(|ask| matches!(ask, Ask::Teleport { .. })).count();
    assert!(host.orc().position.x > 13.0 && teleports > 0 && host.asks.len() < 80, "{:?}", host.asks);
}

#[test]
fn blows_that_are_refused_or_unanswered_come_ever_more_slowly() {
    let blows = |manner| {
        let mut host = Host::new(Terms::default(), NO_RULES);
        host.run(62, manner);
        assert_eq!(host.zone.entity(host.zone.entity_of(HERO).unwrap()).unwrap().hp, 1_000_000);
        host.blows()
    };
    assert_eq!([Manner::Lying, Manner::Refusing, Manner::Silent].map(blows), [40, 15, 15]);
}

#[test]
fn a_host_that_spawns_is_asked_for_summons() {
    let mut host =
        Host::new(Terms::new(false, true), "monster,action,conditions,summon,count\norc,summon,on_engage,imp,2\n");
    host.run(1, Manner::Lying);
    let spots: Vec<_> =
        host.asks.iter().filter_map(|ask| if let Ask::Spawn { at, .. } = ask { Some(*at) } else { None }).collect();
    assert_eq!((spots.len(), host.zone.entities().count()), (2, 2));
    let mut imp = Actor::new(HostId::MIN, Kind::Monster { monster: "imp".into(), spawn: None }, spots[0]);
    imp.owner = Some(host.orc);
    host.facts.push(Fact::Enter(imp.into()));
    host.run(1, Manner::Lying);
    let imp = host.zone.entity(host.zone.entity_of(HostId::MIN).unwrap()).unwrap();
    assert_eq!(imp.stance.target, host.zone.entity_of(HERO));
    host.facts.push(Fact::Death { id: host.orc, killer: Some(HERO) });
    host.run(120, Manner::Lying);
    assert_eq!(host.zone.entities().count(), 1, "the imp has gone with its owner, and nothing respawns");
}

fn any_fact(dice: &mut Dice, zone: &Zone) -> Fact {
    let own: Vec<_> = zone.entities().filter_map(|entity| zone.host_id(entity.id)).collect();
    let mut ids = [(); 3].map(|()| own.get(dice.below(own.len() as u32 + 2) as usize).copied());
    let [id, other] = [0, 1].map(|at| *ids[at].get_or_insert(HostId::MIN.saturating_add(dice.below(8).into())));
    let to = Vec3::new(
        [dice.below(45) as f32, 6.0, f32::NAN, 1e30][dice.below(21) as usize / 6],
        0.0,
        dice.below(10) as f32,
    );
    let (hp, flag, time) =
        ([0, 1, 30, 80, 100, u32::MAX][dice.below(6) as usize], dice.below(2) == 0, Millis(dice.below(3000)));
    let effect = [Effect::Stun, Effect::Root, Effect::Fear, Effect::Hidden, Effect::Slow][dice.below(5) as usize];
    let mut status = Affliction::new(["one", "two"][dice.below(2) as usize].into(), effect, flag.then_some(time));
    (status.factor, status.source) = (Share(hp), ids[2]);
    let kind = match dice.below(3) {
        0 => hero(0.0).kind,
        number => Kind::Monster { monster: "orc".into(), spawn: (number == 1).then(|| "den".into()) },
    };
    let mut actor = Actor::new(id, kind, to);
    (actor.owner, actor.vitals) = (ids[2].filter(|_| dice.below(3) == 0), flag.then_some((hp, 100)));
    actor.statuses.extend((dice.below(4) == 0).then_some(status));
    let overrides = ["style = ranged", "speed *= 2; damage = 0", "hp = many"];
    actor.overrides.extend(overrides.get(dice.below(8) as usize).map(|text| text.to_string()));
    let mut patrol = Patrol::default();
    (patrol.waypoints, patrol.is_once) =
        (vec![(to, time), (Vec3::ONE, Millis(0))][..dice.below(3) as usize].to_vec(), flag);
    (actor.patrol, actor.killer, actor.skips_fade_in) = ((dice.below(4) == 0).then_some(patrol), ids[2], flag);
    // Mostly it comes straight back.
    if let Some(taken) = zone.taken().first().filter(|_| dice.below(4) > 0) {
        return Fact::Sync { actors: vec![taken.clone()], is_complete: false };
    }
    let request = zone.requests().first().map_or(0, |request| request.id);
    match dice.below(54) {
        0 => Fact::Terms(Terms::new(flag, dice.below(4) == 0)),
        1 => Fact::Sync { actors: vec![actor], is_complete: flag },
        2 => Fact::Leave(id),
        3 => Fact::Death { id, killer: ids[2] },
        4 => Fact::Vitals { id, hp, max_hp: dice.below(200) },
        5 => Fact::Reset(id),
        6 => Fact::Interrupt(id),
        7..10 => Fact::Status { target: id, status },
        10..13 => Fact::StatusEnd { target: id, status: status.id },
        13..15 => Fact::Heal { source: ids[2], target: id, hp, threat_factor: 1e30 },
        15..19 => {
            let sways =
                [Sway::Add(1e300), Sway::Add(-50.0), Sway::Shed(Share(hp)), Sway::Taunt(time), Sway::Fixate(time)];
            Fact::Threat { monster: ids[2], enemy: other, sway: sways[dice.below(5) as usize] }
        }
        19..24 => Fact::Enter(actor.into()),
        24..29 => Fact::Move { id, to, is_walking: flag },
        29..34 => Fact::Answer {
            request,
            verdict: [Verdict::Done, Verdict::Refused, Verdict::Interrupted, Verdict::NoSight, Verdict::NoPath]
                [dice.below(5) as usize],
        },
        34..37 => Fact::TakeOut(id),
        37 => Fact::Reattached,
        _ => hit(ids[2], id, hp),
    }
}

#[test]
fn no_facts_can_break_a_zone() {
    let (seeds, mut fights) = (if std::env::var_os("AGGROD_TEST_LONG").is_some() { 2000 } else { 40 }, 0);
    for seed in 0..seeds {
        let (mut dice, mut zone) = (Dice::new(seed, "facts", [0, 0]), hosted(&[]));
        for _ in 0..50 {
            let mut copy = Zone::restore(&zone.save(), zone.content_versions(), 0).unwrap();
            for _ in 0..20 {
                let wrap = [Input::Fact, Input::Ruling][dice.below(2) as usize];
                let inputs: Vec<_> = (0..dice.below(3)).map(|_| wrap(any_fact(&mut dice, &zone))).collect();
                zone.tick(&inputs);
                copy.tick(&inputs);
            }
            assert_eq!(zone.state_hash(), copy.state_hash(), "seed {seed}");
            for entity in zone.entities() {
                assert_eq!(zone.entity_of(zone.host_id(entity.id).unwrap()), Some(entity.id), "seed {seed}");
                assert!(
                    entity.hp <= entity.max_hp && (entity.hp == 0) == (entity.stance.mode == Mode::Dead),
                    "seed {seed}: {entity:?}"
                );
                assert!(zone.map().is_walkable(entity.position), "seed {seed}: {entity:?}");
                for entry in zone.aggro_list(entity.id) {
                    assert!(
                        entry.threat.is_finite() && entry.threat >= 0.0 && zone.entity(entry.id).unwrap().hp > 0,
                        "seed {seed}"
                    );
                    fights += 1;
                }
            }
        }
    }
    assert!(fights > 100, "{fights}");
}

#[test]
fn a_runner_whom_the_host_reports_is_run_down() {
    let field = format!("{}\n", ".".repeat(120)).repeat(10);
    let changes = [("monsters.csv", "id,hp,wander,speed,chase\norc,100,0,9,to_the_end\n"), ("maps/yard.txt", &*field)];
    for (host_moves, ticks_between_reports) in [(false, 1), (true, 1), (false, 4), (true, 4)] {
        let mut host = Host::with(Terms::new(host_moves, false), NO_RULES, &changes);
        for report in 1..=300 / ticks_between_reports {
            let to = Vec3::new(15.5 + (report * ticks_between_reports) as f32 * 0.3, 0.0, 4.5);
            host.facts.push(Fact::Move { id: HERO, to, is_walking: true });
            host.tick(ticks_between_reports, Manner::Obliging(0.0));
        }
        let gap = 105.5 - host.orc().position.x;
        assert!(
            host.blows() >= 6 && gap < 3.0,
            "{host_moves} {ticks_between_reports}: {} blows, {gap} m behind",
            host.blows()
        );
    }
}
