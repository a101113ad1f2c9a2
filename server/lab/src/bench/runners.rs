//! Scripted players. Each wounds its share of the monsters, wherever they are, and then runs from end to end of the map.

use aggrod_sim::{Command, Input, Zone};
use glam::Vec3;

use super::Script;

#[derive(Default)]
pub(super) struct Runners {
    inputs: Vec<Input>,
}

impl Script for Runners {
    fn choose(&mut self, zone: &Zone) -> &[Input] {
        self.inputs.clear();
        let (state, end) = (zone.state(), zone.map().bounds().1);
        if zone.current_tick() == 1 {
            let monsters = state.bodies.iter().filter(|body| !body.is_player());
            let pairs = monsters.zip(state.players.values().cycle());
            self.inputs.extend(pairs.map(|(monster, by)| Input::Damage {
                source: Some(by.body),
                target: monster.id,
                amount: 1,
            }));
        }
        for (&player, me) in state.players.iter().map(|(id, player)| (id, &state.bodies[player.body])) {
            let to = Vec3::new(end.x / 2.0, 0.0, if me.position.z < end.y / 2.0 { end.y - 0.5 } else { 0.5 });
            let command = Command::Move { to: zone.map().nearest_walkable(to).unwrap_or(to), find_path: true };
            self.inputs.extend(me.route.is_none().then_some(Input::Command {
                player,
                sequence: 1,
                actor: None,
                command,
            }));
        }
        &self.inputs
    }
}
