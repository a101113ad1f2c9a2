//! Scripted players. Twice a second each picks the nearest living monster, walks up to it, and hits it once a second.

use aggrod_sim::internals::{Body, Dice};
use aggrod_sim::{Command, EntityId, Input, PlayerId, Zone};
use glam::Vec3;

use super::Script;

const HUNT_METRES: f32 = 14.0;
const STRIKE_METRES: f32 = 1.8;
/// Those who step about do so at every fourth choice.
const STEP_EVERY: u64 = 4;
const STEP_METRES: f32 = 3.3;

pub(super) struct Hunters {
    /// For each player, the tick from which their next attack is ready.
    ready_at: Vec<u64>,
    inputs: Vec<Input>,
    /// For the directions of their steps, if they step about.
    steps: Option<Dice>,
    /// Living monsters, in squares of `HUNT_METRES`.
    squares: Vec<Vec<(Vec3, EntityId)>>,
}

impl Hunters {
    pub fn new(players: u32, step_about: bool) -> Hunters {
        let steps = step_about.then(|| Dice::new(0, "steps", [0, 0]));
        Hunters { ready_at: vec![0; players as usize], inputs: Vec::new(), steps, squares: Vec::new() }
    }

    fn hunt(&mut self, zone: &Zone, player: PlayerId, me: &Body, (position, prey): (Vec3, EntityId)) {
        let mut send = |command| self.inputs.push(Input::Command { player, sequence: 1, actor: None, command });
        if me.position.distance(position) > STRIKE_METRES {
            let to = zone.definition().level.advance(position, position.move_towards(me.position, 1.0));
            return send(Command::Move { to, find_path: true });
        }
        if me.route.is_some() {
            send(Command::Stop);
        }
        let ready_at = &mut self.ready_at[player.0 as usize];
        if zone.current_tick() >= *ready_at {
            *ready_at = zone.current_tick() + u64::from(zone.tick_rate());
            send(Command::Attack(prey));
        }
    }

    /// Returns the number of squares along a side, which includes a border.
    fn sort_monsters(&mut self, zone: &Zone) -> usize {
        let side = (zone.definition().level.bounds().1.x / HUNT_METRES) as usize + 3;
        self.squares.resize(side * side, Vec::new());
        self.squares.iter_mut().for_each(Vec::clear);
        for body in zone.state().bodies.iter().filter(|body| body.is_alive() && !body.is_player()) {
            self.squares[square_of(body.position, side)].push((body.position, body.id));
        }
        side
    }

    fn nearest(&self, from: Vec3, side: usize) -> Option<(Vec3, EntityId)> {
        let own = square_of(from, side);
        let near = [own - side, own, own + side].into_iter().flat_map(|row| &self.squares[row - 1..=row + 1]).flatten();
        let within = near.filter(|(position, _)| position.distance(from) <= HUNT_METRES);
        within.min_by(|a, b| a.0.distance_squared(from).total_cmp(&b.0.distance_squared(from))).copied()
    }
}

fn square_of(point: Vec3, side: usize) -> usize {
    ((point.z / HUNT_METRES) as usize + 1) * side + (point.x / HUNT_METRES) as usize + 1
}

impl Script for Hunters {
    fn choose(&mut self, zone: &Zone) -> &[Input] {
        self.inputs.clear();
        if self.ready_at.is_empty() {
            return &[];
        }
        let (tick, half_second) = (zone.current_tick(), u64::from(zone.tick_rate() / 2));
        let (players, side) = ((0..self.ready_at.len() as u64).map(PlayerId), self.sort_monsters(zone));
        for player in players.filter(|player| player.0 % half_second == tick % half_second) {
            let me = zone.body_of(player).map(|id| &zone.state().bodies[id]);
            let is_step = (tick / half_second + player.0 / half_second).is_multiple_of(STEP_EVERY);
            if let Some((me, dice)) = me.zip(self.steps.as_mut()).filter(|_| is_step) {
                let way = aggrod_content::internals::direction_of(dice.below(360) as f32) * STEP_METRES;
                let to = zone.map().advance(me.position, me.position + Vec3::new(way.x, 0.0, way.y));
                self.inputs.push(Input::Command {
                    player,
                    sequence: 1,
                    actor: None,
                    command: Command::Move { to, find_path: false },
                });
                continue;
            }
            let Some((me, prey)) = me.and_then(|me| Some((me, self.nearest(me.position, side)?))) else { continue };
            self.hunt(zone, player, me, prey);
        }
        &self.inputs
    }
}
