//! Embeds the simulator, and times a summon with a Rust hook: the witch calls an imp for each enemy beyond the first.
//!
//! Run it with `cargo run -p aggrod-sim --example scripted_summon`.

use std::error::Error;
use std::sync::Arc;

use aggrod_sim::{EventKind, Input, Joiner, PlayerId, Situation, Zone, ZoneOptions};

const CONTENT: [(&str, &str); 7] = [
    ("maps/hut.txt", "......\n......\n......\n"),
    ("zones.csv", "id,entry_x,entry_z\nhut,1,1\n"),
    ("classes.csv", "id,hp\nhero,1000\n"),
    ("monsters.csv", "id,hp\nwitch,500\nimp,20\n"),
    ("spawns.csv", "id,zone,monster,x,z\nhearth,hut,witch,4,1\n"),
    ("hooks.csv", "id\noutnumbered\n"),
    ("rules.csv", "monster,action,conditions,summon,cooldown\nwitch,summon,scripted:outnumbered,imp,2\n"),
];

fn is_outnumbered(situation: &Situation) -> bool {
    situation.aggro().len() > 1 + situation.summons().len()
}

fn main() -> Result<(), Box<dyn Error>> {
    let report = aggrod_content::check(aggrod_content::read_files(CONTENT));
    let content = report.content.ok_or_else(|| format!("{:?}", report.errors))?;
    let mut zone = Zone::open(Arc::new(content), "hut", ZoneOptions::default())?;
    zone.set_hook("outnumbered", is_outnumbered);

    let witch = zone.entities().next().ok_or("the witch has not spawned")?.id;
    let players = [1, 2, 3].map(PlayerId);
    zone.tick(&players.map(|player| Input::Join(Joiner::new(player, format!("Hero {}", player.0), "hero"))));
    let mut inputs =
        players.map(|player| Input::Damage { source: zone.body_of(player), target: witch, amount: 5 }).to_vec();
    while zone.now() < 10_000 {
        zone.tick(&std::mem::take(&mut inputs));
        for event in zone.events().iter().filter(|event| event.entity == witch) {
            if let EventKind::Decided { decision, reason, .. } = event.kind {
                let name_of = |id| zone.entity(id).map_or("", |entity| entity.name).to_owned();
                println!("{:5} ms  the witch {}: {}", zone.now(), decision.describe(name_of), reason.describe(name_of));
            }
        }
    }
    Ok(())
}
