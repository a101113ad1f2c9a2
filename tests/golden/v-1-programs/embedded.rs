//! A game that embeds the simulator, with no network: it owns HP and damage, and the zone is the monsters' brains.
//!
//! Run it with `cargo run -p aggrod-sim --example embedded`.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;

use aggrod_sim::host::{Actor, Ask, Fact, HostId, Kind, Verdict};
use aggrod_sim::{EventKind, Input, Outcome, Zone, ZoneOptions};
use glam::Vec3;

const CONTENT: [(&str, &str); 5] = [
    ("maps/glade.txt", "................\n................\n................\n................\n"),
    ("zones.csv", "id,entry_x,entry_z\nglade,1,1\n"),
    ("classes.csv", "id,hp\nhero,1\n"),
    ("monsters.csv", "id,hp,damage\nwolf,1,6\n"),
    ("rules.csv", "monster,action,hp_below\nwolf,flee,30%\n"),
];
const HERO: HostId = HostId::new(1001).unwrap();
const WOLF: HostId = HostId::new(2001).unwrap();

struct Game {
    hp: BTreeMap<HostId, u32>,
}

impl Game {
    fn enter(&self, id: HostId, kind: Kind, x: f32) -> Input {
        let mut actor = Actor::new(id, kind, Vec3::new(x, 0.0, 2.0));
        actor.vitals = Some((self.hp[&id], self.hp[&id]));
        Input::Fact(Fact::Enter(actor.into()))
    }

    fn strike(&mut self, source: HostId, target: HostId, damage: u32) -> Fact {
        let hp = *self.hp.entry(target).and_modify(|hp| *hp = hp.saturating_sub(damage)).or_default();
        let (source, skill, outcome) = (Some(source), "attack".into(), Outcome::Hit);
        Fact::Hit { source, target, skill, outcome, damage, hp, is_direct: true, threat_factor: 1.0 }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let report = aggrod_content::check(aggrod_content::read_files(CONTENT));
    let content = report.content.ok_or_else(|| format!("{:?}", report.errors))?;
    let mut options = ZoneOptions::default();
    options.is_hosted = true;
    let mut zone = Zone::open(Arc::new(content), "glade", options)?;

    let mut game = Game { hp: [(HERO, 200), (WOLF, 80)].into() };
    let mut inputs = vec![
        game.enter(HERO, Kind::Player { name: "Hero".to_owned(), class: "hero".into() }, 2.0),
        game.enter(WOLF, Kind::Monster { monster: "wolf".into(), spawn: None }, 8.0),
    ];
    while game.hp[&WOLF] > 0 {
        if zone.now() % 1000 == 500 {
            inputs.push(Input::Fact(game.strike(HERO, WOLF, 15)));
        }
        zone.tick(&std::mem::take(&mut inputs));
        for request in zone.requests() {
            if let Ask::Use { target: Some(target), damage, .. } = request.ask {
                // The hero's armour takes half.
                inputs.push(Input::Ruling(game.strike(request.monster, target, damage / 2)));
            }
            inputs.push(Input::Ruling(Fact::Answer { request: request.id, verdict: Verdict::Done }));
        }
        for event in zone.events() {
            if let EventKind::Decided { decision, reason, .. } = event.kind {
                let name_of = |id| zone.entity(id).map_or("", |entity| entity.name).to_owned();
                println!("{:5} ms  the wolf {}: {}", zone.now(), decision.describe(name_of), reason.describe(name_of));
            }
        }
    }
    println!("The wolf is dead, and the hero has {} HP left.", game.hp[&HERO]);
    Ok(())
}
