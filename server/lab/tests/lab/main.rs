#![allow(clippy::unwrap_used, reason = "a failed step of a test should stop it")]

mod checker;
mod contract;
mod dozing;
mod handovers;
mod hosts;
mod living;
mod mistakes;
mod plans;
mod pursuit;
mod random_content;
mod random_graphs;
mod teamwork;
mod trials;
mod views;
mod zones;

use std::sync::Arc;

use aggrod_content::Content;
use aggrod_lab::Checker;
use aggrod_sim::{EntityId, Input, Joiner, PlayerId, Zone, ZoneOptions};

const ADA: PlayerId = PlayerId(1);

/// An orc with a long cast and two imps, a hare far from it, and a wall at x 20.
const BASE: [(&str, &str); 7] = [
    ("settings.csv", "fade_in\n0\n"),
    ("zones.csv", "id,entry_x,entry_z\nyard,4.5,4.5\n"),
    ("classes.csv", "id,hp\nhero,1000000\n"),
    ("monsters.csv", "id,hp,wander\norc,100,0\nimp,10,0\nhare,100,3\n"),
    ("skills.csv", "id,range,damage,delay_before_atk,cooldown\nblast,10,7,2,60\n"),
    ("rules.csv", "monster,action,conditions,skill,summon,count\norc,skill,,blast,,\norc,summon,on_engage,,imp,2\n"),
    ("spawns.csv", "id,zone,monster,x,z,regen_time\nden,yard,orc,5.5,4.5,3600\nform,yard,hare,30,5,5\n"),
];

fn content(changes: &[(&str, &str)]) -> Arc<Content> {
    let map = format!("{0}#{0}\n", ".".repeat(20)).repeat(10);
    let base = BASE
        .into_iter()
        .chain([("maps/yard.txt", &*map)])
        .filter(|(name, _)| changes.iter().all(|(other, _)| other != name));
    let report = aggrod_content::check(aggrod_content::read_files(base.chain(changes.iter().copied())));
    Arc::new(report.content.unwrap_or_else(|| panic!("{:#?}", report.errors)))
}

fn sample() -> Arc<Content> {
    let report = aggrod_content::check(aggrod_content::Files::at("../../config/world").read());
    Arc::new(report.content.unwrap())
}

/// A zone under the checker, with Ada in it.
struct Bench {
    zone: Zone,
    checker: Checker,
}

impl Bench {
    fn new(content: Arc<Content>) -> Bench {
        Bench::at_rate(content, 20)
    }

    fn at_rate(content: Arc<Content>, tick_rate: u32) -> Bench {
        let mut options = ZoneOptions::default();
        options.tick_rate = tick_rate;
        let zone = Zone::open(content, "yard", options).unwrap();
        let mut bench = Bench { checker: Checker::new(&zone), zone };
        bench.tick(&[Input::Join(Joiner::new(ADA, "Ada", "hero"))]);
        bench
    }

    #[track_caller]
    fn tick(&mut self, inputs: &[Input]) {
        self.zone.tick(inputs);
        assert_eq!(self.checker.check(&self.zone), []);
    }

    #[track_caller]
    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(&[]));
    }

    fn all(&self, kind: &str) -> Vec<EntityId> {
        self.zone.entities().filter(|entity| entity.kind == kind).map(|entity| entity.id).collect()
    }

    fn one(&self, kind: &str) -> EntityId {
        self.all(kind)[0]
    }

    fn hit(&mut self, kind: &str, amount: u32) {
        self.tick(&[Input::Damage { source: self.zone.body_of(ADA), target: self.one(kind), amount }]);
    }
}
